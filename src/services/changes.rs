//! Changing something that other requests, and other nodes, may be changing too.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::error::ServiceError;
use crate::runtime::Tasks;
use crate::store::StoreError;

/// A change that is decided from the latest revision, and decided again if another came first.
pub trait Change: Send + 'static {
    type Answer: Send + 'static;

    /// How often it may lose before that is the answer.
    const TRIES: usize;

    /// Reads, decides and commits. `None` asks for another try.
    fn try_once(
        &mut self,
    ) -> impl Future<Output = Result<Option<Self::Answer>, ServiceError>> + Send;

    /// Runs after the last try, whatever came of it.
    fn finish(&self) {}
}

/// Makes the changes to one thing one at a time.
#[derive(Default)]
pub struct ChangeQueue(Arc<Mutex<()>>);

impl ChangeQueue {
    pub fn is_busy(&self) -> bool {
        self.0.try_lock().is_err()
    }

    /// The change is seen through even if the request that wanted it is dropped.
    pub async fn make<C: Change>(
        &self,
        tasks: &Tasks,
        mut change: C,
    ) -> Result<C::Answer, ServiceError> {
        let queue = Arc::clone(&self.0);
        let making = tasks.to_the_end(async move {
            let _alone = queue.lock().await;
            let answer = keep_trying(&mut change).await;
            change.finish();
            answer
        });
        making.await?
    }
}

async fn keep_trying<C: Change>(change: &mut C) -> Result<C::Answer, ServiceError> {
    for _ in 0..C::TRIES {
        if let Some(answer) = change.try_once().await? {
            return Ok(answer);
        }
    }
    Err(StoreError::Conflict.into())
}
