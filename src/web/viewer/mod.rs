//! Whoever made a request, and how they want to be answered.

mod links;
mod session;

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT, ACCEPT_LANGUAGE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::Response;
use axum_extra::routing::TypedPath;

use self::links::Links;
use self::session::Session;
use super::address::{EventsQuery, Href};
use super::preferences::Preferences;
use super::problem::Problem;
use super::proxy::Client;
use super::site::Site;
use super::text::{Language, Words};
use crate::player::{PlayerId, Username};
use crate::services::{Asker, Identity, ServiceError};
use crate::time::WallTime;

#[derive(Clone)]
pub struct Viewer {
    pub site: Arc<Site>,
    pub client: Client,
    pub session: Session,
    pub links: Links,
    pub prefs: Preferences,
    pub words: Words,
    pub wants_json: bool,
    /// Our script sent the request.
    pub scripted: bool,
    pub is_get: bool,
}

/// Extracts the request's viewer.
pub struct Current(pub Arc<Viewer>);

impl Deref for Current {
    type Target = Arc<Viewer>;

    fn deref(&self) -> &Arc<Viewer> {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Current {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.get().cloned().map(Self).ok_or(ServiceError::Panicked.into())
    }
}

impl Viewer {
    /// An anonymous viewer, until [`Self::identify`] is called.
    pub fn new(
        site: Arc<Site>,
        client: Client,
        method: &Method,
        uri: Uri,
        headers: &HeaderMap,
    ) -> Self {
        let header =
            |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let session = Session::new(&site, &client, headers);
        let links = Links { site: Arc::clone(&site), origin: client.origin.clone(), uri };
        let mut prefs = session.cookies.preferences().unwrap_or_default();
        prefs.language = links.language().or(prefs.language);
        let language = prefs.language.or_else(|| Language::accepted(header(ACCEPT_LANGUAGE)));
        Self {
            wants_json: !header(ACCEPT).starts_with("text/html")
                && header(ACCEPT).to_ascii_lowercase().contains("application/json"),
            words: Words::new(language.unwrap_or(site.language), prefs.theme),
            scripted: headers.contains_key("outflank-script"),
            is_get: method == Method::GET,
            site,
            client,
            session,
            links,
            prefs,
        }
    }

    /// A stream calls it again, to learn whether its sign-in has ended.
    pub async fn identify(&mut self, identity: &Identity) -> Result<(), ServiceError> {
        if let Some(prefs) = self.session.identify(identity).await? {
            let language = self.links.language().or(prefs.language);
            self.prefs = Preferences { language, ..prefs };
            self.words = Words::new(language.unwrap_or(self.words.language()), prefs.theme);
        }
        Ok(())
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.session.player()
    }

    pub fn username(&self) -> Option<&Username> {
        self.session.username()
    }

    pub fn link(&self, path: impl TypedPath) -> Href {
        self.links.to(path)
    }

    /// The address of a page's stream. `role` is whatever else decides how that page is rendered.
    pub fn stream_link(&self, stream: Href, role: &str) -> Href {
        let look = format!("{}.{}.{role}", self.prefs, self.words.language());
        stream.with(&EventsQuery::for_a_page(look))
    }

    /// Who they are to the engine's queue, which takes turns by address and player.
    pub fn asker(&self) -> Asker {
        Asker { address: Some(self.client.network), player: self.player() }
    }

    /// Whole days since 1970 where they are, or in UTC if the script has not said where that is.
    pub fn own_day(&self, now: WallTime) -> i64 {
        let minutes_east = self.session.cookies.zone.unwrap_or(0);
        WallTime::from_millis(now.millis() + i64::from(minutes_east) * 60_000).day()
    }

    /// Adds the cookies that every answer carries.
    pub fn keep_cookies(&self, response: &mut Response) {
        let uri = &self.links.uri;
        let waited = uri.query().is_some_and(|it| it.split('&').any(|it| it.starts_with("wait=")));
        let may_be_late = self.scripted || waited || uri.path().ends_with("/events");
        self.session.keep_cookies(response, self.prefs, may_be_late);
    }
}
