//! The three cookies: who the player is, where this visit's tally starts, and their preferences.

use std::fmt::Display;

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::preferences::Preferences;
use super::viewer::Viewer;
use crate::game::Tally;
use crate::players::Token;

pub const PLAYER: &str = "outflank_player";
/// The player's wins, losses and draws when the visit began. It ends with the browser's session.
pub const VISIT: &str = "outflank_visit";
pub const PREFERENCES: &str = "outflank_preferences";

/// The cookies that came with a request.
#[derive(Clone, Default)]
pub struct Cookies {
    pub any: bool,
    pub token: Option<Token>,
    pub visit: Option<Tally>,
    pub preferences: Option<Preferences>,
}

impl Cookies {
    pub fn read(headers: &HeaderMap) -> Self {
        let mut cookies = Self::default();
        // Another site on the same host may have set cookies that are not ASCII.
        for header in
            headers.get_all(COOKIE).iter().map(|header| String::from_utf8_lossy(header.as_bytes()))
        {
            // Of two with one name, the first has the longer path and is ours.
            for cookie in Cookie::split_parse(&*header).flatten() {
                cookies.any = true;
                match cookie.name() {
                    PLAYER => {
                        cookies.token = cookies.token.or_else(|| Token::from_cookie(cookie.value()))
                    }
                    VISIT => cookies.visit = cookies.visit.or_else(|| read_visit(cookie.value())),
                    PREFERENCES => drop(
                        cookies
                            .preferences
                            .get_or_insert_with(|| Preferences::from_cookie(cookie.value())),
                    ),
                    _ => {}
                }
            }
        }
        cookies
    }
}

fn read_visit(value: &str) -> Option<Tally> {
    let mut counts = value.split('.').map(|count| count.parse::<u32>().ok().map(i64::from));
    Some(Tally {
        wins: counts.next()??,
        losses: counts.next()??,
        draws: counts.next()??,
        best_margin: 0,
    })
}

impl Viewer {
    /// Sets a cookie for as long as browsers allow, or for the session if it is the visit's.
    pub fn set_cookie(&self, headers: &mut HeaderMap, name: &'static str, value: impl Display) {
        self.write_cookie(
            headers,
            name,
            value.to_string(),
            (name != VISIT).then_some(Duration::days(400)),
        );
    }

    pub fn clear_cookie(&self, headers: &mut HeaderMap, name: &'static str) {
        self.write_cookie(headers, name, String::new(), Some(Duration::ZERO));
    }

    fn write_cookie(
        &self,
        headers: &mut HeaderMap,
        name: &'static str,
        value: String,
        life: Option<Duration>,
    ) {
        let path = if self.base().is_empty() { "/" } else { self.base() };
        let mut cookie = Cookie::build((name, value))
            .path(path)
            .http_only(true)
            .same_site(SameSite::Lax)
            .build();
        cookie.set_secure(self.client.https);
        cookie.set_max_age(life);
        headers.extend(HeaderValue::try_from(cookie.to_string()).map(|value| (SET_COOKIE, value)));
    }

    /// Renews the lasting cookies and starts a visit, unless the route has set cookies itself.
    pub fn keep_cookies(&self, headers: &mut HeaderMap) {
        if headers.contains_key(SET_COOKIE) {
            return;
        }
        if let Some(token) = self.token() {
            self.set_cookie(headers, PLAYER, token.cookie());
        }
        if self.cookies.visit.is_none() {
            let Tally { wins, losses, draws, .. } = self.totals();
            self.set_cookie(headers, VISIT, format_args!("{wins}.{losses}.{draws}"));
            if let Some(preferences) = self.cookies.preferences {
                self.set_cookie(headers, PREFERENCES, preferences);
            }
        }
    }
}
