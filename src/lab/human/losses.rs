//! `lab human losses`: the discs that rated opponents give away, beside those that people do.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::games::{Source, seats};
use super::selfplay;
use crate::engine::{Engine, Limits};
use crate::level::Elo;
use crate::rules::{ByColor, Ply};

/// Much deeper than anything that the model sees, and quicker than a review.
const JUDGE: Limits = Limits { effort: Some(4000), wary: false, ..Limits::new(12, 16) };
/// People count as having a rating if theirs is this near.
const NEAR: u16 = 75;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[arg(long, value_delimiter = ',', default_value = "1400,1600,1800,2000,2200,2400")]
    ratings: Vec<Elo>,
    /// The games that an opponent plays against itself. Twice as many sides are taken from people's
    /// games, newest first and of any year
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let games = self.source.all()?;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        writeln!(io::stdout(), "discs lost in a move: moves 1 to 20, 21 to 40, and 41 to 60")?;
        for &rating in &self.ratings {
            let near = seats(&games).filter(|seat| seat.rating().abs_diff(rating.get()) <= NEAR);
            let people = average_losses(near.take(2 * self.count).flat_map(|seat| seat.plies()));
            let ratings = ByColor::from_fn(|_| rating);
            let own: Vec<_> = (0..self.count).map(|_| selfplay::play(ratings, rng)).collect();
            let opponent = average_losses(own.iter().flat_map(|line| line.plies()));
            writeln!(io::stdout(), "{rating}: people {people:.2?}, opponent {opponent:.2?}")?;
        }
        Ok(())
    }
}

/// For each third of the game.
fn average_losses(plies: impl Iterator<Item = Ply>) -> [f32; 3] {
    let engine = Engine::new(4);
    let mut totals = [0.0; 3];
    let mut moves = [0.0; 3];
    for ply in plies {
        let phase = (60 - ply.before.empties().len()) / 20;
        totals[phase] += loss(&engine, ply);
        moves[phase] += 1.0;
    }
    std::array::from_fn(|phase| totals[phase] / moves[phase])
}

fn loss(engine: &Engine, ply: Ply) -> f32 {
    let never = &AtomicBool::new(false);
    let found = engine.best(&ply.before, JUDGE, never).expect("a move was played there");
    let best = found.moves[0];
    if best.square == ply.square {
        return 0.0;
    }
    let same = Limits { wary: false, ..Limits::matching(found.depth) };
    let played = engine.value_of(&ply.before, ply.square, same, never).expect("it is legal");
    (best.value.discs() - played.discs()).max(0.0)
}
