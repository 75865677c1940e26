//! What every service runs on: the clock, the bus, the scheduler and the engine's queue.

mod bus;
mod clock;
mod queue;
mod scheduler;
mod tasks;
#[cfg(test)]
pub mod testing;
mod traffic;

use std::sync::Arc;

pub use bus::{Bus, Subscription, Topic};
pub use clock::{Clock, SystemTime, TimeSource};
pub use queue::{Asker, Class, EngineQueue, Place, Turn};
pub use scheduler::{Duty, Scheduler};
pub use tasks::Tasks;
use traffic::Traffic;

use crate::store::Store;

/// What a service is made from. Its clones share everything.
#[derive(Clone)]
pub struct Runtime {
    pub store: Arc<Store>,
    pub clock: Arc<Clock>,
    pub bus: Arc<Bus>,
    pub scheduler: Arc<Scheduler>,
    pub queue: Arc<EngineQueue>,
    pub traffic: Arc<Traffic>,
    pub tasks: Tasks,
}

impl Runtime {
    pub fn new(store: Store, time: Arc<dyn TimeSource>, engine_threads: usize) -> Self {
        let store = Arc::new(store);
        let clock = Arc::new(Clock::new(Arc::clone(&store), time));
        Self {
            scheduler: Arc::new(Scheduler::new(Arc::clone(&clock), store.is_shared())),
            bus: Arc::default(),
            queue: Arc::new(EngineQueue::new(engine_threads)),
            traffic: Arc::default(),
            tasks: Tasks::default(),
            store,
            clock,
        }
    }
}
