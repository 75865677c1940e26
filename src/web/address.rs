//! Setups and lines of play as queries. What is written here needs no further percent-encoding.

use std::fmt;

use super::fields::Fields;
use super::problem::Problem;
use crate::game::{Game, Opening, Opponent, Origin, Setup, Side, TimeControl};
use crate::level::Level;
use crate::notation::{self, Record};
use crate::rules::{Color, Line, Position};

/// Prints a setup as a query.
#[derive(Clone, Copy)]
pub struct SetupQuery(pub Setup);

impl fmt::Display for SetupQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { opponent, side, clock, opening } = self.0;
        write!(f, "opponent={}", opponent.name())?;
        if let Some(level) = opponent.level() {
            write!(f, "&difficulty={}", level.name())?;
        }
        if opponent != Opponent::Local {
            write!(f, "&side={}", side.name())?;
        }
        match clock {
            TimeControl::None => {}
            TimeControl::Increment { base, increment } => write!(f, "&clock={base}%2B{increment}")?,
            TimeControl::Days(_) => write!(f, "&clock={clock}")?,
        }
        if opening != Opening::Standard {
            write!(f, "&opening={}", opening.name())?;
        }
        Ok(())
    }
}

/// Prints a line as a query.
pub struct LineQuery<'a>(pub &'a Line);

impl fmt::Display for LineQuery<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "moves={}", self.0.transcript())?;
        if *self.0.start() != Position::START {
            write!(f, "&board={}", board_field(self.0.start()))?;
        }
        Ok(())
    }
}

/// Prints a line with its players' names as a query.
pub struct RecordQuery<'a>(pub &'a Record);

impl fmt::Display for RecordQuery<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LineQuery(&self.0.line).fmt(f)?;
        let names = Color::BOTH.map(|color| (color.name(), &self.0.names[color]));
        let names = serde_urlencoded::to_string(names).map_err(|_| fmt::Error)?;
        write!(f, "{}{names}", if names.is_empty() { "" } else { "&" })
    }
}

/// Where an imported game opens: its review or, if it is only a position, the analysis board.
pub fn record_address(record: &Record) -> String {
    let page = if record.line.moves().is_empty() { "/analysis" } else { "/analysis/review" };
    format!("{page}?{}", RecordQuery(record))
}

/// A board string as the value of a query's field.
pub fn board_field(position: &Position) -> String {
    position.to_string().to_lowercase().replace(' ', "+")
}

/// The address that players are sent to. It carries the setup, so it is a bookmark for that too.
pub fn game_address(game: &Game) -> String {
    format!("/games/{}?{}", game.id, SetupQuery(game.setup))
}

/// The line that `board` and `moves` describe.
pub fn read_line(fields: &Fields) -> Result<Line, Problem> {
    notation::read_line(fields.get("board"), fields.get("moves"))
        .map_err(|bad| Problem::BadLine(Box::new(bad)))
}

/// A setup with any custom start.
#[derive(Clone, Default)]
pub struct Terms {
    pub setup: Setup,
    pub start: Option<Line>,
}

/// A field with a value that means nothing.
#[derive(Clone, Debug)]
pub struct Unknown {
    pub field: &'static str,
    pub value: String,
}

impl Unknown {
    pub fn new(field: &'static str, value: &str) -> Self {
        Self { field, value: value.chars().take(24).collect() }
    }
}

impl Terms {
    pub fn of(game: &Game) -> Self {
        Self {
            setup: game.setup,
            start: (game.origin == Origin::Custom).then(|| game.line.prefix(game.given)),
        }
    }

    /// Reads a setup in which each unknown value has fallen back to its default.
    pub fn read_setup(fields: &Fields) -> (Setup, Vec<Unknown>) {
        fn field<T: Default>(
            fields: &Fields,
            field: &'static str,
            unknown: &mut Vec<Unknown>,
            named: impl Fn(&str) -> Option<T>,
        ) -> T {
            let Some(value) = fields.get(field) else { return T::default() };
            named(&value.to_lowercase()).unwrap_or_else(|| {
                unknown.push(Unknown::new(field, value));
                T::default()
            })
        }
        let mut unknown = Vec::new();
        let level = field(fields, "difficulty", &mut unknown, Level::named);
        let opponent = field(fields, "opponent", &mut unknown, |name| Opponent::named(name, level));
        let side = field(fields, "side", &mut unknown, Side::named);
        let setup = Setup {
            opponent: opponent.level().map_or(opponent, |_| Opponent::Computer(level)),
            side: if opponent == Opponent::Local { Side::default() } else { side },
            clock: field(fields, "clock", &mut unknown, TimeControl::named),
            opening: field(fields, "opening", &mut unknown, Opening::named),
        };
        (setup, unknown)
    }

    /// Adds the custom start in `moves` and `board`, which takes the place of any random opening.
    pub fn with_start(setup: Setup, fields: &Fields) -> Result<Self, Problem> {
        match read_line(fields)? {
            line if line == Line::default() => Ok(Self { setup, start: None }),
            line if line.turn().is_none() => Err(Problem::StartIsOver),
            line => {
                Ok(Self { setup: Setup { opening: Opening::Standard, ..setup }, start: Some(line) })
            }
        }
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        SetupQuery(self.setup).fmt(f)?;
        self.start.iter().try_for_each(|line| write!(f, "&{}", LineQuery(line)))
    }
}
