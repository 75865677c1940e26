//! The computer's moves. A reply belongs to its game, not to the request that made it owed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, watch};

use super::{Live, LiveError, Settings, Slot};
use crate::engine::{self, Engine};
use crate::game::{Action, Game, PlayerId};
use crate::level::Level;
use crate::rules::{Position, Square};

/// The top level shares its time out so that the last in the queue waits about this long. A player
/// who has to pass waits that several times over.
const QUEUE_TIME: Duration = Duration::from_millis(600);

/// The shared engine, with a lane for each cost of search so that quick levels never queue behind
/// slow ones.
pub(super) struct Thinker {
    pub engine: Arc<Engine>,
    lanes: [Arc<Semaphore>; 3],
    threads: usize,
    /// How many searches are running or waiting.
    pub owed: watch::Sender<usize>,
}

/// Counts one search as owed for as long as it lives.
struct Owing(watch::Sender<usize>);

impl Drop for Owing {
    fn drop(&mut self) {
        self.0.send_modify(|owed| *owed -= 1);
    }
}

impl Thinker {
    pub fn new(settings: &Settings) -> Self {
        Self {
            engine: Arc::new(Engine::new(settings.engine_megabytes)),
            lanes: std::array::from_fn(|_| Arc::new(Semaphore::new(settings.engine_threads))),
            threads: settings.engine_threads,
            owed: watch::Sender::default(),
        }
    }

    pub fn owed(&self) -> usize {
        *self.owed.borrow()
    }

    async fn choose(
        &self,
        position: Position,
        level: Level,
        most: Duration,
        stop: Arc<AtomicBool>,
    ) -> Result<Square, LiveError> {
        self.owed.send_modify(|owed| *owed += 1);
        let owing = Owing(self.owed.clone());
        let lane = usize::from(level > Level::Sharp) + usize::from(level == Level::Grandmaster);
        let permit = Arc::clone(&self.lanes[lane]).acquire_owned().await;
        let time = most.min(QUEUE_TIME * self.threads as u32 / self.owed() as u32);
        let engine = Arc::clone(&self.engine);
        let search = move || {
            let _held = (permit, owing);
            engine.choose(&position, level, rand::random(), time, &stop)
        };
        tokio::task::spawn_blocking(search).await?.ok_or(LiveError::Panicked)
    }
}

impl Slot {
    pub(super) fn stop_thinking(&self) {
        if let Some((_, stop)) = self.thought.lock().unwrap_or_else(PoisonError::into_inner).take()
        {
            stop.store(true, Ordering::Relaxed);
        }
    }

    /// Stops a search whose answer is no longer wanted.
    pub(super) fn stop_needless_thinking(&self) {
        let mut thought = self.thought.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = |rev| {
            self.game().is_ok_and(|game| game.owed_reply().is_some() && game.position_rev == rev)
        };
        if let Some((_, stop)) = thought.take_if(|(rev, _)| !wanted(*rev)) {
            stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Live {
    pub fn replies_owed(&self) -> usize {
        self.thinker.owed()
    }

    /// Starts on the computer's reply, if one is owed and not under way here.
    pub(super) fn think(self: &Arc<Self>, slot: &Arc<Slot>) {
        let mut thought = slot.thought.lock().unwrap_or_else(PoisonError::into_inner);
        let Ok(game) = slot.game() else { return };
        let under_way = thought.as_ref().is_some_and(|(rev, _)| *rev == game.position_rev);
        let Some(level) = game.owed_reply().filter(|_| !under_way) else { return };
        let stop = Arc::new(AtomicBool::new(false));
        *thought = Some((game.position_rev, Arc::clone(&stop)));
        let (live, slot) = (Arc::clone(self), Arc::clone(slot));
        self.in_background(async move {
            if let Err(error) = live.reply(&slot, &game, level, &stop).await {
                tracing::debug!("the computer's reply was not made: {error}");
            }
            // If the reply is still owed, the sweeper finds it overdue and starts again.
            let mut thought = slot.thought.lock().unwrap_or_else(PoisonError::into_inner);
            thought.take_if(|(_, current)| Arc::ptr_eq(current, &stop));
        });
    }

    async fn reply(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        game: &Game,
        level: Level,
        stop: &Arc<AtomicBool>,
    ) -> Result<(), LiveError> {
        let position = *game.line.position();
        let moves_left = position.empties().len() as u32 / 2 + 4;
        let share = |left| Duration::from_millis(left as u64) / moves_left;
        let most = game
            .time_left(self.now())
            .map_or(engine::THINK, |left| share(left[position.turn()]).min(engine::THINK));
        let square = self.thinker.choose(position, level, most, Arc::clone(stop)).await?;
        if stop.load(Ordering::Relaxed) {
            return Ok(());
        }
        let position_rev = game.position_rev;
        self.change(slot, move |game, now| Ok(Some(game.reply(square, position_rev, now)?).into()))
            .await
    }

    /// Has the engine suggest a move, which the game then shows.
    pub async fn suggest(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        player: PlayerId,
    ) -> Result<(), LiveError> {
        let game = slot.game()?;
        let suggestion = |square| Action::Suggest { square, rev: game.rev };
        // A trial run refuses before any search is spent.
        game.act(player, suggestion(Square::from_index(0)), self.now())?;
        if game.suggestion.is_some() {
            return Ok(());
        }
        if self.thinker.owed() >= self.settings.replies {
            return Err(LiveError::Busy);
        }
        let square = self
            .thinker
            .choose(*game.line.position(), Level::Grandmaster, engine::THINK / 5, Arc::default())
            .await?;
        self.act(slot, player, suggestion(square)).await
    }
}
