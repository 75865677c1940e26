//! Signing up, in and out, and what a host can do to an account.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Answer, Client, PASSWORD, eventually, pair};
use crate::cluster::two_nodes;
use crate::process::{Server, fails, succeeds};

const KEY: &str = "key=8d4f6a52-6f0e-4a54-9d0c-3f1f6f6b7a10";

fn sign_in(device: &Client, more: &str) -> Value {
    device.submit("/login", &format!("username=DISC&{PASSWORD}&{more}"))
}

fn device_code(page: &Answer) -> String {
    page.body.split("id=\"issued\">").nth(1).unwrap()[..9].to_owned()
}

#[test]
fn signing_up_keeps_everything_and_joined_devices_but_no_old_cookie_or_code() {
    let server = Server::in_memory(&[]);
    let phone = server.visitor();
    let desk = server.visitor();
    phone.get("/");
    let game = phone.create(&format!("opponent=local&{KEY}"));
    desk.post(
        "/settings/link",
        &format!("code={}", device_code(&phone.post("/settings/code", ""))),
    );
    let old_cookie = phone.copy();
    let old_code = format!("code={}", device_code(&phone.post("/settings/code", "")));
    phone.get("/account").expect(200, "1 other device that shares them is signed in too");
    let me = phone.submit("/account", &format!("username=Disc&{PASSWORD}"));
    assert_eq!((&me["username"], &me["playing"]), (&json!("Disc"), &json!([game["id"]])));
    assert_eq!(desk.username(), "Disc");
    assert_eq!(desk.game(&game)["you"], "both");
    assert!(old_cookie.game(&game)["you"].is_null());
    server.visitor().post("/settings/link", &old_code).expect(422, "");
    // The first page, with its key, may still be in the browser's history.
    let finder = server.visitor();
    finder.create(&format!("opponent=local&{KEY}"));
    assert!(finder.username().is_null() && finder.game(&game)["you"].is_null());
    assert_eq!(
        finder.refused("/account", &format!("username=dISC&{PASSWORD}")),
        (422, "username_taken".into())
    );
}

#[test]
fn signing_up_asks_whose_the_device_is_and_can_leave_its_guest_everything() {
    let server = Server::in_memory(&[]);
    let school = server.visitor();
    let home = server.visitor();
    assert!(!school.get("/account").body.contains("name=\"bring\""));
    let game = school.create("opponent=local");
    school.post("/import", "text=f5d6c3&save=1").expect(303, "");
    let made = school.submit("/tournaments", "name=Club");
    let tournament = format!("/tournaments/{}", made["id"].as_str().unwrap());
    let code = device_code(&school.post("/settings/code", ""));
    home.post("/settings/link", &format!("code={code}")).expect(303, "");
    let holdings = |device: &Client| {
        let saved = device.read("/library")["games"].as_array().unwrap().len();
        json!([device.game(&game)["you"], saved, device.read(&tournament)["organiser"]])
    };
    assert!(!school.get("/account").expect(200, "Are they yours?").body.contains(" checked"));
    school.post("/account", "username=Disc&password=short&bring=off").expect(422, " checked");
    school.submit("/account", &format!("username=Disc&{PASSWORD}&bring=off"));
    assert_eq!(holdings(&school), json!([null, 0, false]));
    assert_eq!(holdings(&home), json!(["both", 1, true]));
    assert!(home.username().is_null());
    school.submit("/logout", "");
    assert_eq!(holdings(&school), json!(["both", 1, true]));
}

#[test]
fn signing_out_never_leads_into_the_account_of_the_guest_who_was_set_aside() {
    let server = Server::in_memory(&[]);
    let school = server.visitor();
    let home = server.visitor();
    let code = device_code(&school.post("/settings/code", ""));
    home.post("/settings/link", &format!("code={code}")).expect(303, "");
    school.submit("/account", &format!("username=Other&{PASSWORD}&bring=off"));
    home.sign_up("Disc");
    assert!(school.submit("/logout", "")["username"].is_null());
    assert!(school.username().is_null());
}

/// The account is made on the first server, and recovered on the second.
fn assert_recovery_brings_games_only_if_asked(first: &Server, second: &Server) {
    let mut me = first.visitor().submit("/account", &format!("username=Disc&{PASSWORD}"));
    for (bring, seat) in [("", None), ("bring=off", None), ("bring=on", Some("black"))] {
        let device = second.visitor();
        let game = pair(&device, &first.visitor(), "none", &["f5", "d6"]);
        device.get("/account/recover").expect(200, "name=\"bring\"");
        let code = me["recovery_code"].as_str().unwrap();
        let form = format!("username=Disc&code={code}&{PASSWORD}&{bring}");
        me = device.submit("/account/recover", &form);
        assert_eq!(device.at(&first.url).game(&game)["you"].as_str(), seat, "{bring}");
        device.submit("/logout", "");
        assert_eq!(device.game(&game)["you"].is_null(), seat.is_some(), "{bring}");
    }
}

#[test]
fn recovering_brings_a_devices_games_only_if_asked() {
    let server = Server::in_memory(&[]);
    assert_recovery_brings_games_only_if_asked(&server, &server);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_nodes_bring_games_to_a_recovered_account() {
    let [one, two] = two_nodes();
    assert_recovery_brings_games_only_if_asked(&one, &two);
}

#[test]
fn a_password_may_have_a_nul() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    you.submit("/account", "username=Disc&password=black%00moves");
    assert_eq!(you.refused("/login", "username=Disc&password=black%1Amoves").0, 403);
    you.submit("/login", "username=Disc&password=black%00moves");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_nul_reaches_postgres() {
    let [node, _] = two_nodes();
    let owner = node.visitor().sign_up("Disc");
    let guest = node.visitor();
    let made = owner.submit("/tournaments", "name=Club&venue=board");
    let tournament = format!("/tournaments/{}", made["id"].as_str().unwrap());
    let fields = "device username password code back name names to player opponent opening black \
                  white event round pairs country sender moves board tree table secret";
    let paths = [
        "/account/devices",
        "/account/recover",
        "/login",
        "/settings/name",
        "/settings/link",
        "/seeks",
        "/games?opponent=online",
        "/import?save=1",
        "/library",
        "/explorer?source=mine",
        "/tournaments",
        &format!("{tournament}/join"),
        &format!("{tournament}/players"),
        "/players/a%00",
        "/puzzles/a%00",
    ];
    let record = "text=[Black \"a%00\"][Event \"a%00\"] f5d6";
    owner.submit(paths[0], "device=a%00");
    for (who, path) in [&owner, &guest].into_iter().flat_map(|who| paths.map(|path| (who, path))) {
        for field in fields.split_whitespace() {
            let joint = if path.contains('?') { '&' } else { '?' };
            let read = who.get(&format!("{path}{joint}{field}=a%00b"));
            let posted = who.post(path, &format!("{field}=a%00b&{record}"));
            assert!(read.status < 500 && posted.status < 500, "{path} {field}");
        }
    }
}

#[test]
fn a_double_tap_makes_one_account_with_one_recovery_code() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    you.create("opponent=local");
    let taps = [you.copy(), you.copy()]
        .map(|tap| tap.submit("/account", &format!("username=Disc&{PASSWORD}&{KEY}")));
    assert!(taps[0] == taps[1] && taps[0]["recovery_code"].is_string());
    let wrong = you.refused("/account", &format!("username=Disc&password=another+one&{KEY}"));
    assert_eq!(wrong.1, "username_taken");
}

#[test]
fn a_form_left_in_the_history_signs_nobody_in_after_a_sign_out() {
    let server = Server::in_memory(&[]);
    let school = server.visitor();
    school.get("/");
    let sign_up = format!("username=Disc&{PASSWORD}&{KEY}");
    let code = school.submit("/account", &sign_up)["recovery_code"].clone();
    assert_eq!(school.submit("/account", &sign_up)["recovery_code"], code);
    assert_eq!(school.username(), "Disc");
    school.submit("/logout", "");
    school.get("/");
    assert_eq!(school.refused("/account", &sign_up).1, "username_taken");
    let recover =
        format!("username=Disc&code={}&password=white+moves+next&{KEY}", code.as_str().unwrap());
    assert_eq!(
        school.submit("/account/recover", &recover),
        school.submit("/account/recover", &recover)
    );
    school.submit("/logout", "");
    school.get("/");
    assert_eq!(school.refused("/account/recover", &recover).0, 403);
}

#[test]
fn a_sign_in_that_is_ended_from_elsewhere_gives_the_device_its_own_games_again() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let school = server.visitor();
    let game = school.create("opponent=local");
    school.submit("/seeks", "clock=1d");
    sign_in(&school, "");
    assert_eq!(owner.submit("/seeks", "clock=1d")["seeking"], true);
    owner.submit("/account/password", &format!("{PASSWORD}&new_password=white+moves+next"));
    assert_eq!(owner.read("/me")["seeking"], true);
    assert_eq!(school.game(&game)["you"], "both");
}

#[test]
fn a_seek_comes_along_with_a_devices_games() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let phone = server.visitor();
    phone.submit("/seeks", "clock=1d");
    sign_in(&phone, "bring=on");
    assert_eq!(owner.read("/me")["seeking"], true);
}

#[test]
fn signing_in_brings_a_devices_games_only_if_asked_and_never_its_other_devices() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let school = server.visitor();
    let twin = server.visitor();
    let game = school.create("opponent=local");
    twin.post(
        "/settings/link",
        &format!("code={}", device_code(&school.post("/settings/code", ""))),
    );
    assert_eq!(sign_in(&school, "")["playing"], json!([]));
    let stolen = school.copy();
    assert_eq!(school.submit("/logout", "")["playing"], json!([game["id"]]));
    assert!(stolen.username().is_null());
    sign_in(&school, "bring=on");
    assert_eq!(owner.game(&game)["you"], "both");
    assert!(twin.username().is_null());
    twin.get("/games").expect(200, "This device has been signed out");
    twin.get("/account").expect(200, "This device has been signed out");
    assert!(!server.visitor().get("/account").body.contains("has been signed out"));
}

#[test]
fn a_device_code_needs_the_password_and_changes_the_token() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let other = server.visitor();
    let trickster = server.visitor();
    owner.post("/settings/code", "").expect(403, "password is wrong");
    let theirs = device_code(&trickster.post("/settings/code", ""));
    assert_eq!(owner.refused("/settings/link", &format!("code={theirs}")).1, "signed_in");
    other.create("opponent=local");
    let before = other.copy();
    let second_tap = other.copy();
    let code = format!("code={}", device_code(&owner.post("/settings/code", PASSWORD)));
    for tap in [&other, &second_tap] {
        tap.post("/settings/link", &code).expect(303, "");
        assert_eq!(tap.username(), "Disc");
    }
    assert!(before.username().is_null());
}

#[test]
fn changing_or_recovering_the_password_ends_the_other_sign_ins() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor();
    let other = server.visitor();
    let third = server.visitor();
    let code =
        owner.submit("/account", &format!("username=Disc&{PASSWORD}"))["recovery_code"].clone();
    sign_in(&other, "");
    let mut events = other.stream("/me/events");
    events.until("state", |me| me["username"] == "Disc");
    assert_eq!(
        owner.refused("/account/password", "password=wrong&new_password=white+moves+next").0,
        403
    );
    owner.submit("/account/password", &format!("{PASSWORD}&new_password=white+moves+next"));
    assert_eq!(
        (owner.username(), other.username(), events.event()),
        (json!("Disc"), Value::Null, None)
    );
    let recovery =
        format!("username=disc&code={}&{PASSWORD}", code.as_str().unwrap().to_lowercase());
    assert_ne!(third.submit("/account/recover", &recovery)["recovery_code"], code);
    assert!(owner.username().is_null());
    assert_eq!(other.refused("/account/recover", &recovery).0, 403);
    sign_in(&other, "");
}

#[test]
fn guessing_is_limited_but_not_for_a_device_that_has_signed_in() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let guesser = server.visitor();
    owner.submit("/logout", "");
    let statuses: Vec<_> =
        (0..11).map(|_| guesser.refused("/login", "username=disc&password=wrong").0).collect();
    assert_eq!(statuses, [[403; 10].as_slice(), &[429]].concat());
    assert_eq!(guesser.refused("/login", &format!("username=disc&{PASSWORD}")).0, 429);
    sign_in(&owner, "");
}

#[test]
fn an_account_can_be_downloaded_and_deleted() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let guest = server.visitor();
    let game = pair(&owner, &guest, "none", &["f5", "d6"]);
    let data = owner.get("/account/data").expect(200, "");
    assert_eq!(
        (&data.json()["games"][0]["moves"], &data.json()["tables"]["accounts"][0]["username"]),
        (&json!("f5d6"), &json!("Disc"))
    );
    assert!(!data.body.contains("argon2") && !data.body.contains("_hash"));
    owner.post("/settings/forget", "").expect(403, "");
    owner.post("/settings/forget", PASSWORD).expect(303, "");
    assert_eq!(guest.game(&game)["names"]["black"], Value::Null);
    guest.get("/players/disc").expect(404, "");
    guest.sign_up("Disc");
}

#[test]
fn a_guest_cannot_pass_for_an_account() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let guest = server.visitor();
    let game = owner.act(&guest.create("opponent=online&name=%40Disc"), "join");
    assert_eq!(game["usernames"], json!({"black": null, "white": "Disc"}));
    let page = server
        .visitor()
        .page(&game)
        .expect(200, "<bdi>Guest: @Disc</bdi>")
        .expect(200, "<bdi>@Disc</bdi>");
    assert_eq!(page.body.matches("/players/Disc").count(), 1);
}

#[test]
fn the_host_renames_closes_and_resets_an_account_and_closes_sign_up() {
    let folder = tempdir().unwrap();
    let server = Server::in_folder(folder.path(), &[]);
    let owner = server.visitor().sign_up("Rude");
    let other = server.visitor().sign_up("Other");
    let game = pair(&owner, &other, "none", &[]);
    let command = |args: &[&'static str]| {
        [&["account"], args, &["--data-dir", folder.path().to_str().unwrap()]].concat()
    };
    fails(&command(&["rename", "rude", "OTHER"]), "taken");
    fails(&command(&["close", "nobody"]), "no such account");
    succeeds(&command(&["rename", "rude", "Disc"]));
    other.until(&game, |game| game["names"]["black"] == "Disc");
    succeeds(&command(&["close", "disc"]));
    eventually(|| owner.username().is_null().then_some(()));
    assert_eq!(owner.refused("/login", &format!("username=disc&{PASSWORD}")).1, "account_closed");
    let said = succeeds(&command(&["reset", "disc"]));
    let code = said.split_whitespace().last().unwrap();
    owner.submit("/account/recover", &format!("username=disc&code={code}&{PASSWORD}"));
    drop(server);
    let server = Server::in_folder(folder.path(), &["--sign-up", "off"]);
    assert_eq!(
        server.visitor().refused("/account", &format!("username=New&{PASSWORD}")).1,
        "sign_up_closed"
    );
    sign_in(&server.visitor(), "");
}
