//! The exact solver for the last eleven squares, where most of a solve's time goes.
//!
//! Scores here are whole discs. Every search asks whether the margin is above `alpha`, and fails
//! soft. None is long enough to need stopping.

mod cache;
mod last;
mod picker;
mod square;

use std::hint::select_unpredictable;

use cache::{CACHED_FROM, Cache, Key};
use last::Last;
use picker::MovePicker;

use super::board::{Board, CORNERS};
use super::draft::{Draft, Selectivity};
use super::kernel::{Kernel, enter};
use super::table::{Entry, View};
use super::value::DISC;

/// With more empty squares, the evaluation orders moves well enough to repay its cost.
pub const MOST_EMPTIES: u32 = 11;

/// The squares next to any of `squares`. One of those is included only if it is next to another.
#[inline(always)]
pub const fn neighbours(squares: u64) -> u64 {
    let beside = (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    beside | (beside | squares) << 8 | (beside | squares) >> 8
}

/// The empty squares that have no other beside them. A move there leaves no reply nearby.
#[inline(always)]
const fn lone_squares(empty: u64) -> u64 {
    empty & !neighbours(empty)
}

/// The quadrants that have an odd number of empty squares.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut parity = empty ^ empty >> 1;
    parity ^= parity >> 2;
    parity ^= parity >> 8;
    parity ^= parity >> 16;
    (parity & 0x0000_0011_0000_0011).wrapping_mul(0x0f0f_0f0f)
}

/// A bound at or below `alpha`, if the opponent's stable discs leave no room for more.
#[inline(always)]
pub fn stability_cut(kernel: impl Kernel, board: Board, alpha: i32) -> Option<i32> {
    // Unless the opponent has many more discs than the cut needs, too few will be stable.
    let spare = alpha - (64 - 2 * board.opponent.count_ones() as i32);
    if spare < 8 + 2 * board.empties() as i32 {
        return None;
    }
    let ceiling = 64 - 2 * kernel.stable(board.opponent, board.empty()).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}

pub struct Solver<'a, K> {
    last: Last<K>,
    cache: Cache,
    table: View<'a>,
}

impl<'a, K: Kernel> Solver<'a, K> {
    pub fn new(kernel: K, table: View<'a>) -> Self {
        Self { last: Last { kernel, nodes: 0 }, cache: Cache::new(), table }
    }

    pub fn nodes(&self) -> u64 {
        self.last.nodes
    }

    /// Solves a board with at most [`MOST_EMPTIES`] empty squares.
    #[inline(always)]
    pub fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        match board.empties() {
            0..=4 => self.last.solve(board, alpha),
            _ => self.with_moves(board, self.last.kernel.moves(board), alpha),
        }
    }

    /// Solves a board with more than four empty squares, whose legal moves are known.
    #[inline(always)]
    fn with_moves(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        match board.empties() {
            _ if moves == 0 => self.pass(board, alpha),
            5 => self.five(board, moves, alpha),
            ..MOST_EMPTIES => self.with_cache(board, moves, alpha),
            _ => self.with_table(board, moves, alpha),
        }
    }

    #[inline(never)]
    fn pass(&mut self, board: Board, alpha: i32) -> i32 {
        enter!(
            self.last.kernel,
            match self.last.kernel.moves(board.passed()) {
                0 => board.margin(),
                moves => -self.with_moves(board.passed(), moves, -alpha - 1),
            }
        )
    }

    /// With five squares left: tries lone squares first, and then corners.
    #[inline(always)]
    fn five(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let kernel = self.last.kernel;
        enter!(kernel, {
            self.last.nodes += 1;
            if let Some(ceiling) = stability_cut(kernel, board, alpha) {
                return ceiling;
            }
            let lone = lone_squares(board.empty());
            let mut left = moves;
            let mut best = -64;
            while left != 0 {
                let prefer = |these, others| select_unpredictable(left & these != 0, these, others);
                let square = (left & prefer(lone, prefer(CORNERS, left))).trailing_zeros();
                left ^= 1 << square;
                let child = board.after(square, kernel.flips(board, square));
                best = best.max(-self.last.four(child, -alpha - 1));
                if best > alpha {
                    break;
                }
            }
            best
        })
    }

    /// Tries the moves that leave the fewest replies first, remembering results in this thread's cache.
    #[inline(always)]
    fn with_cache(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let kernel = self.last.kernel;
        enter!(kernel, {
            self.last.nodes += 1;
            let key = Key::new(board, board.empties());
            if let Some(bound) = self.cache.settles(key, alpha) {
                return bound;
            }
            if let Some(ceiling) = stability_cut(kernel, board, alpha) {
                return ceiling;
            }
            let (score, _) = self.try_all(board, moves, 0, alpha);
            self.cache.put(key, score, alpha);
            score
        })
    }

    /// The same, remembering results in the shared table.
    #[inline(always)]
    fn with_table(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let kernel = self.last.kernel;
        enter!(kernel, {
            self.last.nodes += 1;
            let place = self.table.locate(board);
            place.prefetch(kernel);
            if let Some(ceiling) = stability_cut(kernel, board, alpha) {
                return ceiling;
            }
            let entry = place.get();
            let draft = Draft::new(board.empties(), Selectivity::EXACT);
            if let Some(bound) = entry.and_then(|entry| entry.settles(draft, alpha * DISC)) {
                return bound / DISC;
            }
            let hint = entry.and_then(|entry| entry.best).map_or(0, |square| 1 << square);
            let (score, square) = self.try_all(board, moves, hint, alpha);
            place.put(Entry::found(score * DISC, alpha * DISC, alpha * DISC + 1, square, draft));
            score
        })
    }

    /// The first score above `alpha` and its move, or else the highest score.
    #[inline(always)]
    fn try_all(&mut self, board: Board, moves: u64, hint: u64, alpha: i32) -> (i32, u32) {
        let kernel = self.last.kernel;
        let below = board.empties() - 1;
        let mut picker = MovePicker::new(kernel, board, moves, hint, |child| {
            if (CACHED_FROM..MOST_EMPTIES).contains(&below) {
                self.cache.prefetch(kernel, Key::new(child, below));
            }
        });
        let mut best = -64;
        for _ in 0..moves.count_ones() {
            let (square, child, replies) = picker.take(kernel, board);
            best = best.max(-self.with_moves(child, replies, -alpha - 1));
            if best > alpha {
                return (best, square);
            }
        }
        (best, 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::kernel::{AnyKernel, with_kernel};
    use crate::engine::table::Table;
    use crate::engine::testing::{boards_with, perfect_margin};

    #[test]
    fn bounds_are_true_and_on_the_right_side_of_alpha() {
        let table = Table::new(1);
        let boards = (1..=MOST_EMPTIES).flat_map(|empties| boards_with(empties as usize, 20));
        for board in boards.flat_map(|board| [board, board.passed()]) {
            let margin = perfect_margin(board);
            for any in AnyKernel::available() {
                let view = table.private();
                for alpha in [-64, margin - 9, margin - 2, margin - 1, margin, margin + 6, 63] {
                    let bound = with_kernel!(any, |k| Solver::new(k, view).solve(board, alpha));
                    let range = if margin > alpha { alpha + 1..=margin } else { margin..=alpha };
                    assert!(range.contains(&bound), "{any:?} {board:?}: {bound} for {alpha}");
                }
            }
        }
    }
}
