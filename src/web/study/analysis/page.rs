//! The analysis board's page.

use super::explorer::ExplorerPanel;
use super::values::{EngineResults, Search, Values, passer};
use super::view::AnalysisState;
use crate::engine;
use crate::game::Side;
use crate::notation::{Branch, shared_moves};
use crate::rules::Ply;
use crate::web::address::{AnalysisQuery, LineQuery, SetupQuery};
use crate::web::parts::{Board, Export, ListedMove, Steps};
use crate::web::prelude::*;
use crate::web::study::panels::Panels;

/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 3;

#[derive(Template)]
#[template(path = "study/analysis.html")]
pub struct AnalysisPage {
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
    pub(super) values: Option<Values>,
    pub(super) explorer: Option<ExplorerPanel>,
    name: Html,
    panels: Panels,
    /// The form that adds the moves on the board to practice, and the sides that have a move in them.
    practise: Target,
    movers: Vec<Color>,
    search: Option<Search>,
    final_score: Html,
    play: Option<Href>,
    stable: bool,
    toggle_stable: Href,
    turn: Href,
    mirror: Href,
    edit: Href,
    opening: Option<Html>,
    /// What is known of the game that was opened here.
    game: Option<Html>,
    moves: Vec<ListedMove>,
    variations: Vec<VariationRow>,
    back_to_main: Option<Href>,
    promote: Option<Href>,
    delete: Option<Href>,
    exports: Vec<Export>,
}

struct VariationRow {
    indents: usize,
    /// The number of its first move.
    number: usize,
    moves: Vec<ListedMove>,
}

impl AnalysisPage {
    fn tab(&self) -> &'static str {
        if self.explorer.is_some() { "explorer" } else { "analysis" }
    }

    pub(super) fn new(
        view: &AnalysisState<'_>,
        page: Page,
        results: &EngineResults,
        query: &AnalysisQuery,
        notice: Option<Html>,
    ) -> Self {
        let AnalysisState { viewer, ref line, ref shown, stable, .. } = *view;
        let t = viewer.words;
        let at = view.at();
        let position = shown.position();
        let last = shown.plies().last();
        let valued = results.valued.as_ref();
        let values = valued.map(|valued| Values::new(view, valued));
        let search =
            valued.zip(results.deepening).map(|(it, pass)| Search::new(view, it, pass, query));
        let url = search.as_ref().map_or_else(|| view.link(), |search| search.again.clone());
        let after = last.map(|ply| {
            t.say("analysis-after").with("number", at).with("square", ply.square).html()
        });
        let opening = t.opening(shown);
        let score = t.score(position);
        let preview_title = match &opening {
            Some(name) => t.say("analysis-preview-opening").with("opening", name),
            None => t.say("analysis-preview"),
        };
        let record = view.record();
        let export = viewer.link(at::LineExport);
        let name =
            if view.explorer.is_some() { t.say("explorer") } else { t.say("analysis") }.html();
        let mut variations = variations(view);
        let mut toggled = view.clone();
        toggled.stable = !stable;
        Self {
            t,
            page: page.coming_back_to(&url),
            title: parts::title(t, notice.as_ref(), after.into_iter().chain([name.clone()])),
            preview_title: preview_title.html(),
            description: t
                .say("analysis-description")
                .with("score", &score)
                .with("moves", at)
                .html(),
            score,
            url,
            notice,
            board: board(view, values.as_ref()),
            target: Target::get(&view.link()),
            steps: Steps::new(at, line.moves().len(), |at| view.link_to(line, at)),
            last_move: last.map_or_else(|| t.say("analysis-start").html(), |ply| t.ply(&ply)),
            pass: passer(shown).map(|side| t.pass(side)),
            values,
            explorer: None,
            name,
            panels: view.panels(),
            practise: Target::new(viewer.link(at::Drills)).with(&LineQuery::of(shown)),
            movers: Color::BOTH
                .into_iter()
                .filter(|&side| shown.plies().any(|it| it.mover() == side))
                .collect(),
            search,
            final_score: t.score_sentence(position),
            play: play_from_here(view),
            stable,
            toggle_stable: toggled.link(),
            turn: view.turned(),
            mirror: view.mirrored(),
            edit: viewer.link(at::Editor).with(&LineQuery::of_position(position)),
            opening,
            game: game(view),
            moves: variations.remove(0).moves,
            variations,
            back_to_main: view.returned(),
            promote: view.promoted(),
            delete: view.pruned(),
            exports: Export::list_showing(
                &export.clone().with_record(&record),
                &export.with_line(shown),
            ),
        }
    }
}

fn board(view: &AnalysisState<'_>, values: Option<&Values>) -> Board {
    let t = view.viewer.words;
    let mut board = Board::after(t, &view.shown);
    board.playable = board.position.legal();
    if view.stable {
        board.stable = engine::stable_discs(&board.position);
    }
    if let Some(values) = values {
        board.best = Some((values.best, t.say("square-mark.best").html()));
        board.values = values.brief.clone();
    }
    board
}

/// The home page, at this position, on the side to move and against the top level.
fn play_from_here(view: &AnalysisState<'_>) -> Option<Href> {
    let side = Side::from(view.shown.turn()?);
    let setup = SetupQuery { side: Field::Value(side), ..SetupQuery::against(Level::Grandmaster) };
    Some(view.viewer.link(at::Home).with_line(&view.shown).with(&setup))
}

/// What is known of the game or, on any other line, that this is not it.
fn game(view: &AnalysisState<'_>) -> Option<Html> {
    let t = view.viewer.words;
    let record = view.game.as_ref()?;
    if let Some(link) = view.returned_to(&record.line) {
        return Some(t.say("tree-not-played").with("link", link.at_part("board")).html());
    }
    let has_names = record.names != Default::default();
    let players = has_names.then(|| parts::record::players(t, record));
    let ending = record.ending.map(|ending| parts::record::ending(t, ending));
    let details = players.into_iter().chain(ending).chain(parts::record::occasion(t, record));
    Some(t.dotted(details)).filter(|details| !details.is_empty())
}

/// The main line, and then each variation from the move at which it branches. What goes on from the
/// end of the game is a variation of it.
fn variations(view: &AnalysisState<'_>) -> Vec<VariationRow> {
    let mut branches = Vec::new();
    for branch in view.tree.branches() {
        let Some(game) = view.game_within(branch.line) else {
            branches.push(branch);
            continue;
        };
        let end = game.moves().len();
        if branch.shared < end {
            branches.push(Branch { line: game, ..branch });
        }
        branches.push(Branch { shared: branch.shared.max(end), depth: branch.depth + 1, ..branch });
    }
    let listed = branches.into_iter().map(|branch| {
        let plies: Vec<Ply> = branch.line.plies().skip(branch.shared).collect();
        let is_here = shared_moves(branch.line, &view.shown) == view.at();
        let current = view.at().checked_sub(branch.shared).filter(|_| is_here);
        let link = |moves| view.link_to(branch.line, branch.shared + moves);
        VariationRow {
            indents: branch.depth.min(MOST_INDENTS),
            number: branch.shared + 1,
            moves: ListedMove::list(&plies, current, link),
        }
    });
    listed.collect()
}
