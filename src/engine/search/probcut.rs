//! Multi-ProbCut: a shallow search that lands far outside the window stands in for a deep one.

use super::{Halt, Searcher};
use crate::engine::board::Board;
use crate::engine::draft::{Draft, Margins};
use crate::engine::kernel::Kernel;
use crate::engine::value::{DISC, INFINITY};

/// The standard deviation of a search of depth `deep` from one of depth `shallow`, as a score.
///
/// Each ply removes part of the variance that is left, and the evaluation errs most in the sharp
/// positions near the end. `lab deviations` prints this model beside measurements.
pub const fn deviation(empties: u32, shallow: u32, deep: u32) -> i32 {
    const fn variance_left(depth: u32, empties: u32) -> u32 {
        match depth {
            _ if depth >= empties => 0,
            0 => 11_500,
            _ => 32_000 / (3 + depth),
        }
    }
    let percent = (variance_left(shallow, empties) - variance_left(deep, empties)).isqrt();
    (152 * DISC as u32 * percent / 100 / if empties > 19 { empties } else { 19 }) as i32
}

/// How far above the evaluation a search of that depth lands on average. The network undervalues
/// having the move, which favours the side that moves last.
#[inline(always)]
pub const fn bias(empties: u32, depth: u32) -> i32 {
    if depth % 2 == 1 && depth < empties { 2 * DISC } else { 0 }
}

/// The depth of the search that predicts one of `depth`. It ends on the same side's move.
#[inline(always)]
const fn shallow_depth(empties: u32, depth: u32) -> u32 {
    depth / if depth == empties { 8 } else { 4 } * 2 + depth % 2
}

/// By empty squares and depth: the deviation from the evaluation, and from the shallow search.
static DEVIATIONS: [[[i16; 2]; 64]; 64] = {
    let mut table = [[[0; 2]; 64]; 64];
    let mut at = 0;
    while at < 64 * 64 {
        let empties = at / 64;
        let depth = at % 64;
        table[empties as usize][depth as usize] = [
            deviation(empties, 0, depth) as i16,
            deviation(empties, shallow_depth(empties, depth), depth) as i16,
        ];
        at += 1;
    }
    table
};

#[inline(always)]
fn deviations(empties: u32, draft: Draft) -> [i32; 2] {
    let [evaluation, search] = DEVIATIONS[empties as usize % 64][draft.depth() as usize % 64];
    [evaluation.into(), search.into()]
}

/// How far from the window an evaluation must be to stand in for a search. If nothing may be
/// pruned, no evaluation is that far.
#[inline(always)]
pub fn evaluation_margin(empties: u32, draft: Draft) -> i32 {
    let margin = |margins: Margins| deviations(empties, draft)[0] * margins.evaluation / 16;
    draft.selectivity().margins().map_or(4 * INFINITY, margin)
}

impl<K: Kernel> Searcher<'_, K> {
    /// The bound that the evaluation alone makes likely enough.
    #[inline(always)]
    pub(super) fn cut_by_evaluation(
        board: Board,
        evaluation: i32,
        draft: Draft,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let margin = evaluation_margin(board.empties(), draft);
        let gap = evaluation + bias(board.empties(), draft.depth()) - (alpha + beta) / 2;
        (gap.abs() > margin).then_some(if gap > 0 { beta } else { alpha })
    }

    /// The bound that a shallow search makes likely enough.
    #[inline(always)]
    pub(super) fn cut_by_search(
        &mut self,
        board: Board,
        evaluation: i32,
        draft: Draft,
        alpha: i32,
        beta: i32,
    ) -> Result<Option<i32>, Halt> {
        let depth = draft.depth();
        let empties = board.empties();
        let Some(margins) = draft.selectivity().margins().filter(|_| depth >= 3) else {
            return Ok(None);
        };
        let shallow = draft.probe(shallow_depth(empties, depth));
        let margin = deviations(empties, draft)[1] * margins.search / 16;
        let middle = (alpha + beta) / 2;
        let high = middle + margin;
        let low = middle - margin;
        // The search is wasted unless the evaluation already leans that way.
        let expected = evaluation + bias(empties, depth);
        if expected > middle
            && high < 63 * DISC
            && self.null_window(board, evaluation, shallow, high)? > high
        {
            return Ok(Some(beta));
        }
        if expected < middle
            && low > -63 * DISC
            && self.null_window(board, evaluation, shallow, low)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }
}
