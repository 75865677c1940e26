//! "Your games" and the lobby.

use std::sync::Arc;

use askama::Template;
use axum::response::Response;

use crate::game::{Game, Role};
use crate::level::Level;
use crate::players::Listing;
use crate::web::address::game_address;
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::picture::Picture;
use crate::web::views::{html, words};

#[derive(Template)]
#[template(path = "your_games.html")]
struct YourGames<'a> {
    v: &'a Viewer,
    groups: [(&'static str, Vec<&'a Game>); 3],
    page: u32,
    more: bool,
}

pub async fn your_games(Visit(viewer): Visit) -> Result<Response, Problem> {
    let page = viewer.query().read::<u32>("page").unwrap_or(1).clamp(1, 1_000_000);
    let listing = match viewer.player() {
        Some(player) => viewer.app.live.players.games(player, page).await?,
        None => Listing::default(),
    };
    let mut groups =
        [("Your turn", Vec::new()), ("In progress", Vec::new()), ("Finished", Vec::new())];
    for game in &listing.games {
        let group = match game.turn() {
            Some(turn) if game.open_seat().is_none() && game.role(viewer.player()).holds(turn) => 0,
            Some(_) => 1,
            None => 2,
        };
        groups[group].1.push(game);
    }
    Ok(html(&YourGames { v: &viewer, groups, page, more: listing.more }))
}

#[derive(Template)]
#[template(path = "lobby.html")]
struct Lobby<'a> {
    v: &'a Viewer,
    games: Vec<Arc<Game>>,
}

pub async fn lobby(Visit(viewer): Visit) -> Result<Response, Problem> {
    if !viewer.app.site.lobby {
        return Err(Problem::NoPage);
    }
    Ok(html(&Lobby { games: viewer.app.live.lobby().await?, v: &viewer }))
}
