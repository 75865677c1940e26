//! Lists of games, second devices, and being forgotten.

use serde_json::json;

use crate::client::{Client, pair, path};
use crate::process::Server;

pub fn code_of(device: &Client) -> String {
    device.post("/settings/code", "").body.split("id=\"issued\">").nth(1).unwrap()[..9].to_owned()
}

#[test]
fn the_cookie_is_guarded_and_renewed() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    for answer in [you.post("/games", ""), you.get("/")] {
        assert!(
            answer
                .header("set-cookie")
                .ends_with("; HttpOnly; SameSite=Lax; Path=/; Max-Age=34560000"),
            "{answer:?}"
        );
    }
}

#[test]
fn your_games_leads_with_your_turn_and_is_paged() {
    let server = Server::in_memory(&["--keep-days", "90"]);
    let you = server.visitor();
    let friend = server.visitor();
    let yours = pair(&you, &friend, "none", &[]);
    let theirs = pair(&you, &friend, "none", &["f5"]);
    let finished: Vec<_> = (0..20).map(|_| you.act(&you.create(""), "resign")).collect();
    let page = you.get("/games").expect(200, "after 90 days away").expect(200, "?page=2").body;
    assert!(
        [&yours, &theirs, &finished[19]].map(|game| page.find(&path(game)).unwrap()).is_sorted()
    );
    assert_eq!(you.get("/games?page=2").body.matches("class=\"picture\"").count(), 2);
}

#[test]
fn a_code_joins_two_devices_once_and_keeps_the_games_of_both() {
    let server = Server::in_memory(&[]);
    let [desk, phone, stranger] = [(); 3].map(|()| server.visitor());
    let games = [desk.create("square=f5"), phone.create("square=d3")];
    phone.act(&phone.create(""), "resign");
    let typed = format!("code=+{}", code_of(&desk).to_lowercase().replace('-', "+"));
    phone.post("/settings/link", &typed).expect(303, "");
    stranger.post("/settings/link", &typed).expect(422, "wrong, used");
    for device in [&desk, &phone] {
        assert!(games.iter().all(|game| device.game(game)["you"] == "black"));
        device.get("/games").expect(200, "Medium</a></th><td>0</td><td>1</td>");
    }
    stranger.post("/settings/link", &format!("code={}", code_of(&phone))).expect(303, "");
    assert_eq!(stranger.game(&games[0])["you"], "black");
}

#[test]
fn guessing_codes_is_rate_limited() {
    let server = Server::in_memory(&[]);
    let guesser = server.visitor();
    guesser.create("");
    for _ in 0..10 {
        guesser.post("/settings/link", "code=AAAA-AAAA").expect(422, "");
    }
    assert_ne!(
        guesser
            .post("/settings/link", "code=AAAA-AAAA")
            .expect(429, "Too many codes")
            .header("retry-after"),
        ""
    );
}

#[test]
fn forget_me_deletes_solo_games_and_leaves_shared_ones_nameless() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let friend = server.visitor();
    you.post("/settings/name", "name=Somebody").expect(303, "");
    let solo = [
        you.act(&you.create(""), "resign"),
        you.create("opponent=local"),
        you.create("opponent=online"),
    ];
    let shared = pair(&you, &friend, "none", &["f5", "d6"]);
    assert_eq!(shared["names"]["black"], "Somebody");
    let old_cookies = you.cookies.lock().unwrap().clone();
    you.post("/settings/forget", "").expect(303, "");
    *you.cookies.lock().unwrap() = old_cookies;
    solo.iter().for_each(|game| drop(you.page(game).expect(404, "")));
    you.get("/games")
        .expect(200, "This device has been signed out")
        .expect(200, "Medium</a></th><td>0</td><td>0</td>");
    let left = friend.game(&shared);
    assert_eq!(
        (&left["names"]["black"], &left["moves"], &left["result"]["winner"]),
        (&json!(null), &json!("f5d6"), &json!("white"))
    );
}
