//! `lab reasons`: how many bad moves get a reason, and whether each reason means anything.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::ensure;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use strum::VariantNames;

use super::progress::JobProgress;
use super::tournament;
use crate::engine::{Analysis, Engine, Limits};
use crate::level::Level;
use crate::review::{Grade, Reason, ReasonKind, Reviewer};
use crate::rules::{ByColor, Color, Line, Position};

/// The levels that stand in for beginners.
const BEGINNERS: [Level; 4] = [Level::Easy, Level::Medium, Level::Steady, Level::Tricky];

/// The moves valued in a position. Every pair of them is a random pair of its legal moves.
const MOVES_A_POSITION: usize = 5;
const POSITIONS_A_GAME: usize = 12;

static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// The games given to `train`. Only those held out are used
    games: PathBuf,
    /// How many beginners' games to review
    #[arg(long, default_value_t = 24)]
    beginners: usize,
    /// How many tournament games to review
    #[arg(long, default_value_t = 100)]
    tournament: usize,
    /// From how many games of each sort to draw pairs of moves
    #[arg(long, default_value_t = 600)]
    pair_games: usize,
    /// Plies to look ahead for those. Fourteen empty squares are solved anyway. Reasons that
    /// rest on long lines need 13
    #[arg(long, default_value_t = 8)]
    depth: u8,
    /// Chooses the games, the positions and the moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A count out of a total.
#[derive(Clone, Copy, Default)]
struct Share {
    part: usize,
    whole: usize,
}

#[derive(Clone, Copy, Default)]
struct Row {
    /// The mistakes and blunders that it explained.
    given: usize,
    /// Of the pairs of moves where the reason holds, the share in which it blames the worse move.
    precision: Share,
    /// The same, of the pairs in which no reason comes before it.
    when_first: Share,
}

#[derive(Default)]
struct Tally {
    key_moments: Share,
    /// Of the key moments, those whose reason is only the final count.
    counted: Share,
    mistakes: Share,
    blunders: Share,
    rows: HashMap<&'static str, Row>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (_, held_out) = tournament::split(tournament::read(&self.games)?);
        let wanted = self.tournament + self.pair_games;
        ensure!(
            held_out.len() >= wanted,
            "only {} games are held out, not {wanted}",
            held_out.len()
        );
        let mut real = held_out.into_iter().map(|game| game.line).sample(rng, wanted);
        real.shuffle(rng);
        let played =
            (0..self.beginners + self.pair_games).map(|number| beginners_game(number, rng));
        let sorts = [
            ("Beginners'", played.collect(), self.beginners),
            ("Tournament", real, self.tournament),
        ];
        for (name, games, reviewed) in sorts {
            let mut tally = Tally::default();
            let mut progress = JobProgress::new(name, games.len());
            let engine = Engine::new(2);
            for (number, game) in games.iter().enumerate() {
                if number < reviewed {
                    tally.count_review(game);
                } else {
                    for ply in game.plies().sample(rng, POSITIONS_A_GAME) {
                        tally.count_pairs(&ply.before, &self.some_moves(&engine, &ply.before, rng));
                    }
                }
                progress.advance(1);
            }
            drop(progress);
            writeln!(io::stdout(), "{name} games\n{tally}")?;
        }
        Ok(())
    }

    fn some_moves(
        &self,
        engine: &Engine,
        position: &Position,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Vec<Analysis> {
        let analyse =
            |square| engine.analyse_move(position, square, Limits::new(self.depth, 14), &NEVER);
        position
            .legal()
            .iter()
            .sample(rng, MOVES_A_POSITION)
            .into_iter()
            .filter_map(analyse)
            .collect()
    }
}

/// Successive numbers go through every pairing of the levels.
fn beginners_game(number: usize, rng: &mut Xoshiro256PlusPlus) -> Line {
    let level = |number: usize| BEGINNERS[number % BEGINNERS.len()];
    let levels = ByColor { black: level(number), white: level(number / BEGINNERS.len()) };
    let mut line = Line::default();
    let engine = Engine::new(1);
    while let Some(side) = line.turn() {
        let square =
            engine.choose(line.position(), levels[side], rng.random(), Duration::ZERO, &NEVER);
        line.play(square.expect("it has a move")).expect("the move is legal");
    }
    line
}

impl Tally {
    fn count_review(&mut self, game: &Line) {
        let review = Reviewer::new().review(game);
        for index in Color::BOTH.into_iter().flat_map(|side| review.key_moments(side)) {
            let kind = review.moves[index].reason.map(Reason::kind);
            self.key_moments.count(kind.is_some());
            self.counted.count(kind == Some(ReasonKind::Counting));
        }
        for judged in review.moves {
            let share = match judged.grade {
                Some(Grade::Mistake) => &mut self.mistakes,
                Some(Grade::Blunder) => &mut self.blunders,
                Some(Grade::Inaccuracy) | None => continue,
            };
            share.count(judged.reason.is_some());
            if let Some(reason) = judged.reason {
                self.rows.entry(reason.into()).or_default().given += 1;
            }
        }
    }

    /// Each pair is tried both ways round. To blame one of two equal moves counts as wrong.
    fn count_pairs(&mut self, position: &Position, moves: &[Analysis]) {
        for blamed in moves {
            for other in moves.iter().filter(|other| other.line != blamed.line) {
                let is_worse = blamed.moves[0].value < other.moves[0].value;
                let reasons = Reason::all_between(position, &blamed.line, &other.line);
                for (rank, reason) in reasons.enumerate() {
                    let row = self.rows.entry(reason.into()).or_default();
                    row.precision.count(is_worse);
                    if rank == 0 {
                        row.when_first.count(is_worse);
                    }
                }
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Key moments with a reason: {}", self.key_moments)?;
        writeln!(f, "Key moments with only the count: {}", self.counted)?;
        writeln!(f, "Blunders with a reason: {}", self.blunders)?;
        writeln!(f, "Mistakes with a reason: {}", self.mistakes)?;
        writeln!(f, "{:26}  Given  {:16}  When first", "Reason", "Precision")?;
        for name in Reason::VARIANTS {
            let Row { given, precision, when_first } =
                self.rows.get(name).copied().unwrap_or_default();
            writeln!(f, "{name:26}  {given:5}  {precision:16}  {when_first}")?;
        }
        Ok(())
    }
}

impl Share {
    fn count(&mut self, is_part: bool) {
        self.part += usize::from(is_part);
        self.whole += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.whole {
            0 => f.pad("-"),
            whole => f.pad(&format!("{:.1}% of {whole}", 100.0 * self.part as f64 / whole as f64)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::MoveValue;
    use crate::engine::value::Value;
    use crate::rules::testing::{line, square};

    #[test]
    fn a_reason_is_right_only_if_the_move_that_it_blames_is_strictly_worse() {
        let valued = |name, value| Analysis {
            moves: vec![MoveValue { square: square(name), value: Value(value) }],
            line: vec![square(name)],
            ..Engine::new(1).best(&Position::START, Limits::matching(1), &NEVER).unwrap()
        };
        let mut tally = Tally::default();
        let before = *line("f5d6c3g5g6").position();
        for x_square in [-1, 0, 1] {
            tally.count_pairs(&before, &[valued("b2", x_square), valued("d3", 0)]);
        }
        assert_eq!(tally.rows["why-x-square"].precision.to_string(), "33.3% of 3");
    }
}
