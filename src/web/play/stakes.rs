//! Whose accounts are in a game, and what it means for their ratings.

use super::context::GameContext;
use crate::game::Role;
use crate::services::Stake;
use crate::web::prelude::*;

pub struct AccountHolder {
    pub name: Html,
    pub profile: Href,
    pub rating: Option<Html>,
}

pub fn accounts(context: &GameContext<'_>) -> Vec<AccountHolder> {
    let holder = |color: Color| {
        let name = context.game.seat(color).name()?;
        Some(AccountHolder {
            name: context.t.name(name),
            profile: context.viewer.link(at::Player::named(name.username()?)),
            rating: context.stakes[color].map(|stake| rating(context, stake)),
        })
    };
    Color::BOTH.into_iter().filter_map(holder).collect()
}

/// What a finished game did to the viewer's rating.
pub fn own_change(context: &GameContext<'_>) -> Option<Html> {
    let Role::Plays(color) = context.role else { return None };
    let stake = context.stakes[color].filter(|stake| matches!(stake, Stake::After { .. }))?;
    Some(context.t.say("your-rating").with("rating", rating(context, stake)).html())
}

fn rating(context: &GameContext<'_>, stake: Stake) -> Html {
    match stake {
        Stake::Before { rating, is_provisional } => context.t.rating(rating, is_provisional),
        Stake::After { rating, gain } => {
            Html::text(&format!("{rating} ({})", context.t.gain(gain)))
        }
    }
}
