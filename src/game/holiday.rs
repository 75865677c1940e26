//! A player's holiday stops their clock in a game with days for a move.
//!
//! The game has its own copy of each seat's latest holiday, so that it alone says when a clock runs out.

use std::time::Duration;

use super::{Game, Status};
use crate::player::{Holiday, PlayerId};
use crate::rules::Color;
use crate::time::RunningTime;

impl Game {
    pub fn heeds_holidays(&self) -> bool {
        self.setup.clock.is_days() && self.outcome().is_none()
    }

    /// The end of the holiday that a side is on.
    pub fn holiday_until(&self, color: Color, now: RunningTime) -> Option<RunningTime> {
        self.holidays[color]
            .map(|it| it.until)
            .filter(|&until| now < until && self.heeds_holidays())
    }

    /// The game with a player's clock stopped from now until then, in place of any holiday that they
    /// were on. None if that means nothing to it, or comes too late.
    pub fn with_holiday(
        &self,
        player: PlayerId,
        until: RunningTime,
        now: RunningTime,
    ) -> Option<Self> {
        let mut next = self.annotated();
        for color in Color::BOTH.into_iter().filter(|&it| self.role(Some(player)).holds(it)) {
            next.end_holiday(color, now);
            next.holidays[color] = Some(Holiday { from: now, until });
        }
        let is_in_time = self.deadline().is_none_or(|deadline| now < deadline);
        (self.heeds_holidays() && is_in_time && next != self.annotated()).then_some(next)
    }

    /// The game with the holidays of those who have just been seated. None if they are on none.
    pub fn with_newcomers_holidays(
        &self,
        latest: impl Fn(PlayerId) -> Option<Holiday>,
    ) -> Option<Self> {
        let mut next = self.annotated();
        for color in Color::BOTH {
            let theirs = self.seats[color].player().and_then(&latest);
            next.holidays[color] =
                self.holidays[color].or(theirs.filter(|it| self.since < it.until));
        }
        (self.heeds_holidays() && next.holidays != self.holidays).then_some(next)
    }

    /// Takes a side's holiday off the game. The time that it has saved them stays saved.
    pub(super) fn end_holiday(&mut self, color: Color, now: RunningTime) {
        if self.turn() == Some(color) {
            self.since = self.since + self.time_on_holiday(now);
        }
        self.holidays[color] = None;
    }

    /// How much of the present turn, up to a time, the side to move spends on holiday.
    pub(super) fn time_on_holiday(&self, until: RunningTime) -> Duration {
        self.movers_holiday().map_or(Duration::ZERO, |holiday| holiday.overlap(self.since, until))
    }

    /// When the side to move will have had `time` of the present turn, holidays apart.
    pub(super) fn after_thinking(&self, time: Duration) -> RunningTime {
        let unbroken = self.since + time;
        let holiday = self.movers_holiday().filter(|holiday| holiday.from < unbroken);
        unbroken + holiday.map_or(Duration::ZERO, |it| it.overlap(self.since, it.until))
    }

    fn movers_holiday(&self) -> Option<Holiday> {
        self.holidays[self.turn()?].filter(|_| self.status == Status::Playing)
    }
}
