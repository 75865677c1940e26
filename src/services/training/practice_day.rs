//! Planning a day's practice, and going through it.

use super::Training;
use crate::player::PlayerId;
use crate::services::ServiceError;
use crate::training::lesson::Lesson;
use crate::training::puzzle::{Puzzle, PuzzleFilter};
use crate::training::{PracticeDay, PracticeStep};

impl Training {
    /// The practice of `today`, the date where the player is, or else that of the day before, which
    /// may have gone on past midnight. It comes with its day.
    pub async fn latest_practice(
        &self,
        player: PlayerId,
        today: i64,
    ) -> Result<Option<(i64, PracticeDay)>, ServiceError> {
        for day in [today, today - 1] {
            if let Some(practice) = self.store.practice_day(player, day).await? {
                return Ok(Some((day, practice)));
            }
        }
        Ok(None)
    }

    /// Starts the day's practice if need be, and notes that the step of that number is done.
    pub async fn go_on_practising(
        &self,
        player: PlayerId,
        day: i64,
        done: Option<usize>,
    ) -> Result<PracticeDay, ServiceError> {
        let stored = self.store.practice_day(player, day).await?;
        let mut next = match &stored {
            Some(practice) => practice.clone(),
            None => PracticeDay::new(self.plan(player, day).await?),
        };
        if stored.is_some() && done == Some(next.done() + 1) {
            next.move_on();
        }
        while let Some(step) = next.current()
            && !self.exists(player, step).await?
        {
            next.move_on();
        }
        if stored.as_ref() == Some(&next) {
            return Ok(next);
        }
        self.space.room_for_extras().await?;
        self.store.put_practice_day(player, day, &next).await?;
        // A second tap may have stored another plan first.
        Ok(self.store.practice_day(player, day).await?.unwrap_or(next))
    }

    /// A mistake may have made way for newer ones, and an upgrade may have removed anything.
    async fn exists(&self, player: PlayerId, step: &PracticeStep) -> Result<bool, ServiceError> {
        Ok(match step {
            &PracticeStep::Mistake(game, number) => {
                self.mistake(player, game, number).await?.is_some()
            }
            PracticeStep::Puzzle(id) => id.parse().ok().and_then(Puzzle::listed).is_some(),
            PracticeStep::Lesson(id) => Lesson::named(id).is_some(),
        })
    }

    /// Somebody who has never tried a puzzle is spared the daily one, which may be hard.
    async fn plan(&self, player: PlayerId, day: i64) -> Result<Vec<PracticeStep>, ServiceError> {
        let mistakes =
            self.due_mistakes(player).await?.into_iter().take(PracticeDay::MOST_MISTAKES);
        let suited = self.next_puzzle(Some(player), PuzzleFilter::default()).await?;
        let daily = Puzzle::daily(day as u32);
        let wants_daily = self.solver_rating(player).await?.is_some()
            && self.attempted(player, daily).await?.is_none()
            && suited.is_none_or(|suited| suited.id() != daily.id());
        let puzzles = suited.into_iter().chain(wants_daily.then_some(daily));
        let completed = self.completed_lessons(player).await?;
        let lesson = Lesson::all().iter().find(|it| !completed.contains(it.id()));
        let mut steps =
            Vec::from_iter(mistakes.map(|it| PracticeStep::Mistake(it.game, it.number)));
        steps.extend(puzzles.map(|puzzle| PracticeStep::Puzzle(puzzle.id().to_string())));
        steps.extend(lesson.map(|lesson| PracticeStep::Lesson(lesson.id().to_owned())));
        // A puzzle is no use to somebody who may not know the rules.
        if lesson == Lesson::all().first() {
            steps.rotate_right(1);
        }
        Ok(steps)
    }
}
