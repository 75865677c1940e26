//! A player who opens another page does not lose on time, in a game that they could have paused.
//!
//! The clock runs on, since that page may be in a second tab. The time is given back if the player
//! opens the game again, and the game is paused as of their leaving if their time runs out first.

use super::{Game, Role, Status};
use crate::player::PlayerId;
use crate::time::{Moment, RunningTime};

impl Game {
    /// Notes that a player has opened another page, if that matters to the game.
    pub fn leave(&self, player: PlayerId, now: Moment) -> Option<Self> {
        let matters = self.policy.pause
            && self.clock.is_some()
            && self.status == Status::Playing
            && self.left_at.is_none()
            && self.role(Some(player)) != Role::Spectator;
        matters.then(|| Self { left_at: Some(now.running), ..self.revised(now) })
    }

    /// Gives back the time since a player left, if they did.
    pub fn come_back(&self, player: PlayerId, now: Moment) -> Option<Self> {
        let left_at = self.left_at.filter(|_| self.role(Some(player)) != Role::Spectator)?;
        let next = self.refund_time(left_at, now).unwrap_or_else(|| self.revised(now));
        Some(Self { left_at: None, ..next })
    }

    pub(super) fn pause_as_of(&mut self, left_at: RunningTime, now: Moment) {
        self.charge(Moment { running: left_at.max(self.since), ..now });
        self.status = Status::Paused;
        self.left_at = None;
    }
}
