//! The engine's values, and the search for better ones.

use super::view::AnalysisState;
use crate::engine::MoveValue;
use crate::rules::{Line, Square};
use crate::services::{Deepening, Valued};
use crate::web::address::{AnalysisQuery, Effort, next_mark};
use crate::web::prelude::*;

/// What the engine has to say of a position.
pub struct EngineResults {
    /// None if the game is over.
    pub valued: Option<Valued>,
    /// The search that is still going on.
    pub deepening: Option<Deepening>,
}

pub struct Values {
    pub turn: Color,
    pub exact: bool,
    pub depth: u8,
    pub best: Square,
    pub best_value: Html,
    /// The best line, which the link opens at its first move if the tree has room for it.
    pub line: String,
    pub line_link: Option<Href>,
    pub all: Vec<(Square, Html)>,
    /// The same with no decimal from ten discs on, so that each fits a phone's square.
    pub brief: Vec<(Square, Html)>,
    /// None if going deeper would change nothing.
    pub deeper: Option<Href>,
}

/// A deep analysis that is going on.
pub struct Search {
    pub text: Html,
    pub done: usize,
    pub total: usize,
    /// This page.
    pub again: Href,
    /// The same at another address, because a browser would only scroll to a fragment of this one.
    pub reload: Href,
    pub wait: Href,
    /// None if the values are due to be exact, so that the search would only start again.
    pub stop: Option<Href>,
}

/// The side that had to pass just before the position at the end of a line.
pub fn passer(line: &Line) -> Option<Color> {
    let passed = line.plies().last().map_or(line.start().must_pass(), |ply| ply.forces_pass());
    line.turn().filter(|_| passed).map(Color::opponent)
}

fn deep() -> AnalysisQuery {
    AnalysisQuery { effort: Field::Value(Effort::Deep), ..AnalysisQuery::default() }
}

impl Values {
    pub fn new(view: &AnalysisState<'_>, valued: &Valued) -> Self {
        let analysis = &valued.analysis;
        let value =
            |found: &MoveValue| view.viewer.words.value(found.value.discs(), analysis.exact);
        let brief = |found: &MoveValue| {
            let discs = found.value.discs();
            (found.square, view.viewer.words.value(discs, analysis.exact || discs.abs() >= 9.95))
        };
        let mut best_line = view.shown.clone();
        analysis.line.iter().try_for_each(|&square| best_line.play(square)).ok();
        Self {
            turn: view.shown.position().turn(),
            exact: analysis.exact,
            depth: analysis.depth,
            best: analysis.moves[0].square,
            best_value: value(&analysis.moves[0]),
            line: parts::spaced(&analysis.line),
            line_link: view.following(&best_line).ok().map(|view| view.link()),
            all: analysis.moves.iter().map(|found| (found.square, value(found))).collect(),
            brief: analysis.moves.iter().map(brief).collect(),
            deeper: (!valued.is_deepest).then(|| view.link().with(&deep())),
        }
    }
}

impl Search {
    pub fn new(
        view: &AnalysisState<'_>,
        valued: &Valued,
        pass: Deepening,
        query: &AnalysisQuery,
    ) -> Self {
        let t = view.viewer.words;
        let Deepening { depth, done, total, is_queued } = pass;
        let text = match depth {
            _ if is_queued => t.say("deep-queued"),
            Some(depth) => t.say("deep-searching").with("depth", depth),
            None => t.say("deep-solving"),
        };
        Self {
            text: text.with("done", done).with("total", total).html(),
            done,
            total,
            again: view.link().with(&deep()),
            reload: view
                .link()
                .with(&AnalysisQuery { t: Field::Value(next_mark(&query.t)), ..deep() }),
            wait: view.link().with(&AnalysisQuery { wait: Flag::when(true), ..deep() }),
            stop: (!valued.should_be_exact).then(|| view.link()),
        }
    }
}
