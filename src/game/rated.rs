//! What a game does to its players' ratings.

use super::{EndReason, Game, GameId, TimeControl};
use crate::player::PlayerId;
use crate::rating::{GameResult, Pool};
use crate::rules::{ByColor, Color};
use crate::time::WallTime;

#[derive(Clone, Copy, Debug)]
pub struct RatedResult {
    pub game: GameId,
    pub pool: Pool,
    pub players: ByColor<PlayerId>,
    winner: Option<Color>,
    pub at: WallTime,
}

impl TimeControl {
    pub const fn pool(self) -> Pool {
        match self {
            Self::Increment { .. } => Pool::Live,
            Self::None | Self::Days(_) => Pool::Correspondence,
        }
    }
}

impl RatedResult {
    /// For a rated game that has just ended. One that was aborted or forfeited was never played.
    pub fn of(before: &Game, after: &Game) -> Option<Self> {
        let outcome = after.result().filter(|outcome| outcome.reason != EndReason::Forfeit)?;
        // A player who resigns by asking to be forgotten has no seat in `after`.
        let [black, white] = Color::BOTH.map(|color| before.seat(color).player());
        (after.policy.rated && before.outcome().is_none()).then_some(Self {
            game: after.id,
            pool: after.setup.clock.pool(),
            players: ByColor { black: black?, white: white? },
            winner: outcome.winner,
            at: after.updated,
        })
    }

    pub fn score(&self, color: Color) -> GameResult {
        GameResult::of(color, self.winner)
    }
}
