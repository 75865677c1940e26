//! The ladder of computer opponents, as plain data.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A computer opponent, ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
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
    /// The name used in addresses and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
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
