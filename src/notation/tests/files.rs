use strum::VariantArray;

use super::read;
use super::{game, games};
use crate::notation::{Format, ReadError, Record, write};
use crate::rules::testing::{MANY_PASSES, line};

#[test]
fn line_endings_and_byte_order_marks_change_nothing() {
    let mut record = Record::new(line(MANY_PASSES));
    record.names.black = Some("Zoë 黒".to_owned());
    for &format in Format::VARIANTS {
        let text = write(&record, format);
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [
            text.replace('\n', "\r").into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ] {
            assert_eq!(game(bytes), game(&text));
        }
    }
    assert_eq!(read(b"f\x005\x00d\x006\x00"), Err(ReadError::UnmarkedUtf16));
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02"), Err(ReadError::Binary));
}

#[test]
fn a_name_in_an_old_encoding_does_not_cost_the_game() {
    // René in Latin-1, and two Shift JIS letters that end in the bytes of `\` and `]`.
    for name in [&b"Ren\xe9"[..], b"\x94\x5c", b"\x95\x5d", b"\x95\x5dx\x94\x5c"] {
        for (before, after) in [
            ("[Black \"", "\"]\n[White \"Bo\"]\n1. f5 d6"),
            ("(;GM[2]PB[", "]PW[Bo];B[fe];W[df])"),
            ("(;GM[Othello]PB[", "]PW[Bo]B[f5]W[d6];)"),
        ] {
            let record = game([before.as_bytes(), name, after.as_bytes()].concat());
            assert_eq!((record.line, record.names.white.as_deref()), (line("f5d6"), Some("Bo")));
        }
    }
}

#[test]
fn text_from_a_file_reaches_messages_and_names_without_control_characters() {
    let record = game("[Black \"\u{1b}[31mAnn\u{202e}\u{9b}\"]\n1. f5");
    assert_eq!(record.names.black.as_deref(), Some("[31mAnn"));
    assert_eq!(
        games("(;GM[2];B[\u{1b}c])"),
        [r#"!move 1, "\u{1b}c", is not a square from a1 to h8"#]
    );
}

#[test]
fn deep_nesting_needs_no_stack() {
    let (open, close) = ("(;".repeat(300_000), ")".repeat(300_000));
    assert_eq!(games(format!("(;GM[2];B[fe]{open}W[df]{close})")), ["f5d6"]);
    assert_eq!(games(format!("[Event \"?\"] f5 {}f6{close} d6", "(".repeat(300_000))), ["f5d6"]);
}

#[test]
#[ignore = "needs the records in ../shared/data"]
fn shared_records_of_other_programs_are_read_as_expected() {
    assert!(check_folder("../shared/data/records".as_ref()) >= 30);
    assert!(check_folder("../shared/data/more-records".as_ref()) >= 15);
}

/// Gives the number of games that it checked.
fn check_folder(folder: &std::path::Path) -> usize {
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = expected.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    for row in &rows {
        let games = read(&std::fs::read(folder.join(row[0])).unwrap()).unwrap();
        assert_eq!(games.len(), rows.iter().filter(|other| other[0] == row[0]).count(), "{row:?}");
        match &games[row[1].parse::<usize>().unwrap() - 1] {
            Err(bad) => assert!(row[2] == "refused" && bad.to_string().contains(row[3]), "{bad}"),
            Ok(Record { line, .. }) => {
                assert_eq!(line.transcript(), row[2].trim_matches('-'));
                let (board, turn) = (line.position().to_string(), line.turn());
                assert_eq!([&board[..64], turn.map_or("over", |_| &board[65..])], row[3..]);
            }
        }
    }
    rows.len()
}

#[test]
#[ignore = "needs the match openings in ../shared/data"]
fn shared_lists_of_short_games_are_read_a_line_a_game() {
    let text = std::fs::read_to_string("../shared/data/match-openings.txt").unwrap();
    assert_eq!(games(&text), text.lines().collect::<Vec<_>>());
}
