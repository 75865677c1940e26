use std::borrow::Borrow;
use std::sync::{Arc, OnceLock};

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT, REFERER};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use uuid::Uuid;

use super::App;
use super::cookies::Cookies;
use super::fields::Fields;
use super::preferences::Preferences;
use super::problem::Problem;
use super::proxy::Client;
use crate::game::{PlayerId, Tally};
use crate::level::Level;
use crate::live::LiveError;
use crate::players::{Profile, Token};
use crate::rules::{ByColor, Color};

/// Whoever made a request, and how they want to be answered.
#[derive(Clone)]
pub struct Viewer {
    pub app: Arc<App>,
    pub client: Client,
    pub cookies: Cookies,
    pub prefs: Preferences,
    pub profile: Option<Arc<Profile>>,
    pub wants_json: bool,
    /// Our script sent the request.
    pub scripted: bool,
    /// They came from one of our pages, all of which set a cookie, and brought none.
    pub blocks_cookies: bool,
    /// The request's address, without the base path.
    pub uri: Uri,
    pub is_get: bool,
    /// The token of a player stored during this request.
    pub issued: OnceLock<Token>,
}

/// Extracts the request's viewer.
pub struct Visit(pub Arc<Viewer>);

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.get().cloned().map(Self).ok_or(Problem::Live(LiveError::Panicked))
    }
}

impl Viewer {
    /// An anonymous viewer, until [`Self::identify`] is called.
    pub fn new(
        app: Arc<App>,
        client: Client,
        method: &Method,
        uri: Uri,
        headers: &HeaderMap,
    ) -> Self {
        let header =
            |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let cookies = Cookies::read(headers);
        let came_from =
            header(REFERER).strip_prefix(&client.origin).and_then(|path| app.site.base.strip(path));
        Self {
            blocks_cookies: !cookies.any && came_from.is_some(),
            wants_json: header(ACCEPT).to_ascii_lowercase().contains("application/json")
                && !header(ACCEPT).starts_with("text/html"),
            prefs: cookies.preferences.unwrap_or_default(),
            scripted: headers.contains_key("outflank-script"),
            profile: None,
            is_get: method == Method::GET,
            issued: OnceLock::new(),
            app,
            client,
            cookies,
            uri,
        }
    }

    pub async fn identify(&mut self) -> Result<(), LiveError> {
        if let Some(token) = self.cookies.token {
            self.profile = self.app.live.players.identify(token).await?;
        }
        Ok(())
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.profile.as_ref().map(|profile| profile.id)
    }

    /// The token that their cookie should hold after this request.
    pub fn token(&self) -> Option<Token> {
        self.issued.get().copied().or(self.cookies.token.filter(|_| self.profile.is_some()))
    }

    /// Their player, if a cookie or an earlier post of this same form has made one.
    pub async fn returning(&self, form: &Fields) -> Result<Option<PlayerId>, Problem> {
        if self.profile.is_some() {
            return Ok(self.player());
        }
        Ok(self
            .app
            .live
            .players
            .identify(self.token_for(form).await?)
            .await?
            .map(|profile| profile.id))
    }

    async fn token_for(&self, form: &Fields) -> Result<Token, Problem> {
        let (live, key) = (&self.app.live, form.read("key").unwrap_or_else(Uuid::new_v4));
        Ok(live.players.token_for(key, live.now().wall).await?)
    }

    /// Their player, who is stored now if this is their first post.
    pub async fn enrol(&self, form: &Fields) -> Result<Arc<Profile>, Problem> {
        if let Some(profile) = &self.profile {
            return Ok(Arc::clone(profile));
        }
        let (live, token) = (&self.app.live, self.token_for(form).await?);
        Ok(live.players.enrol(*self.issued.get_or_init(|| token), live.now().wall).await?)
    }

    pub fn name(&self) -> &str {
        self.profile
            .as_ref()
            .and_then(|profile| profile.name.as_ref())
            .map_or("", |name| name.as_str())
    }

    pub fn record(&self, level: &Level) -> Tally {
        self.profile
            .as_ref()
            .and_then(|profile| profile.records.get(level).copied())
            .unwrap_or_default()
    }

    /// Their results against every level together.
    pub fn totals(&self) -> Tally {
        let records = self.profile.iter().flat_map(|profile| profile.records.values());
        records.fold(Tally::default(), |sum, record| sum.combined(record, 1))
    }

    /// Their results since the browser was opened.
    pub fn visit(&self) -> Tally {
        let totals = self.totals();
        totals.combined(&self.cookies.visit.unwrap_or(totals), -1)
    }

    pub fn base(&self) -> &str {
        self.app.site.base.as_str()
    }

    pub fn sides(&self) -> ByColor<&'static str> {
        self.prefs.theme.sides()
    }

    pub fn side(&self, color: impl Borrow<Color>) -> &'static str {
        self.sides()[*color.borrow()]
    }

    /// The address to come back to after changing a preference.
    pub fn here(&self) -> &str {
        self.uri.path_and_query().filter(|_| self.is_get).map_or("/", |address| address.as_str())
    }

    pub fn query(&self) -> Fields {
        Fields::parse(self.uri.query().unwrap_or_default().as_bytes())
    }

    /// A 303 to an address under the base path.
    pub fn redirect(&self, address: &str) -> Response {
        Redirect::to(&format!("{}{address}", self.base())).into_response()
    }
}
