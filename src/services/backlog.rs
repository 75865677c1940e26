//! Reviews that nobody has asked for, which a node works off one at a time.

use std::sync::Arc;
use std::time::Duration;

use super::ServiceError;
use crate::runtime::{Runtime, Work};
use crate::store::StoreError;
use crate::time::RunningTime;

/// How long a node has for a review that it has claimed, before another may start on it.
pub const LEASE: Duration = Duration::from_mins(10);

const RETRY: Duration = Duration::from_secs(5);

/// Locked while this node is at work on it.
#[derive(Default)]
pub struct Backlog(Arc<tokio::sync::Mutex<()>>);

impl Backlog {
    /// A round of a [`crate::runtime::Duty`]: starts `work_off` if `next_due` has come.
    pub async fn run_due(
        &self,
        runtime: &Runtime,
        now: RunningTime,
        next_due: impl Future<Output = Result<Option<RunningTime>, StoreError>>,
        work_off: impl Future<Output = Result<(), ServiceError>> + Send + 'static,
    ) -> Result<Option<RunningTime>, StoreError> {
        let Ok(alone) = Arc::clone(&self.0).try_lock_owned() else { return Ok(None) };
        let due = next_due.await?;
        if due.is_none_or(|due| due > now) {
            return Ok(due);
        }
        let Runtime { scheduler, failures, clock, .. } = runtime.clone();
        runtime.tasks.in_background(async move {
            let done = work_off.await;
            drop(alone);
            match done {
                // More may have become due since the last look.
                Ok(()) => scheduler.expect(now),
                Err(error) => {
                    failures.report(Work::Review, &error);
                    // The game that failed is left to its lease, and the others go on.
                    scheduler.expect(clock.now().running + RETRY);
                }
            }
        });
        Ok(None)
    }
}
