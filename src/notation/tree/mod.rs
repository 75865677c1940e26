//! GGF and SGF, which share a syntax: `(;KEY[value]KEY[value]…)`.

pub(super) mod ggf;
pub(super) mod sgf;
mod syntax;

use syntax::Tree;
pub(super) use syntax::find;

use super::error::Cause;
use super::read::Sink;
use super::replay::Replay;
use crate::rules::{ByColor, Color};

/// Reads each game in the text, and ignores what lies between games.
pub(super) fn read(mut text: &str, sink: Sink) {
    while let Some(start) = find(text) {
        text = &text[start..];
        let tree = Tree::take(&mut text);
        sink(if tree.is_ggf { ggf::read(&tree) } else { sgf::read(&tree) });
    }
}

/// The side that a `B` or `W` stands for.
fn color(key: &str) -> Option<Color> {
    Color::BOTH.into_iter().find(|&color| key.eq_ignore_ascii_case(letter(color)))
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Refuses a game, or a variant of it, by its name.
pub(super) fn check_game(name: &str) -> Result<(), Cause> {
    match name.trim().to_lowercase().as_str() {
        "othello" | "reversi" | "flipello" => Ok(()),
        name if name.starts_with("anti") && !name.contains("chess") => Err(Cause::Anti),
        _ => Err(Cause::OtherGame(name.into())),
    }
}

/// Adds any fault in the text, which comes after every move that was kept.
fn close(tree: &Tree, mut replay: Replay) -> Replay {
    if let Some(fault) = tree.fault {
        replay.fail(Cause::Malformed(fault));
    }
    replay
}

fn names(tree: &Tree, read: impl Fn(&str) -> Option<String>) -> ByColor<Option<String>> {
    ByColor { black: tree.get("PB").and_then(&read), white: tree.get("PW").and_then(&read) }
}
