//! The wall of small boards.

use super::facts::Facts;
use crate::game::{Game, GameId};
use crate::rules::ByColor;
use crate::tournament::Board;
use crate::web::address::View;
use crate::web::parts::Picture;
use crate::web::prelude::*;

/// As many as can be read across a room.
const BOARDS: usize = 18;

#[derive(Template)]
#[template(path = "tournament/tile.html")]
struct Tile {
    t: Words,
    /// Counted from 1.
    board: usize,
    link: Href,
    picture: Picture,
    names: ByColor<Html>,
    discs: ByColor<u8>,
}

#[derive(Template)]
#[template(source = "<li id=\"tile-{{ board }}\" data-later></li>\n\n", ext = "html")]
struct Placeholder {
    board: usize,
}

/// A game's place on the wall.
#[derive(Clone, PartialEq, Eq)]
pub struct Spot {
    /// Counted from 1.
    board: usize,
    pub game: GameId,
    names: ByColor<Html>,
}

/// This view's wall: the first games that are under way or, in an arena, those of the leaders.
pub fn spots(facts: &Facts<'_>) -> Vec<Spot> {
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
    let spot = |(index, board): (usize, &Board)| {
        let names = ByColor::from_fn(|color| facts.name(board.player(color)));
        Some(Spot { board: index + 1, game: facts.tournament.game_on(board)?, names })
    };
    running.into_iter().filter_map(spot).collect()
}

impl Spot {
    pub fn tile(&self, viewer: &Viewer, game: &Game) -> Html {
        let line = game.line();
        let last = line.moves().last().map(|&square| square.into());
        Html::rendered(&Tile {
            t: viewer.words,
            board: self.board,
            link: viewer.link(at::Game { id: game.id() }),
            picture: Picture { last, ..Picture::of(line.position()) },
            names: self.names.clone(),
            discs: line.position().counts(),
        })
    }

    /// Stands for the tile in a stream's page. The tile comes in an event of its own.
    pub fn placeholder(&self) -> Html {
        Html::rendered(&Placeholder { board: self.board })
    }
}
