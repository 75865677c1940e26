//! Plays a puzzle out. Nothing is kept between moves: each call is given the whole line.

use std::sync::atomic::AtomicBool;

use super::{Goal, Puzzle};
use crate::engine::{Engine, Limits};
use crate::rules::{IllegalMove, Line, Square, Squares};
use crate::training::best_play::{ENDGAME_EMPTIES, play_on, ranked};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// The move keeps the goal, and the solver is to move after the reply.
    Right,
    Wrong,
    /// The move is a tactic's answer, or it keeps the goal and the game is over after the reply.
    Solved,
}

/// What the solver is told after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub verdict: Verdict,
    /// The other side's moves up to the solver's next turn: none if it must pass, and several if
    /// the solver must.
    pub reply: Vec<Square>,
    /// Best play after the reply, which shows why a move is wrong or a tactic works. It is empty
    /// while there is more to find.
    pub sequel: Vec<Square>,
}

/// Why moves are not a line of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("{square} {why}")]
    Illegal { square: Square, why: IllegalMove },
    #[error("{0} is not the reply that the puzzle gave")]
    NotOurReply(Square),
    #[error("the line must end with a move of the solver's")]
    NoNewMove,
    #[error("the line must end with the solver to move")]
    NotSolversTurn,
    #[error("the puzzle was over after {0}")]
    AlreadyOver(Square),
}

impl Verdict {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Goal {
    /// Whether an endgame's exact value, for the solver, is enough.
    pub(super) fn is_kept_by(self, margin: f32) -> bool {
        if self == Self::Draw { margin >= 0.0 } else { margin > 0.0 }
    }
}

impl Puzzle {
    /// Judges the last of `moves`, which is the whole line so far with the replies in it.
    pub fn judge(&self, moves: &[Square], engine: &Engine) -> Result<Answer, BadLine> {
        let (&new, earlier) = moves.split_last().ok_or(BadLine::NoNewMove)?;
        let mut line = self.replay(earlier, engine)?;
        let before = line.clone();
        play(&mut line, new)?;
        if before.turn() != Some(self.position.turn()) {
            return Err(BadLine::NoNewMove);
        }
        let is_right = self.is_right(&before, new, engine);
        while let Some(reply) = self.reply(&line, engine) {
            play(&mut line, reply)?;
        }
        let is_decided = !is_right || self.goal == Goal::Best;
        if is_decided {
            play_on(&mut line, engine);
        }
        let verdict = match is_right {
            false => Verdict::Wrong,
            true if is_decided || line.turn().is_none() => Verdict::Solved,
            true => Verdict::Right,
        };
        let later = line.plies().skip(moves.len());
        let replies = later.take_while(|ply| ply.mover() != self.position.turn()).count();
        let (reply, sequel) = line.moves()[moves.len()..].split_at(replies);
        Ok(Answer { verdict, reply: reply.to_vec(), sequel: sequel.to_vec() })
    }

    /// A disc that the best move flips, after `moves`: the one that fewest other moves flip.
    pub fn hint(&self, moves: &[Square], engine: &Engine) -> Result<Square, BadLine> {
        let line = self.replay(moves, engine)?;
        if line.turn() != Some(self.position.turn()) {
            return Err(BadLine::NotSolversTurn);
        }
        let position = line.position();
        let best = if moves.is_empty() { self.answer } else { ranked(position, engine)[0].square };
        let flips: Vec<Squares> = position.legal().iter().map(|it| position.flips(it)).collect();
        let flippers = |&disc: &Square| flips.iter().filter(|flips| flips.contains(disc)).count();
        Ok(position.flips(best).iter().min_by_key(flippers).expect("a legal move flips a disc"))
    }

    /// The answer and the best play after it. In an endgame it goes to the end, against the
    /// replies that [`Self::judge`] gives.
    #[cfg(any(test, feature = "lab"))]
    pub fn solution(&self, engine: &Engine) -> Line {
        self.solution_after(&Line::new(self.position), engine)
    }

    /// The same, going on from a line whose moves were right.
    pub fn solution_after(&self, so_far: &Line, engine: &Engine) -> Line {
        let mut line =
            if so_far.moves().is_empty() { self.line_after_answer() } else { so_far.clone() };
        if self.goal == Goal::Best {
            play_on(&mut line, engine);
        } else {
            while let Some(best) = ranked(line.position(), engine).first() {
                line.play(best.square).expect("the engine's move is legal");
            }
        }
        line
    }

    pub(super) fn line_after_answer(&self) -> Line {
        let mut line = Line::new(self.position);
        line.play(self.answer).expect("a puzzle's answer is legal");
        line
    }

    /// Checks that the solver's moves were right, and that the replies were ours.
    fn replay(&self, moves: &[Square], engine: &Engine) -> Result<Line, BadLine> {
        let mut line = Line::new(self.position);
        for &square in moves {
            let before = line.clone();
            play(&mut line, square)?;
            match self.reply(&before, engine) {
                Some(ours) if ours == square => {}
                Some(_) => return Err(BadLine::NotOurReply(square)),
                None if self.goal != Goal::Best && self.is_right(&before, square, engine) => {}
                None => return Err(BadLine::AlreadyOver(square)),
            }
        }
        Ok(line)
    }

    /// Whether a legal move of the solver's keeps the goal.
    fn is_right(&self, before: &Line, square: Square, engine: &Engine) -> bool {
        if before.moves().is_empty() {
            return square == self.answer;
        }
        let exact = Limits::new(0, ENDGAME_EMPTIES);
        let value = engine.value_of(before.position(), square, exact, &AtomicBool::new(false));
        value.is_some_and(|value| self.goal.is_kept_by(value.discs()))
    }

    /// Perfect defence, if the other side is to move in an endgame. It is the same on every node
    /// and in every release.
    fn reply(&self, line: &Line, engine: &Engine) -> Option<Square> {
        let is_theirs = line.turn() == Some(self.position.turn().opponent());
        (is_theirs && self.goal != Goal::Best).then(|| ranked(line.position(), engine)[0].square)
    }
}

fn play(line: &mut Line, square: Square) -> Result<(), BadLine> {
    line.play(square).map_err(|why| BadLine::Illegal { square, why })
}
