//! Why a puzzle's answer works, and why a wrong move fails.

use super::{Goal, Puzzle, Verdict};
use crate::engine::{Engine, MoveValue};
use crate::review::{Judged, Merit, Remark};
use crate::rules::Line;
use crate::training::best_play::{play_on, played_on, ranked};

/// How many wrong moves are looked at, for one whose fault is the puzzle's theme.
const RIVALS: usize = 4;

/// What is said once a try is over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// What is good about the right move. None after a wrong try, or if nothing simple is.
    pub merit: Option<Remark>,
    /// The wrong try, or else a move that might have tempted the solver, judged against the right
    /// one. None if every move was right.
    pub fault: Option<Judged>,
}

impl Puzzle {
    /// Explains the end of a try, as [`PuzzleState::Over`](super::PuzzleState::Over) has it: the
    /// wrong move, the answer of a solved puzzle, or the move at which a solution takes over.
    pub fn explain(
        &self,
        line: &Line,
        tried: usize,
        verdict: Option<Verdict>,
        engine: &Engine,
    ) -> Explanation {
        let shown = match verdict {
            Some(Verdict::Wrong) => rest_of(line, tried - 1),
            Some(_) if self.goal == Goal::Best => line.clone(),
            // The solver's later moves kept the goal, but may not have been the best.
            Some(_) => played_on(&self.position, self.answer, engine),
            None => rest_of(line, tried),
        };
        let Some(&square) = shown.moves().first() else { return Explanation::default() };
        let before = shown.start();
        let moves = ranked(before, engine);
        if verdict == Some(Verdict::Wrong) {
            let right = if tried == 1 { self.answer } else { moves[0].square };
            let fault = self.compare(&shown, &played_on(before, right, engine), &moves, engine);
            return Explanation { merit: None, fault };
        }
        let merit = Merit::of(before, shown.moves());
        Explanation {
            merit: merit.map(|merit| merit.remark(before.turn(), square)),
            fault: self.rival(&shown, &moves, engine),
        }
    }

    /// Of the best wrong moves, the first that fails by the theme, or else the first with a reason.
    fn rival(&self, right: &Line, moves: &[MoveValue], engine: &Engine) -> Option<Judged> {
        let is_wrong = |found: &&MoveValue| match self.goal {
            Goal::Best => found.square != self.answer,
            goal => !goal.is_kept_by(found.value.discs()),
        };
        let mut faults = Vec::new();
        for found in moves.iter().filter(is_wrong).take(RIVALS) {
            let wrong = played_on(right.start(), found.square, engine);
            let fault = self.compare(&wrong, right, moves, engine)?;
            if fault.reason.is_some_and(|it| self.theme.is_none_or(|theme| theme == it.kind())) {
                return Some(fault);
            }
            faults.push(fault);
        }
        faults.into_iter().min_by_key(|fault| fault.reason.is_none())
    }

    /// `moves` has the value of each line's first move. Lines that show no reason are played on.
    fn compare(
        &self,
        wrong: &Line,
        right: &Line,
        moves: &[MoveValue],
        engine: &Engine,
    ) -> Option<Judged> {
        let value = |line: &Line| {
            let found = moves.iter().find(|found| found.square == line.moves()[0])?;
            Some(found.value.discs())
        };
        let is_exact = self.goal != Goal::Best;
        let judge = |wrong: &Line, right: &Line| {
            Judged::comparing((wrong, value(wrong)?), (right, value(right)?), is_exact)
        };
        let longer = |line: &Line| {
            let mut line = line.clone();
            play_on(&mut line, engine);
            line
        };
        let explained = judge(wrong, right).filter(|fault| fault.reason.is_some());
        explained.or_else(|| judge(&longer(wrong), &longer(right)))
    }
}

/// What follows so many moves of a line, as a line of its own.
fn rest_of(line: &Line, moves: usize) -> Line {
    let mut rest = Line::new(*line.prefix(moves).position());
    for &square in &line.moves()[moves..] {
        rest.play(square).expect("the move was played");
    }
    rest
}
