//! Practice at the key moments of one's own games.

use super::Training;
use crate::game::GameId;
use crate::player::PlayerId;
use crate::review::{Judged, RetryVerdict};
use crate::rules::Square;
use crate::runtime::Asker;
use crate::services::ServiceError;
use crate::training::Mistake;

/// What came of a try at a mistake.
pub struct Practised {
    /// The move that was played in the game.
    pub judged: Judged,
    /// None if the solution was asked for.
    pub verdict: Option<RetryVerdict>,
}

impl Training {
    /// Those that are due, in the order in which to try them.
    pub async fn due_mistakes(&self, player: PlayerId) -> Result<Vec<Mistake>, ServiceError> {
        let mut mistakes = self.store.mistakes(player).await?;
        mistakes.retain(|mistake| mistake.due_day <= self.today());
        Ok(mistakes)
    }

    pub async fn mistake(
        &self,
        player: PlayerId,
        game: GameId,
        number: usize,
    ) -> Result<Option<Mistake>, ServiceError> {
        let mistakes = self.store.mistakes(player).await?;
        Ok(mistakes.into_iter().find(|mistake| (mistake.game, mistake.number) == (game, number)))
    }

    /// Judges a legal answer in a view of the board, or with none gives the solution.
    pub async fn practise(
        &self,
        mistake: &Mistake,
        view: u8,
        answer: Option<Square>,
        asker: Asker,
    ) -> Result<Practised, ServiceError> {
        let judged = self.study.review_mistake(mistake, view, asker).await?;
        let Some(answer) = answer else { return Ok(Practised { judged, verdict: None }) };
        // Reviewed again, the move may seem a little less bad than it did at first.
        let is_new = answer != judged.ply.square || answer == judged.best;
        let verdict = self.study.judge(judged, answer, asker).await?;
        let verdict = verdict.map(|it| RetryVerdict { accepted: it.accepted && is_new, ..it });
        Ok(Practised { judged, verdict })
    }

    /// Sets the day on which a mistake comes back. Only the first answer while it is due counts.
    pub async fn note_practice(
        &self,
        player: PlayerId,
        mistake: &Mistake,
        is_right: bool,
    ) -> Result<(), ServiceError> {
        if mistake.due_day <= self.today() {
            let next = mistake.clone().answered(is_right, self.today());
            self.store.reschedule(player, mistake, &next).await?;
        }
        Ok(())
    }
}
