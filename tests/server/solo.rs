//! Games against the computer and on one screen.

use std::io::Write;

use serde_json::json;

use crate::client::{Client, JSON, path};
use crate::process::Server;

pub fn field(page: &str, name: &str) -> String {
    page.split(&format!("name=\"{name}\" value=\""))
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn the_json_has_the_promised_shape() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = you.play(&you.create("opponent=local&square=F5"), "d6");
    let promised = json!({
        "rev": 2, "status": "playing", "you": "both", "turn": "black",
        "setup": {"opponent": "local", "difficulty": null, "rating": null, "side": "black", "clock": "none",
                  "opening": "standard", "handicap": 0, "coach": false},
        "start": "---------------------------OX------XO--------------------------- X",
        "board": "---------------------------OX------OXX-----O--------------------",
        "moves": "f5d6", "legal": ["c3", "c4", "c5", "c6", "c7"],
        "discs": {"black": 3, "white": 3}, "clock": null, "offer": null, "result": null,
    });
    for (name, value) in promised.as_object().unwrap() {
        assert_eq!(game.get(name), Some(value), "{name}");
    }
    let over = you.play(&you.create("opponent=local&moves=e6f4e3f6g5d6e7f5"), "c5");
    assert_eq!(
        over["result"],
        json!({"winner": "black", "reason": "board", "score": {"black": 64, "white": 0}})
    );
    assert_eq!((&over["turn"], &over["legal"]), (&json!(null), &json!([])));
    you.page(&over).expect(200, "Tournament score 64–0");
}

#[test]
fn a_whole_game_is_played_through_forms() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let mut page = you.get("/?difficulty=steady");
    let mut form = format!("difficulty=steady&key={}", field(&page.body, "key"));
    while !page.body.contains("class=\"result\"") {
        if let Some(button) = page.body.split("<button name=\"square\"").nth(1) {
            let action =
                page.body.split("id=\"play\"").nth(1).unwrap().split("action=\"").nth(1).unwrap();
            let square = &button.split("value=\"").nth(1).unwrap()[..2];
            let moved = you
                .post(action.split(['"', '?']).next().unwrap(), &format!("{form}&square={square}"))
                .expect(303, "");
            assert!(
                moved
                    .header("location")
                    .ends_with("?opponent=computer&difficulty=steady&side=black#board")
            );
            page = you.get(moved.header("location"));
        } else {
            page =
                you.get(page.body.split("data-game=\"").nth(1).unwrap().split('"').next().unwrap());
        }
        form = format!("rev={}", field(&page.body, "rev"));
    }
    assert!(page.body.contains("id=\"review\""));
    let address = page.body.split("data-game=\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(server.visitor().get(address).body.contains("Play this setup"));
}

#[test]
fn the_first_post_sent_twice_is_one_game_and_one_player() {
    let server = Server::in_memory(&[]);
    let page =
        server.visitor().get("/?side=RING&Difficulty=Easy&utm=1").expect(200, "Your turn, White");
    assert!(!page.header("set-cookie").contains("outflank_player"));
    let form =
        format!("side=white&key={}&first={}", field(&page.body, "key"), field(&page.body, "first"));
    let clicks = [server.visitor(), server.visitor()];
    let [first, second] = clicks.each_ref().map(|click| click.create(&form));
    assert_eq!((&first, &first["moves"]), (&second, &json!(field(&page.body, "first"))));
    assert_eq!(clicks[1].game(&first)["you"], "white");
    let another =
        clicks[0].create(&format!("{form}&square={}", first["legal"][0].as_str().unwrap()));
    assert_ne!(another["id"], first["id"]);
}

#[test]
fn the_computer_opens_for_white_at_every_level() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    for level in [
        "easy",
        "medium",
        "steady",
        "tricky",
        "sharp",
        "hard",
        "expert",
        "master",
        "champion",
        "grandmaster",
    ] {
        let game = you.until(&you.create(&format!("side=white&difficulty={level}")), |game| {
            game["turn"] == "white"
        });
        assert_eq!(
            (game["moves"].as_str().unwrap().len(), &game["setup"]["difficulty"]),
            (2, &json!(level))
        );
        assert_eq!(you.refusal(&game, "undo", ""), 409);
    }
}

#[test]
fn unknown_values_fall_back_in_a_link_and_are_refused_in_a_post() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let page = you.get("/?difficulty=%3Cb%3Eboss").expect(200, "is neither a level nor a rating");
    assert!(page.body.contains("The default is used.") && !page.body.contains("<b>boss"));
    for form in [
        "difficulty=boss",
        "opponent=cat",
        "side=up",
        "clock=4%2B0",
        "opening=x",
        "square=a1",
        "board=XO",
        "moves=f5f5",
    ] {
        you.post("/games", form).expect(422, "id=\"notice\"");
    }
    you.post("/games", "moves=e6f4e3f6g5d6e7f5c5").expect(422, "Neither side can move");
    you.get("/?moves=f5f5").expect(422, "move 2, f5");
    you.send("/games", &[("content-type", "application/json")], Some(b"{}"))
        .unwrap()
        .expect(422, "not a well-formed");
    you.get("/games").expect(200, "No games here yet");
}

#[test]
fn refusals_come_in_order_show_the_board_and_change_nothing() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let stranger = server.visitor();
    let game = you.play(&you.create("opponent=local&square=f5"), "d6");
    let missing = "/games/00000000-0000-4000-8000-000000000000/move";
    let huge = "x".repeat(9000);
    let address = format!("{}/move", path(&game));
    stranger.post(missing, &huge).expect(413, "limit of 8 KiB");
    stranger.post(missing, "square=zz").expect(404, "no game at this address");
    for (who, form, status, reason) in [
        (&stranger, huge.as_str(), 413, "limit"),
        (&stranger, "square=zz&rev=0", 403, "no seat"),
        (&you, "square=zz&rev=0", 409, "has changed"),
        (&you, "square=zz&rev=2", 422, "not a square"),
        (&you, "square=c3", 422, "rev"),
        (&you, "square=d4&rev=2", 422, "d4 is occupied"),
        (&you, "square=a1&rev=2", 422, "flips no discs"),
    ] {
        who.post(&address, form).expect(status, reason).expect(status, "d6, White, last move");
    }
    you.post(&address, "square=d6&rev=1").expect(303, "");
    assert!(you.get(&address).expect(303, "").header("location").starts_with(&path(&game)));
    assert_eq!(you.game(&game), game);
    you.post(&address, "square=+%EF%BC%A3%EF%BC%93&rev=2").expect(303, "");
}

#[test]
fn a_missing_or_foreign_game_offers_its_setup() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let stranger = server.visitor();
    you.get("/games/nonsense?difficulty=hard&side=white")
        .expect(404, "difficulty=hard&#38;side=white");
    stranger.page(&you.create("difficulty=sharp")).expect(200, "Play this setup");
    you.get("/nowhere").expect(404, "No such page");
    you.post("/guide", "").expect(405, "does not take");
}

#[test]
fn a_pass_is_made_and_said() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let game = you.play(&you.create("opponent=local&moves=e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8"), "f8");
    assert_eq!((&game["turn"], &game["legal"]), (&json!("white"), &json!(["b4", "c3", "g3"])));
    you.page(&game)
        .expect(200, "Black has no move and passes.")
        .expect(200, "Black passes · Outflank</title>");
}

#[test]
fn pause_covers_the_board_until_resumed() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let paused = you.act(&you.create("opponent=local&square=f5"), "pause");
    assert!(!you.page(&paused).expect(200, "Resume").body.contains("<table"));
    assert_eq!(you.refusal(&paused, "move", "d6"), 409);
    assert_eq!(you.play(&you.act(&paused, "resume"), "d6")["moves"], "f5d6");
}

#[test]
fn records_count_only_unhelped_games_and_a_visit_ends_with_the_browser() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    let answered = |game| you.until(&game, |game| game["turn"] == "black");
    you.act(&you.create("square=f5"), "resign");
    you.act(&you.create("opening=random"), "resign");
    you.act(&you.create("moves=f5d6"), "resign");
    you.act(&you.act(&answered(you.create("square=f5")), "undo"), "resign");
    let suggested = you.act(&you.create(""), "suggest");
    assert!(suggested["legal"].as_array().unwrap().contains(&suggested["suggestion"]));
    you.act(&suggested, "resign");
    you.create("square=f5");
    you.get("/games").expect(200, "you 0, computer 2, draws 0");
    you.cookies.lock().unwrap().remove(&you.cookie_name("visit"));
    you.get("/games")
        .expect(200, "you 0, computer 0, draws 0")
        .expect(200, "Medium</a></th><td>0</td><td>2</td>");
}

#[test]
fn preferences_are_remembered_and_lead_back_only_to_this_site() {
    let server = Server::in_memory(&[]);
    let you = server.visitor();
    assert_eq!(
        you.post("/settings", "theme=violet&hints=off&back=/guide").header("location"),
        "/guide"
    );
    let page = you.get("/").expect(200, "data-theme=\"violet\"").expect(200, "Your turn, Solid");
    assert!(!page.body.contains("to-black hints"));
    for elsewhere in [
        "//example.org",
        "/%5Cexample.org",
        "/%09/example.org",
        "https://example.org",
        "/%0D%0Aa:b",
    ] {
        assert_eq!(
            you.post("/settings", &format!("back={elsewhere}")).header("location"),
            "/settings"
        );
    }
    you.post("/settings", "theme=pink").expect(422, "pink");
}

#[test]
fn cross_site_posts_are_refused_and_set_no_cookie() {
    let server = Server::in_memory(&[]);
    for header in
        [("origin", "http://other.test"), ("origin", "null"), ("sec-fetch-site", "cross-site")]
    {
        let answer =
            server.visitor().post_with("/games", "", &[header]).expect(403, "another site");
        assert_eq!(answer.header("set-cookie"), "");
    }
    server.visitor().post_with("/games", "", &[("origin", &server.url), JSON]).expect(200, "");
}

#[test]
fn the_first_load_is_small_and_strict() {
    let server = Server::in_memory(&[]);
    let you = Client::new(&server.url);
    let gzipped = |text: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(4));
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap().len()
    };
    let page = you.get("/");
    assert!(
        page.header("content-security-policy")
            .starts_with("default-src 'none'; script-src 'self'; style-src 'self';")
    );
    assert_eq!(
        (page.header("referrer-policy"), page.header("x-content-type-options")),
        ("same-origin", "nosniff")
    );
    let folder = page.body.split('"').find_map(|text| text.strip_suffix("/app.js")).unwrap();
    let size = |name: &str| gzipped(&you.get(&format!("{folder}/{name}")).expect(200, "").body);
    let mut script = 0;
    for file in std::fs::read_dir("static/script").unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(page.body.contains(&format!("modulepreload\" href=\"{folder}/{name}")), "{name}");
        script += size(&name);
    }
    let rest = size("app.css") + size("icon.svg") + size("wash.svg") + gzipped(&page.body);
    assert!(script <= 16_000 && script + rest <= 50_000, "{script} + {rest}");
}
