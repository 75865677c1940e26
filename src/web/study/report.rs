//! The page of a finished review.

use super::graph::Graph;
use super::judgement;
use super::subject::Subject;
use crate::game::Role;
use crate::review::{Grade, Judged, Review};
use crate::rules::Square;
use crate::web::page::prelude::*;
use crate::web::parts::{Board, Export, Steps};

#[derive(Template)]
#[template(path = "study/review.html")]
pub struct ReviewPage {
    t: Words,
    page: Page,
    title: Html,
    players: Html,
    names: [Html; 2],
    discs: [u8; 2],
    score: Html,
    url: Href,
    board: Board,
    steps: Steps,
    /// None before the first move.
    current: Option<Comment>,
    analyse: Href,
    opening: Option<Html>,
    decided: Html,
    columns: [Html; 2],
    averages: [Option<f32>; 2],
    grades: [GradeRow; 3],
    /// How many there are to try again, and the first.
    mistakes: Option<(usize, Href)>,
    game: Option<Href>,
    exports: Vec<Export>,
    rows: Vec<Row>,
    graph: Graph,
}

struct Comment {
    number: usize,
    mover: Color,
    square: Square,
    grade: Option<&'static str>,
    text: Html,
    retry: Option<Href>,
}

struct GradeRow {
    name: &'static str,
    threshold: u32,
    counts: [usize; 2],
}

struct Row {
    number: usize,
    mover: Color,
    square: Square,
    link: Href,
    current: bool,
    grade: Option<&'static str>,
    reason: Option<Html>,
    best: Square,
    loss: Html,
    exact: bool,
    advantage: Html,
}

impl ReviewPage {
    /// `at` is how many moves are on the board. If that is not asked, it shows the deciding move.
    pub fn new(page: Page, subject: &Subject<'_>, review: &Review, at: Option<usize>) -> Self {
        let (t, line, last) = (subject.t, subject.line, review.moves.len());
        let at = at.or(review.decided.map(|decided| decided.index + 1)).unwrap_or(last).min(last);
        let judged = at.checked_sub(1).map(|index| &review.moves[index]);
        let link = |at| subject.review.after(at);
        let better = judged.filter(|it| it.loss > 0.0);
        let best = better.map(|it| (it.best, t.say("square-mark.better").html()));
        let (players, mistakes) = (subject.players(), subject.mistakes(review));
        let this_move = judged.map(|it| {
            t.say("review-title-move").with("number", at).with("square", it.ply.square).html()
        });
        let heading = t.say("review-title").with("players", &players).html();
        Self {
            t,
            page: page.coming_back_to(&link(at)),
            title: t.dotted(this_move.into_iter().chain([heading])),
            players,
            names: Color::BOTH.map(|color| subject.names[color].clone()),
            discs: Color::BOTH.map(|color| line.position().counts()[color]),
            score: t.score_sentence(line.position()),
            url: link(at),
            board: Board { best, ..Board::after(t, &line.prefix(at)) },
            steps: Steps::new(at, last, link),
            current: judged.map(|judged| Comment {
                number: at,
                mover: judged.ply.mover(),
                square: judged.ply.square,
                grade: judged.grade.map(Grade::name),
                text: judgement::comment(t, judged, at <= subject.given),
                retry: judged.grade.map(|_| subject.retry(at)),
            }),
            analyse: subject.analysis.after(at),
            opening: t.opening(line),
            decided: decided(subject, review),
            columns: Color::BOTH.map(|color| match subject.role == Role::Plays(color) {
                true => t.say("name-you").with("name", color).html(),
                false => t.side(color),
            }),
            averages: Color::BOTH.map(|color| review.average_loss[color]),
            grades: Grade::ALL.map(|grade| GradeRow::new(review, grade)),
            mistakes: mistakes.first().map(|&first| (mistakes.len(), subject.retry(first))),
            game: subject.game.clone(),
            exports: Export::list(&subject.export),
            rows: (1..=last).map(|number| Row::new(subject, review, number, at)).collect(),
            graph: Graph::new(subject, review, at),
        }
    }
}

fn decided(subject: &Subject<'_>, review: &Review) -> Html {
    let Some(decided) = review.decided else { return subject.t.say("review-undecided").html() };
    let (number, square) = (decided.index + 1, review.moves[decided.index].ply.square);
    let message = subject.t.say("review-decided").with("side", decided.leader);
    let link = subject.review.after(number).at_part("board");
    message.with("number", number).with("square", square).with("link", link).html()
}

impl GradeRow {
    fn new(review: &Review, grade: Grade) -> Self {
        let count = |color| {
            let is_one = |it: &&Judged| it.ply.mover() == color && it.grade == Some(grade);
            review.moves.iter().filter(is_one).count()
        };
        let threshold = judgement::whole(grade.threshold());
        Self { name: grade.name(), threshold, counts: Color::BOTH.map(count) }
    }
}

impl Row {
    fn new(subject: &Subject<'_>, review: &Review, number: usize, at: usize) -> Self {
        let (t, judged) = (subject.t, &review.moves[number - 1]);
        Self {
            number,
            mover: judged.ply.mover(),
            square: judged.ply.square,
            link: subject.review.after(number),
            current: number == at,
            grade: judged.grade.map(Grade::name),
            reason: judgement::explanation(t, judged),
            best: judged.best,
            loss: t.amount(judged.loss, judged.exact || judged.loss == 0.0),
            exact: judged.exact,
            advantage: t.value(review.advantage[number - 1], judged.exact),
        }
    }
}
