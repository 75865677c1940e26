//! A PostgreSQL that goes silent, holds locks and loses answers.

use std::time::Instant;

use serde_json::Value;

use crate::client::{Client, eventually, pair};
use crate::cluster::{age_by_an_hour, new_database};
use crate::process::{Server, sql};
use crate::relay::{Fate, Relay};

/// Its notices come first. Those of a heartbeat or a visit have none, and may be sent at any time.
const COMMIT_OF_A_CHANGE: &str = "; COMMIT";

const IMPATIENT: [&str; 2] = ["--database-timeout", "500ms"];

fn node_behind_relay(url: &str) -> (Server, Relay) {
    let relay = Relay::to(url);
    (Server::on(&relay.url, &IMPATIENT), relay)
}

#[track_caller]
fn play_once_it_works(who: &Client, game: &Value, square: &str) -> Value {
    eventually(|| who.attempt(game, "move", square).ok().filter(|it| it.status == 200)).json()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_recovers_by_itself_from_silent_connections() {
    let url = new_database();
    let (node, relay) = node_behind_relay(&url);
    let other = Server::on(&url, &[]);
    let black = other.visitor();
    let white = other.visitor();
    let [game, timed] = ["none", "600%2B0"].map(|clock| pair(&black, &white, clock, &["f5", "d6"]));
    let mut events = white.at(&node.url).events(&game);
    events.until("state", |_| true);
    relay.silence_all();
    let game = black.play(&game, "c3");
    drop(other);
    events.until("state", |game| game["moves"] == "f5d6c3");

    relay.silence_all();
    age_by_an_hour(&url, &timed);
    let white = white.at(&node.url);
    assert_eq!(white.until(&timed, |game| game["status"] == "over")["result"]["reason"], "time");

    relay.silence_all();
    assert_eq!(play_once_it_works(&white, &game, "d3")["moves"], "f5d6c3d3");
    eventually(|| (white.get("/healthz").status == 200).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_a_lock_refuses_moves_clocks_stand_still_and_health_says_so() {
    let url = new_database();
    let node = Server::on(&url, &IMPATIENT);
    let black = node.visitor();
    let white = node.visitor();
    let began = Instant::now();
    let game = pair(&black, &white, "600%2B0", &["f5", "d6"]);
    let lock = sql(&url, "BEGIN; LOCK games IN SHARE MODE");
    assert_eq!(black.refusal(&game, "move", "c3"), 503);
    let first_refused = Instant::now();
    black.get("/healthz").expect(503, "");
    assert_eq!(black.refusal(&game, "move", "c3"), 503);
    let refused_for = first_refused.elapsed();
    drop(lock);
    let left = play_once_it_works(&black, &game, "c3")["clock"]["black"].as_u64().unwrap();
    let could_move_for = (began.elapsed() - refused_for).as_millis();
    assert!(u128::from(600_000 - left) <= could_move_for, "{left} ms left");
    black.get("/healthz").expect(200, "");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn health_fails_while_any_table_that_the_end_of_a_game_needs_is_locked() {
    let url = new_database();
    let node = Server::on(&url, &IMPATIENT);
    let you = node.visitor();
    for table in ["games", "records", "reviews"] {
        let game = you.until(&you.create("square=f5"), |game| game["rev"] == 2);
        let _lock = sql(&url, &format!("BEGIN; LOCK {table} IN SHARE MODE"));
        assert_eq!(
            (you.refusal(&game, "resign", ""), you.get("/healthz").status),
            (503, 503),
            "{table}"
        );
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_wait_for_a_slow_commit_is_not_charged_to_the_next_player() {
    let (node, relay) = node_behind_relay(&new_database());
    let black = node.visitor();
    let white = node.visitor();
    let game = pair(&black, &white, "30%2B0", &["f5", "d6"]);
    relay.trap("f5d6c3", Fate::Unsent);
    let sent = Instant::now();
    let left = black.play(&game, "c3")["clock"]["white"].as_u64().unwrap();
    // The first try went unanswered for half a second.
    assert!(u128::from(30_000 - left) + 500 <= sent.elapsed().as_millis(), "{left} ms left");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_offer_whose_answer_is_lost_is_not_made_again_after_it_was_declined() {
    let url = new_database();
    let relay = Relay::to(&url);
    let node = Server::on(&relay.url, &["--database-timeout", "1s"]);
    let other = Server::on(&url, &[]);
    let black = node.visitor();
    let white = other.visitor();
    let game = pair(&black, &white, "none", &["f5", "d6"]);
    relay.trap("draw", Fate::Unanswered);
    std::thread::scope(|scope| {
        scope.spawn(|| black.act(&game, "draw"));
        white.act(&white.until(&game, |game| !game["offer"].is_null()), "decline");
    });
    assert_eq!(white.game(&game)["offer"], Value::Null);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_change_whose_answer_is_lost_is_found_and_shown() {
    let (node, relay) = node_behind_relay(&new_database());
    let black = node.visitor();
    let white = node.visitor();
    let game = pair(&black, &white, "600%2B0", &["f5", "d6"]);
    let mut events = white.events(&game);
    relay.trap("f5d6c3", Fate::Unanswered);
    let game = black.play(&game, "c3");
    assert!(relay.has_trapped());
    events.until("state", |game| game["moves"] == "f5d6c3");
    relay.trap("COMMIT", Fate::Unanswered);
    assert_eq!(black.act(&game, "resign")["status"], "over");
    assert!(relay.has_trapped());
    events.until("state", |game| game["status"] == "over");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn what_cannot_be_found_out_is_called_unknown_and_shown_once_it_is_known() {
    let (node, relay) = node_behind_relay(&new_database());
    let black = node.visitor();
    let white = node.visitor();
    let game = pair(&black, &white, "600%2B0", &["f5", "d6"]);
    let mut events = white.events(&game);
    relay.trap("f5d6c3", Fate::UnansweredThenOutage);
    black.attempt(&game, "move", "c3").unwrap().expect(503, "cannot tell whether that was done");
    black.get("/healthz").expect(503, "");
    relay.restore();
    events.until("state", |game| game["moves"] == "f5d6c3");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_row_that_a_frozen_node_holds_costs_no_other_game_a_move() {
    let url = new_database();
    let relay = Relay::to(&url);
    let frozen = Server::on(&relay.url, &["--database-timeout", "1m"]);
    let node = Server::on(&url, &IMPATIENT);
    let you = node.visitor();
    let held = you.create("opponent=local");
    let others = [(); 8].map(|()| you.create("opponent=local"));
    relay.trap(COMMIT_OF_A_CHANGE, Fate::Unsent);
    std::thread::scope(|scope| {
        let elsewhere = you.at(&frozen.url);
        let you = &you;
        let held = &held;
        scope.spawn(move || elsewhere.attempt(held, "resign", "").ok());
        eventually(|| relay.has_trapped().then_some(()));
        let blocked = scope.spawn(|| you.refusal(held, "move", "f5"));
        let playing = others.map(|mut game| {
            scope.spawn(move || {
                while let Some(square) = game["legal"][0].as_str() {
                    game = you.play(&game, square);
                }
            })
        });
        playing.into_iter().for_each(|game| game.join().unwrap());
        assert_eq!(blocked.join().unwrap(), 503);
        you.get("/healthz").expect(200, "");
        drop(frozen);
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_frozen_node_soon_loses_the_rows_that_it_holds() {
    let url = new_database();
    let (frozen, relay) = node_behind_relay(&url);
    let node = Server::on(&url, &IMPATIENT);
    let you = node.visitor();
    let game = you.create("opponent=local");
    relay.trap(COMMIT_OF_A_CHANGE, Fate::Unsent);
    std::thread::scope(|scope| {
        let elsewhere = you.at(&frozen.url);
        let game = &game;
        scope.spawn(move || elsewhere.attempt(game, "resign", "").ok());
        eventually(|| relay.has_trapped().then_some(()));
        drop(frozen);
    });
    assert_eq!(play_once_it_works(&you, &game, "f5")["status"], "playing");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_new_password_is_told_truly_whatever_becomes_of_its_commit() {
    let (node, relay) = node_behind_relay(&new_database());
    let signs_in = |name: &str, password: &str| {
        let form = format!("username={name}&password={password}");
        node.visitor().post("/login", &form).status < 400
    };
    for (name, fate) in [("Unanswered", Fate::Unanswered), ("Unsent", Fate::Unsent)] {
        let owner = node.visitor();
        let made = owner.submit("/account", &format!("username={name}&password=first+long+secret"));
        let code = made["recovery_code"].as_str().unwrap().to_owned();
        relay.trap(COMMIT_OF_A_CHANGE, fate);
        owner.submit(
            "/account/password",
            "password=first+long+secret&new_password=second+long+secret",
        );
        assert!(relay.has_trapped() && signs_in(name, "second+long+secret"));
        relay.trap(COMMIT_OF_A_CHANGE, fate);
        let recovery = format!("username={name}&code={code}&password=third+long+secret");
        assert!(node.visitor().submit("/account/recover", &recovery)["recovery_code"].is_string());
        assert!(relay.has_trapped() && signs_in(name, "third+long+secret"));
    }
}
