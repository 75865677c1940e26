//! A key moment from one's own game, and when it comes back as practice.

use super::spacing;
use crate::game::GameId;
use crate::review::{Judged, Review};
use crate::rules::{Color, Line, Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The game may since have expired.
    pub game: GameId,
    /// The move's number, from 1.
    pub number: usize,
    pub position: Position,
    pub played: Square,
    /// Right answers in a row.
    pub streak: usize,
    /// The day from which it is due.
    pub due_day: i64,
}

impl Mistake {
    /// A side's key moments. They are first due on the day after the game.
    pub fn all_in(review: &Review, side: Color, game: GameId, day: i64) -> Vec<Self> {
        let mistake = |index: usize| {
            let ply = review.moves[index].ply;
            let position = ply.before;
            let played = ply.square;
            Self { game, number: index + 1, position, played, streak: 0, due_day: day + 1 }
        };
        review.key_moments(side).into_iter().map(mistake).collect()
    }

    /// How the board is turned or mirrored until the next answer. It is never as it was played, nor
    /// the same twice running.
    pub fn view(&self) -> u8 {
        (self.number + self.streak) as u8 % 7 + 1
    }

    /// The position and the move that was played, in a view.
    pub fn line(&self, view: u8) -> Line {
        let mut line = Line::new(self.position.symmetry(view));
        line.play(self.played.symmetry(view)).expect("a symmetry keeps a move legal");
        line
    }

    /// Its move in a review of its game, on its own board: a library may keep that game turned.
    pub fn judged_in(&self, review: &Review) -> Option<Judged> {
        let judged = review.moves.get(self.number.checked_sub(1)?)?;
        let mut turned = (0..8).map(|which| judged.symmetry(which));
        turned.find(|it| it.ply.before == self.position && it.ply.square == self.played)
    }

    /// The mistake after an answer while it is due. One that is learnt is never due again.
    pub fn answered(self, is_right: bool, today: i64) -> Self {
        let (streak, due_day) = spacing::after_answer(self.streak, is_right, today);
        Self { streak, due_day, ..self }
    }

    /// None once it is learnt.
    pub fn days_until_due(&self, today: i64) -> Option<i64> {
        spacing::days_until(self.due_day, today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{line, square};

    fn mistake() -> Mistake {
        let game = GameId::derived("game");
        let position = *line("f5d6c3d3c4").position();
        Mistake { game, number: 6, position, played: square("b3"), streak: 0, due_day: 1 }
    }

    #[test]
    fn right_answers_space_it_further_apart_until_it_is_learnt() {
        let right = |it: &Mistake| {
            Some(it.clone().answered(true, it.due_day)).filter(|it| it.days_until_due(0).is_some())
        };
        let history: Vec<_> = std::iter::successors(Some(mistake()), right).collect();
        assert_eq!(
            history.iter().map(|it| it.due_day).collect::<Vec<_>>(),
            [1, 4, 11, 27, 62, 142]
        );
        assert!(history.array_windows().all(|[a, b]| a.view() != b.view() && a.view() != 0));
        let missed = history[4].clone().answered(false, 70);
        assert_eq!((missed.streak, missed.due_day), (0, 71));
    }

    #[test]
    fn every_view_shows_the_same_move_on_another_board() {
        let flips = |view| mistake().line(view).plies().next().unwrap().flips().len();
        for view in 1..8 {
            assert_ne!(mistake().line(view).start(), mistake().line(0).start());
            assert_eq!(flips(view), flips(0));
        }
    }
}
