//! Which games are worth a push message, and when.

use std::time::Duration;

use crate::game::{Game, GameSource};
use crate::player::PlayerId;
use crate::time::{DAY, RunningTime};

/// How long a message about a game with no deadline is kept for a browser that is offline.
const LONGEST_LIFE: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Challenge,
    Joined,
    /// A seek was met.
    Paired,
    Round,
    Turn,
    LowTime,
    /// With the request's number.
    SeatRequest(u16),
}

/// Something to tell a player once.
pub struct Reminder<'a> {
    pub occasion: Occasion,
    pub game: &'a Game,
    pub player: PlayerId,
}

impl<'a> Reminder<'a> {
    /// What a game has to tell a player by now: that it waits for them, and then that time is short.
    pub fn all(game: &'a Game, player: PlayerId, now: RunningTime) -> impl Iterator<Item = Self> {
        let is_starting = game.awaits_player(player).is_some() && game.played().next().is_none();
        let waiting = match game.source() {
            _ if game.challenges(Some(player)) => Some(Occasion::Challenge),
            GameSource::Tournament { .. } if is_starting => Some(Occasion::Round),
            GameSource::Seek if is_starting => Some(Occasion::Paired),
            _ if is_starting => Some(Occasion::Joined),
            _ => (game.waiting_on() == Some(player)).then_some(Occasion::Turn),
        };
        let is_low = low_time_from(game, player).is_some_and(|from| from <= now);
        let requests = game.open_seat_requests().map(|it| Occasion::SeatRequest(it.number));
        let occasions = requests.chain(waiting).chain(is_low.then_some(Occasion::LowTime));
        occasions.map(move |occasion| Self { occasion, game, player })
    }

    /// The same for a game's start and its first turn, which need only one message.
    pub fn key(&self) -> String {
        let kind = match self.occasion {
            Occasion::Challenge => "challenge",
            Occasion::LowTime => "time",
            Occasion::SeatRequest(number) => return format!("seat {} {number}", self.game.id()),
            _ => "play",
        };
        format!("{kind} {} {}", self.game.id(), self.game.position_rev())
    }

    /// How long it stays worth reading.
    pub fn lifetime(&self, now: RunningTime) -> Duration {
        self.game.deadline().map_or(LONGEST_LIFE, |deadline| deadline.since(now).min(LONGEST_LIFE))
    }

    pub fn is_urgent(&self) -> bool {
        self.occasion == Occasion::LowTime || !self.game.setup().clock.is_days()
    }
}

/// From when the player to move has only a fifth of the game's time left, and at most a day.
pub fn low_time_from(game: &Game, player: PlayerId) -> Option<RunningTime> {
    let clock = game.setup().clock;
    // The limit on a live game's first move is short from its start.
    let counts = game.running_clock().is_some() || clock.is_days();
    let deadline = game.deadline().filter(|_| counts && game.waiting_on() == Some(player))?;
    Some(deadline - (clock.allowance()? / 5).min(DAY))
}
