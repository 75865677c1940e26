//! A position as the search sees it: two bitboards and no colours.

use crate::rules::{Position, bits};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The discs of the side to move and of the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub player: u64,
    pub opponent: u64,
}

impl Board {
    #[cfg(feature = "lab")]
    pub const START: Self = Self { player: 0x0000_0008_1000_0000, opponent: 0x0000_0010_0800_0000 };

    #[inline(always)]
    pub const fn empty(self) -> u64 {
        !(self.player | self.opponent)
    }

    #[inline(always)]
    pub const fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The discs of the side that has fewer.
    #[inline(always)]
    pub fn fewest_discs(self) -> u32 {
        self.player.count_ones().min(self.opponent.count_ones())
    }

    /// The board after a move whose `flips` are known.
    #[inline(always)]
    pub const fn after(self, square: u32, flips: u64) -> Self {
        Self { player: self.opponent ^ flips, opponent: self.player | flips | 1 << square }
    }

    #[inline(always)]
    pub const fn passed(self) -> Self {
        Self { player: self.opponent, opponent: self.player }
    }

    /// The tournament margin if the game ends here.
    #[inline(always)]
    pub const fn margin(self) -> i32 {
        let lead = self.player.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// The legal moves. Inner loops ask a kernel instead.
    pub fn moves(self) -> u64 {
        bits::moves(self.player, self.opponent)
    }

    /// The board after a legal move. Inner loops ask a kernel instead.
    pub fn play(self, square: u32) -> Self {
        self.after(square, bits::flips(self.player, self.opponent, 1 << square))
    }

    /// Two hashes that each depend on every square. Feistel rounds are reversible, so no two boards
    /// have the same pair.
    #[inline(always)]
    pub fn hashes(self) -> [u64; 2] {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let left = self.player ^ fold(self.opponent, 0x9e37_79b9_7f4a_7c15);
        [left, self.opponent ^ fold(left, 0xbf58_476d_1ce4_e5b9)]
    }

    pub const fn symmetry(self, which: u8) -> Self {
        Self {
            player: bits::symmetry(self.player, which),
            opponent: bits::symmetry(self.opponent, which),
        }
    }

    /// The same board for all eight rotations and reflections.
    pub fn canonical(self) -> Self {
        (1..8).map(|which| self.symmetry(which)).fold(self, Self::min)
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let (player, opponent) = position.bitboards();
        Self { player, opponent }
    }
}

/// The indices of the set bits, lowest first.
#[derive(Clone, Copy)]
pub struct Ones(pub u64);

impl Iterator for Ones {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(index)
    }
}
