//! The moves of a node, and the order in which to try them.

use super::probcut::{bias, evaluation_margin};
use super::{Halt, Searcher};
use crate::engine::board::{Board, CORNERS, Ones};
use crate::engine::draft::Draft;
use crate::engine::endgame::neighbours;
use crate::engine::kernel::Kernel;
use crate::engine::value::{DISC, INFINITY};

/// More moves than any arrangement of discs allows; the most is 34.
const CAPACITY: usize = 36;

/// A move and the board after it.
#[derive(Clone, Copy, Default)]
pub struct Child {
    pub flips: u64,
    /// The evaluation of the board after it, for the side then to move.
    pub evaluation: i16,
    pub square: u8,
    /// Lower is tried sooner.
    pub rank: i32,
}

impl Child {
    #[inline(always)]
    pub fn of(self, parent: Board) -> Board {
        parent.after(self.square.into(), self.flips)
    }
}

pub struct Children {
    all: [Child; CAPACITY],
    count: usize,
}

impl Children {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, moves: u64) -> Self {
        let mut children = Self { all: [Child::default(); CAPACITY], count: 0 };
        for square in Ones(moves) {
            children.push(Child {
                flips: kernel.flips(board, square),
                square: square as u8,
                ..Child::default()
            });
        }
        children
    }

    #[inline(always)]
    pub fn push(&mut self, child: Child) {
        self.all[self.count] = child;
        self.count += 1;
    }

    #[inline(always)]
    pub fn as_mut(&mut self) -> &mut [Child] {
        &mut self.all[..self.count]
    }

    /// Removes the move of lowest rank.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Child> {
        let mut least = i64::MAX;
        for (index, child) in self.as_mut().iter().enumerate() {
            least = least.min(i64::from(child.rank) << 8 | index as i64);
        }
        self.count = self.count.checked_sub(1)?;
        let last = self.all[self.count];
        Some(std::mem::replace(&mut self.all[least as usize & 255], last))
    }
}

/// In solving, boards with fewer empty squares than this are not evaluated.
pub const EVALUATED_FROM: u32 = 9;

impl<K: Kernel> Searcher<'_, K> {
    /// Evaluates every child, unless it is near enough to the end to be solved without.
    #[inline(always)]
    pub(super) fn evaluate_all(&mut self, board: Board, children: &mut Children, draft: Draft) {
        if draft.depth() < board.empties() || draft.depth() > EVALUATED_FROM {
            for child in children.as_mut() {
                self.evaluator.prefetch(child.of(board));
            }
            for child in children.as_mut() {
                child.evaluation = self.evaluate(child.of(board)) as i16;
            }
        }
    }

    /// Evaluates the children that leave the fewest replies, until one is clearly good enough. Any that
    /// leave more are taken to be worth `alpha`. In a node that is clearly lost, it evaluates none.
    #[inline(always)]
    pub(super) fn skim(
        &mut self,
        board: Board,
        evaluation: i32,
        children: &mut Children,
        alpha: i32,
    ) {
        const CLEARLY_LOST: i32 = 3 * DISC;
        const CLEARLY_ENOUGH: i32 = 5 * DISC;
        for child in children.as_mut() {
            child.rank = mobility(self.kernel.moves(child.of(board))) as i32;
            child.evaluation = -evaluation.min(alpha) as i16;
        }
        if evaluation < alpha - CLEARLY_LOST {
            return;
        }
        children.as_mut().sort_unstable_by_key(|child| (child.rank, child.square));
        let mut most_replies = i32::MAX;
        for child in children.as_mut() {
            if child.rank > most_replies {
                break;
            }
            child.evaluation = self.evaluate(child.of(board)) as i16;
            if -i32::from(child.evaluation) > alpha + CLEARLY_ENOUGH {
                most_replies = child.rank;
            }
        }
    }

    /// Evaluates the children, likeliest first, and keeps those that need a search. It returns the
    /// best bound of the others, as soon as one is above `alpha`.
    #[inline(always)]
    pub(super) fn shortlist(
        &mut self,
        board: Board,
        evaluation: i32,
        children: &mut Children,
        draft: Draft,
        alpha: i32,
    ) -> (i32, u8) {
        let margin = match draft.depth() {
            1 => 0,
            _ => evaluation_margin(board.empties() - 1, draft.below()),
        };
        let bias = bias(board.empties() - 1, draft.depth() - 1);
        for child in children.as_mut() {
            self.evaluator.prefetch(child.of(board));
            child.rank = -self.history.expected(*child);
        }
        let total = children.count;
        let mut best = -INFINITY;
        let mut kept = total;
        while let Some(mut child) = children.take() {
            child.evaluation = self.evaluate(child.of(board)) as i16;
            self.history.record(child, -i32::from(child.evaluation) - evaluation);
            let score = -i32::from(child.evaluation) - bias;
            if score > alpha + margin {
                return (score - margin, child.square);
            }
            if score <= alpha - margin {
                best = best.max(score + margin);
            } else {
                // Kept children go at the end of the array, which `take` has already freed.
                kept -= 1;
                children.all[kept] = child;
            }
        }
        children.count = total - kept;
        if children.count > 0 {
            children.all.copy_within(kept..total, 0);
        }
        (best, 0)
    }

    /// Ranks the evaluated children of a node that hopes to score above `alpha`.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        board: Board,
        children: &mut Children,
        draft: Draft,
        alpha: i32,
    ) -> Result<(), Halt> {
        let depth = draft.depth();
        let kernel = self.kernel;
        let solving = depth == board.empties();
        if solving && depth <= EVALUATED_FROM {
            for child in children.as_mut() {
                child.rank = kernel.moves(child.of(board)).count_ones() as i32;
            }
            return Ok(());
        }
        let mut top = INFINITY;
        for child in children.as_mut() {
            child.rank = child.evaluation.into();
            top = top.min(child.rank);
        }
        if depth <= 2 {
            return Ok(());
        }
        let look = match solving {
            // Where no move comes near `alpha`, all will be searched and their order hardly matters.
            _ if -top < alpha - 5 * DISC => 0,
            true => depth.saturating_sub(18) / 2,
            false => depth.saturating_sub(7) * 3 / 8,
        };
        for child in children.as_mut() {
            let after = child.of(board);
            let mut score = child.rank;
            if look > 0 && score < top + 12 * DISC {
                let low = (-alpha - 16 * DISC).clamp(-INFINITY, 60 * DISC);
                let high = (-alpha + 10 * DISC).clamp(-60 * DISC, INFINITY);
                let found = self.full_window(after, draft.probe(look), low, high, None)?;
                score = (3 * score + 5 * found) / 8;
            }
            let replies = kernel.moves(after);
            child.rank = if solving {
                solving_rank(after, score, replies, alpha)
            } else {
                score + mobility(replies) as i32 * DISC / 4
            };
        }
        Ok(())
    }
}

/// Corners count twice.
#[inline(always)]
const fn mobility(replies: u64) -> usize {
    (replies.count_ones() + (replies & CORNERS).count_ones()) as usize
}

/// Of the moves that are good enough, the one with the smallest tree is best. That grows with the
/// replies, and with the empty squares beside the mover's discs, which will be replies later.
#[inline(always)]
fn solving_rank(after: Board, score: i32, replies: u64, alpha: i32) -> i32 {
    let count = |squares: u64| squares.count_ones() as i32;
    let surplus = (-score - alpha - 10 * DISC).max(0);
    let frontier = neighbours(after.opponent) & after.empty();
    // Far from the end, today's replies say less about the whole tree.
    let each_reply = 28 * DISC / after.empties() as i32;
    let tree = each_reply * count(replies) + DISC * count(replies & CORNERS) + 56 * count(frontier);
    score + surplus / 2 + tree
}
