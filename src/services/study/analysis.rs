//! The value of every move in a position, in the time that a page can wait.

use std::sync::Arc;
use std::time::Duration;

use super::Study;
use crate::engine::{Analysis, Limits, MoveValue};
use crate::rules::{Position, Square};
use crate::runtime::{Asker, Class};
use crate::services::ServiceError;
use crate::services::games::ClosedGames;

/// An address's analyses share their time out so that the last of them waits about this long. It
/// is also the most that a page waits for exact values.
const QUEUE_TIME: Duration = Duration::from_millis(1500);

/// The best analysis that there is of a position.
#[derive(Clone)]
pub struct Known {
    pub analysis: Arc<Analysis>,
    pub extent: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Extent {
    /// Its time ran out. It is shown only while a better one is being made.
    CutShort,
    Complete,
    /// Going deeper would add nothing, or take too long.
    Deepest,
}

/// Whether a position's values are exact without anybody asking for that.
fn is_solved_unasked(position: &Position) -> bool {
    position.empties().len() <= Limits::ANALYSIS.exact_empties.into()
}

impl Known {
    fn of(position: &Position, analysis: Analysis) -> Self {
        let is_complete = !is_solved_unasked(position) && analysis.depth >= Limits::ANALYSIS.depth;
        let extent = match analysis.exact {
            true => Extent::Deepest,
            false if is_complete => Extent::Complete,
            false => Extent::CutShort,
        };
        Self { analysis: Arc::new(analysis), extent }
    }

    /// From an analysis of the canonical position, the same of `position`, as far as it is open.
    pub(super) fn seen_from(&self, position: &Position, closed: &ClosedGames) -> Valued {
        let which = position.canonical().0.symmetry_to(position).expect("it is an image");
        let turned = |square: &Square| square.symmetry(which);
        let moves =
            self.analysis.moves.iter().map(|it| MoveValue { square: turned(&it.square), ..*it });
        let mut line: Vec<_> = self.analysis.line.iter().map(turned).collect();
        line.truncate(closed.open_moves(*position, &line));
        Valued {
            analysis: Analysis { moves: moves.collect(), line, ..*self.analysis },
            is_deepest: self.extent == Extent::Deepest,
            should_be_exact: !self.analysis.exact && is_solved_unasked(position),
        }
    }
}

pub struct Valued {
    pub analysis: Analysis,
    /// Whether going deeper would change nothing.
    pub is_deepest: bool,
    /// There was no time for the exact values that are due, so [`Study::deepen`] should go on.
    pub should_be_exact: bool,
}

impl Study {
    /// The value of every legal move, or none if there is no legal move.
    pub async fn analyse(
        &self,
        position: Position,
        asker: Asker,
    ) -> Result<Option<Valued>, ServiceError> {
        let closed = self.games.engine_gate(asker.player, &[position]).await?;
        let (key, _) = position.canonical();
        let kept = || {
            let is_usable = |known: &Known| {
                known.extent > Extent::CutShort || self.deepening.lock().contains_key(&key)
            };
            self.analyses
                .get(&key)
                .filter(is_usable)
                .map(|known| known.seen_from(&position, &closed))
        };
        if let Some(valued) = kept() {
            return Ok(Some(valued));
        }
        let queue = &self.runtime.queue;
        let mut turn = self.join(Class::Page, asker)?;
        turn.come().await;
        // A whole class may have asked for the same position.
        if let Some(valued) = kept() {
            return Ok(Some(valued));
        }
        let waiting = queue.len_for(Class::Page, asker.address) as u32;
        let share = QUEUE_TIME * queue.threads() as u32 / waiting;
        let usual = if is_solved_unasked(&key) { Some(QUEUE_TIME) } else { Limits::ANALYSIS.time };
        let limits = Limits { time: usual.map(|time| time.min(share)), ..Limits::ANALYSIS };
        let engine = Arc::clone(&self.engine);
        let analysis = turn.run(move |stop| engine.analyse(&key, limits, stop)).await?;
        Ok(analysis.map(|it| self.learn(key, Known::of(&key, it)).seen_from(&position, &closed)))
    }

    /// Keeps an analysis unless a better one is known, and gives the better.
    pub(super) fn learn(&self, key: Position, new: Known) -> Known {
        let rank = |known: &Known| (known.extent, known.analysis.depth);
        self.analyses.get(&key).filter(|old| rank(old) > rank(&new)).unwrap_or_else(|| {
            self.analyses.insert(key, new.clone());
            new
        })
    }

    /// The final margin for the side to move under perfect play, if it is known or quick to find.
    pub async fn exact_margin(&self, position: Position, asker: Asker) -> Option<i8> {
        self.games.engine_gate(asker.player, &[position]).await.ok()?;
        let known = self.analyses.get(&position.canonical().0).filter(|it| it.analysis.exact);
        let best = match known {
            Some(known) => known.analysis.moves[0],
            None if is_solved_unasked(&position) => {
                let engine = Arc::clone(&self.engine);
                let limits = Limits { time: Some(QUEUE_TIME), ..Limits::ANALYSIS };
                let solving = self.compute(asker, move |stop| engine.best(&position, limits, stop));
                solving.await.ok()?.filter(|it| it.exact)?.moves[0]
            }
            None => return None,
        };
        Some(best.value.discs() as i8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{MANY_PASSES, line};

    #[test]
    fn an_analysis_that_ran_out_of_time_is_not_the_last_word() {
        let extent = |moves, depth, exact| {
            let analysis = Analysis { moves: Vec::new(), line: Vec::new(), exact, depth, nodes: 0 };
            Known::of(line(MANY_PASSES).prefix(moves).position(), analysis).extent
        };
        assert_eq!([extent(10, 12, false), extent(40, 20, false)], [Extent::CutShort; 2]);
        assert_eq!(
            [extent(10, 14, false), extent(40, 20, true)],
            [Extent::Complete, Extent::Deepest]
        );
    }
}
