//! A position as SVG: a diagram in a page, or a file that stands alone.

use askama::Template;

use crate::rules::{Color, Line, Position, Square, Squares};

#[derive(Template)]
#[template(path = "parts/picture.svg")]
pub struct Picture {
    pub position: Position,
    pub last: Option<Square>,
    pub hints: Squares,
    pub letters: Vec<(Square, char)>,
    /// With coordinates and a description. In a page, the text beside it is the description.
    pub standalone: bool,
}

impl Picture {
    pub fn of(position: Position) -> Self {
        Self {
            position,
            last: None,
            hints: Squares::default(),
            letters: Vec::new(),
            standalone: false,
        }
    }

    pub fn file(line: &Line) -> Self {
        Self { last: line.moves().last().copied(), standalone: true, ..Self::of(*line.position()) }
    }

    fn x(square: &Square) -> u8 {
        square.column() * 10 + 5
    }

    fn y(square: &Square) -> u8 {
        square.row() * 10 + 5
    }
}
