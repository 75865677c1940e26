//! Past a limit the answer is quick and clear, and games in progress go on.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use crate::client::{Client, JSON, eventually, pair, path};
use crate::process::{Server, free_port};

const GAME: &str =
    "f5d6c4d3c3f4f3e3e6c5f6g5h4e7c6f7g8f2g1e2f8h6f1d1d2d8d7c8c7b8g4c1c2h3g6h5g3h2g2b5a5h1";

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
fn a_refused_upload_is_answered_even_if_all_of_it_is_sent_first() {
    let server = Server::in_memory(&[]);
    let body = "x".repeat(20 << 20);
    let head =
        format!("POST /import HTTP/1.1\r\nHost: a\r\nContent-Length: {}\r\n\r\n", body.len());
    assert!(raw_exchange(&server, &(head + &body)).starts_with("HTTP/1.1 413"));
}

/// Sends a request on a connection that takes little in, and reads no more than the status.
fn ask_and_hold(server: &Server, request: &str) -> Option<(u16, TcpStream)> {
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.connect(&server.address().parse::<SocketAddr>().unwrap().into()).unwrap();
    let mut socket = TcpStream::from(socket);
    let mut start = [0; 12];
    socket.write_all(request.as_bytes()).and_then(|()| socket.read_exact(&mut start)).ok()?;
    Some((str::from_utf8(&start[9..]).unwrap().parse().unwrap(), socket))
}

/// As many connections as the server will serve at once.
fn all_connections(server: &Server) -> Vec<(u16, TcpStream)> {
    let probe = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";
    (0..200).map_while(|_| ask_and_hold(server, probe)).collect()
}

#[test]
fn connections_are_limited_in_all_and_for_each_address_but_a_proxy() {
    let limits = ["--max-connections", "12", "--connections-per-address", "3"];
    for (proxies, expected) in [(&[][..], 3), (&["--trusted-proxies", "127.0.0.1"], 12)] {
        let server = Server::in_memory(&[&limits, proxies].concat());
        assert_eq!(all_connections(&server).len(), expected);
        eventually(|| all_connections(&server).pop());
    }
}

#[test]
#[cfg(unix)]
fn one_address_gets_only_part_of_the_files_that_the_system_allows() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -n 124; exec \"$0\" \"$@\"", crate::process::BINARY]);
    let server = Server::launch(shell, &["--database-url", "memory"]);
    assert_eq!(all_connections(&server).len(), 40);
}

/// A request whose answer lists ten thousand games.
fn large_import(forwarded_for: &str) -> String {
    let file = format!("[Black \"A\"]\n[White \"B\"]\n\n{GAME}\n\n").repeat(10_000);
    let head =
        format!("Host: a\r\nX-Forwarded-For: {forwarded_for}\r\nContent-Length: {}", file.len());
    format!("POST /import HTTP/1.1\r\n{head}\r\n\r\n{file}")
}

#[test]
fn large_answers_count_against_their_address_until_they_are_read() {
    let server = Server::in_memory(&["--max-answers-mb", "9", "--trusted-proxies", "127.0.0.1"]);
    let ask = |address| ask_and_hold(&server, &large_import(address)).unwrap();
    let mut unread = vec![ask("192.0.2.1")];
    while unread.last().unwrap().0 == 200 && unread.len() < 10 {
        unread.push(ask("192.0.2.1"));
    }
    assert_eq!((unread[0].0, unread.last().unwrap().0, ask("192.0.2.2").0), (200, 429, 200));
    drop(unread);
    eventually(|| (ask("192.0.2.1").0 == 200).then_some(()));
}

#[test]
fn a_slow_reader_is_cut_off() {
    let address = format!("127.0.0.1:{}", free_port());
    let server = Server::in_memory(&["--body-timeout", "1", "--metrics-listen", &address]);
    let (status, mut socket) = ask_and_hold(&server, &large_import("")).unwrap();
    let metrics = Client::new(&format!("http://{address}"));
    eventually(|| metrics.get("/metrics").body.contains("outflank_connections 1\n").then_some(()));
    let mut rest = Vec::new();
    socket.read_to_end(&mut rest).ok();
    assert!(status == 200 && !String::from_utf8_lossy(&rest).contains("</html>"));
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
    let you = server.visitor();
    let flood = server.visitor();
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
    let review =
        |moves: usize| you.get(&format!("/analysis/review?moves={}", &GAME[..moves * 2])).status;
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
        let pupil = server.visitor();
        let partner = server.visitor();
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

#[test]
fn thirty_pupils_analyse_while_their_reviews_wait() {
    let server = Server::in_memory(&["--engine-threads", "1"]);
    let lesson = |pupil: usize| {
        let you = server.visitor();
        let moves = |count: usize| &GAME[..count * 2];
        you.get(&format!("/analysis/review?moves={}", moves(42 - pupil))).expect(200, "");
        for count in [pupil, pupil + 1, pupil + 2] {
            you.get(&format!("/analysis?moves={}", moves(count))).expect(200, "");
        }
    };
    std::thread::scope(|scope| {
        (0..30).for_each(|pupil| drop(scope.spawn(move || lesson(pupil))));
    });
}
