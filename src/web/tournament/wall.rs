//! The wall of small boards.

use super::context::TournamentContext;
use crate::game::{Game, GameId};
use crate::rules::ByColor;
use crate::tournament::Board;
use crate::web::address::Tab;
use crate::web::parts::Picture;
use crate::web::prelude::*;

/// The most boards that can be read across a room.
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
pub struct WallSlot {
    /// Counted from 1.
    board: usize,
    pub game: GameId,
    names: ByColor<Html>,
}

/// This view's wall: the first games that are under way or, in an arena, those of the leaders.
pub fn slots(context: &TournamentContext<'_>) -> Vec<WallSlot> {
    if !matches!(context.view, Tab::Overview | Tab::Projector) {
        return Vec::new();
    }
    let boards = context.tournament.boards().iter().enumerate();
    let mut running: Vec<_> = boards.filter(|(_, board)| board.running().is_some()).collect();
    if context.is_arena() && running.len() > BOARDS {
        running.sort_by_cached_key(|(_, board)| {
            context.standings.iter().position(|standing| board.pair.contains(&standing.number))
        });
    }
    running.truncate(BOARDS);
    running.sort_by_key(|&(index, _)| index);
    let slot = |(index, board): (usize, &Board)| {
        let names = ByColor::from_fn(|color| context.name(board.player(color)));
        Some(WallSlot { board: index + 1, game: context.tournament.game_on(board)?, names })
    };
    running.into_iter().filter_map(slot).collect()
}

impl WallSlot {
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
