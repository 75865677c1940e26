//! The evaluation's error on games that training never sees.

use super::samples::Sample;
use crate::engine::board::Board;
use crate::engine::eval::Network;
use crate::engine::kernel::Portable;
use crate::engine::search::Plan;
use crate::engine::value::DISC;
use crate::lab::teacher::Teacher;
use crate::lab::tournament::Game;

/// Solved positions from each phase that the solver reaches quickly, earliest first, after those
/// whose score the file gives.
pub fn solve(network: Network, games: &[Game]) -> Vec<Sample> {
    let sample = |board, score: i32| Sample { board, score: score as i16 };
    let given = games.iter().filter_map(Game::perfect);
    let given = given.map(|(position, margin)| sample(Board::from(&position), margin * DISC));
    let teacher = Teacher::new(network);
    let phases = [(20, 200), (16, 1000), (12, 2000), (8, 2000)].into_iter();
    let positions = phases.flat_map(|(empties, count)| {
        games.iter().filter_map(move |game| game.at(empties)).take(count)
    });
    let solved = positions.map(|position| {
        let board = Board::from(&position);
        sample(board, teacher.search(board, Plan::to_depth(board, 64)).1)
    });
    given.chain(solved).collect()
}

/// The mean error in discs for each number of empty squares.
pub fn errors(network: Network, solved: &[Sample]) -> String {
    let phase = |samples: &[Sample]| {
        let error = |sample: &Sample| {
            (network.evaluate(Portable, sample.board) - i32::from(sample.score)).abs()
        };
        let mean =
            samples.iter().map(error).sum::<i32>() as f32 / (samples.len() as i32 * DISC) as f32;
        format!("  {}: {mean:.2}", samples[0].board.empties())
    };
    solved.chunk_by(|a, b| a.board.empties() == b.board.empties()).map(phase).collect()
}
