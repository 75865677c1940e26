//! The cookies.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::preferences::Preferences;
use crate::player::{Tally, Token};

const PLAYER: &str = "outflank_player";
/// The player's wins, losses and draws when the visit began. It ends with the browser's session.
const VISIT: &str = "outflank_visit";
const PREFERENCES: &str = "outflank_preferences";
/// The guest that this device was before it signed in, and is again once it signs out.
const GUEST: &str = "outflank_guest";
/// That this device has known a password, so that others' guesses do not lock it out.
const PROOF: &str = "outflank_proof";

/// The longest that browsers keep a cookie.
const LASTING: Duration = Duration::days(400);

/// The cookies that came with a request.
#[derive(Clone, Default)]
pub struct Cookies {
    pub any: bool,
    pub token: Option<Token>,
    pub guest: Option<Token>,
    pub proof: Option<Token>,
    pub visit: Option<Tally>,
    pub preferences: Option<Preferences>,
}

impl Cookies {
    pub fn read(headers: &HeaderMap) -> Self {
        let mut found = Self::default();
        for header in headers.get_all(COOKIE) {
            // Another site on the same host may have set cookies that are not ASCII.
            let header = String::from_utf8_lossy(header.as_bytes());
            // Of two with one name, the first has the longer path and is ours.
            for cookie in Cookie::split_parse(&*header).flatten() {
                found.any = true;
                match cookie.name_value() {
                    (PLAYER, value) => found.token = found.token.or(Token::parse(value)),
                    (GUEST, value) => found.guest = found.guest.or(Token::parse(value)),
                    (PROOF, value) => found.proof = found.proof.or(Token::parse(value)),
                    (VISIT, value) => found.visit = found.visit.or(read_visit(value)),
                    (PREFERENCES, value) if found.preferences.is_none() => {
                        found.preferences = Some(Preferences::from_cookie(value));
                    }
                    _ => {}
                }
            }
        }
        found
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

/// Sets a response's cookies. Given none as a value, it clears that cookie.
pub struct SetCookies<'a> {
    pub headers: &'a mut HeaderMap,
    pub path: &'a str,
    pub secure: bool,
}

impl SetCookies<'_> {
    pub fn player(&mut self, token: Option<Token>) {
        self.set(PLAYER, token.map(Token::text), Some(LASTING));
    }

    pub fn guest(&mut self, token: Option<Token>) {
        self.set(GUEST, token.map(Token::text), Some(LASTING));
    }

    pub fn proof(&mut self, proof: Token) {
        self.set(PROOF, Some(proof.text()), Some(LASTING));
    }

    pub fn visit(&mut self, start: Option<Tally>) {
        self.set(VISIT, start.map(|it| format!("{}.{}.{}", it.wins, it.losses, it.draws)), None);
    }

    pub fn preferences(&mut self, preferences: Preferences) {
        self.set(PREFERENCES, Some(preferences.to_string()), Some(LASTING));
    }

    fn set(&mut self, name: &'static str, value: Option<String>, life: Option<Duration>) {
        let life = if value.is_some() { life } else { Some(Duration::ZERO) };
        let mut cookie = Cookie::build((name, value.unwrap_or_default()))
            .path(self.path)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.secure)
            .build();
        cookie.set_max_age(life);
        let header = HeaderValue::try_from(cookie.to_string());
        self.headers.extend(header.map(|value| (SET_COOKIE, value)));
    }
}
