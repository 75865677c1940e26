//! The fields of a query or a posted form.

use std::str::FromStr;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header::CONTENT_TYPE;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::Body as _;
use unicode_normalization::UnicodeNormalization;

use super::problem::Problem;
use super::viewer::{Viewer, Visit};
use crate::game::PlayerName;
use crate::rules::Square;

#[derive(Default)]
pub struct Fields {
    pairs: Vec<(String, String)>,
    /// The body was something other than a form, and none of it was read.
    pub foreign: bool,
}

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        Self { pairs: serde_urlencoded::from_bytes(encoded).unwrap_or_default(), foreign: false }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A field as it was sent. Its name may be in either letter case.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// A field without the space around it. A blank one is absent.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.raw(name).map(str::trim).filter(|value| !value.is_empty())
    }

    /// A field's value, or none if it is absent or unreadable.
    pub fn read<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// A square as people type it: in either case or width, with or without a space.
    pub fn square(&self, name: &str) -> Option<Square> {
        self.get(name)?.nfkc().filter(|c| !c.is_whitespace()).collect::<String>().parse().ok()
    }

    /// The name in the form or, if it has no such field, the one the viewer last used.
    pub fn player_name(&self, viewer: &Viewer) -> Result<Option<PlayerName>, Problem> {
        PlayerName::parse(self.raw("name").unwrap_or(viewer.name())).map_err(Problem::Name)
    }
}

/// Reads a whole body, refusing one that is too large or too slow.
pub async fn read_body(viewer: &Viewer, body: Body, limit: usize) -> Result<Bytes, Problem> {
    if body.size_hint().lower() > limit as u64 {
        return Err(Problem::TooLarge(limit));
    }
    let reading =
        tokio::time::timeout(viewer.app.site.limits.body_time, Limited::new(body, limit).collect());
    match reading.await.map_err(|_| Problem::TooSlow)? {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(Problem::TooLarge(limit)),
        Err(_) => Err(Problem::TooSlow),
    }
}

/// The media type of a request's body, in lower case.
pub fn media_type(request: &Request) -> Option<String> {
    let header = request.headers().get(CONTENT_TYPE)?.to_str().ok()?;
    Some(header.split(';').next()?.trim().to_ascii_lowercase())
}

pub const FORM: &str = "application/x-www-form-urlencoded";

/// A posted form, followed by the fields of the address that it was posted to.
impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let is_form = media_type(&request).is_none_or(|media| media == FORM);
        let (mut parts, body) = request.into_parts();
        let Visit(viewer) = Visit::from_request_parts(&mut parts, state).await?;
        let body = read_body(&viewer, body, viewer.app.site.limits.form_bytes).await?;
        let mut fields = if is_form {
            Self::parse(&body)
        } else {
            Self { foreign: !body.is_empty(), ..Self::default() }
        };
        fields.pairs.extend(viewer.query().pairs);
        Ok(fields)
    }
}
