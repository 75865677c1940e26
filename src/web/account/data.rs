//! All of an account's data, as one file.

use serde_json::json;

use crate::services::{Players, ServiceError};
use crate::web::page::attachment;
use crate::web::play;
use crate::web::prelude::*;

pub async fn download(
    _: at::AccountData,
    players: State<Arc<Players>>,
    clock: State<Arc<ServerClock>>,
    queue: State<Arc<EngineQueue>>,
    guards: State<Arc<Guards>>,
    viewer: Current,
) -> Reply {
    let (player, username) = viewer.session.owner()?;
    let now = clock.now();
    let _held = guards.upload(viewer.client.network)?;
    let turn = queue.turn_to_read(viewer.asker()).await;
    let (rows, played) = players.everything(player).await?;
    let blocked = players.blocked_by(player).await?;
    let writing = turn.run(move |_| {
        let games: Vec<_> =
            played.iter().map(|game| play::json::game(game, Some(player), now)).collect();
        let blocked: Vec<_> = blocked.iter().map(|name| name.as_str()).collect();
        format!("{:#}\n", json!({ "games": games, "blocked": blocked, "tables": rows }))
    });
    let text = writing.await.map_err(ServiceError::from)?;
    Ok(attachment(&format!("outflank-{username}.json"), "application/json", text))
}
