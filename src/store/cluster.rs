//! What nodes on one PostgreSQL tell each other. A notice only says where to look: the rows are
//! the truth. Its payload is the sender, `games` or `presence`, and game ids, between spaces.

use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::postgres::PgListener;

use super::{Database, Store};
use crate::game::GameId;

pub(super) const CHANNEL: &str = "outflank";

/// A connection that has been quiet for this long is asked whether it is still there.
const QUIET: Duration = Duration::from_secs(10);

#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    Games(Vec<GameId>),
    Presence(Vec<GameId>),
    /// Listening has just begun, or begun again, so anything may have been missed.
    Everything,
}

/// The notices of the other nodes.
pub struct Notices {
    url: String,
    node: String,
    listener: Option<PgListener>,
}

pub(super) async fn announce_games(
    db: &mut AnyConnection,
    node: &str,
    ids: impl Iterator<Item = GameId>,
) -> sqlx::Result<()> {
    let payload = ids.fold(format!("{node} games"), |payload, id| payload + " " + &id.to_string());
    sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db).await.map(drop)
}

impl Store {
    /// None unless the database is shared.
    pub fn notices(&self) -> Option<Notices> {
        let Database::Postgres(url) = &self.database else {
            return None;
        };
        Some(Notices { url: url.clone(), node: self.node.clone(), listener: None })
    }
}

impl Notices {
    /// Waits for the next notice, connecting again for as long as it takes.
    pub async fn next(&mut self) -> Notice {
        loop {
            match self.receive().await {
                Ok(Some(notice)) => return notice,
                Ok(None) => {}
                Err(error) => {
                    if self.listener.take().is_some() {
                        tracing::warn!("lost the connection that listens to other nodes: {error}");
                    }
                    tokio::time::sleep(Duration::from_millis(300)).await;
                }
            }
        }
    }

    async fn receive(&mut self) -> sqlx::Result<Option<Notice>> {
        let silent = |_| sqlx::Error::PoolTimedOut;
        let Some(listener) = &mut self.listener else {
            let mut listener = tokio::time::timeout(QUIET / 5, PgListener::connect(&self.url))
                .await
                .map_err(silent)??;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await?;
            self.listener = Some(listener);
            return Ok(Some(Notice::Everything));
        };
        let Ok(received) = tokio::time::timeout(QUIET, listener.try_recv()).await else {
            tokio::time::timeout(QUIET, sqlx::query("SELECT 1").execute(listener))
                .await
                .map_err(silent)??;
            return Ok(None);
        };
        // `recv` would reconnect here without a word, and lose what was sent meanwhile.
        let notification =
            received?.ok_or_else(|| std::io::Error::from(std::io::ErrorKind::ConnectionReset))?;
        let mut words = notification.payload().split(' ');
        let (sender, subject) = (words.next(), words.next());
        let ids = words.filter_map(|id| id.parse().ok()).collect();
        let notice =
            if subject == Some("presence") { Notice::Presence(ids) } else { Notice::Games(ids) };
        Ok((sender != Some(&self.node)).then_some(notice))
    }
}
