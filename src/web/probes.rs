//! What machines ask for.

use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::site::Site;

pub async fn health(app: &App) -> Response {
    match app.services.runtime.clock.health().await {
        Ok(()) => "ok\n".into_response(),
        Err(error) => {
            app.metrics.store_failed(&error);
            let text = "the database is not taking writes\n";
            (StatusCode::SERVICE_UNAVAILABLE, [(RETRY_AFTER, "5")], text).into_response()
        }
    }
}

/// Games stay open to robots, because chat previews obey this file.
pub fn robots(site: &Site) -> Response {
    let base = site.base.as_str();
    let closed = [
        "/analysis",
        "/explorer",
        "/games/*/review",
        "/games/*/export",
        "/games/*/events",
        "/import",
        "/puzzles/next",
        "/tournaments/*/events",
        "/tournaments/*/export",
    ];
    closed
        .iter()
        .fold("User-agent: *\n".to_owned(), |text, path| format!("{text}Disallow: {base}{path}\n"))
        .into_response()
}
