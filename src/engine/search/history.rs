//! What each move has lately done to the evaluation.
//!
//! Across a tree, the same square with the same flips gains or loses much the same. A look-up here
//! is far cheaper than an evaluation, and tells which move to evaluate first.

use std::hint::select_unpredictable;

use super::order::Child;

const SLOTS: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Slot {
    tag: u16,
    gain: i16,
}

pub struct History(Box<[Slot; SLOTS]>);

impl History {
    pub fn new() -> Self {
        Self(Box::new([Slot::default(); SLOTS]))
    }

    /// The gain to expect of a move: none if it is new.
    #[inline(always)]
    pub fn expected(&self, child: Child) -> i32 {
        let (index, tag) = locate(child);
        let slot = self.0[index];
        select_unpredictable(slot.tag == tag, slot.gain.into(), 0)
    }

    #[inline(always)]
    pub fn record(&mut self, child: Child, gain: i32) {
        let (index, tag) = locate(child);
        let slot = &mut self.0[index];
        let before = select_unpredictable(slot.tag == tag, slot.gain.into(), gain);
        *slot = Slot { tag, gain: ((before + 3 * gain) / 4) as i16 };
    }
}

#[inline(always)]
fn locate(child: Child) -> (usize, u16) {
    let square = (u64::from(child.square) + 1).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let hash = (child.flips ^ square).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((hash >> (64 - SLOTS.ilog2())) as usize, (hash >> 35) as u16 | 1)
}
