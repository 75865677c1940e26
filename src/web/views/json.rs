//! The game as JSON. Programs rely on this: fields may be added, but never changed or removed.

use axum::Json;
use serde::Serialize;

use crate::game::{Game, Millis, PlayerId, Reason, Rev, Role, Status};
use crate::live::{Attendance, Presence};
use crate::rules::{ByColor, Color};
use crate::web::viewer::Viewer;

#[derive(Serialize)]
pub struct GameJson<'a> {
    id: String,
    rev: Rev,
    status: &'static str,
    you: Option<&'static str>,
    turn: Option<&'static str>,
    setup: SetupJson,
    start: String,
    board: String,
    moves: String,
    legal: Vec<&'static str>,
    discs: Pair<u8>,
    clock: Option<Pair<Millis>>,
    offer: Option<OfferJson>,
    result: Option<ResultJson>,
    names: Pair<Option<&'a str>>,
    suggestion: Option<&'static str>,
    rematch: Option<String>,
}

#[derive(Serialize)]
struct SetupJson {
    opponent: &'static str,
    difficulty: Option<&'static str>,
    side: &'static str,
    clock: String,
    opening: &'static str,
}

#[derive(Serialize)]
struct OfferJson {
    kind: &'static str,
    by: &'static str,
}

#[derive(Serialize)]
struct ResultJson {
    winner: Option<&'static str>,
    reason: &'static str,
    score: Option<Pair<u8>>,
}

#[derive(Serialize)]
struct Pair<T> {
    black: T,
    white: T,
}

impl<T> From<ByColor<T>> for Pair<T> {
    fn from(ByColor { black, white }: ByColor<T>) -> Self {
        Self { black, white }
    }
}

pub fn game<'a>(viewer: &Viewer, player: Option<PlayerId>, game: &'a Game) -> Json<GameJson<'a>> {
    let (position, setup) = (game.line.position(), game.setup);
    let mut legal: Vec<_> = position
        .legal()
        .iter()
        .filter(|_| game.turn().is_some())
        .map(|square| square.name())
        .collect();
    legal.sort_unstable();
    Json(GameJson {
        id: game.id.to_string(),
        rev: game.rev,
        status: match game.status {
            Status::Waiting { .. } => "waiting",
            Status::Playing => "playing",
            Status::Paused => "paused",
            Status::Over(_) => "over",
        },
        you: match game.role(player) {
            Role::Spectator => None,
            Role::Plays(color) => Some(color.name()),
            Role::Both => Some("both"),
        },
        turn: game.turn().map(Color::name),
        setup: SetupJson {
            opponent: setup.opponent.name(),
            difficulty: setup.opponent.level().map(|level| level.name()),
            side: setup.side.name(),
            clock: setup.clock.to_string(),
            opening: setup.opening.name(),
        },
        start: game.line.start().to_string(),
        board: position.cells(),
        moves: game.line.transcript(),
        legal,
        discs: position.counts().into(),
        clock: game.time_left(viewer.app.live.now()).map(Into::into),
        offer: game.offer.map(|offer| OfferJson { kind: offer.kind.name(), by: offer.by.name() }),
        result: game.outcome().map(|outcome| ResultJson {
            winner: outcome.winner.map(Color::name),
            reason: outcome.reason.name(),
            score: (outcome.reason == Reason::Board).then(|| position.tournament_score().into()),
        }),
        names: ByColor::from_fn(|color| game.seats[color].name()).into(),
        suggestion: game.suggestion.map(|square| square.name()),
        rematch: game.rematched.then(|| game.id.successor().to_string()),
    })
}

pub fn state(viewer: &Viewer, state: &Game) -> String {
    serde_json::to_string(&game(viewer, viewer.player(), state).0)
        .expect("strings and numbers always serialise")
}

pub fn presence(game: &Game, attendance: Attendance) -> String {
    let word = |color| match attendance.seats[color] {
        Presence::Here => "here",
        Presence::Away | Presence::Gone => "away",
        Presence::Unknown => "unknown",
    };
    let claim = attendance.forfeit(game).map(|gone| gone.opponent().name());
    serde_json::json!({ "black": word(Color::Black), "white": word(Color::White), "claim": claim })
        .to_string()
}
