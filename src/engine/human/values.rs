//! What the engine makes of each move, at a glance and after some reading.

use std::sync::atomic::AtomicBool;

use crate::engine::{Engine, Limits};
use crate::rules::{Position, Square};

/// One ply, two plies, and then four, or six where the first four were cheap.
const SEARCHES: [Limits; 3] = [
    Limits { wary: false, ..Limits::new(1, 0) },
    Limits { wary: false, ..Limits::new(2, 0) },
    Limits { wary: false, effort: Some(600), ..Limits::new(6, 11) },
];

/// A move's value in discs, by each of the searches.
pub type Values = [f32; SEARCHES.len()];

thread_local! {
    /// With an engine of its own, a thread's searches go the same way whatever else is running.
    static ENGINE: Engine = Engine::new(1);
}

/// The values of each legal move, row by row.
pub fn values(position: &Position) -> Vec<Values> {
    let found = SEARCHES.map(|limits| search(position, limits));
    (0..position.legal().len()).map(|index| found.each_ref().map(|it| it[index])).collect()
}

/// The moves that the other side would have if it were to move, with their values at one ply.
pub fn threats(position: &Position) -> Vec<(Square, f32)> {
    let passed = position.passed();
    passed.legal().iter().zip(search(&passed, SEARCHES[0])).collect()
}

/// The value of each legal move, row by row, and the same in every orientation of the board.
fn search(position: &Position, limits: Limits) -> Vec<f32> {
    let (canonical, symmetry) = position.canonical();
    let analysis =
        ENGINE.with(|engine| engine.analyse(&canonical, limits, &AtomicBool::new(false)));
    let mut by_square = [0.0; 64];
    for found in analysis.iter().flat_map(|analysis| &analysis.moves) {
        by_square[found.square.index()] = found.value.discs();
    }
    position.legal().iter().map(|square| by_square[square.symmetry(symmetry).index()]).collect()
}
