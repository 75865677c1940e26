//! Games among labelled lines and in chats.

use super::{all_read_as, all_refused, game, games, read};
use crate::notation::read_line;
use crate::rules::Line;
use crate::rules::testing::line;

/// Each game's moves, players and result.
fn described(text: &str) -> Vec<String> {
    let games = read(text.as_bytes()).unwrap().into_iter().map(|game| {
        let game = game.unwrap();
        let ending = game.ending.map(|ending| ending.to_string());
        let facts = [Some(game.line.transcript()), game.names.black, game.names.white, ending];
        facts.into_iter().flatten().collect::<Vec<_>>().join("|")
    });
    games.collect()
}

#[test]
fn labels_above_or_below_a_transcript_are_kept() {
    for text in [
        "Black: Ann\nWhite: Bo\n\nf5d6c3d3",
        "Hello!\r\nBlack: Ann, White: Bo\r\n1. f5 d6\r\n2. c3 d3",
        "1. f5 d6 2. c3 d3\nBlack: Ann\nWhite: Bo",
        "Black: Ann\nf5 d6 c3 d3\nWhite: Bo",
        "Noirs : Ann\nBlancs : Bo\n56 64 33 34",
    ] {
        assert_eq!(described(text), ["f5d6c3d3|Ann|Bo"], "{text}");
    }
    assert_eq!(described("黒：ジョー\n白：Bo F5\nｆ５ｄ６"), ["f5d6|ジョー|Bo F5"]);
    let record = game("Event: Open\nRound: 3\nDate: 2025-03-01\nf5d6");
    assert_eq!([record.event.unwrap(), record.round.unwrap()], ["Open", "3"]);
    assert_eq!(record.date.unwrap().to_string(), "2025-03-01");
}

#[test]
fn each_game_of_a_list_has_only_its_own_labels() {
    for text in [
        "Black: Ann\nf5d6c3d3\nResult: 40-24\n\nWhite: Bo\nf5f6e6f4\nd3c5f6f5",
        "Result: 40-24\nBlack: Ann\nf5d6c3d3\nWhite: Bo\nf5f6e6f4\nd3c5f6f5",
        "f5 d6 c3 d3\nBlack: Ann\nResult: 40-24\nf5 f6 e6 f4\nWhite: Bo\nd3 c5 f6 f5",
    ] {
        assert_eq!(described(text), ["f5d6c3d3|Ann|40-24", "f5f6e6f4|Bo", "d3c5f6f5"], "{text}");
    }
}

#[test]
fn a_move_or_a_count_after_a_side_is_no_name() {
    for text in [
        "Black: f5\nWhite: d6\nBlack: c3",
        "f5\n白：ｄ６\n黒：ｃ３",
        "Black: 5\nWhite: 2\nf5d6c3",
        "Black: X, White: O\nf5d6c3",
        "Event: f5d6c3",
    ] {
        assert_eq!(described(text), ["f5d6c3"], "{text}");
    }
}

#[test]
fn a_square_that_is_asked_about_is_not_played() {
    all_read_as(
        "f5d6c3d3c4",
        &[
            "We got to f5d6c3d3c4 - was f4 best?",
            "f5d6c3d3c4, why not f4?",
            "f5 d6 c3 d3 c4\nWhat about f4?",
            "Après f5d6c3d3c4, que vaut f4 ?",
            "f5d6c3d3c4の後、f4はどうですか？",
        ],
    );
    all_refused(&[
        ("f5d6c3d3c4 then f4 what now?", "unclear whether f4"),
        ("f5d6c3d3c4 oops f4, what now?", "unclear whether f4"),
    ]);
}

#[test]
fn a_game_may_be_sent_in_several_messages() {
    all_read_as(
        "f5d6c3d3c4f4f6f3",
        &[
            "[9:58] Ann Lee: f5d6c3d3\n[10:01] Ann Lee: c4f4f6f3",
            "01/03/2025, 09:58 - Ann: f5d6c3\n01/03/2025, 09:59 - Ann: d3c4\n01/03/2025, 09:59 - Ann: f4f6f3",
            "Ann: my game f5d6c3d3\nAnn: c4 f4 f6 f3",
            "<ann> f5d6c3d3\n<ann> c4f4f6f3",
            "09:58\tAnn\tf5d6c3d3\n09:59\tAnn\tc4f4f6f3",
            "Ann, [01.03.2025 09:58]\nf5d6c3d3\n\nAnn, [01.03.2025 09:59]\nc4f4f6f3",
        ],
    );
    assert_eq!(games("[9:58] Ann: f5d6c3d3\n[9:59] Ann: f5f6e6f4"), ["f5d6c3d3", "f5f6e6f4"]);
    all_refused(&[
        ("[9:58] Ann: f5d6c3d3\n[9:59] Bo: c4f4f6f3", "unclear whether c4"),
        ("[9:58] Ann: f5d6c3d3\n[9:59] Ann: better is c4f4f6f3", "unclear whether c4"),
    ]);
}

#[test]
fn a_fen_with_a_pocket_has_row_one_first_and_black_in_capitals() {
    let after = |moves| Line::new(*line(moves).position());
    for (fen, moves) in [
        ("8/8/8/3pP3/3PPP2/8/8/8[PPpp] b - - 0 1", "f5"),
        ("8/8/8/3pP3/3pPP2/3p4/8/8[] w - - 0 2", "f5d6"),
    ] {
        assert_eq!(game(fen).line, after(moves));
        assert_eq!(game(format!("[FEN \"{fen}\"]\n*")).line, after(moves));
        assert_eq!(read_line(Some(fen), None), Ok(after(moves)));
    }
}

#[test]
fn a_grid_may_have_captions_beside_its_rows() {
    let empty = ". . . . . . . .\n";
    let rows =
        ". . 3 . . . . .\n. . . 00 00 . . . ● Ann 5\n. . . 00 00 1 . . Bo 2\n. . . 2 . . . .\n";
    assert_eq!(games([empty, empty, rows, empty, empty].concat()), ["f5d6c3"]);
}
