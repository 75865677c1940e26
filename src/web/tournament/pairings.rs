//! A round's pairings, where an organiser also types the scores.

use super::command_form::CommandForm;
use super::context::TournamentContext;
use super::wording;
use crate::tournament::{Board, Score, Venue};
use crate::web::address::{CommandKind, Tab, TournamentQuery};
use crate::web::parts::Choice;
use crate::web::prelude::*;

/// An arena's games are shown in pages of this many.
const ARENA_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "tournament/pairings.html")]
pub struct PairingSheet {
    t: Words,
    heading: Html,
    pages: Vec<Choice>,
    rows: Vec<PairingRow>,
    bye: Option<Html>,
    /// The moves to set up on real boards.
    opening: Option<String>,
    round: usize,
    /// In the forms' ids, so that the script drops what was typed for an undone round.
    pairing: u32,
    has_forms: bool,
}

struct PairingRow {
    board: usize,
    names: [Html; 2],
    is_yours: bool,
    score: Option<Html>,
    /// To its review once it has been played, and until then to the game.
    link: Option<(Href, Html)>,
    /// With what its field shows.
    form: Option<(Target, String)>,
}

pub fn render(context: &TournamentContext<'_>) -> Html {
    let t = context.t;
    let tournament = context.tournament;
    let count = match context.is_arena() {
        true => tournament.boards().len().div_ceil(ARENA_PAGE),
        false => tournament.rounds().len(),
    };
    let refused_round = context.typed(CommandKind::Results).and_then(|form| form.round.value());
    let asked = context.query.page.value().or(refused_round.filter(|_| !context.is_arena()));
    let page = asked.filter(|page| (1..=count).contains(page)).unwrap_or(count);
    let choice = |number: usize| Choice {
        label: Html::text(&number.to_string()),
        link: context.link(&TournamentQuery {
            page: Field::Value(number),
            ..TournamentQuery::of(Tab::Pairings)
        }),
        current: number == page,
    };
    match page {
        0 => super::empty::render(context, t.say("pairings-none").html()),
        _ => PairingSheet {
            pages: (1..=count).filter(|_| count > 1).map(choice).collect(),
            ..sheet(context, page)
        }
        .html(),
    }
}

/// `page` is one that exists.
pub fn sheet(context: &TournamentContext<'_>, page: usize) -> PairingSheet {
    let t = context.t;
    let tournament = context.tournament;
    let (number, skipped, shown, heading) = match context.is_arena() {
        true => (1, (page - 1) * ARENA_PAGE, ARENA_PAGE, t.say("arena-games")),
        false => (page, 0, usize::MAX, t.say("round").with("round", page)),
    };
    let round = &tournament.rounds()[number - 1];
    let is_online = tournament.rules().venue == Venue::Online;
    let has_forms = context.is_organiser && context.view == Tab::Pairings;
    let row = |(board, it): (usize, &Board)| PairingRow {
        board,
        names: it.pair.map(|player| context.name(player)),
        is_yours: context.you.is_some_and(|you| it.pair.contains(&you)),
        score: it.score.map(|score| wording::score(t, score)),
        link: link(context, it),
        form: has_forms.then(|| form(context, number, round.pairing, board)),
    };
    PairingSheet {
        t,
        heading: heading.html(),
        pages: Vec::new(),
        rows: (1..).zip(&round.boards).skip(skipped).take(shown).map(row).collect(),
        bye: round.bye.filter(|_| round.was_held()).map(|player| context.name(player)),
        opening: (!is_online && !round.opening.is_empty()).then(|| round.opening.clone()),
        round: number,
        pairing: round.pairing,
        has_forms,
    }
}

fn link(context: &TournamentContext<'_>, board: &Board) -> Option<(Href, Html)> {
    let id = context.tournament.game_on(board)?;
    let TournamentContext { t, viewer, .. } = context;
    Some(match board.score {
        Some(Score::Played(_)) => (viewer.link(at::GameReview { id }), t.say("review").html()),
        Some(_) => (viewer.link(at::Game { id }), t.say("game").html()),
        None => (viewer.link(at::Game { id }), t.say("watch").html()),
    })
}

fn form(
    context: &TournamentContext<'_>,
    round: usize,
    pairing: u32,
    board: usize,
) -> (Target, String) {
    let fields = CommandForm {
        round: Field::Value(round),
        pairing: Field::Value(pairing),
        board: Field::Value(board),
        ..CommandForm::default()
    };
    let refused = context
        .typed(CommandKind::Results)
        .filter(|it| (&it.round, &it.board) == (&fields.round, &fields.board))
        .filter(|it| it.pairing.value().is_none_or(|seen| seen == pairing));
    (
        context.form(CommandKind::Results).with(&fields),
        refused.and_then(|form| form.black.typed()).unwrap_or_default(),
    )
}

impl PairingSheet {
    pub fn html(&self) -> Html {
        Html::rendered(self)
    }
}
