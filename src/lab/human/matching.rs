//! `lab human matching`: how soon a strength settles, and how fair `match` is.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::selfplay;
use crate::engine::human::Estimate;
use crate::level::Elo;
use crate::rating::{CountedGame, GameResult, Strength};
use crate::rules::{ByColor, Color};

/// The numbers of games after which the error is reported.
const CHECKS: [usize; 3] = [1, 5, 12];

#[derive(clap::Args)]
pub struct Args {
    /// The ratings of the opponents that play in a newcomer's place
    #[arg(long, value_delimiter = ',', default_value = "150,400,700,1000,1300,1600,1900,2200")]
    ratings: Vec<Elo>,
    /// How many newcomers of each rating
    #[arg(long, default_value_t = 20)]
    players: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        println!("rating  mean error after {CHECKS:?} games  within 200  score from game 6");
        for rating in self.ratings {
            let careers: Vec<_> = (0..self.players).map(|seed| career(rating, seed)).collect();
            let mean = |of: &dyn Fn(&[CountedGame]) -> f64| {
                careers.iter().map(|games| of(games)).sum::<f64>() / careers.len() as f64
            };
            let error = |games: &[CountedGame]| {
                (strength(games).map_or(0, |it| it.rating) - i64::from(rating.get())).abs() as f64
            };
            let errors = CHECKS.map(|count| mean(&|games| error(&games[..count])).round());
            let within = 100.0 * mean(&|games| f64::from(error(games) <= 200.0));
            let score = 100.0 * mean(&|games| score(&games[CHECKS[1]..]));
            println!("{:>6}  {errors:?}  {within:.0}%  {score:.0}%", rating.get());
        }
        Ok(())
    }
}

fn strength(games: &[CountedGame]) -> Option<Strength> {
    Strength::history(games.iter().copied()).pop()
}

fn score(games: &[CountedGame]) -> f64 {
    let points = games.iter().map(|game| match game.result {
        GameResult::Win => 1.0,
        GameResult::Draw => 0.5,
        GameResult::Loss => 0.0,
    });
    points.sum::<f64>() / games.len() as f64
}

/// A newcomer's first games against `match`, as Black.
fn career(rating: Elo, seed: u64) -> Vec<CountedGame> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 16 | u64::from(rating.get()));
    let mut games = Vec::new();
    for _ in 0..CHECKS[2] {
        let opponent = Strength::fair_opponent(strength(&games));
        let line = selfplay::play(ByColor { black: rating, white: opponent }, &mut rng);
        let result = GameResult::of(Color::Black, line.position().leader());
        let moves = Estimate::of(&line, 0, Color::Black).map(|it| it.evidence.into());
        games.push(CountedGame { opponent: opponent.get(), result, moves });
    }
    games
}
