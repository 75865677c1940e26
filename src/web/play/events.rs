//! A game's event stream.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use futures_util::stream::unfold;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::controls::Absence;
use super::facts::Facts;
use super::json;
use super::view::GamePage;
use crate::game::{Game, GameId};
use crate::player::PlayerId;
use crate::rules::ByColor;
use crate::runtime::{Subscription, Topic};
use crate::services::{Attendance, Attending, Seen, ServiceError, Stake, Watch};
use crate::web::address::GameQuery;
use crate::web::app::{App, AppState};
use crate::web::form::Query;
use crate::web::limits::Held;
use crate::web::me;
use crate::web::page::prelude::*;
use crate::web::page::render;
use crate::web::problem::Problem;
use crate::web::stream::{Beat, Event, EventsQuery, HEARTBEAT, RETRY};
use crate::web::viewer::{Current, Viewer};

/// How often a page with clocks is checked for whether time has stopped or started again.
const CLOCK_CHECK: Duration = Duration::from_secs(2);

#[derive(Template)]
#[template(path = "play/presence.html")]
struct PresenceFragment {
    t: Words,
    presence: Absence,
}

struct Feed {
    app: Arc<App>,
    viewer: Arc<Viewer>,
    id: GameId,
    as_json: bool,
    once: bool,
    retry: Duration,
    news: Subscription,
    watch: Watch,
    attending: Option<Attending>,
    stopping: CancellationToken,
    _held: Held,
    /// The viewer must be looked up again.
    identity_is_stale: bool,
    attendance: Attendance,
    /// When the attendance must be read again, if it can change with no news.
    attendance_lapses: Option<Instant>,
    /// When to look again with no news. None before the first look.
    next_look: Option<Instant>,
    sent: Sent,
    queue: VecDeque<Event>,
}

/// What the client has been told.
struct Sent {
    game: Option<Arc<Game>>,
    presence: String,
    time_runs: bool,
}

pub async fn stream(
    at::GameEvents { id }: at::GameEvents,
    State(app): AppState,
    Current(viewer): Current,
    Query(query): Query<EventsQuery>,
) -> Result<Response, Problem> {
    let news = subscribe(&app, id, viewer.player());
    let watch = app.services.games.watch(id).await?;
    let held = app.guards.stream(viewer.client.network, viewer.player())?;
    let once = query.once.is_given();
    if once {
        app.services.presence.see(&*watch.game().await?, viewer.player(), Seen::Poll).await;
    }
    let feed = Feed {
        stopping: app.services.runtime.tasks.stopping.child_token(),
        app: Arc::clone(&app),
        viewer: Arc::clone(&viewer),
        id,
        as_json: query.wants_json(),
        retry: query.retry(),
        once,
        news,
        watch,
        attending: None,
        _held: held,
        identity_is_stale: false,
        attendance: Attendance::default(),
        attendance_lapses: Some(Instant::now()),
        next_look: None,
        sent: Sent { game: None, presence: String::new(), time_runs: true },
        queue: VecDeque::new(),
    };
    let events = unfold(feed, async |mut feed| Some((feed.next().await?, feed)));
    Ok(me::events::along_with(&app, &viewer, &query, events))
}

fn subscribe(app: &App, id: GameId, player: Option<PlayerId>) -> Subscription {
    let topics =
        [Topic::Game(id), Topic::Presence(id)].into_iter().chain(player.map(Topic::Player));
    app.services.runtime.bus.subscribe(topics)
}

impl Feed {
    /// None ends the stream, as when the game is deleted.
    async fn next(&mut self) -> Option<Event> {
        let heartbeat = Instant::now() + HEARTBEAT;
        while self.queue.is_empty() {
            if let Some(next_look) = self.next_look {
                self.wait(next_look.min(heartbeat)).await?;
            }
            // Boxed, so that a waiting stream does not hold the space of the queries in it.
            let pause = match Box::pin(self.look()).await {
                Ok(pause) => pause,
                Err(ServiceError::NoGame) => return None,
                Err(_) => RETRY,
            };
            self.next_look = Some(Instant::now() + pause);
            let time_runs = self.app.services.runtime.clock.is_running();
            let is_news = std::mem::replace(&mut self.sent.time_runs, time_runs) != time_runs;
            if is_news && !self.as_json || self.queue.is_empty() && Instant::now() >= heartbeat {
                self.queue.push_back(self.beat());
            }
        }
        self.queue.pop_front()
    }

    /// Waits for news, for clocks to stop or start, or until a time. None if the stream should end.
    async fn wait(&mut self, until: Instant) -> Option<()> {
        if self.once {
            return None;
        }
        let has_clocks = !self.as_json && self.sent.game.iter().any(|it| it.deadline().is_some());
        let clock = &self.app.services.runtime.clock;
        let topics = loop {
            let check = if has_clocks { until.min(Instant::now() + CLOCK_CHECK) } else { until };
            tokio::select! {
                topics = self.news.next() => break topics,
                () = tokio::time::sleep_until(check) => {}
                () = self.stopping.cancelled() => return None,
            }
            if check == until || clock.is_running() != self.sent.time_runs {
                break Vec::new();
            }
        };
        for topic in topics {
            match topic {
                Topic::Player(_) => self.identity_is_stale = true,
                Topic::Presence(_) => self.attendance_lapses = Some(Instant::now()),
                _ => {}
            }
        }
        Some(())
    }

    /// Queues whatever has changed, and says how long that holds with no news.
    async fn look(&mut self) -> Result<Duration, ServiceError> {
        let game =
            self.app.services.games.arrive(self.watch.game().await?, self.viewer.player()).await;
        let before = self.sent.game.as_ref();
        let has_moved_on = before.is_none_or(|before| before.rev() != game.rev());
        // A seat may now be theirs, or their records may have changed.
        self.identity_is_stale |= has_moved_on
            && before
                .is_some_and(|it| !it.players().eq(game.players()) || game.outcome().is_some());
        // With no clock, how long the player to move may stay away counts from the last move.
        if has_moved_on && game.deserted_from().is_some() && self.attendance_lapses.is_none() {
            self.attendance_lapses = Some(Instant::now());
        }
        let role = game.role(self.viewer.player());
        if self.identity_is_stale {
            self.identify_again().await?;
        }
        let presence = &self.app.services.presence;
        if self.attending.is_none() && !self.once {
            self.attending = presence.attend(&game, self.viewer.player()).await?;
        }
        if self.attendance_lapses.is_some_and(|at| at <= Instant::now()) {
            // While the store is failing, the last known presence stands.
            let read = presence.attendance(&game).await;
            let holds_for = read.as_ref().map_or(Some(RETRY), |attendance| attendance.holds_for);
            self.attendance = read.unwrap_or(self.attendance);
            self.attendance_lapses = holds_for.map(|time| Instant::now() + time.max(RETRY / 10));
        }
        if has_moved_on || role != game.role(self.viewer.player()) {
            let stakes = self.app.services.players.stakes(&game).await.unwrap_or_default();
            self.queue_state(&game, stakes);
        }
        if game.is_online() {
            self.queue_presence(&game);
        }
        Ok(self.attendance_lapses.map_or(HEARTBEAT, |at| at - Instant::now()))
    }

    async fn identify_again(&mut self) -> Result<(), ServiceError> {
        let before = self.viewer.player();
        Arc::make_mut(&mut self.viewer).identify(&self.app.services.identity).await?;
        self.identity_is_stale = false;
        if self.viewer.player() != before {
            self.news = subscribe(&self.app, self.id, self.viewer.player());
            self.attending = None;
            // News may have been lost with the old subscription.
            self.attendance_lapses = Some(Instant::now());
            self.app.services.runtime.bus.wake(Topic::Game(self.id));
        }
        Ok(())
    }

    fn queue_state(&mut self, game: &Arc<Game>, stakes: ByColor<Option<Stake>>) {
        let state = if self.as_json {
            let state = json::game(game, self.viewer.player(), self.app.now());
            serde_json::to_string(&state).expect("strings and numbers always serialise")
        } else {
            let page = Page::new(&self.viewer, Section::Play);
            let mut facts = self.facts(game);
            facts.stakes = stakes;
            render(&GamePage::new(&facts, page, &GameQuery::default(), None).as_main())
        };
        let mut event = Event::new("state", &state).id(game.rev());
        if self.sent.game.replace(Arc::clone(game)).is_none() {
            event = event.retry(self.retry);
        }
        self.queue.push_back(event);
    }

    fn queue_presence(&mut self, game: &Game) {
        let presence = if self.as_json {
            json::presence(game, &self.attendance).to_string()
        } else {
            let presence = Absence::of(&self.facts(game));
            PresenceFragment { t: self.viewer.words, presence }.to_string()
        };
        if presence != self.sent.presence {
            self.queue.push_back(Event::new("presence", &presence));
            self.sent.presence = presence;
        }
    }

    fn beat(&self) -> Event {
        let Some(game) = self.sent.game.as_ref().filter(|_| !self.as_json) else {
            return Event::keep_alive();
        };
        Beat { rev: game.rev(), clocks: self.facts(game).clocks().collect() }.event()
    }

    fn facts<'a>(&'a self, game: &'a Game) -> Facts<'a> {
        Facts::new(&self.app, &self.viewer, game, self.attendance)
    }
}
