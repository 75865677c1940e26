//! What happens in games with nobody asking: flags, missed first moves and owed replies.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{StreamExt, stream};

use super::Games;
use crate::game::GameId;
use crate::runtime::{Duty, Work};
use crate::services::ServiceError;
use crate::store::StoreError;
use crate::time::RunningTime;

/// The longest that one slow game holds up the next look, and how soon that look comes.
const ROUND: Duration = Duration::from_millis(500);

const AT_ONCE: usize = 64;

impl Games {
    async fn settle_due(self: &Arc<Self>, id: GameId) -> Result<(), ServiceError> {
        let slot = self.slot(id).await?;
        // One that the store is failing has a task of its own.
        if slot.blocked_since.lock().is_some() {
            return Ok(());
        }
        self.settle(slot).await
    }
}

impl Duty for Games {
    fn run_due(
        self: Arc<Self>,
        now: RunningTime,
    ) -> BoxFuture<'static, Result<Option<RunningTime>, StoreError>> {
        Box::pin(async move {
            let due = self.store.due(now).await?;
            let again = (!due.is_empty()).then_some(now + ROUND);
            let games = &self;
            let settle = |id| async move {
                match games.settle_due(id).await {
                    Ok(()) | Err(ServiceError::NoGame) => {}
                    Err(error) => games.runtime.failures.report(Work::Game, &error),
                }
            };
            let settling = stream::iter(due).for_each_concurrent(AT_ONCE, settle);
            tokio::time::timeout(ROUND, settling).await.ok();
            Ok(self.store.next_due(now).await?.into_iter().chain(again).min())
        })
    }
}
