use super::{Game, Moment, Opponent, Outcome, PlayerId, PlayerName, Reason, Refusal, Status};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Nobody holds it: not yet, or its player asked to be forgotten.
    Empty,
    Computer,
    Player {
        id: PlayerId,
        name: Option<PlayerName>,
    },
}

/// What somebody is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Spectator,
    Plays(Color),
    Both,
}

impl Seat {
    pub const fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Player { id, .. } => Some(*id),
            Self::Empty | Self::Computer => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Player { name, .. } => name.as_ref().map(PlayerName::as_str),
            Self::Empty | Self::Computer => None,
        }
    }
}

impl Role {
    pub fn holds(self, color: Color) -> bool {
        self == Self::Both || self == Self::Plays(color)
    }
}

impl Game {
    pub fn role(&self, player: Option<PlayerId>) -> Role {
        let holds = |color| player.is_some() && self.seats[color].player() == player;
        match (holds(Color::Black), holds(Color::White)) {
            (true, true) => Role::Both,
            (true, false) => Role::Plays(Color::Black),
            (false, true) => Role::Plays(Color::White),
            (false, false) => Role::Spectator,
        }
    }

    /// The seat that an invitation offers.
    pub fn open_seat(&self) -> Option<Color> {
        let waiting = matches!(self.status, Status::Waiting { .. });
        Color::BOTH.into_iter().find(|&color| waiting && self.seats[color] == Seat::Empty)
    }

    /// Seats a guest. Somebody who already has a seat keeps it, and nothing changes.
    pub fn join(
        &self,
        id: PlayerId,
        name: Option<PlayerName>,
        now: Moment,
    ) -> Result<Option<Self>, Refusal> {
        match (self.role(Some(id)), self.open_seat()) {
            (Role::Spectator, Some(color)) => {
                let mut next = self.revised(now);
                next.seats[color] = Seat::Player { id, name };
                next.status = Status::Playing;
                next.since = now.running;
                Ok(Some(next))
            }
            (Role::Spectator, None) if self.outcome().is_some() => Err(Refusal::Over),
            (Role::Spectator, None) => Err(Refusal::SeatTaken),
            (_, Some(_)) => Err(Refusal::OwnInvitation),
            (_, None) => Ok(None),
        }
    }

    /// Hands one player's seats to another.
    pub fn reassign(&self, from: PlayerId, to: PlayerId, now: Moment) -> Self {
        let mut next = self.revised(now);
        next.updated = self.updated;
        for color in Color::BOTH {
            if let Seat::Player { id, .. } = &mut next.seats[color]
                && *id == from
            {
                *id = to;
            }
        }
        next
    }

    /// The game with a player's name and seat gone, or none if it was theirs alone. They give up
    /// an unfinished game, which nobody could otherwise end.
    pub fn without(&self, player: PlayerId, now: Moment) -> Option<Self> {
        let Role::Plays(color) = self.role(Some(player)) else {
            return None;
        };
        self.seats[color.opponent()].player()?;
        let mut next = self.revised(now);
        next.seats[color] = Seat::Empty;
        next.offer = None;
        match self.status {
            Status::Over(_) => next.updated = self.updated,
            _ if self.started => next.end(Outcome::loss(color, Reason::Resignation), now),
            _ => next.end(Outcome::ABORTED, now),
        }
        Some(next)
    }

    pub fn is_online(&self) -> bool {
        self.setup.opponent == Opponent::Online
    }
}
