//! The ladder of computer opponents, as plain data.

/// A computer opponent, ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Steady,
    Tricky,
    Sharp,
    Hard,
    Expert,
    Master,
    Champion,
    Grandmaster,
}

impl Level {
    pub const ALL: [Self; 10] = [
        Self::Easy,
        Self::Medium,
        Self::Steady,
        Self::Tricky,
        Self::Sharp,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Champion,
        Self::Grandmaster,
    ];

    /// The name used in addresses, on the command line and in the store.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Steady => "steady",
            Self::Tricky => "tricky",
            Self::Sharp => "sharp",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Champion => "champion",
            Self::Grandmaster => "grandmaster",
        }
    }

    /// The level of that name, in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// The rung on the ladder, from 1.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Whether Undo and "Suggest a move" are allowed against this level.
    pub fn allows_help(self) -> bool {
        self < Self::Master
    }
}
