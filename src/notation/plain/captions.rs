//! Labelled lines among free text, such as `Black: Ann`, and which game each belongs to.

use std::mem;

use super::cells::side;
use super::one_line::string;
use super::turn;
use super::words::{Kind, count_squares, fold, tokens};
use crate::notation::labels::{self, Labels};

/// In bytes: room for two long names. A longer line is a message.
const LONGEST: usize = 400;

/// A value with this many squares is a game written on the label's line.
const GAME_SQUARES: usize = 3;

/// What may follow `Black:` or `White:` on a score sheet.
const PASSES: [&str; 4] = ["passe", "パス", "ﾊﾟｽ", "ぱす"];

/// Whether a line holds only facts about a game, and none of its moves or squares.
pub(in crate::notation) fn is_caption(line: &str) -> bool {
    let is_fact = |fact| match labels::split(fact) {
        Some(("black" | "white", value)) => is_name(value) && !has_play(value),
        Some(("notes" | "first move", _)) | None => false,
        Some((_, value)) => !has_play(value),
    };
    line.len() <= LONGEST && facts(line).all(is_fact)
}

/// Whether what follows `Black:` or `White:` is a name, and not a move, a count, the side's
/// symbol or whose turn it is.
pub(in crate::notation) fn is_name(value: &str) -> bool {
    let value = fold(value);
    let first = tokens(&value).find(|(kind, _)| *kind != Kind::Mark);
    first.is_some_and(|(kind, word)| kind == Kind::Word && !PASSES.contains(&word))
        && tokens(&value).any(|(kind, word)| kind == Kind::Word && side(word).is_none())
        && turn::stated_turn(&format!("Black {value}")).is_none()
}

fn has_play(value: &str) -> bool {
    let value = fold(value);
    let moves = tokens(&value).filter(|(kind, _)| *kind == Kind::Moves);
    moves.map(|(_, word)| count_squares(word)).sum::<usize>() >= GAME_SQUARES
        || string(&value).is_some()
}

/// The line in pieces that each start with a label, as in `Black: Ann, White: Bob`.
fn facts(line: &str) -> impl Iterator<Item = &str> {
    const GAPS: [char; 6] = [' ', '\t', ',', ';', '|', '\u{3000}'];
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let value = labels::split(text).and(text.find(labels::COLONS)).unwrap_or(text.len());
        let mut gaps = text[value..].match_indices(GAPS).map(|(at, gap)| value + at + gap.len());
        let end = gaps.find(|&at| labels::split(&text[at..]).is_some());
        rest = end.map(|end| &text[end..]);
        Some(text[..end.unwrap_or(text.len())].trim_end_matches(GAPS))
    })
}

/// Captions belong to the game below them if the first game has any above it, and else to the one
/// above. A result may follow its game in either case.
#[derive(Default)]
pub(super) struct Captions<'a> {
    /// The labels of the game that is being read, or of the first game if none has begun.
    own: Labels<'a>,
    /// The labels seen since that game's last moves.
    later: Labels<'a>,
    are_headings: bool,
}

impl<'a> Captions<'a> {
    pub fn add(&mut self, line: &'a str, follows_a_game: bool) {
        self.are_headings |= !follows_a_game;
        for fact in facts(line) {
            let is_its_result = matches!(labels::split(fact), Some(("result", _)))
                && self.later.is_empty()
                && self.own.get("result").is_none();
            let heads_the_next = follows_a_game && self.are_headings && !is_its_result;
            if heads_the_next { &mut self.later } else { &mut self.own }.add(fact);
        }
    }

    /// Gives the `later` labels to this game, once it is clear that no other game follows them.
    pub fn join(&mut self) {
        self.own.fill_from(mem::take(&mut self.later));
    }

    /// The labels of the game that has ended.
    pub fn take(&mut self) -> Labels<'a> {
        mem::replace(&mut self.own, mem::take(&mut self.later))
    }
}
