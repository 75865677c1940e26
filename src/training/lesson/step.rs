//! One position of a lesson, and the answer to a move in it.

use super::figures::{self, Figures};
use crate::engine::Engine;
use crate::rules::{IllegalMove, Line, Position, Square, Squares};
use crate::training::best_play::play_on;

/// A position with a move to find. Squares and lines are written as transcripts.
#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) id: &'static str,
    pub(super) board: &'static str,
    pub(super) marks: &'static str,
    pub(super) task: Task,
    /// Each accepted move, with what is shown after it. Every other move is refused.
    pub(super) right: &'static [&'static str],
    /// The likeliest wrong move and what it allows, if that has a message of its own.
    pub(super) trap: Option<&'static str>,
}

/// The kind of thing that a step asks for, which decides what is said of a wrong move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    AnyMove,
    MostFlips,
    ForcePass,
    WipeOut,
    /// It wins against perfect play.
    Win,
    /// It has the shape that the step describes, and the engine prefers such a move to any other.
    Best,
}

/// What a learner is shown after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub right: bool,
    /// The move and what follows from it, starting from the step's position.
    pub line: Line,
    /// The message that explains it, as `id.attribute`.
    pub message: String,
}

impl Step {
    /// Its name in the store, which no other step and no lesson has. It never changes.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The message that teaches, and then asks for a move.
    pub fn message(&self) -> String {
        format!("lesson-{}", self.id)
    }

    /// The learner has the side to move.
    pub fn position(&self) -> Position {
        self.board.parse().expect("a lesson's board is valid")
    }

    /// The squares that its message points to.
    pub fn marks(&self) -> Squares {
        squares(self.marks).collect()
    }

    /// The numbers for its message, which may speak of what the first right answer achieves.
    pub fn figures(&self) -> Figures {
        self.figures_of(&self.line(self.right[0]))
    }

    /// The numbers for the message about an answer's line.
    pub fn figures_of(&self, line: &Line) -> Figures {
        figures::count(line, self.marks())
    }

    /// Judges a move. Only a wrong move that has no line of its own takes a search.
    pub fn answer(&self, square: Square, engine: &Engine) -> Result<Feedback, IllegalMove> {
        let mut line = Line::new(self.position());
        line.play(square)?;
        let is_played = |transcript: &&str| transcript.starts_with(square.name());
        if let Some(transcript) = self.right.iter().copied().find(is_played) {
            let message = format!("{}.right", self.message());
            return Ok(Feedback { right: true, line: self.line(transcript), message });
        }
        if let Some(transcript) = self.trap.filter(is_played) {
            let message = format!("{}.trap", self.message());
            return Ok(Feedback { right: false, line: self.line(transcript), message });
        }
        // Where the task is a matter of the rules, the move's own flips show what is wrong.
        if matches!(self.task, Task::Win | Task::Best) {
            play_on(&mut line, engine);
        }
        let message = match self.task {
            Task::MostFlips => "lesson-wrong.few-flips",
            Task::ForcePass | Task::WipeOut => "lesson-wrong.can-move",
            Task::Win => "lesson-wrong.no-win",
            Task::AnyMove | Task::Best => "lesson-wrong.worse",
        };
        Ok(Feedback { right: false, line, message: message.to_owned() })
    }

    fn line(&self, transcript: &str) -> Line {
        let mut line = Line::new(self.position());
        squares(transcript).for_each(|square| line.play(square).expect("a lesson's line is legal"));
        line
    }
}

fn squares(transcript: &str) -> impl Iterator<Item = Square> + '_ {
    let names = (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]);
    names.map(|name| name.parse().expect("a lesson names only squares"))
}
