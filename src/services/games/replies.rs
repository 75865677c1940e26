//! The computer's moves, and the coach's notes that come before them. A reply belongs to its
//! game, not to the request that made it owed.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio_util::sync::CancellationToken;

use super::memory::GameSlot;
use super::{Actor, Games};
use crate::engine::{THINK, human};
use crate::game::{Action, ActionKind, Difficulty, Game, GameId, Note, NoteKind};
use crate::level::{Elo, Level};
use crate::review;
use crate::rules::{Line, Square};
use crate::runtime::{Asker, Class, Work};
use crate::services::ServiceError;

/// The top level shares its time out so that the last in the queue waits about this long.
const QUEUE_TIME: Duration = Duration::from_millis(600);

const SUGGESTION_TIME: Duration = Duration::from_millis(200);

/// A player who has to pass does not wait through the whole queue again for each reply.
fn class_of(game: &Game, difficulty: Difficulty) -> Class {
    let Difficulty::Level(level) = difficulty else { return Class::QuickReply };
    let follows_a_pass = game.played().last().is_some_and(|ply| Some(ply.mover()) == game.turn());
    match level {
        Level::Grandmaster if follows_a_pass => Class::ReplyAfterPass,
        Level::Grandmaster => Class::TimedReply,
        _ if level > Level::Sharp => Class::Reply,
        _ => Class::QuickReply,
    }
}

impl Games {
    /// Searches that are running or waiting.
    pub fn replies_owed(&self) -> usize {
        let classes = [Class::QuickReply, Class::Reply, Class::ReplyAfterPass, Class::TimedReply];
        classes.into_iter().map(|class| self.runtime.queue.len(class)).sum()
    }

    pub(super) fn room_for_a_reply(&self) -> Result<(), ServiceError> {
        if self.replies_owed() < self.limits.replies { Ok(()) } else { Err(ServiceError::Busy) }
    }

    /// Has the engine suggest a move, which the game then shows.
    pub async fn suggest(
        self: &Arc<Self>,
        id: GameId,
        actor: Actor,
    ) -> Result<Arc<Game>, ServiceError> {
        let game = self.get(id).await?;
        game.permissions(game.role(Some(actor.player)), None).check(ActionKind::Suggest)?;
        if game.suggestion().is_some() {
            return Ok(game);
        }
        self.engine_gate(Some(actor.player), &[*game.line().position()]).await?;
        self.room_for_a_reply()?;
        let asker = Asker { address: Some(actor.address), player: Some(actor.player) };
        let square = self
            .choose(
                game.line().clone(),
                Level::Grandmaster.into(),
                Class::TimedReply,
                SUGGESTION_TIME,
                asker,
            )
            .await?;
        self.act(id, actor, Action::Suggest { square, rev: game.rev() }).await
    }

    /// Starts on the computer's reply, if one is owed and not under way here.
    pub(super) fn start_any_reply(self: &Arc<Self>, slot: &Arc<GameSlot>) {
        let mut search = slot.search.lock();
        let Ok(game) = slot.game() else { return };
        let under_way = search.as_ref().is_some_and(|(rev, _)| *rev == game.position_rev());
        let Some(difficulty) = game.owed_reply().filter(|_| !under_way) else { return };
        let stop = CancellationToken::new();
        *search = Some((game.position_rev(), stop.clone().drop_guard()));
        let replying = Arc::clone(self).reply(Arc::clone(slot), game, difficulty, stop);
        self.runtime.tasks.in_background(replying);
    }

    /// Boxed, because the change that it makes may start the next reply.
    fn reply(
        self: Arc<Self>,
        slot: Arc<GameSlot>,
        game: Arc<Game>,
        difficulty: Difficulty,
        stop: CancellationToken,
    ) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            let position_rev = game.position_rev();
            let asker = Asker { address: *slot.address.lock(), player: game.players().next() };
            let replying = async {
                if let Some(note) = self.coach(&game, difficulty, asker).await? {
                    let note = move |game: &Game, now| {
                        Ok(Some(game.noted(note.clone(), position_rev, now)?).into())
                    };
                    // Any reply that is still owed starts anew after this change.
                    return self.change(Arc::clone(&slot), note).await;
                }
                let class = class_of(&game, difficulty);
                let time = self.time_for(&game);
                let square =
                    self.choose(game.line().clone(), difficulty, class, time, asker).await?;
                let place =
                    move |game: &Game, now| Ok(Some(game.reply(square, position_rev, now)?).into());
                self.change(Arc::clone(&slot), place).await
            };
            if let Some(Err(error)) = stop.run_until_cancelled(replying).await {
                // The game refuses a reply that another node has made first.
                if !matches!(error, ServiceError::Refused(_) | ServiceError::NoGame) {
                    self.runtime.failures.report(Work::Game, &error);
                }
                // The scheduler finds the reply overdue, and starts again.
                slot.search.lock().take_if(|(rev, _)| *rev == position_rev);
            }
        })
    }

    /// The note that the coach makes on the last move, if any. It takes the player to be about as
    /// strong as the opponent that they chose.
    async fn coach(
        &self,
        game: &Game,
        difficulty: Difficulty,
        asker: Asker,
    ) -> Result<Option<Note>, ServiceError> {
        if !game.may_note(NoteKind::Blunder) {
            return Ok(None);
        }
        let engine = Arc::clone(&self.engine);
        let line = game.line().clone();
        let strength = Elo::clamped(difficulty.rating().into());
        let turn = self.runtime.queue.join(Class::Reply, asker);
        let found = turn.run(move |stop| review::find_note(&engine, &line, strength, stop)).await?;
        let Some(note) = found.filter(|note| game.may_note(note.kind)) else { return Ok(None) };
        // It keeps silent rather than show a line through a position that is closed to the player.
        let before = *game.line().prefix(note.number - 1).position();
        let Ok(closed) = self.engine_gate(asker.player, &[before]).await else { return Ok(None) };
        let is_open = |line: &[Square]| closed.open_moves(before, line) == line.len();
        Ok(Some(note).filter(|note| is_open(&note.line) && is_open(&note.best_line)))
    }

    /// The most that a reply may take, given the computer's clock.
    fn time_for(&self, game: &Game) -> Duration {
        let position = game.line().position();
        let moves_left = position.empties().len() as u32 / 2 + 4;
        let clocks = game.time_left(self.runtime.clock.now());
        clocks.map_or(THINK, |left| (left[position.turn()] / moves_left).min(THINK))
    }

    async fn choose(
        &self,
        line: Line,
        difficulty: Difficulty,
        class: Class,
        most: Duration,
        asker: Asker,
    ) -> Result<Square, ServiceError> {
        let queue = &self.runtime.queue;
        let engine = Arc::clone(&self.engine);
        let mut turn = queue.join(class, asker);
        turn.come().await;
        let time = most.min(QUEUE_TIME * queue.threads() as u32 / self.replies_owed() as u32);
        let search = turn.run(move |stop| match difficulty {
            Difficulty::Level(level) => {
                engine.choose(line.position(), level, rand::random(), time, stop)
            }
            Difficulty::Rated(rating) | Difficulty::Match(rating) => {
                human::choose(&line, rating, &mut rand::rng())
            }
        });
        search.await?.ok_or(ServiceError::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Opponent;
    use crate::game::testing::{made, played};

    #[test]
    fn a_reply_after_a_pass_goes_ahead_of_those_that_have_not_waited() {
        let class = |moves| {
            class_of(&played(made(Opponent::Local, "none"), moves, 0), Level::Grandmaster.into())
        };
        let before_the_pass = class("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8");
        let after_it = class("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
        assert_eq!([before_the_pass, after_it], [Class::TimedReply, Class::ReplyAfterPass]);
        assert!(after_it < before_the_pass);
    }
}
