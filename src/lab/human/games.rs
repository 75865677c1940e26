//! Rated games, split by year into those to learn from and those to measure on.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::lab::tournament;
use crate::rules::{ByColor, Color, Line, Ply};

#[derive(clap::Args)]
pub struct Source {
    /// A table with the columns year, transcript, black_rating and white_rating
    pub games: PathBuf,
    /// Games of this year and later are held out: never trained on, and the only ones measured
    #[arg(long, value_name = "YEAR", default_value_t = 2020)]
    pub held_out_from: u16,
}

pub struct Game {
    pub year: u16,
    pub line: Line,
    pub ratings: ByColor<u16>,
}

/// One side of a game.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub game: &'a Game,
    pub side: Color,
}

impl<'a> Seat<'a> {
    pub fn rating(&self) -> u16 {
        self.game.ratings[self.side]
    }

    /// Its own moves.
    pub fn plies(self) -> impl Iterator<Item = Ply> + 'a {
        self.game.line.plies().filter(move |ply| ply.mover() == self.side)
    }
}

impl Source {
    /// The games before the held-out years, newest first.
    pub fn training(&self) -> anyhow::Result<Vec<Game>> {
        let games = self.read(|year| year < self.held_out_from)?;
        ensure!(!games.is_empty(), "no game is from before {}", self.held_out_from);
        Ok(games)
    }

    /// The games of the held-out years, newest first.
    pub fn held_out(&self) -> anyhow::Result<Vec<Game>> {
        let games = self.read(|year| year >= self.held_out_from)?;
        ensure!(!games.is_empty(), "no game is from {} or later", self.held_out_from);
        Ok(games)
    }

    /// The games of every year, newest first.
    pub fn all(&self) -> anyhow::Result<Vec<Game>> {
        self.read(|_| true)
    }

    fn read(&self, is_wanted: impl Fn(u16) -> bool) -> anyhow::Result<Vec<Game>> {
        let mut games = Vec::new();
        for game in tournament::read(&self.games)? {
            let year = game.year.context("the table has no year column")?;
            let ratings = game.ratings.context("the table has no columns of ratings")?;
            if is_wanted(year) {
                games.push(Game { year, line: game.line, ratings });
            }
        }
        games.sort_by_key(|game| std::cmp::Reverse(game.year));
        Ok(games)
    }
}

pub fn seats(games: &[Game]) -> impl Iterator<Item = Seat<'_>> {
    games.iter().flat_map(|game| Color::BOTH.map(|side| Seat { game, side }))
}

/// The first seats of each hundred points of rating, so that the middle does not drown the ends.
pub fn balanced_seats(games: &[Game], most: usize) -> Vec<Seat<'_>> {
    let mut taken = HashMap::new();
    let has_room = |seat: &Seat| {
        let count = taken.entry(seat.rating() / 100).or_insert(0);
        *count += 1;
        *count <= most
    };
    seats(games).filter(has_room).collect()
}
