//! What a coach says of a move as soon as it is played.

use std::sync::atomic::AtomicBool;

use super::{Grade, Judged};
use crate::engine::human::Choice;
use crate::engine::{Engine, Limits};
use crate::game::{Note, NoteKind};
use crate::level::Elo;
use crate::rules::{Line, Ply};

/// Quick enough to come before every reply, and deep enough to see what a learner can be shown.
const LIMITS: Limits = Limits::new(8, 14);

/// A player who is still this many discs ahead has done nothing worth stopping for.
const COMFORTABLE: f32 = 12.0;

/// A best move is praised only if fewer than this share of such players find it.
const RARE: f32 = 0.25;

/// The note that the last move of a line calls for, if any. A really good move is the best, where
/// players of that strength mostly make a mistake.
pub fn find_note(engine: &Engine, line: &Line, strength: Elo, stop: &AtomicBool) -> Option<Note> {
    let ply = line.plies().last()?;
    let analysis = engine.analyse(&ply.before, LIMITS, stop)?;
    let value = |square| Some(analysis.moves.iter().find(|it| it.square == square)?.value.discs());
    let best = analysis.moves[0].value.discs();
    let played = value(ply.square)?;
    let note = |kind, moves| Note {
        kind,
        number: line.moves().len(),
        line: moves,
        best_line: analysis.line.clone(),
        value: played as i8,
        best_value: best as i8,
        exact: analysis.exact,
        is_current: true,
    };
    if best - played >= Grade::Blunder.threshold() && played < COMFORTABLE {
        let allowed = engine.analyse_move(&ply.before, ply.square, LIMITS, stop)?;
        return Some(note(NoteKind::Blunder, allowed.line));
    }
    if analysis.line[0] != ply.square {
        return None;
    }
    let choice = Choice::of(&line.prefix(line.moves().len() - 1))?;
    let usual_loss = best - value(choice.likeliest(strength))?;
    let is_find =
        usual_loss >= Grade::Mistake.threshold() && choice.chance(ply.square, strength) < RARE;
    is_find.then(|| note(NoteKind::Praise, analysis.line.clone()))
}

impl Judged {
    /// The move of a note, as a review would explain it.
    pub fn noted(note: &Note, ply: Ply) -> Self {
        let Note { line, best_line, value, best_value, exact, .. } = note;
        Self::new(ply, (*value).into(), best_line[0], (*best_value).into(), *exact, LIMITS.depth)
            .followed_by(&line[1..], &best_line[1..])
    }
}
