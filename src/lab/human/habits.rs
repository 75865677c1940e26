//! `lab human habits`: whether each character's habit shows, and leaves its strength as it was.

use std::io::{self, Write};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::selfplay;
use crate::engine::human::habit;
use crate::level::{Character, Elo};
use crate::rules::{ByColor, Color};

#[derive(clap::Args)]
pub struct Args {
    /// The games of each character, against the opponent that is rated one point higher
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for &character in Character::VARIANTS {
            let rating = character.rating();
            let plain = Elo::clamped(i32::from(rating.get()) + 1);
            let mut points = 0.0;
            let mut own = 0.0;
            let mut other = 0.0;
            for side in Color::BOTH.into_iter().cycle().take(self.games as usize) {
                let ratings = ByColor::from_fn(|color| if color == side { rating } else { plain });
                let line = selfplay::play(ratings, rng);
                points += line.position().leader().map_or(0.5, |won| f32::from(won == side));
                own += habit::share(character, &line, side);
                other += habit::share(character, &line, side.opponent());
            }
            let [score, own, other] = [points, own, other].map(|it| 100.0 * it / self.games as f32);
            writeln!(
                io::stdout(),
                "{rating} {character}: scores {score:.1}%; {own:.0}% typical against {other:.0}%"
            )?;
        }
        Ok(())
    }
}
