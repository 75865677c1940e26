//! "Try again": the position before a mistake, and the verdict on another move.

use axum::response::Response;

use super::judgement::{cost, explanation, whole};
use super::subject::Subject;
use crate::game::Refusal;
use crate::review::{Judged, Review, Verdict};
use crate::rules::Square;
use crate::web::address::{ReviewQuery, Target};
use crate::web::app::App;
use crate::web::form::{Field, TypedSquare};
use crate::web::page::prelude::*;
use crate::web::parts::{self, Board};
use crate::web::problem::Problem;
use crate::web::refusal;
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "study/retry.html")]
struct RetryPage {
    t: Words,
    page: Page,
    title: Html,
    url: Href,
    number: usize,
    mover: Color,
    notice: Option<Html>,
    board: Board,
    target: Target,
    heading: Html,
    text: Html,
    solved: bool,
    /// The next mistake.
    next: Option<Href>,
    /// The review, at this move.
    back: Href,
}

/// `number` counts moves from 1, and `tried` is what is played in that one's place.
pub async fn show(
    app: &App,
    viewer: &Viewer,
    page: Page,
    subject: &Subject<'_>,
    review: &Review,
    number: usize,
    tried: &Field<TypedSquare>,
) -> Result<Response, Problem> {
    let t = subject.t;
    let judged =
        number.checked_sub(1).and_then(|it| review.moves.get(it)).ok_or(Problem::NoSuchMove)?;
    let (mut answer, mut notice) = (None, None);
    match tried.is_given().then(|| legal(judged, tried.square())) {
        Some(Ok(square)) => {
            let verdict = app.services.study.judge(*judged, square, viewer.asker()).await?;
            answer = verdict.map(|verdict| (square, verdict));
        }
        Some(Err(problem)) => notice = Some(refusal::message(t, &problem)),
        None => {}
    }
    let mut line = subject.line.prefix(number - 1);
    let solved =
        answer.is_some_and(|(square, verdict)| verdict.accepted && line.play(square).is_ok());
    let mut board = Board::after(t, &line);
    if !solved {
        board.playable = board.position.legal();
    }
    let (heading, text) = wording(t, judged, answer);
    let answered =
        ReviewQuery { square: Field::of(answer.map(|it| it.0)), ..ReviewQuery::default() };
    let (url, name) =
        (subject.retry(number).with(&answered), t.say("retry-title").with("number", number));
    let next = subject.mistakes(review).into_iter().find(|&later| later > number);
    Ok(respond(&RetryPage {
        t,
        page: page.coming_back_to(&url),
        title: parts::title(t, notice.as_ref().or(answer.and(Some(&heading))), [name.html()]),
        url,
        number,
        mover: judged.ply.mover(),
        notice,
        board,
        target: Target::get(&subject.retry(number)),
        heading,
        text,
        solved,
        next: next.map(|number| subject.retry(number)),
        back: subject.review.after(number),
    }))
}

fn legal(judged: &Judged, square: Option<Square>) -> Result<Square, Problem> {
    let square = square.ok_or(Problem::NoSquare)?;
    judged.ply.before.play(square).map_err(|why| Refusal::Illegal(square, why))?;
    Ok(square)
}

/// The heading and the text, before or after an answer.
fn wording(t: Words, judged: &Judged, answer: Option<(Square, Verdict)>) -> (Html, Html) {
    let Some((square, verdict)) = answer else {
        let played = t
            .say("retry-played")
            .with("side", judged.ply.mover())
            .with("square", judged.ply.square);
        return (t.say("retry-find").html(), t.sentences([played.html(), cost(t, judged)]));
    };
    if !verdict.accepted {
        let costs = if judged.exact { t.say("retry-costs") } else { t.say("retry-costs-about") };
        let costs = costs.with("square", square).with("discs", whole(verdict.loss));
        return (t.say("retry-wrong").html(), costs.html());
    }
    let praise = match verdict.best == square {
        true => t.say("retry-is-best"),
        false => t.say("retry-is-close").with("best", verdict.best),
    };
    let sentences =
        [praise.with("square", square).html()].into_iter().chain(explanation(t, judged));
    (t.say("retry-right").html(), t.sentences(sentences))
}
