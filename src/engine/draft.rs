//! How thorough a search is.

/// How sure ProbCut must be before it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(u8);

impl Selectivity {
    /// The setting that plays the midgame best in a given time.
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

    /// How often a prediction at that margin holds, if errors are normal.
    pub fn percent(self) -> u32 {
        [89, 97, 99, 100][usize::from(self.0)]
    }
}

/// A depth, which never exceeds the number of empty squares, and a selectivity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft(u16);

impl Draft {
    #[inline(always)]
    pub const fn new(depth: u32, selectivity: Selectivity) -> Self {
        Self((depth as u16) << 3 | selectivity.0 as u16)
    }

    #[inline(always)]
    pub const fn depth(self) -> u32 {
        self.0 as u32 >> 3
    }

    #[inline(always)]
    pub const fn selectivity(self) -> Selectivity {
        Selectivity(self.0 as u8 & 7)
    }

    /// The draft for the positions one move on.
    #[inline(always)]
    pub const fn below(self) -> Self {
        Self(self.0 - 8)
    }

    /// Whether a result of this draft can stand in for one of `other`.
    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        self.depth() >= other.depth() && self.selectivity() >= other.selectivity()
    }

    /// Nine bits that order drafts by depth and then by selectivity.
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }
}
