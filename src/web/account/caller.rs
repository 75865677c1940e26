//! Extracts a [`Caller`]: what is known of the device that asks.

use axum::extract::FromRequestParts;
use axum::http::header::USER_AGENT;
use axum::http::request::Parts;

use crate::services::Caller;
use crate::web::prelude::*;

/// A word in a `User-Agent`, and the name to show. The first match counts: Edge also says Chrome.
const BROWSERS: [(&str, &str); 4] =
    [("Edg", "Edge"), ("Firefox", "Firefox"), ("Chrome", "Chrome"), ("Safari", "Safari")];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Mac", "Mac"),
    ("Linux", "Linux"),
];

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Current(viewer) = Current::from_request_parts(parts, state).await?;
        let agent =
            parts.headers.get(USER_AGENT).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let name = |known: &[(&str, &'static str)]| {
            known.iter().find(|it| agent.contains(it.0)).map(|it| it.1)
        };
        let label = Vec::from_iter(name(&BROWSERS).into_iter().chain(name(&SYSTEMS))).join(" · ");
        Ok(Self { address: viewer.client.network, label, proofs: viewer.session.cookies.proofs() })
    }
}
