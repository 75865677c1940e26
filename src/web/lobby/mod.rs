//! The invitations that anybody may take up.

use axum::response::Response;

use super::address::SetupQuery;
use super::app::AppState;
use super::form::Field;
use super::page::prelude::*;
use super::parts::Picture;
use super::play;
use super::problem::Problem;
use super::tournament::Summary;
use super::viewer::{Current, Viewer};
use crate::game::{Game, GameId, Opponent, Role};

#[derive(Template)]
#[template(path = "lobby/page.html")]
struct LobbyPage {
    t: Words,
    page: Page,
    games: Vec<Listed>,
    tournaments: Vec<Summary>,
    invite: Href,
}

struct Listed {
    id: GameId,
    link: Href,
    picture: Picture,
    host: Option<String>,
    own: bool,
    terms: Html,
    guest: Color,
}

pub async fn show(
    _: at::Lobby,
    app: AppState,
    Current(viewer): Current,
) -> Result<Response, Problem> {
    if !app.site.lobby {
        return Err(Problem::NoPage);
    }
    let games = app.services.pairing.lobby().await?;
    let online = SetupQuery { opponent: Field::Value(Opponent::Online), ..SetupQuery::default() };
    Ok(respond(&LobbyPage {
        t: viewer.words,
        page: Page::load(&app, &viewer, Section::Play).await,
        games: games.iter().filter_map(|game| Listed::of(&viewer, game)).collect(),
        tournaments: Summary::list(&viewer, &app.services.tournaments.listed().await?),
        invite: viewer.link(at::Home).with(&online),
    }))
}

impl Listed {
    fn of(viewer: &Viewer, game: &Game) -> Option<Self> {
        let guest = game.open_seat()?;
        Some(Self {
            id: game.id(),
            link: play::address(viewer, game),
            picture: Picture::of(game.line().position()),
            host: game.seat(guest.opponent()).name().map(Into::into),
            own: game.role(viewer.player()) != Role::Spectator,
            terms: viewer.words.terms(game.setup()),
            guest,
        })
    }
}
