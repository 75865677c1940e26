//! Tournaments: decide, store with their games, and only then show.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};
use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use super::{ServiceError, Space};
use crate::game::{Game, GameId, TournamentId};
use crate::player::PlayerId;
use crate::runtime::{Duty, Runtime, Topic, Work};
use crate::store::{Committed, StoreError, TournamentCommit};
use crate::time::{MINUTE, RunningTime};
use crate::tournament::{Command, Finished, Refusal, Rules, Ruling, Standing, Tournament};

/// Unfinished tournaments that one player may be in or organise.
const PER_PLAYER: i64 = 50;

/// Tournaments in memory. One that is dropped is read again when it is wanted.
const KEPT: usize = 256;

/// Tries at a change that keeps losing to other nodes, as when a whole class joins at once.
const TRIES: usize = 32;

/// How soon the scheduler looks again at a tournament that it has begun to advance.
const ROUND: Duration = Duration::from_millis(500);

/// The longest before one that keeps failing to advance is tried again.
const LONGEST_RETRY: Duration = MINUTE;

/// A tournament with its standings, which every page needs.
pub struct Snapshot {
    pub tournament: Arc<Tournament>,
    pub standings: Vec<Standing>,
}

pub struct Tournaments {
    runtime: Runtime,
    space: Arc<Space>,
    slots: Cache<TournamentId, Arc<Slot>>,
}

#[derive(Default)]
struct Slot {
    /// Held while a change is made and stored. It has something while the scheduler's changes fail.
    changing: Arc<Mutex<Option<Retry>>>,
    /// The last revision that was read or stored here. It is locked while one is read.
    known: Mutex<Option<Arc<Snapshot>>>,
}

#[derive(Clone, Copy)]
struct Retry {
    at: RunningTime,
    /// It doubles with each failure, so that a damaged tournament does not fill the log.
    pause: Duration,
}

impl Retry {
    fn after_failure(last: Option<Self>, now: RunningTime) -> Self {
        let pause = last.map_or(ROUND, |last| LONGEST_RETRY.min(2 * last.pause));
        Self { at: now + pause, pause }
    }
}

impl Snapshot {
    fn of(tournament: Arc<Tournament>) -> Arc<Self> {
        Arc::new(Self { standings: tournament.standings(), tournament })
    }
}

impl Tournaments {
    pub(super) fn new(runtime: Runtime, space: Arc<Space>) -> Self {
        Self { runtime, space, slots: Cache::new(KEPT) }
    }

    /// A tournament with the result of every game that has ended.
    pub async fn get(&self, id: TournamentId) -> Result<Arc<Snapshot>, ServiceError> {
        let (stored, results) = self.read(id).await?;
        if results.is_empty() {
            return Ok(stored);
        }
        let now = self.runtime.clock.now();
        Ok(Snapshot::of(Arc::new(stored.tournament.with_results(&results, now))))
    }

    /// Its latest revision, for somebody who is woken by its [`Topic::Tournament`].
    pub async fn stored(&self, id: TournamentId) -> Result<Arc<Snapshot>, ServiceError> {
        Ok(self.current(id).await?.0)
    }

    pub async fn listed(&self) -> Result<Vec<Arc<Snapshot>>, ServiceError> {
        Ok(self.each(self.runtime.store.listed_tournaments().await?).await)
    }

    /// The latest that a player is in or organises, the unfinished first.
    pub async fn of(&self, player: PlayerId) -> Result<Vec<Arc<Snapshot>>, ServiceError> {
        Ok(self.each(self.runtime.store.tournaments_of(player).await?).await)
    }

    /// A tournament's games that are still kept. They are read past the games in memory, which so
    /// many would push out.
    pub async fn games(
        &self,
        tournament: &Tournament,
    ) -> Result<HashMap<GameId, Game>, ServiceError> {
        Ok(self.runtime.store.games(&tournament.games()).await?)
    }

    /// If the id is taken, that tournament is the answer.
    pub async fn create(
        self: &Arc<Self>,
        id: TournamentId,
        rules: Rules,
        listed: bool,
        organiser: PlayerId,
    ) -> Result<Arc<Snapshot>, ServiceError> {
        self.space.room_for_extras().await?;
        self.room_for(organiser).await?;
        let now = self.runtime.clock.settled().await?;
        let tournament = Tournament::new(id, rules, listed, organiser, rand::random(), now);
        match self.runtime.store.commit_tournament(&TournamentCommit::create(tournament, now)).await
        {
            Ok(_) | Err(StoreError::Conflict) => self.get(id).await,
            Err(error) => Err(error.into()),
        }
    }

    pub async fn act(
        self: &Arc<Self>,
        id: TournamentId,
        player: PlayerId,
        command: Command,
    ) -> Result<Arc<Snapshot>, ServiceError> {
        let is_member = self.stored(id).await?.tournament.has_member(Some(player));
        match command {
            Command::Rule(Ruling::AddPlayers(_)) => self.space.room_for_extras().await?,
            Command::Rule(Ruling::StartRound { .. }) => self.space.room_for_a_game().await?,
            Command::Rule(_) | Command::Leave => {}
            _ if is_member => {}
            _ => self.room_for(player).await?,
        }
        let tournaments = Arc::clone(self);
        let changing = Arc::clone(&self.slot(id).changing);
        let acting = async move {
            let _alone = changing.lock().await;
            tournaments.change(id, Some((player, command))).await
        };
        self.runtime.tasks.to_the_end(acting).await?
    }

    /// For the host: deletes a tournament and its games.
    pub async fn delete(&self, id: TournamentId) -> Result<(), ServiceError> {
        let existed = self.runtime.store.delete_tournament(id).await?;
        self.runtime.bus.invalidate_all();
        if existed { Ok(()) } else { Err(ServiceError::NoTournament) }
    }

    async fn room_for(&self, player: PlayerId) -> Result<(), ServiceError> {
        let has_room = self.runtime.store.unfinished_tournaments(player).await? < PER_PLAYER;
        if has_room { Ok(()) } else { Err(ServiceError::TooManyTournaments(PER_PLAYER)) }
    }

    fn slot(&self, id: TournamentId) -> Arc<Slot> {
        let Ok(slot) = self.slots.get_or_insert_with(&id, || Ok::<_, Infallible>(Arc::default()));
        slot
    }

    /// One that cannot be read does not hide the rest.
    async fn each(&self, ids: Vec<TournamentId>) -> Vec<Arc<Snapshot>> {
        join_all(ids.into_iter().map(|id| self.stored(id))).await.into_iter().flatten().collect()
    }

    /// The stored revision, and whether any results wait for it.
    async fn current(&self, id: TournamentId) -> Result<(Arc<Snapshot>, bool), ServiceError> {
        let store = &self.runtime.store;
        let head = store.tournament_head(id).await?.ok_or(ServiceError::NoTournament)?;
        let slot = self.slot(id);
        let mut known = slot.known.lock().await;
        let snapshot = match known.take().filter(|it| it.tournament.rev() >= head.rev) {
            Some(snapshot) => snapshot,
            None => {
                let stored = Box::pin(store.tournament(id)).await?;
                Snapshot::of(Arc::new(stored.ok_or(ServiceError::NoTournament)?))
            }
        };
        Ok((Arc::clone(known.insert(snapshot)), head.has_results))
    }

    /// The stored revision, and the results that wait for it.
    async fn read(&self, id: TournamentId) -> Result<(Arc<Snapshot>, Vec<Finished>), ServiceError> {
        let (snapshot, has_results) = self.current(id).await?;
        if !has_results {
            return Ok((snapshot, Vec::new()));
        }
        // In this order, a result that is taken in meanwhile is in one or both, and never in neither.
        let results = self.runtime.store.results(id).await?;
        Ok((self.stored(id).await?, results))
    }

    /// Takes in results, does what is due, and then carries out any command, all in one commit.
    async fn change(
        &self,
        id: TournamentId,
        command: Option<(PlayerId, Command)>,
    ) -> Result<Arc<Snapshot>, ServiceError> {
        let store = &self.runtime.store;
        for _ in 0..TRIES {
            let (before, results) = self.read(id).await?;
            let now = self.runtime.clock.settled().await?;
            let stored = Arc::clone(&before.tournament);
            let taken = results.clone();
            let command = command.clone();
            // Pairing a large field takes a while.
            let deciding = tokio::task::spawn_blocking(move || {
                let advanced = stored.advance(&taken, now);
                let base = advanced.as_ref().unwrap_or(&stored);
                let acted = command.map(|(player, command)| base.act(player, &command, now));
                let after = acted.transpose()?.flatten().or(advanced);
                Ok::<_, Refusal>(after.map(|it| TournamentCommit::update(stored, it, taken, now)))
            });
            let Some(commit) = deciding.await?? else {
                if !results.is_empty() {
                    store.discard_results(&results).await?;
                }
                return Ok(before);
            };
            let committed = store.commit_tournament(&commit).await;
            let after = Snapshot::of(Arc::clone(&commit.after));
            if committed == Ok(Committed::Stored) {
                *self.slot(id).known.lock().await = Some(Arc::clone(&after));
            }
            // Whatever the answer, since a commit that was sent twice is a conflict with itself.
            self.announce(&commit);
            match committed {
                Ok(Committed::Stored) => return Ok(after),
                Ok(Committed::GameRefused) => return Err(Refusal::RoundBegun.into()),
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(StoreError::Conflict.into())
    }

    fn announce(&self, commit: &TournamentCommit) {
        let Runtime { bus, scheduler, .. } = &self.runtime;
        let due = commit.new_games.iter().filter_map(Game::due).chain(commit.after.due());
        due.min().into_iter().for_each(|due| scheduler.expect(due));
        commit.concerns().into_iter().for_each(|player| bus.invalidate(Topic::Agenda(player)));
        commit.orders.iter().for_each(|&(game, _)| bus.invalidate(Topic::Game(game)));
        bus.wake(Topic::Tournament(commit.after.id()));
    }

    async fn advance(&self, id: TournamentId) -> Result<(), ServiceError> {
        match self.change(id, None).await {
            Err(ServiceError::NoTournament) => {
                let store = &self.runtime.store;
                Ok(store.discard_results(&store.results(id).await?).await?)
            }
            changed => changed.map(drop),
        }
    }

    /// Advances a tournament in a task of its own, unless it is being changed or has just failed.
    /// Says when to look at it again.
    fn begin_advance(self: &Arc<Self>, id: TournamentId, now: RunningTime) -> RunningTime {
        let Ok(mut retry) = Arc::clone(&self.slot(id).changing).try_lock_owned() else {
            return now + ROUND;
        };
        if let Some(retry) = retry.filter(|retry| now < retry.at) {
            return retry.at;
        }
        let tournaments = Arc::clone(self);
        self.runtime.tasks.to_the_end(async move {
            let Err(error) = tournaments.advance(id).await else {
                *retry = None;
                return;
            };
            // A whole id lets anybody watch, so the log has only its start.
            let cause = format!("tournament {:.8} cannot advance: {error}", id.to_string());
            tournaments.runtime.failures.report(Work::Tournament, &cause);
            *retry = Some(Retry::after_failure(*retry, now));
        });
        now + ROUND
    }
}

/// Each is advanced in a task of its own, so that pairing a large one delays no flag.
impl Duty for Tournaments {
    fn run_due(
        self: Arc<Self>,
        now: RunningTime,
    ) -> BoxFuture<'static, Result<Option<RunningTime>, StoreError>> {
        Box::pin(async move {
            let store = &self.runtime.store;
            let due = store.due_tournaments(now).await?;
            let mut times = Vec::from_iter(due.next);
            times.extend(due.tournaments.into_iter().map(|id| self.begin_advance(id, now)));
            for row in &due.damaged_results {
                let fate = match store.repair_result(row).await {
                    Ok(Some(_)) => "was replaced from its game".to_owned(),
                    Ok(None) => "was dropped".to_owned(),
                    Err(error) => format!("cannot be repaired: {error}"),
                };
                let cause = format!("a tournament's stored result is damaged, and {fate}");
                self.runtime.failures.report(Work::Result, &cause);
                times.push(now + ROUND);
            }
            Ok(times.into_iter().min())
        })
    }
}
