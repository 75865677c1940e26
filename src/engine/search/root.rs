//! Iterative deepening over the moves of the position that was asked about.

use std::sync::atomic::{AtomicBool, Ordering};

use super::node::STEP;
use super::threads::Threads;
use super::{Halt, Plan, Searcher, forced};
use crate::engine::board::Board;
use crate::engine::draft::{Draft, Selectivity};
use crate::engine::eval::Network;
use crate::engine::kernel::{AnyKernel, Kernel, with_kernel};
use crate::engine::progress::{Progress, Stage};
use crate::engine::table::View;
use crate::engine::value::{DISC, INFINITY, MoveValue, Value, WIPE_OUT};
use crate::rules::Square;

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
    /// The least and the most that it is known to be worth. If they agree, it is not searched.
    pub bounds: (i32, i32),
}

impl RootMove {
    pub fn new(square: u32) -> Self {
        Self { square, handicap: 0, score: 0, sequel: Vec::new(), bounds: (-WIPE_OUT, WIPE_OUT) }
    }

    pub fn valued(&self) -> MoveValue {
        MoveValue { square: Square::from_index(self.square), value: Value(self.score as i16) }
    }

    fn bounded(&self, score: i32) -> i32 {
        score.clamp(self.bounds.0, self.bounds.1)
    }

    fn is_settled(&self) -> bool {
        self.bounds.0 == self.bounds.1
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
    pub progress: Option<&'a Progress>,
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
        searcher.progress = self.progress;
        let mut moves = std::mem::take(&mut self.moves);
        for root in &mut moves {
            searcher.prepare(self.board, root, self.plan.wary);
        }
        moves.sort_by_key(|root| root.handicap - root.score);
        let mut finished = None;
        for (index, &draft) in self.plan.drafts.iter().enumerate() {
            searcher.deadline = self.plan.deadline.filter(|_| index >= self.plan.mandatory);
            if let Some(progress) = self.progress {
                progress.begin(stage(self.board, draft));
            }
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
        let threads = Threads::new();
        let work = || {
            let mut searcher = Searcher::new(lead.kernel, lead.network, lead.table, self.stop);
            searcher.threads = Some(&threads);
            searcher.deadline = lead.deadline;
            searcher.progress = self.progress;
            let mut moves = moves.clone();
            let result = searcher.search_root(self.board, &mut moves, draft, self.wanted);
            threads.finish();
            (result, moves, searcher.nodes())
        };
        let results: Vec<_> = std::thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads).map(|_| scope.spawn(work)).collect();
            let own = work();
            let others =
                others.into_iter().map(|thread| thread.join().expect("a search does not panic"));
            std::iter::once(own).chain(others).collect()
        });
        lead.others_nodes += results.iter().map(|(_, _, nodes)| nodes).sum::<u64>();
        lead.polled = lead.nodes();
        let (result, found, _) =
            results.iter().find(|(result, ..)| result.is_ok()).unwrap_or(&results[0]);
        moves.clone_from(found);
        *result
    }
}

fn stage(board: Board, draft: Draft) -> Stage {
    match draft.selectivity().percent() {
        _ if draft.depth() < board.empties() => Stage::Depth(draft.depth()),
        100 => Stage::Exact,
        percent => Stage::Selective(percent),
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Gives a move its first score, and bounds it by any short win that follows.
    fn prepare(&mut self, board: Board, root: &mut RootMove, wary: bool) {
        let after = board.play(root.square);
        if !root.is_settled() {
            let plies = if wary && after.fewest_discs() <= 10 { 5 } else { 3 };
            let (least, most) = forced::bounds(self.kernel, after, plies);
            root.bounds = (-most, -least);
            if root.is_settled() {
                root.sequel = forced::line(self.kernel, after, plies);
            }
        }
        root.score = root.bounded(-self.evaluate(after));
    }

    fn report(&self, best: &RootMove) {
        if let Some(progress) = self.progress {
            progress.found(best.valued());
        }
    }

    /// Scores and sorts the moves. If it is cut short, the first is still the best known.
    fn search_root(
        &mut self,
        board: Board,
        moves: &mut Vec<RootMove>,
        draft: Draft,
        wanted: Wanted,
    ) -> Result<(), Halt> {
        self.check_limits()?;
        if wanted == Wanted::Every {
            let mut scored = moves.clone();
            for root in &mut scored {
                self.aspiration(board, root, draft)?;
            }
            scored.sort_by_key(|root| -root.score);
            *moves = scored;
            return Ok(());
        }
        let solving = draft.depth() == board.empties();
        let handicap =
            |root: &RootMove| if solving || root.is_settled() { 0 } else { root.handicap };
        self.aspiration(board, &mut moves[0], draft)?;
        self.report(&moves[0]);
        let mut waiting: Vec<_> =
            moves[1..].iter().rev().map(|root| (root.square, false)).collect();
        while let Some((square, deferred)) = waiting.pop() {
            let after = board.play(square);
            if !deferred
                && self.threads.is_some_and(|threads| threads.is_busy(self.table.locate(after).key))
            {
                waiting.insert(0, (square, true));
                continue;
            }
            let index =
                moves.iter().position(|root| root.square == square).expect("it is among the moves");
            let alpha = moves[0].score - handicap(&moves[0]) + handicap(&moves[index]);
            let evaluation = self.evaluate(after);
            let mut root = moves[index].clone();
            if !root.is_settled() {
                root.score = root.bounded(self.null_window_child(after, evaluation, draft, alpha)?);
            }
            if root.score <= alpha {
                moves[index] = root;
                continue;
            }
            let pinned = self.aspiration(board, &mut root, draft);
            let better = root.score > alpha;
            moves[index] = root;
            if better {
                moves[..=index].rotate_right(1);
                self.report(&moves[0]);
            }
            pinned?;
        }
        Ok(())
    }

    /// Finds a move's score with a narrow window around its last one, widened until it holds.
    fn aspiration(&mut self, board: Board, root: &mut RootMove, draft: Draft) -> Result<(), Halt> {
        if root.is_settled() {
            return Ok(());
        }
        let after = board.play(root.square);
        let solving = draft.depth() == board.empties();
        let (middle, mut reach) =
            if solving { ((root.score + DISC) & -STEP, DISC) } else { (root.score, 2 * DISC) };
        let mut alpha = middle - reach;
        let mut beta = middle + reach;
        if draft.depth() <= 2 {
            alpha = -INFINITY;
            beta = INFINITY;
        }
        for tries in 1.. {
            let mut sequel = Vec::new();
            let low = alpha.max(-INFINITY);
            let high = beta.min(INFINITY);
            let score = -self.full_window(after, draft.below(), -high, -low, Some(&mut sequel))?;
            if low < score && score < high {
                root.score = root.bounded(score);
                root.sequel = sequel;
                break;
            }
            // Pruned searches can disagree, so after some tries the window only grows.
            let slide = solving && (draft.selectivity() == Selectivity::EXACT || tries < 4);
            reach = if slide { DISC + STEP * (tries / 3) } else { 2 * reach };
            if score <= low {
                alpha = score - reach;
                beta = if slide { score + DISC } else { beta };
            } else {
                alpha = if slide { score - DISC } else { alpha };
                beta = score + reach;
            }
        }
        Ok(())
    }
}
