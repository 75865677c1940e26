use serde_json::{Value, json};

use super::{all_refused, game, games};
use crate::notation::Ending;
use crate::notation::replay::turns;
use crate::rules::Color::{Black, White};
use crate::rules::testing::{MANY_PASSES, line, random_game};
use crate::rules::{Line, Square};

pub fn quest(line: &Line, given: usize, last: &[Value]) -> Value {
    let entry =
        |(_, square): (_, Option<Square>)| json!({"t": 9, "m": square.map_or("-", Square::name)});
    let moves: Vec<_> = turns(line).skip(given).map(entry).chain(last.to_vec()).collect();
    json!({
        "created": "2025-03-01T10:00:00.000Z",
        "players": [{"id": "a", "name": "f5d6 [Event \"x\"]"}, {"id": "bo"}],
        "position": {"moves": moves, "startPos": line.prefix(given).transcript()},
    })
}

pub fn egaroucid(line: &Line) -> Value {
    let next = line.plies().map(|ply| (ply.before, 63 - ply.square.index() as i32));
    let entries = next.chain([(*line.position(), -1)]).map(|(position, next)| {
        let (player, opponent) = position.bitboards();
        let entry = json!({
            "board_player": player.reverse_bits(), "board_opponent": opponent.reverse_bits(),
            "player": position.turn() as u8, "next_policy": next,
        });
        ((64 - position.empties().len()).to_string(), entry)
    });
    Value::Object(entries.chain([("black_player".to_owned(), json!("Ann"))]).collect())
}

#[test]
fn quest_keeps_its_imposed_opening_players_and_date() {
    let record = game(format!("My game: {:#}", quest(&line(MANY_PASSES), 8, &[])));
    assert_eq!((record.line, record.given), (line(MANY_PASSES), 8));
    assert_eq!(record.names.white.as_deref(), Some("bo"));
    assert_eq!(record.date.unwrap().to_string(), "2025-03-01");
}

#[test]
fn in_quest_it_is_the_side_to_move_that_loses() {
    for (moves, status, ending) in [
        ("f5d6", "LOSE:RESIGN", Ending::Resignation { winner: White }),
        ("f5", "LOSE:TIMEUP", Ending::Time { winner: Black }),
        ("f5", "LOSE:DISCONNECT", Ending::Other { winner: Black }),
    ] {
        let text = quest(&line(moves), 0, &[json!({"s": status})]).to_string();
        assert_eq!(game(text).ending, Some(ending));
    }
}

#[test]
fn objects_may_come_in_an_array_or_a_line_each_and_a_damaged_one_costs_only_itself() {
    let [first, second] = ["f5d6", "d3"].map(|moves| quest(&line(moves), 0, &[]).to_string());
    assert_eq!(games(format!("[{first}, {second}]")), ["f5d6", "d3"]);
    let damaged = "!the record is JSON that is damaged or cut short";
    assert_eq!(games(format!("{first}\n{}\n{second}", &first[..60])), ["f5d6", damaged, "d3"]);
    all_refused(&[
        (&first.replace("\"d6\"", "\"j9\""), "move 2, \"j9\""),
        (&first.replace("\"startPos", "\"size\":10,\"startPos"), "10x10"),
        (r#"{"position": 1, "moves": 2}"#, "no moves that"),
        (&first.replace("\"bo\"", &format!("\"{}\"", "o".repeat(300_000))), "too long"),
    ]);
}

#[test]
fn egaroucid_is_read_from_any_start() {
    for seed in 0..40 {
        let whole = random_game(seed);
        let mut line = Line::new(*whole.prefix(seed as usize).position());
        whole.moves().iter().skip(seed as usize).for_each(|&square| line.play(square).unwrap());
        let record = game(egaroucid(&line).to_string());
        assert_eq!((record.line, record.names.black.as_deref()), (line, Some("Ann")));
    }
    let mut edited = egaroucid(&line("f5d6c3"));
    edited["6"]["board_player"] = json!(1);
    all_refused(&[(&edited.to_string(), "in the middle of the game")]);
}

#[test]
fn no_game_of_a_list_on_one_line_is_lost() {
    let list = ["f5d6c3d3c4", MANY_PASSES, "d3", "f5f6"];
    let objects = list.map(|moves| json!({"id": "c4e3", "moves": moves}));
    assert_eq!(games(json!(objects).to_string()), list);
    assert_eq!(games(json!({"page": {"number": 1}, "games": objects}).to_string()), list);
    let long = json!({"games": vec![&objects[1]; 3000]});
    assert_eq!(games(long.to_string()), [MANY_PASSES; 3000]);
    let other_keys = json!([{"record": MANY_PASSES}, {"record": MANY_PASSES}]);
    assert_eq!(games(other_keys.to_string()), [MANY_PASSES; 2]);
}

#[test]
fn a_transcript_in_json_keeps_its_start_and_its_facts() {
    let start = *line("f5").position();
    let object = json!({
        "start": start.to_string(), "moves": "d6c3", "names": {"black": "Ann"}, "white": "Bo",
        "date": "2025-03", "result": "white-time",
    });
    let record = game(object.to_string());
    assert_eq!((record.line.start(), record.line.moves().len()), (&start, 2));
    assert_eq!([record.names.black.unwrap(), record.names.white.unwrap()], ["Ann", "Bo"]);
    assert_eq!(record.ending, Some(Ending::Time { winner: White }));
    for moves in ["f5d6", "d6"] {
        let object = json!({"board": start.to_string(), "moves": moves});
        assert_eq!(game(object.to_string()).line.position(), line("f5d6").position());
    }
}
