use strum::VariantArray;

use super::read;
use super::{all_read_as, all_refused, game, games};
use crate::notation::{Date, Format, ReadError, Record, write};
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
fn names_in_old_encodings_are_kept() {
    // In Shift JIS, 能 ends in the byte of `\` and 望 in that of `]`.
    for (encoding, black, white) in [
        (encoding_rs::WINDOWS_1252, "René Lefèvre", "Zoé Garçon"),
        (encoding_rs::SHIFT_JIS, "能登 さくら", "望月 ひろし"),
        (encoding_rs::EUC_JP, "高橋 まさる", "鈴木 さくら"),
    ] {
        for text in [
            format!("[Black \"{black}\"]\n[White \"{white}\"]\n1. f5 d6"),
            format!("(;GM[2]PB[{black}]PW[{white}];B[fe];W[df])"),
            format!("(;GM[Othello]PB[{black}]PW[{white}]B[f5]W[d6];)"),
            format!("Black: {black}\nWhite: {white}\nf5d6"),
        ] {
            let record = game(encoding.encode(&text).0);
            assert_eq!(record.names.black.as_deref(), Some(black));
            assert_eq!(record, game(&text));
        }
    }
}

#[test]
fn a_day_that_the_calendar_lacks_is_no_date() {
    for (written, kept) in [
        ("2025-02-31", "2025-02"),
        ("2025-02-29", "2025-02"),
        ("1900-02-29", "1900-02"),
        ("2025-04-31", "2025-04"),
        ("2025-13-01", "2025"),
        ("2024-02-29", "2024-02-29"),
        ("2025-12", "2025-12"),
    ] {
        assert_eq!(game(format!("[Date \"{written}\"] f5")).date.unwrap().to_string(), kept);
        assert_eq!(written.parse::<Date>().is_ok(), written == kept, "{written}");
    }
}

#[test]
fn anti_reversi_is_refused_where_only_the_event_names_it() {
    all_refused(&[
        ("(;GM[2]EV[Casual AntiOthello game]RE[0-1];B[fe])", "anti-Reversi"),
        ("[Event \"Anti-Reversi Cup\"] 1. f5 d6", "anti-Reversi"),
        ("Event: anti flipello\nf5d6", "anti-Reversi"),
    ]);
    all_read_as("f5", &["(;GM[2]EV[Chianti Othello Open];B[fe])", "[Event \"Antibes\"] f5"]);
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
    let open = "(;".repeat(300_000);
    let close = ")".repeat(300_000);
    assert_eq!(games(format!("(;GM[2];B[fe]{open}W[df]{close})")), ["f5d6"]);
    assert_eq!(games(format!("[Event \"?\"] f5 {}f6{close} d6", "(".repeat(300_000))), ["f5d6"]);
}

#[test]
#[ignore = "needs the records in ../shared/data"]
fn shared_records_of_other_programs_are_read_as_expected() {
    assert!(check_folder("../shared/data/records".as_ref()) >= 30);
    assert!(check_folder("../shared/data/more-records".as_ref()) >= 15);
}

#[test]
#[ignore = "needs the records in ../shared/data"]
fn shared_awkward_records_are_read_as_expected() {
    let folder = std::path::Path::new("../shared/data/awkward-records");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = expected.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() >= 11);
    for row in rows {
        let games = read(&std::fs::read(folder.join(row[0])).unwrap()).unwrap();
        assert_eq!(games.iter().flatten().count().to_string(), row[1], "{}: {games:?}", row[0]);
        let Ok(Record { line, names, .. }) = &games[0] else { continue };
        let board = line.position().to_string();
        assert_eq!([&line.transcript(), &board[..64]], row[2..4], "{}", row[0]);
        assert!(board.ends_with(row[4]), "{}", row[0]);
        let names = [&names.black, &names.white].map(|name| name.as_deref().unwrap_or_default());
        assert_eq!(names, row[5..7], "{}", row[0]);
    }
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
                let board = line.position().to_string();
                let turn = line.turn();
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
