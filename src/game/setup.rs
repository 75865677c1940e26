use super::TimeControl;
use crate::level::Level;
use crate::rules::Color;

/// The terms of a game, as its maker chose them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pub opponent: Opponent,
    pub side: Side,
    pub clock: TimeControl,
    pub opening: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Computer(Level),
    /// Two people at one screen.
    Local,
    Online,
}

/// The side that a game's maker asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    #[default]
    Black,
    White,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer(_) => "computer",
            Self::Local => "local",
            Self::Online => "online",
        }
    }

    /// The opponent of that lower-case name. The computer plays at `level`.
    pub fn named(name: &str, level: Level) -> Option<Self> {
        [Self::Computer(level), Self::Local, Self::Online].into_iter().find(|it| it.name() == name)
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Local | Self::Online => None,
        }
    }
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::Random];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Random => "random",
        }
    }

    /// The side of that lower-case name, or of its name in the Violet theme.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "solid" => Some(Self::Black),
            "ring" => Some(Self::White),
            _ => Self::ALL.into_iter().find(|side| side.name() == name),
        }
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
    pub const ALL: [Self; 2] = [Self::Standard, Self::Random];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Random => "random",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.name() == name)
    }
}
