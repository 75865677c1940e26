//! Making a game of the front door's board.

use std::sync::Arc;

use axum::response::Response;
use uuid::Uuid;

use super::action::accepted;
use super::door;
use crate::engine;
use crate::game::{ActionKind, Draft, Game, GameId, Opponent, Seat, Terms};
use crate::player::PlayerName;
use crate::rules::Color;
use crate::services::{AccountError, Actor};
use crate::time::{MINUTE, Moment};
use crate::web::address::{DoorForm, at};
use crate::web::app::{App, AppState};
use crate::web::form::{AnyBody, Field};
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};

/// How many games one copy of a form can start while a double click on it is still one game.
const REUSES: usize = 8;

pub async fn create(
    _: at::Games,
    app: AppState,
    Current(viewer): Current,
    AnyBody { form, is_foreign }: AnyBody<DoorForm>,
) -> Result<Response, Problem> {
    let created =
        if is_foreign { Err(Problem::NotAForm) } else { start(&app, &viewer, &form).await };
    match created {
        Err(problem) if !viewer.wants_json => {
            Ok(door::refused(&app, &viewer, &form, problem).await)
        }
        answer => answer,
    }
}

async fn start(app: &App, viewer: &Viewer, form: &DoorForm) -> Result<Response, Problem> {
    if let Some(unknown) = form.setup.unknown().next() {
        return Err(unknown.into());
    }
    let terms = form.start.terms(form.setup.setup())?;
    let is_online = terms.setup.opponent == Opponent::Online;
    let meets_strangers = form.listed.is_given() || form.to.is_given();
    let name = match (is_online, meets_strangers) {
        (false, _) => None,
        (true, true) => viewer.chosen_name(&form.name)?,
        (true, false) => viewer.name_among_friends(&form.name, form.key.value())?,
    };
    let mut draft = draft(app, &terms, form)?;
    if form.rated.is_given() {
        draft.rate(name.as_ref())?;
    }
    if form.to.is_given() {
        let account =
            app.services.accounts.find(form.to.get().ok_or(AccountError::Unknown)?).await?;
        draft.challenge(
            app.services.players.challenge(viewer.profile.as_deref(), &account).await?,
        )?;
    }
    if app.site.lobby && form.listed.is_given() {
        draft.list();
    }

    app.guards.new_game(viewer.client.network)?;
    super::aim::set(app, viewer, &terms, &mut draft).await;
    let now = app.services.games.room_for_a_game().await?;
    let player = viewer.enrol(&app.services.identity, form.key.value()).await?;
    if is_online && form.name != Field::Absent {
        app.services.identity.rename(&player, name.as_ref()).await?;
    }
    let maker = Actor { player: player.id, address: viewer.client.network };
    let request = identify_request(form, &terms, name.as_ref());
    let build = |seed: &str| {
        draft.clone().into_game(GameId::derived(seed), maker.player, name.clone(), now)
    };
    let game = store(app, maker, &format!("{} {request}", maker.player), build, now).await?;
    app.metrics.games_created.inc();
    Ok(accepted(app, viewer, maker.player, game).await)
}

/// The game with its first moves played, so that a bad one is refused before anything is stored.
fn draft(app: &App, terms: &Terms, form: &DoorForm) -> Result<Draft, Problem> {
    let color = terms.setup.side.color().unwrap_or_else(|| Color::BOTH[rand::random_range(0..2)]);
    let mut draft = Draft::new(terms, color, || engine::random_opening(rand::random()), app.now());
    if let Some(square) = form.first.square().filter(|_| draft.computer_opens()) {
        draft.open_with(square)?;
    }
    if form.square.is_given() {
        draft.preview().permissions(draft.role(), None).check(ActionKind::Move)?;
        draft.play(form.square.square().ok_or(Problem::NoSquare)?)?;
    }
    Ok(draft)
}

/// The same for a post that is sent twice, and for no other. After Back, one key may come with
/// another first move or name.
fn identify_request(form: &DoorForm, terms: &Terms, name: Option<&PlayerName>) -> String {
    let key = form.key.value().unwrap_or_else(Uuid::new_v4);
    format!(
        "{key} {:?}",
        (terms, &form.first, &form.square, name, &form.listed, &form.rated, &form.to)
    )
}

/// Stores a new game, unless the same request has only just made one.
async fn store(
    app: &App,
    maker: Actor,
    request: &str,
    build: impl Fn(&str) -> Game,
    now: Moment,
) -> Result<Arc<Game>, Problem> {
    let games = &app.services.games;
    for reuse in 0..REUSES {
        let game = build(&format!("{request} {reuse}"));
        let rev = game.rev();
        let moves = game.line().moves().len();
        let stored = games.create(maker, game).await?;
        let replies = stored.line().plies().skip(moves);
        let replies = replies.take_while(|ply| *stored.seat(ply.mover()) == Seat::Computer).count();
        // Otherwise this is an old form, such as one that Back has brought out of the history.
        if stored.rev() == rev + replies as i64 && now.wall.since(stored.created()) < MINUTE {
            return Ok(stored);
        }
    }
    Ok(games.create(maker, build(&Uuid::new_v4().to_string())).await?)
}
