//! Searching one node: with a full window along the best line, and a null window elsewhere.

use super::order::{Child, Children, EVALUATED_FROM};
use super::{Halt, Score, Searcher};
use crate::engine::board::Board;
use crate::engine::draft::{Draft, Selectivity};
use crate::engine::endgame::{self, stability_cut};
use crate::engine::kernel::{Kernel, enter};
use crate::engine::table::Entry;
use crate::engine::value::{DISC, INFINITY, WIPE_OUT};

/// Final margins are even, so they lie this far apart.
pub const STEP: i32 = 2 * DISC;

/// Deeper than this, a move's evaluation seldom gives a cutoff, so all are evaluated at once.
const MOST_SHORTLISTED_DEPTH: u32 = 6;

/// Up to here, in an exact search, evaluating every move costs more than a better order saves.
const MOST_SKIMMED_EMPTIES: u32 = 14;

/// Once so many moves have failed, one whose evaluation fails too is first searched two plies less deep.
const REDUCED_AFTER: u32 = 3;

#[inline(always)]
fn is_reducing(board: Board, draft: Draft) -> bool {
    draft.selectivity() == Selectivity::BOLD && (5..board.empties()).contains(&draft.depth())
}

impl<K: Kernel> Searcher<'_, K> {
    /// The score, if it lies between `alpha` and `beta`; `line` then gets the best moves, last first.
    pub(super) fn full_window(
        &mut self,
        board: Board,
        draft: Draft,
        mut alpha: i32,
        beta: i32,
        mut line: Option<&mut Vec<u8>>,
    ) -> Score {
        let kernel = self.kernel;
        enter!(kernel, {
            if draft.depth() == 0 {
                return Ok(self.evaluate(board));
            }
            let moves = kernel.moves(board);
            if moves == 0 {
                return Ok(match kernel.moves(board.passed()) {
                    0 => board.margin() * DISC,
                    _ => -self.full_window(board.passed(), draft, -beta, -alpha, line)?,
                });
            }
            let mut children = Children::new(kernel, board, moves);
            if draft.depth() == 1 {
                let (score, square) = self.last_ply(board, children, beta);
                if let Some(line) = line {
                    line.push(square);
                }
                return Ok(score);
            }
            self.poll()?;
            let place = self.table.locate(board);
            let floor = alpha;
            let hint = place.get().and_then(|entry| entry.best);
            self.evaluate_all(board, &mut children, draft);
            self.rank(board, &mut children, draft, alpha)?;
            for child in children.as_mut() {
                if hint == Some(child.square.into()) {
                    child.rank = i32::MIN;
                }
            }
            let mut best = -INFINITY;
            let mut best_square = 0;
            while let Some(child) = self.next_child(board, &mut children, draft, best > -INFINITY) {
                let after = child.of(board);
                let mut score = alpha + 1;
                if best > -INFINITY {
                    score = self.null_window_child(after, child.evaluation.into(), draft, alpha)?;
                }
                let mut rest = Vec::new();
                if score > alpha && (score < beta || best == -INFINITY) {
                    let rest = line.is_some().then_some(&mut rest);
                    score = -self.full_window(after, draft.below(), -beta, -alpha, rest)?;
                }
                if score > best {
                    best = score;
                    best_square = child.square;
                    alpha = alpha.max(score);
                    if let Some(line) = &mut line {
                        rest.push(child.square);
                        **line = rest;
                    }
                }
                if best >= beta {
                    break;
                }
            }
            place.put(Entry::found(best, floor, beta, best_square.into(), draft));
            Ok(best)
        })
    }

    /// A bound that tells whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn null_window(
        &mut self,
        board: Board,
        evaluation: i32,
        draft: Draft,
        alpha: i32,
    ) -> Score {
        let mut beta = alpha + 1;
        let mut alpha = alpha;
        if draft.depth() == 0 {
            return Ok(evaluation);
        }
        if draft.depth() == board.empties() {
            alpha &= -STEP;
            beta = alpha + STEP;
        }
        // No score lies beyond a wipe-out, and proving that would take the whole tree.
        if !(-WIPE_OUT..WIPE_OUT).contains(&alpha) {
            return Ok(alpha.signum() * WIPE_OUT);
        }
        let by_solver = draft.depth() == board.empties() && draft.depth() <= endgame::MOST_EMPTIES;
        let is_evaluated = !by_solver || draft.depth() >= EVALUATED_FROM;
        if is_evaluated
            && let Some(bound) = Self::cut_by_evaluation(board, evaluation, draft, alpha, beta)
        {
            return Ok(bound);
        }
        if by_solver {
            return Ok(self.solver.solve(board, alpha / DISC) * DISC);
        }
        self.null_window_in_full(board, evaluation, draft, alpha, beta)
    }

    /// `beta` is the least score above `alpha` that the search can give.
    fn null_window_in_full(
        &mut self,
        board: Board,
        evaluation: i32,
        draft: Draft,
        alpha: i32,
        beta: i32,
    ) -> Score {
        let kernel = self.kernel;
        enter!(kernel, {
            // 1. Passes, and the last ply.
            let moves = kernel.moves(board);
            if moves == 0 {
                return Ok(match kernel.moves(board.passed()) {
                    0 => board.margin() * DISC,
                    _ => -self.null_window_in_full(
                        board.passed(),
                        -evaluation,
                        draft,
                        -beta,
                        -alpha,
                    )?,
                });
            }
            if draft.depth() == 1 {
                let mut children = Children::new(kernel, board, moves);
                return Ok(self.shortlist(board, evaluation, &mut children, draft, alpha).0);
            }
            self.poll()?;

            // 2. What is known, certain or likely without a search.
            let place = self.table.locate(board);
            let entry = place.get();
            if let Some(bound) = entry.and_then(|entry| entry.settles(draft, alpha)) {
                return Ok(bound);
            }
            if draft.depth() == board.empties()
                && let Some(ceiling) = stability_cut(kernel, board, alpha / DISC)
            {
                return Ok(ceiling * DISC);
            }
            if let Some(bound) = self.cut_by_search(board, evaluation, draft, alpha, beta)? {
                return Ok(bound);
            }

            // 3. The moves. Another thread may settle the node meanwhile.
            // In solving, a midgame search's entry is no guide to the move with the smallest tree.
            let solving = draft.depth() == board.empties();
            let hint = entry
                .or_else(|| place.get())
                .filter(|entry| !solving || entry.draft.depth() == draft.depth())
                .and_then(|entry| entry.best);
            let height = self.path.len();
            let shared = self.is_shared(board, draft);
            if shared {
                self.path.push((board, draft, alpha));
            }
            let result = self.null_window_moves(board, evaluation, moves, hint, draft, alpha);
            self.path.truncate(height);
            match result {
                Ok((score, square)) => {
                    place.put(Entry::found(score, alpha, beta, square, draft));
                    Ok(score)
                }
                Err(Halt::Settled { height: at, score }) if usize::from(at) == height => {
                    Ok(score.into())
                }
                Err(halt) => Err(halt),
            }
        })
    }

    /// The first move that scores above `alpha`, or else the highest bound.
    #[inline(always)]
    fn null_window_moves(
        &mut self,
        board: Board,
        evaluation: i32,
        mut moves: u64,
        hint: Option<u32>,
        draft: Draft,
        alpha: i32,
    ) -> Result<(i32, u32), Halt> {
        let kernel = self.kernel;
        let mut best = -INFINITY;
        if let Some(square) = hint.filter(|square| moves >> square & 1 != 0) {
            let after = board.after(square, kernel.flips(board, square));
            self.table.locate(after).prefetch(kernel);
            let evaluation = self.evaluate(after);
            best = self.null_window_child(after, evaluation, draft, alpha)?;
            if best > alpha {
                return Ok((best, square));
            }
            moves ^= 1 << square;
        }
        let mut children = Children::new(kernel, board, moves);
        if draft.depth() > 2 {
            for child in children.as_mut() {
                self.table.locate(child.of(board)).prefetch(kernel);
            }
        }
        if draft.depth() >= 5 {
            // A move that the table already shows to be good enough saves all the rest.
            for child in children.as_mut() {
                let entry = self.table.locate(child.of(board)).get();
                match entry.and_then(|entry| entry.settles(draft.below(), -alpha - 1)) {
                    Some(bound) if -bound > alpha => return Ok((-bound, child.square.into())),
                    _ => {}
                }
            }
        }
        if board.empties() <= MOST_SKIMMED_EMPTIES
            && draft == Draft::new(board.empties(), Selectivity::EXACT)
        {
            self.skim(board, evaluation, &mut children, alpha);
        } else if draft.depth() > MOST_SHORTLISTED_DEPTH || draft.depth() == board.empties() {
            self.evaluate_all(board, &mut children, draft);
        } else {
            let (bound, square) = self.shortlist(board, evaluation, &mut children, draft, alpha);
            if bound > alpha {
                return Ok((bound, square.into()));
            }
            best = best.max(bound);
        }
        self.rank(board, &mut children, draft, alpha)?;
        let mut tried = u32::from(hint.is_some());
        while let Some(child) = self.next_child(board, &mut children, draft, best > -INFINITY) {
            let (after, evaluation) = (child.of(board), i32::from(child.evaluation));
            let mut score = alpha + 1;
            if tried >= REDUCED_AFTER && -evaluation < alpha && is_reducing(board, draft) {
                score = self.null_window_child(after, evaluation, draft.below().below(), alpha)?;
            }
            if score > alpha {
                score = self.null_window_child(after, evaluation, draft, alpha)?;
            }
            tried += 1;
            best = best.max(score);
            if best > alpha {
                return Ok((best, child.square.into()));
            }
        }
        Ok((best, 0))
    }

    /// [`Self::null_window`] for the move that leads to `after`, scored for the parent's side.
    #[inline(always)]
    pub(super) fn null_window_child(
        &mut self,
        after: Board,
        evaluation: i32,
        draft: Draft,
        alpha: i32,
    ) -> Score {
        let threads = self.threads.filter(|_| self.is_shared(after, draft.below()));
        let _mark = threads.map(|threads| threads.mark(self.table.locate(after).key));
        Ok(-self.null_window(after, evaluation, draft.below(), -alpha - 1)?)
    }

    /// The best move left. If `may_defer`, moves that another thread is searching come last.
    #[inline(always)]
    fn next_child(
        &self,
        board: Board,
        children: &mut Children,
        draft: Draft,
        may_defer: bool,
    ) -> Option<Child> {
        const DEFERRED: i32 = 1 << 20;
        loop {
            let child = children.take()?;
            let after = child.of(board);
            match self.threads {
                Some(threads)
                    if may_defer
                        && child.rank < DEFERRED / 2
                        && self.is_shared(after, draft.below())
                        && threads.is_busy(self.table.locate(after).key) =>
                {
                    children.push(Child { rank: child.rank + DEFERRED, ..child });
                }
                _ => return Some(child),
            }
        }
    }

    /// Whether a node is large enough for threads to coordinate on it.
    #[inline(always)]
    fn is_shared(&self, board: Board, draft: Draft) -> bool {
        self.threads.is_some()
            && draft.depth() >= if draft.depth() == board.empties() { 12 } else { 4 }
    }

    /// Looks one ply ahead, for the first move that reaches `beta` or else the best.
    #[inline(always)]
    fn last_ply(&mut self, board: Board, mut children: Children, beta: i32) -> (i32, u8) {
        let mut best = (-INFINITY, 0);
        for child in children.as_mut() {
            best = best.max((-self.evaluate(child.of(board)), child.square));
            if best.0 >= beta {
                break;
            }
        }
        best
    }
}
