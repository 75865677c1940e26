//! Iterative deepening over the moves of the position that was asked about.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::crew::Crew;
use super::node::STEP;
use super::{Halt, Searcher};
use crate::engine::board::Board;
use crate::engine::draft::{Caution, Draft};
use crate::engine::eval::Network;
use crate::engine::kernel::{AnyKernel, Kernel, with_kernel};
use crate::engine::table::View;
use crate::engine::value::{DISC, INFINITY};

/// Midgame searches stop this far short of the end, where solving with ProbCut costs no more.
const LEAD_IN: u32 = 10;

/// The searches to run, each of which orders the moves for the next.
#[derive(Clone, Debug)]
pub struct Plan {
    drafts: Vec<Draft>,
    /// How many of them run to their end whatever the clock says.
    assured: usize,
    deadline: Option<Instant>,
    /// The nodes after which no further search begins.
    effort: Option<u64>,
    open_ended: bool,
}

impl Plan {
    /// Up to `depth`, or to an exact solution if that is the number of empty squares or more.
    pub fn to_depth(board: Board, depth: u32) -> Self {
        let empties = board.empties();
        let solving = depth >= empties;
        let last = if solving { empties.saturating_sub(LEAD_IN) } else { depth.max(1) };
        let depths = (2 - last % 2..=last).step_by(2);
        let mut drafts: Vec<_> = depths.map(|depth| Draft::new(depth, Caution::PLAY)).collect();
        if solving {
            let passes = [
                (Caution::PLAY, 15),
                (Caution::CAREFUL, 20),
                (Caution::SURE, 26),
                (Caution::EXACT, 0),
            ];
            let worthwhile = passes.into_iter().filter(|&(_, from)| empties >= from);
            drafts.extend(worthwhile.map(|(caution, _)| Draft::new(empties, caution)));
        }
        Self { assured: drafts.len(), drafts, deadline: None, effort: None, open_ended: false }
    }

    /// The same searches, giving up at the deadline on all but the first.
    pub fn until(self, deadline: Instant) -> Self {
        Self { assured: 1, deadline: Some(deadline), ..self }
    }

    /// The same searches, beginning none once that many nodes are spent.
    pub fn within(self, effort: Option<u64>) -> Self {
        Self { effort, ..self }
    }

    /// These searches in any case, and then ever deeper ones until the deadline.
    pub fn then_until(mut self, board: Board, deadline: Instant) -> Self {
        let (empties, reached) = (board.empties(), self.drafts[self.drafts.len() - 1].depth());
        if reached < empties {
            let depths = reached + 1..=empties.saturating_sub(LEAD_IN);
            self.drafts.extend(depths.map(|depth| Draft::new(depth, Caution::PLAY)));
            let passes = [Caution::PLAY, Caution::CAREFUL, Caution::SURE, Caution::EXACT];
            self.drafts.extend(passes.map(|caution| Draft::new(empties, caution)));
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
        Self { drafts: vec![draft], assured: 1, deadline: None, effort: None, open_ended: false }
    }
}

/// Which moves need a true score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Best,
    Every,
}

/// A move at the root.
#[derive(Clone, Debug)]
pub struct RootMove {
    pub square: u32,
    /// Taken off its score in choosing, for variety. It does not apply to a solved game.
    pub handicap: i32,
    /// True for a wanted move; for another, at least its true score.
    pub score: i32,
    /// The best play after it, last move first.
    pub sequel: Vec<u8>,
}

impl RootMove {
    pub fn new(square: u32) -> Self {
        Self { square, handicap: 0, score: 0, sequel: Vec::new() }
    }
}

pub struct Request<'a> {
    pub board: Board,
    /// The legal moves to consider: at least one.
    pub moves: Vec<RootMove>,
    pub wanted: Wanted,
    pub plan: Plan,
    pub threads: usize,
    pub stop: &'a AtomicBool,
}

pub struct Outcome {
    /// Best first.
    pub moves: Vec<RootMove>,
    /// The last search that finished, if any did.
    pub draft: Option<Draft>,
    pub nodes: u64,
}

impl Request<'_> {
    pub fn run(self, kernel: AnyKernel, network: Network, table: View) -> Outcome {
        with_kernel!(kernel, |kernel| self.deepen(kernel, network, table))
    }

    fn deepen<K: Kernel>(mut self, kernel: K, network: Network, table: View) -> Outcome {
        let mut searcher = Searcher::new(kernel, network, table, self.stop);
        let mut moves = std::mem::take(&mut self.moves);
        for root in &mut moves {
            root.score = -searcher.evaluate(self.board.play(root.square));
        }
        moves.sort_by_key(|root| root.handicap - root.score);
        let mut finished = None;
        for (index, &draft) in self.plan.drafts.iter().enumerate() {
            searcher.deadline = self.plan.deadline.filter(|_| index >= self.plan.assured);
            // Starting threads takes longer than a small search does.
            let result = if self.threads > 1 && searcher.nodes() > 10_000 {
                self.together(&mut searcher, &mut moves, draft)
            } else {
                searcher.search_root(self.board, &mut moves, draft, self.wanted)
            };
            if result.is_err() || self.stop.load(Ordering::Relaxed) {
                break;
            }
            finished = Some(draft);
            if self.plan.effort.is_some_and(|effort| searcher.nodes() >= effort) {
                break;
            }
        }
        Outcome { moves, draft: finished, nodes: searcher.nodes() }
    }

    /// Runs one search on every thread, and takes the result of one that finished.
    fn together<K: Kernel>(
        &self,
        lead: &mut Searcher<K>,
        moves: &mut Vec<RootMove>,
        draft: Draft,
    ) -> Result<(), Halt> {
        let crew = Crew::new();
        let work = || {
            let mut searcher = Searcher::new(lead.kernel, lead.network, lead.table, self.stop);
            (searcher.crew, searcher.deadline) = (Some(&crew), lead.deadline);
            let mut moves = moves.clone();
            let result = searcher.search_root(self.board, &mut moves, draft, self.wanted);
            crew.finish();
            (result, moves, searcher.nodes())
        };
        let results: Vec<_> = std::thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads).map(|_| scope.spawn(work)).collect();
            let own = work();
            let others =
                others.into_iter().map(|thread| thread.join().expect("a search does not panic"));
            std::iter::once(own).chain(others).collect()
        });
        lead.visited += results.iter().map(|(_, _, nodes)| nodes).sum::<u64>();
        let (result, found, _) =
            results.iter().find(|(result, ..)| result.is_ok()).unwrap_or(&results[0]);
        moves.clone_from(found);
        *result
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Scores and sorts the moves. If it is cut short, the first is still the best known.
    fn search_root(
        &mut self,
        board: Board,
        moves: &mut Vec<RootMove>,
        draft: Draft,
        wanted: Wanted,
    ) -> Result<(), Halt> {
        self.look_around()?;
        if wanted == Wanted::Every {
            let mut scored = moves.clone();
            for root in &mut scored {
                self.pin_down(board, root, draft)?;
            }
            scored.sort_by_key(|root| -root.score);
            *moves = scored;
            return Ok(());
        }
        let solving = draft.depth() == board.empties();
        let handicap = |root: &RootMove| if solving { 0 } else { root.handicap };
        self.pin_down(board, &mut moves[0], draft)?;
        let mut waiting: Vec<_> =
            moves[1..].iter().rev().map(|root| (root.square, false)).collect();
        while let Some((square, deferred)) = waiting.pop() {
            let after = board.play(square);
            if !deferred && self.crew.is_some_and(|crew| crew.is_busy(self.table.locate(after).key))
            {
                waiting.insert(0, (square, true));
                continue;
            }
            let index =
                moves.iter().position(|root| root.square == square).expect("it is among the moves");
            let alpha = moves[0].score - handicap(&moves[0]) + handicap(&moves[index]);
            let guess = self.evaluate(after);
            let mut root = moves[index].clone();
            root.score = self.test_child(after, guess, draft, alpha)?;
            if root.score <= alpha {
                moves[index] = root;
                continue;
            }
            let pinned = self.pin_down(board, &mut root, draft);
            let better = root.score > alpha;
            moves[index] = root;
            if better {
                moves[..=index].rotate_right(1);
            }
            pinned?;
        }
        Ok(())
    }

    /// Finds a move's score with a narrow window around its last one, widened until it holds.
    fn pin_down(&mut self, board: Board, root: &mut RootMove, draft: Draft) -> Result<(), Halt> {
        let after = board.play(root.square);
        let solving = draft.depth() == board.empties();
        let (middle, mut reach) =
            if solving { ((root.score + DISC) & -STEP, DISC) } else { (root.score, 2 * DISC) };
        let (mut alpha, mut beta) = (middle - reach, middle + reach);
        if draft.depth() <= 2 {
            (alpha, beta) = (-INFINITY, INFINITY);
        }
        for tries in 1.. {
            let mut sequel = Vec::new();
            let (low, high) = (alpha.max(-INFINITY), beta.min(INFINITY));
            let score = -self.value(after, draft.below(), -high, -low, Some(&mut sequel))?;
            if low < score && score < high {
                (root.score, root.sequel) = (score, sequel);
                break;
            }
            // Pruning can make searches contradict each other, so in the end the window only grows.
            let slide = solving && (draft.caution() == Caution::EXACT || tries < 4);
            reach = if slide { DISC + STEP * (tries / 3) } else { 2 * reach };
            if score <= low {
                (alpha, beta) = (score - reach, if slide { score + DISC } else { beta });
            } else {
                (alpha, beta) = (if slide { score - DISC } else { alpha }, score + reach);
            }
        }
        Ok(())
    }
}
