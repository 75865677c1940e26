//! All that the model knows when a side is to move.

use super::candidate::Candidate;
use crate::engine::board::{Board, Ones};
use crate::rules::{Line, Ply, Position};

/// A position, and the latest move of each side.
#[derive(Clone, Copy)]
pub struct Situation {
    pub position: Position,
    /// The latest move of the side to move.
    pub own_last: Option<Ply>,
    /// The move that is being answered: none at the start, and after a pass.
    pub their_last: Option<Ply>,
}

/// A third of a game: moves 1 to 20, 21 to 40, or 41 to 60.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middle,
    Endgame,
}

impl Situation {
    /// At the end of a line.
    pub fn of(line: &Line) -> Self {
        line.plies().fold(Self::start(line), Self::after)
    }

    /// Before each move of a line, with that move.
    pub fn along(line: &Line) -> impl Iterator<Item = (Self, Ply)> {
        line.plies().scan(Self::start(line), |next, ply| {
            let now = *next;
            *next = now.after(ply);
            Some((now, ply))
        })
    }

    fn start(line: &Line) -> Self {
        Self { position: *Line::new(*line.start()).position(), own_last: None, their_last: None }
    }

    fn after(self, ply: Ply) -> Self {
        if ply.forces_pass() {
            return Self { position: ply.after, own_last: Some(ply), their_last: None };
        }
        Self { position: ply.after, own_last: self.their_last, their_last: Some(ply) }
    }

    pub fn phase(&self) -> Phase {
        match self.position.empties().len() {
            41.. => Phase::Opening,
            21..=40 => Phase::Middle,
            _ => Phase::Endgame,
        }
    }

    /// The legal moves, row by row.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let board = Board::from(&self.position);
        Ones(board.moves()).map(move |square| Candidate::new(board, square))
    }
}
