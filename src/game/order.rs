//! Changes that a tournament's organiser can make to a game.

use super::permissions::require;
use super::{AbortCause, Award, Game, Refusal, Seat};
use crate::player::PlayerName;
use crate::rules::Color;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    CallOff,
    /// Refused once a move has been played.
    CallOffUnplayed,
    Reseat(Color, Seat),
    /// Only this order and `Award` apply to a finished game.
    Rename(Color, Option<PlayerName>),
    /// None takes an award back.
    Award(Option<Award>),
}

impl Game {
    /// The next revision, or none if nothing changes.
    pub fn apply_order(&self, order: &Order, now: Moment) -> Result<Option<Self>, Refusal> {
        let is_played = self.played().next().is_some();
        require(*order != Order::CallOffUnplayed || !is_played, Refusal::Started)?;
        if self.outcome().is_some() && !matches!(order, Order::Rename(..) | Order::Award(_)) {
            return Ok(None);
        }
        let mut next = self.revised(now);
        match order {
            Order::CallOff | Order::CallOffUnplayed => next.abort(AbortCause::Organiser, now),
            Order::Reseat(color, seat) => next.seats[*color] = seat.clone(),
            Order::Rename(color, name) => {
                let Some(id) = self.seats[*color].player() else { return Ok(None) };
                next.seats[*color] = Seat::Player { id, name: name.clone() };
                next.updated = self.updated;
            }
            Order::Award(award) if *award == self.award => return Ok(None),
            Order::Award(award) => {
                next.award = *award;
                next.updated = self.updated;
            }
        }
        Ok(Some(next))
    }
}
