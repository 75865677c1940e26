//! Cached evaluation, since a search meets the same boards many times.

use super::Network;
use crate::engine::board::Board;
use crate::engine::kernel::{Kernel, enter};

/// Few enough to stay in the processor's own cache.
const MOST_SLOTS: usize = 1 << 14;
const FEWEST_SLOTS: usize = 1 << 8;

/// One thread's evaluations.
pub struct Evaluator<'a, K> {
    kernel: K,
    network: Network<'a>,
    /// The high 48 bits of a board's hash, above its score.
    slots: Vec<u64>,
    evaluations: u64,
}

impl<'a, K: Kernel> Evaluator<'a, K> {
    /// It starts small, for the sake of short searches.
    pub fn new(kernel: K, network: Network<'a>) -> Self {
        Self { kernel, network, slots: vec![0; FEWEST_SLOTS], evaluations: 0 }
    }

    /// How many boards the network was run on.
    #[inline(always)]
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// Hints that a board may soon be evaluated.
    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        self.kernel.prefetch(&self.slots[board.hashes()[1] as usize & (self.slots.len() - 1)]);
    }

    /// As [`Network::evaluate`].
    #[inline(always)]
    pub fn evaluate(&mut self, board: Board) -> i32 {
        let hash = board.hashes()[1];
        let index = hash as usize & (self.slots.len() - 1);
        if (self.slots[index] ^ hash) >> 16 == 0 {
            return i32::from(self.slots[index] as i16);
        }
        let kernel = self.kernel;
        let network = self.network;
        let score = enter!(kernel, network.evaluate(kernel, board));
        self.slots[index] = hash & !0xffff | u64::from(score as u16);
        self.evaluations += 1;
        if self.evaluations == self.slots.len() as u64 && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        score
    }

    /// Doubles the cache by copying it, so each entry is in both slots that its hash could select.
    #[cold]
    fn grow(&mut self) {
        self.slots.extend_from_within(..);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::kernel::Portable;
    use crate::engine::testing::boards_with;

    #[test]
    fn it_answers_as_the_network_does_and_remembers_while_it_grows() {
        let network = Network::built_in();
        let mut evaluator = Evaluator::new(Portable, network);
        for board in boards_with(30, 3 * FEWEST_SLOTS) {
            let expected = network.evaluate(Portable, board);
            assert_eq!([evaluator.evaluate(board), evaluator.evaluate(board)], [expected; 2]);
        }
        assert_eq!(evaluator.evaluations(), 3 * FEWEST_SLOTS as u64);
    }
}
