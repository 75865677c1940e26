//! `lab human strength`: the error of estimates from moves, for people and for rated opponents.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::games::{Source, seats};
use super::selfplay;
use crate::engine::human::Estimate;
use crate::level::Elo;
use crate::rules::{ByColor, Color};

/// How many games' evidence is combined.
const SERIES: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The opponents to estimate
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "100,400,700,1000,1300,1600,1900,2200,2400"
    )]
    ratings: Vec<Elo>,
    /// The games that each of them plays against itself
    #[arg(long, default_value_t = 60)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Someone's true rating, and an estimate from each of their games.
struct Player {
    rating: f64,
    estimates: Vec<Estimate>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let people = self.people()?;
        let ratings: Vec<_> = estimates(&people).map(|(rating, _)| rating).collect();
        let middle = mean(ratings.iter().copied());
        let spread = root_mean_square(ratings.iter().map(|rating| rating - middle));
        writeln!(io::stdout(), "always guessing their mean, {middle:.0}: error {spread:.0}")?;
        report("people", &people)?;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for &rating in &self.ratings {
            let games = (0..self.count).map(|_| selfplay::play(ByColor::from_fn(|_| rating), rng));
            let both = games.map(|line| ByColor::from_fn(|side| Estimate::of(&line, 0, side)));
            let estimates = both.flat_map(|both| Color::BOTH.map(|side| both[side])).flatten();
            let player = Player { rating: rating.get().into(), estimates: estimates.collect() };
            report(&format!("opponent {rating}"), &[player])?;
        }
        Ok(())
    }

    /// The table names nobody, so the sides of one year with one rating are taken for one player's.
    fn people(&self) -> anyhow::Result<Vec<Player>> {
        let mut people = BTreeMap::new();
        for seat in seats(&self.source.held_out()?) {
            let new = Player { rating: seat.rating().into(), estimates: Vec::new() };
            let player = people.entry((seat.game.year, seat.rating())).or_insert(new);
            player.estimates.extend(Estimate::of(&seat.game.line, 0, seat.side));
        }
        Ok(people.into_values().collect())
    }
}

fn report(name: &str, players: &[Player]) -> io::Result<()> {
    let guesses = estimates(players)
        .map(|(rating, it)| (f64::from(it.rating.get()) - rating, f64::from(it.deviation)));
    let evidence =
        estimates(players).map(|(rating, it)| (it.evidence.mean - rating, it.evidence.deviation));
    let series = players.iter().flat_map(|player| {
        player.estimates.chunks_exact(SERIES).map(|series| combined(series) - player.rating)
    });
    let series: Vec<_> = series.collect();
    let out = &mut io::stdout();
    writeln!(out, "{name}, {} sides", estimates(players).count())?;
    writeln!(out, "  estimate: {}", summary(&guesses.collect::<Vec<_>>()))?;
    writeln!(out, "  evidence: {}", summary(&evidence.collect::<Vec<_>>()))?;
    writeln!(
        out,
        "  evidence of {SERIES} games: error {:.0}; {} of {} within 200",
        root_mean_square(series.iter().copied()),
        series.iter().filter(|error| error.abs() <= 200.0).count(),
        series.len(),
    )
}

/// Every estimate, after the true rating.
fn estimates(players: &[Player]) -> impl Iterator<Item = (f64, &Estimate)> {
    players.iter().flat_map(|player| player.estimates.iter().map(|it| (player.rating, it)))
}

/// Sums up errors, each with the deviation that was claimed for it.
fn summary(errors: &[(f64, f64)]) -> String {
    let within = |times: f64| {
        100.0 * mean(errors.iter().map(|(error, claim)| f64::from(error.abs() <= times * claim)))
    };
    format!(
        "bias {:+.0}, error {:.0}, deviation {:.0}; {:.0}% within one and {:.0}% within two",
        mean(errors.iter().map(|it| it.0)),
        root_mean_square(errors.iter().map(|it| it.0)),
        root_mean_square(errors.iter().map(|it| it.1)),
        within(1.0),
        within(2.0),
    )
}

fn combined(series: &[Estimate]) -> f64 {
    let weight = |it: &Estimate| 1.0 / it.evidence.deviation.powi(2);
    mean(series.iter().map(|it| weight(it) * it.evidence.mean)) / mean(series.iter().map(weight))
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let numbers: Vec<_> = numbers.collect();
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn root_mean_square(numbers: impl Iterator<Item = f64>) -> f64 {
    mean(numbers.map(|number| number * number)).sqrt()
}
