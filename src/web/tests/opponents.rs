//! Rated opponents, handicaps, the coach and a player's strength, over HTTP.

use serde_json::{Value, json};

use super::client::Client;
use super::{SECOND, Site};
use crate::rules::testing::WIPEOUT;

/// White is to move, and f5 loses every disc.
const BEFORE_A_BLUNDER: &str = "side=white&moves=e6f4e3f6g5d6e7";

fn strength(who: &Client) -> Value {
    who.read("/me")["strength"].clone()
}

/// Plays the worst move each time, until the game is over or has more than so many moves.
fn play_badly(who: &Client, mut game: Value, most: usize) -> Value {
    while game["status"] == "playing" && game["moves"].as_str().unwrap().len() <= 2 * most {
        let values = who.read(&format!("/analysis?moves={}", game["moves"].as_str().unwrap()));
        let moves = values["moves"].as_array().unwrap();
        let survives = |it: &&Value| it["value"].as_f64().unwrap() > -40.0;
        let worst = moves.iter().rfind(survives).unwrap_or(&moves[0]);
        game = who.play(&game, worst["square"].as_str().unwrap());
    }
    game
}

#[test]
fn a_difficulty_is_a_level_a_rating_or_a_match() {
    let site = Site::start();
    let [you] = site.visitors();
    for (asked, difficulty, rating) in [
        ("", "medium", crate::level::Level::Medium.rating()),
        ("1250", "1250", 1250),
        ("１００", "100", 100),
        ("MATCH", "match", 250),
    ] {
        let game = you.create(&format!("difficulty={asked}&square=f5"));
        assert_eq!(
            [&game["setup"]["difficulty"], &game["setup"]["rating"]],
            [&json!(difficulty), &json!(rating)]
        );
        assert_eq!(game["moves"].as_str().unwrap().len(), 4);
    }
    for form in ["difficulty=99", "difficulty=2401", "handicap=5", "coach=maybe"] {
        assert_eq!(you.refused("/games", form), (422, "unknown_value".into()));
    }
    let [newcomer] = site.visitors();
    newcomer.get("/").expect(200, "name=\"difficulty\" value=\"match\"");
    newcomer.get("/?side=black").expect(200, "name=\"difficulty\" value=\"medium\"");
}

#[test]
fn a_handicap_is_blacks_corners_and_stays_with_its_player() {
    let site = Site::start();
    let [child, parent] = site.visitors();
    let game = parent.act(&child.create("opponent=online&handicap=3&opening=random"), "join");
    let start = format!("X------X{}OX------XO{}X O", "-".repeat(19), "-".repeat(26));
    assert_eq!(
        [&game["start"], &game["turn"], &game["moves"]],
        [&json!(start), &json!("white"), &json!("")]
    );
    let over = child.act(&game, "resign");
    parent.act(&over, "rematch");
    let next = child.act(&over, "rematch");
    assert_eq!([&next["start"], &next["you"]], [&json!(start), &json!("black")]);

    let alone = child.act(&child.create("handicap=1"), "resign");
    child.page(&alone).expect(200, "it has a handicap");
    assert_eq!(strength(&child), Value::Null);
    let account = parent.sign_up("Parent");
    assert_eq!(account.refused("/games", "opponent=online&rated=on&handicap=1").0, 422);
}

#[test]
fn a_strength_follows_results_and_sets_the_next_match_but_never_one_under_way() {
    let site = Site::start();
    let [you, stranger] = site.visitors();
    let under_way = you.create("difficulty=match&square=f5");
    let helped = you.act(&you.create("difficulty=800&square=f5"), "undo");
    you.act(&helped, "resign");
    assert_eq!(strength(&you), Value::Null);

    let lost = you.act(&you.create("difficulty=2300&square=f5"), "resign");
    let first = strength(&you);
    assert_eq!(first["games"], 1);
    you.page(&lost).expect(200, &format!("Your strength: <b>{}</b>", first["rating"]));
    assert!(!stranger.page(&lost).body.contains(&format!(">{}<", first["rating"])));

    site.pass(SECOND);
    let matched = you.create("difficulty=match&square=f5");
    assert!((150..=250).contains(&matched["setup"]["rating"].as_i64().unwrap()));
    let lost = you.act(&matched, "resign");
    let fall = first["rating"].as_i64().unwrap() - 100;
    you.page(&lost).expect(200, &format!("100 (−{fall})"));
    assert_eq!(you.act(&lost, "rematch")["setup"]["rating"], 100);
    assert_eq!(you.game(&under_way)["setup"]["rating"], 250);
    you.get("/learn").expect(200, "from 2 games").expect(200, "class=\"curve\"");
    you.get("/games").expect(200, "Lure</a></th><td>0</td><td>1</td>");
}

#[test]
fn a_strength_follows_its_player_to_another_device_and_goes_with_forget_me() {
    let site = Site::start();
    let [desk, phone] = site.visitors();
    for device in [&desk, &phone] {
        device.act(&device.create("difficulty=900&square=f5"), "resign");
    }
    let issued = desk.post("/settings/code", "").body;
    let code = &issued.split("id=\"issued\">").nth(1).unwrap()[..9];
    phone.post("/settings/link", &format!("code={code}")).expect(303, "");
    assert_eq!([&strength(&desk)["games"], &strength(&phone)["games"]], [2, 2]);
    phone.post("/settings/forget", "");
    assert_eq!(strength(&desk), Value::Null);
}

#[test]
fn a_game_that_is_left_clearly_lost_counts_once_when_another_is_started() {
    let site = Site::start();
    let [you] = site.visitors();
    play_badly(&you, you.create("difficulty=2400"), 16);
    site.pass(SECOND);
    let left = play_badly(&you, you.create("difficulty=2400"), 21);
    assert_eq!((strength(&you), &left["status"]), (Value::Null, &json!("playing")));
    site.pass(SECOND);
    you.create("difficulty=easy");
    assert_eq!(strength(&you)["games"], 1);
    site.pass(SECOND);
    let helped = you.act(&you.act(&left, "undo"), "resign");
    you.page(&helped).expect(200, "counted as a loss");
    assert_eq!(strength(&you)["games"], 1);
}

#[test]
fn the_coach_stops_a_blunder_before_the_reply() {
    let site = Site::start();
    let [you] = site.visitors();
    let game = you.create(&format!("difficulty=master&coach=on&{BEFORE_A_BLUNDER}"));
    let stopped = you.play(&game, "f5");
    assert_eq!(stopped["coach"], json!({"kind": "blunder", "number": 8, "line": "f5c5"}));
    you.page(&stopped).expect(200, "That is a blunder").expect(200, "c5, empty, marked");
    let back = you.act(&stopped, "undo");
    assert_eq!([&back["moves"], &back["coach"]], [&game["moves"], &Value::Null]);

    let stopped =
        you.play(&you.create(&format!("difficulty=master&coach=on&{BEFORE_A_BLUNDER}")), "f5");
    assert_eq!(you.act(&stopped, "decline")["moves"], WIPEOUT);
    let unwatched = you.play(&you.create(&format!("difficulty=master&{BEFORE_A_BLUNDER}")), "f5");
    assert_eq!(unwatched["moves"], WIPEOUT);
}

#[test]
fn a_review_says_how_strongly_each_side_played_and_what_people_would_do() {
    const GAME: &str = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6f7e1e2f1d7g6e7g5d1b1";
    let site = Site::start();
    let [you] = site.visitors();
    let review =
        |moves: &str, more: &str| you.read(&format!("/analysis/review?wait=1&moves={moves}{more}"));
    let whole = review(GAME, "&ratings=1700,9999");
    assert!(whole["strength"]["black"]["deviation"].as_u64() > Some(100));
    assert_eq!(whole["moves"], review(GAME, "&ratings=1700,2400")["moves"]);
    assert!((0.2..0.3).contains(&whole["moves"][0]["chance"].as_f64().unwrap()));

    let start = review(&GAME[..16], "&ratings=1700,2400");
    assert_eq!(start["strength"], json!({"black": null, "white": null}));
    assert_eq!(start["moves"][7]["likeliest"], whole["moves"][7]["likeliest"]);
    assert_eq!(review(GAME, "")["moves"][7].get("likeliest"), None);
    you.get(&format!("/analysis/review?moves={GAME}")).expect(200, "Played at about");
    you.get("/analysis/review?moves=f5&ratings=strong").expect(422, "1700,2100");
}
