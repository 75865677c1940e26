//! `GET /` shows a board that is not yet a game, and `POST /games` makes it one.

use axum::response::{IntoResponse, Response};
use rand::seq::IteratorRandom;
use uuid::Uuid;

use super::action::respond;
use crate::engine;
use crate::game::{
    Action, Game, GameId, Moment, Opening, Opponent, Origin, PlayerId, PlayerName, Refusal, Seat,
    Status,
};
use crate::rules::{Color, Line, Position};
use crate::web::address::Terms;
use crate::web::fields::Fields;
use crate::web::problem::{Attempted, Problem};
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::game::{GamePage, Stage};
use crate::web::views::{html, refusal};

pub async fn show(Visit(viewer): Visit) -> Result<Response, Problem> {
    let query = viewer.query();
    let (setup, unknown) = Terms::read_setup(&query);
    let attempted = Attempted { terms: Terms::with_start(setup, &query)?, name: None };
    Ok(ready_board(&viewer, attempted, refusal::fallbacks(&unknown), &query))
}

pub fn refused_start(viewer: &Viewer, attempted: Attempted, notice: String) -> Response {
    ready_board(viewer, attempted, Some(notice), &Fields::default())
}

fn ready_board(
    viewer: &Viewer,
    Attempted { terms, name }: Attempted,
    notice: Option<String>,
    query: &Fields,
) -> Response {
    let now = viewer.app.live.now();
    let line = terms.start.clone().unwrap_or_default();
    let mut game =
        draft(&terms, line, None, None, terms.setup.side.color().unwrap_or(Color::Black), now);
    let certain = terms.setup.side.color().is_some() && terms.setup.opening == Opening::Standard;
    let mut first = None;
    if certain && terms.start.is_none() && game.owed_reply().is_some() {
        let openings = Position::START.legal();
        first = query.square("first").filter(|&square| openings.contains(square));
        first = first.or_else(|| openings.iter().choose(&mut rand::rng()));
        game = first.and_then(|square| game.reply(square, 0, now).ok()).unwrap_or(game);
    }
    let playable = certain && game.status == Status::Playing && game.owed_reply().is_none();
    let stage = if playable { Stage::Ready { first } } else { Stage::NeedsStart };
    let mut page = GamePage::new(viewer, &game, stage, game.role(Some(nobody()))).asked(query);
    page.notice = notice;
    page.typed_name = name;
    html(&page)
}

/// Holds the seat in a game that is only shown or tried out.
fn nobody() -> PlayerId {
    PlayerId::derived("nobody")
}

fn draft(
    terms: &Terms,
    line: Line,
    player: Option<PlayerId>,
    name: Option<PlayerName>,
    color: Color,
    now: Moment,
) -> Game {
    let maker = Seat::Player { id: player.unwrap_or_else(nobody), name };
    let origin = if terms.start.is_some() { Origin::Custom } else { Origin::Setup };
    Game { origin, ..Game::new(GameId::derived("draft"), terms.setup, maker, color, line, now) }
}

pub async fn create(Visit(viewer): Visit, form: Fields) -> Response {
    let (setup, unknown) = Terms::read_setup(&form);
    let terms = Terms::with_start(setup, &form);
    let shown = terms.clone().unwrap_or(Terms { setup, start: None });
    let created = match unknown.into_iter().next() {
        _ if form.foreign => Err(Problem::NotAForm),
        Some(unknown) => Err(Problem::Unknown(unknown)),
        None => async { store(&viewer, &terms?, &form).await }.await,
    };
    created.unwrap_or_else(|problem| {
        let mut response = problem.into_response();
        response
            .extensions_mut()
            .insert(Attempted { terms: shown, name: form.raw("name").map(Into::into) });
        response
    })
}

async fn store(viewer: &Viewer, terms: &Terms, form: &Fields) -> Result<Response, Problem> {
    let (app, online) = (&viewer.app, terms.setup.opponent == Opponent::Online);
    let name = if online { form.player_name(viewer)? } else { None };
    let color = terms.setup.side.color().unwrap_or_else(|| Color::BOTH[rand::random_range(0..2)]);
    let line = terms.start.clone().unwrap_or_else(|| match terms.setup.opening {
        Opening::Standard => Line::default(),
        Opening::Random => engine::random_opening(rand::random()),
    });
    let build = |player, now| {
        first_moves(
            draft(terms, line.clone(), Some(player), name.clone(), color, now),
            player,
            form,
            now,
        )
    };
    // A trial run refuses a bad first move before anything is stored.
    build(nobody(), app.live.now())?;

    app.guards.new_game(viewer)?;
    let now = app.live.room_for_a_game().await?;
    let player = viewer.enrol(form).await?;
    let mut game = build(player.id, now)?;
    // After Back, the same key may come with another first move, which is another game.
    let key = form.get("key").map_or_else(|| Uuid::new_v4().to_string(), Into::into);
    game.id = GameId::derived(&format!(
        "{} {key} {terms} {:?}",
        player.id,
        ["first", "square"].map(|it| form.square(it))
    ));
    if online {
        game.status = Status::Waiting { listed: app.site.lobby && form.get("listed").is_some() };
        app.live.players.rename(&player, name.as_ref()).await?;
    }
    let slot = app.live.create(player.id, game).await?;
    app.metrics.games_created.inc();
    respond(viewer, Some(player.id), &slot).await
}

/// Plays the opening that the page showed for the computer, and then the player's first move.
fn first_moves(
    mut game: Game,
    player: PlayerId,
    form: &Fields,
    now: Moment,
) -> Result<Game, Refusal> {
    let may_open = game.owed_reply().is_some() && game.line == Line::default();
    if let Some(square) = form.square("first").filter(|_| may_open) {
        game = game.reply(square, game.position_rev, now)?;
    }
    if form.get("square").is_some() {
        let action = Action::Move { square: form.square("square"), rev: Some(game.rev) };
        game = game.act(player, action, now)?.unwrap_or(game);
    }
    Ok(game)
}
