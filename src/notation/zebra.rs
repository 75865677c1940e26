//! WZebra's text export: a table in which each move follows its number, among evaluations and
//! suggested moves. The grid below it repeats the game.

use super::replay::{Replay, Sink, is_pass};
use crate::rules::Position;

const HEADING: &str = "History: <move>";

pub(super) fn find(text: &str) -> Option<usize> {
    text.find(HEADING)
}

pub(super) fn read(text: &str, sink: Sink) {
    for table in text.split(HEADING).skip(1) {
        let mut replay = Replay::new(Position::START);
        let mut words = table.split_whitespace();
        while words.any(is_number) {
            let name = words.next().unwrap_or_default();
            match name.parse() {
                Ok(square) => replay.play(square, None),
                Err(_) if is_pass(name) || name == "-" => replay.pass(),
                Err(_) => replay.refuse(name),
            }
        }
        sink(replay.finish(|_| {}));
    }
}

fn is_number(word: &str) -> bool {
    word.strip_suffix(':').is_some_and(|number| number.parse::<u8>().is_ok())
}
