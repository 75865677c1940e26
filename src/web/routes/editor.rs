//! Setting up a position by hand. Each press on a square moves it on from empty to Black to White.

use askama::Template;
use axum::response::Response;

use crate::rules::{Color, Line, Position, Square};
use crate::web::address::{board_field, read_line};
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::board::Board;
use crate::web::views::{html, words};

#[derive(Template)]
#[template(path = "editor.html")]
struct EditorPage<'a> {
    v: &'a Viewer,
    position: Position,
    changed: Option<Square>,
}

impl EditorPage<'_> {
    fn board(&self) -> Board {
        Board {
            position: self.position,
            playable: Square::all().collect(),
            editing: true,
            ..Board::of(self.v, &Line::default())
        }
    }

    fn link(&self, position: Position) -> String {
        format!("{}/analysis/edit?board={}", self.v.base(), board_field(&position))
    }

    fn with_turn(&self, turn: Color) -> Position {
        Position::from_fn(turn, |square| self.position.disc(square))
    }

    fn cleared(&self) -> Position {
        Position::from_fn(Color::Black, |_| None)
    }
}

pub async fn show(Visit(viewer): Visit) -> Result<Response, Problem> {
    let query = viewer.query();
    let (before, changed) = (*read_line(&query)?.start(), query.square("square"));
    let position = Position::from_fn(before.turn(), |square| match before.disc(square) {
        disc if Some(square) != changed => disc,
        None => Some(Color::Black),
        Some(Color::Black) => Some(Color::White),
        Some(Color::White) => None,
    });
    Ok(html(&EditorPage { v: &viewer, position, changed }))
}
