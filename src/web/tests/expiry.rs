//! What expires, as visitors meet it.

use serde_json::Value;

use super::client::{Client, path};
use super::*;
use crate::time::DAY;

impl Site {
    fn pass_and_expire(&self, days: u32) {
        self.pass(DAY * days);
        self.runtime.block_on(self.services.upkeep.expire()).unwrap();
    }

    /// Their visit is stored beside their request, so this waits for it.
    fn visit(&self, guest: &Client) {
        guest.get("/settings").expect(200, "");
        self.runtime.block_on(self.services.runtime.tasks.changes_done());
    }
}

fn finished_game(player: &Client) -> Value {
    let start = player.create("opponent=local");
    let game = ["f5", "d6", "c3", "d3"].iter().fold(start, |game, it| player.play(&game, it));
    player.act(&game, "resign")
}

#[test]
fn only_what_is_abandoned_expires() {
    let site = Site::start();
    let [regular, member, gone, stranger] = site.visitors();
    let member = member.sign_up("Member");
    let games = [&regular, &member, &gone].map(|player| {
        player.post("/import", "text=f5d6c3d3&save=1");
        [finished_game(player), player.create("opponent=online")]
    });
    let are_kept = || {
        games.each_ref().map(|both| both.each_ref().map(|it| stranger.get(&path(it)).status == 200))
    };
    site.pass_and_expire(6);
    site.visit(&regular);
    site.pass_and_expire(2);
    assert_eq!(are_kept(), [[true, true], [true, true], [true, false]]);
    for _ in 0..8 {
        site.visit(&regular);
        site.pass_and_expire(100);
    }
    assert_eq!(are_kept(), [[true, true], [true, true], [false, false]]);
    let has_library = |player: &Client| player.get("/library").body.contains("/library/export");
    assert_eq!([&regular, &member, &gone].map(has_library), [true, true, false]);
    site.visit(&regular);
    site.pass_and_expire(367);
    assert_eq!(are_kept(), [[false, false], [true, true], [false, false]]);
}

#[test]
fn a_guest_who_is_set_aside_stays_while_the_device_comes() {
    let site = Site::start();
    let [you] = site.visitors();
    let game = finished_game(&you);
    you.submit("/account", "username=Member&password=seven+green+corner+discs&bring=off");
    for _ in 0..2 {
        site.pass_and_expire(300);
        site.visit(&you);
    }
    you.post("/logout", "");
    you.get("/games").expect(200, &path(&game));
}

#[test]
fn a_tournament_stays_until_well_after_it_could_have_been_played() {
    let site = Site::start();
    let [regular, gone, stranger] = site.visitors();
    let make = |organiser: &Client| {
        let made = organiser.post("/tournaments", "name=Spring&format=swiss&rounds=3");
        made.header("location").to_owned()
    };
    let tournaments = [&regular, &gone].map(make);
    let are_kept = || tournaments.each_ref().map(|it| stranger.get(it).status == 200);
    for expected in [[true, true], [true, true], [true, false], [true, false]] {
        site.visit(&regular);
        site.pass_and_expire(300);
        assert_eq!(are_kept(), expected);
    }
}
