//! What the organiser chooses.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::PlayOff;
use crate::game::{Opening, TimeControl};
use crate::notation::Date;
use crate::player::clean_text;

/// docs/tournaments.md states these.
pub mod limits {
    use std::ops::RangeInclusive;

    pub const PLAYERS: usize = 512;
    /// The most entrant numbers, counting removed players, whose numbers are not used again.
    pub const NUMBERS: usize = 2 * PLAYERS;
    pub const ROUND_ROBIN_PLAYERS: usize = 64;
    pub const ORGANISERS: usize = 16;
    /// An arena that has had this many games pairs no more.
    pub const ARENA_GAMES: usize = 20_000;
    pub const CHANGES: usize = 1000;
    pub const TITLE: usize = 80;
    pub const ROUNDS: RangeInclusive<u32> = 1..=30;
    /// The rounds of the largest double round robin, and of the longest play-off.
    pub const ALL_ROUNDS: usize = 2 * (ROUND_ROBIN_PLAYERS - 1) + 6;
    pub const FEDERATION: RangeInclusive<u32> = 1..=99_999_999;
    pub const MINUTES: RangeInclusive<u32> = 1..=43_200;
    pub const BREAK_SECONDS: RangeInclusive<u32> = 0..=604_800;
    pub const BRIGHTWELL: RangeInclusive<f64> = 0.0..=64.0;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub title: Title,
    pub format: Format,
    pub venue: Venue,
    pub clock: TimeControl,
    pub opening: Opening,
    /// The tie-break's constant, if it is not the usual one.
    pub brightwell: Option<f64>,
    /// If rounds start by themselves: how long after the last result of the one before.
    pub break_seconds: Option<u32>,
    /// Only accounts can enter a rated tournament.
    #[serde(default)]
    pub rated: bool,
    pub date: Option<Day>,
    #[serde(default)]
    pub tie_breaks: TieBreaks,
    #[serde(default)]
    pub seeding: Seeding,
    pub play_off: Option<PlayOff>,
    #[serde(default)]
    pub senders: Senders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Swiss { rounds: u32 },
    RoundRobin { double: bool },
    Arena { minutes: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    #[default]
    Online,
    /// On real boards, with the organiser typing each score.
    Board,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum TieBreaks {
    /// The Brightwell quotient, with 64 over the number of rounds. A bye has 32 discs.
    #[default]
    Brightwell,
    /// As PAPP has them: discs or, from eight rounds, the quotient with 6. A bye has 40 discs.
    Papp,
}

/// How the first round of a Swiss is paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Seeding {
    #[default]
    Random,
    Rating,
}

/// Who may send in scores and moves, over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Senders {
    #[default]
    Anyone,
    Organisers,
}

/// A date that has its month and its day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

/// A tournament's name: one line of bounded length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title(String);

impl Title {
    /// None if it is blank or too long.
    pub fn parse(text: &str) -> Option<Self> {
        let title = clean_text(text, usize::MAX);
        (1..=limits::TITLE).contains(&title.chars().count()).then_some(Self(title))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Day {
    pub const fn date(self) -> Date {
        self.0
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = text.parse::<Date>().ok().filter(|date| date.parts().2.is_some());
        date.map(Self).ok_or("not a day")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl TieBreaks {
    pub const fn bye_discs(self) -> u32 {
        match self {
            Self::Brightwell => 32,
            Self::Papp => 40,
        }
    }

    /// None if ties go by discs alone.
    pub(super) fn constant(self, rounds: usize) -> Option<f64> {
        match self {
            Self::Brightwell => Some(64.0 / rounds as f64),
            Self::Papp => (rounds >= 8).then_some(6.0),
        }
    }
}

impl Format {
    pub const fn is_arena(self) -> bool {
        matches!(self, Self::Arena { .. })
    }

    pub const fn most_players(self) -> usize {
        match self {
            Self::RoundRobin { .. } => limits::ROUND_ROBIN_PLAYERS,
            Self::Swiss { .. } | Self::Arena { .. } => limits::PLAYERS,
        }
    }
}

impl Rules {
    /// With no clock, and all else as is usual.
    pub fn new(title: Title, format: Format, venue: Venue) -> Self {
        Self {
            title,
            format,
            venue,
            clock: TimeControl::None,
            opening: Opening::Standard,
            brightwell: None,
            break_seconds: None,
            rated: false,
            date: None,
            tie_breaks: TieBreaks::default(),
            seeding: Seeding::default(),
            play_off: None,
            senders: Senders::default(),
        }
    }

    /// Whether players are expected to be on the site while it runs.
    pub const fn is_live(&self) -> bool {
        matches!(self.venue, Venue::Online) && !self.clock.is_days()
    }

    pub fn break_time(&self) -> Option<Duration> {
        self.break_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }
}
