//! Why a record cannot be read, as a clause.

use crate::notation::{Cause, ReadError};
use crate::player::clean_text;
use crate::rules::IllegalMove;
use crate::web::problem::ImportError;
use crate::web::text::{Message, Words};

pub fn import_cause(t: Words, error: &ImportError) -> Message {
    match error {
        ImportError::File(ReadError::UnmarkedUtf16) => t.say("cause-not-text"),
        ImportError::File(ReadError::Binary) => t.say("cause-binary"),
        ImportError::File(ReadError::NamesAlone) => t.say("cause-names-alone"),
        ImportError::File(ReadError::NoGame) => t.say("cause-no-game"),
        ImportError::Game(bad) => cause(t, &bad.cause),
        ImportError::NoMoves => t.say("cause-no-moves"),
        ImportError::EveryGame => t.say("cause-none-readable"),
    }
}

pub fn cause(t: Words, cause: &Cause) -> Message {
    let quoted = |text: &str| clean_text(text, text.len());
    let cell = |cell: &char| quoted(cell.encode_utf8(&mut [0; 4]));
    match cause {
        Cause::Illegal { number, square, reason } => {
            let message = match reason {
                IllegalMove::Occupied => t.say("cause-occupied"),
                IllegalMove::NoFlips => t.say("cause-no-flips"),
                _ => t.say("cause-after-end"),
            };
            message.with("number", number).with("square", square)
        }
        Cause::OutOfTurn { number, square, turn } => t
            .say("cause-out-of-turn")
            .with("number", number)
            .with("square", square)
            .with("side", turn)
            .with("other", turn.opponent()),
        Cause::FalsePass { number, turn } => {
            t.say("cause-false-pass").with("number", number).with("side", turn)
        }
        Cause::NotAMove { number, text } => {
            t.say("cause-not-a-move").with("number", number).with("text", quoted(text.as_str()))
        }
        Cause::Unclear { number, square, word } => t
            .say("cause-unclear")
            .with("number", number)
            .with("square", square)
            .with("text", quoted(word.as_str())),
        Cause::Size(columns, rows) => {
            t.say("cause-size").with("columns", columns).with("rows", rows)
        }
        Cause::BoardLength(length) => t.say("cause-board-length").with("length", length),
        Cause::RowLength { row, length } => {
            t.say("cause-row-length").with("row", row).with("length", length)
        }
        Cause::Cell(found) => t.say("cause-cell").with("text", cell(found)),
        Cause::MixedCells(first, second, side) => t
            .say("cause-mixed-cells")
            .with("first", cell(first))
            .with("second", cell(second))
            .with("side", side),
        Cause::Turn(text) => t.say("cause-turn").with("text", quoted(text.as_str())),
        Cause::NotABoard(text) => t.say("cause-not-a-board").with("text", quoted(text.as_str())),
        Cause::MissingNumber(number) => t.say("cause-missing-number").with("number", number),
        Cause::RepeatedNumber(number) => t.say("cause-repeated-number").with("number", number),
        Cause::Chess => t.say("cause-chess"),
        Cause::OtherGame(text) => t.say("cause-other-game").with("text", quoted(text.as_str())),
        Cause::Anti => t.say("cause-anti"),
        Cause::Malformed(flaw) => t.choice("cause-flaw", flaw.into()),
        Cause::Missing(count) => t.say("cause-missing-games").with("count", count),
    }
}
