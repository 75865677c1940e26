//! The last four squares, where trying each is quicker than finding the legal moves.
//!
//! Every function answers whether the margin in discs is above `alpha`, and fails soft.

use super::square::one;
use super::{lone_squares, stability_cut};
use crate::engine::board::{Board, Ones};
use crate::engine::kernel::{Kernel, enter};

/// Below any margin: no move has been found yet.
const NO_MOVE: i32 = -100;

/// The best score from playing each first square of the lists and solving the others with `rest`,
/// or `NO_MOVE`. It stops at the first score above `alpha`.
macro_rules! try_each {
    ($this:ident.$rest:ident, $board:expr, $alpha:expr, $([$square:expr, $($other:expr),+]),+) => {
        'tried: {
            let mut best = NO_MOVE;
            $(
                let flips = $this.kernel.flips($board, $square);
                if flips != 0 {
                    let after = $board.after($square, flips);
                    best = best.max(-$this.$rest(after, -$alpha - 1, [$($other),+]));
                    if best > $alpha {
                        break 'tried best;
                    }
                }
            )+
            best
        }
    };
}

/// The solver for the last squares, which counts the positions that it visits.
pub struct Last<K> {
    pub kernel: K,
    pub nodes: u64,
}

impl<K: Kernel> Last<K> {
    #[inline(always)]
    fn one(&mut self, board: Board, _: i32, [a]: [u32; 1]) -> i32 {
        self.nodes += 1;
        one(board, a)
    }

    #[inline(always)]
    pub fn two(&mut self, board: Board, alpha: i32, [a, b]: [u32; 2]) -> i32 {
        self.nodes += 1;
        match try_each!(self.one, board, alpha, [a, b], [b, a]) {
            NO_MOVE => match try_each!(self.one, board.passed(), -alpha - 1, [a, b], [b, a]) {
                NO_MOVE => board.margin(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    pub fn three(&mut self, board: Board, alpha: i32, [a, b, c]: [u32; 3]) -> i32 {
        self.nodes += 1;
        match try_each!(self.two, board, alpha, [a, b, c], [b, a, c], [c, a, b]) {
            NO_MOVE => self.pass(board, alpha),
            score => score,
        }
    }

    /// Tries lone squares first.
    #[inline(always)]
    pub fn four(&mut self, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = stability_cut(self.kernel, board, alpha) {
            return ceiling;
        }
        let lone = lone_squares(board.empty());
        let mut in_order = u128::from(lone) | u128::from(board.empty() ^ lone) << 64;
        let mut squares = [0; 4];
        for square in &mut squares {
            *square = in_order.trailing_zeros() % 64;
            in_order &= in_order - 1;
        }
        let [a, b, c, d] = squares;
        match try_each!(
            self.three,
            board,
            alpha,
            [a, b, c, d],
            [b, a, c, d],
            [c, d, a, b],
            [d, c, a, b]
        ) {
            NO_MOVE => self.pass(board, alpha),
            score => score,
        }
    }

    #[inline(never)]
    fn pass(&mut self, board: Board, alpha: i32) -> i32 {
        enter!(
            self.kernel,
            match self.kernel.moves(board.passed()) {
                0 => board.margin(),
                _ => -self.solve(board.passed(), -alpha - 1),
            }
        )
    }

    /// Solves a board with at most four empty squares.
    #[inline(never)]
    pub fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        let mut empty = Ones(board.empty());
        enter!(
            self.kernel,
            match [empty.next(), empty.next(), empty.next(), empty.next()] {
                [.., Some(_)] => self.four(board, alpha),
                [Some(a), Some(b), Some(c), _] => self.three(board, alpha, [a, b, c]),
                [Some(a), Some(b), ..] => self.two(board, alpha, [a, b]),
                [Some(a), ..] => one(board, a),
                _ => board.margin(),
            }
        )
    }
}
