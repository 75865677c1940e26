//! A tournament's page: what all its views share.

use super::command_form::CommandForm;
use super::facts::Facts;
use super::{json, manage, overview, pairings, tables, wall, wording};
use crate::game::Rev;
use crate::runtime::Topic;
use crate::services::{Games, Snapshot, Tournaments};
use crate::tournament::Status;
use crate::web::address::{CommandKind, View, ViewQuery};
use crate::web::parts::{Choice, ClockFace};
use crate::web::prelude::*;
use crate::web::refusal;
use crate::web::stream::Streams;

substate! {
    pub struct TournamentPageDeps {
        games: Arc<Games>,
        tournaments: Arc<Tournaments>,
        clock: Arc<Clock>,
        frame: Frame,
    }
}

#[derive(Template)]
#[template(path = "tournament/page.html", blocks = ["main"])]
pub struct TournamentPage {
    t: Words,
    page: Page,
    title: Html,
    name: String,
    terms: Html,
    status: Html,
    winners: Option<Html>,
    countdown: Option<ClockFace>,
    is_arena: bool,
    is_projector: bool,
    path: Href,
    rev: Rev,
    url: Href,
    /// Even a finished tournament has one, since its results can be corrected.
    events: Href,
    is_over: bool,
    /// The viewer's game, to which they are taken when it starts.
    game: Option<Href>,
    /// Without the script: where the page reloads to, and after how many seconds.
    reload: Option<(Href, u8)>,
    wait: Option<Href>,
    notice: Option<Html>,
    /// The form that starts the next round, and its button's words.
    start: Option<(Target, Html)>,
    tabs: Vec<Choice>,
    body: Html,
}

pub async fn show(
    at::Tournament { tournament: id }: at::Tournament,
    deps: State<TournamentPageDeps>,
    streams: State<Streams>,
    viewer: Current,
    Query(query): Query<ViewQuery>,
) -> Reply {
    let read = || deps.tournaments.get(id);
    let snapshot = match query.wait.get() {
        Some(_) => {
            let is_news = |it: &Arc<Snapshot>| !is_waiting(it, &viewer);
            streams.admit(&viewer)?.wait(Topic::Tournament(id), read, is_news, || async {}).await?
        }
        None => read().await?,
    };
    if viewer.wants_json {
        return Ok(Json(json::tournament(&snapshot, viewer.player())).into_response());
    }
    let facts = Facts::new(&deps.clock, &viewer, &snapshot, &query);
    let follows =
        (query.follow.is_given() || query.wait.is_given()) && facts.view != View::Projector;
    if let Some(id) = facts.own_game().filter(|_| follows) {
        return Ok(viewer.link(at::Game { id }).at_part("board").redirect());
    }
    if let Some(waits) = query.wait.value() {
        let wait = streams.next_wait(waits).filter(|_| is_waiting(&snapshot, &viewer));
        let next = ViewQuery { wait: wait.into(), ..query.staying() };
        return Ok(facts.link(&next).redirect());
    }
    Ok(draw(&deps.games, &deps.clock, &deps.frame, &viewer, &snapshot, &query, None).await)
}

/// Whether the viewer has no game, and may get one.
fn is_waiting(Snapshot { tournament, .. }: &Snapshot, viewer: &Viewer) -> bool {
    let waits = |you| tournament.entrant(you).is_present() && tournament.game_of(you).is_none();
    tournament.status() != Status::Over && tournament.place_of(viewer.player()).is_some_and(waits)
}

pub async fn draw(
    games: &Arc<Games>,
    clock: &Clock,
    frame: &Frame,
    viewer: &Viewer,
    snapshot: &Snapshot,
    query: &ViewQuery,
    refused: Option<(CommandKind, &CommandForm, &Problem)>,
) -> Response {
    let mut facts = Facts::new(clock, viewer, snapshot, query);
    facts.refused = refused.map(|(kind, form, _)| (kind, form));
    let mut tiles = Vec::new();
    for spot in wall::spots(&facts) {
        // The page is worth showing without a board that cannot be read.
        let game = games.get(spot.game).await;
        tiles.extend(game.map(|game| spot.tile(viewer, &game)));
    }
    let page = frame.page(viewer, Section::Tournaments).await;
    let notice = refused.map(|(.., problem)| refusal::message(viewer.words, problem));
    respond(&TournamentPage::new(&facts, page, tiles, notice))
}

impl TournamentPage {
    pub fn new(facts: &Facts<'_>, page: Page, tiles: Vec<Html>, notice: Option<Html>) -> Self {
        let Facts { t, viewer, tournament, query, view, .. } = *facts;
        let name = tournament.rules().title.as_str();
        let url = facts.link(&query.staying());
        let status = wording::status(t, tournament);
        let is_projector = view == View::Projector;
        let is_entered = facts.you.is_some_and(|you| tournament.entrant(you).is_present());
        let awaits_game =
            is_entered && !facts.is_over() && !is_projector && facts.own_game().is_none();
        let has_fields = match view {
            View::Overview => {
                facts.you.is_none() && tournament.admits().is_ok() && !facts.is_organiser
            }
            View::Manage => true,
            View::Pairings => facts.is_organiser,
            View::Standings | View::Table | View::Changes | View::Projector => false,
        };
        let reload = match awaits_game {
            true => (facts.link(&query.following()), 5),
            false => (url.clone(), 10),
        };
        // Nobody stands by a projector to ask for a corrected result.
        let is_watched = is_projector || !facts.is_over();
        let may_reload = viewer.prefs.refresh && is_watched && !has_fields && notice.is_none();
        let events = viewer.link(at::TournamentEvents { tournament: tournament.id() });
        let role = if viewer.session.token().is_some() { "known" } else { "new" };
        let tab = |&it: &View| Choice {
            label: t.choice("view", it.name()).html(),
            link: facts.link_to(it),
            current: it == view,
        };
        Self {
            t,
            title: parts::title(t, notice.as_ref(), [Html::text(name), status.clone()]),
            name: name.to_owned(),
            terms: wording::terms(t, tournament),
            status,
            winners: wording::winners(facts),
            countdown: facts.countdown(),
            is_arena: facts.is_arena(),
            is_projector,
            path: facts.path(),
            rev: tournament.rev(),
            events: viewer.stream_link(events.with(&query.staying()), role),
            is_over: facts.is_over(),
            game: facts.own_game().filter(|_| !is_projector).map(|id| viewer.link(at::Game { id })),
            reload: may_reload.then_some(reload),
            wait: awaits_game
                .then(|| facts.link(&ViewQuery { wait: Field::Value(0), ..query.staying() })),
            notice,
            start: manage::start(facts),
            tabs: View::VARIANTS
                .iter()
                .filter(|&&it| it != View::Manage || facts.is_organiser)
                .map(tab)
                .collect(),
            body: match view {
                View::Overview => overview::draw(facts, &page, tiles),
                View::Projector => overview::draw_for_a_room(facts, tiles),
                View::Standings => tables::standings(facts),
                View::Table => tables::cross_table(facts),
                View::Changes => tables::changes(facts),
                View::Pairings => pairings::draw(facts),
                View::Manage => manage::draw(facts, &page),
            },
            page: page.coming_back_to(&url),
            url,
        }
    }
}
