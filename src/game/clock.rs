use std::fmt;

use crate::rules::{ByColor, Color};

pub type Millis = i64;

const DAY: Millis = 24 * 60 * 60 * 1000;

/// The present, on two scales.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970, for dates.
    pub wall: Millis,
    /// Stands still while the server is down. Clocks and deadlines use this one.
    pub running: Millis,
}

impl Moment {
    /// Whole days since 1970 at a `wall` time.
    pub const fn day(wall: Millis) -> i64 {
        wall / DAY
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TimeControl {
    #[default]
    None,
    /// Seconds for the game, and seconds added after each move.
    Increment { base: u16, increment: u16 },
    /// Days for each move.
    Days(u8),
}

impl TimeControl {
    /// The longest base, in seconds.
    pub const LONGEST: u16 = 3 * 60 * 60;

    /// Reads `none`, `300+3` (the `+` may have become a space), `300` or `3d`.
    pub fn named(name: &str) -> Option<Self> {
        if name == "none" {
            return Some(Self::None);
        }
        if let Some(days) = name.strip_suffix('d') {
            return days.parse().ok().filter(|days| (1..=30).contains(days)).map(Self::Days);
        }
        let (base, increment) = name.split_once(['+', ' ']).unwrap_or((name, "0"));
        let base = base.parse().ok().filter(|base| (5..=Self::LONGEST).contains(base))?;
        let increment = increment.parse().ok().filter(|&increment| increment <= 180)?;
        Some(Self::Increment { base, increment })
    }

    /// The time that each side starts with.
    pub fn allowance(self) -> Option<Millis> {
        match self {
            Self::None => None,
            Self::Increment { base, .. } => Some(Millis::from(base) * 1000),
            Self::Days(days) => Some(Millis::from(days) * DAY),
        }
    }

    /// How long each first move may take before the game aborts itself.
    pub(super) fn patience(self) -> Option<Millis> {
        match self {
            Self::Increment { .. } => self.allowance().map(|base| base.clamp(60_000, 300_000)),
            Self::None | Self::Days(_) => self.allowance(),
        }
    }

    /// How long an invitation stays open before the game aborts itself.
    pub(super) fn invitation(self) -> Option<Millis> {
        self.allowance().map(|allowance| allowance.max(DAY))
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

/// Both sides' time in a timed game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What each side had when the present turn began.
    pub left: ByColor<Millis>,
    /// What the mover had after each move that the players made.
    pub history: Vec<Millis>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Option<Self> {
        let allowance = control.allowance()?;
        Some(Self { left: ByColor::from_fn(|_| allowance), history: Vec::new() })
    }

    /// Gives the mover what a move made on a running clock earns.
    pub(super) fn credit(&mut self, mover: Color, control: TimeControl) {
        self.left[mover] = match control {
            TimeControl::Increment { increment, .. } => {
                self.left[mover] + Millis::from(increment) * 1000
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
