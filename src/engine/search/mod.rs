//! Principal variation search, for the midgame and for the top of an endgame's tree.
//!
//! Scores are in 64ths of a disc and fail soft. A pass costs no depth, so a search whose depth is
//! the number of empty squares reaches the end of the game on every line: it *solves*.

mod crew;
mod node;
mod order;
mod probcut;
mod root;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crew::Crew;
#[cfg(feature = "lab")]
pub use probcut::deviation;
pub use root::{Outcome, Plan, Request, RootMove, Wanted};

use super::board::Board;
use super::draft::Draft;
use super::endgame::Solver;
use super::eval::Network;
use super::kernel::{Kernel, enter};
use super::table::View;

/// Evaluations and nodes between two looks at the clock and the stop flag: about a tenth of a millisecond.
const POLL_INTERVAL: u64 = 1024;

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
    table: View<'a>,
    solver: Solver<'a, K>,
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    crew: Option<&'a Crew>,
    /// The nodes above this one that other threads may also be in, with their drafts and alphas.
    path: Vec<(Board, Draft, i32)>,
    /// By number of empty squares, as a bit: the move that last refuted a line one ply from the horizon.
    killers: [u64; 64],
    visited: u64,
    next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    fn new(kernel: K, network: Network<'a>, table: View<'a>, stop: &'a AtomicBool) -> Self {
        Self {
            kernel,
            network,
            table,
            solver: Solver::new(kernel, table),
            stop,
            deadline: None,
            crew: None,
            path: Vec::new(),
            killers: [0; 64],
            visited: 0,
            next_poll: 0,
        }
    }

    /// Positions searched or evaluated.
    #[inline(always)]
    fn nodes(&self) -> u64 {
        self.visited + self.solver.nodes()
    }

    #[inline(always)]
    fn evaluate(&mut self, board: Board) -> i32 {
        self.visited += 1;
        let (kernel, network) = (self.kernel, self.network);
        enter!(kernel, network.evaluate(kernel, board))
    }

    #[inline(always)]
    fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes() < self.next_poll { Ok(()) } else { self.look_around() }
    }

    #[cold]
    fn look_around(&mut self) -> Result<(), Halt> {
        self.next_poll = self.nodes() + POLL_INTERVAL;
        if self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.crew.is_some_and(Crew::is_done)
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
