//! Two nodes on one PostgreSQL. `OUTFLANK_TEST_POSTGRES` names the server, and
//! `OUTFLANK_TEST_POSTGRES_RESTART` is a shell command that restarts it; so run these one at a time.

use std::process::Command;

use serde_json::{Value, json};

use crate::client::{eventually, pair};
use crate::durability::assert_fixture_is_whole;
use crate::process::{Server, fails, sql, succeeds};

pub fn new_database() -> String {
    let server =
        std::env::var("OUTFLANK_TEST_POSTGRES").expect("OUTFLANK_TEST_POSTGRES names a server");
    let name = format!("test_{}", uuid::Uuid::new_v4().simple());
    sql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}"));
    format!("{server}/{name}")
}

/// Makes a game's turn an hour old, for a node that has yet to load the game.
pub fn age_by_an_hour(url: &str, game: &Value) {
    let statement = format!(
        "UPDATE games SET due_at = due_at - 3600000,
             state = (state::jsonb || jsonb_build_object('since', (state::jsonb->'since')::bigint - 3600000))::text
         WHERE id = '{}'",
        game["id"].as_str().unwrap()
    );
    sql(url, &statement);
}

pub fn two_nodes() -> [Server; 2] {
    two_nodes_on(&new_database())
}

/// They start together, and so race to create the tables.
fn two_nodes_on(url: &str) -> [Server; 2] {
    std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| Server::on(url, &[]))).map(|node| node.join().unwrap())
    })
}

#[test]
#[ignore = "needs PostgreSQL"]
fn either_node_serves_any_game_and_never_from_a_stale_copy() {
    let [one, two] = two_nodes();
    let you = one.visitor();
    let routes = [you.clone(), you.at(&two.url)];
    let mut game = you.create("opponent=local");
    while let Some(square) = game["legal"][0].as_str() {
        let turn = game["rev"].as_u64().unwrap() as usize % 2;
        game = routes[turn].play(&game, square);
        assert_eq!(routes[1 - turn].game(&game), game);
    }
    routes[1].post("/settings/forget", "");
    routes[0].page(&game).expect(404, "");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_two_moves_sent_to_two_nodes_one_is_played() {
    let [one, two] = two_nodes();
    let you = one.visitor();
    for _ in 0..20 {
        let game = you.create("opponent=local");
        let race = |(node, square): (&Server, _)| {
            you.at(&node.url).attempt(&game, "move", square).unwrap().status
        };
        let mut statuses = std::thread::scope(|scope| {
            [(&one, "f5"), (&two, "d3")]
                .map(|it| scope.spawn(move || race(it)))
                .map(|it| it.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!((statuses, &you.game(&game)["rev"]), ([200, 409], &json!(1)));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_lobby_and_presence_cross_nodes() {
    let [one, two] = two_nodes();
    let black = one.visitor();
    let white = two.visitor();
    let game = black.create("opponent=online&listed=on&name=Elsewhere");
    let stream = black.events(&game);
    eventually(|| white.get("/lobby").body.contains("Elsewhere").then_some(()));
    let mut events = white.events(&white.act(&game, "join"));
    events.until("presence", |presence| presence["black"] == "here");
    drop(stream);
    events.until("presence", |presence| presence["black"] == "away");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn when_a_node_dies_the_other_replies_once_and_drops_the_flag_once() {
    let url = new_database();
    let [one, two] = two_nodes_on(&url);
    let black = one.visitor();
    let white = one.visitor();
    let solo = black.create("difficulty=grandmaster&moves=f5d6c3d3c4f4c5b3c2e6");
    let timed = pair(&black, &white, "600%2B0", &["f5", "d6"]);
    let survivor = black.at(&two.url);
    std::thread::scope(|scope| {
        scope.spawn(|| black.attempt(&solo, "move", "c6").ok());
        black.until(&solo, |game| game["rev"] != solo["rev"]);
        drop(one);
    });
    age_by_an_hour(&url, &timed);
    let flagged = survivor.until(&timed, |game| game["status"] == "over");
    assert_eq!((&flagged["result"]["reason"], &flagged["rev"]), (&json!("time"), &json!(4)));
    assert_eq!(survivor.until(&solo, |game| game["turn"] == "black")["rev"], 2);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_game_and_its_streams_outlast_a_restart_of_the_database() {
    let [one, two] = two_nodes();
    let black = one.visitor();
    let white = two.visitor();
    let game = pair(&black, &white, "300%2B0", &["f5", "d6"]);
    let mut events = white.events(&game);
    events.until("state", |_| true);
    let restart = std::env::var("OUTFLANK_TEST_POSTGRES_RESTART").unwrap();
    assert!(Command::new("sh").args(["-c", &restart]).status().unwrap().success());
    eventually(|| black.attempt(&game, "move", "c3").ok().filter(|answer| answer.status == 200));
    let seen = events.until("state", |game| game["moves"] == "f5d6c3");
    assert_eq!(white.play(&seen, "d3")["moves"], "f5d6c3d3");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_command_moves_sqlite_data_to_postgresql() {
    let folder = tempfile::tempdir().unwrap();
    let url = new_database();
    std::fs::copy("tests/fixtures/format-1.db", folder.path().join("outflank.db")).unwrap();
    let migrate = ["migrate", "--to", &url, "--data-dir", folder.path().to_str().unwrap()];
    let running = Server::in_folder(folder.path(), &["--keep-days", "0"]);
    fails(&migrate, "another Outflank");
    drop(running);
    assert!(succeeds(&migrate).starts_with("Copied 5 games"));
    fails(&migrate, "already holds");
    assert_fixture_is_whole(&Server::on(&url, &["--keep-days", "0"]), 1);
}
