//! Review, analysis, import and export.

use serde_json::{Value, json};

use crate::client::{Answer, Client, JSON, eventually, pair, path};
use crate::process::{Server, succeeds};

/// White is wiped out in nine moves.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A game on one screen, after every move of a transcript.
fn played(you: &Client, moves: &str) -> Value {
    let squares = (0..moves.len()).step_by(2).map(|at| &moves[at..at + 2]);
    squares.fold(you.create("opponent=local"), |game, square| you.play(&game, square))
}

fn upload(client: &Client, text: &str, file: &[u8]) -> Answer {
    let part = |header: &str| format!("--cut\r\nContent-Disposition: form-data; {header}\r\n\r\n");
    let head =
        format!("{}{text}\r\n{}", part("name=\"text\""), part("name=\"file\"; filename=\"games\""));
    let body = [head.as_bytes(), file, b"\r\n--cut--\r\n"].concat();
    client
        .send("/import", &[("content-type", "multipart/form-data; boundary=cut")], Some(&body))
        .unwrap()
}

#[test]
fn a_finished_game_has_a_review_and_its_mistakes_can_be_tried_again() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = played(&you, WIPEOUT);
    let review = format!("{}/review", path(&game));
    let page = you
        .get(&format!("{review}?wait=1&at=8&answer=1"))
        .expect(200, "Move 8: White f5 <span class=\"grade blunder\">");
    assert_eq!(page.body.split("id=\"graph\"").nth(1).unwrap().matches("<rect").count(), 9);
    let best = &page
        .body
        .split(", empty, the better move")
        .next()
        .unwrap()
        .rsplit('"')
        .next()
        .unwrap()
        .to_owned();
    you.get(&format!("{review}?try=8")).expect(200, "Find a better move");
    you.get(&format!("{review}?try=8&square=f5")).expect(200, "Not that one");
    you.get(&format!("{review}?try=8&square=a1")).expect(200, "flips no discs");
    you.get(&format!("{review}?try=8&square={best}")).expect(200, "is the best move");
    you.get(&format!("{review}?try=10")).expect(404, "no move of that number");
}

#[test]
fn a_game_still_being_played_online_has_no_way_to_the_engine() {
    let server = Server::in_memory(&[]);
    let black = server.visitor();
    let white = server.visitor();
    let game = pair(&black, &white, "none", &["f5", "d6", "c3", "d3", "c4"]);
    for who in [&black, &server.visitor()] {
        let page = who.page(&game).expect(200, "Tiger").body;
        assert!(!page.contains("/analysis") && !page.contains("/review"));
        who.get(&format!("{}/review", path(&game))).expect(409, "until the game is over");
    }
    assert_eq!(white.refusal(&game, "suggest", ""), 409);
    black.get("/robots.txt").expect(200, "Disallow: /analysis\n");
}

#[test]
fn the_analysis_board_steps_branches_and_values_every_move() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let page = you
        .get("/analysis?moves=F5D6c3&at=2")
        .expect(200, "nofollow")
        .expect(200, "/?moves=f5d6&#38;difficulty=grandmaster&#38;side=black");
    assert_eq!(page.body.matches("legal move, ").count(), 5);
    assert_eq!(
        you.get("/analysis?moves=f5d6c3&at=1&square=d6").header("location"),
        "/analysis?moves=f5d6c3&at=2#board"
    );
    assert_eq!(
        you.get("/analysis?moves=f5d6c3&at=1&square=f6").header("location"),
        "/analysis?moves=f5f6&tree=f5d6c3.1f6#board"
    );
    you.get("/analysis?moves=f5&square=a1").expect(422, "flips no discs");
    you.get("/analysis?moves=f5d6d6").expect(422, "/analysis?moves=f5d6\"");
    you.get(&format!("/analysis?moves={WIPEOUT}")).expect(200, "The game is over");
    you.get(&format!("/analysis?stable=on&board=XXO{}+X", "-".repeat(61)))
        .expect(200, "b1, Black, stable")
        .expect(200, "+64");
    you.get("/analysis/edit?square=d4").expect(200, "d4 is now empty");
    you.get(&format!("/analysis/edit?board={}&square=a1", "-".repeat(64)))
        .expect(200, "a1 is now Black");
}

#[test]
fn every_export_imports_as_the_same_game() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = you.create("opponent=local&moves=f5d6c3");
    let export = |format| you.get(&format!("{}/export?format={format}", path(&game)));
    for format in ["transcript", "ggf", "PGN", "sgf", "sgf-edax", "grid"] {
        let imported = upload(&you, "", export(format).body.as_bytes());
        assert_eq!(
            imported.header("location").split('&').next(),
            Some("/analysis/review?moves=f5d6c3")
        );
    }
    assert_eq!(export("grid-svg").expect(200, ">3</text>").body.matches("<circle").count(), 7);
    assert!(
        upload(&you, &export("board").body, b"")
            .header("location")
            .starts_with("/analysis?moves=&board=---")
    );
    assert_eq!(export("svg").expect(200, "xmlns").body.matches("<circle").count(), 7);
    export("doc").expect(422, "transcript, board");
}

#[test]
fn a_bad_paste_is_kept_and_named_and_a_bad_game_does_not_cost_the_rest() {
    let server = Server::in_memory(&["--max-upload-mb", "1"]);
    let you = server.visitor();
    upload(&you, "</textarea> f5 d6 d6", b"")
        .expect(422, "move 3, d6, is on an occupied square")
        .expect(422, "&#60;/textarea&#62; f5 d6 d6</textarea>")
        .expect(422, "/analysis/review?moves=f5d6\"");
    let games = "[Black \"One\"]\n1. f5 d6 *\n\n[Black \"Two\"]\n1. f5 a1 *\n\n[Black \"Three\"]\n1. d3 *\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{games}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    upload(&you, "", &utf16)
        .expect(200, "Pick one of 3")
        .expect(200, "a1, flips no discs")
        .expect(200, "moves=d3&#38;black=Three");
    upload(&you, "", &vec![b' '; (1 << 20) + 1]).expect(413, "limit of 1 MiB");
    you.post("/import", "text=").expect(422, "no game was found");
}

fn get_json(client: &Client, address: &str) -> Answer {
    client.send(address, &[JSON], None).unwrap()
}

#[test]
fn a_review_as_json_is_that_of_the_command_line() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, WIPEOUT).unwrap();
    let printed = |given| -> Value {
        let args = ["review", "--json", "--given", given, file.path().to_str().unwrap()];
        serde_json::from_str(&succeeds(&args)).unwrap()
    };
    let served = |address: String| {
        eventually(|| Some(get_json(&you, &address)).filter(|it| it.status != 202)).json()
    };
    let custom = you.create(&format!("opponent=local&moves={}&square=c5", &WIPEOUT[..16]));
    assert_eq!(served(format!("{}/review", path(&played(&you, WIPEOUT)))), printed("0"));
    assert_eq!(served(format!("{}/review", path(&custom))), printed("8"));
    assert_eq!(served(format!("/analysis/review?moves={WIPEOUT}&given=3")), printed("3"));
    you.get(&format!("{}/review?at=8", path(&custom))).expect(200, "so it is not graded");
    for given in ["10", "-1"] {
        get_json(&you, &format!("/analysis/review?moves={WIPEOUT}&given={given}"))
            .expect(422, "0–9");
    }
}

#[test]
fn an_analysis_as_json_has_every_move_best_first() {
    let server = Server::in_memory(&[]);
    let analysis = |query: &str| get_json(&server.visitor(), &format!("/analysis?{query}")).json();
    let opening = analysis("moves=f5d6");
    let values =
        opening["moves"].as_array().unwrap().iter().map(|it| it["value"].as_f64().unwrap());
    assert!(opening["exact"] == false && values.len() == 5 && values.rev().is_sorted());
    assert_eq!(
        analysis(&format!("board=XO-{}+X", "X".repeat(61))),
        json!({"exact": true, "moves": [{"square": "c1", "value": 64}]})
    );
    assert_eq!(analysis(&format!("moves={WIPEOUT}")), json!({"exact": true, "moves": []}));
}
