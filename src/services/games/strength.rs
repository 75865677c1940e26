//! Counting games for a player's strength, and matching the computer to it.

use std::sync::Arc;

use super::{Actor, Games};
use crate::engine::Limits;
use crate::engine::human::Estimate;
use crate::game::Game;
use crate::player::PlayerId;
use crate::rating::{CountedGame, GameResult};
use crate::runtime::{Asker, Class, Work};
use crate::services::ServiceError;
use crate::store::{Effect, StoreError};

/// A game with no more moves than this may be left, however it stands, and its moves tell nothing.
const OPENING_MOVES: usize = 20;

/// A player who is this many discs behind has clearly lost.
const CLEARLY_LOST: f32 = 16.0;
const QUICK_LOOK: Limits = Limits::new(6, 12);

impl Games {
    /// What a game that has just ended does to its player's strength, if it counts.
    pub(super) async fn strength_effect(&self, game: &Game) -> Option<Effect> {
        let (_, side, _) = game.counts_for()?;
        let result = GameResult::of(side, game.result()?.winner);
        let (player, counted) = self.count(game, result).await?;
        Some(Effect::Strength(player, counted))
    }

    /// A new game, with any `match` fixed by its player's strength now.
    pub(super) async fn matched(&self, game: Game) -> Result<Game, StoreError> {
        let player = game.players().next().filter(|_| game.setup().is_matched());
        match player {
            Some(player) => Ok(game.matched_to(self.store.strength(player).await?)),
            None => Ok(game),
        }
    }

    /// Counts the game that a player is leaving for another as a loss, if it is clearly lost. If that
    /// fails they may still play.
    pub(super) async fn count_left_game(&self, maker: Actor) {
        if let Err(error) = self.count_if_lost(maker).await {
            self.runtime.failures.report(Work::Game, &error);
        }
    }

    async fn count_if_lost(&self, maker: Actor) -> Result<(), ServiceError> {
        let Some(id) = self.store.solo_game(maker.player).await? else { return Ok(()) };
        let game = self.store.game(id).await?;
        let Some(game) = game.filter(|it| it.line().moves().len() > OPENING_MOVES) else {
            return Ok(());
        };
        let Some((_, side, _)) = game.counts_for() else { return Ok(()) };
        // If it or a later game has counted, it has been judged already.
        if self.store.last_counted(maker.player).await? >= Some(game.updated()) {
            return Ok(());
        }
        let position = *game.line().position();
        let engine = Arc::clone(&self.engine);
        let asker = Asker { address: Some(maker.address), player: Some(maker.player) };
        let turn = self.runtime.queue.join(Class::QuickReply, asker);
        let analysis = turn.run(move |stop| engine.best(&position, QUICK_LOOK, stop)).await?;
        let value = analysis.map_or(0.0, |it| it.moves[0].value.discs());
        let behind = if position.turn() == side { -value } else { value };
        if behind >= CLEARLY_LOST
            && let Some((player, counted)) = self.count(&game, GameResult::Loss).await
        {
            self.store.count_left_game(player, &game, counted).await?;
        }
        Ok(())
    }

    async fn count(&self, game: &Game, result: GameResult) -> Option<(PlayerId, CountedGame)> {
        let (player, side, difficulty) = game.counts_for()?;
        let line = game.line().clone();
        let given = game.given();
        let mut estimate = None;
        if line.moves().len() > OPENING_MOVES {
            let asker = Asker { address: None, player: Some(player) };
            let turn = self.runtime.queue.join(Class::QuickReply, asker);
            estimate = turn.run(move |_| Estimate::of(&line, given, side)).await.ok().flatten();
        }
        let moves = estimate.map(|it| it.evidence.into());
        Some((player, CountedGame { opponent: difficulty.rating(), result, moves }))
    }
}
