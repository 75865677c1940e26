//! A load test: real games over HTTP, with real event streams, on loopback, for a bounded time.

mod client;
mod meeting;
mod players;
mod referee;
mod report;
mod solvers;
mod standings;
mod tournament;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::level::Level;
use client::Site;
use players::{OnlineGame, Run};

#[derive(clap::Args)]
pub struct Args {
    /// The server, or the nodes to take by turns; run them with `--rate-limit off`
    #[arg(default_value = "127.0.0.1:8080")]
    addresses: Vec<SocketAddr>,
    /// The server's process id, to report its memory and CPU time (Linux)
    #[arg(long)]
    pid: Option<u32>,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(0..=3600))]
    seconds: u64,
    /// Online games at once, each with two open streams
    #[arg(long, default_value_t = 500)]
    online: u32,
    /// Online moves a second in all [default: as many as the server takes]
    #[arg(long)]
    rate: Option<std::num::NonZeroU32>,
    /// Ask the streams for HTML, as browsers do, and not for JSON
    #[arg(long)]
    html: bool,
    /// People playing `grandmaster`, a move each every five seconds
    #[arg(long, default_value_t = 0)]
    grandmaster: u32,
    /// People playing `easy`, a move each a second
    #[arg(long, default_value_t = 0)]
    easy: u32,
    /// Reviews of new games at once
    #[arg(long, default_value_t = 0)]
    reviews: u32,
    /// People solving puzzles, a move each a second
    #[arg(long, default_value_t = 0)]
    solvers: u32,
    /// People who all seek a game at one moment
    #[arg(long, default_value_t = 0)]
    seekers: u32,
    /// Clients that keep signing in
    #[arg(long, default_value_t = 0)]
    sign_ins: u32,
    #[command(flatten)]
    tournaments: tournament::Args,
    /// Only play the online games to move 30, and write each one's path and cookie here, for wrk
    #[arg(long, value_name = "FILE")]
    pages: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let is_local = self.addresses.iter().all(|address| address.ip().is_loopback());
        ensure!(is_local, "load tests run only against this machine");
        rlimit::increase_nofile_limit(u64::MAX)?;
        // One thread, to leave the server as much of the machine as can be.
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(self.load())
    }

    async fn load(self) -> anyhow::Result<()> {
        let site = Arc::new(Site::new(&self.addresses));
        let opening = stream::iter(0..self.online)
            .map(|seed| OnlineGame::open(&site, seed.into(), self.html));
        let games: Vec<OnlineGame> = opening.buffer_unordered(32).try_collect().await?;
        let solutions = if self.solvers > 0 { solvers::solutions() } else { Arc::default() };
        let start = Instant::now();
        let run = Arc::new(Run {
            site,
            start,
            end: start + Duration::from_secs(self.seconds),
            samples: Mutex::default(),
        });
        if let Some(file) = &self.pages {
            let lines = stream::iter(games).map(|game| game.into_page(&run)).buffer_unordered(32);
            return Ok(std::fs::write(file, lines.try_collect::<String>().await?)?);
        }

        let usage = self.pid.map(report::Usage::read).transpose()?;
        let mut tasks = JoinSet::new();
        let pace = self
            .rate
            .map_or(Duration::ZERO, |rate| Duration::from_secs(self.online.into()) / rate.get());
        for (index, game) in (0..).zip(games) {
            tasks.spawn(game.play(Arc::clone(&run), pace, pace * index / self.online));
        }
        for (level, people, pace) in
            [(Level::Grandmaster, self.grandmaster, 5), (Level::Easy, self.easy, 1)]
        {
            let pace = Duration::from_secs(pace);
            for index in 0..people {
                tasks.spawn(players::play_computer(
                    Arc::clone(&run),
                    level,
                    index.into(),
                    pace,
                    pace * index / people,
                ));
            }
        }
        for index in 0..self.reviews {
            tasks.spawn(players::review(Arc::clone(&run), index.into()));
        }
        for index in 0..self.solvers {
            let delay = Duration::from_secs(1) * index / self.solvers;
            tasks.spawn(solvers::solve(
                Arc::clone(&run),
                Arc::clone(&solutions),
                index.into(),
                delay,
            ));
        }
        if self.seekers > 0 {
            tasks.spawn(meeting::seek(Arc::clone(&run), self.seekers));
        }
        if self.sign_ins > 0 {
            tasks.spawn(meeting::sign_in(Arc::clone(&run), self.sign_ins));
        }
        if self.tournaments.are_wanted() {
            tasks.spawn(self.tournaments.run(Arc::clone(&run)));
        } else {
            tasks.spawn(players::browse(Arc::clone(&run)));
        }

        // The first wrong state or failed request ends the test.
        let all = async {
            while let Some(result) = tasks.join_next().await {
                result??;
            }
            anyhow::Ok(())
        };
        tokio::time::timeout_at(run.end + Duration::from_secs(120), all).await??;
        report::print(&run);
        usage.map_or(Ok(()), |before| before.print_since(start.elapsed()))
    }
}
