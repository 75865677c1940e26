//! The home page, and pages that never mislead.

use crate::client::{Client, eventually, pair, path};
use crate::process::Server;
use crate::solo::field;

/// White has one disc, which Black's c1 takes.
const WON: &str = "board=XO--------------------------------------------------------------+X";

/// The address of the link with an id.
fn link(page: &str, id: &str) -> String {
    let rest = page.split(&format!("id=\"{id}\" href=\"")).nth(1).unwrap();
    rest.split('"').next().unwrap().replace("&#38;", "&")
}

#[test]
fn a_bare_home_page_remembers_the_setup_and_offers_what_is_unfinished() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let friend = server.visitor();
    let home = you.get("/").expect(200, "<h1>Reversi</h1>").expect(200, "New to Reversi?").body;
    assert!(!home.contains("id=\"unfinished\"") && home.contains(">25 min<"));
    let solo = you.until(&you.create("difficulty=sharp&square=f5"), |game| game["turn"] == "black");
    let online = pair(&you, &friend, "none", &[]);
    let home = you.get("/").expect(200, &path(&solo)).expect(200, &path(&online));
    assert_eq!(field(&home.body, "difficulty"), "sharp");
    assert_eq!(field(&you.get("/?side=black").body, "difficulty"), "medium");

    you.act(&you.create("difficulty=hard&square=f5"), "resign");
    you.act(&you.create("opponent=online"), "abort");
    assert_eq!(field(&you.get("/").body, "difficulty"), "hard");
}

#[test]
fn the_navigation_counts_the_other_games_that_wait() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let friend = server.visitor();
    let games = [(); 2].map(|()| pair(&you, &friend, "none", &[]));
    you.create("opponent=local");
    you.get("/guide").expect(200, "2 games wait on you");
    you.page(&games[0]).expect(200, "1 game waits on you");
    games.iter().for_each(|game| drop(you.play(game, "f5")));
    assert!(!you.get("/guide").body.contains("id=\"waiting\""));
}

#[test]
fn a_finished_game_has_one_next_step() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let friend = server.visitor();
    let primary = |who: &Client, game| {
        let page = who.page(game).body;
        assert_eq!(page.matches("primary").count(), 1);
        page.split("primary").nth(1).unwrap().split(['>', '<']).nth(1).unwrap().to_owned()
    };
    let won = you.create(&format!("difficulty=sharp&{WON}&square=c1"));
    let lost = you.act(&you.create("square=f5"), "resign");
    let online = you.act(&pair(&you, &friend, "none", &["f5", "d6"]), "resign");
    assert_eq!(
        [&won, &lost, &online].map(|it| primary(&you, it)),
        ["Next level: Hard", "Play again", "Rematch"]
    );
    assert_eq!(primary(&friend, &lost), "Play this setup");
    assert!(link(&you.page(&won).body, "again").contains("difficulty=hard"));
}

#[test]
fn an_earlier_move_shows_its_position_with_a_way_back() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = you.play(&you.create("opponent=local&square=f5"), "d6");
    let earlier = format!("{}?at=1", path(&game));
    you.page(&game).expect(200, &earlier);
    let page =
        you.get(&earlier).expect(200, "f5, Black, last move").expect(200, "After move 1 of 2.");
    assert!(!page.body.contains("name=\"square\""));
    you.get(link(&page.body, "present").trim_end_matches("#board"))
        .expect(200, "d6, White, last move");
}

#[test]
fn an_old_form_starts_a_new_game() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let key = field(&you.get("/").body, "key");
    for (form, action) in [("square=f5", "resign"), ("opponent=online", "abort")] {
        let form = format!("{form}&key={key}");
        let mut ids = Vec::new();
        for _ in 0..10 {
            let game = you.create(&form);
            assert!(game["result"].is_null() && !ids.contains(&game["id"]));
            ids.push(you.act(&game, action)["id"].clone());
        }
    }
    let named = |name| you.create(&format!("opponent=online&name={name}&key={key}"));
    assert_eq!(named("Ann")["id"], named("Ann")["id"]);
    assert_eq!(named("Bob")["names"]["black"], "Bob");
}

#[test]
fn a_question_left_from_one_turn_does_not_resign_for_the_other_side() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = you.create("opponent=local");
    let question =
        you.get(&format!("{}?confirm=resign", path(&game))).expect(200, "Resign for Black?");
    let rev = field(question.body.split("id=\"resigning\"").nth(1).unwrap(), "rev");
    you.play(&game, "f5");
    let resign = format!("{}/resign", path(&game));
    you.post(&resign, &format!("rev={rev}")).expect(409, "has changed");
    you.post(&resign, "").expect(303, "");
    assert_eq!(you.game(&game)["result"]["winner"], "black");
}

#[test]
fn a_refused_invitation_keeps_what_was_typed() {
    let server = Server::in_memory(&[]);
    let name = "x".repeat(33);
    server
        .visitor()
        .post("/games", &format!("opponent=online&clock=1500%2B0&listed=on&name={name}"))
        .expect(422, &format!("value=\"{name}\""))
        .expect(422, "name=\"listed\" checked")
        .expect(422, "value=\"1500+0\" selected");
}

#[test]
fn a_lost_seat_a_cancelled_invitation_and_a_declined_rematch_are_told() {
    let server = Server::in_memory(&[]);
    let [maker, guest, late] = [(); 3].map(|()| server.visitor());
    let game = maker.create("opponent=online");
    late.page(&game).expect(200, "invited=1");
    guest.act(&game, "join");
    late.get(&format!("{}?invited=1", path(&game))).expect(200, "Somebody else has taken the seat");
    late.page(&game).expect(200, "You are watching.");
    maker.page(&maker.act(&game, "abort")).expect(200, "Game aborted");
    guest.act(&maker.act(&game, "rematch"), "decline");
    maker.page(&game).expect(200, "The rematch was declined");
    late.page(&maker.act(&maker.create("opponent=online"), "abort"))
        .expect(200, "Invitation cancelled");
}

#[test]
fn a_spectator_follows_the_players_to_their_rematch() {
    let server = Server::in_memory(&[]);
    let [black, white, spectator] = [(); 3].map(|()| server.visitor());
    let game = black.act(&pair(&black, &white, "none", &["f5", "d6"]), "resign");
    spectator.page(&game).expect(200, "data-events").expect(200, "Wait for a rematch offer");
    let next = white.act(&black.act(&game, "rematch"), "rematch");
    let follow = link(&spectator.page(&game).body, "again");
    assert!(spectator.get(&follow).header("location").starts_with(&path(&next)));
}

#[test]
fn your_games_has_the_most_urgent_first_with_times_offers_and_endings() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let friend = server.visitor();
    let games = ["600", "3d", "none"].map(|clock| pair(&you, &friend, clock, &["f5", "d6"]));
    friend.act(&games[2], "draw");
    friend.act(&pair(&you, &friend, "none", &["f5", "d6"]), "resign");
    let page = you.get("/games").expect(200, "Draw offered").expect(200, "White resigned.").body;
    assert!(games.each_ref().map(|game| page.find(&path(game)).unwrap()).is_sorted());
    assert_eq!((page.matches("data-running").count(), page.matches("<time").count()), (2, 4));
}

#[test]
fn looking_again_is_never_a_link_to_the_same_address() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let friend = server.visitor();
    let mut address = path(&pair(&you, &friend, "none", &[]));
    for _ in 0..2 {
        let page = you.get(&address).body;
        let before = page.split("#board\" rel=\"nofollow\">Look again").next().unwrap();
        let next = before.rsplit('"').next().unwrap().replace("&#38;", "&");
        assert!(next.starts_with("/games/") && next != address);
        address = next;
    }
}

#[test]
fn a_stream_gives_a_device_its_seat_once_it_has_joined() {
    let server = Server::in_memory(&[]);
    let desk = server.visitor();
    let phone = server.visitor();
    let game = desk.create("opponent=local");
    phone.create("");
    let mut events = phone.events(&game);
    events.until("state", |game| game["you"].is_null());
    phone
        .post("/settings/link", &format!("code={}", crate::identity::code_of(&desk)))
        .expect(303, "");
    events.until("state", |game| game["you"] == "both");
}

#[test]
fn a_page_asked_for_again_has_the_time_now_and_is_its_viewers_own() {
    let server = Server::in_memory(&[]);
    let [black, white, spectator] = [(); 3].map(|()| server.visitor());
    let game = pair(&black, &white, "600", &["f5", "d6"]);
    let left = || {
        let page = black.page(&game).expect(200, "Your turn, Black").body;
        page.split("id=\"clock-black\" role=\"timer\" data-left=\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let first = left();
    eventually(|| (left() < first).then_some(()));
    for _ in 0..2 {
        white.page(&game).expect(200, "Waiting for Black");
        spectator.page(&game).expect(200, "You are watching.");
    }
    black.post("/settings", "hints=off");
    assert!(!black.page(&game).body.contains("to-black hints"));
    pair(&black, &white, "none", &[]);
    black.page(&game).expect(200, "1 game waits on you");
    black.play(&game, "c3");
    spectator.page(&game).expect(200, "c3, Black, last move");
}
