//! How far a running search has got, for another thread to show.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;

use super::value::MoveValue;

/// The kind of search that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// An estimate from a search of this many plies.
    Depth(u32),
    /// A search to the end of the game, in which each pruned move is right with this percentage.
    Selective(u32),
    Exact,
}

#[derive(Default)]
pub struct Progress {
    stage: Mutex<Option<Stage>>,
    best: Mutex<Option<MoveValue>>,
    nodes: AtomicU64,
}

impl Progress {
    /// None until the search begins.
    pub fn stage(&self) -> Option<Stage> {
        *self.stage.lock()
    }

    /// The best move so far, with the latest estimate of its value.
    pub fn best(&self) -> Option<MoveValue> {
        *self.best.lock()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn begin(&self, stage: Stage) {
        *self.stage.lock() = Some(stage);
    }

    pub(super) fn found(&self, best: MoveValue) {
        *self.best.lock() = Some(best);
    }

    pub(super) fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }
}
