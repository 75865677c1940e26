//! Writes of a few rows that many people may ask for at once.
//!
//! Those that arrive together share a transaction, and so its round trips and its
//! flush to disk. A move then waits behind one batch, and not behind each write of a crowd.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::batch::Batch;
use super::commit::{self, Commit};
use super::database::Dialect;
use super::notices::{self, Subject};
use super::pool::{Failure, Pool};
use super::{Store, StoreError, players, seeks};
use crate::player::PlayerId;
use crate::seek::Seek;
use crate::time::WallTime;

#[derive(Clone)]
pub enum SmallWrite {
    Commit(Commit),
    Device { token_hash: String, player: PlayerId, now: WallTime },
    Seek { seek: Seek, now: WallTime },
    Visit { player: PlayerId, day: i64 },
}

/// Applies writes in the caller's transaction, and tells any other nodes.
async fn apply(
    db: &mut AnyConnection,
    dialect: Dialect,
    node: &str,
    writes: &[SmallWrite],
) -> Result<(), Failure> {
    let mut commits = Vec::new();
    let mut agendas = Vec::new();
    for write in writes {
        match write {
            SmallWrite::Commit(commit) => {
                agendas.extend(commit.concerns());
                commits.push(commit);
            }
            SmallWrite::Device { token_hash, player, now } => {
                players::add_guest_device(db, dialect, token_hash, *player, *now).await?;
            }
            SmallWrite::Seek { seek, now } => {
                agendas.push(seek.player);
                seeks::put(db, dialect, seek, *now).await?;
            }
            SmallWrite::Visit { player, day } => players::note_visit(db, *player, *day).await?,
        }
    }
    commit::write(db, dialect, &commits).await?;
    if dialect == Dialect::Postgres {
        let games: Vec<_> = commits.iter().filter_map(|commit| commit.watched()).collect();
        notices::send(db, node, Subject::Games, &games).await?;
        notices::send(db, node, Subject::Agendas, &agendas).await?;
    }
    Ok(())
}

impl Store {
    pub(super) async fn write_small(&self, write: SmallWrite) -> Result<(), StoreError> {
        match self.small_writes.ask(write.clone()).await {
            Ok(true) => Ok(()),
            Ok(false) | Err(StoreError::Unavailable(_)) => self.write_alone(&write).await,
            Err(error) => Err(error),
        }
    }

    /// In a transaction of its own, where its failure is its own.
    pub(super) async fn write_alone(&self, write: &SmallWrite) -> Result<(), StoreError> {
        let storing = self.writes.transaction(|mut db| async move {
            apply(&mut db, self.dialect, &self.node, std::slice::from_ref(write)).await
        });
        storing.await
    }
}

/// Answers whether the write was stored. If any of a batch is a conflict or meets a lock, none is.
pub type SmallWrites = Batch<SmallWrite, bool>;

pub fn start(pool: Arc<Pool>, node: Arc<str>) -> SmallWrites {
    Batch::start(move |writes: Vec<SmallWrite>| {
        let pool = Arc::clone(&pool);
        let node = Arc::clone(&node);
        async move {
            let storing = pool.transaction(|mut db| {
                let writes = &writes;
                let node = &node;
                let dialect = pool.dialect;
                async move {
                    let applied = apply(&mut db, dialect, node, writes).await;
                    applied.map_err(Failure::without_waiting_for_locks)
                }
            });
            match storing.await {
                Ok(()) => Ok(vec![true; writes.len()]),
                Err(StoreError::Conflict) => Ok(vec![false; writes.len()]),
                Err(error) => Err(error),
            }
        }
    })
}
