//! The searches to run on a position, and when to stop.

use std::time::Instant;

use crate::engine::board::Board;
use crate::engine::draft::{Draft, Selectivity};

/// Midgame searches stop this far short of the end, where solving with ProbCut costs no more.
const LEAD_IN: u32 = 10;

/// The searches to run, each of which orders the moves for the next.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) drafts: Vec<Draft>,
    /// How many of them run to their end whatever the clock says.
    pub(super) mandatory: usize,
    pub(super) deadline: Option<Instant>,
    /// The nodes after which no further search begins.
    pub(super) effort: Option<u64>,
    /// Whether to look further for a wipe-out when a side has few discs.
    pub(super) wary: bool,
    open_ended: bool,
}

impl Plan {
    /// Up to `depth`, or to an exact solution if that is the number of empty squares or more.
    pub fn to_depth(board: Board, depth: u32) -> Self {
        let empties = board.empties();
        let solving = depth >= empties;
        let last = if solving { empties.saturating_sub(LEAD_IN) } else { depth.max(1) };
        let depths = (2 - last % 2..=last).step_by(2);
        let mut drafts: Vec<_> =
            depths.map(|depth| Draft::new(depth, Selectivity::USUAL)).collect();
        if solving {
            let passes = [
                (Selectivity::BOLD, 15),
                (Selectivity::CAREFUL, 20),
                (Selectivity::SURE, 26),
                (Selectivity::EXACT, 0),
            ];
            let worthwhile = passes.into_iter().filter(|&(_, from)| empties >= from);
            drafts.extend(worthwhile.map(|(selectivity, _)| Draft::new(empties, selectivity)));
        }
        Self::of(drafts)
    }

    fn of(drafts: Vec<Draft>) -> Self {
        let mandatory = drafts.len();
        Self { drafts, mandatory, deadline: None, effort: None, wary: true, open_ended: false }
    }

    /// Up to a search that reaches the end of the game, but prunes as one in the midgame does.
    pub fn selective(board: Board) -> Self {
        let mut plan = Self::to_depth(board, board.empties().saturating_sub(LEAD_IN));
        plan.drafts.push(Draft::new(board.empties(), Selectivity::USUAL));
        Self { mandatory: plan.drafts.len(), ..plan }
    }

    /// The same searches, giving up at the deadline on all but the first. Any may then give the
    /// answer, so none is bold.
    pub fn until(mut self, deadline: Instant) -> Self {
        for draft in &mut self.drafts {
            *draft = Draft::new(draft.depth(), draft.selectivity().max(Selectivity::USUAL));
        }
        Self { mandatory: 1, deadline: Some(deadline), ..self }
    }

    /// The same searches, beginning none once that many nodes are spent.
    pub fn within(self, effort: Option<u64>) -> Self {
        Self { effort, ..self }
    }

    /// The same searches, with or without the longer look for a wipe-out.
    pub fn wary(self, wary: bool) -> Self {
        Self { wary, ..self }
    }

    /// These searches in any case, and then ever deeper ones until the deadline. They have even
    /// depths only, which played better than every depth at 3 ms a move.
    pub fn then_until(mut self, board: Board, deadline: Instant) -> Self {
        let empties = board.empties();
        let reached = self.drafts[self.drafts.len() - 1].depth();
        if reached < empties {
            let depths = (reached + 2 - reached % 2..=empties.saturating_sub(LEAD_IN)).step_by(2);
            self.drafts.extend(depths.map(|depth| Draft::new(depth, Selectivity::BOLD)));
            let passes =
                [Selectivity::BOLD, Selectivity::CAREFUL, Selectivity::SURE, Selectivity::EXACT];
            self.drafts.extend(passes.map(|selectivity| Draft::new(empties, selectivity)));
        }
        Self { deadline: Some(deadline), open_ended: true, ..self }
    }

    /// Whether only the clock decides how deep it goes.
    pub fn is_open_ended(&self) -> bool {
        self.open_ended
    }

    /// One search and no others.
    #[cfg(test)]
    pub fn only(draft: Draft) -> Self {
        Self::of(vec![draft])
    }
}
