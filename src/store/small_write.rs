//! Writes of a few rows that many people may ask for at once.
//!
//! On SQLite a transaction locks everything anyway, so those that arrive together share one, and
//! one flush to disk. A move then waits behind one batch, and not behind each write of a crowd.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::batch::Batch;
use super::commit::{self, Commit};
use super::database::Dialect;
use super::notices::Subject;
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

impl SmallWrite {
    async fn apply(&self, db: &mut AnyConnection, dialect: Dialect) -> Result<(), Failure> {
        match self {
            Self::Commit(commit) => commit::write(db, dialect, commit).await,
            Self::Device { token_hash, player, now } => {
                players::add_guest_device(db, dialect, token_hash, *player, *now).await
            }
            Self::Visit { player, day } => Ok(players::note_visit(db, *player, *day).await?),
            Self::Seek { seek, now } => seeks::put(db, dialect, seek, *now).await,
        }
    }
}

impl Store {
    pub(super) async fn write_small(&self, write: SmallWrite) -> Result<(), StoreError> {
        if self.is_shared() {
            return self.write_alone(&write).await;
        }
        match self.small_writes.ask(write.clone()).await {
            Ok(true) => Ok(()),
            Ok(false) | Err(StoreError::Unavailable(_)) => self.write_alone(&write).await,
            Err(error) => Err(error),
        }
    }

    /// In a transaction of its own, where its failure is its own. It tells any other nodes.
    pub(super) async fn write_alone(&self, write: &SmallWrite) -> Result<(), StoreError> {
        let (games, agendas) = match write {
            SmallWrite::Commit(commit) => (commit.watched(), commit.concerns()),
            SmallWrite::Device { .. } | SmallWrite::Visit { .. } => (None, Vec::new()),
            SmallWrite::Seek { seek, .. } => (None, vec![seek.player]),
        };
        let (games, agendas) = (games.as_slice(), &agendas);
        let storing = self.writes.transaction(|mut db| async move {
            write.apply(&mut db, self.dialect).await?;
            self.announce(&mut db, Subject::Games, games).await?;
            Ok(self.announce(&mut db, Subject::Agendas, agendas).await?)
        });
        storing.await
    }
}

/// Answers whether the write was stored. If any of a batch is a conflict, none is.
pub type SmallWrites = Batch<SmallWrite, bool>;

pub fn start(pool: Arc<Pool>) -> SmallWrites {
    Batch::start(move |writes: Vec<SmallWrite>| {
        let pool = Arc::clone(&pool);
        async move {
            let (writes, dialect) = (&writes, pool.dialect);
            let storing = pool.transaction(|mut db| async move {
                for write in writes {
                    write.apply(&mut db, dialect).await?;
                }
                Ok(())
            });
            match storing.await {
                Ok(()) => Ok(vec![true; writes.len()]),
                Err(StoreError::Conflict) => Ok(vec![false; writes.len()]),
                Err(error) => Err(error),
            }
        }
    })
}
