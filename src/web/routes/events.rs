//! `GET /games/{id}/events`. Every `state` event is the whole game, so a client that reconnects is right.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::game::find;
use crate::game::Game;
use crate::live::{Attendance, Seen, Watcher};
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::game::GamePage;
use crate::web::views::json;

/// The longest silence. Proxies close a quiet stream, and the script takes one for a dead connection.
const HEARTBEAT: Duration = Duration::from_secs(15);
const RECONNECT: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_secs(3);

struct Feed {
    viewer: Arc<Viewer>,
    watcher: Watcher,
    stopping: CancellationToken,
    as_json: bool,
    /// Ends after one look. The browser reconnects by itself, and holds no connection in between.
    once: bool,
    sent: Option<Arc<Game>>,
    sent_presence: String,
    attendance: Attendance,
    recheck: Instant,
    queue: VecDeque<Event>,
}

pub async fn stream(Visit(viewer): Visit) -> Result<Response, Problem> {
    let (slot, query, app) = (find(&viewer).await?, viewer.query(), Arc::clone(&viewer.app));
    let held = app.guards.stream(&viewer)?;
    let once = query.get("once").is_some();
    if once {
        app.live.see(&slot, viewer.player(), Seen::Poll);
    }
    let feed = Feed {
        watcher: app.live.watch(slot, viewer.player().filter(|_| !once)),
        stopping: app.live.stopping.child_token(),
        as_json: query.get("format").is_some_and(|format| format.eq_ignore_ascii_case("json")),
        once,
        sent: None,
        sent_presence: String::new(),
        attendance: Attendance::default(),
        recheck: Instant::now(),
        queue: VecDeque::new(),
        viewer,
    };
    let events = stream::unfold((feed, held), async |(mut feed, held)| {
        Some((Ok::<_, Infallible>(feed.next().await?), (feed, held)))
    });
    // The header stops nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)).into_response())
}

impl Feed {
    async fn next(&mut self) -> Option<Event> {
        let heartbeat = Instant::now() + HEARTBEAT;
        while self.queue.is_empty() {
            let presence_changed = match &self.sent {
                None => true,
                Some(_) if self.once => return None,
                Some(_) => tokio::select! {
                    of_presence = self.watcher.changed() => of_presence,
                    () = tokio::time::sleep_until(self.recheck.min(heartbeat)) => self.recheck <= heartbeat,
                    () = self.stopping.cancelled() => return None,
                },
            };
            // Boxed, so that a waiting stream does not hold the space of the queries in it.
            Box::pin(self.look(presence_changed)).await?;
            if self.queue.is_empty() && Instant::now() >= heartbeat {
                return Some(if self.as_json {
                    Event::DEFAULT_KEEP_ALIVE
                } else {
                    Event::default().event("beat").data("1")
                });
            }
        }
        self.queue.pop_front()
    }

    /// Queues whatever has changed. None ends the stream, as when the game is deleted.
    async fn look(&mut self, presence_changed: bool) -> Option<()> {
        let game = self.watcher.slot.game().ok()?;
        let before = self.sent.replace(Arc::clone(&game));
        let moved_on = before.as_ref().is_none_or(|before| before.rev != game.rev);
        if before.as_ref().is_some_and(|before| {
            moved_on && (before.seats != game.seats || game.outcome().is_some())
        }) {
            self.identify_again().await?;
        }
        if presence_changed {
            // While the store is failing, the last known presence stands.
            self.attendance = self
                .viewer
                .app
                .live
                .attendance(&self.watcher.slot)
                .await
                .unwrap_or(self.attendance);
            self.recheck = Instant::now()
                + self
                    .attendance
                    .holds_for
                    .unwrap_or(Duration::from_secs(3600))
                    .max(RECONNECT / 10);
        }
        let page = (!self.as_json).then(|| GamePage::stored(&self.viewer, &game, self.attendance));
        if moved_on {
            let state = match &page {
                Some(page) => page.fragment(),
                None => json::state(&self.viewer, &game),
            };
            let event = Event::default().event("state").id(game.rev.to_string()).data(state);
            self.queue.push_back(if before.is_none() {
                event.retry(if self.once { POLL } else { RECONNECT })
            } else {
                event
            });
        }
        if game.is_online() {
            let presence = page.map_or_else(
                || json::presence(&game, self.attendance),
                |page| page.presence_fragment(),
            );
            if presence != self.sent_presence {
                self.queue.push_back(Event::default().event("presence").data(&presence));
                self.sent_presence = presence;
            }
        }
        Some(())
    }

    /// A seat may now be theirs, or their records may have changed.
    async fn identify_again(&mut self) -> Option<()> {
        let viewer = Arc::make_mut(&mut self.viewer);
        viewer.identify().await.ok()?;
        self.watcher = viewer.app.live.watch(Arc::clone(&self.watcher.slot), viewer.player());
        self.watcher.look_again();
        Some(())
    }
}
