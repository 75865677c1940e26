//! The wall of small boards.

use askama::Template;

use super::facts::Facts;
use crate::game::{Game, GameId};
use crate::rules::{ByColor, Color};
use crate::web::address::{Href, View, at};
use crate::web::parts::Picture;
use crate::web::text::{Html, Words};

/// As many as can be read across a room.
const BOARDS: usize = 18;

#[derive(Template)]
#[template(path = "tournament/tile.html")]
pub struct Tile {
    t: Words,
    /// Counted from 1.
    board: usize,
    link: Href,
    picture: Picture,
    names: ByColor<Html>,
    discs: ByColor<u8>,
}

/// The games on this view's wall, with their boards' indices: the first that are under way or, in
/// an arena, those of the leaders.
pub fn boards(facts: &Facts<'_>) -> Vec<(usize, GameId)> {
    if !matches!(facts.view, View::Overview | View::Projector) {
        return Vec::new();
    }
    let boards = facts.tournament.boards().iter().enumerate();
    let mut running: Vec<_> = boards.filter(|(_, board)| board.running().is_some()).collect();
    if facts.is_arena() && running.len() > BOARDS {
        running.sort_by_cached_key(|(_, board)| {
            facts.standings.iter().position(|standing| board.pair.contains(&standing.number))
        });
    }
    running.truncate(BOARDS);
    running.sort_by_key(|&(index, _)| index);
    running
        .into_iter()
        .filter_map(|(index, it)| Some((index, facts.tournament.game_on(it)?)))
        .collect()
}

impl Tile {
    pub fn new(facts: &Facts<'_>, index: usize, game: &Game) -> Self {
        let (board, line) = (facts.tournament.boards()[index], game.line());
        let last = line.moves().last().map(|&square| square.into());
        Self {
            t: facts.t,
            board: index + 1,
            link: facts.viewer.link(at::Game { id: game.id() }),
            picture: Picture { last, ..Picture::of(line.position()) },
            names: ByColor::from_fn(|color| facts.name(board.player(color))),
            discs: line.position().counts(),
        }
    }

    pub fn html(&self) -> Html {
        Html::rendered(self)
    }
}
