//! What the viewer has to attend to: as JSON, and as the call in every page's header.

pub mod events;

use std::sync::Arc;

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::address::{Href, at};
use super::app::{App, AppState};
use super::problem::Problem;
use super::viewer::{Current, Viewer};
use crate::game::GameId;
use crate::player::{PlayerId, Profile, Username};
use crate::services::{Agenda, ServiceError};
use crate::time::MINUTE;

/// Programs rely on this: fields may be added, but never changed or removed.
#[derive(Serialize)]
pub struct MeJson {
    username: Option<Username>,
    bot: bool,
    playing: Vec<GameId>,
    challenges: Vec<GameId>,
    seeking: bool,
    /// Each in the answer to the request that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Calls {
    /// The most urgent, and where it leads.
    pub call: Option<(Call, Href)>,
    /// The stream for a page that has none of its own, if anybody may call on the viewer.
    pub events: Option<Href>,
    pub chime: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    /// It has begun without them.
    Game,
    Challenge,
    /// As `Game`, but there is no hurry.
    SlowGame,
    Seeking,
    /// That many others are seeking.
    Waiting(usize),
}

/// A stranger's is empty.
pub async fn agenda(app: &App, player: Option<PlayerId>) -> Result<Arc<Agenda>, ServiceError> {
    match player {
        Some(player) => app.services.games.agenda(player).await,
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
            recovery_code: None,
            token: None,
        }
    }

    pub async fn load(app: &App, profile: Option<&Profile>) -> Result<Self, ServiceError> {
        Ok(Self::new(profile, &*agenda(app, profile.map(|profile| profile.id)).await?))
    }
}

impl Calls {
    pub fn of(app: &App, viewer: &Viewer, agenda: &Agenda) -> Self {
        let game = |id| viewer.link(at::Game { id });
        let lobby = || viewer.link(at::Lobby);
        let waiting = if app.site.lobby { app.services.pairing.waiting().len() } else { 0 };
        let can_wait = agenda.called_by.is_some_and(|by| by.since(app.now().running) > MINUTE * 60);
        let call = match (agenda.called_to, agenda.challenges.as_slice()) {
            (Some(id), _) if !can_wait => Some((Call::Game, game(id))),
            (_, &[id]) => Some((Call::Challenge, game(id))),
            (_, [_, ..]) => Some((Call::Challenge, viewer.link(at::Games))),
            (Some(id), _) => Some((Call::SlowGame, game(id))),
            _ if agenda.is_seeking && app.site.lobby => Some((Call::Seeking, lobby())),
            _ => (waiting > 0).then(|| (Call::Waiting(waiting), lobby())),
        };
        let may_be_called = agenda.is_seeking
            || agenda.is_in_a_tournament
            || agenda.called_to.is_some()
            || viewer.username().is_some();
        Self {
            call,
            chime: viewer.prefs.sound,
            events: may_be_called.then(|| viewer.link(at::MyEvents).for_stream(viewer, "calls")),
        }
    }
}

pub async fn show(_: at::Me, app: AppState, Current(viewer): Current) -> Result<Response, Problem> {
    Ok(match viewer.wants_json {
        true => Json(MeJson::load(&app, viewer.profile.as_deref()).await?).into_response(),
        false => viewer.link(at::Games).redirect(),
    })
}
