//! What a refusal tells a program, and what it repeats of its request.

use crate::client::{JSON, pair, path};
use crate::process::Server;

#[test]
fn every_json_refusal_has_a_code_beside_its_sentence() {
    let server = Server::in_memory(&[]);
    let [you, friend, stranger] = [(); 3].map(|()| server.visitor());
    let game = path(&pair(&you, &friend, "none", &["f5", "d6"]));
    let at = |action| format!("{game}/{action}");
    let huge = "x".repeat(9000);
    for (who, address, form, status, code) in [
        (&you, "/games/0/move".into(), Some(huge.as_str()), 413, "too_large"),
        (&you, "/games/0/move".into(), Some(""), 404, "no_game"),
        (&you, at("dance"), Some(""), 404, "no_page"),
        (&you, "/guide".into(), Some(""), 405, "wrong_method"),
        (&stranger, at("move"), Some("square=zz"), 403, "no_seat"),
        (&stranger, at("join"), Some(""), 409, "seat_taken"),
        (&you, at("move"), Some("square=zz&rev=1"), 409, "stale"),
        (&friend, at("move"), Some("square=zz"), 409, "not_your_turn"),
        (&you, at("pause"), Some(""), 409, "not_allowed"),
        (&you, at("review"), None, 409, "not_over"),
        (&you, at("move"), Some("square=c3"), 422, "bad_rev"),
        (&you, at("move"), Some("square=zz&rev=3"), 422, "bad_square"),
        (&you, at("move"), Some("square=a1&rev=3"), 422, "illegal_move"),
        (&you, at("export?format=doc"), None, 422, "unknown_value"),
        (&you, "/games".into(), Some("side=up"), 422, "unknown_value"),
        (&you, "/analysis?moves=f5f5".into(), None, 422, "bad_position"),
        (&you, "/analysis?square=a1".into(), None, 422, "illegal_move"),
        (&you, "/import".into(), Some("text=f5f5"), 422, "bad_record"),
        (&you, "/settings/name".into(), Some("name=a%00"), 422, "bad_name"),
        (&you, "/settings/link".into(), Some("code=0"), 422, "bad_code"),
    ] {
        let answer = match form {
            Some(form) => who.post_with(&address, form, &[JSON]),
            None => who.send(&address, &[JSON], None).unwrap(),
        };
        let body = answer.json();
        assert_eq!((answer.status, body["code"].as_str()), (status, Some(code)), "{address}");
        let error = body["error"].as_str().unwrap();
        assert!(error.ends_with('.') && !error.contains(['<', '&']), "{error}");
    }
    let foreign = you.post_with("/games", "", &[JSON, ("origin", "null")]);
    assert_eq!((foreign.status, &foreign.json()["code"]), (403, &"cross_site".into()));
    assert_eq!(you.post("/guide", "").header("allow"), "GET,HEAD");
}

#[test]
fn the_manual_lists_every_code_under_its_status() {
    let [source, manual] =
        ["src/web/problem.rs", "docs/http.md"].map(|file| std::fs::read_to_string(file).unwrap());
    let kinds =
        source.split("=> (").filter_map(|rest| rest.split_once("\")")?.0.split_once(", \""));
    let kinds: Vec<_> = kinds.collect();
    assert!(kinds.len() > 40);
    for (status, code) in kinds {
        let mut rows = manual.lines().filter(|row| row.starts_with(&format!("| {status} |")));
        assert!(rows.any(|row| row.contains(&format!("`{code}`"))), "{status} {code}");
    }
}

#[test]
fn what_a_request_says_is_cleaned_before_a_page_repeats_it() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let text = "%E2%80%AEzzy%07x";
    for page in [
        you.get(&format!("/analysis/review?moves=f5&wait=1&black={text}")),
        you.get(&format!("/analysis/export?moves=f5&format=pgn&white={text}")),
        you.get(&format!("/analysis/export?format={text}")),
        you.get(&format!("/?side={text}")),
        you.get(&format!("/analysis?moves=f5{text}")),
        you.post("/games", &format!("opponent=online&name={text}")),
        you.post("/settings/name", &format!("name={text}")),
        you.post("/settings", &format!("theme={text}")),
    ] {
        assert!(
            page.body.contains("zzy") && !page.body.contains(['\u{202e}', '\u{7}']),
            "{page:?}"
        );
    }
}

#[test]
fn an_answer_says_what_it_depends_on_and_is_not_stored() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = path(&you.create(""));
    for answer in [you.get(&game), you.send(&game, &[JSON], None).unwrap(), you.get("/nowhere")] {
        assert_eq!(answer.header("vary"), "Accept, Accept-Language, Cookie");
        assert_eq!(answer.header("cache-control"), "no-store");
    }
}

#[test]
fn only_a_short_paste_is_sent_back() {
    let server = Server::in_memory(&[]);
    let paste = |bytes| server.visitor().post("/import", &format!("text={}", "\"".repeat(bytes)));
    assert_eq!(paste(64 << 10).expect(422, "").body.matches("&#34;").count(), 64 << 10);
    assert!(
        paste(1 << 20).expect(422, "over 64 KiB, so it is not shown again").body.len() < 10_000
    );
}
