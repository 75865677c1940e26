//! The analysis board. Its address holds a line, and in `at` how much of it is on the board.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;

use crate::engine::{self, Analysis};
use crate::game::Refusal;
use crate::notation;
use crate::rules::Line;
use crate::web::address::{LineQuery, board_field, read_line};
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::board::Board;
use crate::web::views::{html, refusal, words};

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    v: &'a Viewer,
    line: &'a Line,
    /// The part of the line that is on the board.
    shown: Line,
    stable: bool,
    analysis: Option<Arc<Analysis>>,
    notice: Option<String>,
}

fn address(line: &Line, at: usize, stable: bool) -> String {
    let at = if at < line.moves().len() { format!("&at={at}") } else { String::new() };
    format!("/analysis?{}{at}{}", LineQuery(line), if stable { "&stable=on" } else { "" })
}

impl AnalysisPage<'_> {
    fn at(&self) -> usize {
        self.shown.moves().len()
    }

    fn link(&self, at: usize) -> String {
        format!("{}{}", self.v.base(), address(self.line, at, self.stable))
    }

    fn toggle_stable(&self) -> String {
        format!("{}{}", self.v.base(), address(self.line, self.at(), !self.stable))
    }

    /// The address of the engine's best line, at its first move.
    fn best_line(&self, analysis: &Analysis) -> String {
        let mut line = self.shown.clone();
        analysis.line.iter().try_for_each(|&square| line.play(square)).ok();
        format!("{}{}", self.v.base(), address(&line, self.at() + 1, self.stable))
    }

    fn board(&self) -> Board {
        let mut board = Board::of(self.v, &self.shown);
        board.playable = board.position.legal();
        if self.stable {
            board.stable = engine::stable_discs(&board.position);
        }
        if let Some(analysis) = &self.analysis {
            board.best = Some(analysis.moves[0].square);
            let label = |found: &engine::MoveValue| {
                (found.square, words::value(found.value.discs(), analysis.exact))
            };
            board.values = analysis.moves.iter().map(label).collect();
        }
        board
    }
}

pub async fn show(Visit(viewer): Visit) -> Result<Response, Problem> {
    let query = viewer.query();
    let line = read_line(&query)?;
    let mut shown = line.prefix(query.read("at").unwrap_or(usize::MAX));
    let (at, stable) = (shown.moves().len(), query.get("stable").is_some());
    let mut problem = None;
    if query.get("square").is_some() {
        let square = query.square("square").ok_or(Refusal::NoSquare);
        match square
            .and_then(|square| shown.play(square).map_err(|why| Refusal::Illegal(square, why)))
        {
            // The move that comes next anyway keeps the rest of the line.
            Ok(()) => {
                let line = if line.moves().starts_with(shown.moves()) { &line } else { &shown };
                return Ok(viewer.redirect(&format!("{}#board", address(line, at + 1, stable))));
            }
            Err(refusal) => problem = Some(Problem::from(refusal)),
        }
    }
    let _held = viewer.app.guards.study(&viewer)?;
    let analysis = viewer.app.live.analyse(*shown.position()).await?;
    let notice = problem.as_ref().map(refusal::message);
    let page = html(&AnalysisPage { v: &viewer, line: &line, shown, stable, analysis, notice });
    Ok(problem.iter().fold(page, refusal::with_status))
}
