//! What a review said of a mistake that has come back as practice.

use std::sync::Arc;

use super::Study;
use crate::player::PlayerId;
use crate::review::{Judged, Review};
use crate::runtime::Asker;
use crate::services::ServiceError;
use crate::training::Mistake;

impl Study {
    /// A mistake as its game's review judges it, in a view of the board. If that review is gone or
    /// out of date, the move is reviewed alone. Either way, every view gets the same reason.
    pub async fn review_mistake(
        &self,
        mistake: &Mistake,
        view: u8,
        asker: Asker,
    ) -> Result<Judged, ServiceError> {
        let played = mistake.line(0);
        let closed = self.gate_line(&played, asker).await?;
        let kept = self.kept_review(mistake, asker.player).await?;
        let kept = kept.and_then(|review| mistake.judged_in(&closed.hide_in(Arc::new(review))));
        let judged = match kept {
            Some(judged) => judged,
            None => self.review_move(played, asker).await?,
        };
        Ok(judged.symmetry(view))
    }

    /// The stored review of its game, which was played here or is in the player's library.
    async fn kept_review(
        &self,
        mistake: &Mistake,
        player: Option<PlayerId>,
    ) -> Result<Option<Review>, ServiceError> {
        if let Some(bytes) = self.store.review(mistake.game).await?
            && let Some(game) = self.game_store.game(mistake.game).await?
        {
            return Ok(Review::from_stored(game.line(), &bytes));
        }
        let Some(player) = player else { return Ok(None) };
        match self.library_store.saved_game(player, mistake.game).await? {
            Some(saved) => Ok(self.library_store.saved_review(player, &saved).await?),
            None => Ok(None),
        }
    }
}
