//! The static files, compiled in and served from a folder named after their contents.

use std::sync::LazyLock;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

const SVG: &str = "image/svg+xml";

const STYLE: &str = concat!(
    include_str!("../../static/themes.css"),
    include_str!("../../static/page.css"),
    include_str!("../../static/board.css"),
    include_str!("../../static/play.css"),
    include_str!("../../static/study.css"),
);

const FILES: [(&str, &str, &str); 4] = [
    ("app.css", "text/css; charset=utf-8", STYLE),
    ("app.js", "text/javascript; charset=utf-8", include_str!("../../static/app.js")),
    ("icon.svg", SVG, include_str!("../../static/icon.svg")),
    ("wash.svg", SVG, include_str!("../../static/wash.svg")),
];

static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let hash =
        FILES.iter().fold(Sha256::new(), |hash, (.., text)| hash.chain_update(text)).finalize();
    format!("/static/{hash:.10x}")
});

pub fn folder() -> &'static str {
    &FOLDER
}

/// A file asked for in another version's folder is served too, but not cached.
pub fn find(path: &str) -> Option<Response> {
    let (asked_folder, name) = path.rsplit_once('/').filter(|_| path.starts_with("/static/"))?;
    let &(_, media, text) = FILES.iter().find(|(known, ..)| *known == name)?;
    let cache =
        if asked_folder == folder() { "public, max-age=31536000, immutable" } else { "no-cache" };
    Some(([(CONTENT_TYPE, media), (CACHE_CONTROL, cache)], text).into_response())
}
