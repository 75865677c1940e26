//! Work that outlives the request which started it. It is boxed, so that tokio's machinery for a
//! task is not compiled anew for each kind.

use futures_util::FutureExt;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub struct Tasks {
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    changes: TaskTracker,
}

impl Tasks {
    /// Runs until it ends or the server stops.
    pub fn in_background(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.child_token().run_until_cancelled_owned(task.boxed()));
    }

    /// Runs a change to its end, even if its request is dropped or the server is stopping.
    pub fn to_the_end<T: Send + 'static>(
        &self,
        change: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<T> {
        self.changes.spawn(change.boxed())
    }

    /// Waits until no change is under way.
    #[cfg(test)]
    pub async fn changes_done(&self) {
        self.changes.close();
        self.changes.wait().await;
        self.changes.reopen();
    }

    /// Ends background work, and waits for the changes under way.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.changes.close();
        self.changes.wait().await;
    }
}
