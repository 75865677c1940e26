//! The properties that mean the same in GGF and SGF.

use super::syntax::Tree;
use crate::notation::error::Cause;
use crate::notation::replay::Replay;
use crate::rules::{ByColor, Color};

/// The side that a `B` or `W` stands for.
pub(super) fn color(key: &str) -> Option<Color> {
    Color::BOTH.into_iter().find(|&color| key.eq_ignore_ascii_case(letter(color)))
}

pub(super) fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Refuses a game, or a variant of it, by its name.
pub(in crate::notation) fn check_game(name: &str) -> Result<(), Cause> {
    match name.trim().to_lowercase().as_str() {
        "othello" | "reversi" | "flipello" => Ok(()),
        name if name.starts_with("anti") && !name.contains("chess") => Err(Cause::Anti),
        _ => Err(Cause::OtherGame(name.into())),
    }
}

/// Adds any fault in the text, which comes after every move that was kept.
pub(super) fn close(tree: &Tree, mut replay: Replay) -> Replay {
    if let Some(fault) = tree.fault {
        replay.fail(Cause::Malformed(fault));
    }
    replay
}

pub(super) fn names(tree: &Tree, read: impl Fn(&str) -> Option<String>) -> ByColor<Option<String>> {
    ByColor { black: tree.get("PB").and_then(&read), white: tree.get("PW").and_then(&read) }
}
