//! Lessons, puzzles, practice at one's own mistakes, and how somebody is doing.

mod drills;
mod mistakes;
mod practice_day;
mod puzzle_play;
mod puzzles;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use mistakes::Practised;
use puzzles::Ratings;

use super::{ServiceError, Space, Study};
use crate::game::Refusal;
use crate::player::PlayerId;
use crate::rating::Rating;
use crate::rules::{Position, Square};
use crate::runtime::{Asker, Runtime};
use crate::store::{Store, TrainingStore};
use crate::training::lesson::{Feedback, Lesson, Step};
use crate::training::{self, PerformanceSummary, PracticeDay};

pub struct Training {
    runtime: Runtime,
    store: TrainingStore,
    study: Arc<Study>,
    space: Arc<Space>,
    ratings: Ratings,
}

/// What somebody has to do today, and how they are doing.
#[derive(Default)]
pub struct Overview {
    pub mistakes_due: usize,
    /// The days until the next that is not yet due.
    pub next_mistake_in: Option<i64>,
    /// The days until each line that is being learnt is due, the soonest first.
    pub lines_due_in: Vec<i64>,
    /// The positions of the mistake and of the line that come first.
    pub first_mistake: Option<Position>,
    pub first_line: Option<Position>,
    pub completed_lessons: BTreeSet<String>,
    pub puzzle_rating: Option<Rating>,
    pub solved_daily: bool,
    /// Of the daily puzzle.
    pub streak: usize,
    /// None until it is started.
    pub practice: Option<PracticeDay>,
    pub practice_streak: usize,
    pub progress: PerformanceSummary,
}

impl Training {
    pub(super) fn new(
        runtime: &Runtime,
        store: &Store,
        study: Arc<Study>,
        space: Arc<Space>,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            store: store.training.clone(),
            study,
            space,
            ratings: Ratings::default(),
        }
    }

    /// `own_day` is the date where the player is.
    pub async fn overview(&self, player: PlayerId, own_day: i64) -> Result<Overview, ServiceError> {
        let store = &self.store;
        let today = self.today();
        let mistakes = store.mistakes(player).await?;
        let drills = store.drills(player).await?;
        let dailies = store.dailies(player).await?;
        let mistakes_due = mistakes.partition_point(|mistake| mistake.due_day <= today);
        Ok(Overview {
            mistakes_due,
            next_mistake_in: mistakes
                .get(mistakes_due)
                .and_then(|mistake| mistake.days_until_due(today)),
            lines_due_in: drills.iter().filter_map(|it| it.days_until_due(today)).collect(),
            first_mistake: mistakes.first().map(|it| *it.line(it.view()).start()),
            first_line: drills.first().map(|it| *it.line.position()),
            completed_lessons: self.completed_lessons(player).await?,
            puzzle_rating: self.solver_rating(player).await?,
            solved_daily: dailies.contains(&own_day),
            streak: training::streak(&dailies, own_day),
            practice: store.practice_day(player, own_day).await?,
            practice_streak: training::streak(&store.practised_days(player).await?, own_day),
            progress: PerformanceSummary::of(&store.performances(player).await?),
        })
    }

    pub async fn streak(&self, player: PlayerId, own_day: i64) -> Result<usize, ServiceError> {
        Ok(training::streak(&self.store.dailies(player).await?, own_day))
    }

    /// The ids of the lessons that have no step left to solve.
    pub async fn completed_lessons(
        &self,
        player: PlayerId,
    ) -> Result<BTreeSet<String>, ServiceError> {
        let done = self.store.completed_lessons(player).await?;
        let completed = Lesson::all().iter().filter(|it| it.first_unsolved(&done).is_none());
        Ok(completed.map(|lesson| lesson.id().to_owned()).collect())
    }

    /// The number, from 1, of the first step of a lesson that a player has still to solve.
    pub async fn first_unsolved(
        &self,
        player: PlayerId,
        lesson: &Lesson,
    ) -> Result<Option<usize>, ServiceError> {
        Ok(lesson.first_unsolved(&self.store.completed_lessons(player).await?))
    }

    pub async fn solve_step(&self, player: PlayerId, step: &Step) -> Result<(), ServiceError> {
        self.space.room_for_extras().await?;
        let now = self.runtime.clock.now().wall;
        Ok(self.store.complete_lesson(player, step.id(), now).await?)
    }

    pub async fn answer_step(
        &self,
        step: &'static Step,
        square: Square,
        asker: Asker,
    ) -> Result<Feedback, ServiceError> {
        let answer = self.study.exercise(asker, move |engine| step.answer(square, engine)).await?;
        Ok(answer.map_err(|why| Refusal::Illegal(square, why))?)
    }

    fn today(&self) -> i64 {
        self.runtime.clock.now().wall.day()
    }
}
