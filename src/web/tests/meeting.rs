//! The pages of seeks, accounts and ratings, as browsers without the script get them.

use super::Site;
use super::client::{Answer, path};
use super::pseudo::{assert_disguised, visitors};

#[test]
fn no_text_about_accounts_or_seeks_bypasses_the_catalogue() {
    let site = Site::start();
    let everyone @ [first, second, bot, guest] = &visitors(&site);
    let check = |page: Answer| assert_disguised(&page, &[]);
    for address in ["/account", "/login", "/account/recover", "/leaderboard", "/players/00"] {
        check(guest.get(address));
    }
    check(guest.post("/login", "username=00&password=0"));
    for (who, name) in [(first, "11"), (second, "22"), (bot, "33")] {
        check(who.post("/account", &format!("username={name}&password=12345678")));
    }
    check(bot.post("/account/bot", "password=12345678"));
    let _connected = bot.stream("/me/events");
    first.post("/seeks", "clock=60&rated=on&opening=random");
    guest.post("/seeks", "clock=3d&name=@11");
    let challenge = second.create("opponent=online&to=11&rated=on");
    let tour = || {
        for (who, address) in everyone.iter().flat_map(|who| {
            [
                "/",
                "/?opponent=online&to=11",
                "/lobby",
                "/games",
                "/account",
                "/settings",
                "/players/11",
                "/players/33",
                &path(&challenge),
            ]
            .map(|it| (who, it.to_owned()))
        }) {
            check(who.get(&address));
        }
    };
    tour();
    second.post("/seeks", "clock=3d");
    second.act(&first.act(&challenge, "join"), "resign");
    second.post("/players/11/block", "");
    tour();
}

#[test]
fn without_the_script_a_waiting_page_leads_to_the_game() {
    let site = Site::start();
    let [first, second] = site.visitors();
    let waiting = first.post("/seeks", "clock=300%2B3&name=First").header("location").to_owned();
    first
        .get(&waiting)
        .expect(200, "content=\"4;url=/lobby?follow=1\"")
        .expect(200, "5 min + 3 s.");
    second.get("/").expect(200, "1 waiting");
    second.get("/lobby").expect(200, "First");
    let game = format!(
        "/games/{}",
        second.submit("/seeks", "clock=300%2B3")["playing"][0].as_str().unwrap()
    );
    first.get("/guide").expect(200, &format!("href=\"{game}#board\""));
    assert_eq!(first.get("/lobby?wait=0").header("location"), format!("{game}#board"));
    first.get(&game).expect(200, "Time left for both players to come");
    assert!(!first.get("/guide").body.contains(&game));
    site.visitors::<1>()[0].get("/lobby").expect(200, &game);
}
