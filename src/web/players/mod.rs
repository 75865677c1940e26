//! Accounts as others see them.

pub mod leaderboard;
pub mod profile;

use super::address::{NewGameForm, SetupQuery};
use super::prelude::*;
use crate::game::{Opponent, Side, TimeControl};
use crate::player::Username;

/// The form for a challenge, with the usual terms filled in.
pub fn challenge_link(viewer: &Viewer, to: &Username) -> Href {
    let setup = SetupQuery {
        opponent: Field::Value(Opponent::Online),
        side: Field::Value(Side::Random),
        clock: Field::Value(TimeControl::Increment { base: 300, increment: 3 }),
        ..SetupQuery::default()
    };
    let to = Field::Value(to.clone());
    let rated = Flag::when(viewer.username().is_some());
    viewer.link(at::Home).with(&NewGameForm { setup, to, rated, ..NewGameForm::default() })
}
