//! The cards of a game's two players.

use super::context::GameContext;
use super::narration;
use crate::game::{Role, Seat, Status};
use crate::rules::Position;
use crate::services::Stake;
use crate::web::parts::ClockFace;
use crate::web::prelude::*;

pub struct PlayerCard {
    pub color: Color,
    /// An icon's name.
    pub face: &'static str,
    pub name: Html,
    /// The page of somebody else's account.
    pub profile: Option<Href>,
    /// Their side, and their level or rating.
    pub detail: Html,
    pub discs: u8,
    pub clock: Option<ClockFace>,
    pub is_own: bool,
    pub is_to_move: bool,
    pub has_won: bool,
}

impl PlayerCard {
    /// The card under the board, which is the viewer's if they have a side, and the one over it.
    pub fn near_and_far(context: &GameContext<'_>, shown: &Position) -> [Self; 2] {
        let near = if let Role::Plays(own) = context.role { own } else { Color::Black };
        [near, near.opponent()].map(|color| Self::new(context, shown, color))
    }

    fn new(context: &GameContext<'_>, shown: &Position, color: Color) -> Self {
        let GameContext { t, viewer, game, role, .. } = *context;
        let seat = game.seat(color);
        let level = game.setup().opponent.level().filter(|_| *seat == Seat::Computer);
        let is_opponent = role == Role::Plays(color.opponent());
        let name = narration::holder(context, color)
            .or_else(|| is_opponent.then(|| t.say("column-opponent").html()));
        let has_won = context.winner() == Some(color);
        let detail = [
            has_won.then(|| t.say("winner").html()),
            name.as_ref().map(|_| t.side(color)),
            level.map(|level| t.say("level-number").with("number", level.number()).html()),
            context.stakes[color].map(|stake| rating(t, stake)),
        ];
        let username = seat.name().and_then(|name| name.username());
        Self {
            color,
            face: match level {
                _ if has_won => "trophy",
                Some(_) => "computer",
                None => "person",
            },
            name: name.unwrap_or_else(|| t.side(color)),
            profile: username
                .filter(|_| !role.holds(color))
                .map(|username| viewer.link(at::Player::named(username))),
            detail: t.dotted(detail.into_iter().flatten()),
            discs: shown.counts()[color],
            clock: context.clock(color),
            is_own: role.holds(color),
            is_to_move: game.status() == Status::Playing && game.turn() == Some(color),
            has_won,
        }
    }
}

/// Once the game is over it has what the game changed.
pub fn rating(t: Words, stake: Stake) -> Html {
    match stake {
        Stake::Before { rating, is_provisional } => t.rating(rating, is_provisional),
        Stake::After { rating, gain } => Html::text(&format!("{rating} ({})", t.gain(gain))),
    }
}
