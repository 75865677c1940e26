//! The searches that lessons and puzzles share. They are short, so nothing stops them.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use crate::engine::{Engine, Limits, MoveValue};
use crate::rules::{Line, Position, Square};

/// With this many empty squares or fewer, values are exact and a line is played to the end.
pub const ENDGAME_EMPTIES: u8 = 16;

/// The moves shown after one in the midgame: enough to see the effect of a reply.
const SEQUEL_MOVES: usize = 5;

/// For a verdict on a move.
const VERDICT: Limits = Limits { effort: Some(150_000), ..Limits::new(10, ENDGAME_EMPTIES) };

/// For the moves of a midgame line, which only illustrate a verdict.
const SEQUEL: Limits = Limits::new(6, 0);

/// Every legal move, best first. Equal moves are in the order of their squares, so that in an
/// endgame the order depends on the rules alone, and not on the evaluation or the search.
pub fn ranked(position: &Position, engine: &Engine) -> Vec<MoveValue> {
    let analysis = engine.analyse(position, VERDICT, &AtomicBool::new(false));
    let mut moves = analysis.map(|analysis| analysis.moves).unwrap_or_default();
    moves.sort_by_key(|found| (Reverse(found.value), found.square));
    moves
}

/// Adds the best play of both sides: to the end in an endgame, and otherwise a few moves.
pub fn play_on(line: &mut Line, engine: &Engine) {
    let empties = line.position().empties().len();
    let (moves, limits) =
        if empties <= ENDGAME_EMPTIES.into() { (empties, VERDICT) } else { (SEQUEL_MOVES, SEQUEL) };
    for _ in 0..moves {
        let Some(best) = engine.best(line.position(), limits, &AtomicBool::new(false)) else {
            return;
        };
        line.play(best.moves[0].square).expect("the engine's move is legal");
    }
}

/// A legal move and the best play after it.
pub fn played_on(before: &Position, square: Square, engine: &Engine) -> Line {
    let mut line = Line::new(*before);
    line.play(square).expect("the engine's move is legal");
    play_on(&mut line, engine);
    line
}
