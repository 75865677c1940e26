//! Playing one game, from whatever state the server says it is in.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use serde::Deserialize;

use super::server::{Failure, RETRY, Server};
use super::thinker::Thinker;
use crate::game::{Rev, TimeControl};
use crate::notation;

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
}

#[derive(Deserialize)]
struct Setup {
    clock: TimeControl,
}

/// Returns when the game is over or gone.
pub fn play(server: &Server, path: &str, command: &str) {
    let (mut thinker, mut is_over) = (Thinker::new(command), false);
    // A move that was chosen is sent again after a failure, and is not chosen again.
    let mut chosen = None;
    while !is_over {
        let followed = server.follow(&format!("{path}/events"), |state: State| {
            is_over = state.status == "over";
            let is_ours = state.status == "playing" && state.turn == state.you;
            let line = notation::read_line(Some(&state.start), Some(&state.moves))
                .ok()
                .filter(|_| is_ours);
            let (Some(line), Some(you)) = (line, &state.you) else { return Ok(!is_over) };
            let left = state
                .clock
                .as_ref()
                .and_then(|clock| clock.get(you))
                .copied()
                .map(Duration::from_millis);
            let known =
                chosen.take().filter(|(moves, _)| *moves == state.moves).map(|(_, square)| square);
            let Some(square) = known.or_else(|| thinker.choose(&line, state.setup.clock, left))
            else {
                return Ok(true);
            };
            chosen = Some((state.moves, square));
            let form = [("rev", &*state.rev.to_string()), ("square", square.name())];
            match server.post(&format!("{path}/move"), &form) {
                // The game has moved on, as the next event will say.
                Ok(()) | Err(Failure::Refused(409, _)) => Ok(true),
                Err(failure) => Err(failure),
            }
        });
        match followed {
            Ok(()) => {}
            Err(Failure::Refused(401 | 404, _)) => return,
            Err(_) => thread::sleep(RETRY),
        }
    }
}
