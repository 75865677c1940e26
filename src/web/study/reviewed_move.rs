//! One move of a review: what is said of it, and its two lines on the board.

use super::judgement;
use super::subject::Subject;
use crate::review::{Branch, Grade, Judged, Reason};
use crate::rules::{Line, Square};
use crate::web::address::ReviewQuery;
use crate::web::learn::see_lesson;
use crate::web::parts::{Board, ListedMove, Steps};
use crate::web::prelude::*;

/// A move of the game, by its number from 1.
#[derive(Clone, Copy)]
pub struct ReviewedMove<'a> {
    pub subject: &'a Subject<'a>,
    pub number: usize,
    pub judged: &'a Judged,
    /// The line that is on the board in place of the game, and how many of its moves.
    pub followed: Option<(Branch, usize)>,
}

pub struct Comment {
    pub number: usize,
    pub mover: Color,
    pub square: Square,
    pub grade: Option<&'static str>,
    pub text: Html,
    /// What the marks on the board mean.
    pub legend: Option<Html>,
    /// The move of a line that has just been shown.
    pub followed: Option<Html>,
    /// What the move allows, and what the better one gives.
    pub lines: Vec<(Html, Vec<ListedMove>)>,
    /// The board on which the reason is plainest, unless that is the one shown.
    pub scene: Option<Href>,
    pub lesson: Option<Html>,
    pub retry: Option<Href>,
}

impl<'a> ReviewedMove<'a> {
    pub fn new(
        subject: &'a Subject<'a>,
        number: usize,
        judged: &'a Judged,
        query: &ReviewQuery,
    ) -> Self {
        let reviewed = Self { subject, number, judged, followed: None };
        let follow = |branch| {
            (branch, query.step.value().unwrap_or(1).clamp(1, reviewed.line(branch).moves().len()))
        };
        Self {
            followed: query.line.value().filter(|_| judged.grade.is_some()).map(follow),
            ..reviewed
        }
    }

    fn line(&self, branch: Branch) -> Line {
        let Judged { played_line, best_line, ply, .. } = self.judged;
        if branch == Branch::Played { played_line } else { best_line }.played_from(&ply.before)
    }

    fn link(&self, branch: Branch, step: usize) -> Href {
        let line = Field::Value(branch);
        let step = Field::Value(step);
        self.subject.review.after(self.number).with(&ReviewQuery {
            line,
            step,
            ..ReviewQuery::default()
        })
    }

    pub fn address(&self) -> Href {
        self.followed.map_or_else(
            || self.subject.review.after(self.number),
            |(branch, step)| self.link(branch, step),
        )
    }

    pub fn board(&self) -> Board {
        let t = self.subject.t;
        let judged = self.judged;
        let (branch, step) = self.followed.unwrap_or((Branch::Played, 1));
        let is_starred =
            judged.loss > 0.0 && self.followed.is_none() && self.number > self.subject.given;
        let is_scene =
            judged.scene().is_some_and(|scene| (scene.branch, scene.moves) == (branch, step));
        let squares = if is_scene { Reason::squares } else { Reason::named_squares };
        Board {
            best: is_starred.then(|| (judged.best, t.say("square-mark.better").html())),
            marked: judged.reason.map(squares).unwrap_or_default(),
            ..Board::after(t, &self.line(branch).prefix(step))
        }
    }

    /// Through the line that is followed, whose step back from its first move is the game.
    pub fn steps(&self) -> Option<Steps> {
        let (branch, step) = self.followed?;
        let link = |to| {
            if to == 0 { self.subject.review.after(self.number) } else { self.link(branch, to) }
        };
        Some(Steps::new(step, self.line(branch).moves().len(), link))
    }

    pub fn comment(&self, viewer: &Viewer) -> Comment {
        let Self { subject, number, judged, followed } = *self;
        let t = self.subject.t;
        let listed = |(branch, label): (Branch, Html)| {
            let plies: Vec<_> = self.line(branch).plies().collect();
            let current = followed.filter(|it| it.0 == branch).map(|it| it.1);
            (label, ListedMove::list(&plies, current, |step| self.link(branch, step)))
        };
        let lines = [
            (Branch::Played, t.say("review-line-played").with("square", judged.ply.square).html()),
            (Branch::Best, t.say("review-line-best").with("square", judged.best).html()),
        ];
        let scene = judged.scene().map(|scene| (scene.branch, scene.moves));
        let scene = scene.filter(|&scene| scene != followed.unwrap_or((Branch::Played, 1)));
        let Board { best, marked, .. } = self.board();
        let star = best.map(|(square, _)| t.say("review-star").with("square", square));
        let marks =
            (!marked.is_empty()).then(|| t.say("review-marks").with("squares", t.squares(marked)));
        let legend = t.sentences(star.into_iter().chain(marks).map(|message| message.html()));
        Comment {
            number,
            mover: judged.ply.mover(),
            square: judged.ply.square,
            grade: judged.grade.map(Grade::name),
            text: judgement::comment(t, judged, number <= subject.given),
            legend: Some(legend).filter(|legend| !legend.is_empty()),
            followed: followed
                .and_then(|(branch, step)| self.line(branch).plies().nth(step - 1))
                .map(|it| t.ply(&it)),
            lines: lines.into_iter().filter(|_| judged.grade.is_some()).map(listed).collect(),
            scene: scene.map(|(branch, moves)| self.link(branch, moves)),
            lesson: judged.reason.map(|reason| see_lesson(viewer, reason.kind())),
            retry: judged.grade.map(|_| subject.retry(number)),
        }
    }
}
