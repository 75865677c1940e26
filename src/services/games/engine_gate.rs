//! The one check before every use of the engine on a player's behalf, kept answers included.

use std::sync::Arc;

use super::Games;
use crate::game::{Action, Game, Seat};
use crate::player::PlayerId;
use crate::review::Review;
use crate::rules::{Line, Position, Square};
use crate::services::ServiceError;

/// The slow games on whose positions a player may not have the engine's view.
#[derive(Default)]
pub struct ClosedGames(Vec<Game>);

impl ClosedGames {
    /// How many moves of an engine's line come before one that is played from a closed position.
    pub fn open_moves(&self, start: Position, moves: &[Square]) -> usize {
        let mut line = Line::new(start);
        let is_open = |&&square: &&Square| {
            self.closing(line.position()).is_none() && line.play(square).is_ok()
        };
        moves.iter().take_while(is_open).count()
    }

    /// A review, with each of its lines ending before any move from a closed position.
    pub fn hide_in(&self, review: Arc<Review>) -> Arc<Review> {
        if self.0.is_empty() {
            return review;
        }
        let mut review = Arc::unwrap_or_clone(review);
        for judged in &mut review.moves {
            *judged = judged.with_lines_cut(|moves| self.open_moves(judged.ply.before, moves));
        }
        Arc::new(review)
    }

    fn closing(&self, position: &Position) -> Option<&Game> {
        self.0.iter().find(|game| game.closes_engine_on(position))
    }
}

impl Games {
    /// Refuses a player in a live game that counts, or in a slow one that is at or near any of the
    /// positions of which they would get the engine's view. Any line that they are then shown must
    /// stop where the answer says.
    pub async fn engine_gate(
        &self,
        player: Option<PlayerId>,
        positions: &[Position],
    ) -> Result<ClosedGames, ServiceError> {
        let Some(player) = player else { return Ok(ClosedGames::default()) };
        let agenda = self.agenda(player).await?;
        if let Some(game) = agenda.engine_closed_by {
            return Err(ServiceError::EngineClosed(game));
        }
        if positions.is_empty() {
            return Ok(ClosedGames::default());
        }
        let games = self.store.games(&agenda.positions_closed_by).await?;
        let closed = ClosedGames(games.into_values().collect());
        match positions.iter().find_map(|position| closed.closing(position)) {
            Some(game) => Err(ServiceError::PositionClosed(game.id())),
            None => Ok(closed),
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
            _ if game.setup().opponent.difficulty().is_none() => None,
            Action::Move { square, .. } => present.play(square).ok(),
            Action::Resume | Action::Decline if *game.seat(present.turn()) == Seat::Computer => {
                Some(*present)
            }
            Action::Rematch => Some(*game.line().prefix(game.given()).position()),
            _ => None,
        };
        match position {
            Some(position) => self.engine_gate(Some(player), &[position]).await.map(drop),
            None => Ok(()),
        }
    }
}
