//! Many saved games as one file.

use axum::response::Response;
use strum::VariantArray;

use super::query::SelectionQuery;
use crate::notation::{self, Format};
use crate::services::ServiceError;
use crate::training::Saved;
use crate::web::address::at;
use crate::web::app::AppState;
use crate::web::form::{Field, Query};
use crate::web::page::attachment;
use crate::web::problem::Problem;
use crate::web::viewer::Current;

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct FormatQuery {
    format: Field<Format>,
}

pub async fn all(
    _: at::LibraryExport,
    app: AppState,
    Current(viewer): Current,
    Query(chosen): Query<SelectionQuery>,
    Query(query): Query<FormatQuery>,
) -> Result<Response, Problem> {
    let format = query.format.known("format", Format::VARIANTS)?.unwrap_or(Format::Pgn);
    let selection = chosen.selection()?;
    let turn = app.turn_to_read(viewer.asker()).await;
    let games = match viewer.player() {
        Some(player) => app.services.library.games(player, &selection, 0, Saved::MOST).await?,
        None => Vec::new(),
    };
    let writing =
        turn.run(move |_| games.iter().map(|it| notation::write(&it.record, format)).collect());
    let text: String = writing.await.map_err(ServiceError::from)?;
    Ok(attachment(&format!("outflank-library.{}", format.extension()), "text/plain", text))
}
