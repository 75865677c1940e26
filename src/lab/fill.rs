//! Fills a database with finished games, as years of use would.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use futures_util::{StreamExt, TryStreamExt, stream};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::game::{Game, GameId, Millis, Moment, Outcome, PlayerId, Reason, Seat, Setup, Status};
use crate::rules::{Color, Line};
use crate::store::{Change, Database, Store};

#[derive(clap::Args)]
pub struct Args {
    /// sqlite:FILE or postgres://…; no server may be running on SQLite
    database_url: Database,
    #[arg(long, default_value_t = 1_000_000)]
    games: u32,
}

const GAMES_A_PLAYER: u32 = 50;

fn finished_game(number: u32, now: Millis) -> Game {
    let (mut line, mut rng) = (Line::default(), Xoshiro256PlusPlus::seed_from_u64(number.into()));
    while let Some(square) = line.position().legal().iter().choose(&mut rng) {
        line.play(square).expect("the move is legal");
    }
    let player = Seat::Player {
        id: PlayerId::derived(&format!("filler {}", number / GAMES_A_PLAYER)),
        name: None,
    };
    let status = Status::Over(Outcome { winner: line.position().leader(), reason: Reason::Board });
    let (id, at) = (
        GameId::derived(&format!("filler {number}")),
        Moment { wall: now - Millis::from(number) * 10_000, running: 0 },
    );
    Game {
        status,
        given: 0,
        started: true,
        ..Game::new(id, Setup::default(), player, Color::Black, line, at)
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as Millis;
        tokio::runtime::Runtime::new()?.block_on(async {
            let store = Store::serve(&self.database_url).await?;
            let create = async |number| {
                store.commit(Change::Create(Arc::new(finished_game(number, now)))).await.map(drop)
            };
            stream::iter(0..self.games).map(Ok).try_for_each_concurrent(1000, create).await?;
            println!("{} games, {} MB", self.games, store.size().await? >> 20);
            store.close().await;
            Ok(())
        })
    }
}
