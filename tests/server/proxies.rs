//! Behind a proxy that the host has not named, and on the host's own machine.

use std::process::Command;

use crate::client::{Client, JSON, PASSWORD};
use crate::process::{BINARY, Server};

const ADVICE: &str = "pass --trusted-proxies 127.0.0.1";

#[test]
fn the_log_says_once_what_to_pass_and_only_for_an_unnamed_proxy() {
    let forwarded = [("x-forwarded-for", "203.0.113.7")];
    let chained = [("x-forwarded-for", "203.0.113.7, 127.0.0.1")];
    let named = ["--trusted-proxies", "127.0.0.1"];
    for (args, headers, times) in [
        (&[][..], &forwarded[..], 1),
        (&[], &[], 0),
        (&named, &forwarded, 0),
        (&named, &chained, 0),
    ] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut command = Command::new(BINARY);
        command.stderr(log.reopen().unwrap());
        let args = [&["--database-url", "memory", "--log", "warn"], args].concat();
        let server = Server::launch(command, &args);
        for _ in 0..3 {
            server.visitor().send("/", headers, None).unwrap();
        }
        let log = std::fs::read_to_string(log.path()).unwrap();
        assert_eq!(log.matches(ADVICE).count(), times, "{log}");
        assert!(!log.contains("203.0.113.7"), "{log}");
    }
}

/// Posts as from a new address each time, with a proof that is none, and gives the status.
fn forge(stranger: &Client, number: u32, path: &str, form: &str) -> u16 {
    let address = format!("10.0.{}.{}", number / 256, number % 256);
    let proof = format!("{number:032}");
    stranger.cookies.lock().unwrap().insert(stranger.cookie_name("proof"), proof);
    let headers = [JSON, ("x-forwarded-for", &address), ("x-real-ip", &address)];
    stranger.post_with(path, form, &headers).status
}

#[test]
fn strangers_at_the_owners_address_keep_out_neither_a_known_device_nor_the_recovery_code() {
    let server = Server::in_memory(&[]);
    let owner = server.visitor();
    let me = owner.submit("/account", &format!("username=Disc&{PASSWORD}"));
    owner.submit("/logout", "");
    let stranger = server.visitor();
    let guess = |number| forge(&stranger, number, "/login", "username=Disc&password=wrong");
    assert_eq!((0..20).position(|number| guess(number) == 429), Some(10));
    // An address may send two passwords a second, so the siege is kept up before each way in.
    let besiege = || {
        let wrong_code = format!("username=Disc&code=wrong&{PASSWORD}");
        let recover = |number| forge(&stranger, number, "/account/recover", &wrong_code);
        (0..2000).find(|&number| recover(number) == 429).unwrap();
        (0..2000).find(|&number| forge(&stranger, number, "/account", "") == 429).unwrap();
    };
    besiege();
    let right_password = format!("username=Disc&{PASSWORD}");
    assert_eq!(forge(&stranger, 0, "/login", &right_password), 429);
    owner.submit("/login", &right_password);
    besiege();
    owner.post("/settings/code", PASSWORD).expect(200, "id=\"issued\"");

    let new_device = server.visitor();
    new_device.get("/");
    let second_tap = new_device.copy();
    let code = me["recovery_code"].as_str().unwrap();
    let recovery = format!("{right_password}&code={code}&key={}", uuid::Uuid::new_v4());
    for tap in [new_device, second_tap] {
        besiege();
        assert_eq!(tap.submit("/account/recover", &recovery)["username"], "Disc");
    }
}

#[test]
fn the_warning_about_plain_http_shows_only_if_a_network_is_crossed() {
    let server = Server::in_memory(&[]);
    for (headers, warns) in [
        (&[][..], false),
        (&[("host", "localhost:8080")], false),
        (&[("host", "[::1]:8080")], false),
        (&[("host", "club.test")], true),
        (&[("x-forwarded-for", "203.0.113.7")], true),
    ] {
        let page = server.visitor().send("/login", headers, None).unwrap();
        assert_eq!(page.body.contains("not encrypted"), warns, "{headers:?}");
    }
}
