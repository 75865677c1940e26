//! One move of a review: what is said of it, and its two lines on the board.

use super::judgement;
use super::subject::Subject;
use crate::review::{Branch, Grade, Judged, Reason};
use crate::rules::{Line, Square};
use crate::web::address::ReviewQuery;
use crate::web::learn::see_lesson;
use crate::web::parts::{Board, ListedMove, Steps, Verdict};
use crate::web::prelude::*;

/// How many moves of what a move allows are played when its reason names none of them.
const PLAYED_ON: usize = 3;

/// A move of the game, by its number from 1.
#[derive(Clone, Copy)]
pub struct ReviewedMove<'a> {
    pub subject: &'a Subject<'a>,
    pub number: usize,
    pub judged: &'a Judged,
    /// The line that is on the board in place of the game, and how many of its moves.
    pub followed: Option<(Branch, usize)>,
    /// The step up to which that line is playing by itself.
    playing_to: Option<usize>,
    /// Whether the better move is shown. After a graded move, the reader has to ask for that.
    is_answered: bool,
}

pub struct Comment {
    pub number: usize,
    pub mover: Color,
    pub square: Square,
    pub verdict: Option<Verdict>,
    pub grade: Option<&'static str>,
    pub text: Html,
    /// What the marks on the board mean.
    pub legend: Option<Html>,
    /// The line that is on the board, and the move of it that has just been shown.
    pub followed: Option<(ListedLine, Html)>,
    pub other_lines: Vec<ListedLine>,
    /// Plays on to the board on which the reason is plainest, unless that is the one shown.
    pub scene: Option<Href>,
    /// Shows the better move, unless that is done.
    pub answer: Option<Href>,
    pub lesson: Option<Html>,
    pub retry: Option<Href>,
}

/// What a move allows, or what the better one gives.
pub struct ListedLine {
    pub branch: Branch,
    pub label: Html,
    pub moves: Vec<ListedMove>,
}

impl<'a> ReviewedMove<'a> {
    /// Only a page with the script can play a line by itself.
    pub fn new(
        subject: &'a Subject<'a>,
        number: usize,
        judged: &'a Judged,
        query: &ReviewQuery,
        has_script: bool,
    ) -> Self {
        let branch = query.line.value().filter(|_| judged.grade.is_some());
        let is_answered =
            judged.grade.is_none() || query.answer.is_given() || branch == Some(Branch::Best);
        let mut reviewed =
            Self { subject, number, judged, followed: None, playing_to: None, is_answered };
        if let Some(branch) = branch {
            let last =
                query.step.value().unwrap_or(1).clamp(1, reviewed.line(branch).moves().len());
            let step = query.play.value().filter(|_| has_script).unwrap_or(last).clamp(1, last);
            reviewed.followed = Some((branch, step));
            reviewed.playing_to = (step < last).then_some(last);
        }
        reviewed
    }

    fn line(&self, branch: Branch) -> Line {
        let Judged { played_line, best_line, ply, .. } = self.judged;
        if branch == Branch::Played { played_line } else { best_line }.played_from(&ply.before)
    }

    /// This move's page, on which the better move stays shown once it has been.
    fn in_game(&self) -> Href {
        match self.is_answered && self.judged.grade.is_some() {
            true => self.subject.answer(self.number),
            false => self.subject.review.after(self.number),
        }
    }

    fn link(&self, branch: Branch, step: usize) -> Href {
        let line = Field::Value(branch);
        self.in_game().with(&ReviewQuery {
            line,
            step: Field::Value(step),
            ..ReviewQuery::default()
        })
    }

    /// A line that plays by itself, from one step to another.
    fn playing(&self, branch: Branch, from: usize, to: usize) -> Href {
        self.link(branch, to)
            .with(&ReviewQuery { play: Field::Value(from), ..ReviewQuery::default() })
    }

    /// The next step of a line that is playing.
    pub fn playing_on(&self) -> Option<Href> {
        let (branch, step) = self.followed?;
        Some(self.playing(branch, step + 1, self.playing_to?))
    }

    pub fn address(&self) -> Href {
        self.followed.map_or_else(|| self.in_game(), |(branch, step)| self.link(branch, step))
    }

    /// None for a move that was imposed.
    fn verdict(&self) -> Option<Verdict> {
        let verdict = match self.judged.grade {
            Some(_) => Verdict::Bad,
            None if self.judged.loss > 0.0 => Verdict::Good,
            None => Verdict::Best,
        };
        (self.number > self.subject.given).then_some(verdict)
    }

    pub fn board(&self) -> Board {
        let t = self.subject.t;
        let judged = self.judged;
        let (branch, step) = self.followed.unwrap_or((Branch::Played, 1));
        let has_better = self.verdict().is_some_and(|verdict| verdict != Verdict::Best);
        let is_starred = has_better && self.is_answered && self.followed.is_none();
        let is_scene =
            judged.scene().is_some_and(|scene| (scene.branch, scene.moves) == (branch, step));
        let squares = if is_scene { Reason::squares } else { Reason::named_squares };
        let marked = judged.reason.map(squares).unwrap_or_default();
        Board {
            best: is_starred.then(|| (judged.best, t.say("square-mark.better").html())),
            judged: match branch {
                Branch::Played => self.verdict().map(|verdict| (judged.ply.square, verdict)),
                Branch::Best => Some((judged.best, Verdict::Best)),
            },
            marked: marked.iter().filter(|&it| self.is_answered || it != judged.best).collect(),
            ..Board::after(t, &self.line(branch).prefix(step))
        }
    }

    /// Plays the line that shows the reason, or else some of what the move allows.
    fn scene(&self) -> Option<Href> {
        let scene = self.judged.scene().map(|scene| (scene.branch, scene.moves));
        let allowed = self.line(Branch::Played).moves().len().min(PLAYED_ON);
        let (branch, last) =
            scene.filter(|&it| it != (Branch::Played, 1)).unwrap_or((Branch::Played, allowed));
        let first = if branch == Branch::Played { 2 } else { 1 };
        (first <= last).then(|| self.playing(branch, first, last))
    }

    /// Through the line that is followed, whose step back from its first move is the game.
    pub fn steps(&self) -> Option<Steps> {
        let (branch, step) = self.followed?;
        let link = |to| if to == 0 { self.in_game() } else { self.link(branch, to) };
        Some(Steps::new(step, self.line(branch).moves().len(), link))
    }

    fn listed(&self, branch: Branch) -> ListedLine {
        let t = self.subject.t;
        let plies: Vec<_> = self.line(branch).plies().collect();
        let current = self.followed.filter(|it| it.0 == branch).map(|it| it.1);
        let label = match branch {
            Branch::Played => t.say("review-line-played").with("square", self.judged.ply.square),
            Branch::Best => t.say("review-line-best").with("square", self.judged.best),
        };
        let moves = ListedMove::list(&plies, current, |step| self.link(branch, step));
        ListedLine { branch, label: label.html(), moves }
    }

    pub fn comment(&self, viewer: &Viewer) -> Comment {
        let Self { subject, number, judged, followed, is_answered, .. } = *self;
        let t = self.subject.t;
        let is_other = |&branch: &Branch| {
            followed.is_none_or(|it| it.0 != branch) && (is_answered || branch == Branch::Played)
        };
        let others =
            judged.grade.iter().flat_map(|_| [Branch::Played, Branch::Best]).filter(is_other);
        let Board { best, marked, .. } = self.board();
        let star = best.map(|(square, _)| t.say("review-star").with("square", square));
        let marks =
            (!marked.is_empty()).then(|| t.say("review-marks").with("squares", t.squares(marked)));
        let legend = t.sentences(star.into_iter().chain(marks).map(|message| message.html()));
        Comment {
            number,
            mover: judged.ply.mover(),
            square: judged.ply.square,
            verdict: self.verdict(),
            grade: judged.grade.map(Grade::name),
            text: judgement::comment(t, judged, number <= subject.given, is_answered),
            legend: Some(legend).filter(|legend| !legend.is_empty()),
            followed: followed.and_then(|(branch, step)| {
                Some((self.listed(branch), t.ply(&self.line(branch).plies().nth(step - 1)?)))
            }),
            other_lines: others.map(|branch| self.listed(branch)).collect(),
            scene: judged.grade.and_then(|_| self.scene()),
            answer: (!is_answered).then(|| subject.answer(number)),
            lesson: judged.reason.map(|reason| see_lesson(viewer, reason.kind())),
            retry: judged.grade.map(|_| subject.retry(number)),
        }
    }
}
