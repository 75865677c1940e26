//! Hearing of what other nodes, and the host's commands, do to the data.

use std::sync::Arc;
use std::time::Duration;

use super::bus::News;
use super::notices::Notices;
use super::{Database, Store};

/// How often a lone server asks whether a host's command has changed anything.
const PURGE_CHECK: Duration = Duration::from_secs(1);

impl Store {
    /// Passes their news on to the bus, for as long as the server runs.
    pub async fn follow_other_processes(self: Arc<Self>) {
        let Database::Postgres(url) = &self.database else { return self.follow_purges().await };
        let node = Arc::clone(&self.connections.node);
        let mut notices = Notices::new(url, node, self.connections.timeout());
        loop {
            self.bus.publish(&notices.next().await);
        }
    }

    /// SQLite has no notices, so the host's commands count their changes instead.
    async fn follow_purges(&self) {
        let mut seen = None;
        loop {
            if let Ok(purges) = self.heartbeat.purges().await
                && seen.replace(purges) != Some(purges)
            {
                self.bus.publish(&[News::Everything]);
            }
            tokio::time::sleep(PURGE_CHECK).await;
        }
    }
}
