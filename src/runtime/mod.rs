//! What every service runs on: the clock, the bus, the scheduler and the engine's queue.

mod clock;
mod failures;
mod queue;
mod scheduler;
mod tasks;
#[cfg(test)]
pub mod testing;
mod traffic;

use std::sync::Arc;

pub use clock::{ServerClock, SystemTime, TimeSource};
pub use failures::{Failures, Throttle, Work};
pub use queue::{Asker, Class, EngineQueue, Place, Turn};
pub use scheduler::{Duty, Scheduler};
pub use tasks::Tasks;
use traffic::Traffic;

use crate::store::Store;
pub use crate::store::{Bus, Subscription, Topic};

/// What a service is made from. Its clones share everything.
#[derive(Clone)]
pub struct Runtime {
    pub clock: Arc<ServerClock>,
    pub bus: Arc<Bus>,
    pub scheduler: Arc<Scheduler>,
    pub queue: Arc<EngineQueue>,
    pub traffic: Arc<Traffic>,
    pub failures: Arc<Failures>,
    pub tasks: Tasks,
}

impl Runtime {
    pub fn new(store: &Store, time: Arc<dyn TimeSource>, engine_threads: usize) -> Self {
        let clock = Arc::new(ServerClock::new(store.heartbeat.clone(), time));
        let failures = Arc::<Failures>::default();
        let is_shared = store.heartbeat.is_shared();
        let scheduler =
            Arc::new(Scheduler::new(Arc::clone(&clock), Arc::clone(&failures), is_shared));
        scheduler.follow(&store.bus);
        Self {
            scheduler,
            failures,
            bus: Arc::clone(&store.bus),
            queue: Arc::new(EngineQueue::new(engine_threads)),
            traffic: Arc::default(),
            tasks: Tasks::default(),
            clock,
        }
    }
}
