//! How thorough a search is.

/// How sure ProbCut must be before it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(u8);

impl Selectivity {
    /// For finding a move quickly; tuned at 3 to 8 ms a move. It also reduces unpromising moves.
    pub const BOLD: Self = Self(0);
    /// For values that are shown.
    pub const USUAL: Self = Self(1);
    pub const CAREFUL: Self = Self(2);
    pub const SURE: Self = Self(3);
    /// Nothing is pruned on a guess.
    pub const EXACT: Self = Self(4);

    /// None if nothing may be pruned.
    #[inline(always)]
    pub fn margins(self) -> Option<Margins> {
        let all = [(21, 13), (22, 20), (32, 30), (44, 42)];
        let &(evaluation, search) = all.get(usize::from(self.0))?;
        Some(Margins { evaluation, search })
    }

    /// How often a shallow search at its margin is right, if errors are normal.
    pub fn percent(self) -> u32 {
        [79, 89, 97, 99, 100][usize::from(self.0)]
    }
}

/// How far from the window each predictor must be to prune, in sixteenths of a standard deviation.
pub struct Margins {
    pub evaluation: i32,
    pub search: i32,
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

    /// The draft of a shallow search that guides one of this draft.
    #[inline(always)]
    pub fn probe(self, depth: u32) -> Self {
        Self::new(depth, self.selectivity().min(Selectivity::USUAL))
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
