//! Looking after the data.

use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use clap::Parser;

use super::data::Data;
use super::limits::Limits;
use crate::game::{GameId, Refusal};
use crate::live::{Live, LiveError};
use crate::rules::Color;
use crate::store::{Database, Store};

#[derive(clap::Args)]
pub struct Backup {
    /// The file to create
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

impl Backup {
    pub async fn run(self) -> anyhow::Result<()> {
        let database = self.data.database()?;
        ensure!(
            !matches!(database, Database::Postgres(_)),
            "this command copies SQLite; back PostgreSQL up with pg_dump"
        );
        let store = Store::visit(&database).await?;
        let copied = store.back_up(&self.file).await;
        store.close().await;
        copied.with_context(|| format!("cannot write the backup {}", self.file.display()))?;
        println!("Copied {database} to {}", self.file.display());
        Ok(())
    }
}

#[derive(clap::Subcommand)]
pub enum Delete {
    /// Delete one game
    Game(Target),
    /// Do what "Forget me" does, for the player who holds a seat in a game
    Player {
        #[command(flatten)]
        target: Target,
        /// Their seat: black or white
        #[arg(value_parser = |side: &str| Color::named(side).ok_or("a seat is black or white"))]
        side: Color,
    },
}

#[derive(clap::Args)]
pub struct Target {
    /// The game's id, or its whole address
    #[arg(value_parser = game_id)]
    game: GameId,
    #[command(flatten)]
    data: Data,
}

fn game_id(text: &str) -> Result<GameId, &'static str> {
    text.split(['/', '?', '#'])
        .find_map(|part| part.parse().ok())
        .ok_or("there is no game's id in it")
}

impl Delete {
    pub async fn run(self) -> anyhow::Result<()> {
        let (Self::Game(target) | Self::Player { target, .. }) = &self;
        let (id, store) = (target.game, Store::visit(&target.data.database()?).await?);
        let live = Live::visit(store, Limits::try_parse_from([""])?.for_live(false)).await?;
        let (deleted, what) = match self {
            Self::Game(_) => (live.delete_game(id).await, format!("the game {id}")),
            Self::Player { side, .. } => (
                live.delete_player(id, side).await,
                format!("the player of {} in {id}", side.name()),
            ),
        };
        live.stop().await;
        if let Err(LiveError::Refused(Refusal::NoSeat)) = deleted {
            bail!("no player holds that seat");
        }
        deleted.with_context(|| format!("cannot delete {what}"))?;
        println!("Deleted {what}");
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Migrate {
    /// The PostgreSQL database to fill
    #[arg(long, env = "OUTFLANK_MIGRATE_TO", value_name = "URL", hide_env_values = true)]
    to: String,
    #[command(flatten)]
    data: Data,
}

impl Migrate {
    pub async fn run(self) -> anyhow::Result<()> {
        let (from, to) =
            (self.data.database()?, self.to.parse::<Database>().map_err(anyhow::Error::msg)?);
        ensure!(matches!(to, Database::Postgres(_)), "--to must be a postgres:// URL");
        ensure!(
            matches!(&from, Database::Sqlite(file) if file.is_file()),
            "there is no SQLite database at {from}"
        );
        // Opened as a server would, so that no server can take a move that the copy would miss.
        let (source, target) = (Store::serve(&from).await?, Store::visit(&to).await?);
        let copied = source.copy_into(&target).await;
        source.close().await;
        println!(
            "Copied {} games from {from} to {to}",
            copied.with_context(|| format!("cannot copy into {to}"))?
        );
        Ok(())
    }
}
