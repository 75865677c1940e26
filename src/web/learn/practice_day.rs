//! Going through the day's practice, from one exercise to the next.

use crate::services::{Identity, Training};
use crate::training::{PracticeDay, PracticeStep};
use crate::web::prelude::*;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct PracticeForm {
    /// The step that has been done, from 1. With none, the practice starts or resumes.
    done: Field<usize>,
    /// The practice may have begun before midnight.
    day: Field<i64>,
    #[serde(skip_serializing)]
    key: Field<Uuid>,
}

/// An exercise's place in the day's practice.
pub struct Place {
    /// From 1.
    pub number: usize,
    pub total: usize,
    /// It has several moves to find, and only the last ends it.
    pub is_lesson: bool,
    pub go_on: Target,
}

pub async fn go_on(
    _: at::Learn,
    identity: State<Arc<Identity>>,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    guards: State<Arc<Guards>>,
    viewer: Current,
    Form(form): Form<PracticeForm>,
) -> Reply {
    let learner = super::learner(&identity, &guards, &viewer, form.key.value()).await?;
    let today = viewer.own_day(clock.now().wall);
    let latest = training.latest_practice(learner.player, today).await?;
    let day =
        latest.map(|(day, _)| day).filter(|&day| form.day.value() == Some(day)).unwrap_or(today);
    let practice = training.go_on_practising(learner.player, day, form.done.value()).await?;
    let next = practice.current().map(|step| address(&viewer, step).at_part("board"));
    Ok(next.unwrap_or_else(|| viewer.link(at::Learn)).redirect())
}

fn address(viewer: &Viewer, step: &PracticeStep) -> Href {
    match step.clone() {
        PracticeStep::Mistake(game, number) => viewer.link(at::Mistake { game, number }),
        PracticeStep::Puzzle(puzzle) => viewer.link(at::Puzzle { puzzle }),
        PracticeStep::Lesson(lesson) => viewer.link(at::Lesson { lesson }),
    }
}

impl Place {
    /// None unless the exercise at that address is the one that the practice has come to.
    pub fn of(viewer: &Viewer, day: i64, practice: &PracticeDay, exercise: &Href) -> Option<Self> {
        let step =
            practice.current().filter(|step| address(viewer, step).path() == exercise.path())?;
        let number = practice.done() + 1;
        let form =
            PracticeForm { done: Field::Value(number), day: Field::Value(day), key: Field::Absent };
        Some(Self {
            number,
            total: practice.steps.len(),
            is_lesson: matches!(step, PracticeStep::Lesson(_)),
            go_on: Target::new(viewer.link(at::Learn)).with(&form),
        })
    }
}
