//! The commands of the protocol, and their answers.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::first_word;
use super::game::Game;
use crate::engine::draft::Selectivity;
use crate::engine::{Analysis, Engine, Limits, Value};
use crate::rules::{Color, Line, Position, Square};

/// Until the board sets one.
const USUAL_DEPTH: u8 = 12;

const PASS: &str = "PA";

pub struct Session<W> {
    engine: Engine,
    output: W,
    depth: u8,
    /// None after a game that could not be read, so that no answer is about the one before.
    game: Option<Game>,
}

/// What is known of one move.
struct Hint {
    /// The move and the best play after it, as `F5D6`.
    line: String,
    value: Value,
    /// In plies or, once the search reaches the end, how sure it is.
    depth: String,
}

impl<W: Write> Session<W> {
    pub fn new(engine: Engine, output: W) -> Self {
        let game = Some(Game::new(Position::START));
        Self { engine: engine.remembering(), output, depth: USUAL_DEPTH, game }
    }

    /// A command that it does not know is ignored. One that fails says why in the board's status line.
    pub fn carry_out(&mut self, name: &str, rest: &str, stop: &AtomicBool) -> io::Result<()> {
        match (name, &mut self.game) {
            ("nboard", _) => self.say("set myname Outflank"),
            ("ping", _) => self.say(format!("pong {rest}").trim_end()),
            ("learn", _) => self.say("learned"),
            ("set", _) => self.set(rest),
            ("move", Some(game)) => match game.play(rest) {
                Ok(()) => Ok(()),
                Err(why) => self.say(&format!("status Outflank cannot play that move: {why}")),
            },
            ("go" | "hint" | "analyze", Some(game)) => {
                let game = game.clone();
                self.say("status Outflank is thinking")?;
                match name {
                    "go" => return self.go(&game, stop),
                    "hint" => self.hint(&game.position(), rest.parse().unwrap_or(1), stop)?,
                    _ => self.analyze(&game, stop)?,
                }
                self.say("status")
            }
            _ => Ok(()),
        }
    }

    /// It has no book, and so no use for a contempt for the draws in one.
    fn set(&mut self, text: &str) -> io::Result<()> {
        match first_word(text) {
            (name, value) if name == "depth" => match value.parse::<u32>() {
                Ok(depth) => self.depth = depth.clamp(1, 60) as u8,
                Err(_) => self.say("status Outflank needs a whole number for its depth")?,
            },
            (name, value) if name == "game" => {
                let read = Game::from_ggf(value);
                if let Err(why) = &read {
                    self.say(&format!("status Outflank cannot read that game: {why}"))?;
                }
                self.game = read.ok();
            }
            _ => {}
        }
        Ok(())
    }

    /// Even when it is stopped, it names the best move so far.
    fn go(&mut self, game: &Game, stop: &AtomicBool) -> io::Result<()> {
        let position = game.position();
        let began = Instant::now();
        let deadline = game.allowance().map(|time| began + time);
        let mut chosen = None;
        if !position.legal().is_empty() {
            chosen = self.deepen(&position, 1, deadline, stop)?;
        }
        let seconds = began.elapsed().as_secs_f64();
        match chosen {
            Some(Hint { line, value, .. }) => {
                self.say(&format!("=== {}/{}/{seconds:.2}", &line[..2], discs(value.discs())))
            }
            None => self.say(&format!("=== {PASS}")),
        }
    }

    fn hint(&mut self, position: &Position, moves: usize, stop: &AtomicBool) -> io::Result<()> {
        self.deepen(position, moves.max(1), None, stop).map(drop)
    }

    /// Tells of the best few moves at each depth, and gives the best at the last.
    fn deepen(
        &mut self,
        position: &Position,
        moves: usize,
        deadline: Option<Instant>,
        stop: &AtomicBool,
    ) -> io::Result<Option<Hint>> {
        let searched = if position.must_pass() { position.passed() } else { *position };
        let moves = if position.must_pass() { 1 } else { moves.min(position.legal().len()) };
        let began = Instant::now();
        let never = AtomicBool::new(false);
        let mut nodes = 0;
        let mut best = None;
        for limits in Limits::steps_to(self.depth, &searched) {
            // The first search takes no time, and there must be a move to name.
            let stop = if best.is_none() { &never } else { stop };
            let mut found: Vec<Square> = Vec::new();
            while found.len() < moves {
                let time = deadline
                    .filter(|_| best.is_some())
                    .map(|it| it.saturating_duration_since(Instant::now()));
                let analysis =
                    self.engine.next_best(&searched, &found, Limits { time, ..limits }, stop);
                let is_in_time = time.is_none() || deadline.is_some_and(|it| Instant::now() < it);
                let Some(analysis) = analysis.filter(|_| is_in_time) else { return Ok(best) };
                let hint = Hint::new(position, &analysis);
                self.say(&format!(
                    "search {} {} 0 {}",
                    hint.line,
                    discs(hint.value.discs()),
                    hint.depth
                ))?;
                if found.is_empty() {
                    best = Some(hint);
                }
                found.push(analysis.moves[0].square);
                nodes += analysis.nodes;
            }
            self.say(&format!("nodestats {nodes} {:.2}", began.elapsed().as_secs_f64()))?;
        }
        Ok(best)
    }

    /// It goes backwards, so that each search can use the last. NBoard draws these values as they
    /// come, in a graph of Black's lead, and so they are Black's.
    fn analyze(&mut self, game: &Game, stop: &AtomicBool) -> io::Result<()> {
        for (made, position) in game.positions().iter().enumerate().rev() {
            let position = if position.must_pass() { position.passed() } else { *position };
            let value = match self.engine.best(&position, Limits::looking(self.depth), stop) {
                Some(analysis) => analysis.moves[0].value.discs(),
                None if position.is_over() => self.engine.solve(&position).margin as f32,
                None => break,
            };
            let for_black = if position.turn() == Color::Black { value } else { -value };
            self.say(&format!("analysis {made} {}", discs(for_black)))?;
        }
        Ok(())
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }
}

impl Hint {
    /// `analysis` is of the position after the pass, if the side to move has to.
    fn new(position: &Position, analysis: &Analysis) -> Self {
        let value = analysis.moves[0].value;
        let mut text = String::from(if position.must_pass() { PASS } else { "" });
        let mut line = Line::new(*position);
        for &square in &analysis.line {
            line.play(square).expect("the engine's line is legal");
        }
        for ply in line.plies() {
            text += &ply.square.name().to_uppercase();
            text += if ply.forces_pass() { PASS } else { "" };
        }
        let depth = match usize::from(analysis.depth) {
            _ if analysis.exact => "100%".to_owned(),
            plies if plies == position.empties().len() => {
                format!("{}%", Selectivity::USUAL.percent())
            }
            plies => plies.to_string(),
        };
        Self { line: text, value: if position.must_pass() { -value } else { value }, depth }
    }
}

/// Never `-0.00`, which the board would show.
fn discs(value: f32) -> String {
    format!("{:.2}", value + 0.0)
}
