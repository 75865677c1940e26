//! What nodes on one PostgreSQL tell each other. A notice only says where to look: the rows are
//! the truth. Its payload is the sender, its subject and some ids, between spaces.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::postgres::PgListener;
use strum::{Display, EnumString};
use tokio::time::timeout;

use super::{Database, Store, batch};
use crate::game::{GameId, TournamentId};
use crate::player::PlayerId;

pub(super) const CHANNEL: &str = "outflank";

#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    Games(Vec<GameId>),
    Presence(Vec<GameId>),
    Tournaments(Vec<TournamentId>),
    Agendas(Vec<PlayerId>),
    /// Listening has just begun, or begun again, so anything may have been missed.
    Everything,
}

/// The notices of the other nodes.
pub struct Notices {
    url: String,
    node: Arc<str>,
    listener: Option<PgListener>,
    /// After this long a quiet connection is asked whether it is there, and has as long to answer.
    timeout: Duration,
}

#[derive(Clone, Copy, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Subject {
    Games,
    Presence,
    Tournaments,
    Agendas,
}

impl Subject {
    /// What comes before the ids in a payload.
    pub fn prefix(self, node: &str) -> String {
        format!("{node} {self} ")
    }
}

impl Notice {
    /// None for a subject that only a later version knows.
    fn read(payload: &str) -> Option<Self> {
        fn ids<T: FromStr>(words: &str) -> Vec<T> {
            words.split(' ').filter_map(|id| id.parse().ok()).collect()
        }
        let (subject, words) = payload.split_once(' ')?;
        Some(match subject.parse().ok()? {
            Subject::Games => Self::Games(ids(words)),
            Subject::Presence => Self::Presence(ids(words)),
            Subject::Agendas => Self::Agendas(ids(words)),
            Subject::Tournaments => Self::Tournaments(ids(words)),
        })
    }
}

pub(super) async fn send(
    db: &mut AnyConnection,
    node: &str,
    subject: Subject,
    ids: &[impl Display + Sync],
) -> sqlx::Result<()> {
    for ids in ids.chunks(batch::LARGEST) {
        let ids: Vec<_> = ids.iter().map(ToString::to_string).collect();
        let payload = subject.prefix(node) + &ids.join(" ");
        let query = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload);
        query.execute(&mut *db).await?;
    }
    Ok(())
}

impl Store {
    /// Tells any other nodes that these have changed, once the transaction commits.
    pub(super) async fn announce(
        &self,
        db: &mut AnyConnection,
        subject: Subject,
        ids: &[impl Display + Sync],
    ) -> sqlx::Result<()> {
        if self.is_shared() { send(db, &self.node, subject, ids).await } else { Ok(()) }
    }

    /// None unless the database is shared.
    pub fn notices(&self) -> Option<Notices> {
        let Database::Postgres(url) = &self.database else {
            return None;
        };
        let url = url.clone();
        let node = Arc::clone(&self.node);
        Some(Notices { url, node, listener: None, timeout: self.timeout() })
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
            let listening = async {
                let mut listener = PgListener::connect(&self.url).await?;
                listener.eager_reconnect(false);
                listener.listen(CHANNEL).await.map(|()| listener)
            };
            self.listener = Some(timeout(self.timeout, listening).await.map_err(silent)??);
            return Ok(Some(Notice::Everything));
        };
        let Ok(received) = timeout(self.timeout, listener.try_recv()).await else {
            timeout(self.timeout, sqlx::query("SELECT 1").execute(listener))
                .await
                .map_err(silent)??;
            return Ok(None);
        };
        // `recv` would reconnect here without a word, and lose what was sent meanwhile.
        let notification =
            received?.ok_or_else(|| std::io::Error::from(std::io::ErrorKind::ConnectionReset))?;
        let message = notification.payload().split_once(' ');
        Ok(message.filter(|&(sender, _)| sender != &*self.node).and_then(|it| Notice::read(it.1)))
    }
}
