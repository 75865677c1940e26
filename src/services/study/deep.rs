//! Going deeper into a position, a move at a time, for as long as somebody is looking.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::analysis::{Extent, Known};
use super::{Study, Valued};
use crate::engine::{Analysis, Limits};
use crate::rules::Position;
use crate::runtime::{Asker, Class, Turn};
use crate::services::ServiceError;
use crate::time::WallTime;

/// With this many empty squares or fewer, going deeper solves the position at once.
const SOLVED_FROM: u8 = 24;

/// With this many, it solves the position if the estimates before that were cheap.
const MAY_BE_SOLVED_FROM: u8 = 26;

/// No pass follows one that took this many nodes.
const LAST_PASS_NODES: u64 = 30_000_000;

const DEEPEST: u8 = 30;

/// A search that nobody has asked after for this long is stopped.
const ABANDONED_AFTER: Duration = Duration::from_secs(8);

/// The pass that is under way.
#[derive(Clone, Copy)]
pub struct Deepening {
    /// How many plies it looks ahead. None if it solves the position.
    pub depth: Option<u8>,
    /// The moves that it has valued, of how many.
    pub done: usize,
    pub total: usize,
    /// The engine is at other work.
    pub is_queued: bool,
}

pub struct Job {
    /// None once it has ended. Whoever waits for that holds a receiver.
    progress: watch::Sender<Option<Deepening>>,
    asked_at: WallTime,
}

/// The search that follows what is known of a position, if any does.
fn next_pass(position: &Position, known: Option<&Known>) -> Option<Limits> {
    let empties = position.empties().len() as u8;
    let solving = Limits::new(empties, empties);
    let last = known.filter(|known| known.extent > Extent::CutShort).map(|known| &known.analysis);
    match last {
        Some(last) if last.exact => None,
        _ if empties <= SOLVED_FROM => Some(solving),
        None => Some(Limits::matching(Limits::ANALYSIS.depth)),
        Some(last) if last.nodes >= LAST_PASS_NODES => None,
        Some(last) if last.depth == empties => (empties <= MAY_BE_SOLVED_FROM).then_some(solving),
        // So near the end, a search that reaches it costs no more.
        Some(last) if last.depth + 10 >= empties => {
            Some(Limits::repeating(position, empties, false))
        }
        Some(last) => (last.depth < DEEPEST).then(|| Limits::matching(last.depth + 2)),
    }
}

impl Study {
    /// Starts or keeps up the deep analysis of a position that has a legal move, and waits up to
    /// `patience` for it to end. Gives the best values so far, and how far it is if it goes on.
    pub async fn deepen(
        self: &Arc<Self>,
        position: Position,
        asker: Asker,
        patience: Duration,
    ) -> Result<(Option<Valued>, Option<Deepening>), ServiceError> {
        let closed = self.games.engine_gate(asker.player, &[position]).await?;
        let (key, _) = position.canonical();
        let mut going_on = None;
        if let Some(mut progress) = self.follow(key, asker)? {
            tokio::select! {
                _ = progress.wait_for(Option::is_none) => {}
                () = self.runtime.clock.sleep(patience) => {}
            }
            going_on = *progress.borrow();
            if let Some(job) = self.deepening.lock().get_mut(&key) {
                job.asked_at = self.runtime.clock.now().wall;
            }
        }
        Ok((self.analyses.get(&key).map(|known| known.seen_from(&position, &closed)), going_on))
    }

    /// None if there is no deeper to go.
    fn follow(
        self: &Arc<Self>,
        key: Position,
        asker: Asker,
    ) -> Result<Option<watch::Receiver<Option<Deepening>>>, ServiceError> {
        let mut jobs = self.deepening.lock();
        if let Some(job) = jobs.get(&key) {
            return Ok(Some(job.progress.subscribe()));
        }
        let Some(limits) = next_pass(&key, self.analyses.get(&key).as_ref()) else {
            return Ok(None);
        };
        let turn = self.join(Class::Deep, asker)?;
        let (progress, receiver) = watch::channel(Some(Deepening::of(&key, limits)));
        jobs.insert(
            key,
            Job { progress: progress.clone(), asked_at: self.runtime.clock.now().wall },
        );
        let study = Arc::clone(self);
        self.runtime.tasks.in_background(async move {
            tokio::select! {
                _ = study.run_passes(key, limits, turn, asker, &progress) => {}
                () = study.abandoned(key) => {}
            }
            study.deepening.lock().remove(&key);
            progress.send_replace(None);
        });
        Ok(Some(receiver))
    }

    async fn abandoned(&self, key: Position) {
        let clock = &self.runtime.clock;
        let is_watched = |job: &Job| {
            job.progress.receiver_count() > 0
                || clock.now().wall.since(job.asked_at) < ABANDONED_AFTER
        };
        while self.deepening.lock().get(&key).is_some_and(is_watched) {
            clock.sleep(Duration::from_secs(1)).await;
        }
    }

    /// Each move takes a turn of its own, so that others' deep analyses go on in between.
    async fn run_passes(
        &self,
        key: Position,
        mut limits: Limits,
        mut turn: Turn,
        asker: Asker,
        progress: &watch::Sender<Option<Deepening>>,
    ) -> Option<()> {
        loop {
            let mut found = Vec::new();
            for square in key.legal().iter() {
                let queued = Deepening { done: found.len(), ..Deepening::of(&key, limits) };
                progress.send_replace(Some(queued));
                turn.come().await;
                turn.give_way().await;
                progress.send_replace(Some(Deepening { is_queued: false, ..queued }));
                let engine = Arc::clone(&self.engine);
                let search = turn.step(move |stop| engine.analyse_move(&key, square, limits, stop));
                let (_used, analysis) = search.await.ok()?;
                found.push(analysis?);
                turn = self.runtime.queue.join(Class::Deep, asker);
            }
            let mut known = Known {
                analysis: Arc::new(together(found, limits.depth)?),
                extent: Extent::Complete,
            };
            let next = next_pass(&key, Some(&known));
            if next.is_none() {
                known.extent = Extent::Deepest;
            }
            self.learn(key, known);
            limits = next?;
        }
    }
}

impl Deepening {
    fn of(position: &Position, limits: Limits) -> Self {
        let depth = (limits.exact_empties == 0).then_some(limits.depth);
        Self { depth, done: 0, total: position.legal().len(), is_queued: true }
    }
}

/// One analysis from those of each move.
fn together(mut each: Vec<Analysis>, depth: u8) -> Option<Analysis> {
    each.sort_by_key(|it| Reverse(it.moves[0].value));
    let moves = each.iter().map(|it| it.moves[0]).collect();
    let nodes = each.iter().map(|it| it.nodes).sum();
    let exact = each.iter().all(|it| it.exact);
    Some(Analysis { moves, line: each.into_iter().next()?.line, exact, depth, nodes })
}
