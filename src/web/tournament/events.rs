//! A tournament's event stream: the whole view when the tournament changes, and in between each
//! board of the wall that has moved on.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use axum::response::sse::Event;
use tokio::time::Instant;

use super::facts::Facts;
use super::json;
use super::page::TournamentPage;
use super::wall::{self, Tile};
use crate::game::{Rev, TournamentId};
use crate::runtime::{Subscription, Topic};
use crate::services::{ServiceError, Snapshot, Watch};
use crate::web::address::{ViewQuery, at};
use crate::web::app::{App, AppState};
use crate::web::form::Query;
use crate::web::me;
use crate::web::page::{Page, Section, render};
use crate::web::problem::Problem;
use crate::web::stream::{self, Beat, EventsQuery, Source};
use crate::web::viewer::{Current, Viewer};

/// The least time between two looks, in which a large tournament has many changes. Each stream adds
/// up to half as much again, so that they do not all draw at once.
const PACE: Duration = Duration::from_millis(600);

struct Feed {
    app: Arc<App>,
    viewer: Arc<Viewer>,
    id: TournamentId,
    query: ViewQuery,
    as_json: bool,
    news: Subscription,
    /// Of the games on the wall.
    moves: Subscription,
    next_look: Instant,
    /// Whether the tournament may have changed since `sent`.
    is_stale: bool,
    sent: Option<Arc<Snapshot>>,
    wall: Vec<Watched>,
}

struct Watched {
    board: usize,
    watch: Watch,
    sent: Option<Rev>,
}

pub async fn stream(
    at::TournamentEvents { tournament: id }: at::TournamentEvents,
    State(app): AppState,
    Current(viewer): Current,
    Query(query): Query<ViewQuery>,
    Query(events): Query<EventsQuery>,
) -> Result<Response, Problem> {
    let bus = &app.services.runtime.bus;
    let news = bus.subscribe([Topic::Tournament(id)]);
    app.services.tournaments.stored(id).await?;
    let feed = Feed {
        app: Arc::clone(&app),
        viewer: Arc::clone(&viewer),
        id,
        query,
        as_json: events.wants_json(),
        news,
        moves: bus.subscribe([]),
        next_look: Instant::now(),
        is_stale: true,
        sent: None,
        wall: Vec::new(),
    };
    let held = app.guards.stream(viewer.client.network, viewer.player())?;
    Ok(me::events::along_with(
        &app,
        &viewer,
        &events,
        stream::holding(held, stream::of(&app, &events, feed)),
    ))
}

impl Source for Feed {
    async fn look(&mut self) -> Result<Vec<Event>, ServiceError> {
        self.next_look = Instant::now() + PACE.mul_f32(rand::random_range(1.0..1.5));
        self.is_stale |= !self.news.take().is_empty();
        if self.is_stale {
            let snapshot = self.app.services.tournaments.stored(self.id).await?;
            let rev = |snapshot: &Arc<Snapshot>| snapshot.tournament.rev();
            if self.sent.as_ref().map(rev) != Some(rev(&snapshot)) {
                let state = self.state(&snapshot).await?;
                (self.sent, self.is_stale) = (Some(snapshot), false);
                return Ok(vec![state]);
            }
            self.is_stale = false;
        }
        let Some(snapshot) = self.sent.clone() else { return Ok(Vec::new()) };
        let tiles: String =
            self.changed_tiles(&snapshot).await.iter().map(Tile::to_string).collect();
        Ok(Vec::from_iter((!tiles.is_empty()).then(|| Event::default().event("part").data(tiles))))
    }

    async fn wait(&mut self) {
        tokio::time::sleep_until(self.next_look).await;
        tokio::select! {
            _ = self.news.next() => self.is_stale = true,
            _ = self.moves.next() => {}
        }
    }

    fn beat(&self) -> Event {
        let Some(snapshot) = self.sent.as_ref().filter(|_| !self.as_json) else {
            return Event::DEFAULT_KEEP_ALIVE;
        };
        let clocks = Facts::new(&self.app, &self.viewer, snapshot, &self.query).countdown();
        Beat { rev: snapshot.tournament.rev(), clocks: Vec::from_iter(clocks) }.event()
    }
}

impl Feed {
    async fn state(&mut self, snapshot: &Snapshot) -> Result<Event, ServiceError> {
        // Joining devices gives a viewer another player, and rewrites their tournaments.
        let is_member = |it: &Snapshot| it.tournament.has_member(self.viewer.player());
        if self.sent.as_deref().is_some_and(is_member) && !is_member(snapshot) {
            Arc::make_mut(&mut self.viewer).identify(&self.app.services.identity).await?;
        }
        let event = Event::default().event("state").id(snapshot.tournament.rev().to_string());
        if self.as_json {
            let state = serde_json::to_string(&json::tournament(snapshot, self.viewer.player()));
            return Ok(event.data(state.expect("strings and numbers always serialise")));
        }
        let boards = wall::boards(&Facts::new(&self.app, &self.viewer, snapshot, &self.query));
        let services = &self.app.services;
        self.moves = services.runtime.bus.subscribe(boards.iter().map(|&(_, id)| Topic::Game(id)));
        let mut wall = Vec::new();
        for (board, id) in boards {
            let kept = self.wall.iter().position(|it| it.watch.id() == id);
            let watch = match kept {
                Some(index) => Ok(self.wall.swap_remove(index).watch),
                None => services.games.watch(id).await,
            };
            wall.extend(watch.map(|watch| Watched { board, watch, sent: None }));
        }
        self.wall = wall;
        let tiles = self.changed_tiles(snapshot).await;
        let facts = Facts::new(&self.app, &self.viewer, snapshot, &self.query);
        let page =
            TournamentPage::new(&facts, Page::new(&self.viewer, Section::Tournaments), tiles, None);
        Ok(event.data(render(&page.as_main())))
    }

    /// A board that cannot be read just now stays as it was.
    async fn changed_tiles(&mut self, snapshot: &Snapshot) -> Vec<Tile> {
        let (facts, mut tiles) =
            (Facts::new(&self.app, &self.viewer, snapshot, &self.query), Vec::new());
        for Watched { board, watch, sent } in &mut self.wall {
            if let Ok(game) = watch.game().await
                && sent.replace(game.position_rev()) != Some(game.position_rev())
            {
                tiles.push(Tile::new(&facts, *board, &game));
            }
        }
        tiles
    }
}
