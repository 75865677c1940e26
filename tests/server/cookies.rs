//! One browser, and several sites or ports on one host.

use serde_json::Value;
use tempfile::tempdir;

use crate::client::{Client, PASSWORD};
use crate::cluster::two_nodes;
use crate::process::Server;

fn sign_in(device: &Client) {
    device.submit("/login", &format!("username=Disc&{PASSWORD}"));
}

/// Gives a browser's cookies names with no port.
fn drop_ports(browser: &Client) {
    let mut jar = browser.cookies.lock().unwrap();
    let cookies = std::mem::take(&mut *jar).into_iter();
    jar.extend(cookies.map(|(name, value)| (name.rsplit_once('_').unwrap().0.to_owned(), value)));
}

fn is_seated(device: &Client, game: &Value) -> bool {
    !device.game(game)["you"].is_null()
}

#[test]
fn two_sites_on_one_host_keep_their_own_players_and_preferences() {
    let sites = [Server::in_memory(&[]), Server::in_memory(&[])];
    let here = sites[0].visitor();
    let there = here.at(&sites[1].url);
    let game = here.create("opponent=local");
    here.post("/settings", "lang=fr");
    let other_game = there.create("opponent=local");
    there.get("/").expect(200, "<html lang=\"en\"");
    assert!(is_seated(&here, &game) && is_seated(&there, &other_game));
    here.submit("/account", &format!("username=Disc&{PASSWORD}&bring=off"));
    there.submit("/account", &format!("username=Other&{PASSWORD}"));
    there.submit("/logout", "");
    there.post("/settings/forget", "").expect(303, "");
    assert_eq!(here.username(), "Disc");
    here.submit("/logout", "");
    assert!(is_seated(&here, &game));
    here.get("/").expect(200, "<html lang=\"fr\"");
}

#[test]
fn cookies_with_no_port_keep_their_player_guest_proof_and_preferences() {
    let sites = [Server::in_memory(&[]), Server::in_memory(&[])];
    sites[0].visitor().sign_up("Disc");
    let here = sites[0].visitor();
    let game = here.create("opponent=local");
    sign_in(&here);
    here.post("/settings", "lang=fr");
    drop_ports(&here);

    let there = here.at(&sites[1].url);
    there.create("opponent=local");
    there.submit("/logout", "");
    there.post("/settings/forget", "").expect(303, "");

    here.get("/account").expect(200, "@Disc").expect(200, "<html lang=\"fr\"");
    here.submit("/logout", "");
    assert!(is_seated(&here, &game));
    let stranger = sites[0].visitor();
    (0..20).find(|_| stranger.refused("/login", "username=Disc&password=wrong").0 == 429).unwrap();
    sign_in(&here);
}

#[test]
fn whoever_leaves_has_no_token_left_in_the_browser() {
    let server = Server::in_memory(&[]);
    for (username, leaving) in [("One", "/logout"), ("Two", "/settings/forget")] {
        let you = server.visitor().sign_up(username);
        drop_ports(&you);
        let token = you.cookies.lock().unwrap()["outflank_player"].clone();
        assert_eq!(you.username(), username);
        you.post(leaving, PASSWORD).expect(303, "");
        assert!(you.username().is_null());
        assert!(you.cookies.lock().unwrap().values().all(|value| *value != token));
    }
}

#[test]
fn a_site_that_moves_to_another_port_keeps_its_players_and_their_preferences() {
    let folder = tempdir().unwrap();
    let server = Server::in_folder(folder.path(), &[]);
    let you = server.visitor();
    let game = you.create("opponent=local");
    you.post("/settings", "lang=fr");
    drop(server);
    let server = Server::in_folder(folder.path(), &[]);
    let you = you.at(&server.url);
    for _ in 0..2 {
        you.get("/").expect(200, "<html lang=\"fr\"");
        assert!(is_seated(&you, &game));
    }
}

#[test]
fn behind_a_proxy_cookies_are_named_for_the_public_port() {
    let forwarded = [("x-forwarded-proto", "https"), ("x-forwarded-host", "club.test")];
    for args in [["--trusted-proxies", "127.0.0.1"], ["--public-url", "https://club.test"]] {
        let server = Server::in_memory(&args);
        let answer = server.visitor().post_with("/games", "", &forwarded);
        assert!(answer.header("set-cookie").starts_with("outflank_player_443="), "{answer:?}");
    }
}

#[test]
fn a_bots_token_can_only_play_whichever_cookie_holds_it() {
    let server = Server::in_memory(&[]);
    let token = server.visitor().sign_up("Disc").make_bot().bearer.unwrap();
    for name in ["outflank_player", "outflank_player_1", "outflank_guest"] {
        let thief = server.visitor();
        let unknown = (thief.cookie_name("player"), "0".repeat(32));
        thief.cookies.lock().unwrap().extend([unknown, (name.into(), token.clone())]);
        thief.get("/account/data").expect(403, "");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_nodes_on_two_ports_are_one_site() {
    let nodes = two_nodes();
    nodes[0].visitor().sign_up("Disc");
    let here = nodes[0].visitor();
    let there = here.at(&nodes[1].url);
    let game = here.create("opponent=local");
    assert!(is_seated(&there, &game));
    sign_in(&here);
    assert_eq!(there.username(), "Disc");
    there.submit("/logout", "");
    assert!(here.username().is_null() && is_seated(&here, &game));
    here.post("/settings/forget", "").expect(303, "");
    assert_eq!(there.read("/me")["playing"], serde_json::json!([]));
}
