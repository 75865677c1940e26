//! Opening and cancelling a seek.

use std::sync::Arc;

use axum::Json;
use axum::response::{IntoResponse, Response};
use strum::VariantArray;

use super::draw;
use crate::game::{Opening, TimeControl};
use crate::player::Profile;
use crate::seek::Wish;
use crate::services::PlayerError;
use crate::web::address::{LobbyQuery, at};
use crate::web::agenda::MeJson;
use crate::web::app::{App, AppState};
use crate::web::form::AnyBody;
use crate::web::play::SeekForm;
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};

pub async fn open(
    _: at::Seeks,
    app: AppState,
    Current(viewer): Current,
    AnyBody { form, is_foreign }: AnyBody<SeekForm>,
) -> Result<Response, Problem> {
    app.require_lobby()?;
    let sought = if is_foreign { Err(Problem::NotAForm) } else { seek(&app, &viewer, &form).await };
    answer(&app, &viewer, sought.map(Some)).await
}

pub async fn cancel(
    _: at::CancelSeek,
    app: AppState,
    Current(viewer): Current,
) -> Result<Response, Problem> {
    app.require_lobby()?;
    let cancelled = match viewer.player() {
        Some(player) => app.services.pairing.cancel(player).await,
        None => Ok(()),
    };
    answer(&app, &viewer, cancelled.map(|()| viewer.profile.clone()).map_err(Problem::from)).await
}

async fn seek(app: &App, viewer: &Viewer, form: &SeekForm) -> Result<Arc<Profile>, Problem> {
    let wish = Wish {
        clock: form.clock.known("clock", None::<TimeControl>)?.unwrap_or_default(),
        opening: form.opening.known("opening", Opening::VARIANTS)?.unwrap_or_default(),
        rated: form.rated.is_given(),
    };
    if wish.rated && viewer.username().is_none() {
        return Err(PlayerError::AccountNeeded.into());
    }
    let name = viewer.chosen_name(&form.name)?;
    let key = form.key.value();
    viewer.require_cookies(key)?;
    app.guards.new_game(viewer.client.network)?;
    let player = viewer.enrol(&app.services.identity, key).await?;
    if name.is_some() {
        app.services.identity.rename(&player, name.as_ref()).await?;
    }
    app.services.pairing.seek(&player, name, wish).await?;
    Ok(player)
}

async fn answer(
    app: &App,
    viewer: &Viewer,
    done: Result<Option<Arc<Profile>>, Problem>,
) -> Result<Response, Problem> {
    match (done, viewer.wants_json) {
        (done, true) => {
            Ok(Json(MeJson::load(&app.services.games, done?.as_deref()).await?).into_response())
        }
        (Ok(_), false) => Ok(viewer.link(at::Lobby).with(&LobbyQuery::following()).redirect()),
        (Err(problem), false) => {
            let page = draw(app, viewer, Some(&problem)).await?;
            Ok(problem.refuse_with(page))
        }
    }
}
