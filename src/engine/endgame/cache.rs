//! A per-thread cache of solved small endgames.
//!
//! They are too many and too cheap for the shared table, where each look-up goes to main memory.
//! This one fits in the processor's cache.

use crate::engine::board::Board;

const MOST_SLOTS: usize = 1 << 13;

/// What is known of a board, in discs.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
    /// A move that reaches `lower`, or 64.
    pub best: u8,
}

impl Bounds {
    #[inline(always)]
    pub const fn nothing(board: Board) -> Self {
        Self { board, lower: -64, upper: 64, best: 64 }
    }
}

pub struct Cache(Vec<Bounds>);

impl Cache {
    /// It starts small, since most searches solve few endgames or none.
    pub fn new() -> Self {
        Self(vec![Bounds::nothing(Board::default()); 64])
    }

    /// Grows, forgetting everything, if a search of so many nodes could use more room.
    #[inline(always)]
    pub fn grow_for(&mut self, nodes: u64) {
        if self.0.len() < MOST_SLOTS && nodes > 16 * self.0.len() as u64 {
            self.0 = vec![Bounds::nothing(Board::default()); 2 * self.0.len()];
        }
    }

    /// The slot of a board, which may hold another.
    #[inline(always)]
    pub fn slot(&mut self, board: Board) -> &mut Bounds {
        let mixed = board.player.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ board.opponent.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let index = (mixed >> (64 - self.0.len().trailing_zeros())) as usize;
        &mut self.0[index]
    }
}
