//! `outflank archive`, and a server that reads its index.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::client::JSON;
use crate::process::{Server, fails, succeeds};

#[test]
fn every_game_that_a_cut_file_lacks_is_counted() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("WTH_2004.wtb");
    let mut bytes = vec![20, 25, 3, 1, 200, 0, 0, 0, 0, 0, 0xd4, 0x07, 8, 0, 0, 0];
    bytes.extend([0, 0, 0, 0, 0, 0, 40, 0, 56, 64, 33]);
    bytes.resize(16 + 68 + 20, 0);
    fs::write(&file, bytes).unwrap();
    let file = file.to_str().unwrap();
    let said = succeeds(&["archive", file, "--to", &format!("{file}.index")]);
    assert!(said.contains("Left out 199 "), "{said}");
    fails(&["convert", file, "--to", "pgn"], "199 of 200 games");
}

#[test]
fn an_index_is_built_from_a_folder_and_explored() {
    let folder = tempdir().unwrap();
    let index = folder.path().join("games.index");
    let games = folder.path().join("games");
    fs::create_dir_all(games.join("club")).unwrap();
    let header =
        |games, names| vec![20, 25, 3, 1, games, 0, 0, 0, names, 0, 0xd4, 0x07, 8, 0, 0, 0];
    let padded = |bytes: &[u8], length| [bytes, &vec![0; length - bytes.len()]].concat();
    fs::write(
        games.join("WTH_2004.WTB"),
        [header(1, 0), padded(&[0, 0, 0, 0, 0, 0, 40, 0, 56, 64, 33], 68)].concat(),
    )
    .unwrap();
    fs::write(games.join("wth.jou"), [header(0, 1), padded(b"L\xe9a <b>", 20)].concat()).unwrap();
    fs::write(games.join("club/a.pgn"), "[Date \"2020\"] c4 e3 f4 0-1\n[Date \"2020\"] c4 a1")
        .unwrap();
    fs::write(games.join("notes.txt"), "Nothing here").unwrap();
    let games = games.to_str().unwrap();
    let index = index.to_str().unwrap();
    for _ in 0..2 {
        let said = succeeds(&["archive", games, games, "--to", index]);
        assert!(said.contains("Indexed 2 games") && said.contains("Left out 1"), "{said}");
    }

    let server = Server::in_memory(&["--archive", index]);
    let you = server.visitor();
    let explore = |query| you.send(&format!("/explorer?{query}"), &[JSON], None).unwrap().json();
    assert_eq!(
        explore("moves=d3"),
        json!({"games": 2, "moves": [{"square": "c5", "games": 2, "black": 1, "draws": 0, "white": 1}]})
    );
    assert_eq!(
        [explore("from=2005"), explore("player=lea")].map(|it| it["moves"][0]["white"].clone()),
        [1, 0]
    );
    assert_eq!(explore("side=white")["ignored"], json!(["side"]));
    you.get("/explorer?side=white").expect(200, "needs a player");
    for query in ["side=white&player=lea", "side=white&source=mine"] {
        assert!(!you.get(&format!("/explorer?{query}")).body.contains("needs a player"));
    }
    you.get("/explorer?moves=d3c5")
        .expect(200, "Léa &#60;b&#62;")
        .expect(200, "/analysis/review?moves=d3c5f6");

    let notes = format!("{games}/notes.txt");
    fails(&["archive", games, "--to", &notes], "is not an index");
    fails(&["archive", &notes, "--to", index], "no game was found");
    let whole = fs::read(index).unwrap();
    fs::write(index, &whole[..100]).unwrap();
    you.get("/explorer").expect(503, "archive of games cannot be read");
    fails(
        &["--database-url", "memory", "--listen", "127.0.0.1:0", "--archive", index],
        "build it again",
    );
}
