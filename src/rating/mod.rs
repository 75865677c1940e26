//! Glicko-2 ratings, which change after every result, and a player's strength against the computer.

mod strength;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
pub use strength::{Belief, CountedGame, Strength};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::Color;
use crate::time::{DAY, WallTime};

const TAU: f64 = 0.75;
const VOLATILITY: f64 = 0.09;
const DEVIATIONS: std::ops::RangeInclusive<f64> = 45.0..=500.0;
pub const PROVISIONAL_FROM: f64 = 110.0;

/// The rating periods that a day without a result counts as.
const PERIODS_A_DAY: f64 = 0.21436;

/// Rating points in a unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// When the deviation was worked out. It grows from then on.
    pub at: WallTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

/// Each account has a rating in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pool {
    /// With seconds on the clock.
    #[default]
    Live,
    Correspondence,
}

impl Pool {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl GameResult {
    /// For one side, in a game that the winner has won, or with none a draw.
    pub fn of(side: Color, winner: Option<Color>) -> Self {
        match winner {
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Draw,
        }
    }

    pub const fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

impl Rating {
    /// Of somebody about whom nothing is known.
    pub const fn unknown(now: WallTime) -> Self {
        Self::estimated(1500.0, *DEVIATIONS.end(), now)
    }

    pub const fn estimated(value: f64, deviation: f64, now: WallTime) -> Self {
        Self { value, deviation, volatility: VOLATILITY, at: now }
    }

    /// The same rating, less sure for the time that has passed.
    pub fn aged(self, now: WallTime) -> Self {
        let periods = now.since(self.at).div_duration_f64(DAY) * PERIODS_A_DAY;
        let deviation = self.deviation.hypot(self.volatility * SCALE * periods.sqrt());
        Self { deviation: deviation.min(*DEVIATIONS.end()), at: now.max(self.at), ..self }
    }

    /// As it is shown.
    pub const fn points(self) -> i64 {
        self.value as i64
    }

    pub fn is_provisional(self) -> bool {
        self.deviation >= PROVISIONAL_FROM
    }

    pub fn after(self, score: GameResult, opponent: Self, now: WallTime) -> Self {
        self.aged(now).after_period(&[(opponent.aged(now), score)], TAU)
    }

    fn after_period(self, results: &[(Self, GameResult)], tau: f64) -> Self {
        let plain = |Self { value, deviation, volatility, .. }| Glicko2Rating {
            rating: value,
            deviation,
            volatility,
        };
        let outcome = |score| match score {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let results: Vec<_> =
            results.iter().map(|&(opponent, score)| (plain(opponent), outcome(score))).collect();
        let config = Glicko2Config { tau, ..Glicko2Config::new() };
        let next = glicko2_rating_period(&plain(self), &results, &config);
        let deviation = next.deviation.clamp(*DEVIATIONS.start(), *DEVIATIONS.end());
        Self { value: next.rating, deviation, volatility: next.volatility, at: self.at }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::testing::rng;

    const NOW: WallTime = WallTime::from_millis(0);

    #[test]
    fn glickmans_worked_example() {
        let player = Rating { volatility: 0.06, ..Rating::estimated(1500.0, 200.0, NOW) };
        let results = [
            (1400.0, 30.0, GameResult::Win),
            (1550.0, 100.0, GameResult::Loss),
            (1700.0, 300.0, GameResult::Loss),
        ]
        .map(|(value, deviation, score)| (Rating::estimated(value, deviation, NOW), score));
        let Rating { value, deviation, volatility, .. } = player.after_period(&results, 0.5);
        assert_eq!(format!("{value:.2} {deviation:.2} {volatility:.6}"), "1464.05 151.52 0.059996");
    }

    #[test]
    fn two_new_players_move_far_and_stay_provisional() {
        let new = Rating::unknown(NOW);
        let [winner, loser] =
            [GameResult::Win, GameResult::Loss].map(|score| new.after(score, new, NOW));
        assert_eq!(
            [winner.value, loser.value, loser.deviation].map(f64::trunc),
            [1741.0, 1258.0, 396.0]
        );
        assert!(winner.is_provisional());
    }

    #[test]
    fn a_year_away_makes_a_settled_rating_provisional() {
        let settled = Rating::estimated(1800.0, 60.0, NOW);
        assert!(!settled.aged(NOW + DAY * 30).is_provisional());
        assert!(settled.aged(NOW + DAY * 365).is_provisional());
        assert_eq!(settled.aged(NOW + DAY * 36_500).deviation, 500.0);
    }

    #[test]
    fn a_club_of_new_players_finds_its_own_order() {
        let mut rng = rng(2);
        let strengths = (0..21).map(|it| 1000.0 + 50.0 * f64::from(it));
        let mut club: Vec<_> = strengths.map(|strength| (strength, Rating::unknown(NOW))).collect();
        for game in 0..3000 {
            let now = NOW + DAY * (game / 20);
            let [a, b] = rand::seq::index::sample_array(&mut rng, club.len()).unwrap();
            let chance = 1.0 / (1.0 + 10_f64.powf((club[b].0 - club[a].0) / 400.0));
            let score = if rng.random_bool(chance) { GameResult::Win } else { GameResult::Loss };
            let first = club[a].1;
            let second = club[b].1;
            club[a].1 = first.after(score, second, now);
            club[b].1 = second.after(score.reversed(), first, now);
        }
        let drift =
            club.iter().map(|(strength, rating)| rating.value - strength).sum::<f64>() / 21.0;
        let errors =
            club.iter().map(|(strength, rating)| (rating.value - drift - strength).powi(2));
        let error = (errors.sum::<f64>() / 21.0).sqrt();
        assert!(error < 75.0 && drift.abs() < 75.0, "{error} {drift}");
        assert!(club.iter().all(|(_, rating)| !rating.is_provisional()));
    }

    #[test]
    fn a_rating_finds_a_known_strength() {
        let mut rng = rng(1);
        for strength in [900.0, 1500.0, 2200.0] {
            let mut rating = Rating::unknown(NOW);
            for _ in 0..300 {
                let opponent = Rating::estimated(rating.value, 80.0, NOW);
                let chance = 1.0 / (1.0 + 10_f64.powf((opponent.value - strength) / 400.0));
                let score =
                    if rng.random_bool(chance) { GameResult::Win } else { GameResult::Loss };
                rating = rating.after(score, opponent, NOW);
            }
            assert!((rating.value - strength).abs() < 2.0 * rating.deviation, "{rating:?}");
            assert!(!rating.is_provisional());
        }
    }
}
