use askama::Template;
use axum::response::Response;

use crate::engine;
use crate::level::Level;
use crate::review::Grade;
use crate::rules::{Color, Position, Square};
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::picture::Picture;
use crate::web::views::{html, words};

#[derive(Template)]
#[template(path = "guide.html")]
struct Guide<'a> {
    v: &'a Viewer,
}

impl Guide<'_> {
    /// Draws rows from the top, between slashes: `X` and `O` are discs, `+` is a hint, `*` is
    /// Black's last move, and any other letter is written on its square.
    fn diagram(&self, rows: &str) -> Picture {
        let cell = |square: Square| {
            rows.split('/').nth(square.row().into())?.chars().nth(square.column().into())
        };
        let position = Position::from_fn(Color::Black, |square| match cell(square)? {
            'X' | '*' => Some(Color::Black),
            'O' => Some(Color::White),
            _ => None,
        });
        Picture {
            last: Square::all().find(|&square| cell(square) == Some('*')),
            hints: Square::all().filter(|&square| cell(square) == Some('+')).collect(),
            letters: Square::all()
                .filter_map(|square| Some((square, cell(square).filter(char::is_ascii_lowercase)?)))
                .collect(),
            ..Picture::of(position)
        }
    }
}

pub async fn show(Visit(viewer): Visit) -> Response {
    html(&Guide { v: &viewer })
}
