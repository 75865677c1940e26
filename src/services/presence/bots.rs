//! The bots that are connected, to any node.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::{Attending, Presence};
use crate::player::PlayerId;

/// How often a connected bot is noted, and how long it stays listed once its stream has closed.
const RENEWAL: Duration = Duration::from_secs(10);
const GRACE: Duration = Duration::from_secs(3);

impl Presence {
    /// Lists a bot in the lobby. A note that is lost is made good by the next.
    pub fn attend_as_bot(&self, bot: PlayerId) -> Attending {
        let clock = self.runtime.clock.clone();
        let profiles = self.profiles.clone();
        let connection = CancellationToken::new();
        let connected = connection.clone();
        self.runtime.tasks.in_background(async move {
            let note = |time| profiles.note_connected(bot, clock.now().wall + time);
            loop {
                note(RENEWAL * 2).await.ok();
                if connected.run_until_cancelled(clock.sleep(RENEWAL)).await.is_none() {
                    break;
                }
            }
            note(GRACE).await.ok();
        });
        Attending::until_dropped(move || connection.cancel())
    }
}
