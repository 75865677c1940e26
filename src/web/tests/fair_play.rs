//! The engine is closed to somebody in a game that counts, and a puzzle tells nothing for free.

use serde_json::Value;

use super::client::{Client, path};
use super::*;
use crate::engine::Engine;
use crate::rules::Square;
use crate::rules::testing::{MANY_PASSES, line};
use crate::services::Asker;
use crate::time::DAY;
use crate::training::puzzle::{Puzzle, PuzzleFilter, PuzzleId};

const OPENING: &str = "f5d6c3d3c4f4c5b3c2e6";

/// Gives Black, who is to move after an even number of moves.
fn in_a_rated_game(site: &Site, clock: &str, moves: &str) -> (Client, Value) {
    let [black, white] = site.visitors();
    let players = [black.sign_up("Black1"), white.sign_up("White1")];
    let invitation =
        players[0].create(&format!("opponent=online&side=black&rated=on&clock={clock}"));
    let mut game = players[1].act(&invitation, "join");
    for ply in line(moves).plies() {
        game = players[ply.mover() as usize].play(&game, ply.square.name());
    }
    let [black, _] = players;
    (black, game)
}

fn is_closed(you: &Client, address: &str) -> bool {
    let answer = you.get(address);
    assert!([200, 403].contains(&answer.status), "{address}: {}", answer.status);
    answer.status == 403
}

#[test]
fn a_live_game_closes_every_way_to_the_engine() {
    let site = Site::start();
    let (you, _) = in_a_rated_game(&site, "600%2B0", "f5d6");
    let [stranger] = site.visitors();
    let ending = line(MANY_PASSES).prefix(48);
    let side = ending.position().turn().name();
    let home = format!("/?difficulty=grandmaster&side={side}&moves={}", ending.transcript());
    stranger.get(&home).expect(200, "Aim for");
    assert!(!you.get(&home).body.contains("Aim for"));
    for address in
        ["/analysis?moves=f5", "/analysis?moves=f5&effort=deep", "/analysis/review?moves=f5d6"]
    {
        assert!(!is_closed(&stranger, address) && is_closed(&you, address), "{address}");
    }
    let puzzle = format!("/puzzles/{}", Puzzle::all()[0].id());
    assert_eq!(you.refused(&puzzle, "help=solution"), (403, "engine_closed".into()));
    let made_up = format!("/puzzles/{}", PuzzleId::new(*ending.position()));
    stranger.get(&made_up).expect(404, "/puzzles/next");
}

#[test]
fn a_slow_game_closes_only_its_own_position_and_two_moves_on() {
    let site = Site::start();
    let (you, game) = in_a_rated_game(&site, "3d", OPENING);
    let analysis = |moves: &str| format!("/analysis?moves={moves}");
    let turned = line(OPENING).symmetry(3);
    let turned = format!("/analysis?board={}", turned.position().to_string().replace(' ', "+"));
    for (address, expected) in [
        (analysis(OPENING), true),
        (turned, true),
        (analysis(&format!("{OPENING}c6")), true),
        (analysis(&format!("{OPENING}c6b4")), true),
        (format!("/analysis/review?moves={OPENING}c6b4b5d2"), true),
        (analysis(&format!("{OPENING}c6b4b5")), false),
        (analysis("f5d6c3d3c4f4c5b3c2"), false),
        (analysis("f5f6e6f4e3c5c4d6c6b5"), false),
    ] {
        assert_eq!(is_closed(&you, &address), expected, "{address}");
    }
    let against_the_computer = format!("difficulty=grandmaster&side=white&moves={OPENING}");
    assert_eq!(you.refused("/games", &against_the_computer), (403, "engine_closed".into()));
    you.get(&analysis(OPENING)).expect(403, &path(&game));
    you.act(&game, "resign");
    assert!(!is_closed(&you, &analysis(OPENING)));
}

#[test]
fn no_line_from_an_earlier_position_gives_the_move_in_a_slow_game() {
    let site = Site::start();
    let [stranger] = site.visitors();
    let earlier = line(MANY_PASSES).prefix(44).transcript();
    let analysis = format!("/analysis?moves={earlier}");
    let best = stranger.read(&analysis)["moves"][0]["square"].as_str().unwrap().to_owned();
    let (you, _) = in_a_rated_game(&site, "3d", &format!("{earlier}{best}"));
    let shows_more = |reader: &Client| {
        let page = reader.get(&analysis).body;
        let first = format!("{best} ");
        let after = page.split(&first).skip(1);
        after.filter_map(|rest| rest.get(..2)).any(|next| next.parse::<Square>().is_ok())
    };
    assert!(shows_more(&stranger) && !shows_more(&you));

    let position = *line(&earlier).position();
    let worse = position.legal().iter().find(|square| square.name() != best).unwrap();
    let review = line(&format!("{earlier}{worse}"));
    let best_line = |player| {
        let asker = Asker { address: None, player };
        let judged = site.services.study.review_move(review.clone(), asker);
        site.runtime.block_on(judged).unwrap().best_line
    };
    let username = "Black1".parse().unwrap();
    let player = site.runtime.block_on(site.services.accounts.find(&username));
    assert!(best_line(None).moves().len() > 1);
    assert_eq!(best_line(Some(player.unwrap().player)).to_string(), best);
}

#[test]
fn the_coach_shows_no_line_through_a_slow_games_position() {
    const BEFORE: &str = "e6f4e3d6g5f3c6d3f2e7c5c4d2c3f6f7f5d7b5b6";
    let site = Site::start();
    let (you, _) = in_a_rated_game(&site, "1d", &format!("{BEFORE}b7c7"));
    let [stranger] = site.visitors();
    let note = |who: &Client| {
        who.create(&format!("difficulty=1500&coach=on&moves={BEFORE}&square=b7"))["coach"].clone()
    };
    assert!(note(&stranger)["line"].as_str().unwrap().starts_with("b7c7"));
    assert_eq!(note(&you), Value::Null);
}

#[test]
fn the_opening_of_a_slow_game_stays_open() {
    let site = Site::start();
    let (you, _) = in_a_rated_game(&site, "3d", &OPENING[..16]);
    assert!(!is_closed(&you, &format!("/analysis?moves={}", &OPENING[..16])));
}

#[test]
fn an_address_tells_nothing_of_a_move_that_was_not_posted() {
    let site = Site::start();
    let [you] = site.visitors();
    you.create("opponent=local");
    let puzzle =
        Puzzle::matching(PuzzleFilter { theme: None, empties: Some(8..=8) }).next().unwrap();
    let address = format!("/puzzles/{}", puzzle.id());
    let solution = puzzle.solution(&Engine::new(1));
    let right = solution.moves()[0];
    let shows_the_start = |answer: super::client::Answer| !answer.body.contains("name=\"moves\"");
    for square in puzzle.position().legal().iter() {
        assert!(shows_the_start(you.get(&format!("{address}?moves={square}"))));
        assert!(shows_the_start(you.post(&address, &format!("moves={square}&square=d4"))));
    }
    let going_on = you.post(&address, &format!("square={right}"));
    let going_on = going_on.header("location").split('#').next().unwrap();
    assert!(!shows_the_start(you.get(going_on)));
}

#[test]
fn a_daily_puzzle_counts_for_the_day_on_which_it_was_shown_where_its_solver_is() {
    let site = Site::start();
    let [in_utc, in_japan] = site.visitors();
    in_japan.cookies.lock().unwrap().insert("outflank_zone".into(), "540".into());
    let shown = |you: &Client| you.read("/puzzles/daily")["id"].as_str().unwrap().to_owned();
    let solve = |you: &Client, id: &str| {
        let puzzle = Puzzle::listed(id.parse().unwrap()).unwrap();
        let solution = puzzle.solution(&Engine::new(1));
        let is_solved = |moves| {
            let form = format!("moves={}", solution.prefix(moves).transcript());
            you.submit(&format!("/puzzles/{id}"), &form)["verdict"] == "solved"
        };
        let own =
            solution.plies().zip(1..).filter(|(ply, _)| ply.mover() == puzzle.position().turn());
        assert!(own.map(|(_, moves)| moves).any(is_solved));
    };
    // The test's clock starts at 08:00 UTC.
    let first = shown(&in_utc);
    assert_eq!(shown(&in_japan), first);
    site.pass(DAY * 2 / 3 - MINUTE);
    assert_eq!(shown(&in_utc), first);
    let second = shown(&in_japan);
    site.pass(2 * MINUTE);
    solve(&in_utc, &first);
    assert_eq!(shown(&in_utc), second);
    solve(&in_utc, &second);
    in_utc.get("/learn").expect(200, "2 days");
}

#[test]
fn reading_another_page_never_loses_a_game_against_the_computer() {
    let site = Site::start();
    let [you] = site.visitors();
    let begin = || you.until(&you.create("clock=60%2B0&square=f5"), |game| game["turn"] == "black");
    let game = begin();
    site.pass(10 * SECOND);
    you.get("/learn");
    site.pass(45 * SECOND);
    you.page(&game);
    assert_eq!(you.game(&game)["clock"]["black"], 50_000);
    you.get("/guide");
    site.pass(5 * MINUTE);
    let paused = you.until(&game, |game| game["status"] != "playing");
    assert_eq!((&paused["status"], &paused["clock"]["black"]), (&json!("paused"), &json!(50_000)));

    for is_review in [false, true] {
        let game = begin();
        you.get(&if is_review { format!("{}/review", path(&game)) } else { "/nosuch".to_owned() });
        site.pass(5 * MINUTE);
        assert_eq!(you.until(&game, |game| game["status"] != "playing")["status"], "paused");
    }

    // With the other page in a second tab, a move shows that they are at the board.
    let game = begin();
    you.get("/guide");
    let game = you.play(&game, game["legal"][0].as_str().unwrap());
    you.until(&game, |game| game["turn"] == "black");
    site.pass(5 * MINUTE);
    assert_eq!(you.until(&game, |game| game["status"] != "playing")["result"]["reason"], "time");
}
