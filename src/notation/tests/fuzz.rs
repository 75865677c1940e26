//! Seeded mutation fuzzing of every reader. `FUZZ_CASES` sets the length of a run.

use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::read;
use super::round_trip::{kept, random_record};
use super::{game, games, grid, json, spelling, wthor};
use crate::notation::{Format, read_line, write};
use crate::rules::testing::{random_game, rng};

const SPLINTERS: [&str; 54] = [
    "白",
    "パス",
    "##",
    "\t",
    "/",
    "255",
    "(",
    ")",
    "(;",
    ";",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "“",
    "\\",
    "\n",
    "\r",
    "\n\n",
    " ",
    "--",
    "-",
    ".",
    "1.",
    "1-0",
    "*",
    "X",
    "O",
    "b",
    "pass",
    "f5",
    "b4",
    "9",
    "é",
    "●",
    "ｆ",
    "\u{feff}",
    "\u{1b}",
    "\u{3000}",
    "GM[2]",
    "BO[8",
    "AB[aa:hh]",
    "PL[W]",
    "W[]",
    "DT[99999999999999]",
    "RE[NaN]",
    "[FEN \"",
    "[Event \"",
    "White to move",
    " then ",
    "http://x/analysis?moves=",
    "%",
    "|",
];

fn cases(usual: u64) -> u64 {
    std::env::var("FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

/// A game in each of the kinds of record that are read and not written.
fn foreign(seed: u64) -> Vec<Vec<u8>> {
    let line = random_game(seed).prefix(seed as usize % 71);
    let objects = [json::quest(&line, 0, &[]), json::egaroucid(&line)].map(|it| it.to_string());
    let others = ["8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1", "History: <move>\n 1: f5 f5 book 2: d6"];
    let texts = [
        grid::layouts(&line),
        spelling::spellings(&line),
        objects.into(),
        others.map(String::from).into(),
    ];
    let texts = texts.into_iter().flatten().map(String::into_bytes);
    texts.chain([wthor::wthor(&[line.clone(), line])]).collect()
}

/// One or two written games, damaged in a few places.
fn damaged(seed: u64) -> Vec<u8> {
    let rng = &mut rng(!seed);
    let format = *Format::VARIANTS.choose(rng).unwrap();
    let games = (0..rng.random_range(1..=2)).map(|n| write(&random_record(seed + n), format));
    let mut bytes = games.collect::<String>().into_bytes();
    if matches!(format, Format::Transcript | Format::Board) && rng.random() {
        let gap = b" \n".choose(rng).unwrap();
        bytes = bytes.chunks(*[1, 2, 8].choose(rng).unwrap()).collect::<Vec<_>>().join(gap);
    }
    if seed % 2 == 1 {
        bytes = foreign(seed).choose(rng).unwrap().clone();
    }
    for _ in 0..rng.random_range(1..6) {
        let from = rng.random_range(0..=bytes.len());
        let to = bytes.len().min(from + [0, 0, 1, 2, 9, 70].choose(rng).unwrap());
        let splinter = match rng.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => bytes[from..to].repeat(2),
            _ => SPLINTERS.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(from..to, splinter);
    }
    bytes
}

#[test]
fn damaged_files_give_printable_messages_or_games_that_survive_another_trip() {
    for seed in 0..cases(6000) {
        let bytes = damaged(seed);
        let text = String::from_utf8_lossy(&bytes);
        let fields = [read_line(Some(&text), None), read_line(None, Some(&text))];
        let mut faults: Vec<_> = fields.into_iter().filter_map(Result::err).collect();
        for read in read(&bytes).unwrap_or_default() {
            let format = Format::VARIANTS[seed as usize % Format::VARIANTS.len()];
            match read {
                Ok(record) => assert_eq!(game(write(&record, format)), kept(&record, format)),
                Err(bad) => faults.push(bad),
            }
        }
        for message in faults.iter().map(ToString::to_string) {
            assert!(!message.contains(char::is_control) && message.len() < 400, "{text:?}");
        }
    }
}

/// A slip may make another legal move, but the game must not just lose its tail or its head.
#[test]
fn a_slip_in_a_typed_transcript_is_refused_or_harmless() {
    for seed in 0..cases(3000) {
        let moves = random_game(seed);
        let rng = &mut rng(seed);
        let gap = *["", " ", ", ", "\n"].choose(rng).unwrap();
        let mut names: Vec<_> = moves.moves().iter().map(|square| square.to_string()).collect();
        let at = rng.random_range(1..names.len() - 1);
        let slip = ["z", "x", "9", "0", "l", "?", "é", "oo"].choose(rng).unwrap();
        let from = rng.random_range(0..=2);
        names[at].replace_range(from..rng.random_range(from..=2), slip);
        let text = names.join(gap);
        let read = games(&text);
        assert!(
            read.iter().any(|game| game.starts_with('!'))
                || read.len() == 1 && read[0].ends_with(&names[at + 1..].concat()),
            "{text:?} gave {read:?}"
        );
    }
}
