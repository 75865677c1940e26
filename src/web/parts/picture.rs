//! A position as SVG, in which a square is ten units wide.

use crate::rules::{Color, Position, Square, Squares};

#[derive(Clone)]
pub struct Picture {
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub last: Option<Point>,
    pub hints: Vec<Point>,
    pub letters: Vec<(Point, char)>,
}

/// The centre of a square.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self { x: square.column() * 10 + 5, y: square.row() * 10 + 5 }
    }
}

fn points(squares: Squares) -> Vec<Point> {
    squares.iter().map(Point::from).collect()
}

impl Picture {
    pub fn of(position: &Position) -> Self {
        let [black, white] = Color::BOTH.map(|color| points(position.discs(color)));
        Self { black, white, last: None, hints: Vec::new(), letters: Vec::new() }
    }
}
