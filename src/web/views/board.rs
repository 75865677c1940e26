//! The board as a table, for every page that shows one inside a form.

use askama::Template;

use super::square::{Marks, StillSquare};
use crate::rules::{Line, Position, Square, Squares};
use crate::web::preferences::Theme;
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "parts/board.html")]
pub struct Board {
    pub position: Position,
    pub theme: Theme,
    pub last: Option<Square>,
    /// The discs that the last move flipped.
    pub flipped: Squares,
    /// The squares that are buttons.
    pub playable: Squares,
    pub hints: bool,
    /// The buttons ask for a preview, and only the previewed one plays.
    pub confirm: bool,
    pub preview: Option<Square>,
    pub best: Option<Square>,
    /// What `best` is announced as.
    pub best_label: &'static str,
    pub stable: Squares,
    pub values: Vec<(Square, String)>,
    /// The buttons change a square's contents, and are not moves.
    pub editing: bool,
}

impl Board {
    /// The end of a line, with nothing to press.
    pub fn of(viewer: &Viewer, line: &Line) -> Self {
        let last = line.plies().last();
        Self {
            position: *line.position(),
            theme: viewer.prefs.theme,
            last: last.map(|ply| ply.square),
            flipped: last.map(|ply| ply.flips()).unwrap_or_default(),
            playable: Squares::default(),
            hints: true,
            confirm: false,
            preview: None,
            best: None,
            best_label: "best move",
            stable: Squares::default(),
            values: Vec::new(),
            editing: false,
        }
    }

    fn row(row: u8) -> impl Iterator<Item = Square> {
        (0..8).filter_map(move |column| Square::at(column, row))
    }

    fn would_flip(&self) -> Squares {
        self.preview.map(|square| self.position.flips(square)).unwrap_or_default()
    }

    fn value(&self, square: Square) -> Option<&str> {
        self.values.iter().find(|(valued, _)| *valued == square).map(|(_, value)| value.as_str())
    }

    fn still(&self, square: Square, would_flip: Squares) -> StillSquare {
        let marks = Marks {
            last: self.last == Some(square),
            flipped: self.flipped.contains(square),
            stable: self.stable.contains(square),
            would_flip: would_flip.contains(square),
            best: (self.best == Some(square)).then_some(self.best_label),
        };
        let (disc, others_legal) = (self.position.disc(square), !self.playable.is_empty());
        StillSquare { theme: self.theme, square, disc, others_legal, marks }
    }
}
