//! A tournament's pages, as browsers without the script get them.

use super::Site;
use super::client::{Answer, Client, JSON, eventually};
use super::pseudo::{assert_disguised, visitors};
use crate::time::MINUTE;

const VIEWS: [&str; 8] = [
    "overview",
    "standings",
    "pairings",
    "table",
    "changes",
    "manage",
    "manage&entrant=1",
    "projector",
];

fn create(organiser: &Client, rules: &str) -> String {
    let made = organiser.post("/tournaments", &format!("name=一&{rules}")).expect(303, "");
    made.header("location").split('?').next().unwrap().to_owned()
}

/// The path in a private link's page.
fn private_link(page: &Answer) -> String {
    let link = page.body.split("id=\"invitation\" readonly value=\"").nth(1).unwrap();
    link[link.find("/tournaments").unwrap()..link.find('"').unwrap()].to_owned()
}

#[test]
fn no_text_of_a_tournament_bypasses_the_catalogue() {
    let site = Site::start();
    let everyone @ [organiser, first, second, third, stranger] = &visitors(&site);
    for rules in [
        "rounds=2&break=30&clock=60&listed=on",
        "format=arena",
        "format=round-robin&venue=board&opening=random",
    ] {
        let path = create(organiser, rules);
        let post =
            |who: &Client, command: &str, form: &str| who.post(&format!("{path}/{command}"), form);
        let check = || {
            for (who, view) in everyone.iter().flat_map(|who| VIEWS.map(|view| (who, view))) {
                assert_disguised(&who.get(&format!("{path}?view={view}")).expect(200, ""), &[]);
            }
            ["/tournaments", "/lobby"].iter().for_each(|it| assert_disguised(&first.get(it), &[]));
        };
        check();
        for (who, name) in [(first, "一"), (second, "二"), (third, "三")] {
            post(who, "join", &format!("name={name}")).expect(303, "");
        }
        assert_disguised(&post(stranger, "join", "name=一"), &[]);
        post(organiser, "rounds", "round=1").expect(303, "");
        check();
        post(organiser, "results", "round=1&board=1&black=0-0").expect(303, "");
        for command in ["edit", "withdraw", "readmit", "remove", "close"] {
            post(organiser, command, "player=2&name=四").expect(303, "");
        }
        for made in [post(organiser, "link", ""), post(organiser, "offer", "player=1")] {
            assert_disguised(&made, &[]);
            assert_disguised(&stranger.get(&private_link(&made)), &[]);
        }
        check();
        post(organiser, "end", "").expect(303, "");
        check();
    }
}

#[test]
fn a_player_without_script_is_led_to_their_game_and_back() {
    let site = Site::start();
    let [organiser, black, white] = site.visitors();
    let path = create(&organiser, "rounds=2&clock=60");
    let waiting = black.post(&format!("{path}/join"), "name=B").header("location").to_owned();
    black.get(&waiting).expect(200, &format!("content=\"5;url={path}?follow=1\""));
    white.post(&format!("{path}/join"), "name=W");
    organiser.post(&format!("{path}/rounds"), "round=1&pairs=1-2");
    let game = white
        .get(&format!("{path}?wait=0"))
        .expect(303, "")
        .header("location")
        .replace("#board", "");
    let page = white.get(&game).expect(200, "Time left for the first move");
    assert!(!page.body.contains("id=\"undo\"") && !page.body.contains("id=\"abort\""));
    white.get("/analysis").expect(403, &format!("href=\"{game}\""));
    site.pass(MINUTE);
    let over = eventually(|| Some(white.get(&game)).filter(|page| page.body.contains("forfeits")));
    over.expect(200, &format!("content=\"4;url={path}?follow=1"));
    black.get(&waiting).expect(200, "I am back");
    white.get("/analysis").expect(200, "");
    site.pass(MINUTE);
    assert!(!white.get(&game).body.contains("http-equiv"));
}

#[test]
fn a_refused_form_keeps_what_was_typed() {
    let site = Site::start();
    let [organiser] = site.visitors();
    let refused =
        organiser.post("/tournaments", "name=%3CClub%3E&rounds=99").expect(422, "from 1 to 30");
    refused.expect(422, "value=\"&#60;Club&#62;\"").expect(422, "value=\"99\"");
    let path = create(&organiser, "venue=board");
    let post = |command: &str, form: &str| organiser.post(&format!("{path}/{command}"), form);
    post("players", "names=A%0AB%0Aa")
        .expect(422, "Lines 1 and 3")
        .expect(422, ">A\nB\na</textarea>");
    let names: String = (0..512).map(|it| format!("{}{it}%0A", "%E5%90%8D".repeat(29))).collect();
    post("players", &format!("names={names}")).expect(303, "");
    post("rounds", "round=1&pairs=1-2,2-3").expect(422, "Player 2 is in").expect(422, ">1-2,2-3<");
    post("rounds", "round=1").expect(303, "");
    post("results", "round=1&board=2&black=65")
        .expect(422, "from 0 to 64")
        .expect(422, "value=\"65\"");
}

#[test]
fn only_an_organiser_acts_as_one_and_a_link_asks_first() {
    let site = Site::start();
    let [organiser, player, helper] = site.visitors();
    let path = create(&organiser, "");
    player.post(&format!("{path}/join"), "name=P");
    let commands = "withdraw players readmit remove edit open close list unlist rounds undo results end link offer";
    for (who, command) in commands.split(' ').flat_map(|it| [(&player, it), (&helper, it)]) {
        let form = "player=2&round=1&board=1&black=1&names=A";
        who.post_with(&format!("{path}/{command}"), form, &[JSON]).expect(403, "not_organiser");
    }
    let link = private_link(&organiser.post(&format!("{path}/link"), ""));
    helper.get(&link).expect(200, "Become an organiser");
    helper.post(&format!("{path}/close"), "").expect(403, "");
    helper.post(&link, "").expect(303, "");
    helper.post(&format!("{path}/close"), "").expect(303, "");
    organiser.post(&format!("{path}/link"), "dismiss=on");
    helper.post(&format!("{path}/open"), "").expect(403, "");
    helper.get(&link).expect(403, "wrong, used or replaced");
}
