//! Setting up a position by hand. Each press on a square moves it on from empty to Black to White.

use axum::response::Response;
use serde::Deserialize;

use crate::rules::{Position, Square};
use crate::web::address::LineQuery;
use crate::web::app::AppState;
use crate::web::form::{Field, Query, TypedSquare};
use crate::web::page::prelude::*;
use crate::web::parts::{Board, Choice};
use crate::web::problem::Problem;
use crate::web::viewer::Current;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EditorQuery {
    /// The square that was pressed.
    square: Field<TypedSquare>,
}

#[derive(Template)]
#[template(path = "study/editor.html")]
struct EditorPage {
    t: Words,
    page: Page,
    url: Href,
    score: Html,
    board: Board,
    position: String,
    /// What the last press did, or what a press does.
    said: Html,
    turns: [Choice; 2],
    analyse: Href,
    standard: Href,
    clear: Href,
}

pub async fn show(
    _: at::Editor,
    app: AppState,
    Current(viewer): Current,
    Query(line): Query<LineQuery>,
    Query(query): Query<EditorQuery>,
) -> Result<Response, Problem> {
    let (t, before, pressed) = (viewer.words, *line.line()?.start(), query.square.square());
    let position = Position::from_fn(before.turn(), |square| match before.disc(square) {
        disc if Some(square) != pressed => disc,
        None => Some(Color::Black),
        Some(Color::Black) => Some(Color::White),
        Some(Color::White) => None,
    });
    let said = match pressed.map(|square| (square, position.disc(square))) {
        Some((square, Some(side))) => {
            t.say("editor-now-disc").with("square", square).with("side", side)
        }
        Some((square, None)) => t.say("editor-now-empty").with("square", square),
        None => t.say("editor-help"),
    };
    let link =
        |position: &Position| viewer.link(at::Editor).with(&LineQuery::of_position(position));
    let playable = Square::all().collect();
    Ok(respond(&EditorPage {
        t,
        page: Page::load(&app, &viewer, Section::Study).await.coming_back_to(&link(&position)),
        url: link(&position),
        score: t.score(&position),
        board: Board { playable, editing: true, hints: false, ..Board::new(t, position) },
        position: position.to_string(),
        said: said.html(),
        turns: Color::BOTH.map(|turn| Choice {
            label: t.side(turn),
            link: link(&Position::from_fn(turn, |square| position.disc(square))),
            current: turn == position.turn(),
        }),
        analyse: viewer.link(at::Analysis).with(&LineQuery::of_position(&position)),
        standard: link(&Position::START),
        clear: link(&Position::from_fn(Color::Black, |_| None)),
    }))
}
