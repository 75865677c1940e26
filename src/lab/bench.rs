//! `lab bench`: how long the levels take to reply, and the analyses to finish.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits, THINK, random_opening};
use crate::level::Level;
use crate::rules::{Line, Ply};

#[derive(clap::Args)]
pub struct Args {
    /// Games of `hard` against `expert` to take the positions from
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (engine, never) = (Engine::new(16), &AtomicBool::new(false));
        let game = |seed| {
            let mut line = random_opening(seed);
            for level in [Level::Hard, Level::Expert].into_iter().cycle() {
                let Some(square) = engine.choose(line.position(), level, seed, THINK, never) else {
                    break;
                };
                line.play(square)?;
            }
            anyhow::Ok(line)
        };
        let games = (0..self.games).map(game).collect::<anyhow::Result<Vec<_>>>()?;
        let plies: Vec<Ply> = games.iter().flat_map(Line::plies).collect();
        println!("{:16}{:>10}{:>10}", "", "median", "worst");
        for level in [Level::Hard, Level::Expert, Level::Master, Level::Champion] {
            time(level.name(), &plies, |ply| engine.choose(&ply.before, level, 0, THINK, never));
        }
        let some: Vec<_> = plies.iter().step_by(5).collect();
        time("analysis page", &some, |ply| engine.analyse(&ply.before, Limits::GLANCE, never));
        time("review of a game", &games, |game| {
            for Ply { before, square, .. } in game.plies() {
                engine.best(&before, Limits::REVIEW, never);
                engine.value_of(&before, square, Limits::REVIEW, never);
            }
        });
        Ok(())
    }
}

fn time<T, R>(name: &str, cases: &[T], work: impl Fn(&T) -> R) {
    let timed = |case| {
        let began = Instant::now();
        std::hint::black_box(work(case));
        began.elapsed()
    };
    let mut times: Vec<Duration> = cases.iter().map(timed).collect();
    times.sort();
    println!("{name:16}{:>10.1?}{:>10.1?}", times[times.len() / 2], times[times.len() - 1]);
}
