//! Wins that can be forced in a few plies, such as wipe-outs.
//!
//! They come from positions that look good for the loser, who has few discs and many moves, so
//! pruning on the evaluation hides them. This search prunes nothing and evaluates nothing. In it, a
//! pass takes a ply.

use crate::engine::board::{Board, Ones};
use crate::engine::kernel::{Kernel, enter};
use crate::engine::value::{DISC, WIPE_OUT};

/// The least and the most that a board is worth, given the wins that either side can force
/// within `plies`.
#[inline(always)]
pub fn bounds(kernel: impl Kernel, board: Board, plies: u32) -> (i32, i32) {
    let won = attack(kernel, board, plies);
    let lost = defend(kernel, board, plies);
    (if won > 0 { won * DISC } else { -WIPE_OUT }, if lost > 0 { -lost * DISC } else { WIPE_OUT })
}

/// The moves of a win that [`bounds`] found, last first, with the quickest attack and the longest
/// defence.
pub fn line(kernel: impl Kernel, board: Board, plies: u32) -> Vec<u8> {
    let Some(left) = plies.checked_sub(1) else { return Vec::new() };
    let is_attacking = attack(kernel, board, plies) > 0;
    let outcome = |&square: &u32| {
        let margin = |plies| match is_attacking {
            true => defend(kernel, board.play(square), plies),
            false => attack(kernel, board.play(square), plies),
        };
        (margin(left), (0..left).filter(|&plies| margin(plies) > 0).count())
    };
    let moves = Ones(board.moves());
    match if is_attacking { moves.max_by_key(outcome) } else { moves.min_by_key(outcome) } {
        Some(square) => [line(kernel, board.play(square), left), vec![square as u8]].concat(),
        None => line(kernel, board.passed(), left),
    }
}

/// The margin by which the side to move can end the game within `plies`, or 0 if it cannot win so.
fn attack(kernel: impl Kernel, board: Board, plies: u32) -> i32 {
    enter!(kernel, {
        let moves = kernel.moves(board);
        if moves == 0 && kernel.moves(board.passed()) == 0 {
            return board.margin().max(0);
        }
        let Some(left) = plies.checked_sub(1) else { return 0 };
        if moves == 0 {
            return defend(kernel, board.passed(), left);
        }
        let mut best = 0;
        for square in Ones(moves) {
            let after = board.after(square, kernel.flips(board, square));
            if left > 0 || kernel.moves(after) == 0 {
                best = best.max(defend(kernel, after, left));
            }
        }
        best
    })
}

/// The same margin for the other side.
fn defend(kernel: impl Kernel, board: Board, plies: u32) -> i32 {
    enter!(kernel, {
        let moves = kernel.moves(board);
        if moves == 0 && kernel.moves(board.passed()) == 0 {
            return (-board.margin()).max(0);
        }
        let Some(left) = plies.checked_sub(1) else { return 0 };
        if moves == 0 {
            return attack(kernel, board.passed(), left);
        }
        let mut least = 64;
        for square in Ones(moves) {
            let after = board.after(square, kernel.flips(board, square));
            least = least.min(attack(kernel, after, left));
            if least == 0 {
                break;
            }
        }
        least
    })
}

#[cfg(test)]
mod tests;
