use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::TimeControl;
use crate::level::Level;
use crate::rules::{Color, Line};

/// What a game's maker chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub opponent: Opponent,
    pub side: Side,
    pub clock: TimeControl,
    pub opening: Opening,
}

/// A setup with any custom start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Terms {
    pub setup: Setup,
    /// It is not over, and takes the place of the setup's opening.
    pub start: Option<Line>,
}

/// Parsing the name of the computer opponent gives the default level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Opponent {
    Computer(Level),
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

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::default())
    }
}

impl Opponent {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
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
