//! "Try again": the position before a mistake, and the verdict on another move.

use super::judgement::cost;
use super::subject::Subject;
use crate::review::{Judged, Review};
use crate::services::Study;
use crate::web::learn::exercise::{Control, Exercise, ExerciseQuery, Mood, Stage};
use crate::web::learn::second_try::SecondTry;
use crate::web::prelude::*;

/// `number` counts moves from 1.
pub async fn show(
    study: &Arc<Study>,
    frame: &Frame,
    viewer: &Viewer,
    subject: &Subject<'_>,
    review: &Review,
    number: usize,
    query: &ExerciseQuery,
) -> Reply {
    let t = subject.t;
    let judged =
        number.checked_sub(1).and_then(|it| review.moves.get(it)).ok_or(Problem::NoSuchMove)?;
    if judged.grade.is_none() {
        return Ok(subject.review.after(number).redirect());
    }
    let question = question(subject, judged, number);
    let square = match query.square.is_given().then(|| query.legal_move(&judged.ply.before)) {
        Some(Ok(square)) => square,
        Some(Err(problem)) => {
            return Ok(question.show_refusal(frame, viewer, query, &problem).await);
        }
        None => return Ok(question.show(frame, viewer, query).await),
    };
    let verdict = study.judge(*judged, square, viewer.asker()).await?;
    let SecondTry { mood, stage, status, text, lesson } = SecondTry::new(viewer, judged, verdict);
    let next = subject.key_moments(review).into_iter().find(|&later| later > number);
    let next =
        next.map(|number| Control::Link(t.say("retry-next-moment").html(), subject.retry(number)));
    let controls = match mood {
        Mood::Wrong => [
            Some(Control::Link(t.say("try-again").html(), subject.retry(number))),
            Some(Control::Link(t.say("retry-answer").html(), subject.answer(number))),
        ],
        _ => [next, Some(Control::Link(t.say("retry-back").html(), subject.answer(number)))],
    };
    let is_last = matches!(controls, [None, _]).then(|| t.say("retry-last").html());
    let answer = Exercise {
        address: subject.retry(number).with(&ExerciseQuery::trying(square)),
        stage,
        status,
        text,
        controls: controls.into_iter().flatten().collect(),
        asides: lesson.into_iter().chain(is_last).collect(),
        ..question
    };
    Ok(answer.show(frame, viewer, query).await)
}

fn question(subject: &Subject<'_>, judged: &Judged, number: usize) -> Exercise {
    let t = subject.t;
    let side = judged.ply.mover();
    let address = subject.retry(number);
    let played = t.say("retry-played").with("side", side).with("square", judged.ply.square);
    Exercise {
        section: Section::Study,
        name: t.say("retry-heading").html(),
        detail: t.say("retry-turn").with("number", number).with("side", side).html(),
        description: None,
        progress: None,
        standing: None,
        stage: Stage::Asking {
            line: subject.line.prefix(number - 1),
            target: Target::get(&address),
            marked: [judged.ply.square].into_iter().collect(),
        },
        address,
        status: t.say("retry-find").html(),
        text: t.sentences([played.html(), cost(t, judged)]),
        controls: vec![Control::Link(t.say("retry-answer").html(), subject.answer(number))],
        asides: Vec::new(),
    }
}
