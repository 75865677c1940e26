//! What people read. All wording is here or in the templates.

pub mod board;
pub mod game;
mod graph;
pub mod json;
mod narration;
pub mod picker;
pub mod picture;
mod qr;
pub mod refusal;
pub mod retry;
pub mod review;
mod square;
pub mod words;

use askama::Template;
use axum::response::{Html, IntoResponse, Response};

pub fn html<T: Template>(page: &T) -> Response {
    Html(render(page)).into_response()
}

/// The buttons that step through a line of `last` moves: label, where it leads if anywhere, and key.
pub fn steps(at: usize, last: usize) -> [(&'static str, Option<usize>, &'static str); 4] {
    [
        ("First", 0, ""),
        ("Back", at.saturating_sub(1), "ArrowLeft"),
        ("Next", last.min(at + 1), "ArrowRight"),
        ("Last", last, ""),
    ]
    .map(|(label, to, key)| (label, (to != at).then_some(to), key))
}

fn render<T: Template>(page: &T) -> String {
    let mut text = String::with_capacity(16 << 10);
    page.render_into(&mut text).expect("the views never fail to format");
    text
}
