//! All of an account's data, as one file.

use axum::response::Response;
use serde_json::json;

use crate::services::ServiceError;
use crate::web::address::at;
use crate::web::app::AppState;
use crate::web::page::attachment;
use crate::web::play;
use crate::web::problem::Problem;
use crate::web::viewer::Current;

pub async fn download(
    _: at::AccountData,
    app: AppState,
    Current(viewer): Current,
) -> Result<Response, Problem> {
    let (player, username) = viewer.owner()?;
    let services = &app.services;
    let now = app.now();
    let _held = app.guards.upload(viewer.client.network)?;
    let turn = app.turn_to_read(viewer.asker()).await;
    let (rows, games) = services.players.everything(player).await?;
    let blocked = services.players.blocked_by(player).await?;
    let writing = turn.run(move |_| {
        let games: Vec<_> =
            games.iter().map(|game| play::json::game(game, Some(player), now)).collect();
        let blocked: Vec<_> = blocked.iter().map(|name| name.as_str()).collect();
        format!("{:#}\n", json!({ "games": games, "blocked": blocked, "tables": rows }))
    });
    let text = writing.await.map_err(ServiceError::from)?;
    Ok(attachment(&format!("outflank-{username}.json"), "application/json", text))
}
