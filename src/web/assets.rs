//! The static files, compiled in and served from a folder named after their contents.

use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

/// The text of some files in one folder of `static`, end to end.
macro_rules! joined {
    ($folder:literal: $($name:literal),+) => {
        concat!($(include_str!(concat!("../../static/", $folder, "/", $name))),+)
    };
}

const STYLE: &str = joined!("style":
    "themes.css", "page.css", "controls.css", "prose.css", "stage.css", "board.css", "play.css",
    "door.css", "study.css", "learn.css", "explorer.css", "tournament.css", "meeting.css"
);

/// Each module comes after those that it imports.
const MODULES: &str = joined!("script":
    "page.js", "taps.js", "messages.js", "board.js", "clocks.js", "morph.js", "extras.js",
    "show.js", "requests.js", "input.js", "stream.js", "main.js"
);

struct File {
    name: &'static str,
    media: &'static str,
    content: Bytes,
}

static FILES: LazyLock<[File; 8]> = LazyLock::new(|| {
    let file = |name, media, content: &[u8]| File { name, media, content: content.to_vec().into() };
    let svg = "image/svg+xml";
    let png = "image/png";
    let manifest = include_bytes!("../../static/app.webmanifest");
    [
        file("app.css", "text/css; charset=utf-8", STYLE.as_bytes()),
        file("app.js", "text/javascript; charset=utf-8", one_script(MODULES).as_bytes()),
        file("app.webmanifest", "application/manifest+json", manifest),
        file("icon.svg", svg, include_bytes!("../../static/icons/icon.svg")),
        file("wash.svg", svg, include_bytes!("../../static/icons/wash.svg")),
        file("icon-180.png", png, include_bytes!("../../static/icons/icon-180.png")),
        file("icon-192.png", png, include_bytes!("../../static/icons/icon-192.png")),
        file("icon-512.png", png, include_bytes!("../../static/icons/icon-512.png")),
    ]
});

static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let hash = FILES.iter().fold(Sha256::new(), |hash, file| hash.chain_update(&file.content));
    format!("/static/{}", hex::encode(&hash.finalize()[..5]))
});

/// Modules that share one scope need no imports. Lines of comment go too.
fn one_script(modules: &str) -> String {
    let is_code = |line: &&str| {
        !["import ", "//", "/**", "* "].iter().any(|start| line.trim_start().starts_with(start))
    };
    modules.split_inclusive('\n').filter(is_code).collect()
}

pub fn folder() -> &'static str {
    &FOLDER
}

/// A file asked for in another version's folder is served too, but not cached.
pub fn find(path: &str) -> Option<Response> {
    let (asked_folder, name) = path.rsplit_once('/').filter(|_| path.starts_with("/static/"))?;
    let file = FILES.iter().find(|file| file.name == name)?;
    let cache =
        if asked_folder == folder() { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(CONTENT_TYPE, file.media), (CACHE_CONTROL, cache)];
    Some((headers, file.content.clone()).into_response())
}
