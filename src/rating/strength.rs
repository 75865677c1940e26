//! How strong a player is, from their results against the computer and from their moves.

use serde::Serialize;

use super::GameResult;
use crate::level::{Character, Elo};

/// What is believed of somebody before their first game. Most newcomers are beginners.
const NEWCOMER: Belief = Belief { mean: 250.0, deviation: 900.0 };

/// How much stronger or weaker than they are a player's moves may look, in every game alike. Only
/// results can tell the two apart, so results decide in the end.
const STYLE: f64 = 200.0;

/// How far a player's true strength may move from one game to the next.
const DRIFT: f64 = 25.0;

/// A loss never raises a strength and a win never lowers it, except in the first so many games and
/// against an opponent so far away that the result was no news.
const SETTLED_AFTER: u32 = 12;
const FAR: f64 = 300.0;

/// A normal distribution of a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief {
    pub mean: f64,
    pub deviation: f64,
}

/// All that one game tells of a player's strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountedGame {
    /// The computer's rating.
    pub opponent: u16,
    pub result: GameResult,
    /// What their moves alone suggest, if they made enough.
    pub moves: Option<Belief>,
}

/// On the scale of [`Elo`], which the strongest players exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Strength {
    pub rating: i64,
    pub deviation: i64,
    pub games: u32,
}

/// A normal distribution of a rating and of a style, which is what the player's moves add to it.
#[derive(Clone, Copy)]
struct Estimator {
    rating: f64,
    style: f64,
    rating_variance: f64,
    style_variance: f64,
    covariance: f64,
}

impl Strength {
    /// The strength after each of a player's games, in the order played.
    pub fn history(games: impl IntoIterator<Item = CountedGame>) -> Vec<Self> {
        let mut estimator = Estimator::new();
        let step = |(before, game): (u32, CountedGame)| {
            estimator.take_in(game, before >= SETTLED_AFTER);
            Self {
                rating: estimator.rating.round() as i64,
                deviation: estimator.rating_variance.sqrt().round() as i64,
                games: before + 1,
            }
        };
        (0..).zip(games).map(step).collect()
    }

    /// The opponent that such a player beats about half of the time. It is never a character.
    pub fn fair_opponent(strength: Option<Self>) -> Elo {
        let points = strength.map_or(NEWCOMER.mean as i32, |it| it.rating as i32 / 10 * 10);
        let has_habit = Character::at(Elo::clamped(points)).is_some();
        Elo::clamped(if has_habit { points - 10 } else { points })
    }
}

impl Estimator {
    fn new() -> Self {
        Self {
            rating: NEWCOMER.mean,
            style: 0.0,
            rating_variance: NEWCOMER.deviation.powi(2),
            style_variance: STYLE.powi(2),
            covariance: 0.0,
        }
    }

    fn take_in(&mut self, game: CountedGame, is_settled: bool) {
        let before = self.rating;
        let opponent = f64::from(game.opponent);
        self.rating_variance += DRIFT.powi(2);
        if let Some(moves) = game.moves {
            self.take_in_moves(moves);
        }
        self.take_in_result(game.result, opponent);
        let rating = match game.result {
            GameResult::Win if is_settled || opponent > before - FAR => self.rating.max(before),
            GameResult::Loss if is_settled || opponent < before + FAR => self.rating.min(before),
            _ => self.rating,
        };
        self.rating = rating.max(Elo::MIN.get().into());
    }

    /// A Kalman filter's update, for a measurement of the rating plus the style.
    fn take_in_moves(&mut self, moves: Belief) {
        let with_rating = self.rating_variance + self.covariance;
        let with_style = self.style_variance + self.covariance;
        let variance = with_rating + with_style + moves.deviation.powi(2);
        let surprise = (moves.mean - self.rating - self.style) / variance;
        self.rating += with_rating * surprise;
        self.style += with_style * surprise;
        self.rating_variance -= with_rating * with_rating / variance;
        self.style_variance -= with_style * with_style / variance;
        self.covariance -= with_rating * with_style / variance;
    }

    /// A result tells of the rating alone, and the style follows as far as the two go together.
    fn take_in_result(&mut self, result: GameResult, opponent: f64) {
        let before = Belief { mean: self.rating, deviation: self.rating_variance.sqrt() };
        let after = before.given(result, opponent);
        let slope = self.covariance / self.rating_variance;
        let variance = after.deviation.powi(2);
        self.style += slope * (after.mean - before.mean);
        self.style_variance += slope * slope * (variance - self.rating_variance);
        self.covariance = slope * variance;
        self.rating = after.mean;
        self.rating_variance = variance;
    }
}

impl Belief {
    /// Bayes' rule, summed over ratings within four deviations.
    fn given(self, result: GameResult, opponent: f64) -> Self {
        let mut total = 0.0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for step in -16..=16 {
            let z = f64::from(step) / 4.0;
            let win =
                1.0 / (1.0 + 10_f64.powf((opponent - self.mean - z * self.deviation) / 400.0));
            let likelihood = match result {
                GameResult::Win => win,
                GameResult::Draw => (win * (1.0 - win)).sqrt(),
                GameResult::Loss => 1.0 - win,
            };
            let weight = (-z * z / 2.0).exp() * likelihood;
            total += weight;
            sum += weight * z;
            squares += weight * z * z;
        }
        let shift = sum / total;
        Self {
            mean: self.mean + shift * self.deviation,
            deviation: (squares / total - shift * shift).sqrt() * self.deviation,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(opponent: u16, result: GameResult, moves: Option<f64>) -> CountedGame {
        CountedGame { opponent, result, moves: moves.map(|mean| Belief { mean, deviation: 300.0 }) }
    }

    fn last(games: impl IntoIterator<Item = CountedGame>) -> Strength {
        *Strength::history(games).last().unwrap()
    }

    #[test]
    fn even_results_settle_on_the_opponent_even_if_the_moves_say_otherwise() {
        let results = [GameResult::Win, GameResult::Loss].into_iter().cycle().take(100);
        let settled = last(results.map(|result| game(1200, result, Some(1600.0))));
        assert!((1150..1250).contains(&settled.rating) && settled.deviation < 100, "{settled:?}");
    }

    #[test]
    fn moves_make_it_settle_faster() {
        let [without, with] = [None, Some(1900.0)].map(|it| last([game(250, GameResult::Win, it)]));
        assert!(without.rating < 1200 && with.rating > 1500 && with.deviation < without.deviation);
    }

    #[test]
    fn a_newcomer_who_keeps_losing_never_gets_a_harder_opponent() {
        let mut games = Vec::new();
        let mut opponents = vec![Strength::fair_opponent(None).get()];
        for _ in 0..5 {
            games.push(game(*opponents.last().unwrap(), GameResult::Loss, Some(500.0)));
            opponents.push(Strength::fair_opponent(Some(last(games.clone()))).get());
        }
        assert!(opponents.iter().rev().is_sorted() && opponents[5] == 100, "{opponents:?}");
    }

    #[test]
    fn once_settled_being_crushed_never_raises_it() {
        let settled = vec![game(800, GameResult::Draw, Some(800.0)); 12];
        let crushed = settled.iter().copied().chain([game(2400, GameResult::Loss, Some(1500.0))]);
        assert_eq!(last(crushed).rating, last(settled.clone()).rating);
    }

    #[test]
    fn no_run_of_results_leaves_the_scale() {
        let hopeless = last(vec![game(100, GameResult::Loss, Some(0.0)); 500]);
        let unbeaten = last(vec![game(3000, GameResult::Win, None); 500]);
        assert_eq!(hopeless.rating, 100);
        let opponents = [hopeless, unbeaten].map(|it| Strength::fair_opponent(Some(it)));
        assert_eq!(opponents, [Elo::MIN, Elo::MAX]);
    }
}
