//! `POST /games/{id}/{action}`.

use std::sync::Arc;
use std::time::Duration;

use axum::response::{IntoResponse, Response};

use super::game::find;
use crate::game::{Action, PlayerId, Refusal};
use crate::live::{Seen, Slot};
use crate::web::address::game_address;
use crate::web::fields::Fields;
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::json;

/// How long an answer waits for the computer, so that the next page has its reply.
const REPLY_WAIT: Duration = Duration::from_secs(3);

enum Request {
    Act(Action),
    Join,
    Claim,
    Suggest,
}

fn requested(viewer: &Viewer, form: &Fields) -> Result<Request, Problem> {
    Ok(Request::Act(match viewer.uri.path().rsplit('/').next().unwrap_or_default() {
        "move" => Action::Move { square: form.square("square"), rev: form.read("rev") },
        "undo" => Action::Undo { rev: form.read("rev") },
        "resign" => Action::Resign,
        "draw" => Action::Draw,
        "decline" => Action::Decline,
        "abort" => Action::Abort,
        "rematch" => Action::Rematch,
        "pause" => Action::Pause,
        "resume" => Action::Resume,
        "join" => return Ok(Request::Join),
        "claim" => return Ok(Request::Claim),
        "suggest" => return Ok(Request::Suggest),
        _ => return Err(Problem::NoPage),
    }))
}

/// A reload or a bookmark of an action's address leads to the game.
pub async fn revisit(Visit(viewer): Visit) -> Result<Response, Problem> {
    requested(&viewer, &Fields::default())?;
    Ok(viewer.redirect(&game_address(&*find(&viewer).await?.game()?)))
}

pub async fn perform(Visit(viewer): Visit, form: Fields) -> Result<Response, Problem> {
    let (request, mut slot) = (requested(&viewer, &form)?, find(&viewer).await?);
    let live = &viewer.app.live;
    let seated = viewer.player().ok_or(Refusal::NoSeat);
    let mut player = viewer.player();
    match request {
        Request::Join => player = Some(join(&viewer, &slot, &form).await?),
        Request::Claim => live.claim(&slot, seated?).await?,
        Request::Suggest => {
            let (seated, _held) = (seated?, viewer.app.guards.study(&viewer)?);
            live.suggest(&slot, seated).await?;
        }
        Request::Act(action) => {
            let (seated, rematch) = (seated?, action == Action::Rematch);
            if rematch && !slot.game()?.rematched {
                viewer.app.guards.new_game(&viewer)?;
                live.room_for_a_game().await?;
            }
            match form.get("accept") {
                Some(_) => live.accept(&slot, seated, action).await?,
                None => live.act(&slot, seated, action).await?,
            }
            if rematch && slot.game()?.rematched {
                slot = live.slot(slot.id.successor()).await?;
            }
        }
    }
    live.see(&slot, player, Seen::Action);
    viewer.app.metrics.actions.inc();
    respond(&viewer, player, &slot).await
}

async fn join(viewer: &Viewer, slot: &Arc<Slot>, form: &Fields) -> Result<PlayerId, Problem> {
    let live = &viewer.app.live;
    // The page with the key set a cookie. Without cookies the seat would be taken and lost at once.
    if form.get("key").is_some() && !viewer.cookies.any {
        return Err(Problem::CookiesBlocked);
    }
    // A late-comer is refused before they are stored, unless this is the second half of a double click.
    let known = viewer.returning(form).await?;
    slot.game()?.join(known.unwrap_or_else(|| PlayerId::derived("guest")), None, live.now())?;
    let name = form.player_name(viewer)?;
    let player = viewer.enrol(form).await?;
    live.players.rename(&player, name.as_ref()).await?;
    live.join(slot, player.id, name).await?;
    Ok(player.id)
}

/// The answer to an accepted post: the game, or the way to it.
pub async fn respond(
    viewer: &Viewer,
    player: Option<PlayerId>,
    slot: &Slot,
) -> Result<Response, Problem> {
    if slot.game()?.owed_reply().is_some() {
        let reply = viewer
            .app
            .live
            .stopping
            .run_until_cancelled(slot.until(|game| game.owed_reply().is_none()));
        tokio::time::timeout(REPLY_WAIT, reply).await.ok();
    }
    let game = slot.game()?;
    Ok(if viewer.wants_json {
        json::game(viewer, player, &game).into_response()
    } else {
        viewer.redirect(&format!("{}#board", game_address(&game)))
    })
}
