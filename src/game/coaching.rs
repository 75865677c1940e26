//! What the coach has said in a game, and when it may speak again.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::permissions::require;
use super::{Game, Refusal, Rev, Seat};
use crate::rules::{Color, Square};
use crate::time::Moment;

const MOST_NOTES: usize = 5;
const MOST_PRAISE: usize = 2;

/// The fewest moves, of both sides, from one note to the next. A second try at a move needs none.
const PAUSE: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Coach {
    #[default]
    Off,
    On,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// The reply waits until the player has taken the move back or said to play on.
    Blunder,
    Praise,
}

/// What the coach made of one of the player's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    /// The move's number, from 1.
    pub number: usize,
    /// The move, and the best play after it.
    pub line: Vec<Square>,
    /// The same for the best move.
    pub best_line: Vec<Square>,
    /// The final margin in discs that the player could expect with each of those.
    pub value: i8,
    pub best_value: i8,
    pub exact: bool,
    /// False once the player has answered it, moved again or taken the move back.
    pub is_current: bool,
}

impl Game {
    /// The coach's note on the player's last move, if it made one.
    pub fn note(&self) -> Option<&Note> {
        self.notes.last().filter(|note| note.is_current)
    }

    /// Whether the coach has offered to take a move back, and has had no answer.
    pub fn coach_waits(&self) -> bool {
        self.note().is_some_and(|note| note.kind == NoteKind::Blunder)
    }

    /// The side to move or, while the coach waits, the side that is to answer it.
    pub fn side_to_act(&self) -> Option<Color> {
        self.turn().map(|turn| if self.coach_waits() { turn.opponent() } else { turn })
    }

    /// Whether the coach may make such a note on the move that has just been played.
    pub fn may_note(&self, kind: NoteKind) -> bool {
        let number = self.line.moves().len();
        let mover = self.played().last().map(|ply| &self.seats[ply.mover()]);
        let is_too_soon = self.notes.last().is_some_and(|last| {
            let is_second_try =
                last.number == number && Some(&last.line[0]) != self.line.moves().last();
            !is_second_try && number < last.number + PAUSE
        });
        let praised = self.notes.iter().filter(|note| note.kind == NoteKind::Praise).count();
        self.setup.coach == Coach::On
            && self.owed_reply().is_some()
            && mover.is_some_and(|seat| *seat != Seat::Computer)
            && self.notes.len() < MOST_NOTES
            && (kind == NoteKind::Blunder || praised < MOST_PRAISE)
            && !is_too_soon
    }

    /// The game with a note on the move that made the position of revision `position_rev`. It counts
    /// as a new position, so that nothing that was decided before it is played after it.
    pub fn noted(&self, note: Note, position_rev: Rev, now: Moment) -> Result<Self, Refusal> {
        require(self.position_rev == position_rev && self.may_note(note.kind), Refusal::Stale)?;
        let mut next = self.revised(now);
        next.charge(now);
        next.position_rev = next.rev;
        next.notes.push(note);
        Ok(next)
    }

    pub(super) fn close_note(&mut self) {
        if let Some(note) = self.notes.last_mut() {
            note.is_current = false;
        }
    }
}
