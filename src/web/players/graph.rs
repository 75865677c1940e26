//! The graph of a rating, game by game.

use crate::services::RatedGame;
use crate::web::text::{Html, Words};

/// Where the first and the last point are, across.
const ACROSS: (i64, i64) = (40, 350);
const BASELINE: i64 = 112;
const HEIGHT: i64 = 100;

pub struct RatingGraph {
    pub lowest: i64,
    pub highest: i64,
    /// The graph in a sentence.
    pub summary: Html,
    pub points: Vec<(i64, i64)>,
}

impl RatingGraph {
    pub const MOST_POINTS: usize = 300;

    /// `games` are those of one pool, the latest first.
    pub fn of(t: Words, games: &[RatedGame]) -> Option<Self> {
        let first = games.last().map(|game| game.rating - game.gain)?;
        let ratings: Vec<_> =
            [first].into_iter().chain(games.iter().rev().map(|it| it.rating)).collect();
        let lowest = *ratings.iter().min()?;
        let highest = *ratings.iter().max()?;
        let point = |(index, rating): (i64, &i64)| {
            let x = ACROSS.0 + (ACROSS.1 - ACROSS.0) * index / games.len() as i64;
            (x, BASELINE - HEIGHT * (rating - lowest) / (highest - lowest).max(1))
        };
        let summary = t.say("rating-graph").with("first", first).with("last", games[0].rating);
        let summary = summary.with("lowest", lowest).with("highest", highest).html();
        Some(Self { lowest, highest, summary, points: (0..).zip(&ratings).map(point).collect() })
    }
}
