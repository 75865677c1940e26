//! The routes. Each extracts, calls `live`, and renders.

mod action;
mod analysis;
mod editor;
mod events;
mod export;
mod game;
mod guide;
mod identity;
mod import;
mod lists;
mod probes;
mod review;
mod settings;
mod start;

use axum::Router;
use axum::routing::get;

use super::problem::Problem;
pub use game::refused_action;
pub use probes::{health, robots};
pub use start::refused_start;

pub fn router() -> Router {
    Router::new()
        .route("/", get(start::show))
        .route("/games", get(lists::your_games).post(start::create))
        .route("/games/{id}", get(game::show))
        .route("/games/{id}/events", get(events::stream))
        .route("/games/{id}/review", get(review::of_game))
        .route("/games/{id}/export", get(export::game))
        .route("/games/{id}/{action}", get(action::revisit).post(action::perform))
        .route("/lobby", get(lists::lobby))
        .route("/analysis", get(analysis::show))
        .route("/analysis/edit", get(editor::show))
        .route("/analysis/review", get(review::of_line))
        .route("/analysis/export", get(export::line))
        .route("/import", get(import::show).post(import::read))
        .route("/guide", get(guide::show))
        .route("/settings", get(settings::show).post(settings::change))
        .route("/settings/name", get(settings::revisit).post(identity::rename))
        .route("/settings/code", get(settings::revisit).post(identity::issue_code))
        .route("/settings/link", get(settings::revisit).post(identity::link))
        .route("/settings/forget", get(settings::revisit).post(identity::forget))
        .fallback(async || Problem::NoPage)
}
