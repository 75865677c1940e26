//! The score to aim for, in an ending that is played out against the computer.

use crate::game::{Draft, EndReason, Game, Seat, Terms};
use crate::services::Study;
use crate::web::prelude::*;

/// Gives a draft its aim, if its start is a custom one whose value is exact.
pub async fn set(study: &Arc<Study>, viewer: &Viewer, terms: &Terms, draft: &mut Draft) {
    if let Some(start) =
        terms.start.as_ref().filter(|_| terms.setup.opponent.difficulty().is_some())
        && let Some(margin) = study.exact_margin(*start.position(), viewer.asker()).await
    {
        draft.aim_for(margin);
    }
}

/// The score while the game goes on, and then whether it was made.
pub fn text(t: Words, game: &Game) -> Option<Html> {
    let side = Color::BOTH.into_iter().find(|&color| *game.seat(color) != Seat::Computer)?;
    let aim = (32 + game.aim()? / 2) as u8;
    let made = game.line().position().tournament_score()[side];
    let message = match game.outcome().map(|outcome| outcome.reason) {
        None => t.say("aim"),
        Some(EndReason::Board) if made >= aim => t.say("aim-made"),
        Some(EndReason::Board) => t.say("aim-missed").with("discs", aim - made),
        Some(_) => t.say("aim-given-up"),
    };
    Some(message.with("own", aim).with("other", 64 - aim).html())
}
