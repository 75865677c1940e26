//! Many saved games as one file.

use axum::response::Response;
use strum::VariantArray;

use super::query::SelectionQuery;
use crate::notation::{self, Format};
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
    let (selection, games) = (chosen.selection()?, super::games_of(&app, &viewer).await?);
    let write = move |_: &_| {
        selection.of(&games).iter().map(|it| notation::write(&it.record, format)).collect()
    };
    let text: String = app.services.study.compute(viewer.asker(), write).await?;
    Ok(attachment(&format!("outflank-library.{}", format.extension()), "text/plain", text))
}
