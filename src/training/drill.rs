//! A line that somebody is learning for one side, and when it comes back as practice.

use super::spacing;
use crate::game::GameId;
use crate::notation;
use crate::rules::{Color, Line, Square};

/// Main lines, for Black against each of White's three replies, and for White against Black's
/// usual third moves.
const STARTERS: [(&str, Color); 6] = [
    ("f5d6c3d3c4f4c5b3c2", Color::Black),
    ("f5f6e6f4e3c5c4", Color::Black),
    ("f5f4e3f6d3", Color::Black),
    ("f5d6c3d3c4f4f6f3e6e7", Color::White),
    ("f5d6c5f4e3c6d3f6e6d7", Color::White),
    ("f5d6c4d3c3f4", Color::White),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub line: Line,
    pub side: Color,
    /// How many times in a row it was played through with no mistake.
    pub streak: usize,
    /// The day from which it is due.
    pub due_day: i64,
}

impl Drill {
    /// The most that one player may add.
    pub const LIMIT: usize = 200;

    /// Sound lines for somebody who has none, each with the side to learn it for.
    pub fn starters() -> impl Iterator<Item = (Line, Color)> {
        let line = |moves| notation::read_line(None, Some(moves)).expect("a starter is legal");
        STARTERS.into_iter().map(move |(moves, side)| (line(moves), side))
    }

    /// It is due at once. None if the side has no move in the line.
    pub fn new(line: Line, side: Color, today: i64) -> Option<Self> {
        Some(Self { line, side, streak: 0, due_day: today })
            .filter(|it| it.next_question(0).is_some())
    }

    /// The same for the same line and side.
    pub fn id(&self) -> GameId {
        GameId::derived(&format!(
            "{} {} {}",
            self.line.start(),
            self.line.transcript(),
            self.side.name()
        ))
    }

    /// The index of the side's next move, once `played` moves have been played.
    pub fn next_question(&self, played: usize) -> Option<usize> {
        self.line
            .plies()
            .enumerate()
            .skip(played)
            .find(|(_, ply)| ply.mover() == self.side)
            .map(|(at, _)| at)
    }

    /// Whether a square is the line's move at index `at`, or is symmetric to it.
    pub fn accepts(&self, at: usize, square: Square) -> bool {
        self.line.plies().nth(at).is_some_and(|ply| {
            (0..8).any(|which| {
                ply.before.symmetry(which) == ply.before && square.symmetry(which) == ply.square
            })
        })
    }

    /// The drill after it was played through, or failed, while it was due.
    pub fn answered(self, is_right: bool, today: i64) -> Self {
        let (streak, due_day) = spacing::after_answer(self.streak, is_right, today);
        Self { streak, due_day, ..self }
    }

    /// None once it is learnt.
    pub fn days_until_due(&self, today: i64) -> Option<i64> {
        spacing::days_until(self.due_day, today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_that_a_starter_teaches_is_graded() {
        for (line, side) in Drill::starters() {
            let review = crate::review::Reviewer::new().review(&line);
            let mut own = review.moves.iter().filter(|it| it.ply.mover() == side);
            assert!(own.all(|it| it.grade.is_none()), "{}", line.transcript());
        }
    }
}
