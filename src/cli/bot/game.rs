//! Playing one game, from whatever state the server says it is in.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::server::{Failure, RETRY, Server};
use super::thinker::Thinker;
use crate::game::{Rev, TimeControl};
use crate::notation;
use crate::rules::Square;
use crate::time::MINUTE;

/// How long it stays after the end, in case it is offered a rematch.
const REMATCH_WAIT: Duration = MINUTE;
/// How often it tries to claim a game with no clock, which would otherwise never end if deserted.
const CLAIM_INTERVAL: Duration = Duration::from_hours(1);

#[derive(Deserialize)]
pub struct State {
    rev: Rev,
    status: String,
    you: Option<String>,
    turn: Option<String>,
    setup: Setup,
    pub start: String,
    moves: String,
    clock: Option<HashMap<String, u64>>,
    offer: Option<Offer>,
}

#[derive(Deserialize)]
struct Setup {
    clock: TimeControl,
}

#[derive(Deserialize)]
struct Offer {
    kind: String,
}

struct Player<'a> {
    server: &'a Server,
    path: &'a str,
    thinker: Thinker<'a>,
    /// The chosen move, with the moves before it, so that a retry needs no new search.
    chosen: Option<(String, Square)>,
    claimed: Instant,
    ended: Option<Instant>,
}

impl State {
    pub const fn is_live(&self) -> bool {
        matches!(self.setup.clock, TimeControl::Increment { .. })
    }
}

/// Returns when the game is gone, or has been over for a while.
pub fn play(server: &Server, path: &str, command: &str) {
    let thinker = Thinker::new(command);
    let claimed = Instant::now();
    let mut player = Player { server, path, thinker, chosen: None, claimed, ended: None };
    while player.ended.is_none_or(|at| at.elapsed() < REMATCH_WAIT) {
        let followed =
            server.follow(&format!("{path}/events"), |state| match player.answer(state) {
                // The game has moved on, as the next event will say.
                Ok(()) | Err(Failure::Refused(409, _)) => Ok(()),
                failed => failed,
            });
        match followed {
            Ok(()) => {}
            Err(Failure::Refused(401 | 404, _)) => return,
            Err(_) => thread::sleep(RETRY),
        }
    }
}

impl Player<'_> {
    fn answer(&mut self, state: State) -> Result<(), Failure> {
        if state.status == "over" {
            self.thinker.rest();
            self.ended.get_or_insert_with(Instant::now);
            let is_offered = state.offer.is_some_and(|offer| offer.kind == "rematch");
            return if is_offered { self.post("rematch", &[]) } else { Ok(()) };
        }
        if state.status == "playing" && state.turn == state.you {
            return self.make_move(state);
        }
        if state.setup.clock == TimeControl::None && self.claimed.elapsed() > CLAIM_INTERVAL {
            self.claimed = Instant::now();
            return self.post("claim", &[]);
        }
        Ok(())
    }

    fn make_move(&mut self, state: State) -> Result<(), Failure> {
        let line = notation::read_line(Some(&state.start), Some(&state.moves));
        let (Ok(line), Some(you)) = (line, &state.you) else { return Ok(()) };
        let left = state.clock.as_ref().and_then(|clock| clock.get(you));
        let left = left.copied().map(Duration::from_millis);
        let known = self.chosen.take().filter(|(moves, _)| *moves == state.moves).map(|it| it.1);
        let Some(square) = known.or_else(|| self.thinker.choose(&line, state.setup.clock, left))
        else {
            return Ok(());
        };
        if !state.is_live() {
            self.thinker.rest();
        }
        self.chosen = Some((state.moves, square));
        self.post("move", &[("rev", &state.rev.to_string()), ("square", square.name())])
    }

    fn post(&self, action: &str, form: &[(&str, &str)]) -> Result<(), Failure> {
        self.server.post(&format!("{}/{action}", self.path), form)
    }
}
