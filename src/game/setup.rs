use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Coach, Difficulty, Handicap, TimeControl};
use crate::rating::Strength;
use crate::rules::{Color, Line};

/// What a game's maker chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub opponent: Opponent,
    pub side: Side,
    pub clock: TimeControl,
    pub opening: Opening,
    /// It takes the place of the opening.
    pub handicap: Handicap,
    /// Only against the computer.
    pub coach: Coach,
}

/// A setup with any custom start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terms {
    pub setup: Setup,
    /// It is not over, and takes the place of the setup's opening and handicap.
    pub start: Option<Line>,
}

/// Parsing the name of the computer opponent gives the default difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Opponent {
    Computer(Difficulty),
    /// Two people at one screen.
    Local,
    Online,
}

/// The side that a game's maker asks for. It is also read from its name in the Violet theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    #[strum(to_string = "black", serialize = "solid")]
    Black,
    #[strum(to_string = "white", serialize = "ring")]
    White,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    #[default]
    Standard,
    /// Eight moves already played, leaving an even position.
    Random,
}

impl Setup {
    /// The same, with any `match` set for a player of that strength.
    pub fn matched_to(self, strength: Option<Strength>) -> Self {
        let opponent = Opponent::Computer(Difficulty::matching(strength));
        if self.is_matched() { Self { opponent, ..self } } else { self }
    }

    pub const fn is_matched(self) -> bool {
        matches!(self.opponent, Opponent::Computer(Difficulty::Match(_)))
    }

    /// Whether it is against the computer, and allows Undo and suggestions.
    pub fn allows_help(self) -> bool {
        match self.opponent.difficulty() {
            Some(Difficulty::Level(level)) => level.allows_help() || self.coach == Coach::On,
            other => other.is_some(),
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Difficulty::default())
    }
}

impl Opponent {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Computer(difficulty) => Some(difficulty),
            Self::Local | Self::Online => None,
        }
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

impl Side {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Random => None,
        }
    }

    pub const fn swapped(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
            Self::Random => Self::Random,
        }
    }
}

impl Opening {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
