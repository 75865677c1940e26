//! A player's name, their other devices, and being forgotten.

use axum::response::Response;

use super::settings::SettingsPage;
use crate::players::Code;
use crate::web::cookies::{PLAYER, VISIT};
use crate::web::fields::Fields;
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::{html, refusal};

/// The settings page again, with the reason and what was typed.
fn refused(viewer: &Viewer, form: &Fields, problem: &Problem) -> Response {
    let mut page = SettingsPage::new(viewer);
    page.notice = Some(refusal::message(problem));
    page.name = form.raw("name").unwrap_or(page.name);
    refusal::with_status(html(&page), problem)
}

/// These forms store a player who may never have a game, so they pass the same checks as a game.
async fn admit(viewer: &Viewer) -> Result<(), Problem> {
    if viewer.profile.is_none() {
        viewer.app.guards.new_game(viewer)?;
        viewer.app.live.room_for_a_game().await?;
    }
    Ok(())
}

pub async fn rename(Visit(viewer): Visit, form: Fields) -> Result<Response, Problem> {
    let name = match form.player_name(&viewer) {
        Ok(name) => name,
        Err(problem) => return Ok(refused(&viewer, &form, &problem)),
    };
    admit(&viewer).await?;
    viewer.app.live.players.rename(&*viewer.enrol(&form).await?, name.as_ref()).await?;
    Ok(viewer.redirect("/settings?done=name"))
}

/// The code is in the answer itself, so that it is never part of an address.
pub async fn issue_code(Visit(viewer): Visit, form: Fields) -> Result<Response, Problem> {
    admit(&viewer).await?;
    let (live, player) = (&viewer.app.live, viewer.enrol(&form).await?);
    let mut page = SettingsPage::new(&viewer);
    page.code = Some(live.players.issue_code(player.id, live.now().wall).await?);
    Ok(html(&page))
}

pub async fn link(Visit(viewer): Visit, form: Fields) -> Result<Response, Problem> {
    let live = &viewer.app.live;
    if viewer.blocks_cookies {
        return Err(Problem::CookiesBlocked);
    }
    if let Err(problem) = viewer.app.guards.code_guess(&viewer) {
        return Ok(refused(&viewer, &form, &problem));
    }
    let code = Code::typed(form.get("code").unwrap_or_default());
    let Some(owner) = live.players.redeem(&code, viewer.player(), live.now().wall).await? else {
        return Ok(refused(&viewer, &form, &Problem::BadCode));
    };
    live.merge(viewer.enrol(&form).await?.id, owner).await?;
    let mut response = viewer.redirect("/settings?done=link");
    viewer
        .token()
        .into_iter()
        .for_each(|token| viewer.set_cookie(response.headers_mut(), PLAYER, token.cookie()));
    // The other device's results are not this visit's.
    viewer.clear_cookie(response.headers_mut(), VISIT);
    Ok(response)
}

pub async fn forget(Visit(viewer): Visit, _: Fields) -> Result<Response, Problem> {
    if let Some(player) = viewer.player() {
        viewer.app.live.forget(player).await?;
    }
    let mut response = viewer.redirect("/settings?done=forget");
    viewer.clear_cookie(response.headers_mut(), PLAYER);
    viewer.set_cookie(response.headers_mut(), VISIT, "0.0.0");
    Ok(response)
}
