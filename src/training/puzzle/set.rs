//! The puzzles that are compiled in. `lab puzzles` makes the list.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Puzzle, PuzzleId};
use crate::review::ReasonKind;

/// A puzzle a line, in random order: its id, goal, answer, rating and any theme.
pub(super) const LIST: &str = include_str!("set.txt");

/// A daily puzzle is for everyone, so it is neither of the easiest nor of the hardest.
const DAILY_RATINGS: RangeInclusive<u16> = 1050..=1500;

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    LIST.lines().map(|line| Puzzle::from_line(line).expect("the list has only puzzles")).collect()
});

static BY_ID: LazyLock<HashMap<PuzzleId, &Puzzle>> =
    LazyLock::new(|| ALL.iter().map(|puzzle| (puzzle.id(), puzzle)).collect());

static DAILY: LazyLock<Vec<&Puzzle>> =
    LazyLock::new(|| ALL.iter().filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect());

/// The puzzles that a solver asks for. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub theme: Option<ReasonKind>,
    pub empties: Option<RangeInclusive<usize>>,
}

impl Puzzle {
    /// The whole set, in random order.
    #[cfg(any(test, feature = "lab"))]
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The set's puzzle of that id.
    pub fn listed(id: PuzzleId) -> Option<&'static Self> {
        BY_ID.get(&id).copied()
    }

    /// The puzzle of a day, counted from 1 January 1970. None comes twice within five years.
    pub fn daily(day: u32) -> &'static Self {
        DAILY[day as usize % DAILY.len()]
    }

    /// The day whose puzzle this is, if that is within a day of `today`. So a puzzle shown before
    /// midnight, or before its solver's time zone was known, counts for the day it was shown.
    pub fn daily_near(&self, today: i64) -> Option<i64> {
        (today - 1..=today + 1).find(|&day| Self::daily(day as u32) == self)
    }

    pub fn matching(filter: PuzzleFilter) -> impl Iterator<Item = &'static Self> {
        ALL.iter().filter(move |puzzle| {
            filter.theme.is_none_or(|theme| puzzle.themes().contains(&theme))
                && filter.empties.as_ref().is_none_or(|sizes| sizes.contains(&puzzle.empties()))
        })
    }

    /// The themes that some puzzle of the set has, and so those worth offering.
    pub fn all_themes() -> impl Iterator<Item = ReasonKind> {
        let is_used = |theme: &ReasonKind| ALL.iter().any(|puzzle| puzzle.themes().contains(theme));
        ReasonKind::ALL.iter().copied().filter(is_used)
    }

    /// Its line in the list.
    #[cfg(any(test, feature = "lab"))]
    pub fn to_line(&self) -> String {
        let Self { goal, answer, rating, .. } = self;
        let theme = self.theme.map(|theme| format!(" {}", theme.code())).unwrap_or_default();
        format!("{} {} {answer} {rating}{theme}", self.id(), goal.code())
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            position: fields.next()?.parse::<PuzzleId>().ok()?.position(),
            goal: fields.next()?.parse().ok()?,
            answer: fields.next()?.parse().ok()?,
            rating: fields.next()?.parse().ok()?,
            theme: fields.next().map(str::parse).transpose().ok()?,
        })
    }
}
