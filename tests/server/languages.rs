//! Choosing a language.

use crate::client::{Answer, JSON, path};
use crate::process::Server;

fn language(answer: &Answer) -> &str {
    &answer.body.split("<html lang=\"").nth(1).unwrap()[..2]
}

#[test]
fn a_link_comes_before_the_remembered_choice_then_the_browser_and_then_the_host() {
    let server = Server::in_memory(&["--language", "ja"]);
    let you = server.visitor();
    let get =
        |address, accepted| you.send(address, &[("accept-language", accepted)], None).unwrap();
    assert_eq!(language(&get("/", "xx")), "ja");
    assert_eq!(language(&get("/?lang=xx", "xx, fr-CA;q=0.9, en;q=0.8")), "fr");
    you.post("/settings", "lang=en").expect(303, "");
    assert_eq!(language(&get("/guide", "fr")), "en");
    assert_eq!(language(&get("/nowhere?LANG=FR", "ja")), "fr");
    assert_eq!(language(&get("/games", "ja")), "fr");
    you.post("/settings", "lang=xx").expect(422, "en, ja, fr");
    crate::process::fails(&["--language", "xx"], "en, ja, fr");
}

#[test]
fn the_switch_leads_back_to_the_page_without_the_language_of_its_link() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    assert_eq!(language(&you.get("/settings?lang=fr")), "fr");
    let switched = you.post("/settings", "lang=ja");
    assert_eq!(switched.header("location"), "/settings");
    assert_eq!(language(&you.get(switched.header("location"))), "ja");
}

#[test]
fn pages_and_streams_are_translated_and_json_and_files_are_not() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let local = you.create("opponent=local&moves=f5d6c3d3c4");
    you.get(&format!("{}?lang=fr", path(&local)))
        .expect(200, "Tigre")
        .expect(200, "Noir a joué c4");
    you.get(&format!("{}/events?once=1", path(&local))).expect(200, "Noir a joué c4");
    you.get("/analysis?moves=f5d6d6").expect(422, "occupée");
    you.post_with("/games", "square=a1", &[JSON]).expect(422, "a1 is not a legal move");
    you.get(&format!("{}/export?format=pgn", path(&you.create("")))).expect(200, "\"Medium\"");
}
