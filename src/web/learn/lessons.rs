//! The list of lessons, and their steps.

use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::exercise::{Control, Exercise, ExerciseQuery, Mood, Stage};
use super::today::Task;
use super::{learner, lesson_address};
use crate::rules::{Line, Square};
use crate::training::lesson::{Feedback, Lesson, Step};
use crate::web::address::Target;
use crate::web::app::{App, AppState};
use crate::web::form::{Field, Form, Query};
use crate::web::page::prelude::*;
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};

#[derive(Template)]
#[template(path = "learn/lessons.html")]
struct LessonsPage {
    t: Words,
    page: Page,
    lessons: Vec<Task>,
    done: usize,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct StepQuery {
    /// From 1.
    step: Field<usize>,
}

/// One step of one lesson.
struct Place<'a> {
    viewer: &'a Viewer,
    lesson: &'static Lesson,
    number: usize,
    step: &'static Step,
}

pub async fn list(
    _: at::Lessons,
    app: AppState,
    Current(viewer): Current,
) -> Result<Response, Problem> {
    let completed = match viewer.player() {
        Some(player) => app.services.training.completed_lessons(player).await?,
        None => [].into(),
    };
    let task = |lesson: &Lesson| Task::lesson(&viewer, lesson, completed.contains(lesson.id()));
    let lessons: Vec<_> = Lesson::all().iter().map(task).collect();
    Ok(respond(&LessonsPage {
        t: viewer.words,
        page: Page::load(&app, &viewer, Section::Learn).await,
        done: lessons.iter().filter(|task| task.done).count(),
        lessons,
    }))
}

pub async fn show(
    path: at::Lesson,
    app: AppState,
    Current(viewer): Current,
    Query(step): Query<StepQuery>,
    Query(query): Query<ExerciseQuery>,
) -> Result<Response, Problem> {
    let place = Place::find(&viewer, &path, &step)?;
    if !query.square.is_given() {
        return Ok(place.question().show(&app, &viewer, &query).await);
    }
    Ok(match place.judge(&app, &query).await {
        Ok((square, feedback)) => place.answer(square, feedback).show(&app, &viewer, &query).await,
        Err(problem) => place.question().refuse(&app, &viewer, problem).await,
    })
}

/// A right answer to a lesson's last step completes it.
pub async fn answer(
    path: at::Lesson,
    app: AppState,
    Current(viewer): Current,
    Query(step): Query<StepQuery>,
    Form(form): Form<ExerciseQuery>,
) -> Result<Response, Problem> {
    let place = Place::find(&viewer, &path, &step)?;
    let answering = async {
        let (square, feedback) = place.judge(&app, &form).await?;
        if feedback.right && place.is_last() {
            let player = learner(&app, &viewer, form.key.value()).await?.player;
            app.services.training.complete_lesson(player, place.lesson).await?;
        }
        Ok(place.address(place.number).with(&ExerciseQuery::trying(square)).at_part("board"))
    };
    Ok(match answering.await {
        Ok(address) => address.redirect(),
        Err(problem) => place.question().refuse(&app, &viewer, problem).await,
    })
}

impl<'a> Place<'a> {
    fn find(viewer: &'a Viewer, path: &at::Lesson, query: &StepQuery) -> Result<Self, Problem> {
        let lesson = Lesson::named(&path.lesson).ok_or(Problem::NoPage)?;
        let number = query.step.value().unwrap_or(1);
        let step = number.checked_sub(1).and_then(|index| lesson.steps().get(index));
        Ok(Self { viewer, lesson, number, step: step.ok_or(Problem::NoPage)? })
    }

    const fn is_last(&self) -> bool {
        self.number == self.lesson.steps().len()
    }

    fn address(&self, number: usize) -> Href {
        lesson_address(self.viewer, self.lesson).with(&StepQuery { step: Field::Value(number) })
    }

    async fn judge(&self, app: &App, query: &ExerciseQuery) -> Result<(Square, Feedback), Problem> {
        let square = query.legal_move(&self.step.position())?;
        let feedback = app.services.training.answer_step(self.step, square, self.viewer.asker());
        Ok((square, feedback.await?))
    }

    fn question(&self) -> Exercise {
        let (t, position) = (self.viewer.words, self.step.position());
        let (address, steps) = (self.address(self.number), self.lesson.steps().len());
        Exercise {
            section: Section::Learn,
            name: t.say(&self.lesson.message()).html(),
            detail: t.say("step-of").with("number", self.number).with("total", steps).html(),
            description: Some(t.choice(&self.lesson.message(), "summary").html()),
            stage: Stage::Asking {
                line: Line::new(position),
                target: Target::new(address.clone()),
                marked: self.step.marks(),
            },
            address,
            status: t.say("exercise-turn").with("side", position.turn()).html(),
            text: t.say(&self.step.message()).html(),
            controls: Vec::new(),
            asides: Vec::new(),
        }
    }

    fn answer(&self, square: Square, Feedback { right, line, message }: Feedback) -> Exercise {
        let (viewer, t) = (self.viewer, self.viewer.words);
        let again = Control::Link(t.say("try-again").html(), self.address(self.number));
        let (status, controls) = match (right, self.is_last()) {
            (false, _) => (t.say("retry-wrong"), vec![again]),
            (true, false) => {
                let next =
                    Control::Link(t.say("step-continue").html(), self.address(self.number + 1));
                (t.say("retry-right"), vec![next])
            }
            (true, true) => {
                let mut later = Lesson::all().iter().skip_while(|&it| it != self.lesson).skip(1);
                let next =
                    later.next().map(|it| (t.say("next-lesson"), lesson_address(viewer, it)));
                let others = [
                    (t.say("play-a-game"), viewer.link(at::Home)),
                    (t.say("all-lessons"), viewer.link(at::Lessons)),
                ];
                let links = next.into_iter().chain(others);
                (
                    t.say("completed-lesson"),
                    links.map(|(label, to)| Control::Link(label.html(), to)).collect(),
                )
            }
        };
        let (opens_at, mood) = if right { (1, Mood::Right) } else { (2, Mood::Wrong) };
        Exercise {
            address: self.address(self.number).with(&ExerciseQuery::trying(square)),
            stage: Stage::Showing { line, opens_at, mood },
            status: status.html(),
            text: t.say(&message).html(),
            controls,
            ..self.question()
        }
    }
}
