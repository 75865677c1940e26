//! The pages of a review.

use askama::Template;

use super::board::Board;
use super::graph::Graph;
use super::words;
use crate::game::Role;
use crate::notation::{self, Record};
use crate::review::{Grade, Judged, Review};
use crate::rules::Color;
use crate::web::address::LineQuery;
use crate::web::fields::Fields;
use crate::web::viewer::Viewer;

/// The game under review. Its addresses are ready for more fields.
pub struct Subject<'a> {
    pub record: &'a Record,
    pub role: Role,
    pub review: String,
    pub export: String,
    pub game: Option<String>,
}

impl Subject<'_> {
    /// The moves to try again, by number: the viewer's own mistakes, or everyone's if they did not play.
    pub(super) fn mistakes(&self, review: &Review) -> Vec<usize> {
        let is_theirs =
            |judged: &Judged| self.role == Role::Spectator || self.role.holds(judged.ply.mover());
        let numbered = (1..).zip(&review.moves);
        numbered
            .filter(|(_, judged)| judged.grade >= Some(Grade::Mistake) && is_theirs(judged))
            .map(|(number, _)| number)
            .collect()
    }

    pub(super) fn title(&self, v: &Viewer) -> String {
        let player = |color| words::player(v, self.record, color);
        format!("{} against {}", player(Color::Black), player(Color::White))
    }
}

#[derive(Template)]
#[template(path = "review/progress.html")]
pub struct ProgressPage<'a> {
    pub v: &'a Viewer,
    pub subject: &'a Subject<'a>,
    pub done: usize,
    pub total: usize,
    pub query: &'a Fields,
}

impl ProgressPage<'_> {
    /// This page again, with whatever it was asked to show.
    fn again(&self) -> String {
        let kept = ["at", "try"]
            .into_iter()
            .filter_map(|name| Some(format!("{name}={}&", self.query.read::<usize>(name)?)));
        self.subject.review.clone() + &kept.collect::<String>()
    }
}

#[derive(Template)]
#[template(path = "review/page.html")]
pub struct ReviewPage<'a> {
    pub(super) v: &'a Viewer,
    pub(super) subject: &'a Subject<'a>,
    pub(super) review: &'a Review,
    /// How many moves are on the board.
    pub(super) at: usize,
}

impl<'a> ReviewPage<'a> {
    /// With no move asked for, the board shows the one that decided the game.
    pub fn new(
        v: &'a Viewer,
        subject: &'a Subject<'a>,
        review: &'a Review,
        at: Option<usize>,
    ) -> Self {
        let at =
            at.or(review.decided.map(|decided| decided.index + 1)).unwrap_or(review.moves.len());
        Self { v, subject, review, at }
    }

    pub(super) fn link(&self, at: usize) -> String {
        format!("{}at={at}#board", self.subject.review)
    }

    fn current(&self) -> Option<&Judged> {
        self.review.moves.get(self.at.checked_sub(1)?)
    }

    fn board(&self) -> Board {
        let best = self.current().filter(|judged| judged.loss > 0.0).map(|judged| judged.best);
        Board {
            best,
            best_label: "the better move",
            ..Board::of(self.v, &self.subject.record.line.prefix(self.at))
        }
    }

    fn graded(&self, color: &Color, grade: &Grade) -> usize {
        self.review
            .moves
            .iter()
            .filter(|judged| judged.ply.mover() == *color && judged.grade == Some(*grade))
            .count()
    }
}
