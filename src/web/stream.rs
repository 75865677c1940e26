//! Event streams. Every `state` event is the whole state, so a client that reconnects is right.

mod event;
pub mod patch;
pub mod shared;

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use askama::Template;
use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

pub use self::event::Event;
use super::address::Href;
use super::app::App;
use super::form::{Field, Flag};
use super::parts::Clock;
use super::viewer::Viewer;
use crate::game::Rev;
use crate::services::ServiceError;

/// The longest silence. Proxies close a quiet stream, and the script takes one for a dead connection.
pub const HEARTBEAT: Duration = Duration::from_secs(15);

/// How soon a browser reopens a stream, and how soon a stream tries the store again.
pub const RETRY: Duration = Duration::from_secs(1);

/// How soon a browser reopens a `once` stream.
const POLL: Duration = Duration::from_secs(3);

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct EventsQuery {
    format: Field<String>,
    /// End after one look. The browser reconnects by itself, and holds no connection in between.
    pub once: Flag,
    /// Changes with whatever changes how the page is drawn, so that the script opens a new stream.
    look: Field<String>,
}

/// What a quiet stream sends to a page: its clocks, which the script cannot keep right by itself.
#[derive(Template)]
#[template(path = "parts/beat.html")]
pub struct Beat {
    pub rev: Rev,
    pub clocks: Vec<Clock>,
}

/// Where a stream's events come from.
pub trait Source: Send + 'static {
    /// What has changed since the last look, or at first everything. After a failure of the store it
    /// is asked again, and any other error ends the stream.
    fn look(&mut self) -> impl Future<Output = Result<Vec<Event>, ServiceError>> + Send;

    /// Waits until another look is worth it. Dropping the future must lose no news.
    fn wait(&mut self) -> impl Future<Output = ()> + Send;

    fn beat(&self) -> Event;
}

impl EventsQuery {
    pub fn wants_json(&self) -> bool {
        self.format.text().is_some_and(|format| format.eq_ignore_ascii_case("json"))
    }

    /// Whether one of our pages is following it.
    pub const fn is_for_a_page(&self) -> bool {
        self.look.is_given()
    }

    /// For a stream's first event.
    pub const fn retry(&self) -> Duration {
        if self.once.is_given() { POLL } else { RETRY }
    }
}

impl Href {
    /// A stream's address for a page. `role` is whatever else decides how that page is drawn.
    pub fn for_stream(self, viewer: &Viewer, role: &str) -> Self {
        let look = Field::Value(format!("{}.{}.{role}", viewer.prefs, viewer.words.language()));
        self.with(&EventsQuery { look, ..EventsQuery::default() })
    }
}

impl Beat {
    pub fn event(&self) -> Event {
        Event::new("beat", &self.to_string())
    }
}

pub fn send(events: impl Stream<Item = Event> + Send + 'static) -> Response {
    let headers = [
        ("content-type", "text/event-stream"),
        ("cache-control", "no-cache"),
        // This stops nginx from holding events back.
        ("x-accel-buffering", "no"),
    ];
    let pieces = events.flat_map(|event| stream::iter(event.into_pieces()));
    (headers, Body::from_stream(pieces.map(Ok::<_, Infallible>))).into_response()
}

/// What a source has, until the server stops. It is asked only once the connection has taken what
/// it gave before, so changes that a client is too slow for arrive as one.
pub fn of<S: Source>(
    app: &App,
    query: &EventsQuery,
    source: S,
) -> impl Stream<Item = Event> + use<S> {
    let once = query.once.is_given();
    let queue = VecDeque::new();
    let following =
        Following { source, once, retry: Some(query.retry()), queue, is_current: false };
    let events = stream::unfold(following, async |mut it| Some((it.next().await?, it)));
    events.take_until(app.services.runtime.tasks.stopping.child_token().cancelled_owned())
}

/// Keeps a guard for as long as a stream lasts.
pub fn holding<G>(guard: G, events: impl Stream<Item = Event>) -> impl Stream<Item = Event> {
    events.inspect(move |_| _ = &guard)
}

struct Following<S> {
    source: S,
    once: bool,
    /// Until the first event has carried it.
    retry: Option<Duration>,
    queue: VecDeque<Event>,
    is_current: bool,
}

impl<S: Source> Following<S> {
    async fn next(&mut self) -> Option<Event> {
        let heartbeat = Instant::now() + HEARTBEAT;
        while self.queue.is_empty() {
            if self.is_current && self.once {
                return None;
            }
            if Instant::now() >= heartbeat
                || self.is_current
                    && tokio::time::timeout_at(heartbeat, self.source.wait()).await.is_err()
            {
                return Some(self.source.beat());
            }
            // Boxed, so that a waiting stream does not hold the space of the queries in it.
            let looked = Box::pin(self.source.look()).await;
            self.is_current = looked.is_ok();
            match looked {
                Ok(events) => self.queue.extend(events),
                Err(ServiceError::Store(_)) => tokio::time::sleep(RETRY).await,
                Err(_) => return None,
            }
        }
        let event = self.queue.pop_front()?;
        Some(self.retry.take().into_iter().fold(event, Event::retry))
    }
}
