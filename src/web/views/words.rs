//! Phrases that several pages share. Templates pass values by reference, hence `Borrow`.

use std::borrow::Borrow;
use std::fmt::Display;

use crate::game::{Game, Millis, Opening, Opponent, Outcome, Reason, Role, Setup, TimeControl};
use crate::level::Level;
use crate::notation::{Date, Format, Record};
use crate::rules::{Color, Ply, Position, Squares};
use crate::web::viewer::Viewer;

pub fn level_title(level: impl Borrow<Level>) -> &'static str {
    match level.borrow() {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Steady => "Steady",
        Level::Tricky => "Tricky",
        Level::Sharp => "Sharp",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        Level::Master => "Master",
        Level::Champion => "Champion",
        Level::Grandmaster => "Grandmaster",
    }
}

pub fn level_style(level: impl Borrow<Level>) -> &'static str {
    match level.borrow() {
        Level::Easy => "Plays any legal move.",
        Level::Medium => "Takes corners, or else the most discs.",
        Level::Steady => "Knows good squares from bad.",
        Level::Tricky => "Also thinks about your answer.",
        Level::Sharp => "Looks four moves ahead.",
        Level::Hard => "Looks five ahead, and hunts corners.",
        Level::Expert => "Looks six moves ahead.",
        Level::Master => "Looks eight ahead. No Undo.",
        Level::Champion => "Trained, and perfect at the end. No Undo.",
        Level::Grandmaster => "The whole engine. No Undo.",
    }
}

pub const fn format_title(format: &Format) -> &'static str {
    match format {
        Format::Transcript => "Transcript",
        Format::Board => "Board string",
        Format::Ggf => "GGF",
        Format::Pgn => "PGN",
        Format::Sgf => "SGF",
    }
}

/// `1 disc`, `2 discs`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a1, b2 and c3`.
pub fn list(squares: Squares) -> String {
    let mut text = String::new();
    for (index, square) in squares.iter().enumerate() {
        text += match index {
            0 => "",
            _ if index + 1 == squares.len() => " and ",
            _ => ", ",
        };
        text += square.name();
    }
    text
}

pub fn time_control(control: TimeControl) -> String {
    match control {
        TimeControl::None => "No clock".to_owned(),
        TimeControl::Days(days) => count(days, "day") + " a move",
        TimeControl::Increment { base, increment } => {
            let base =
                if base % 60 == 0 { format!("{} min", base / 60) } else { format!("{base} s") };
            if increment == 0 { base } else { format!("{base} + {increment} s") }
        }
    }
}

/// A clock's face. It rounds up, so that it shows zero only when the time is gone.
pub fn time_left(millis: &Millis) -> String {
    let seconds = (millis + 999) / 1000;
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
        (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (days, hours, ..) => format!("{days} d {hours} h"),
    }
}

pub fn date(wall: Millis) -> String {
    Date::from_unix(wall as u64 / 1000).map(|date| date.to_string()).unwrap_or_default()
}

/// An engine's value with its sign. An estimate has one decimal, and an exact value none.
pub fn value(discs: impl Borrow<f32>, exact: impl Borrow<bool>) -> String {
    let discs = *discs.borrow();
    let digits = discs_lost(discs.abs(), exact);
    let sign = match () {
        () if matches!(digits.as_str(), "0" | "0.0") => "",
        () if discs > 0.0 => "+",
        () => "−",
    };
    format!("{sign}{digits}")
}

pub fn discs_lost(discs: impl Borrow<f32>, exact: impl Borrow<bool>) -> String {
    format!("{:.*}", usize::from(!exact.borrow()), discs.borrow())
}

/// The name of a seat's player or level, if it has one.
pub fn seat_name(game: &Game, color: Color) -> Option<&str> {
    let level = game.setup.opponent.level().filter(|_| game.seats[color].player().is_none());
    level.map(level_title).or(game.seats[color].name())
}

/// The terms of a game in a line, such as `Online · 5 min + 3 s`.
pub fn terms(setup: &Setup) -> String {
    let mut text = match setup.opponent {
        Opponent::Computer(level) => format!("Level {}, {}", level.number(), level_title(level)),
        Opponent::Local => "Two players on one screen".to_owned(),
        Opponent::Online => "Online".to_owned(),
    };
    if setup.clock != TimeControl::None {
        text = text + " · " + &time_control(setup.clock);
    }
    if setup.opening == Opening::Random {
        text += " · Random opening";
    }
    text
}

/// `You win`, `White wins`, `A draw`.
pub fn headline(v: &Viewer, game: &Game, role: Role, outcome: Outcome) -> String {
    match outcome.winner {
        None if outcome.reason == Reason::Aborted => "Game aborted".to_owned(),
        None => "A draw".to_owned(),
        Some(winner) if role == Role::Plays(winner) => "You win".to_owned(),
        Some(_) if game.setup.opponent.level().is_some() && role != Role::Spectator => {
            "The computer wins".to_owned()
        }
        Some(winner) => format!("{} wins", v.side(winner)),
    }
}

/// `Black 34, White 30`.
pub fn score(v: &Viewer, position: &Position) -> String {
    let discs = position.counts();
    format!("{} {}, {} {}", v.side(Color::Black), discs.black, v.side(Color::White), discs.white)
}

/// The score of a position in which neither side can move.
pub fn final_score(v: &Viewer, position: &Position) -> String {
    let (score, full) = (score(v, position), position.tournament_score());
    if position.empties().is_empty() {
        format!("{score}.")
    } else {
        format!("{score}, and neither can move. Tournament score {}–{}.", full.black, full.white)
    }
}

/// How a game ended, in a sentence.
pub fn ending(v: &Viewer, game: &Game, outcome: Outcome) -> String {
    let loser = outcome.winner.map_or("", |winner| v.side(winner.opponent()));
    match outcome.reason {
        Reason::Board => final_score(v, game.line.position()),
        Reason::Resignation => format!("{loser} resigned."),
        Reason::Time => format!("{loser} ran out of time."),
        Reason::Agreement => "Both players agreed to it.".to_owned(),
        Reason::Abandonment => format!("{loser} left the game."),
        Reason::Aborted => {
            "It ended before both sides had moved, and counts for nobody.".to_owned()
        }
    }
}

/// `Black played f5, flipping e5.`, and any pass that followed.
pub fn ply(v: &Viewer, ply: &Ply) -> String {
    let mut text = [
        v.side(ply.mover()),
        " played ",
        ply.square.name(),
        ", flipping ",
        &list(ply.flips()),
        ".",
    ]
    .concat();
    if ply.forces_pass() {
        text = text + " " + &pass(v, ply.mover().opponent());
    }
    text
}

pub fn pass(v: &Viewer, color: Color) -> String {
    format!("{} has no move and passes.", v.side(color))
}

/// A record's player, or else their side.
pub fn player<'a>(v: &Viewer, record: &'a Record, color: Color) -> &'a str {
    record.names[color].as_deref().unwrap_or(v.side(color))
}

/// Half-points as points: `1½`.
pub fn points(halves: &u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
