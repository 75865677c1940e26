//! Whoever made a request, and how they want to be answered.

use std::sync::{Arc, OnceLock};

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT, ACCEPT_LANGUAGE, AUTHORIZATION, REFERER, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::Response;
use axum_extra::routing::TypedPath;
use uuid::Uuid;

use super::address::{EventsQuery, Href, LoginQuery, at};
use super::cookies::{Cookies, SetCookies};
use super::form::Field;
use super::preferences::Preferences;
use super::problem::Problem;
use super::proxy::Client;
use super::site::Site;
use super::text::{Language, Words};
use crate::level::Level;
use crate::player::{PlayerId, PlayerName, Profile, Tally, Token, Username};
use crate::services::{Asker, Identity, PlayerError, ServiceError};
use crate::time::WallTime;

/// The field of any page's query that chooses its language.
const LANGUAGE_FIELD: &str = "lang";

#[derive(Clone)]
pub struct Viewer {
    pub site: Arc<Site>,
    pub client: Client,
    pub cookies: Cookies,
    /// It stands in for the cookie.
    pub bearer: Option<Token>,
    pub prefs: Preferences,
    /// Their totals when the visit began, unless it begins now.
    pub visit: Option<Tally>,
    pub words: Words,
    pub profile: Option<Arc<Profile>>,
    pub wants_json: bool,
    /// Our script sent the request.
    pub scripted: bool,
    /// They came from one of our pages, all of which set a cookie, and brought none.
    pub blocks_cookies: bool,
    /// The request's address, without the base path.
    pub uri: Uri,
    pub is_get: bool,
    /// The token of a device that was stored during this request, or found in a cookie other than
    /// the site's own.
    pub issued: OnceLock<Token>,
}

/// Extracts the request's viewer.
pub struct Current(pub Arc<Viewer>);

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
        let cookies = Cookies::read(headers, client.port());
        let came_from =
            header(REFERER).strip_prefix(&client.origin).and_then(|path| site.base.strip(path));
        let mut prefs = cookies.preferences().unwrap_or_default();
        prefs.language = language_in(&uri).or(prefs.language);
        let language = prefs.language.or_else(|| Language::accepted(header(ACCEPT_LANGUAGE)));
        Self {
            blocks_cookies: !cookies.any && came_from.is_some(),
            wants_json: !header(ACCEPT).starts_with("text/html")
                && header(ACCEPT).to_ascii_lowercase().contains("application/json"),
            words: Words::new(language.unwrap_or(site.language), prefs.theme),
            scripted: headers.contains_key("outflank-script"),
            bearer: bearer(header(AUTHORIZATION)),
            profile: None,
            visit: cookies.own.visit,
            is_get: method == Method::GET,
            issued: OnceLock::new(),
            site,
            client,
            cookies,
            prefs,
            uri,
        }
    }

    /// A stream calls it again, to learn whether its sign-in has ended.
    pub async fn identify(&mut self, identity: &Identity) -> Result<(), ServiceError> {
        if let Some(token) = self.bearer {
            self.profile = identity.identify(token).await?;
            return Ok(());
        }
        for token in self.cookies.tokens() {
            if let Some(profile) = identity.identify(token).await? {
                self.recognise(token, profile);
                return Ok(());
            }
        }
        // A device whose sign-in was ended from elsewhere is again the guest that it was.
        match self.guest_set_aside(identity).await? {
            Some((token, profile)) => self.recognise(token, profile),
            None => self.profile = None,
        }
        Ok(())
    }

    /// A player who is not in the site's own cookie moves there, with their visit and preferences.
    fn recognise(&mut self, token: Token, profile: Arc<Profile>) {
        self.profile = Some(profile);
        if self.cookies.own.token == Some(token) {
            return;
        }
        self.issued = token.into();
        let beside = self.cookies.holding(token).unwrap_or_default();
        self.cookies.own.visit = None;
        self.visit = beside.visit;
        if let Some(prefs) = self.cookies.own.preferences.or(beside.preferences) {
            let language = language_in(&self.uri).or(prefs.language);
            self.prefs = Preferences { language, ..prefs };
            self.words = Words::new(language.unwrap_or(self.words.language()), prefs.theme);
        }
    }

    /// The guest that this device was before it signed in. One who has since made an account on
    /// another device does not count, or signing out could leave the device signed in.
    pub async fn guest_set_aside(
        &self,
        identity: &Identity,
    ) -> Result<Option<(Token, Arc<Profile>)>, ServiceError> {
        for token in self.cookies.guests() {
            let profile = identity.identify(token).await?;
            if let Some(profile) = profile.filter(|it| it.username().is_none()) {
                return Ok(Some((token, profile)));
            }
        }
        Ok(None)
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.profile.as_ref().map(|profile| profile.id)
    }

    /// The token that came with the request, whether or not it is anybody's.
    pub fn presented(&self) -> Option<Token> {
        self.bearer.or(self.cookies.own.token).or_else(|| self.cookies.tokens().first().copied())
    }

    /// Whether this site gave the device a token that is now nobody's.
    pub fn is_signed_out(&self) -> bool {
        self.profile.is_none() && self.cookies.own.token.is_some()
    }

    pub fn username(&self) -> Option<&Username> {
        self.profile.as_ref()?.username()
    }

    /// Refuses a bot's token, which can only play.
    pub fn require_person(&self) -> Result<(), Problem> {
        match self.token() {
            Some(Token::Api(_)) => Err(PlayerError::NotForBots.into()),
            _ => Ok(()),
        }
    }

    /// Their player and username, if this device is signed in.
    pub fn owner(&self) -> Result<(PlayerId, &Username), Problem> {
        self.require_person()?;
        Ok(self.player().zip(self.username()).ok_or(PlayerError::AccountNeeded)?)
    }

    /// The page that a form says to go back to, if it is one of ours.
    pub fn back_to(&self, path: &Field<String>) -> Option<Href> {
        // Browsers read `//`, `/\` and the like as the start of another site's address.
        let is_ours = |path: &&str| {
            path.starts_with('/')
                && !path.starts_with("//")
                && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
        };
        path.text().filter(is_ours).map(|path| Href::requested(&self.site.base, path))
    }

    /// Whose turn their work takes in the engine's queue.
    pub fn asker(&self) -> Asker {
        Asker { address: Some(self.client.network), player: self.player() }
    }

    /// Their token after this request.
    pub fn token(&self) -> Option<Token> {
        self.issued.get().copied().or(self.presented().filter(|_| self.profile.is_some()))
    }

    /// Their device: the one in their cookie or else the one that a form's `key` stands for, which
    /// may not be stored yet. The key makes both posts of a double click one device.
    pub async fn device(&self, identity: &Identity, key: Option<Uuid>) -> Result<Token, Problem> {
        match self.token() {
            Some(token) => Ok(token),
            None => Ok(identity.token_for(key.unwrap_or_else(Uuid::new_v4)).await?),
        }
    }

    /// For a form that gives something to keep. The page with its `key` set a cookie, and if none has
    /// come back, whatever it gave would be lost at once.
    pub fn require_cookies(&self, key: Option<Uuid>) -> Result<(), Problem> {
        if key.is_some() && !self.cookies.any && self.bearer.is_none() {
            Err(Problem::CookiesBlocked)
        } else {
            Ok(())
        }
    }

    /// Their player, who is stored now if this is their first post.
    pub async fn enrol(
        &self,
        identity: &Identity,
        key: Option<Uuid>,
    ) -> Result<Arc<Profile>, Problem> {
        if let Some(profile) = &self.profile {
            return Ok(Arc::clone(profile));
        }
        let token = self.device(identity, key).await?;
        Ok(identity.enrol(*self.issued.get_or_init(|| token)).await?)
    }

    /// The name that they last played under.
    pub fn name(&self) -> Option<&PlayerName> {
        self.profile.as_ref()?.name.as_ref()
    }

    /// Their account's name, or else the one in a form. A guest's last name is not used in its
    /// place, since it may have been typed for other eyes.
    pub fn chosen_name(&self, field: &Field<String>) -> Result<Option<PlayerName>, Problem> {
        match self.username() {
            Some(_) => Ok(self.name().cloned()),
            None => PlayerName::parse(field.text().unwrap_or_default()).map_err(Problem::Name),
        }
    }

    /// For a game that only a link leads to: as [`Self::chosen_name`], but a program that gives no
    /// name plays under its last. A page's form, which has a `key`, sends only what it showed.
    pub fn name_among_friends(
        &self,
        field: &Field<String>,
        key: Option<Uuid>,
    ) -> Result<Option<PlayerName>, Problem> {
        match (field, key) {
            (Field::Absent, None) => Ok(self.name().cloned()),
            _ => self.chosen_name(field),
        }
    }

    /// What a form's name field shows: what was typed in it, or else their last name.
    pub fn name_to_show(&self, field: &Field<String>) -> String {
        field.typed().unwrap_or_else(|| self.name().map_or("", PlayerName::as_str).to_owned())
    }

    /// Whole days since 1970 where they are, or in UTC if the script has not said where that is.
    pub fn own_day(&self, now: WallTime) -> i64 {
        let minutes_east = self.cookies.zone.unwrap_or(0);
        WallTime::from_millis(now.millis() + i64::from(minutes_east) * 60_000).day()
    }

    pub fn record(&self, level: Level) -> Tally {
        let record = self.profile.as_ref().and_then(|profile| profile.records.get(&level));
        record.copied().unwrap_or_default()
    }

    /// Their results against every level together.
    fn totals(&self) -> Tally {
        let records = self.profile.iter().flat_map(|profile| profile.records.values());
        records.fold(Tally::default(), |sum, record| sum.combined(record, 1))
    }

    /// Their results since the browser was opened.
    pub fn session_tally(&self) -> Tally {
        let totals = self.totals();
        totals.combined(&self.visit.unwrap_or(totals), -1)
    }

    pub fn link(&self, path: impl TypedPath) -> Href {
        Href::new(&self.site.base, &path)
    }

    /// The address of a page's stream. `role` is whatever else decides how that page is rendered.
    pub fn stream_link(&self, stream: Href, role: &str) -> Href {
        let look = format!("{}.{}.{role}", self.prefs, self.words.language());
        stream.with(&EventsQuery::for_a_page(look))
    }

    /// The sign-in page, which then leads on to `back`.
    pub fn sign_in_link(&self, back: &Href) -> Href {
        self.link(at::Login).with(&LoginQuery { back: Field::Value(back.under(&self.site.base)) })
    }

    /// A link that works from anywhere.
    pub fn absolute(&self, link: &Href) -> String {
        [&self.client.origin, link.url().as_str()].concat()
    }

    /// The request's address without the base path, or any language that would override a new choice.
    pub fn here(&self) -> String {
        let is_kept = |pair: &&str| {
            !pair.split('=').next().unwrap_or(pair).eq_ignore_ascii_case(LANGUAGE_FIELD)
        };
        let pairs = self.uri.query().into_iter().flat_map(|query| query.split('&')).filter(is_kept);
        pairs.enumerate().fold(self.uri.path().to_owned(), |address, (index, pair)| {
            address + if index == 0 { "?" } else { "&" } + pair
        })
    }

    pub fn set_cookies<'a>(&'a self, response: &'a mut Response) -> SetCookies<'a> {
        let path = Some(self.site.base.as_str()).filter(|base| !base.is_empty()).unwrap_or("/");
        SetCookies {
            headers: response.headers_mut(),
            received: &self.cookies,
            current: self.token(),
            path,
            secure: self.client.https,
        }
    }

    /// Renews the lasting cookies, starts a visit, and remembers the language of a link, unless the
    /// handler has set cookies itself.
    pub fn keep_cookies(&self, response: &mut Response) {
        if response.headers().contains_key(SET_COOKIE) || self.bearer.is_some() {
            return;
        }
        let mut set = self.set_cookies(response);
        let stored = self.cookies.own.preferences;
        let starts_visit = self.cookies.own.visit.is_none();
        // With no script, it is a changed cookie that makes a browser ask again for a page on Back. But
        // an answer that comes late would undo a sign-in that another tab has made meanwhile.
        let waited =
            self.uri.query().is_some_and(|it| it.split('&').any(|it| it.starts_with("wait=")));
        let may_be_late = self.scripted || waited || self.uri.path().ends_with("/events");
        let renews = starts_visit || !may_be_late;
        if let Some(token) = self.token().filter(|_| renews || self.issued.get().is_some()) {
            set.player(Some(token));
        }
        if starts_visit {
            set.visit(Some(self.visit.unwrap_or_else(|| self.totals())));
        }
        if self.prefs != stored.unwrap_or_default() || starts_visit && stored.is_some() {
            set.preferences(self.prefs);
        }
    }
}

/// A proxy may send a token of its own, which is not ours to judge.
fn bearer(authorization: &str) -> Option<Token> {
    let (scheme, token) = authorization.split_once(' ')?;
    Token::parse(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

fn language_in(uri: &Uri) -> Option<Language> {
    let mut pairs = uri.query()?.split('&').filter_map(|pair| pair.split_once('='));
    Language::matching(pairs.find(|(name, _)| name.eq_ignore_ascii_case(LANGUAGE_FIELD))?.1)
}
