//! `lab bench`: how long the levels take to reply and the analyses to finish, and how fast each
//! kernel searches.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::teacher::Teacher;
use crate::engine::board::Board;
use crate::engine::eval::Network;
use crate::engine::kernel::AnyKernel;
use crate::engine::search::Plan;
use crate::engine::{Engine, Limits, THINK};
use crate::level::Level;
use crate::review::Reviewer;
use crate::rules::{Line, Ply};

#[derive(clap::Args)]
pub struct Args {
    /// Games to take the positions from: this many close ones, and as many played at random
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let engine = Engine::new(16);
        let never = &AtomicBool::new(false);
        let mut games = Vec::new();
        for level in [Level::Grandmaster, Level::Easy] {
            for seed in 0..self.games {
                games.push(play(&engine, level, seed)?);
            }
        }
        let plies: Vec<Ply> = games.iter().flat_map(Line::plies).collect();
        writeln!(io::stdout(), "{:16}{:>10}{:>10}", "", "median", "worst")?;
        for level in [Level::Hard, Level::Expert, Level::Master, Level::Champion] {
            time(level.name(), &plies, |ply| engine.choose(&ply.before, level, 0, THINK, never))?;
        }
        let some: Vec<_> = plies.iter().step_by(5).collect();
        time("analysis page", &some, |ply| engine.analyse(&ply.before, Limits::ANALYSIS, never))?;
        time("review of a game", &games, |game| Reviewer::new().review(game))?;
        Ok(kernels(&plies)?)
    }
}

/// A game of one level against itself.
fn play(engine: &Engine, level: Level, seed: u64) -> anyhow::Result<Line> {
    let mut line = Line::default();
    let never = &AtomicBool::new(false);
    let mut seed = 64 * seed;
    while let Some(square) = engine.choose(line.position(), level, seed, THINK / 500, never) {
        line.play(square)?;
        seed += 1;
    }
    Ok(line)
}

/// The speed of each kernel, on the same searches.
fn kernels(plies: &[Ply]) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "\n{:16}{:>10}{:>10}  (million nodes a second)",
        "",
        "midgame",
        "endgame"
    )?;
    for kernel in AnyKernel::available() {
        let teacher = Teacher::new(Network::built_in()).with_kernel(kernel);
        let [midgame, endgame] = [(30..45, 12), (16..19, 64)].map(|(empties, depth)| {
            let boards = plies.iter().map(|ply| Board::from(&ply.before));
            let began = Instant::now();
            let boards = boards.filter(|board| empties.contains(&board.empties()));
            let nodes: u64 =
                boards.map(|board| teacher.run(board, Plan::to_depth(board, depth)).nodes).sum();
            nodes as f64 / began.elapsed().as_secs_f64() / 1e6
        });
        writeln!(io::stdout(), "{:16}{midgame:10.1}{endgame:10.1}", kernel.name())?;
    }
    Ok(())
}

fn time<T, R>(name: &str, cases: &[T], work: impl Fn(&T) -> R) -> io::Result<()> {
    let timed = |case| {
        let began = Instant::now();
        std::hint::black_box(work(case));
        began.elapsed()
    };
    let mut times: Vec<Duration> = cases.iter().map(timed).collect();
    times.sort();
    writeln!(
        io::stdout(),
        "{name:16}{:>10.1?}{:>10.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    )
}
