//! The connections to one database, which every part of the store shares.

use std::sync::Arc;
use std::time::Duration;

use sqlx::FromRow;
use sqlx::any::{AnyConnectOptions, AnyRow};
use uuid::Uuid;

use super::bus::Bus;
use super::database::{Database, Dialect};
use super::error::StoreError;
use super::pool::ConnectionPool;
use crate::player::PlayerId;

pub struct Connections {
    pub(super) dialect: Dialect,
    pub(super) reads: Arc<ConnectionPool>,
    /// For reads that grow with what somebody has stored, so that a move never waits behind one.
    pub(super) large_reads: Arc<ConnectionPool>,
    /// One connection on SQLite, so that writers queue here and not on the file's lock.
    pub(super) writes: Arc<ConnectionPool>,
    /// For commits and the heartbeat, which on PostgreSQL never queue behind other writes.
    pub(super) urgent_writes: Arc<ConnectionPool>,
    /// Tells this process's notices and sightings from those of other nodes.
    pub(super) node: Arc<str>,
}

/// Declares the part of the store that one service uses. A field is made from the connections.
macro_rules! store_part {
    ($(#[$doc:meta])* $name:ident $(, $field:ident: $type:ty = $start:path)* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name {
            connections: std::sync::Arc<super::connections::Connections>,
            $($field: $type),*
        }

        impl $name {
            pub(super) fn new(connections: &std::sync::Arc<super::connections::Connections>) -> Self {
                Self { connections: connections.clone(), $($field: $start(connections)),* }
            }
        }

        impl std::ops::Deref for $name {
            type Target = super::connections::Connections;

            fn deref(&self) -> &Self::Target {
                &self.connections
            }
        }
    };
}

pub(super) use store_part;

impl Connections {
    pub(super) fn new(
        database: &Database,
        options: &AnyConnectOptions,
        timeout: Duration,
        bus: &Arc<Bus>,
    ) -> Self {
        let dialect = database.dialect();
        let node: Arc<str> = Uuid::new_v4().simple().to_string().into();
        let pool = |size| {
            Arc::new(ConnectionPool::new(
                options.clone(),
                dialect,
                size,
                timeout,
                bus.clone(),
                node.clone(),
            ))
        };
        let only = pool(1);
        let [reads, large_reads, writes, urgent_writes] = match database {
            // In memory, a reader would shut the writer out.
            Database::Memory => [only.clone(), only.clone(), only.clone(), only],
            Database::Sqlite(_) => [pool(3), pool(2), only.clone(), only],
            Database::Postgres(_) => [pool(4), pool(2), pool(2), pool(3)],
        };
        Self { dialect, reads, large_reads, writes, urgent_writes, node }
    }

    /// Whether other nodes may be changing the data too.
    pub fn is_shared(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    /// How long the database has to answer.
    pub fn timeout(&self) -> Duration {
        self.reads.timeout
    }

    pub(super) async fn close(&self) {
        for pool in [&self.reads, &self.large_reads, &self.writes, &self.urgent_writes] {
            pool.close().await;
        }
    }
}

impl ConnectionPool {
    /// The rows of a query whose `$1` is a player.
    pub async fn rows_of<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
        &self,
        player: PlayerId,
        sql: &'static str,
    ) -> Result<Vec<T>, StoreError> {
        let reading = self.read(|mut db| async move {
            Ok(sqlx::query_as(sql).bind(player.to_string()).fetch_all(db.sql()).await?)
        });
        reading.await
    }

    /// The one number that such a query gives.
    pub async fn count(&self, player: PlayerId, sql: &'static str) -> Result<i64, StoreError> {
        Ok(self.rows_of::<(i64,)>(player, sql).await?.first().map_or(0, |row| row.0))
    }
}
