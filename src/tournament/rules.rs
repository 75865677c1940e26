//! What the organiser chooses at the start.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::game::{Opening, TimeControl};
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
    /// The rounds of the largest double round robin.
    pub const ALL_ROUNDS: usize = 2 * (ROUND_ROBIN_PLAYERS - 1);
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

/// A tournament's name: one line of bounded length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub fn break_time(&self) -> Option<Duration> {
        self.break_seconds.map(|seconds| Duration::from_secs(seconds.into()))
    }
}
