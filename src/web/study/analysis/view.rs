//! What an analysis board's address holds, and the addresses that follow from each change to it.

use super::explorer::ExplorerQuery;
use crate::game::Refusal;
use crate::notation::{Record, Variations, shared_moves};
use crate::rules::{Line, Position, Square};
use crate::web::address::{AnalysisQuery, Href, LineQuery, RecordQuery, at};
use crate::web::form::{self, Flag};
use crate::web::problem::Problem;
use crate::web::viewer::Viewer;

/// The symmetries that the buttons apply. The standard start survives all but a quarter turn.
const HALF_TURN: u8 = 3;
const QUARTER_TURN: u8 = 6;
const DIAGONAL_MIRROR: u8 = 4;

#[derive(Clone)]
pub struct View<'a> {
    pub viewer: &'a Viewer,
    /// The game that was opened here. Its result holds only for its own moves.
    game: Record,
    pub tree: Variations,
    /// The line of the tree that Next follows.
    pub line: Line,
    /// The part of it that is on the board.
    pub shown: Line,
    pub stable: bool,
    /// There if the page is the explorer.
    pub explorer: Option<ExplorerQuery>,
}

impl<'a> View<'a> {
    /// A fault in the tree leaves as much as can be shown, and comes with that.
    pub fn read(
        viewer: &'a Viewer,
        query: &AnalysisQuery,
    ) -> Result<(Self, Option<Problem>), Problem> {
        let fields = [viewer.uri.query().unwrap_or_default().as_bytes()];
        let line = form::read::<LineQuery>(&fields).line()?;
        let parsed = query.tree.text().map(|text| Variations::parse(*line.start(), text));
        let (mut tree, fault) = match parsed {
            Some(Ok(tree)) => (tree, None),
            other => (Variations::new(line.clone()), other.and_then(Result::err)),
        };
        let game = form::read::<RecordQuery>(&fields).record(tree.main().clone());
        let fault = fault.or(tree.add(&line).err());
        let at = query.at.value().unwrap_or(usize::MAX);
        let nearest = tree.nearest(&line).clone();
        let shown = nearest.prefix(at.min(shared_moves(&nearest, &line)));
        let view = Self {
            viewer,
            game,
            tree,
            line: nearest,
            shown,
            stable: query.stable.is_given(),
            explorer: None,
        };
        Ok((view, fault.map(Problem::BadTree)))
    }

    pub fn at(&self) -> usize {
        self.shown.moves().len()
    }

    /// A line with as much of what is known of the game as is true of it.
    pub fn record_of(&self, line: &Line) -> Record {
        Record {
            line: line.clone(),
            ending: self.game.ending.filter(|_| *line == self.game.line),
            given: self.game.given.min(shared_moves(line, &self.game.line)),
            ..self.game.clone()
        }
    }

    pub fn link(&self) -> Href {
        self.link_to(&self.line, self.at())
    }

    /// The same tree with that many moves of one of its lines on the board.
    pub fn link_to(&self, line: &Line, at: usize) -> Href {
        let query = AnalysisQuery {
            at: (at < line.moves().len()).then_some(at).into(),
            tree: self.tree.has_branches().then(|| self.tree.to_string()).into(),
            stable: Flag::when(self.stable),
            ..AnalysisQuery::default()
        };
        let facts = RecordQuery::of(&self.record_of(self.tree.main()));
        let page = match &self.explorer {
            Some(filters) => self.viewer.link(at::Explorer).with_line(line).with(filters),
            None => self.viewer.link(at::Analysis).with_line(line),
        };
        page.with(&query).with(&facts)
    }

    /// The same in the explorer, or with none on the analysis board.
    pub fn exploring(&self, explorer: Option<ExplorerQuery>) -> Self {
        Self { explorer, ..self.clone() }
    }

    /// With a line added to the tree, and its next move on the board.
    pub fn following(&self, line: &Line) -> Result<Self, Problem> {
        let mut tree = self.tree.clone();
        tree.add(line).map_err(Problem::BadTree)?;
        let stays = self.line.moves().starts_with(line.moves());
        let line = if stays { &self.line } else { tree.nearest(line) }.clone();
        Ok(Self { shown: line.prefix(self.at() + 1), line, tree, ..self.clone() })
    }

    pub fn play(&self, square: Option<Square>) -> Result<Self, Problem> {
        let (square, mut branch) = (square.ok_or(Problem::NoSquare)?, self.shown.clone());
        branch.play(square).map_err(|why| Refusal::Illegal(square, why))?;
        self.following(&branch)
    }

    fn is_on_a_variation(&self) -> bool {
        self.line != *self.tree.main()
    }

    /// The main line, where this one left it.
    pub fn returned(&self) -> Option<Href> {
        let main = self.tree.main();
        self.is_on_a_variation().then(|| self.link_to(main, shared_moves(main, &self.shown)))
    }

    pub fn promoted(&self) -> Option<Href> {
        let mut view = self.is_on_a_variation().then(|| self.clone())?;
        view.tree.promote(&self.line);
        Some(view.link())
    }

    /// Without the move that is on the board and all that follows it.
    pub fn pruned(&self) -> Option<Href> {
        let (before, mut view) = (self.shown.prefix(self.at().checked_sub(1)?), self.clone());
        view.tree.delete(&self.shown);
        Some(view.link_to(view.tree.nearest(&before), before.moves().len()))
    }

    /// From the standard start it is a half turn, so that the moves stay a usual transcript.
    pub fn turned(&self) -> Href {
        self.under(if *self.line.start() == Position::START { HALF_TURN } else { QUARTER_TURN })
    }

    pub fn mirrored(&self) -> Href {
        self.under(DIAGONAL_MIRROR)
    }

    fn under(&self, symmetry: u8) -> Href {
        let game = Record { line: self.game.line.symmetry(symmetry), ..self.game.clone() };
        let view = Self { game, tree: self.tree.symmetry(symmetry), ..self.clone() };
        view.link_to(&self.line.symmetry(symmetry), self.at())
    }
}
