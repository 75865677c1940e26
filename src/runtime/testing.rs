//! Time that moves only when a test says so.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::watch;

use super::clock::SLACK;
use super::{Runtime, TimeSource};
use crate::time::WallTime;

pub struct ManualTime(watch::Sender<WallTime>);

impl ManualTime {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(watch::Sender::new(WallTime::from_millis(1_800_000_000_000))))
    }

    /// Lets time go by in one step, in which the server does nothing, its heartbeat included.
    pub fn jump(&self, duration: Duration) {
        self.0.send_modify(|now| *now = *now + duration);
    }

    /// Lets time go by with the server up throughout.
    pub async fn pass(&self, runtime: &Runtime, duration: Duration) {
        let _alone = runtime.clock.beating.lock().await;
        let beat = runtime.clock.store.beat(|| self.now(), duration + SLACK, false).await.unwrap();
        *runtime.clock.last.lock() = beat;
        self.jump(duration);
    }
}

impl TimeSource for ManualTime {
    fn now(&self) -> WallTime {
        *self.0.borrow()
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        let mut time = self.0.subscribe();
        let end = self.now() + duration;
        Box::pin(async move { drop(time.wait_for(|&now| now >= end).await) })
    }
}
