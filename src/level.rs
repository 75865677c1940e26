//! The ladder of computer opponents, as plain data.

use std::fmt;
use std::str::FromStr;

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

    /// Its strength on the scale of [`Elo`], from matches against rated opponents. That of
    /// `grandmaster` lies beyond them, and is extrapolated.
    pub const fn rating(self) -> u16 {
        match self {
            Self::Easy => 160,
            Self::Medium => 480,
            Self::Steady => 900,
            Self::Tricky => 1120,
            Self::Sharp => 1370,
            Self::Hard => 1470,
            Self::Expert => 1520,
            Self::Master => 1660,
            Self::Champion => 1860,
            Self::Grandmaster => 3100,
        }
    }

    /// Whether Undo and "Suggest a move" are allowed against this level.
    pub fn allows_help(self) -> bool {
        self < Self::Master
    }
}

/// The strength of a person, or of a computer opponent that plays like one. It is on the Elo scale,
/// with the median tournament player at 2000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Elo(u16);

/// The text or the number was not a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from {} to {}", Elo::MIN, Elo::MAX)]
pub struct ParseEloError;

impl Elo {
    pub const MIN: Self = Self(100);
    pub const MAX: Self = Self(2400);

    /// None if it is outside the range.
    pub const fn new(points: u16) -> Option<Self> {
        if Self::MIN.0 <= points && points <= Self::MAX.0 { Some(Self(points)) } else { None }
    }

    /// The nearest rating within the range.
    pub fn clamped(points: i32) -> Self {
        Self(points.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u16)
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Elo {
    type Error = ParseEloError;

    fn try_from(points: u16) -> Result<Self, Self::Error> {
        Self::new(points).ok_or(ParseEloError)
    }
}

impl FromStr for Elo {
    type Err = ParseEloError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(ParseEloError)
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A rated opponent with a habit, ordered from weakest to strongest. The opponent of exactly its
/// rating has that habit, and those of other ratings have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    /// Flips as many discs as it can.
    GrabsDiscs,
    /// Plays on the edges.
    LovesEdges,
    /// Plays next to the other side's last move.
    FollowsYou,
    /// Stays in the middle sixteen squares.
    HugsCentre,
    /// Plays far from the other side's last move.
    Wanders,
    /// Flips few discs that lie beside empty squares.
    PlaysQuietly,
    /// Leaves the other side few moves.
    Squeezes,
    /// Plays beside empty corners.
    TemptsWithCorners,
}

impl Character {
    /// The name used in addresses and messages.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// From 200 to 2300, in steps of 300.
    pub const fn rating(self) -> Elo {
        Elo(200 + 300 * self as u16)
    }

    /// The character of exactly that rating.
    pub fn at(rating: Elo) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|character| character.rating() == rating)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_outside_the_range_is_refused_or_clamped() {
        assert_eq!("1250".parse::<Elo>().unwrap().to_string(), "1250");
        for text in ["99", "2401", "-5", "70000", "12.5", "hard", ""] {
            assert_eq!(text.parse::<Elo>(), Err(ParseEloError), "{text}");
        }
        assert_eq!([-5, 800, 70_000].map(|it| Elo::clamped(it).get()), [100, 800, 2400]);
    }

    #[test]
    fn a_rating_is_a_number_in_json_and_is_checked_on_reading() {
        assert_eq!(serde_json::to_string(&Elo::MAX).unwrap(), "2400");
        assert_eq!(serde_json::from_str::<Elo>("100").unwrap(), Elo::MIN);
        assert!(serde_json::from_str::<Elo>("99").is_err());
    }

    #[test]
    fn each_character_is_found_at_its_own_rating_alone() {
        let ratings = (0..=u16::MAX).filter_map(Elo::new);
        assert_eq!(ratings.filter_map(Character::at).collect::<Vec<_>>(), Character::VARIANTS);
    }

    #[test]
    fn ratings_rise_with_the_levels() {
        assert!(Level::VARIANTS.is_sorted_by(|lower, higher| lower.rating() < higher.rating()));
    }
}
