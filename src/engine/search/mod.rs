//! Principal variation search, for the midgame and for the top of an endgame's tree.
//!
//! Scores are in 64ths of a disc and fail soft. A pass costs no depth, so a search whose depth is
//! the number of empty squares reaches the end of the game on every line: it *solves*.

mod forced;
mod history;
mod node;
mod order;
mod plan;
mod probcut;
mod root;
#[cfg(test)]
mod tests;
mod threads;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use history::History;
pub use plan::Plan;
#[cfg(feature = "lab")]
pub use probcut::{bias, deviation};
pub use root::{Outcome, Request, RootMove, Wanted};
use threads::Threads;

use super::board::Board;
use super::draft::Draft;
use super::endgame::Solver;
use super::eval::{Evaluator, Network};
use super::kernel::Kernel;
use super::progress::Progress;
use super::table::View;

/// Evaluations and nodes between checks of the clock and the stop flag: about 0.1 ms.
const POLL_INTERVAL: u64 = 1024;

/// With so few discs on a side, the network cannot be trusted to see a wipe-out coming.
const FEW_DISCS: u32 = 3;

/// Why a search was cut short.
#[derive(Clone, Copy, Debug)]
enum Halt {
    /// It was stopped, its time ran out, or another thread finished first.
    Everything,
    /// Another thread found this score for the node at that height of the path.
    Settled { height: u8, score: i16 },
}

type Score = Result<i32, Halt>;

/// One thread's search.
struct Searcher<'a, K> {
    kernel: K,
    network: Network<'a>,
    evaluator: Evaluator<'a, K>,
    history: History,
    table: View<'a>,
    solver: Solver<'a, K>,
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    threads: Option<&'a Threads>,
    /// The nodes above this one that other threads may also be in, with their drafts and alphas.
    path: Vec<(Board, Draft, i32)>,
    progress: Option<&'a Progress>,
    /// The nodes of the threads that have worked for this one.
    others_nodes: u64,
    /// The nodes at the last poll.
    polled: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    fn new(kernel: K, network: Network<'a>, table: View<'a>, stop: &'a AtomicBool) -> Self {
        Self {
            kernel,
            network,
            evaluator: Evaluator::new(kernel, network),
            history: History::new(),
            table,
            solver: Solver::new(kernel, table),
            stop,
            deadline: None,
            threads: None,
            path: Vec::new(),
            progress: None,
            others_nodes: 0,
            polled: 0,
        }
    }

    /// Positions searched or evaluated.
    #[inline(always)]
    fn nodes(&self) -> u64 {
        self.others_nodes + self.evaluator.evaluations() + self.solver.nodes()
    }

    /// The network's score, unless a short forced win overrules it.
    #[inline(always)]
    fn evaluate(&mut self, board: Board) -> i32 {
        let score = self.evaluator.evaluate(board);
        if board.fewest_discs() > FEW_DISCS {
            return score;
        }
        let (least, most) = forced::bounds(self.kernel, board, 3);
        score.clamp(least, most)
    }

    #[inline(always)]
    fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes() < self.polled + POLL_INTERVAL { Ok(()) } else { self.check_limits() }
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Halt> {
        if let Some(progress) = self.progress {
            progress.add_nodes(self.nodes() - self.polled);
        }
        self.polled = self.nodes();
        if self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.threads.is_some_and(Threads::is_done)
        {
            return Err(Halt::Everything);
        }
        for (height, &(board, draft, alpha)) in self.path.iter().enumerate() {
            let entry = self.table.locate(board).get();
            if let Some(score) = entry.and_then(|entry| entry.settles(draft, alpha)) {
                return Err(Halt::Settled { height: height as u8, score: score as i16 });
            }
        }
        Ok(())
    }
}
