//! Whose heavy work comes next: the engine's searches, and large reads.
//!
//! A search cannot be paused, so a class never waits for the less urgent ones: it starts beside
//! them, and the system shares out the cores. A class starts while it and the more urgent ones
//! leave a thread free. Besides, it may always run one job for an address other than the one that
//! has all of its running jobs, so that neither a class nor an address is ever shut out.

#[cfg(test)]
mod tests;
mod turns;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use strum::{EnumCount, VariantArray};
use tokio::sync::{Notify, oneshot};
use tokio::task::JoinError;
use turns::Turns;

use crate::player::PlayerId;

/// The longest that a step of long work waits for replies, so that it ends on a busy
/// server too.
const GIVE_WAY: Duration = Duration::from_millis(60);

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, EnumCount, VariantArray)]
pub enum Class {
    /// A move that takes about a millisecond.
    QuickReply,
    /// A move of a fixed depth.
    Reply,
    /// A move that takes the time it is given, for a player who has waited for one and had to pass.
    ReplyAfterPass,
    /// A move that takes the time it is given.
    TimedReply,
    /// The answer to a move in a puzzle or a lesson, which takes a few milliseconds.
    Exercise,
    /// An analysis or an import, which a page is waiting for.
    Page,
    /// A page or a file whose cost grows with what somebody has stored.
    Read,
    Review,
    /// One move of an analysis that goes on for as long as somebody is looking.
    Deep,
    /// Help with other work, which only an idle thread gives.
    Idle,
    /// Work that nobody waits for. It also yields to everything else on the machine.
    Background,
}

/// Whose turn a job takes, as far as that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asker {
    pub address: Option<IpAddr>,
    pub player: Option<PlayerId>,
}

type JobId = u64;

struct Job {
    address: Option<IpAddr>,
    /// Taken when the job may start.
    start: Option<oneshot::Sender<()>>,
}

#[derive(Default)]
struct Lane {
    jobs: HashMap<JobId, Job>,
    waiting: Turns,
    /// The address of each running job.
    running: Vec<Option<IpAddr>>,
}

#[derive(Default)]
struct State {
    lanes: [Lane; Class::COUNT],
    next_id: JobId,
}

pub struct EngineQueue {
    threads: usize,
    state: Mutex<State>,
    job_ended: Notify,
}

/// A job in the queue, waiting or running. Dropping it leaves the queue.
pub struct Turn {
    queue: Arc<EngineQueue>,
    place: Place,
    start: Option<oneshot::Receiver<()>>,
}

/// Names a job, to ask where it stands.
#[derive(Clone, Copy)]
pub struct Place(Class, JobId);

impl EngineQueue {
    pub(super) fn new(threads: usize) -> Self {
        Self { threads, state: Mutex::default(), job_ended: Notify::new() }
    }

    pub const fn threads(&self) -> usize {
        self.threads
    }

    pub fn join(self: &Arc<Self>, class: Class, asker: Asker) -> Turn {
        let (sender, receiver) = oneshot::channel();
        let mut state = self.state.lock();
        state.next_id += 1;
        let id = state.next_id;
        let lane = &mut state.lanes[class as usize];
        lane.jobs.insert(id, Job { address: asker.address, start: Some(sender) });
        lane.waiting.push(asker, id);
        state.start_jobs(self.threads);
        Turn { queue: Arc::clone(self), place: Place(class, id), start: Some(receiver) }
    }

    /// Waits for a turn at large reads, which lasts until it is dropped.
    pub async fn turn_to_read(self: &Arc<Self>, asker: Asker) -> Turn {
        let mut turn = self.join(Class::Read, asker);
        turn.come().await;
        turn
    }

    /// The jobs of a class, waiting or running.
    pub fn len(&self, class: Class) -> usize {
        self.state.lock().lanes[class as usize].jobs.len()
    }

    /// Those of them that are one address's.
    pub fn len_for(&self, class: Class, address: Option<IpAddr>) -> usize {
        let state = self.state.lock();
        state.lanes[class as usize].jobs.values().filter(|job| job.address == address).count()
    }

    /// How many of its class will start before a job, or none if it is not waiting.
    pub fn ahead_of(&self, Place(class, id): Place) -> Option<usize> {
        self.state.lock().lanes[class as usize].waiting.ahead_of(id)
    }
}

impl State {
    fn start_jobs(&mut self, threads: usize) {
        let mut busy = 0;
        for (&class, lane) in Class::VARIANTS.iter().zip(&mut self.lanes) {
            loop {
                let running = &lane.running;
                let has_thread = busy + running.len() < threads;
                let is_shut_out = |address| {
                    let monopolist = running.first();
                    class < Class::Idle
                        && running.iter().all(|it| Some(it) == monopolist && *it != address)
                };
                let next = lane.waiting.pop(|address| has_thread || is_shut_out(address));
                let Some(job) = next.and_then(|id| lane.jobs.get_mut(&id)) else { break };
                lane.running.push(job.address);
                job.start.take().map(|start| start.send(()));
            }
            busy += lane.running.len();
        }
    }

    /// Whether `class` is keeping a core from a reply or an exercise. Analyses and imports just
    /// share the cores with it, or a flood of them would hold up every step.
    fn is_in_the_way(&self, class: Class, threads: usize) -> bool {
        let running = |lanes: &[Lane]| lanes.iter().map(|lane| lane.running.len()).sum::<usize>();
        running(&self.lanes[..Class::Page as usize]) > 0
            && running(&self.lanes[..=class as usize]) > threads
    }
}

/// Stops a search when the task that wanted it is dropped.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Runs on a thread of its own, because a thread cannot raise its priority again.
fn at_lowest_priority<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let lowered = || {
        // Only Linux gives each thread its own.
        #[cfg(target_os = "linux")]
        rustix::process::setpriority_process(None, 19).ok();
        work()
    };
    std::thread::scope(|scope| scope.spawn(lowered).join())
        .unwrap_or_else(|it| std::panic::resume_unwind(it))
}

impl Turn {
    pub const fn place(&self) -> Place {
        self.place
    }

    /// Waits until the job may start.
    pub async fn come(&mut self) {
        if let Some(start) = &mut self.start {
            start.await.ok();
            self.start = None;
        }
    }

    /// Waits for the turn, and runs blocking work in it. If this is dropped, the work is told to
    /// stop, and the turn lasts until it has.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        Ok(self.step(work).await?.1)
    }

    /// As [`Self::run`], but keeps the turn for the next step of long work.
    pub async fn step<T: Send + 'static>(
        mut self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<(Self, T), JoinError> {
        self.come().await;
        let guard = StopOnDrop::default();
        let stop = Arc::clone(&guard.0);
        let run = move || match self.place.0 {
            Class::Background => (self, at_lowest_priority(|| work(&stop))),
            _ => (self, work(&stop)),
        };
        tokio::task::spawn_blocking(run).await
    }

    /// Between two steps: waits a little if a reply is short of cores.
    pub async fn give_way(&self) {
        let queue = &self.queue;
        let clear = async {
            loop {
                let ended = queue.job_ended.notified();
                if !queue.state.lock().is_in_the_way(self.place.0, queue.threads) {
                    return;
                }
                ended.await;
            }
        };
        tokio::time::timeout(GIVE_WAY, clear).await.ok();
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Place(class, id) = self.place;
        let mut state = self.queue.state.lock();
        let lane = &mut state.lanes[class as usize];
        let Some(job) = lane.jobs.remove(&id) else { return };
        if job.start.is_some() {
            lane.waiting.remove(id);
        } else if let Some(index) = lane.running.iter().position(|&it| it == job.address) {
            lane.running.swap_remove(index);
        }
        state.start_jobs(self.queue.threads);
        self.queue.job_ended.notify_waiters();
    }
}
