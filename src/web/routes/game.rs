//! `GET /games/{id}`.

use std::sync::Arc;
use std::time::Duration;

use axum::response::{IntoResponse, Response};

use crate::game::{Game, Rev};
use crate::live::{LiveError, Seen, Slot};
use crate::web::address::game_address;
use crate::web::fields::Fields;
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::game::GamePage;
use crate::web::views::{html, json};

/// One wait is shorter than a proxy's usual patience, and redirects to the next. Browsers follow
/// twenty redirects.
const WAIT_STEP: Duration = Duration::from_secs(15);
const STEPS_IN_A_WAIT: u32 = 3;
const WAITS: u32 = 15;

/// The game that a request's path names.
pub async fn find(viewer: &Viewer) -> Result<Arc<Slot>, Problem> {
    let id = viewer
        .uri
        .path()
        .strip_prefix("/games/")
        .and_then(|rest| rest.split('/').next()?.parse().ok());
    Ok(viewer.app.live.slot(id.ok_or(LiveError::NoGame)?).await?)
}

pub async fn show(Visit(viewer): Visit) -> Result<Response, Problem> {
    let (slot, query) = (find(&viewer).await?, viewer.query());
    let seen = if viewer.wants_json || viewer.scripted { Seen::Action } else { Seen::Page };
    viewer.app.live.see(&slot, viewer.player(), seen);
    let waited_for = query.read::<Rev>("wait");
    if let Some(rev) = waited_for {
        wait(&viewer, &slot, rev, seen).await?;
    }
    let game = slot.game()?;
    if viewer.wants_json {
        return Ok(json::game(&viewer, viewer.player(), &game).into_response());
    }
    if game.rematched && query.get("follow").is_some() {
        let rematch = viewer.app.live.slot(game.id.successor()).await?.game()?;
        return Ok(viewer.redirect(&format!("{}#board", game_address(&rematch))));
    }
    if let Some(rev) = waited_for {
        let round = query.read::<u32>("round").unwrap_or(0);
        let again = game.rev == rev && round < WAITS && !viewer.app.live.stopping.is_cancelled();
        let next =
            if again { format!("&wait={rev}&follow=1&round={}", round + 1) } else { String::new() };
        return Ok(viewer.redirect(&format!("{}{next}#board", game_address(&game))));
    }
    page(&viewer, &slot, &game, &query, None).await
}

/// Waits for a while for the game to move on from `rev`, counting the viewer as there meanwhile.
async fn wait(viewer: &Viewer, slot: &Slot, rev: Rev, seen: Seen) -> Result<(), Problem> {
    let (live, _held) = (&viewer.app.live, viewer.app.guards.stream(viewer)?);
    for _ in 0..STEPS_IN_A_WAIT {
        let change = live.stopping.run_until_cancelled(slot.until(|game| game.rev != rev));
        if tokio::time::timeout(WAIT_STEP, change).await.is_ok() {
            break;
        }
        live.see(slot, viewer.player(), seen);
    }
    Ok(())
}

async fn page(
    viewer: &Viewer,
    slot: &Slot,
    game: &Game,
    query: &Fields,
    notice: Option<String>,
) -> Result<Response, Problem> {
    let attendance = viewer.app.live.attendance(slot).await?;
    let mut page = GamePage::stored(viewer, game, attendance).asked(query);
    page.notice = notice;
    Ok(html(&page))
}

/// The game that a refused request was about, as it is now, with the reason.
pub async fn refused_action(viewer: &Viewer, notice: String) -> Option<Response> {
    let slot = find(viewer).await.ok()?;
    page(viewer, &slot, &*slot.game().ok()?, &Fields::default(), Some(notice)).await.ok()
}
