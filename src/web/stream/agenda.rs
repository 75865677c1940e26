//! The feed of what waits for the viewer: JSON for a program, and the header's alert for a page.

use std::sync::Arc;

use askama::Template;

use super::event::Event;
use super::feed::Feed;
use crate::runtime::Topic;
use crate::services::{PlayerError, ServiceError};
use crate::web::agenda::{self, Alert, Alerts, MeJson};
use crate::web::app::substate;
use crate::web::text::Words;
use crate::web::viewer::Viewer;

substate! {
    #[derive(Clone)]
    struct AgendaDeps { games, identity, pairing, clock }
}

#[derive(Template)]
#[template(path = "parts/alerts.html")]
struct AlertsFragment {
    t: Words,
    alerts: Alerts,
}

pub struct AgendaFeed {
    deps: AgendaDeps,
    viewer: Arc<Viewer>,
    as_json: bool,
    sent: Option<String>,
}

impl AgendaFeed {
    pub fn new(deps: &AgendaDeps, viewer: &Arc<Viewer>, as_json: bool) -> Self {
        Self { deps: deps.clone(), viewer: Arc::clone(viewer), as_json, sent: None }
    }
}

impl Feed for AgendaFeed {
    fn topics(&self) -> Vec<Topic> {
        Vec::from_iter(self.viewer.player().map(Topic::Agenda))
    }

    /// The stream ends when its viewer is signed out.
    async fn read(&mut self, _: &[Topic]) -> Result<Vec<Event>, ServiceError> {
        let AgendaDeps { games, identity, pairing, clock } = &self.deps;
        let player = self.viewer.player();
        if self.sent.is_some() {
            Arc::make_mut(&mut self.viewer).identify(identity).await?;
        }
        if self.viewer.player() != player {
            return Err(PlayerError::AccountNeeded.into());
        }
        let viewer = &self.viewer;
        let agenda = agenda::load(games, player).await?;
        let (kind, data) = if self.as_json {
            let state =
                serde_json::to_string(&MeJson::new(viewer.session.profile.as_deref(), &agenda));
            ("state", state.expect("strings always serialise"))
        } else {
            let alerts = Alerts::of(pairing, clock, viewer, &agenda);
            ("part", AlertsFragment { t: viewer.words, alerts }.to_string())
        };
        let is_news = self.sent.replace(data.clone()).is_none_or(|sent| sent != data);
        Ok(Vec::from_iter(is_news.then(|| Event::new(kind, &data))))
    }

    fn heartbeat(&self) -> Event {
        match self.as_json {
            true => Event::keep_alive(),
            // A page's script hears only of events that have data.
            false => Event::new("beat", "-"),
        }
    }
}
