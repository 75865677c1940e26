//! Pasting or uploading games. Nothing is stored: a game that is read becomes an address.

use askama::Template;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::notation::{self, BadGame, Record};
use crate::web::address::record_address;
use crate::web::fields::{FORM, Fields, media_type, read_body};
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::{html, refusal, words};

/// The most games that the page offers to pick from.
const LISTED: usize = 10_000;

/// Room for the rest of the form around a file.
const FORM_OVERHEAD: usize = 16 << 10;

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    v: &'a Viewer,
    text: String,
    notice: Option<String>,
    games: Vec<Result<Record, BadGame>>,
    /// How many games the file held, listed or not.
    found: usize,
}

impl<'a> ImportPage<'a> {
    fn new(v: &'a Viewer) -> Self {
        Self { v, text: String::new(), notice: None, games: Vec::new(), found: 0 }
    }
}

pub async fn show(Visit(viewer): Visit) -> Response {
    html(&ImportPage::new(&viewer))
}

pub async fn read(Visit(viewer): Visit, request: Request) -> Result<Response, Problem> {
    let held = (viewer.app.guards.study(&viewer)?, viewer.app.guards.upload()?);
    let (text, file) = match receive(&viewer, request).await {
        Ok(received) => received,
        Err(problem) if viewer.wants_json => return Err(problem),
        Err(problem) => {
            let page =
                ImportPage { notice: Some(refusal::message(&problem)), ..ImportPage::new(&viewer) };
            return Ok(refusal::with_status(html(&page), &problem));
        }
    };
    let live = std::sync::Arc::clone(&viewer.app.live);
    let work = move |_: &_| {
        let _held = held;
        answer(ImportPage { text, ..ImportPage::new(&viewer) }, &file)
    };
    Ok(live.compute(work).await?)
}

/// The pasted text and the file, from a form of either encoding or from a body that is the file.
async fn receive(viewer: &Viewer, request: Request) -> Result<(String, Bytes), Problem> {
    let (media, limit) = (media_type(&request), viewer.app.site.limits.upload_bytes);
    let (parts, body) = request.into_parts();
    let body =
        read_body(viewer, body, limit + FORM_OVERHEAD).await.map_err(|problem| match problem {
            Problem::TooLarge(_) => Problem::TooLarge(limit),
            other => other,
        })?;
    let (mut text, mut file) = (String::new(), Bytes::new());
    if media.as_deref() == Some("multipart/form-data") {
        let mut request = Request::from_parts(parts, Body::from(body));
        DefaultBodyLimit::disable().apply(&mut request);
        let mut form =
            Multipart::from_request(request, &()).await.map_err(|_| Problem::NotAForm)?;
        while let Some(field) = form.next_field().await.map_err(|_| Problem::NotAForm)? {
            let (is_file, is_text) = (
                field.file_name().is_some() || field.name() == Some("file"),
                field.name() == Some("text"),
            );
            let bytes = field.bytes().await.map_err(|_| Problem::NotAForm)?;
            if is_file && file.is_empty() {
                file = bytes;
            } else if is_text {
                text = String::from_utf8_lossy(&bytes).into_owned();
            }
        }
    } else {
        match (media.as_deref() == Some(FORM))
            .then(|| Fields::parse(&body))
            .as_ref()
            .and_then(|form| form.raw("text"))
        {
            Some(pasted) => text = pasted.to_owned(),
            None => file = body,
        }
    }
    if text.len().max(file.len()) > limit {
        Err(Problem::TooLarge(limit))
    } else {
        Ok((text, file))
    }
}

fn answer(mut page: ImportPage<'_>, file: &[u8]) -> Response {
    let source = if file.is_empty() { page.text.as_bytes() } else { file };
    let keep = |game| page.games.extend((page.games.len() < LISTED).then_some(game));
    let failure = match notation::read_each(source, keep) {
        Err(error) => Some(error.to_string()),
        Ok(found) => {
            page.found = found;
            match page.games.as_slice() {
                [Ok(record)] => return page.v.redirect(&record_address(record)),
                [Err(bad)] => Some(bad.to_string()),
                games => games
                    .iter()
                    .all(Result::is_err)
                    .then(|| "none of its games can be read".to_owned()),
            }
        }
    };
    let Some(failure) = failure else { return html(&page) };
    let notice = format!("That cannot be opened: {failure}.");
    if page.v.wants_json {
        return (StatusCode::UNPROCESSABLE_ENTITY, axum::Json(json!({ "error": notice })))
            .into_response();
    }
    page.notice = Some(notice);
    (StatusCode::UNPROCESSABLE_ENTITY, html(&page)).into_response()
}
