//! A link that answers only when there is news, for those with no script who do not want reloads.

use std::time::Duration;

use super::app::App;
use super::problem::Problem;
use super::viewer::Viewer;
use crate::runtime::Topic;
use crate::services::ServiceError;

/// One wait is shorter than a proxy's usual patience, and redirects to the next. Browsers follow
/// twenty redirects.
const WAIT: Duration = Duration::from_secs(45);
const WAITS: u32 = 15;

/// What `look` gives once that `is_news`, or as it is after one wait.
pub async fn until<T, F: Future<Output = Result<T, ServiceError>>>(
    app: &App,
    viewer: &Viewer,
    topic: Topic,
    look: impl Fn() -> F,
    is_news: impl Fn(&T) -> bool,
) -> Result<T, Problem> {
    let services = &app.services;
    let runtime = &app.services.runtime;
    let _held = app.guards.stream(viewer.client.network, viewer.player())?;
    let _visiting = viewer.player().map(|player| services.pairing.visits.note_stream(player));
    let mut news = runtime.bus.subscribe([topic]);
    let mut time_up = runtime.clock.sleep(WAIT);
    loop {
        let seen = Box::pin(look()).await?;
        if is_news(&seen) {
            return Ok(seen);
        }
        tokio::select! {
            _ = news.next() => {}
            () = &mut time_up => return Ok(seen),
            () = runtime.tasks.stopping.cancelled() => return Ok(seen),
        }
    }
}

/// The count for the next redirect after that many, if there may be one.
pub fn again(app: &App, waits: u32) -> Option<u32> {
    (waits < WAITS && !app.services.runtime.tasks.stopping.is_cancelled()).then(|| waits + 1)
}
