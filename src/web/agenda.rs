//! What waits for the viewer: as JSON, and as the alert in every page's header.

use std::sync::Arc;

use serde::Serialize;

use super::address::{Href, at};
use super::viewer::Viewer;
use crate::game::GameId;
use crate::player::{PlayerId, Profile, Username};
use crate::rating::Strength;
use crate::runtime::ServerClock;
use crate::services::{Agenda, Games, Pairing, ServiceError};
use crate::time::MINUTE;

/// Programs rely on this: fields may be added, but never changed or removed.
#[derive(Serialize)]
pub struct MeJson {
    username: Option<Username>,
    bot: bool,
    playing: Vec<GameId>,
    challenges: Vec<GameId>,
    seeking: bool,
    strength: Option<Strength>,
    /// This and `token` are only in the answer to the request that made them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Alerts {
    /// With where it leads.
    pub most_urgent: Option<(Alert, Href)>,
    /// The stream for a page that has none of its own, if the viewer may get an alert.
    pub events: Option<Href>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Alert {
    /// A game of theirs has begun, and they have not opened it.
    Game,
    Challenge,
    /// As `Game`, but there is no hurry.
    SlowGame,
    Seeking,
    /// That many others are seeking.
    Waiting(usize),
}

/// The agenda of somebody who is not yet a player is empty.
pub async fn load(
    games: &Arc<Games>,
    player: Option<PlayerId>,
) -> Result<Arc<Agenda>, ServiceError> {
    match player {
        Some(player) => games.agenda(player).await,
        None => Ok(Arc::default()),
    }
}

impl MeJson {
    pub fn new(profile: Option<&Profile>, agenda: &Agenda) -> Self {
        Self {
            username: profile.and_then(Profile::username).cloned(),
            bot: profile.is_some_and(Profile::is_bot),
            playing: agenda.playing.clone(),
            challenges: agenda.challenges.clone(),
            seeking: agenda.is_seeking,
            strength: profile.and_then(|profile| profile.strength),
            recovery_code: None,
            token: None,
        }
    }

    pub async fn load(games: &Arc<Games>, profile: Option<&Profile>) -> Result<Self, ServiceError> {
        Ok(Self::new(profile, &*load(games, profile.map(|profile| profile.id)).await?))
    }
}

impl Alerts {
    pub fn of(pairing: &Pairing, clock: &ServerClock, viewer: &Viewer, agenda: &Agenda) -> Self {
        let game = |id| viewer.link(at::Game { id });
        let lobby = || viewer.link(at::Lobby);
        let waiting = if viewer.site.lobby { pairing.waiting().len() } else { 0 };
        let can_wait =
            agenda.awaited_by.is_some_and(|by| by.since(clock.now().running) > MINUTE * 60);
        let most_urgent = match (agenda.awaited_in, agenda.challenges.as_slice()) {
            (Some(id), _) if !can_wait => Some((Alert::Game, game(id))),
            (_, &[id]) => Some((Alert::Challenge, game(id))),
            (_, [_, ..]) => Some((Alert::Challenge, viewer.link(at::Games))),
            (Some(id), _) => Some((Alert::SlowGame, game(id))),
            _ if agenda.is_seeking && viewer.site.lobby => Some((Alert::Seeking, lobby())),
            _ => (waiting > 0).then(|| (Alert::Waiting(waiting), lobby())),
        };
        let may_get_one = agenda.is_seeking
            || agenda.is_in_a_tournament
            || agenda.awaited_in.is_some()
            || viewer.username().is_some();
        Self {
            most_urgent,
            events: may_get_one.then(|| viewer.stream_link(viewer.link(at::MyEvents), "alerts")),
        }
    }
}
