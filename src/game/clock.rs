use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::rules::{ByColor, Color};
use crate::time::{DAY, MINUTE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TimeControl {
    #[default]
    None,
    /// Seconds for the game, and seconds added after each move.
    Increment { base: u16, increment: u16 },
    /// Days for each move.
    Days(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownTimeControl;

impl TimeControl {
    /// The longest base, in seconds.
    pub const LONGEST: u16 = 3 * 60 * 60;

    /// Reads what `Display` wrote, whatever the limits on new games are now.
    fn from_stored(text: &str) -> Option<Self> {
        if let Some((base, increment)) = text.split_once('+') {
            Some(Self::Increment { base: base.parse().ok()?, increment: increment.parse().ok()? })
        } else if let Some(days) = text.strip_suffix('d') {
            days.parse().ok().map(Self::Days)
        } else {
            (text == "none").then_some(Self::None)
        }
    }

    fn is_within_limits(self) -> bool {
        match self {
            Self::None => true,
            Self::Increment { base, increment } => {
                (5..=Self::LONGEST).contains(&base) && increment <= 180
            }
            Self::Days(days) => (1..=30).contains(&days),
        }
    }

    /// Whether each move has days.
    pub const fn is_days(self) -> bool {
        matches!(self, Self::Days(_))
    }

    /// The time that each side starts with.
    pub fn allowance(self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::Increment { base, .. } => Some(Duration::from_secs(base.into())),
            Self::Days(days) => Some(DAY * days.into()),
        }
    }

    /// How long each first move may take before the game aborts itself.
    pub fn first_move_limit(self) -> Option<Duration> {
        match self {
            Self::Increment { .. } => self.allowance().map(|base| base.clamp(MINUTE, 5 * MINUTE)),
            Self::None | Self::Days(_) => self.allowance(),
        }
    }

    /// How long an invitation stays open before the game aborts itself.
    pub fn invitation_limit(self) -> Option<Duration> {
        self.allowance().map(|allowance| allowance.max(DAY))
    }
}

/// Reads `none`, `300+3` (the `+` may have become a space), `300` or `3d`, in either letter case.
impl FromStr for TimeControl {
    type Err = UnknownTimeControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let control = match text.parse() {
            Ok(base) => Some(Self::Increment { base, increment: 0 }),
            Err(_) => Self::from_stored(&text.to_lowercase().replacen(' ', "+", 1)),
        };
        control.filter(|control| control.is_within_limits()).ok_or(UnknownTimeControl)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Increment { base, increment } => write!(f, "{base}+{increment}"),
            Self::Days(days) => write!(f, "{days}d"),
        }
    }
}

impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_stored(&text).ok_or_else(|| de::Error::custom("not a time control"))
    }
}

/// Both sides' time in a timed game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What each side had when the present turn began.
    pub(super) left: ByColor<Duration>,
    /// What the mover had after each move that the players made.
    pub(super) history: Vec<Duration>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Option<Self> {
        let allowance = control.allowance()?;
        Some(Self { left: ByColor::from_fn(|_| allowance), history: Vec::new() })
    }

    /// Adds the time that a move earns, when the clock is running.
    pub(super) fn credit(&mut self, mover: Color, control: TimeControl) {
        self.left[mover] = match control {
            TimeControl::Increment { increment, .. } => {
                self.left[mover] + Duration::from_secs(increment.into())
            }
            TimeControl::None | TimeControl::Days(_) => control.allowance().unwrap_or_default(),
        };
    }

    /// Returns to the times after the moves of `movers`, which are the ones that remain.
    pub(super) fn rewind(&mut self, movers: &[Color], control: TimeControl) {
        self.history.truncate(movers.len());
        self.left = ByColor::from_fn(|_| control.allowance().unwrap_or_default());
        for (&mover, &left) in movers.iter().zip(&self.history) {
            self.left[mover] = left;
        }
    }
}
