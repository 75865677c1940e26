//! Telling why a request was refused: in a notice, on a page of its own, or as JSON.

mod accounts;
mod record;
mod tournaments;
mod wording;

use axum::http::StatusCode;
pub use record::import_cause;
use serde_json::json;
pub use wording::{fallback, message};

use super::address::SetupQuery;
use super::form;
use super::prelude::*;
use crate::services::{PlayerError, ServiceError};

#[derive(Template)]
#[template(path = "refusal/page.html")]
struct RefusalPage {
    t: Words,
    page: Page,
    title: Html,
    message: Html,
    /// The best way on.
    link: Href,
    label: Html,
}

pub fn json(problem: &Problem) -> Response {
    let error = message(Words::english(), problem).to_text();
    let mut body = json!({ "error": error, "code": problem.code() });
    if let Problem::Unknown(unknown) = problem {
        body["field"] = unknown.field.into();
    }
    Json(body).into_response()
}

/// For a refusal with no board or form to show.
pub fn page(viewer: &Viewer, problem: &Problem) -> Response {
    let t = viewer.words;
    let is_no_game = matches!(problem, Problem::Service(ServiceError::NoGame));
    let title = match problem.status() {
        _ if is_no_game => t.say("problem-no-game-title"),
        _ if problem.code() == "engine_closed" => t.say("problem-engine-closed-title"),
        StatusCode::NOT_FOUND => t.say("problem-no-page-title"),
        StatusCode::TOO_MANY_REQUESTS => t.say("problem-slower-title"),
        StatusCode::SERVICE_UNAVAILABLE => t.say("problem-unavailable-title"),
        _ => t.say("problem-title"),
    };
    let (link, label) = match problem {
        _ if is_no_game => {
            let query = viewer.links.uri.query().unwrap_or_default();
            let setup = form::read::<SetupQuery>(&[query.as_bytes()]).setup();
            let label = t.say("problem-play-setup").with("terms", t.terms(setup));
            (viewer.link(at::Home).with_setup(setup), label)
        }
        &Problem::Service(ServiceError::EngineClosed(id) | ServiceError::PositionClosed(id)) => {
            (viewer.link(at::Game { id }), t.say("go-to-your-game"))
        }
        Problem::Service(ServiceError::Player(PlayerError::AccountNeeded)) => {
            (viewer.link(at::Login), t.say("sign-in"))
        }
        Problem::BadLine(bad) if let Some(record) = &bad.partial => {
            (viewer.link(at::Analysis).with_line(&record.line), t.say("import-partial"))
        }
        Problem::NoPuzzle => (viewer.link(at::NextPuzzle), t.say("next-puzzle")),
        Problem::NoSavedGame | Problem::LibraryChanged => {
            (viewer.link(at::Library), t.say("library"))
        }
        Problem::NoDrill | Problem::Service(ServiceError::TooManyLines(_)) => {
            (viewer.link(at::Drills), t.say("your-lines"))
        }
        _ if viewer.is_get && problem.retry_after().is_some() => {
            (Href::requested(&viewer.site.base, &viewer.links.here()), t.say("try-again"))
        }
        _ => (viewer.link(at::Home), t.say("problem-go-home")),
    };
    respond(&RefusalPage {
        t,
        page: Page::new(viewer, Section::Play),
        title: title.html(),
        message: message(t, problem),
        link,
        label: label.html(),
    })
}
