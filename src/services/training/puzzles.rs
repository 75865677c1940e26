//! Serving puzzles, and rating those who try them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use rand::seq::IndexedRandom;

use super::Training;
use crate::player::PlayerId;
use crate::rating::{GameResult, Rating};
use crate::rules::{Line, Square};
use crate::runtime::Asker;
use crate::services::{Actor, ServiceError};
use crate::store::{Attempt, Attempted};
use crate::time::{MINUTE, WallTime};
use crate::training::puzzle::{Answer, BadLine, Goal, Puzzle, PuzzleFilter, PuzzleId};

/// How far below a solver's rating to aim, so that they solve about two in three. While the rating
/// is less sure than this, the aim is a deviation below, so that a beginner's first are not lost.
const EASE: f64 = 120.0;

/// The next puzzle is any of this many that are nearest to the aim.
const NEAREST: usize = 20;

/// The ratings of the puzzles that have been tried, as they were within the last minute.
#[derive(Default)]
pub struct Ratings(Mutex<Option<(WallTime, Arc<ById>)>>);

type ById = HashMap<PuzzleId, f64>;

impl Training {
    pub async fn puzzle_rating(&self, puzzle: &Puzzle) -> Result<f64, ServiceError> {
        Ok(rating_in(&*self.puzzle_ratings().await?, puzzle))
    }

    /// None before their first attempt.
    pub async fn solver_rating(&self, player: PlayerId) -> Result<Option<Rating>, ServiceError> {
        let rating = self.store.solver_rating(player).await?;
        Ok(rating.map(|rating| rating.aged(self.runtime.clock.now().wall)))
    }

    async fn puzzle_ratings(&self) -> Result<Arc<ById>, ServiceError> {
        let now = self.runtime.clock.now().wall;
        if let Some((_, known)) =
            self.ratings.0.lock().clone().filter(|(at, _)| now.since(*at) < MINUTE)
        {
            return Ok(known);
        }
        let stored = self.store.puzzle_ratings().await?.into_iter();
        let ratings =
            Arc::new(stored.filter_map(|(id, rating)| Some((id.parse().ok()?, rating))).collect());
        *self.ratings.0.lock() = Some((now, Arc::clone(&ratings)));
        Ok(ratings)
    }

    /// One that suits the solver, and that they have not tried while there is any such. Unless the
    /// filter leaves no choice, every third is a tactic.
    pub async fn next_puzzle(
        &self,
        solver: Option<PlayerId>,
        filter: PuzzleFilter,
    ) -> Result<Option<&'static Puzzle>, ServiceError> {
        let (tried, rating) = match solver {
            Some(player) => {
                (self.store.attempted_puzzles(player).await?, self.solver_rating(player).await?)
            }
            None => (Vec::new(), None),
        };
        let tried: HashSet<PuzzleId> = tried.iter().filter_map(|id| id.parse().ok()).collect();
        let rating = rating.unwrap_or(Rating::unknown(self.runtime.clock.now().wall));
        let ratings = self.puzzle_ratings().await?;
        let aim = rating.value - rating.deviation.max(EASE);
        let wants_tactic = tried.len() % 3 == 2;
        let mut candidates: Vec<_> = Puzzle::matching(filter).collect();
        prefer(&mut candidates, |puzzle| !tried.contains(&puzzle.id()));
        prefer(&mut candidates, |puzzle| (puzzle.goal() == Goal::Best) == wants_tactic);
        candidates.sort_by_cached_key(|puzzle| (rating_in(&ratings, puzzle) - aim).abs() as u32);
        candidates.truncate(NEAREST);
        Ok(candidates.choose(&mut rand::rng()).copied())
    }

    pub async fn judge_puzzle(
        &self,
        puzzle: &Puzzle,
        moves: &[Square],
        asker: Asker,
    ) -> Result<Result<Answer, BadLine>, ServiceError> {
        let puzzle = puzzle.clone();
        let moves = moves.to_vec();
        self.study.exercise(asker, move |engine| puzzle.judge(&moves, engine)).await
    }

    pub async fn puzzle_hint(
        &self,
        puzzle: &Puzzle,
        moves: &[Square],
        asker: Asker,
    ) -> Result<Result<Square, BadLine>, ServiceError> {
        let puzzle = puzzle.clone();
        let moves = moves.to_vec();
        self.study.exercise(asker, move |engine| puzzle.hint(&moves, engine)).await
    }

    pub async fn puzzle_solution(
        &self,
        puzzle: &Puzzle,
        so_far: Line,
        asker: Asker,
    ) -> Result<Line, ServiceError> {
        let puzzle = puzzle.clone();
        self.study.exercise(asker, move |engine| puzzle.solution_after(&so_far, engine)).await
    }

    /// Notes that a try has ended. Only the first at a puzzle moves any rating, but any that
    /// solves a daily puzzle counts for its day. `own_day` is the date where the solver is.
    pub async fn note_attempt(
        &self,
        solver: Actor,
        puzzle: &Puzzle,
        solved: bool,
        own_day: i64,
    ) -> Result<(), ServiceError> {
        self.space.room_for_extras().await?;
        let store = &self.store;
        let at = self.runtime.clock.now().wall;
        let attempt = Attempt {
            player: solver.player,
            address: solver.address,
            puzzle: puzzle.id().to_string(),
            difficulty: puzzle.rating(),
            score: if solved { GameResult::Win } else { GameResult::Loss },
            at,
        };
        store.put_attempt(&attempt).await?;
        if let Some(day) = puzzle.daily_near(own_day).filter(|_| solved) {
            store.put_daily(solver.player, day).await?;
        }
        Ok(())
    }

    /// Notes a line that the solver has been told is right so far, with the replies to it.
    pub async fn note_right_line(
        &self,
        solver: PlayerId,
        puzzle: &Puzzle,
        transcript: &str,
    ) -> Result<(), ServiceError> {
        Ok(self.store.put_try(solver, &puzzle.id().to_string(), transcript).await?)
    }

    /// Whether a line is, or begins, the last that the solver was told is right.
    pub async fn has_played(
        &self,
        solver: PlayerId,
        puzzle: &Puzzle,
        line: &Line,
    ) -> Result<bool, ServiceError> {
        let known = self.store.try_at(solver, &puzzle.id().to_string()).await?;
        Ok(known.is_some_and(|known| known.starts_with(&line.transcript())))
    }

    /// What their first attempt came to, if they have made it.
    pub async fn attempted(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
    ) -> Result<Option<Attempted>, ServiceError> {
        Ok(self.store.attempted(player, &puzzle.id().to_string()).await?)
    }
}

fn rating_in(ratings: &ById, puzzle: &Puzzle) -> f64 {
    ratings.get(&puzzle.id()).copied().unwrap_or(puzzle.rating().into())
}

/// Keeps those that meet a condition, if any does.
fn prefer(puzzles: &mut Vec<&Puzzle>, condition: impl Fn(&Puzzle) -> bool) {
    if puzzles.iter().any(|puzzle| condition(puzzle)) {
        puzzles.retain(|puzzle| condition(puzzle));
    }
}
