//! The search that labels positions for training.
//!
//! It is apart from the engine's own so that tuning that one does not change what training gives,
//! and it has no table or deepening, which cost more than they save at these depths.

use crate::engine::board::{Board, Ones};
use crate::engine::endgame::Solver;
use crate::engine::eval::{Evaluator, Network};
use crate::engine::kernel::{Kernel, enter};
use crate::engine::table::View;
use crate::engine::value::{DISC, INFINITY, WIPE_OUT};

/// With this few discs on either side, nothing is pruned: a wipe-out may be near.
const FEW_DISCS: u32 = 3;
/// More moves than any arrangement of discs allows.
const MOST_MOVES: usize = 36;

pub struct Labeller<'a, K> {
    kernel: K,
    evaluator: Evaluator<'a, K>,
    solver: Solver<'a, K>,
    /// By number of empty squares, as a bit: the move that last refuted a line at the horizon.
    killers: [u64; 64],
}

impl<'a, K: Kernel> Labeller<'a, K> {
    pub fn new(kernel: K, network: Network<'a>, table: View<'a>) -> Self {
        Self {
            kernel,
            evaluator: Evaluator::new(kernel, network),
            solver: Solver::new(kernel, table),
            killers: [0; 64],
        }
    }

    /// The score and the best move of a board that has a move.
    pub fn search(&mut self, board: Board, depth: u32) -> (i32, u32) {
        self.node(board, depth, -INFINITY, INFINITY)
    }

    /// What perfect play is likely to gain over the move that looks best. The more moves are
    /// nearly as good, the likelier it is that one of them is really better.
    pub fn regret(&mut self, board: Board) -> f32 {
        let kernel = self.kernel;
        enter!(kernel, {
            let mut scores = [0; MOST_MOVES];
            let mut count = 0;
            let mut top = -INFINITY;
            for square in Ones(kernel.moves(board)) {
                let after = board.after(square, kernel.flips(board, square));
                scores[count] = -self.evaluator.evaluate(after);
                top = top.max(scores[count]);
                count += 1;
            }
            // A soft maximum, as wide as the evaluation's errors, which grow towards the end.
            let width = 24.0 * DISC as f32 / board.empties().max(20) as f32;
            let weights = scores[..count].iter().map(|&score| ((score - top) as f32 / width).exp());
            let undecided = 1.0 - (top as f32 / WIPE_OUT as f32).powi(2);
            width * weights.sum::<f32>().ln() * undecided
        })
    }

    /// The score under perfect play of a board that the endgame solver takes, starting at `guess`.
    pub fn solve(&mut self, board: Board, guess: i32) -> i32 {
        let mut lower = -64;
        let mut upper = 64;
        let mut bound = (guess / DISC) & !1;
        while lower < upper {
            let alpha = bound.clamp(lower, upper - 2);
            bound = enter!(self.kernel, self.solver.solve(board, alpha));
            *(if bound > alpha { &mut lower } else { &mut upper }) = bound;
        }
        lower * DISC
    }

    fn node(&mut self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> (i32, u32) {
        let kernel = self.kernel;
        enter!(kernel, {
            let moves = kernel.moves(board);
            if moves == 0 {
                return match kernel.moves(board.passed()) {
                    0 => (board.margin() * DISC, 0),
                    _ => (-self.node(board.passed(), depth, -beta, -alpha).0, 0),
                };
            }
            if depth == 1 {
                return self.horizon(board, moves, beta);
            }
            let after = |square| board.after(square, kernel.flips(board, square));
            let mut children = [(0, 0); MOST_MOVES];
            let mut count = 0;
            for square in Ones(moves) {
                children[count] = (self.evaluator.evaluate(after(square)), square);
                count += 1;
            }
            children[..count].sort_unstable();
            let mut best = (-INFINITY, 0);
            for (index, &(estimate, square)) in children[..count].iter().enumerate() {
                let child = after(square);
                let estimate = -estimate;
                let margin = margin(child, depth);
                let mut score = estimate;
                if alpha - margin < estimate && estimate < beta + margin {
                    // A late move that looks worse must first show promise in a shorter search.
                    let reduced = index > 0 && depth > 2 && estimate < alpha - margin / 3;
                    if reduced {
                        score = -self.node(child, depth - 2, -alpha - 1, -alpha).0;
                    }
                    if !reduced || score > alpha {
                        score = -self.node(child, depth - 1, -beta, -alpha).0;
                    }
                }
                if score > best.0 {
                    best = (score, square);
                    alpha = alpha.max(score);
                    if score >= beta {
                        break;
                    }
                }
            }
            best
        })
    }

    #[inline(always)]
    fn horizon(&mut self, board: Board, moves: u64, beta: i32) -> (i32, u32) {
        let ply = board.empties() as usize % 64;
        let killer = moves & self.killers[ply];
        let mut best = (-INFINITY, 0);
        for group in [killer, moves ^ killer] {
            for square in Ones(group) {
                let score =
                    -self.evaluator.evaluate(board.after(square, self.kernel.flips(board, square)));
                best = best.max((score, square));
                if score >= beta {
                    self.killers[ply] = 1 << square;
                    return best;
                }
            }
        }
        self.killers[ply] = 1 << best.1;
        best
    }
}

/// How far outside the window an evaluation must be to stand in for a search.
#[inline(always)]
fn margin(board: Board, depth: u32) -> i32 {
    if board.player.count_ones().min(board.opponent.count_ones()) <= FEW_DISCS {
        return 2 * INFINITY;
    }
    (90 + 15 * depth as i32) * DISC / board.empties().max(19) as i32
}
