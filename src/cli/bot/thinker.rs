//! Getting a move out of an engine in time, whatever it does.

use std::time::{Duration, Instant};

use anyhow::ensure;

use crate::game::TimeControl;
use crate::gtp::{Program, Refused};
use crate::rules::{Line, Square};

/// The limit for a move with days or no clock, and for a first move, which has a minute.
const MAX_THINK_TIME: Duration = Duration::from_secs(40);

/// Reserved for each remaining move, for the round trip to the server.
const LAG: Duration = Duration::from_millis(50);

pub struct Thinker<'a> {
    command: &'a str,
    /// The running engine, and the line that is on its board.
    engine: Option<(Program, Line)>,
}

/// The target time and the time limit for a move, with `moves` of one's own to come.
fn budget(control: TimeControl, left: Option<Duration>, moves: u32) -> (Duration, Duration) {
    let (TimeControl::Increment { increment, .. }, Some(left)) = (control, left) else {
        return (MAX_THINK_TIME / 8, MAX_THINK_TIME);
    };
    let usable = left.saturating_sub(LAG * moves);
    let fair = usable / moves + Duration::from_secs(increment.into());
    let most = (fair * 3).min(usable / 2).min(MAX_THINK_TIME);
    (fair.min(most / 2), most)
}

impl<'a> Thinker<'a> {
    pub const fn new(command: &'a str) -> Self {
        Self { command, engine: None }
    }

    /// Stops the engine until the next move.
    pub fn rest(&mut self) {
        self.engine = None;
    }

    /// An engine that fails is started again. If there is no time for that, or it keeps failing,
    /// the first legal move is played.
    pub fn choose(
        &mut self,
        line: &Line,
        control: TimeControl,
        left: Option<Duration>,
    ) -> Option<Square> {
        let (fair, most) = budget(control, left, line.position().empties().len() as u32 / 2 + 1);
        let deadline = Instant::now() + most;
        for _ in (0..3).take_while(|_| Instant::now() < deadline) {
            match self.ask(line, fair, deadline) {
                Ok(square) => return Some(square),
                Err(error) => eprintln!("the engine failed, and is started again: {error:#}"),
            }
        }
        eprintln!("the engine gave no move in time, so the first legal one is played");
        line.position().legal().iter().next()
    }

    /// An engine that fails is dropped, which kills it.
    fn ask(&mut self, line: &Line, time: Duration, deadline: Instant) -> anyhow::Result<Square> {
        let (mut program, mut known) = match self.engine.take() {
            Some(engine) => engine,
            None => (Program::start(self.command, Some(deadline))?, Line::default()),
        };
        program.deadline = Some(deadline);
        if known.moves().is_empty() || !line.moves().starts_with(known.moves()) {
            program.ask("clear_board")?;
            known = Line::default();
        }
        for ply in line.plies().skip(known.moves().len()) {
            program.tell(ply.mover(), ply.square)?;
        }
        // The protocol counts whole seconds, so the time is given as that for ten moves.
        let side = line.position().turn();
        let seconds = (time * 10).as_secs().max(1);
        for command in [
            format!("time_settings 0 {seconds} 10"),
            format!("time_left {} {seconds} 10", side.name()),
        ] {
            // Many engines know neither command, so a refusal is ignored.
            program
                .ask(&command)
                .map(drop)
                .or_else(|error| error.downcast::<Refused>().map(drop))?;
        }
        let square = program.choose(side)?;
        let mut after = line.clone();
        ensure!(after.play(square).is_ok(), "its move {square} is illegal");
        self.engine = Some((program, after));
        Ok(square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_that_always_takes_all_that_it_may_never_loses_on_time() {
        for (base, increment) in [(5, 0), (60, 0), (5, 180), (10_800, 0)] {
            let control = TimeControl::Increment { base, increment };
            let mut left = control.allowance().unwrap();
            for moves in (1..=30).rev() {
                let (fair, most) = budget(control, Some(left), moves);
                assert!(fair <= most);
                left =
                    left.checked_sub(most + LAG).unwrap() + Duration::from_secs(increment.into());
            }
        }
    }
}
