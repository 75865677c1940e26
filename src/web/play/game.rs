//! Looking at a game.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};

use super::facts::Facts;
use super::view::GamePage;
use super::{address, json};
use crate::game::{Game, GameId, Rev, Role};
use crate::runtime::Topic;
use crate::services::{Seen, ServiceError};
use crate::web::address::{GameQuery, at};
use crate::web::app::{App, AppState};
use crate::web::form::{Field, Flag, Query};
use crate::web::page::{Page, Section, respond};
use crate::web::problem::Problem;
use crate::web::refusal;
use crate::web::stream::Streams;
use crate::web::text::Html;
use crate::web::viewer::{Current, Viewer};

pub async fn show(
    at::Game { id }: at::Game,
    app: AppState,
    streams: State<Streams>,
    Current(viewer): Current,
    Query(query): Query<GameQuery>,
) -> Result<Response, Problem> {
    let games = &app.services.games;
    let mut game = games.arrive(games.get(id).await?, viewer.player()).await;
    let seen = if viewer.wants_json || viewer.scripted { Seen::Action } else { Seen::Page };
    app.services.presence.see(&game, viewer.player(), seen).await;
    if let Some(rev) = query.wait.value() {
        let waited = Box::pin(wait(&app, &streams, &viewer, &game, rev, seen)).await;
        game = match waited {
            Ok(game) => game,
            Err(problem) => return or_board(&app, &viewer, id, Err(problem)).await,
        };
    }
    if viewer.wants_json {
        return Ok(Json(json::game(&game, viewer.player(), app.now())).into_response());
    }
    let game = games.come_back(game, viewer.player()).await;
    if game.rematched() && query.follow.is_given() {
        let rematch = app.services.games.get(id.successor()).await?;
        return Ok(address(&viewer, &rematch).at_part("board").redirect());
    }
    if query.wait.get().is_some() {
        let next = next_wait(&streams, &game, query);
        return Ok(address(&viewer, &game).with(&next).at_part("board").redirect());
    }
    Ok(page(&app, &viewer, &game, &query, None).await)
}

/// Waits for a while for the game to move on from `rev`, counting the viewer as at the game meanwhile.
async fn wait(
    app: &App,
    streams: &Streams,
    viewer: &Arc<Viewer>,
    game: &Game,
    rev: Rev,
    seen: Seen,
) -> Result<Arc<Game>, Problem> {
    let listener = streams.admit(viewer)?;
    let watch = app.services.games.watch(game.id()).await?;
    let still_here = || app.services.presence.see(game, viewer.player(), seen);
    listener.wait(Topic::Game(game.id()), || watch.game(), |it| it.rev() != rev, still_here).await
}

/// The query that goes on with a wait, or an empty one if it is over.
fn next_wait(streams: &Streams, game: &Game, query: GameQuery) -> GameQuery {
    match streams.next_wait(query.round.value().unwrap_or(0)) {
        Some(round) if query.wait.value() == Some(game.rev()) => {
            GameQuery { follow: Flag::when(true), round: Field::Value(round), ..query }
        }
        _ => GameQuery::default(),
    }
}

async fn page(
    app: &App,
    viewer: &Viewer,
    game: &Game,
    query: &GameQuery,
    notice: Option<Html>,
) -> Response {
    // While the store is failing, nobody is said to be away.
    let attendance = app.services.presence.attendance(game).await.unwrap_or_default();
    let mut page = Page::load(app, viewer, Section::Play).await;
    let mut facts = Facts::new(app, viewer, game, attendance);
    facts.stakes = app.services.players.stakes(game).await.unwrap_or_default();
    // This game's own stream does not redraw the count.
    let waits_here = game.is_online() && game.waiting_on() == viewer.player();
    if waits_here && facts.role != Role::Both {
        page.waiting = page.waiting.saturating_sub(1);
    }
    respond(&GamePage::new(&facts, page, query, notice))
}

/// Passes an answer on, and shows a refusal with the game that it was about, as that is now.
pub async fn or_board(
    app: &App,
    viewer: &Viewer,
    id: GameId,
    answer: Result<Response, Problem>,
) -> Result<Response, Problem> {
    let problem = match answer {
        Err(problem) if !viewer.wants_json => problem,
        answer => return answer,
    };
    let with_board = async {
        let game = match app.services.games.get(id).await {
            Ok(game) => game,
            Err(ServiceError::NoGame) => return Err(problem),
            Err(_) => app.services.games.peek(id).ok_or_else(|| problem.clone())?,
        };
        let notice = Some(refusal::message(viewer.words, &problem));
        Ok(problem.refuse_with(page(app, viewer, &game, &GameQuery::default(), notice).await))
    };
    // Boxed, so that a request that succeeds does not hold the space of a page.
    Box::pin(with_board).await
}
