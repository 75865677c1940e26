//! The hash table, shared by all searches and threads without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::board::Board;
use super::draft::Draft;
use super::kernel::Kernel;
use super::memory::Pages;
use super::value::INFINITY;

/// What is known about a board.
///
/// Packed from the lowest bit: `lower` and `upper` (14 bits each), `best` (7), the draft's selectivity
/// (3) and depth (6), and the number of the search that stored it (20).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub best: Option<u32>,
    pub draft: Draft,
}

const DRAFT_SHIFT: u32 = 35;
const SEARCH_SHIFT: u32 = 44;

impl Entry {
    /// The result of a fail-soft search with the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn found(score: i32, alpha: i32, beta: i32, best: u32, draft: Draft) -> Self {
        Self {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            best: (score > alpha).then_some(best),
            draft,
        }
    }

    /// A bound that settles whether the score is above `alpha`.
    #[inline(always)]
    pub fn settles(self, draft: Draft, alpha: i32) -> Option<i32> {
        match self.draft.covers(draft) {
            true if self.lower > alpha => Some(self.lower),
            true if self.upper <= alpha => Some(self.upper),
            _ => None,
        }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        (self.lower + INFINITY) as u64
            | ((self.upper + INFINITY) as u64) << 14
            | u64::from(self.best.unwrap_or(64)) << 28
            | u64::from(self.draft.bits()) << DRAFT_SHIFT
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: (data & 0x3fff) as i32 - INFINITY,
            upper: (data >> 14 & 0x3fff) as i32 - INFINITY,
            best: Some((data >> 28 & 127) as u32).filter(|&square| square < 64),
            draft: Draft::from_bits((data >> DRAFT_SHIFT & 511) as u16),
        }
    }
}

/// A key xored with its data, and the data. A slot torn by two writes therefore matches no key.
type Slot = [AtomicU64; 2];
/// One cache line.
type Bucket = [Slot; 4];

pub struct Table {
    words: Pages<AtomicU64>,
    searches: AtomicU32,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self { words: Pages::zeroed(megabytes.max(1) << 17), searches: AtomicU32::new(0) }
    }

    /// The table for a search that profits from what earlier ones of its kind found.
    pub fn shared(&self) -> View<'_> {
        View { salt: 0, ..self.private() }
    }

    /// The table as if empty, so that a search goes the same way whatever came before it.
    pub fn private(&self) -> View<'_> {
        let number = u64::from(self.searches.fetch_add(1, Relaxed)) + 1;
        View {
            buckets: self.words.as_chunks().0.as_chunks().0,
            salt: number.wrapping_mul(0xd6e8_feb8_6659_fd93),
            search: number << SEARCH_SHIFT,
        }
    }
}

/// One search's access to the table.
#[derive(Clone, Copy)]
pub struct View<'a> {
    buckets: &'a [Bucket],
    salt: u64,
    search: u64,
}

impl<'a> View<'a> {
    /// Where a board's entry belongs.
    #[inline(always)]
    pub fn locate(&self, board: Board) -> Place<'a> {
        let wide = |a: u64, b: u64| u128::from(a) * u128::from(b);
        // Bucket and key together check some 80 bits.
        let [left, right] = board.hashes();
        let index = wide(left.wrapping_mul(0x94d0_49bb_1331_11eb), self.buckets.len() as u64) >> 64;
        Place { bucket: &self.buckets[index as usize], key: right ^ self.salt, search: self.search }
    }
}

/// The place of one board in the table.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    bucket: &'a Bucket,
    pub key: u64,
    search: u64,
}

impl Place<'_> {
    #[inline(always)]
    pub fn prefetch(self, kernel: impl Kernel) {
        kernel.prefetch(self.bucket);
    }

    #[inline(always)]
    pub fn get(self) -> Option<Entry> {
        let mut found = 0;
        for [check, data] in self.bucket {
            let data = data.load(Relaxed);
            found = std::hint::select_unpredictable(
                check.load(Relaxed) ^ data == self.key,
                data,
                found,
            );
        }
        (found != 0).then(|| Entry::unpack(found))
    }

    /// Records a result, unless a better one for the board is there. Room is made at the cost of
    /// the oldest search's entries, and then of the shallowest.
    #[inline(always)]
    pub fn put(self, mut entry: Entry) {
        let mut victim = &self.bucket[0];
        let mut least = u64::MAX;
        for slot in self.bucket {
            let data = slot[1].load(Relaxed);
            if slot[0].load(Relaxed) ^ data == self.key {
                victim = slot;
                entry = merge(Entry::unpack(data), entry);
                break;
            }
            // The subtraction wraps, so that the oldest searches rank lowest and this one highest.
            let worth = data.wrapping_sub(self.search).wrapping_sub(1 << SEARCH_SHIFT);
            (victim, least) =
                std::hint::select_unpredictable(worth < least, (slot, worth), (victim, least));
        }
        let data = entry.pack() | self.search;
        victim[0].store(self.key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }
}

#[inline(always)]
fn merge(old: Entry, new: Entry) -> Entry {
    let lower = old.lower.max(new.lower);
    let upper = old.upper.min(new.upper);
    let best = new.best.or(old.best);
    if old.draft == new.draft && lower <= upper {
        Entry { lower, upper, best, ..new }
    } else if old.draft.bits() > new.draft.bits() {
        Entry { best: old.best.or(new.best), ..old }
    } else {
        Entry { best, ..new }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::draft::Selectivity;

    const BOARD: Board = Board { player: 5, opponent: 2 };

    fn draft(depth: u32) -> Draft {
        Draft::new(depth, Selectivity::USUAL)
    }

    #[test]
    fn bounds_of_one_draft_combine_and_a_shallower_result_changes_nothing() {
        let table = Table::new(1);
        let place = table.private().locate(BOARD);
        assert_eq!(place.get(), None);
        place.put(Entry::found(-30, -41, -40, 63, draft(9)));
        place.put(Entry::found(4096, 4096, 4097, 7, draft(9)));
        place.put(Entry::found(0, -1, 1, 8, draft(8)));
        let entry = place.get().unwrap();
        assert_eq!(entry, Entry { lower: -30, upper: 4096, best: Some(63), draft: draft(9) });
        assert_eq!(entry.settles(draft(9), -31), Some(-30));
        assert_eq!(entry.settles(draft(9), -30), None);
        assert_eq!(entry.settles(draft(10), -31), None);
        assert_eq!(entry.settles(Draft::new(2, Selectivity::EXACT), -31), None);
    }

    #[test]
    fn only_shared_views_see_each_others_entries() {
        let table = Table::new(1);
        let entry = Entry::found(0, -1, 1, 8, draft(8));
        table.private().locate(BOARD).put(entry);
        assert_eq!(table.private().locate(BOARD).get(), None);
        assert_eq!(table.shared().locate(BOARD).get(), None);
        table.shared().locate(BOARD).put(entry);
        assert_eq!(table.shared().locate(BOARD).get(), Some(entry));
        assert_eq!(table.private().locate(BOARD).get(), None);
    }
}
