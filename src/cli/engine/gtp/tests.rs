use super::*;
use crate::engine::Engine;
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line};

/// Black must pass after these moves.
const BLACK_PASSES: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn answers(commands: impl AsRef<[u8]>) -> Vec<String> {
    answers_as(Strength::Depth(2), commands)
}

fn answers_as(strength: Strength, commands: impl AsRef<[u8]>) -> Vec<String> {
    let session = Session::new(Engine::new(1), strength, 0);
    let mut output = Vec::new();
    converse(session, commands.as_ref(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    output.split_terminator("\n\n").map(|answer| answer.trim_end().into()).collect()
}

fn plays(transcript: &str, with_passes: bool) -> String {
    let commands = line(transcript)
        .plies()
        .map(|ply| {
            let pass = format!("play {} pass\n", ply.mover().opponent().name());
            let pass = if with_passes && ply.forces_pass() { &pass } else { "" };
            format!("play {} {}\n{pass}", ply.mover().name(), ply.square)
        })
        .collect::<Vec<_>>();
    commands.concat()
}

/// The answers to `commands` once a transcript has been played.
fn after(transcript: &str, commands: &str) -> Vec<String> {
    answers(plays(transcript, false) + commands).split_off(transcript.len() / 2)
}

#[test]
fn ids_comments_blank_lines_and_either_case_are_understood() {
    let input = "\u{feff}7 protocol_version\r\n\n# nothing\n\tNAME # mine\n12 PLAY Black F5\n13 fly\n14\nquit\nname\n";
    assert_eq!(
        answers(input),
        ["=7 2", "= Outflank", "=12", "?13 unknown command", "?14 unknown command", "="]
    );
}

#[test]
fn every_listed_command_is_known_and_answered() {
    for command in answers("list_commands")[0][2..].lines() {
        let answers = answers(format!("known_command {command}\n{command}"));
        assert_eq!(answers[0], "= true");
        assert_ne!(answers[1], "? unknown command");
    }
    assert_eq!(answers("known_command fly"), ["= false"]);
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    for (command, reason) in [
        ("play w d4", "illegal move: d4 is on an occupied square"),
        ("play w a1", "illegal move: a1 flips no discs"),
        ("play b d6", "illegal move: it is white's turn"),
        ("play w pass", "illegal move: white has a move"),
        ("genmove b", "illegal move: it is white's turn"),
        ("play w j9", "syntax error: a square is"),
        ("play red d6", "syntax error: red is not a colour"),
        ("play w", "syntax error: wrong number"),
        ("boardsize 10", "unacceptable size"),
        ("set_game go", "unsupported game"),
        ("komi much", "syntax error: much"),
        ("time_left w nan 0", "syntax error: nan"),
        ("final_score", "cannot score"),
    ] {
        let answers = after("f5", &format!("showboard\n{command}\nshowboard\nundo\nundo"));
        assert!(answers[1].starts_with(&format!("? {reason}")), "{}", answers[1]);
        assert_eq!(answers[0], answers[2]);
        assert_eq!(answers[3..], ["=", "? cannot undo"]);
    }
}

#[test]
fn passes_may_be_sent_or_left_out() {
    let end = |with_passes| {
        let mut answers = answers(plays(MANY_PASSES, with_passes) + "showboard");
        let board = answers.pop().unwrap();
        assert!(answers.iter().all(|answer| answer == "="));
        board
    };
    assert_eq!(end(true), end(false));
}

#[test]
fn a_side_with_no_move_generates_a_pass_that_undo_takes_back() {
    let answers =
        after(BLACK_PASSES, "showboard\ngenmove b\nundo\nshowboard\ngenmove w\nundo\nshowboard");
    assert!(answers[0].ends_with("black (X) 17, white (O) 3; black must pass"));
    assert_eq!(answers[1], "= pass");
    assert!(["= c3", "= g3", "= b4"].contains(&&*answers[4]));
    assert_eq!([&answers[3], &answers[6]], [&answers[0]; 2]);
}

#[test]
fn a_rated_opponent_follows_passes_and_undo() {
    let commands = plays(BLACK_PASSES, false) + "genmove b\ngenmove w\nundo\nundo\ngenmove w";
    let answers = answers_as(difficulty("900").unwrap(), commands).split_off(16);
    assert_eq!(answers[0], "= pass");
    for answer in [&answers[1], &answers[4]] {
        assert!(["= c3", "= g3", "= b4"].contains(&&**answer), "{answer}");
    }
}

#[test]
fn the_final_score_gives_the_empty_squares_to_the_winner() {
    assert_eq!(after(WIPEOUT, "genmove w\ngenmove b\nfinal_score"), ["= pass", "= pass", "= B+64"]);
    assert_eq!(after("d3e3f4g3f3c5h3f2c4c3e2e1b3h4h5a3", "final_score"), ["= W+58"]);
}

#[test]
fn reg_genmove_does_not_play_and_a_spent_clock_still_gives_a_move() {
    let answers = after("f5", "time_settings 60 0 0\ntime_left w -1 0\nreg_genmove w\ngenmove w");
    assert!(["= d6", "= f4", "= f6"].contains(&&*answers[2]));
    assert_eq!(answers[2], answers[3]);
}

#[test]
fn noise_and_endless_lines_are_refused_and_the_session_goes_on() {
    let input = [&b"a\xff\xfe\x00\n"[..], &[b'x'; 200_000], b"\nname\n"].concat();
    assert_eq!(answers(input), ["? unknown command", "? line too long", "= Outflank"]);
}
