//! How well somebody has been playing. A figure is given only where enough games support it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::review::{Grade, Review};
use crate::rules::Color;

/// A side with fewer moves of its own has not shown how it plays.
const FEWEST_MOVES: u32 = 10;

/// The latest games, by which phases and kinds of mistake are judged.
const RECENT: usize = 20;

/// The fewest games in which a phase, or a kind of mistake, must have come up.
pub const FEWEST_GAMES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Opening,
    Midgame,
    Endgame,
}

impl Phase {
    const fn with_empties(empties: usize) -> Self {
        match empties {
            41.. => Self::Opening,
            21.. => Self::Midgame,
            _ => Self::Endgame,
        }
    }
}

/// The discs that some moves lost in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Losses {
    moves: u32,
    discs: f32,
}

impl Losses {
    fn total(all: impl Iterator<Item = Self>) -> Self {
        let add = |a: Self, b: Self| Self { moves: a.moves + b.moves, discs: a.discs + b.discs };
        all.fold(Self::default(), add)
    }

    fn average(self) -> f32 {
        self.discs / self.moves as f32
    }
}

/// How one side played one game. It is stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    phases: [Losses; Phase::COUNT],
    /// The code of the reason for each mistake or blunder that has one.
    reasons: Vec<String>,
}

impl Performance {
    /// None if the side chose too few moves.
    pub fn of(review: &Review, side: Color) -> Option<Self> {
        let own =
            || review.moves[review.given..].iter().filter(|judged| judged.ply.mover() == side);
        let mut phases = [Losses::default(); Phase::COUNT];
        for judged in own() {
            let losses =
                &mut phases[Phase::with_empties(judged.ply.before.empties().len()) as usize];
            losses.moves += 1;
            losses.discs += judged.loss;
        }
        let faults = own().filter(|judged| judged.grade >= Some(Grade::Mistake));
        let reasons =
            faults.filter_map(|judged| Some(judged.reason?.kind().code().to_owned())).collect();
        (Losses::total(phases.into_iter()).moves >= FEWEST_MOVES)
            .then_some(Self { phases, reasons })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PerformanceSummary {
    pub games: usize,
    /// The recent average loss in each phase that enough games have reached.
    pub phases: Vec<(Phase, f32)>,
    /// The code of the commonest recent reason, and how often it was given.
    pub commonest: Option<(String, usize)>,
}

impl PerformanceSummary {
    /// `games` are the latest first.
    pub fn of(games: &[Performance]) -> Self {
        let recent = || games.iter().take(RECENT);
        let phase = |&phase: &Phase| {
            let reached =
                recent().map(|game| game.phases[phase as usize]).filter(|it| it.moves > 0);
            (reached.clone().count() >= FEWEST_GAMES)
                .then(|| (phase, Losses::total(reached).average()))
        };
        let mut counts = BTreeMap::<&String, usize>::new();
        recent()
            .flat_map(|game| &game.reasons)
            .for_each(|code| *counts.entry(code).or_default() += 1);
        let is_habit =
            |code| recent().filter(|game| game.reasons.contains(code)).count() >= FEWEST_GAMES;
        let habits = counts.into_iter().filter(|(code, _)| is_habit(*code));
        Self {
            games: games.len(),
            phases: Phase::VARIANTS.iter().filter_map(phase).collect(),
            commonest: habits.max_by_key(|&(_, count)| count).map(|(code, n)| (code.clone(), n)),
        }
    }
}

/// The days in a row, up to today or yesterday, that are among `days`. They are the latest first.
pub fn streak(days: &[i64], today: i64) -> usize {
    // A day later than today comes from a time zone further east.
    let last = days.first().map_or(today, |&latest| latest.max(today - 1));
    days.iter().zip(0..).take_while(|&(&day, ago)| day == last - ago).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game that ended before the endgame.
    fn game(loss: f32, reasons: &[&str]) -> Performance {
        let phase = Losses { moves: 10, discs: 10.0 * loss };
        let reasons = reasons.iter().map(|&code| code.to_owned()).collect();
        Performance { phases: [phase, phase, Losses::default()], reasons }
    }

    #[test]
    fn two_games_support_nothing() {
        let games = [game(1.0, &["wall"; 9]), game(9.0, &["wall"])];
        assert_eq!(
            PerformanceSummary::of(&games),
            PerformanceSummary { games: 2, ..PerformanceSummary::default() }
        );
    }

    #[test]
    fn one_bad_game_is_no_habit() {
        let mut games: Vec<_> = (0..12).rev().map(|at| game(at as f32, &["wedge"])).collect();
        games[0].reasons = vec!["wall".to_owned(); 20];
        let progress = PerformanceSummary::of(&games);
        assert_eq!(progress.phases, [(Phase::Opening, 5.5), (Phase::Midgame, 5.5)]);
        assert_eq!(progress.commonest, Some(("wedge".to_owned(), 11)));
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        assert_eq!([10, 11, 12].map(|today| streak(&[10, 9, 8, 6], today)), [3, 3, 0]);
    }
}
