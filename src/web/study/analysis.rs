//! The analysis board. Its address holds a line, and in `at` how much of it is on the board.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::engine::{self, Analysis, MoveValue};
use crate::game::{Refusal, Side};
use crate::review;
use crate::rules::{Line, Ply, Square};
use crate::web::address::{AnalysisQuery, LineQuery, SetupQuery, Target};
use crate::web::app::AppState;
use crate::web::form::{Field, Flag, Query};
use crate::web::page::prelude::*;
use crate::web::parts::{self, Board, Export, ListedMove, Steps};
use crate::web::problem::Problem;
use crate::web::refusal;
use crate::web::viewer::{Studying, Viewer};

#[derive(Template)]
#[template(path = "study/analysis.html")]
struct AnalysisPage {
    t: Words,
    page: Page,
    title: Html,
    preview_title: Html,
    description: Html,
    score: Html,
    url: Href,
    notice: Option<Html>,
    board: Board,
    target: Target,
    steps: Steps,
    last_move: Html,
    pass: Option<Html>,
    /// None if the game is over.
    values: Option<Values>,
    final_score: Html,
    play: Option<Href>,
    stable: bool,
    toggle_stable: Href,
    edit: Href,
    review: Option<Href>,
    opening: Option<Html>,
    moves: Vec<ListedMove>,
    exports: Vec<Export>,
}

struct Values {
    turn: Color,
    exact: bool,
    depth: u8,
    best: Square,
    best_value: Html,
    /// The best line, which the link opens at its first move.
    line: String,
    line_link: Href,
    all: Vec<(Square, Html)>,
}

/// What the address asks to see.
struct View<'a> {
    viewer: &'a Viewer,
    line: Line,
    /// The part of the line that is on the board.
    shown: Line,
    stable: bool,
}

pub async fn show(
    _: at::Analysis,
    app: AppState,
    Studying(viewer): Studying,
    Query(line): Query<LineQuery>,
    Query(query): Query<AnalysisQuery>,
) -> Result<Response, Problem> {
    let line = line.line()?;
    let shown = line.prefix(query.at.value().unwrap_or(usize::MAX));
    let view = View { viewer: &viewer, line, shown, stable: query.stable.is_given() };
    let problem = match query.square.is_given().then(|| view.play(query.square.square())) {
        Some(Ok(next)) => return Ok(next.at_part("board").redirect()),
        Some(Err(problem)) if viewer.wants_json => return Err(problem),
        refused => refused.and_then(Result::err),
    };
    let analysis = app.services.study.analyse(*view.shown.position(), viewer.asker()).await?;
    if viewer.wants_json {
        return Ok(Json(to_json(analysis.as_deref())).into_response());
    }
    let notice = problem.as_ref().map(|problem| refusal::message(viewer.words, problem));
    let page = Page::load(&app, &viewer, Section::Study).await;
    let page = respond(&view.page(page, analysis.as_deref(), notice));
    Ok(problem.into_iter().fold(page, |page, problem| problem.refuse_with(page)))
}

/// A game that is over has no moves, and nothing about it is in doubt.
fn to_json(analysis: Option<&Analysis>) -> serde_json::Value {
    let entry = |found: &MoveValue| json!({ "square": found.square.name(), "value": review::Discs(found.value.discs()) });
    let moves: Vec<_> = analysis.iter().flat_map(|analysis| &analysis.moves).map(entry).collect();
    json!({ "exact": analysis.is_none_or(|analysis| analysis.exact), "moves": moves })
}

impl View<'_> {
    fn at(&self) -> usize {
        self.shown.moves().len()
    }

    fn link(&self, line: &Line, at: usize, stable: bool) -> Href {
        let at = (at < line.moves().len()).then_some(at).into();
        let query = AnalysisQuery { at, stable: Flag::when(stable), ..AnalysisQuery::default() };
        self.viewer.link(at::Analysis).with_line(line).with(&query)
    }

    /// The address after a move. The move that comes next anyway keeps the rest of the line.
    fn play(&self, square: Option<Square>) -> Result<Href, Problem> {
        let (square, mut branch) = (square.ok_or(Problem::NoSquare)?, self.shown.clone());
        branch.play(square).map_err(|why| Refusal::Illegal(square, why))?;
        let line = if self.line.moves().starts_with(branch.moves()) { &self.line } else { &branch };
        Ok(self.link(line, self.at() + 1, self.stable))
    }

    fn values(&self, analysis: &Analysis) -> Values {
        let value =
            |found: &MoveValue| self.viewer.words.value(found.value.discs(), analysis.exact);
        let mut best_line = self.shown.clone();
        analysis.line.iter().try_for_each(|&square| best_line.play(square)).ok();
        Values {
            turn: self.shown.position().turn(),
            exact: analysis.exact,
            depth: analysis.depth,
            best: analysis.moves[0].square,
            best_value: value(&analysis.moves[0]),
            line: analysis.line.iter().map(|square| square.name()).collect::<Vec<_>>().join(" "),
            line_link: self.link(&best_line, self.at() + 1, self.stable),
            all: analysis.moves.iter().map(|found| (found.square, value(found))).collect(),
        }
    }

    fn board(&self, values: Option<&Values>) -> Board {
        let t = self.viewer.words;
        let mut board = Board::after(t, &self.shown);
        board.playable = board.position.legal();
        if self.stable {
            board.stable = engine::stable_discs(&board.position);
        }
        if let Some(values) = values {
            board.best = Some((values.best, t.say("square-mark.best").html()));
            board.values = values.all.clone();
        }
        board
    }

    /// The front door, at this position and on the side to move.
    fn play_from_here(&self) -> Option<Href> {
        let side = if self.shown.turn()? == Color::Black { Side::Black } else { Side::White };
        let setup = SetupQuery { side: Field::Value(side), ..SetupQuery::default() };
        Some(self.viewer.link(at::Home).with_line(&self.shown).with(&setup))
    }

    fn page(&self, page: Page, analysis: Option<&Analysis>, notice: Option<Html>) -> AnalysisPage {
        let Self { viewer, ref line, ref shown, stable } = *self;
        let (t, at, position) = (viewer.words, self.at(), shown.position());
        let plies: Vec<Ply> = line.plies().collect();
        let last = at.checked_sub(1).map(|index| &plies[index]);
        let link = |at| self.link(line, at, stable);
        let values = analysis.map(|analysis| self.values(analysis));
        let after = last.map(|ply| {
            t.say("analysis-after").with("number", at).with("square", ply.square).html()
        });
        let opening = t.opening(shown);
        let preview_title = match &opening {
            Some(name) => t.say("analysis-preview-opening").with("opening", name),
            None => t.say("analysis-preview"),
        };
        let score = t.score(position);
        AnalysisPage {
            t,
            page: page.coming_back_to(&link(at)),
            title: parts::title(
                t,
                notice.as_ref(),
                after.into_iter().chain([t.say("analysis").html()]),
            ),
            preview_title: preview_title.html(),
            description: t
                .say("analysis-description")
                .with("score", &score)
                .with("moves", at)
                .html(),
            score,
            url: link(at),
            notice,
            board: self.board(values.as_ref()),
            target: Target::get(&link(at)),
            steps: Steps::new(at, plies.len(), link),
            last_move: last.map_or_else(|| t.say("analysis-start").html(), |ply| t.ply(ply)),
            pass: last.and_then(|ply| t.pass_after(ply)),
            values,
            final_score: t.score_sentence(position),
            play: self.play_from_here(),
            stable,
            toggle_stable: self.link(line, at, !stable),
            edit: viewer.link(at::Editor).with(&LineQuery::of_position(position)),
            review: (!plies.is_empty()).then(|| viewer.link(at::LineReview).with_line(line)),
            opening,
            moves: ListedMove::list(&plies, Some(at), link),
            exports: Export::list(&viewer.link(at::LineExport).with_line(shown)),
        }
    }
}
