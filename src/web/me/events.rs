//! The viewer's own event stream. A page's stream carries it too, so that a page needs only one.

use std::future::ready;
use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use futures_util::stream::{once, select};
use futures_util::{Stream, StreamExt};

use super::{Call, Calls, MeJson, agenda};
use crate::runtime::{Subscription, Topic};
use crate::services::{PlayerError, ServiceError};
use crate::web::address::at;
use crate::web::app::{App, AppState};
use crate::web::form::Query;
use crate::web::problem::Problem;
use crate::web::stream::{self, Event, EventsQuery, Source};
use crate::web::text::Words;
use crate::web::viewer::{Current, Viewer};

#[derive(Template)]
#[template(path = "parts/calls.html")]
struct CallsFragment {
    t: Words,
    calls: Calls,
}

struct Feed {
    app: Arc<App>,
    viewer: Arc<Viewer>,
    as_json: bool,
    news: Subscription,
    sent: Option<String>,
}

pub async fn stream(
    _: at::MyEvents,
    State(app): AppState,
    Current(viewer): Current,
    Query(query): Query<EventsQuery>,
) -> Result<Response, Problem> {
    let services = &app.services;
    let profile = viewer.profile.as_deref();
    let held = app.guards.stream(viewer.client.network, viewer.player())?;
    let visiting = profile.map(|profile| services.pairing.visits.note_stream(profile.id));
    let as_json = !query.is_for_a_page();
    let listed =
        profile.filter(|it| it.is_bot() && as_json).map(|bot| services.players.connect_bot(bot.id));
    let events = stream::of(&app, &query, Feed::new(&app, &viewer, as_json));
    Ok(stream::send(stream::holding((held, visiting, listed), events)))
}

/// Sends a stream for as long as it lasts, and counts its viewer as on the site. For a page, the
/// header's call goes with it.
pub fn along_with(
    app: &Arc<App>,
    viewer: &Arc<Viewer>,
    query: &EventsQuery,
    events: impl Stream<Item = Event> + Send + 'static,
) -> Response {
    let Some(player) = viewer.player() else { return stream::send(events) };
    let events = stream::holding(app.services.pairing.visits.note_stream(player), events);
    if !query.is_for_a_page() {
        return stream::send(events);
    }
    let calls = stream::of(app, query, Feed::new(app, viewer, false));
    if query.once.is_given() {
        return stream::send(events.chain(calls));
    }
    let both = select(events.map(Some).chain(once(ready(None))), calls.map(Some));
    stream::send(both.scan((), |(), event| ready(event)))
}

impl Feed {
    fn new(app: &Arc<App>, viewer: &Arc<Viewer>, as_json: bool) -> Self {
        let news = app.services.runtime.bus.subscribe(viewer.player().map(Topic::Agenda));
        Self { app: Arc::clone(app), viewer: Arc::clone(viewer), as_json, news, sent: None }
    }
}

impl Source for Feed {
    /// The stream ends with its sign-in.
    async fn look(&mut self) -> Result<Vec<Event>, ServiceError> {
        let player = self.viewer.player();
        if self.sent.is_some() {
            Arc::make_mut(&mut self.viewer).identify(&self.app.services.identity).await?;
        }
        if self.viewer.player() != player {
            return Err(PlayerError::AccountNeeded.into());
        }
        let viewer = &self.viewer;
        let agenda = agenda(&self.app, player).await?;
        let (kind, data) = if self.as_json {
            let state = serde_json::to_string(&MeJson::new(viewer.profile.as_deref(), &agenda));
            ("state", state.expect("strings always serialise"))
        } else {
            let calls = Calls::of(&self.app, viewer, &agenda);
            ("part", CallsFragment { t: viewer.words, calls }.to_string())
        };
        let is_news = self.sent.replace(data.clone()).is_none_or(|sent| sent != data);
        Ok(Vec::from_iter(is_news.then(|| Event::new(kind, &data))))
    }

    async fn wait(&mut self) {
        self.news.next().await;
    }

    fn beat(&self) -> Event {
        match self.as_json {
            true => Event::keep_alive(),
            // A page's script hears only of events that have data.
            false => Event::new("beat", "-"),
        }
    }
}
