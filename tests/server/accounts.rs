//! Signing up, in and out, and what a host can do to an account.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Answer, Client, PASSWORD, eventually, pair};
use crate::process::{Server, fails, succeeds};

const KEY: &str = "key=8d4f6a52-6f0e-4a54-9d0c-3f1f6f6b7a10";

fn sign_in(device: &Client, more: &str) -> Value {
    device.submit("/login", &format!("username=DISC&{PASSWORD}&{more}"))
}

fn device_code(page: &Answer) -> String {
    page.body.split("id=\"issued\">").nth(1).unwrap()[..9].to_owned()
}

#[test]
fn signing_up_keeps_everything_and_signs_in_only_that_device() {
    let server = Server::in_memory(&[]);
    let (phone, desk) = (server.visitor(), server.visitor());
    phone.get("/");
    let game = phone.create(&format!("opponent=local&{KEY}"));
    desk.post(
        "/settings/link",
        &format!("code={}", device_code(&phone.post("/settings/code", ""))),
    );
    let old_cookie = phone.copy();
    let me = phone.submit("/account", &format!("username=Disc&{PASSWORD}"));
    assert_eq!((&me["username"], &me["playing"]), (&json!("Disc"), &json!([game["id"]])));
    assert!([desk, old_cookie].iter().all(|other| other.game(&game)["you"].is_null()));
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
    let (owner, school) = (server.visitor().sign_up("Disc"), server.visitor());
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
    let (owner, phone) = (server.visitor().sign_up("Disc"), server.visitor());
    phone.submit("/seeks", "clock=1d");
    sign_in(&phone, "bring=on");
    assert_eq!(owner.read("/me")["seeking"], true);
}

#[test]
fn signing_in_brings_a_devices_games_only_if_asked_and_never_its_other_devices() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor().sign_up("Disc");
    let (school, twin) = (server.visitor(), server.visitor());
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
}

#[test]
fn a_device_code_needs_the_password_and_changes_the_token() {
    let server = Server::in_memory(&[]);
    let (owner, other, trickster) =
        (server.visitor().sign_up("Disc"), server.visitor(), server.visitor());
    owner.post("/settings/code", "").expect(403, "password is wrong");
    let theirs = device_code(&trickster.post("/settings/code", ""));
    assert_eq!(owner.refused("/settings/link", &format!("code={theirs}")).1, "signed_in");
    other.create("opponent=local");
    let (before, second_tap) = (other.copy(), other.copy());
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
    let (owner, other, third) = (server.visitor(), server.visitor(), server.visitor());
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
    let (owner, guesser) = (server.visitor().sign_up("Disc"), server.visitor());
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
    let (owner, guest) = (server.visitor().sign_up("Disc"), server.visitor());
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
    let (owner, guest) = (server.visitor().sign_up("Disc"), server.visitor());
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
    let (owner, other) = (server.visitor().sign_up("Rude"), server.visitor().sign_up("Other"));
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
