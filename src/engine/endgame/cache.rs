//! A per-thread cache of solved small endgames.
//!
//! They are too many and too cheap for the shared table, where each look-up goes to main memory.
//! This one fits in the processor's cache. Each number of empty squares has slots of its own, so
//! that cheap results do not push out dear ones.

use super::MOST_EMPTIES;
use crate::engine::board::Board;
use crate::engine::kernel::Kernel;

/// The fewest empty squares of a board that is kept.
pub const CACHED_FROM: u32 = 6;

const SLOTS_EACH: usize = 1 << 10;
const _: () = assert!(SLOTS_EACH >= 256, "an index must give the top byte of a hash");
const SLOTS: usize = SLOTS_EACH * (MOST_EMPTIES - CACHED_FROM) as usize;

/// The player's discs, and a hash whose top byte is given by the slot's index. Together they tell
/// every board apart. The byte so saved holds a bound, which is even, plus one if it is a lower one.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    player: u64,
    hash_and_bound: u64,
}

/// Where a board belongs, and its slot without a bound.
#[derive(Clone, Copy)]
pub struct Key {
    index: usize,
    slot: Slot,
}

impl Key {
    /// For a board with that many empty squares, from [`CACHED_FROM`] and below [`MOST_EMPTIES`].
    #[inline(always)]
    pub fn new(board: Board, empties: u32) -> Self {
        let hash = board.player.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ board.opponent.wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let first = (empties - CACHED_FROM) as usize * SLOTS_EACH;
        Self {
            index: first + (hash >> (64 - SLOTS_EACH.ilog2())) as usize,
            slot: Slot { player: board.player, hash_and_bound: hash << 8 },
        }
    }
}

pub struct Cache(Box<[Slot; SLOTS]>);

impl Cache {
    pub fn new() -> Self {
        Self(Box::new([Slot::default(); SLOTS]))
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(&self.0[key.index]);
    }

    /// A bound that settles whether the margin is above `alpha`.
    #[inline(always)]
    pub fn settles(&self, key: Key, alpha: i32) -> Option<i32> {
        let slot = self.0[key.index];
        let other_hash = (slot.hash_and_bound ^ key.slot.hash_and_bound) >> 8;
        if (slot.player ^ key.slot.player) | other_hash != 0 {
            return None;
        }
        let byte = i32::from(slot.hash_and_bound as i8);
        let (bound, is_lower) = (byte & !1, byte & 1 != 0);
        (is_lower == (bound > alpha)).then_some(bound)
    }

    /// Records what a search against `alpha` gave.
    #[inline(always)]
    pub fn put(&mut self, key: Key, bound: i32, alpha: i32) {
        let byte = bound as u8 | u8::from(bound > alpha);
        self.0[key.index] =
            Slot { hash_and_bound: key.slot.hash_and_bound | u64::from(byte), ..key.slot };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::boards_with;

    #[test]
    fn a_bound_settles_only_its_own_side_of_its_own_board() {
        let board = boards_with(7, 1).next().unwrap();
        let key = Key::new(board, 7);
        let mut cache = Cache::new();
        assert_eq!(cache.settles(key, 0), None);
        for bound in (-64..=64).step_by(2) {
            let around = |cache: &Cache| [bound - 1, bound].map(|alpha| cache.settles(key, alpha));
            cache.put(key, bound, bound - 1);
            assert_eq!(around(&cache), [Some(bound), None]);
            cache.put(key, bound, bound);
            assert_eq!(around(&cache), [None, Some(bound)]);
        }
        for square in 0..64 {
            let other = Board { opponent: board.opponent ^ 1 << square, ..board };
            assert_eq!(cache.settles(Key::new(other, 7), 64), None);
        }
    }
}
