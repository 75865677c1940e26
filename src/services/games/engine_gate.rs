//! The one check before every use of the engine on a player's behalf, kept answers included.

use super::Games;
use crate::game::{Action, Game, Seat};
use crate::player::PlayerId;
use crate::rules::Position;
use crate::services::ServiceError;

impl Games {
    /// Refuses a player in a live game that counts, or in a slow one that is at or near any of the
    /// positions of which they would get the engine's view.
    pub async fn engine_gate(
        &self,
        player: Option<PlayerId>,
        positions: &[Position],
    ) -> Result<(), ServiceError> {
        let Some(player) = player else { return Ok(()) };
        let agenda = self.agenda(player).await?;
        if let Some(game) = agenda.engine_closed_by {
            return Err(ServiceError::EngineClosed(game));
        }
        if positions.is_empty() {
            return Ok(());
        }
        let games = self.store.games(&agenda.positions_closed_by).await?;
        match games.values().find(|game| positions.iter().any(|it| game.closes_engine_on(it))) {
            Some(game) => Err(ServiceError::PositionClosed(game.id())),
            None => Ok(()),
        }
    }

    /// The gate, for an action that may make the computer move.
    pub(super) async fn gate_action(
        &self,
        game: &Game,
        player: PlayerId,
        action: Action,
    ) -> Result<(), ServiceError> {
        let present = game.line().position();
        let position = match action {
            _ if game.setup().opponent.level().is_none() => None,
            Action::Move { square, .. } => present.play(square).ok(),
            Action::Resume if *game.seat(present.turn()) == Seat::Computer => Some(*present),
            Action::Rematch => Some(*game.line().prefix(game.given()).position()),
            _ => None,
        };
        match position {
            Some(position) => self.engine_gate(Some(player), &[position]).await,
            None => Ok(()),
        }
    }
}
