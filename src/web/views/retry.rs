//! "Try again": the position before a mistake, and the verdict on another move.

use askama::Template;

use super::board::Board;
use super::refusal;
use super::review::Subject;
use crate::game::Refusal;
use crate::review::{Judged, Review, Verdict};
use crate::rules::Square;
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "review/retry.html")]
pub struct RetryPage<'a> {
    pub v: &'a Viewer,
    pub subject: &'a Subject<'a>,
    pub review: &'a Review,
    /// The move that is tried again, counted from 1.
    pub number: usize,
    pub answer: Option<(Square, Verdict)>,
    pub refusal: Option<Refusal>,
}

impl RetryPage<'_> {
    fn judged(&self) -> &Judged {
        &self.review.moves[self.number - 1]
    }

    fn accepted(&self) -> Option<Square> {
        self.answer.filter(|(_, verdict)| verdict.accepted).map(|(square, _)| square)
    }

    fn board(&self) -> Board {
        let mut line = self.subject.record.line.prefix(self.number - 1);
        if self.accepted().is_some_and(|square| line.play(square).is_ok()) {
            return Board::of(self.v, &line);
        }
        Board { playable: line.position().legal(), ..Board::of(self.v, &line) }
    }

    fn next_mistake(&self) -> Option<usize> {
        self.subject.mistakes(self.review).into_iter().find(|&number| number > self.number)
    }

    /// A GET form drops the query of its action, so it goes into the form as fields.
    fn form(&self) -> (&str, Vec<(String, String)>) {
        let (path, query) = self.subject.review.split_once('?').unwrap_or_default();
        (path, serde_urlencoded::from_str(query).unwrap_or_default())
    }
}
