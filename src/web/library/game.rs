//! One saved game: its review, its neighbours in the list, and changes to it.

use axum::response::Response;
use serde::Deserialize;

use super::list::PageQuery;
use super::query::SelectionQuery;
use crate::game::Side;
use crate::training::Saved;
use crate::web::address::{ReviewQuery, at};
use crate::web::app::AppState;
use crate::web::form::{Field, Flag, Form, Query};
use crate::web::learn::exercise::ExerciseQuery;
use crate::web::problem::Problem;
use crate::web::study::{Place, Subject, review};
use crate::web::viewer::{Current, Studying};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct GameForm {
    /// The side that the player had, or blank for neither.
    side: Field<Side>,
    remove: Flag,
}

pub async fn show(
    at::SavedGame { saved }: at::SavedGame,
    app: AppState,
    Studying(viewer): Studying,
    Query(chosen): Query<SelectionQuery>,
    Query(query): Query<ReviewQuery>,
    Query(tried): Query<ExerciseQuery>,
) -> Result<Response, Problem> {
    let games = super::games_of(&app, &viewer).await?;
    let game = games.iter().find(|game| game.id == saved).ok_or(Problem::NoSavedGame)?;
    let listed = chosen.selection()?.of(&games);
    let index = listed.iter().position(|game| game.id == saved);
    let link = |game: &Saved| viewer.link(at::SavedGame { saved: game.id }).with(&chosen);
    let neighbour = |step| Some(link(listed.get(index?.checked_add_signed(step)?)?));
    let place = Place {
        list: viewer
            .link(at::Library)
            .with(&chosen)
            .with(&PageQuery::with_game(index.unwrap_or(0))),
        number: index.map(|index| (index + 1, listed.len())),
        previous: neighbour(-1),
        next: neighbour(1),
        address: link(game),
        side: game.side,
    };
    let subject = Subject::of_saved(&viewer, game, place).for_side(query.side.value());
    review::show(&app, &viewer, &subject, &query, &tried).await
}

pub async fn change(
    at::SavedGame { saved }: at::SavedGame,
    app: AppState,
    Current(viewer): Current,
    Query(chosen): Query<SelectionQuery>,
    Form(form): Form<GameForm>,
) -> Result<Response, Problem> {
    let (library, player) = (&app.services.library, viewer.player().ok_or(Problem::NoSavedGame)?);
    app.guards.progress(viewer.client.network)?;
    if form.remove.is_given() {
        library.remove(player, &[saved]).await?;
        return Ok(viewer.link(at::Library).with(&chosen).redirect());
    }
    let side = form.side.known("side", [Side::Black, Side::White])?.and_then(Side::color);
    library.set_side(player, &[saved], side).await?;
    Ok(viewer.link(at::SavedGame { saved }).with(&chosen).redirect())
}
