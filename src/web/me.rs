//! `/me`: what waits for the viewer, once or as a stream.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};

use super::address::{EventsQuery, at};
use super::agenda::MeJson;
use super::app::AppState;
use super::form::Query;
use super::problem::Problem;
use super::stream::Streams;
use super::viewer::Current;

pub async fn show(_: at::Me, app: AppState, Current(viewer): Current) -> Result<Response, Problem> {
    Ok(match viewer.wants_json {
        true => Json(MeJson::load(&app.services.games, viewer.profile.as_deref()).await?)
            .into_response(),
        false => viewer.link(at::Games).redirect(),
    })
}

/// A bot is listed in the lobby for as long as it follows this as JSON.
pub async fn stream(
    _: at::MyEvents,
    app: AppState,
    streams: State<Streams>,
    Current(viewer): Current,
    Query(query): Query<EventsQuery>,
) -> Result<Response, Problem> {
    let listener = streams.admit(&viewer)?;
    let bot = viewer.profile.as_deref().filter(|it| it.is_bot() && !query.is_for_a_page());
    let listed = bot.map(|bot| app.services.players.connect_bot(bot.id));
    Ok(listener.send_agenda(&query, listed))
}
