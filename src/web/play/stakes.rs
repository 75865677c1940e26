//! Whose accounts are in a game, and what it means for their ratings.

use super::facts::Facts;
use crate::game::Role;
use crate::services::Stake;
use crate::web::prelude::*;

pub struct AccountHolder {
    pub name: Html,
    pub profile: Href,
    pub rating: Option<Html>,
}

pub fn accounts(facts: &Facts<'_>) -> Vec<AccountHolder> {
    let holder = |color: Color| {
        let name = facts.game.seat(color).name()?;
        Some(AccountHolder {
            name: facts.t.name(name),
            profile: facts.viewer.link(at::Player::named(name.username()?)),
            rating: facts.stakes[color].map(|stake| rating(facts, stake)),
        })
    };
    Color::BOTH.into_iter().filter_map(holder).collect()
}

/// What a finished game did to the viewer's rating.
pub fn own_change(facts: &Facts<'_>) -> Option<Html> {
    let Role::Plays(color) = facts.role else { return None };
    let stake = facts.stakes[color].filter(|stake| matches!(stake, Stake::After { .. }))?;
    Some(facts.t.say("your-rating").with("rating", rating(facts, stake)).html())
}

fn rating(facts: &Facts<'_>, stake: Stake) -> Html {
    match stake {
        Stake::Before { rating, is_provisional } => facts.t.rating(rating, is_provisional),
        Stake::After { rating, gain } => Html::text(&format!("{rating} ({})", facts.t.gain(gain))),
    }
}
