//! What a player has to attend to, in one query.

use super::games::unfinished;
use super::row::row;
use super::{GameStore, StoreError};
use crate::game::{EngineAccess, GameId};
use crate::player::PlayerId;
use crate::time::RunningTime;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    /// Their games that have begun and not ended: those against people first, and the latest first.
    pub playing: Vec<GameId>,
    /// In how many of those another person waits for their move.
    pub waiting: usize,
    /// One during which they may not use the engine.
    pub engine_closed_by: Option<GameId>,
    /// Those whose present positions the engine is closed on.
    pub positions_closed_by: Vec<GameId>,
    /// A few against the computer or on one screen that may have a clock running, the soonest due first.
    pub timed_alone: Vec<GameId>,
    /// The most urgent that has begun without them, and its deadline if it has one.
    pub awaited_in: Option<GameId>,
    pub awaited_by: Option<RunningTime>,
    /// The latest to them, from anybody they have not blocked.
    pub challenges: Vec<GameId>,
    pub is_seeking: bool,
    /// One that had not ended when this was read.
    pub is_in_a_tournament: bool,
}

const TIMED_ALONE: usize = 4;
const CHALLENGES_SHOWN: usize = 20;

row! {
    struct AgendaRow {
        kind: String,
        id: String,
        waits_on_them: i64,
        closes_engine: i64,
        awaits_them: i64,
        due_at: Option<i64>,
    }
}

impl GameStore {
    pub async fn agenda(&self, player: PlayerId) -> Result<Agenda, StoreError> {
        let sql = concat!(
            "SELECT CASE WHEN black IS NULL OR white IS NULL THEN 'solo' ELSE 'online' END AS kind, id,
                 CAST(CASE WHEN waiting_on = $1 THEN 1 ELSE 0 END AS BIGINT) AS waits_on_them, closes_engine,
                 awaited & CASE WHEN black = $1 THEN 1 ELSE 2 END AS awaits_them, filed_at, due_at
             FROM ",
            unfinished!(),
            " WHERE invitation = 0
             UNION ALL SELECT 'challenge', id, 0, 0, 0, filed_at, NULL FROM games
                 WHERE challenged = $1 AND coalesce(black, white) NOT IN (SELECT blocked FROM blocks WHERE player = $1)
             UNION ALL SELECT 'seek', '', 0, 0, 0, 0, NULL FROM seeks WHERE player = $1
             UNION ALL SELECT 'tournament', '', 0, 0, 0, 0, NULL
                 FROM members JOIN tournaments ON id = tournament WHERE player = $1 AND finished = 0
             ORDER BY 1, 6 DESC, 2"
        );
        let mut agenda = Agenda::default();
        let mut awaiting = Vec::new();
        let mut timed_alone = Vec::new();
        for row in self.reads.rows_of(player, sql).await? {
            let AgendaRow { kind, id, waits_on_them, closes_engine, awaits_them, due_at } = row;
            let id: Option<GameId> = id.parse().ok();
            match kind.as_str() {
                "seek" => agenda.is_seeking = true,
                "tournament" => agenda.is_in_a_tournament = true,
                "challenge" => agenda.challenges.extend(id),
                _ => agenda.playing.extend(id),
            }
            agenda.waiting += usize::from(kind == "online" && waits_on_them > 0);
            if closes_engine == EngineAccess::Closed as i64 {
                agenda.engine_closed_by = agenda.engine_closed_by.or(id);
            } else if closes_engine == EngineAccess::ClosedOnThisGame as i64 {
                agenda.positions_closed_by.extend(id);
            }
            timed_alone.extend(due_at.zip(id).filter(|_| kind == "solo"));
            awaiting.extend(id.filter(|_| awaits_them > 0).map(|id| (id, due_at)));
        }
        if let Some((id, due)) = awaiting.into_iter().min_by_key(|(_, due)| due.unwrap_or(i64::MAX))
        {
            agenda.awaited_in = Some(id);
            agenda.awaited_by = due.map(RunningTime::from_millis);
        }
        timed_alone.sort_unstable();
        agenda.timed_alone = timed_alone.into_iter().take(TIMED_ALONE).map(|(_, id)| id).collect();
        agenda.challenges.truncate(CHALLENGES_SHOWN);
        Ok(agenda)
    }
}
