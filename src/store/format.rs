//! A game as the JSON in `games.state`. Released fields keep their names and meanings for good;
//! a new one needs a default. Pairs are Black's value, then White's.

use serde::{Deserialize, Serialize};

use super::StoreError;
use crate::game::{
    Clock, Game, Millis, Offer, OfferKind, Opening, Opponent, Origin, Outcome, PlayerName, Reason,
    Receipt, Rev, Seat, Setup, Side, Status, TimeControl,
};
use crate::level::Level;
use crate::rules::{ByColor, Color, Line, Position};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    position_rev: Rev,
    opponent: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    side: String,
    clock: String,
    opening: String,
    custom: bool,
    seats: [StoredSeat; 2],
    /// `waiting`, `listed`, `playing`, `paused`, or the reason the game ended.
    status: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<String>,
    /// A board string, unless the start is the standard one.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: String,
    given: usize,
    started: bool,
    since: Millis,
    /// Each side's time when the turn began, and the mover's after each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<([Millis; 2], Vec<Millis>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<(String, String)>,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<String>,
    receipts: [Option<(String, Rev)>; 2],
    series: [u32; 2],
    rematched: bool,
    created: Millis,
    updated: Millis,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSeat {
    #[default]
    Empty,
    Computer,
    Player(String, Option<String>),
}

pub(super) fn encode(game: &Game) -> String {
    let stored = Stored {
        position_rev: game.position_rev,
        opponent: game.setup.opponent.name().into(),
        difficulty: game.setup.opponent.level().map(|level| level.name().into()),
        side: game.setup.side.name().into(),
        clock: game.setup.clock.to_string(),
        opening: game.setup.opening.name().into(),
        custom: game.origin == Origin::Custom,
        seats: Color::BOTH.map(|color| match &game.seats[color] {
            Seat::Empty => StoredSeat::Empty,
            Seat::Computer => StoredSeat::Computer,
            seat @ Seat::Player { id, .. } => {
                StoredSeat::Player(id.to_string(), seat.name().map(Into::into))
            }
        }),
        status: String::from(match game.status {
            Status::Waiting { listed: false } => "waiting",
            Status::Waiting { listed: true } => "listed",
            Status::Playing => "playing",
            Status::Paused => "paused",
            Status::Over(outcome) => outcome.reason.name(),
        }),
        winner: game.outcome().and_then(|outcome| Some(outcome.winner?.name().into())),
        start: (*game.line.start() != Position::START).then(|| game.line.start().to_string()),
        moves: game.line.transcript(),
        given: game.given,
        started: game.started,
        since: game.since,
        times: game
            .clock
            .as_ref()
            .map(|clock| (Color::BOTH.map(|color| clock.left[color]), clock.history.clone())),
        offer: game.offer.map(|offer| (offer.kind.name().into(), offer.by.name().into())),
        helped: game.helped,
        suggestion: game.suggestion.map(|square| square.name().into()),
        receipts: Color::BOTH
            .map(|color| game.receipts[color].clone().map(|it| (it.action, it.rev))),
        series: Color::BOTH.map(|color| game.series[color]),
        rematched: game.rematched,
        created: game.created,
        updated: game.updated,
    };
    serde_json::to_string(&stored).expect("strings and numbers always serialise")
}

/// A row of `id`, `rev` and `state`.
pub(super) type Row = (String, Rev, String);

pub(super) fn decode(row: &Row) -> Result<Game, StoreError> {
    read(row).ok_or_else(|| StoreError(format!("the stored game {} is damaged", row.0)))
}

fn read((id, rev, state): &Row) -> Option<Game> {
    let stored: Stored = serde_json::from_str(state).ok()?;
    let level = optional(stored.difficulty, Level::named)?.unwrap_or_default();
    let mut line =
        Line::new(optional(stored.start, |board| board.parse().ok())?.unwrap_or_default());
    for at in (0..stored.moves.len()).step_by(2) {
        line.play(stored.moves.get(at..at + 2)?.parse().ok()?).ok()?;
    }
    let [black, white] = stored.seats.map(|seat| match seat {
        StoredSeat::Empty => Some(Seat::Empty),
        StoredSeat::Computer => Some(Seat::Computer),
        StoredSeat::Player(id, name) => Some(Seat::Player {
            id: id.parse().ok()?,
            name: optional(name, |name| PlayerName::parse(name).ok()?)?,
        }),
    });
    Some(Game {
        id: id.parse().ok()?,
        rev: *rev,
        position_rev: stored.position_rev,
        setup: Setup {
            opponent: Opponent::named(&stored.opponent, level)?,
            side: Side::named(&stored.side)?,
            clock: TimeControl::named(&stored.clock)?,
            opening: Opening::named(&stored.opening)?,
        },
        origin: if stored.custom { Origin::Custom } else { Origin::Setup },
        seats: pair([black?, white?]),
        status: match stored.status.as_str() {
            "waiting" => Status::Waiting { listed: false },
            "listed" => Status::Waiting { listed: true },
            "playing" => Status::Playing,
            "paused" => Status::Paused,
            reason => Status::Over(Outcome {
                winner: optional(stored.winner, Color::named)?,
                reason: Reason::named(reason)?,
            }),
        },
        line,
        given: stored.given,
        started: stored.started,
        since: stored.since,
        clock: stored.times.map(|(left, history)| Clock { left: pair(left), history }),
        offer: match stored.offer {
            Some((kind, by)) => {
                Some(Offer { kind: OfferKind::named(&kind)?, by: Color::named(&by)? })
            }
            None => None,
        },
        helped: stored.helped,
        suggestion: optional(stored.suggestion, |square| square.parse().ok())?,
        receipts: pair(
            stored.receipts.map(|receipt| receipt.map(|(action, rev)| Receipt { action, rev })),
        ),
        series: pair(stored.series),
        rematched: stored.rematched,
        created: stored.created,
        updated: stored.updated,
    })
}

/// Parses a field that may be absent. The outer `None` means that it is there but unreadable.
fn optional<T>(text: Option<String>, parse: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    text.map_or(Some(None), |text| parse(&text).map(Some))
}

fn pair<T>([black, white]: [T; 2]) -> ByColor<T> {
    ByColor { black, white }
}
