//! Past a limit the answer is quick and clear, and games in progress go on.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::client::{JSON, eventually, pair, path};
use crate::process::Server;

fn raw_exchange(server: &Server, request: &str) -> String {
    let mut socket = TcpStream::connect(server.address()).unwrap();
    socket.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    socket.write_all(request.as_bytes()).unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn slow_and_oversized_requests_are_cut_off() {
    let server = Server::in_memory(&["--header-timeout", "1", "--body-timeout", "1"]);
    assert_eq!(raw_exchange(&server, "GET / HTTP/1.1\r\nHost: a"), "");
    let post = |length: usize| {
        raw_exchange(
            &server,
            &format!("POST /import HTTP/1.1\r\nHost: a\r\nContent-Length: {length}\r\n\r\nf5"),
        )
    };
    assert!(post(100).starts_with("HTTP/1.1 408"));
    assert!(post(1 << 30).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_flood_of_games_is_refused_and_a_game_in_progress_goes_on() {
    let server = Server::in_memory(&["--games-a-minute", "2", "--games-per-player", "3"]);
    let you = server.visitor();
    let games = [(); 3].map(|()| you.create("opponent=local"));
    you.post("/games", "").expect(429, "3 unfinished games");
    let refused = eventually(|| {
        Some(server.visitor().post("/games", "")).filter(|answer| answer.status != 303)
    });
    assert_ne!(refused.expect(429, "Too many games").header("retry-after"), "");
    // Nobody named a proxy, so this header changes nothing.
    server.visitor().post_with("/games", "", &[("x-forwarded-for", "192.0.2.1")]).expect(429, "");
    you.play(&games[0], "f5");
}

#[test]
fn a_trusted_proxy_tells_addresses_apart_by_its_own_entry() {
    let server =
        Server::in_memory(&["--games-a-minute", "1", "--trusted-proxies", "127.0.0.0/8,::1"]);
    let create = |forwarded: &str| {
        server.visitor().post_with("/games", "", &[("x-forwarded-for", forwarded)]).status
    };
    let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"]
        .map(|claimed| create(&format!("{claimed}, 198.51.100.1")));
    assert_eq!((statuses, create("198.51.100.2")), ([303, 303, 303, 429], 303));
}

#[test]
fn full_data_refuses_only_new_games_and_memory_is_only_a_cache() {
    let server =
        Server::in_memory(&["--max-data-mb", "1", "--max-games", "5", "--rate-limit", "off"]);
    let (you, flood) = (server.visitor(), server.visitor());
    let game = you.create("opponent=local&square=f5");
    let refused = (0..5000)
        .map(|_| flood.post_with("/games", "", &[JSON]))
        .find(|answer| answer.status != 200)
        .unwrap();
    assert_ne!(refused.expect(503, "no room").header("retry-after"), "");
    assert_eq!(you.play(&game, "d6")["moves"], "f5d6");
}

#[test]
fn streams_are_bounded_and_given_back() {
    let server = Server::in_memory(&["--streams-per-player", "2", "--max-streams", "3"]);
    let you = server.visitor();
    let game = you.create("opponent=local");
    let once = format!("{}/events?once=1", path(&game));
    let held = [you.events(&game), you.events(&game)];
    you.get(&once).expect(429, "Too many games are being followed");
    let _third = server.visitor().events(&game);
    server.visitor().get(&once).expect(503, "as busy as it may be");
    drop(held);
    eventually(|| Some(you.get(&once)).filter(|answer| answer.status == 200))
        .expect(200, "event: state");
}

#[test]
fn reviews_past_the_limit_are_refused_but_a_running_one_can_be_joined() {
    let server = Server::in_memory(&["--max-studies", "1"]);
    let you = server.visitor();
    let game =
        "f5d6c4d3c3f4f3e3e6c5f6g5h4e7c6f7g8f2g1e2f8h6f1d1d2d8d7c8c7b8g4c1c2h3g6h5g3h2g2b5a5h1";
    let review =
        |moves: usize| you.get(&format!("/analysis/review?moves={}", &game[..moves * 2])).status;
    let statuses = std::thread::scope(|scope| {
        [42, 41, 40, 39]
            .map(|moves| scope.spawn(move || (review(moves), moves)))
            .map(|it| it.join().unwrap())
    });
    assert!(statuses.iter().any(|(status, _)| *status == 503), "{statuses:?}");
    assert_eq!(review(statuses.iter().find(|(status, _)| *status == 200).unwrap().1), 200);
}

#[test]
fn thirty_pupils_behind_one_address_meet_no_limit() {
    let server = Server::in_memory(&[]);
    let lesson = || {
        let (pupil, partner) = (server.visitor(), server.visitor());
        (0..6).for_each(|_| drop(pupil.create("square=f5")));
        let game = pair(&pupil, &partner, "300%2B3", &["f5", "d6"]);
        let streams = [(); 3].map(|()| pupil.events(&game));
        pupil.post("/settings/link", "code=a-typo").expect(422, "");
        pupil.post("/import", "text=f5d6c3").expect(303, "");
        pupil.get("/analysis?moves=f5d6").expect(200, "Best line");
        pupil.get(&format!("{}/review", path(&pupil.act(&game, "resign")))).expect(200, "");
        streams
    };
    std::thread::scope(|scope| {
        [(); 30].map(|()| scope.spawn(lesson)).map(|pupil| pupil.join().unwrap())
    });
}
