//! Several threads on one search, after ABDADA.
//!
//! Every thread walks the same tree and shares the table. All search a node's first move together,
//! since it usually gives a cutoff. Of the other moves, a thread skips any that another is
//! searching, and comes back to help with those last.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

const MARKS: usize = 4096;

pub struct Threads {
    /// The keys of the boards being searched. A lost or stale mark costs only time.
    marks: [AtomicU64; MARKS],
    done: AtomicBool,
}

impl Threads {
    pub fn new() -> Self {
        Self { marks: [const { AtomicU64::new(0) }; MARKS], done: AtomicBool::new(false) }
    }

    /// Whether some thread is searching the board with this key.
    pub fn is_busy(&self, key: u64) -> bool {
        self.marks[key as usize % MARKS].load(Relaxed) == key
    }

    /// Marks a board as being searched until the result is dropped.
    pub fn mark(&self, key: u64) -> Mark<'_> {
        let mark = &self.marks[key as usize % MARKS];
        mark.store(key, Relaxed);
        Mark(mark)
    }

    pub fn finish(&self) {
        self.done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }
}

pub struct Mark<'a>(&'a AtomicU64);

impl Drop for Mark<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
