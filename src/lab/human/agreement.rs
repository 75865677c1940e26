//! `lab human agreement`: how well the model foresees the moves of held-out games.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::games::{Game, Source};
use crate::engine::human::Choice;
use crate::engine::{Engine, Limits};
use crate::lab::progress::JobProgress;
use crate::level::Elo;
use crate::rules::{Ply, Square};

/// Each band's name, and the rating above it.
const BANDS: [(&str, u16); 3] =
    [("under 1800", 1800), ("1800 to 2099", 2100), ("2100 up", u16::MAX)];

const TIMED_GAMES: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Use one in so many of the held-out games
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// The engine's depths to compare it with
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,6,8")]
    depths: Vec<u8>,
}

/// The moves of one band, and how many of them were foreseen.
#[derive(Clone)]
struct Band {
    moves: u32,
    by_model: u32,
    by_depth: Vec<u32>,
}

/// The legal moves whose chances lie in one tenth.
#[derive(Clone, Copy, Default)]
struct Tenth {
    moves: u32,
    expected: f64,
    played: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let games = self.source.held_out()?;
        let games: Vec<_> = games.iter().step_by(self.every as usize).collect();
        let engine = Engine::new(1);
        let empty = Band { moves: 0, by_model: 0, by_depth: vec![0; self.depths.len()] };
        let mut bands = vec![empty; BANDS.len()];
        let mut tenths = [Tenth::default(); 10];
        let mut progress = JobProgress::new("comparing", games.len());
        for game in &games {
            for (index, ply) in game.line.plies().enumerate().take(50).skip(10) {
                let line = game.line.prefix(index);
                let points = game.ratings[ply.mover()];
                let rating = Elo::clamped(points.into());
                let choice = Choice::of(&line).expect("a move was played there");
                let band =
                    &mut bands[BANDS.iter().take_while(|band| points >= band.1).count().min(2)];
                band.moves += 1;
                band.by_model += u32::from(choice.likeliest(rating) == ply.square);
                for (agreed, &depth) in band.by_depth.iter_mut().zip(&self.depths) {
                    *agreed += u32::from(engine_agrees(&engine, ply, depth));
                }
                add_chances(&mut tenths, &choice.chances(rating), ply.square);
            }
            progress.advance(1);
        }
        drop(progress);
        writeln!(io::stdout(), "moves 11 to 50 of {} games", games.len())?;
        self.print_bands(&bands)?;
        print_tenths(&tenths)?;
        Ok(print_times(&games[..games.len().min(TIMED_GAMES)])?)
    }

    fn print_bands(&self, bands: &[Band]) -> io::Result<()> {
        let out = &mut io::stdout();
        for (band, (name, _)) in bands.iter().zip(BANDS) {
            let percent = |count: u32| 100.0 * f64::from(count) / f64::from(band.moves);
            write!(out, "{name}: {} moves, model {:.1}%", band.moves, percent(band.by_model))?;
            for (depth, &agreed) in self.depths.iter().zip(&band.by_depth) {
                write!(out, ", depth {depth} {:.1}%", percent(agreed))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn engine_agrees(engine: &Engine, ply: Ply, depth: u8) -> bool {
    let found = engine.best(&ply.before, Limits::looking(depth), &AtomicBool::new(false));
    found.is_some_and(|found| found.moves[0].square == ply.square)
}

fn add_chances(tenths: &mut [Tenth; 10], chances: &[(Square, f32)], played: Square) {
    for &(square, chance) in chances {
        let tenth = &mut tenths[((10.0 * chance) as usize).min(9)];
        tenth.moves += 1;
        tenth.expected += f64::from(chance);
        tenth.played += u32::from(square == played);
    }
}

fn print_tenths(tenths: &[Tenth]) -> io::Result<()> {
    writeln!(io::stdout(), "\n{:>8}{:>8}{:>8}", "moves", "given", "played")?;
    for Tenth { moves, expected, played } in tenths.iter().filter(|tenth| tenth.moves > 0) {
        let given = 100.0 * expected / f64::from(*moves);
        let played = 100.0 * f64::from(*played) / f64::from(*moves);
        writeln!(io::stdout(), "{moves:8}{given:7.1}%{played:7.1}%")?;
    }
    Ok(())
}

/// A move's time is the least of three tries, which leaves out waits for the processor.
fn print_times(games: &[&Game]) -> io::Result<()> {
    let mut times = Vec::new();
    for game in games {
        for line in (0..game.line.moves().len()).map(|moves| game.line.prefix(moves)) {
            let time = |_| {
                let began = Instant::now();
                std::hint::black_box(Choice::of(&line));
                began.elapsed()
            };
            times.extend((0..3).map(time).min());
        }
    }
    times.sort();
    let at = |share: f64| times.get((share * times.len() as f64) as usize).copied();
    let [median, slow] = [0.5, 0.99].map(|share| at(share).unwrap_or_default());
    let worst = times.last().copied().unwrap_or_default();
    writeln!(
        io::stdout(),
        "\na move: median {median:.2?}, 99th percentile {slow:.2?}, worst {worst:.2?}"
    )
}
