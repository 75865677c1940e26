//! Nothing that was acknowledged is lost.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, eventually, pair};
use crate::process::{Server, fails, sql, succeeds};

fn database(folder: &Path) -> String {
    format!("sqlite:{}", folder.join("outflank.db").display())
}

/// Plays until the server stops answering, and gives the last state of each game that it acknowledged.
fn play_until_killed(
    you: &Client,
    mut games: Vec<Value>,
    acknowledged: &AtomicUsize,
) -> Vec<Value> {
    loop {
        let game = games.last_mut().unwrap();
        let (answer, is_new) = match game["legal"][0].as_str() {
            Some(square) => (you.attempt(game, "move", square), false),
            None => (you.attempt(game, "rematch", ""), true),
        };
        let Ok(answer) = answer else { return games };
        let state = answer.expect(200, "").json();
        if is_new {
            games.push(state)
        } else {
            *game = state
        }
        acknowledged.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn every_acknowledged_move_survives_repeated_kills() {
    let folder = tempdir().unwrap();
    let mut server = Server::in_folder(folder.path(), &[]);
    assert!(server.place.contains(folder.path().to_str().unwrap()));
    let mut players: Vec<_> = (0..6)
        .map(|_| server.visitor())
        .map(|you| (vec![you.create("opponent=local")], you))
        .collect();
    for round in 0..8 {
        let acknowledged = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for (games, you) in &mut players {
                scope.spawn(|| {
                    *games = play_until_killed(you, std::mem::take(games), &acknowledged)
                });
            }
            eventually(|| (acknowledged.load(Ordering::Relaxed) > 60 + round * 7).then_some(()));
            drop(server);
        });
        server = Server::in_folder(folder.path(), &[]);
        for (games, you) in &mut players {
            *you = you.at(&server.url);
            for game in games {
                let found = you.game(game);
                assert!(
                    found["moves"].as_str().unwrap().starts_with(game["moves"].as_str().unwrap()),
                    "{found} lost {game}"
                );
                assert_eq!(found["you"], "both");
                *game = found;
            }
        }
    }
}

#[test]
fn after_a_restart_an_owed_reply_is_made_and_downtime_is_charged_to_nobody() {
    let folder = tempdir().unwrap();
    let server = Server::in_folder(folder.path(), &[]);
    let black = server.visitor();
    let white = server.visitor();
    let timed = pair(&black, &white, "600%2B0", &["f5", "d6"]);
    let solo = black.create("difficulty=grandmaster&moves=f5d6c3d3c4f4c5b3c2e6");
    std::thread::scope(|scope| {
        scope.spawn(|| black.attempt(&solo, "move", "c6").ok());
        black.until(&solo, |game| game["rev"] != solo["rev"]);
        drop(server);
    });
    // As if all that had happened an hour ago.
    sql(
        &database(folder.path()),
        "UPDATE server SET beat_at = beat_at - 3600000, next_beat_by = next_beat_by - 3600000;
         UPDATE games SET due_at = due_at - 3600000,
             state = json_set(state, '$.since', (state->>'since') - 3600000)",
    );
    let server = Server::in_folder(folder.path(), &[]);
    let black = black.at(&server.url);
    assert_eq!(black.play(&timed, "c3")["status"], "playing");
    assert_eq!(black.until(&solo, |game| game["turn"] == "black")["rev"], 2);
}

#[test]
fn a_restart_remembers_who_plays_with_a_script() {
    let folder = tempdir().unwrap();
    let server = Server::in_folder(folder.path(), &[]);
    let black = server.visitor();
    let white = server.visitor();
    let game = pair(&black, &white, "1800%2B0", &["f5"]);
    black.events(&game).until("state", |_| true);
    black.play(&white.play(&game, "d6"), "c3");
    drop(server);
    let server = Server::in_folder(folder.path(), &[]);
    let presence =
        server.visitor().events(&game).until("presence", |presence| presence["black"] != "here");
    assert_eq!((&presence["black"], &presence["white"]), (&json!("away"), &json!("unknown")));
}

fn assert_refused_until_cleared(server: &Server, you: &Client, game: &Value, clear: impl FnOnce()) {
    let refused = you.attempt(game, "move", "d6").unwrap().expect(503, "cannot use its storage");
    assert_ne!(refused.header("retry-after"), "");
    assert_eq!(&you.game(game), game);
    you.get("/healthz").expect(503, "");
    fails(&["health", "--listen", server.address()], "503");
    clear();
    let moved =
        eventually(|| you.attempt(game, "move", "d6").ok().filter(|answer| answer.status == 200));
    assert_eq!((&moved.json()["moves"], &moved.json()["rev"]), (&json!("f5d6"), &json!(2)));
    assert_eq!(succeeds(&["health", "--listen", server.address()]), "ok\n");
}

#[test]
fn a_locked_file_refuses_moves_until_it_is_free() {
    let folder = tempdir().unwrap();
    let server = Server::in_folder(folder.path(), &["--database-timeout", "300ms"]);
    let you = server.visitor();
    let game = you.create("opponent=local&square=f5");
    let lock = sql(&database(folder.path()), "BEGIN EXCLUSIVE");
    assert_refused_until_cleared(&server, &you, &game, || drop(lock));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_moves_until_there_is_room() {
    let folder = tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\" 2>&-", crate::process::BINARY]);
    let server = Server::launch(shell, &["--data-dir", folder.path().to_str().unwrap()]);
    let you = server.visitor();
    let game = you.create("opponent=local&square=f5");
    let allow = |bytes| {
        rlimit::prlimit(
            server.child.id() as i32,
            rlimit::Resource::FSIZE,
            Some((bytes, rlimit::INFINITY)),
            None,
        )
        .unwrap()
    };
    allow(0);
    assert_refused_until_cleared(&server, &you, &game, || allow(rlimit::INFINITY));
}

#[test]
fn unusable_data_stops_start_up_and_is_left_untouched() {
    let fixture = std::fs::read("tests/fixtures/format-1.db").unwrap();
    let mut scribbled = fixture.clone();
    scribbled[4096..16_384].fill(0xa5);
    let cases: [(&[u8], &str, &str); 5] = [
        (b"These are not the bytes of a database.", "", "damaged"),
        (&fixture[..fixture.len() / 2], "", "damaged"),
        (&scribbled, "", "damaged"),
        (b"", "CREATE TABLE notes (text TEXT)", "is not Outflank's"),
        (&fixture, "UPDATE _sqlx_migrations SET version = 999", "newer version"),
    ];
    for (bytes, statements, cause) in cases {
        let folder = tempdir().unwrap();
        let file = folder.path().join("outflank.db");
        std::fs::write(&file, bytes).unwrap();
        if !statements.is_empty() {
            sql(&database(folder.path()), statements);
        }
        let before = std::fs::read(&file).unwrap();
        fails(&["--data-dir", folder.path().to_str().unwrap()], cause);
        assert!(
            std::fs::read(&file).unwrap() == before
                && folder.path().read_dir().unwrap().count() == 1,
            "{cause}"
        );
        fails(&["--data-dir", file.join("inside-a-file").to_str().unwrap()], "cannot write");
    }
}

#[test]
#[cfg(unix)]
fn a_second_server_cannot_share_a_folder() {
    let folder = tempdir().unwrap();
    let _first = Server::in_folder(folder.path(), &[]);
    fails(&["--data-dir", folder.path().to_str().unwrap()], "another Outflank");
}

/// A later release may add fields, at any depth.
fn assert_includes(found: &Value, expected: &Value, name: &str) {
    match expected.as_object() {
        Some(fields) => {
            fields.iter().for_each(|(name, it)| assert_includes(&found[name], it, name))
        }
        None => assert_eq!(found, expected, "{name}"),
    }
}

/// Each `format-N.json` holds a cookie and the games that its database's own release showed for it.
pub fn assert_fixture_is_whole(server: &Server, format: u32) {
    let expected: Value = serde_json::from_slice(
        &std::fs::read(format!("tests/fixtures/format-{format}.json")).unwrap(),
    )
    .unwrap();
    let you = server.visitor();
    you.cookies
        .lock()
        .unwrap()
        .insert("outflank_player".into(), expected["cookie"].as_str().unwrap().into());
    for game in expected["games"].as_array().unwrap() {
        assert_includes(&you.game(game), game, "the game");
    }
    for (address, text) in expected["pages"].as_object().into_iter().flatten() {
        you.get(address).expect(200, text.as_str().unwrap());
    }
    you.get("/games").expect(200, expected["records"].as_str().unwrap());
    for text in expected["progress"].as_array().into_iter().flatten() {
        you.get("/learn").expect(200, text.as_str().unwrap());
    }
    for text in expected["library"].as_array().into_iter().flatten() {
        you.get("/library").expect(200, text.as_str().unwrap());
    }
}

#[test]
fn every_stored_format_opens_whole() {
    for format in 1..=std::fs::read_dir("src/store/migrations").unwrap().count() as u32 {
        let folder = tempdir().unwrap();
        std::fs::copy(
            format!("tests/fixtures/format-{format}.db"),
            folder.path().join("outflank.db"),
        )
        .unwrap();
        assert_fixture_is_whole(&Server::in_folder(folder.path(), &["--keep-days", "0"]), format);
    }
}

#[test]
fn an_upgrade_takes_a_guests_name_off_an_open_seek() {
    let folder = tempdir().unwrap();
    std::fs::copy("tests/fixtures/format-4.db", folder.path().join("outflank.db")).unwrap();
    let seek = r#"INSERT INTO seeks SELECT id, id, '"Private Ann"', '3d', 'standard', 0, 'correspondence',
                      0, 99999999999999 FROM players LIMIT 1"#;
    drop(sql(&database(folder.path()), seek));
    let server = Server::in_folder(folder.path(), &[]);
    let you = server.visitor();
    you.submit("/seeks", "clock=3d");
    let game = eventually(|| you.read("/me")["playing"][0].as_str().map(str::to_owned));
    assert_eq!(you.read(&format!("/games/{game}"))["names"].to_string().matches("null").count(), 2);
}
