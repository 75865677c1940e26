//! How thorough a search is.

/// How sure ProbCut must be before it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Caution(u8);

impl Caution {
    /// What plays best for the time in the midgame.
    pub const PLAY: Self = Self(0);
    pub const CAREFUL: Self = Self(1);
    pub const SURE: Self = Self(2);
    /// Nothing is pruned on a guess.
    pub const EXACT: Self = Self(3);

    /// The margin for pruning, in sixteenths of a standard deviation.
    #[inline(always)]
    pub fn sixteenths(self) -> Option<i32> {
        [20, 30, 42].get(usize::from(self.0)).copied()
    }
}

/// A depth, which never exceeds the number of empty squares, and a caution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft(u16);

impl Draft {
    #[inline(always)]
    pub const fn new(depth: u32, caution: Caution) -> Self {
        Self((depth as u16) << 3 | caution.0 as u16)
    }

    #[inline(always)]
    pub const fn depth(self) -> u32 {
        self.0 as u32 >> 3
    }

    #[inline(always)]
    pub const fn caution(self) -> Caution {
        Caution(self.0 as u8 & 7)
    }

    /// The draft for the positions one move on.
    #[inline(always)]
    pub const fn below(self) -> Self {
        Self(self.0 - 8)
    }

    /// Whether a result of this draft can stand in for one of `other`.
    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        self.depth() >= other.depth() && self.caution() >= other.caution()
    }

    /// Nine bits that order drafts by depth and then by caution.
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }
}
