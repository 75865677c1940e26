//! The cookies.
//!
//! A browser sends a host's cookies to all of its ports, so each name ends in the port of the site
//! that set it, and a site overwrites no other's. A site may also have moved from another port, be
//! reached on several, or have set names with no port. So its player is whichever token it knows,
//! under any of these names.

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
/// Proves that this device has given the right password, so others' guesses do not lock it out.
const PROOF: &str = "outflank_proof";
/// The minutes by which the browser is ahead of UTC. The script sets it, alike for every site.
const ZONE: &str = "outflank_zone";

/// The longest that browsers keep a cookie.
const LASTING: Duration = Duration::days(400);

/// The most tokens of one kind that a request can have looked up.
const MOST_TOKENS: usize = 8;
const MOST_OTHER_PORTS: usize = 64;

/// The cookies whose names end in one port, or in none.
#[derive(Clone, Copy, Default)]
pub struct CookieSet {
    pub token: Option<Token>,
    pub guest: Option<Token>,
    proof: Option<Token>,
    pub visit: Option<Tally>,
    pub preferences: Option<Preferences>,
}

/// The cookies that came with a request.
#[derive(Clone, Default)]
pub struct Cookies {
    pub any: bool,
    pub zone: Option<i16>,
    /// This site's.
    port: u16,
    pub own: CookieSet,
    /// Those with no port in their names, which any site on the host may have set.
    portless: CookieSet,
    /// By port, the oldest first.
    others: Vec<(u16, CookieSet)>,
}

impl CookieSet {
    /// Of two with one name, the first has the longer path and is ours.
    fn add(&mut self, name: &str, value: &str) {
        match name {
            PLAYER => self.token = self.token.or(Token::parse(value)),
            GUEST => self.guest = self.guest.or(Token::parse(value)),
            PROOF => self.proof = self.proof.or(Token::parse(value)),
            VISIT => self.visit = self.visit.or(read_visit(value)),
            PREFERENCES if self.preferences.is_none() => {
                self.preferences = Some(Preferences::from_cookie(value));
            }
            _ => {}
        }
    }
}

impl Cookies {
    /// For the site that the browser reaches on `port`.
    pub fn read(headers: &HeaderMap, port: u16) -> Self {
        let mut found = Self { port, ..Self::default() };
        for header in headers.get_all(COOKIE) {
            // Another site on the same host may have set cookies that are not ASCII.
            let header = String::from_utf8_lossy(header.as_bytes());
            for cookie in Cookie::split_parse(&*header).flatten() {
                found.any = true;
                let (name, port) = split_port(cookie.name());
                if [PLAYER, GUEST, PROOF, VISIT, PREFERENCES].contains(&name) {
                    found.set_for(port).add(name, cookie.value());
                } else if name == ZONE {
                    let is_on_earth = |minutes: &i16| (-12 * 60..=14 * 60).contains(minutes);
                    found.zone = cookie.value().parse().ok().filter(is_on_earth);
                }
            }
        }
        found
    }

    fn set_for(&mut self, port: Option<u16>) -> &mut CookieSet {
        let Some(port) = port else { return &mut self.portless };
        if port == self.port {
            return &mut self.own;
        }
        let index = self.others.iter().position(|other| other.0 == port).unwrap_or_else(|| {
            if self.others.len() == MOST_OTHER_PORTS {
                self.others.remove(0);
            }
            self.others.push((port, CookieSet::default()));
            self.others.len() - 1
        });
        &mut self.others[index].1
    }

    /// Every set, starting with those most likely to be this site's.
    fn sets(&self) -> impl Iterator<Item = &CookieSet> {
        let others = self.others.iter().rev().map(|other| &other.1);
        [&self.own, &self.portless].into_iter().chain(others)
    }

    fn distinct(&self, kind: fn(&CookieSet) -> Option<Token>) -> Vec<Token> {
        let mut tokens = Vec::new();
        for token in self.sets().filter_map(kind) {
            if tokens.len() < MOST_TOKENS && !tokens.contains(&token) {
                tokens.push(token);
            }
        }
        tokens
    }

    /// The tokens that may be the player's, in the order in which to try them. A guest who was set
    /// aside on one port comes last on all, so that a sign-in holds on all.
    pub fn tokens(&self) -> Vec<Token> {
        let mut tokens = self.distinct(|set| set.token);
        tokens.sort_by_key(|&token| self.sets().any(|set| set.guest == Some(token)));
        tokens
    }

    /// The tokens that may be those of a guest who was set aside.
    pub fn guests(&self) -> Vec<Token> {
        self.distinct(|set| set.guest)
    }

    pub fn proofs(&self) -> Vec<Token> {
        self.distinct(|set| set.proof)
    }

    /// The set whose player has this token.
    pub fn holding(&self, token: Token) -> Option<CookieSet> {
        self.sets().find(|set| set.token == Some(token)).copied()
    }

    pub fn preferences(&self) -> Option<Preferences> {
        self.own.preferences.or(self.portless.preferences)
    }
}

fn split_port(name: &str) -> (&str, Option<u16>) {
    let with_port = || {
        let (name, port) = name.rsplit_once('_')?;
        Some((name, Some(port.parse().ok()?)))
    };
    with_port().unwrap_or((name, None))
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
    pub received: &'a Cookies,
    /// The token that the device has had until now, if this site knows it.
    pub current: Option<Token>,
    pub path: &'a str,
    pub secure: bool,
}

impl SetCookies<'_> {
    /// A change of player also clears the cookies with no port that are known to be this site's,
    /// which could otherwise bring back whoever has left.
    pub fn player(&mut self, token: Option<Token>) {
        self.set(PLAYER, token.map(Token::text), Some(LASTING));
        if token == self.current {
            return;
        }
        let portless = self.received.portless;
        for (name, held) in [(PLAYER, portless.token), (GUEST, portless.guest)] {
            if held.is_some() && [self.current, token].contains(&held) {
                self.write(name.to_owned(), None, None);
            }
        }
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

    fn set(&mut self, name: &str, value: Option<String>, life: Option<Duration>) {
        self.write(format!("{name}_{}", self.received.port), value, life);
    }

    fn write(&mut self, name: String, value: Option<String>, life: Option<Duration>) {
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
