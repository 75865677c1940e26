//! What nodes on one PostgreSQL tell each other. A notice only says where to look: the rows are
//! the truth. Its payload is the sender, its subject and some ids, between spaces.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::PgListener;
use strum::{Display, EnumString};
use tokio::time::timeout;

use super::bus::{News, Topic};

pub(super) const CHANNEL: &str = "outflank";

/// A payload may have 8,000 bytes.
pub(super) const MOST_IDS: usize = 200;

/// The notices of the other nodes.
pub struct Notices {
    url: String,
    node: Arc<str>,
    listener: Option<PgListener>,
    /// After this long a quiet connection is asked whether it is there, and has as long to answer.
    timeout: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum NoticeKind {
    Games,
    Presence,
    Tournaments,
    Agendas,
    Players,
}

impl NoticeKind {
    /// What comes before the ids in a payload.
    pub fn prefix(self, node: &str) -> String {
        format!("{node} {self} ")
    }

    fn topic(self, id: &str) -> Option<Topic> {
        Some(match self {
            Self::Games => Topic::Game(id.parse().ok()?),
            Self::Presence => Topic::Presence(id.parse().ok()?),
            Self::Tournaments => Topic::Tournament(id.parse().ok()?),
            Self::Agendas => Topic::Agenda(id.parse().ok()?),
            Self::Players => Topic::Player(id.parse().ok()?),
        })
    }
}

/// Statements that tell the other nodes of a transaction's news, once it commits.
pub(super) fn statements(node: &str, all_news: &[News]) -> String {
    let mut subjects = BTreeMap::<_, BTreeSet<_>>::new();
    for topic in all_news.iter().filter_map(News::topic) {
        let (subject, id) = match topic {
            Topic::Game(id) => (NoticeKind::Games, id.to_string()),
            Topic::Presence(id) => (NoticeKind::Presence, id.to_string()),
            Topic::Tournament(id) => (NoticeKind::Tournaments, id.to_string()),
            Topic::Agenda(id) => (NoticeKind::Agendas, id.to_string()),
            Topic::Player(id) => (NoticeKind::Players, id.to_string()),
        };
        subjects.entry(subject).or_default().insert(id);
    }
    let mut statements = String::new();
    for (subject, ids) in subjects {
        for ids in Vec::from_iter(ids).chunks(MOST_IDS) {
            // Ids have nothing in them that needs escaping.
            statements +=
                &format!("NOTIFY {CHANNEL}, '{}{}'; ", subject.prefix(node), ids.join(" "));
        }
    }
    statements
}

/// Nothing for a subject that only a later version knows.
fn read(message: &str) -> Vec<News> {
    let mut words = message.split(' ');
    let subject = words.next().and_then(|word| word.parse::<NoticeKind>().ok());
    words.filter_map(|id| subject?.topic(id)).map(News::Changed).collect()
}

impl Notices {
    pub fn new(url: &str, node: Arc<str>, timeout: Duration) -> Self {
        Self { url: url.to_owned(), node, listener: None, timeout }
    }

    /// Waits for the next notice, connecting again for as long as it takes.
    pub async fn next(&mut self) -> Vec<News> {
        loop {
            match self.receive().await {
                Ok(news) => return news,
                Err(error) => {
                    if self.listener.take().is_some() {
                        tracing::warn!("lost the connection that listens to other nodes: {error}");
                    }
                    tokio::time::sleep(Duration::from_millis(300)).await;
                }
            }
        }
    }

    async fn receive(&mut self) -> sqlx::Result<Vec<News>> {
        let silent = |_| sqlx::Error::PoolTimedOut;
        let Some(listener) = &mut self.listener else {
            let listening = async {
                let mut listener = PgListener::connect(&self.url).await?;
                listener.eager_reconnect(false);
                listener.listen(CHANNEL).await.map(|()| listener)
            };
            self.listener = Some(timeout(self.timeout, listening).await.map_err(silent)??);
            // Anything may have been missed.
            return Ok(vec![News::Everything]);
        };
        let Ok(received) = timeout(self.timeout, listener.try_recv()).await else {
            timeout(self.timeout, sqlx::query("SELECT 1").execute(listener))
                .await
                .map_err(silent)??;
            return Ok(Vec::new());
        };
        // `recv` would reconnect here without a word, and lose what was sent meanwhile.
        let notification =
            received?.ok_or_else(|| std::io::Error::from(std::io::ErrorKind::ConnectionReset))?;
        let message = notification.payload().split_once(' ');
        Ok(message.filter(|&(sender, _)| sender != &*self.node).map_or(Vec::new(), |it| read(it.1)))
    }
}
