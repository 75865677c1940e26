//! The graph of a rating or a strength, game by game.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::web::text::{Html, Words};

/// Where the first and the last point are, across.
const ACROSS: (i64, i64) = (40, 350);
const BASELINE: i64 = 112;
const HEIGHT: i64 = 100;

#[derive(Template)]
#[template(path = "parts/rating_graph.html")]
pub struct RatingGraph {
    lowest: i64,
    highest: i64,
    /// The graph in a sentence.
    summary: Html,
    points: Vec<(i64, i64)>,
}

impl HtmlSafe for RatingGraph {}

impl RatingGraph {
    pub const MOST_POINTS: usize = 300;

    /// `ratings` are the oldest first. None with fewer than two.
    pub fn of(t: Words, ratings: &[i64]) -> Option<Self> {
        let &[first, .., last] = ratings else { return None };
        let lowest = *ratings.iter().min()?;
        let highest = *ratings.iter().max()?;
        let point = |(index, rating): (i64, &i64)| {
            let x = ACROSS.0 + (ACROSS.1 - ACROSS.0) * index / (ratings.len() as i64 - 1);
            (x, BASELINE - HEIGHT * (rating - lowest) / (highest - lowest).max(1))
        };
        let summary = t.say("rating-graph").with("first", first).with("last", last);
        let summary = summary.with("lowest", lowest).with("highest", highest).html();
        Some(Self { lowest, highest, summary, points: (0..).zip(ratings).map(point).collect() })
    }
}
