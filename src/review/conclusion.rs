//! How a game was won, if it was.

use super::judged::for_black;
use super::{Grade, Judged, Remark, Review};
use crate::notation::Ending;
use crate::rules::Color;

/// An estimate must be this many discs to count as a lead. An exact lead is never smaller.
const CLEAR_LEAD: f32 = 2.0;

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Conclusion {
    /// One mistake by the loser decided it. `index` is into [`Review::moves`].
    Decided { winner: Color, index: usize },
    /// The loser's small losses added up.
    SlippedAway { winner: Color },
    /// The winner led from the first move that was chosen.
    AheadThroughout { winner: Color },
    /// It was played out to a draw.
    Drawn,
    /// A resignation, a loss on time or an agreement gave a result that the board did not.
    OffTheBoard { leader: Option<Color> },
    /// The moves stop, and nothing says that the game did.
    Unfinished { leader: Option<Color> },
}

impl Conclusion {
    /// Its name in JSON, such as `slipped_away`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// An index into [`Review::moves`].
    pub const fn deciding_move(self) -> Option<usize> {
        if let Self::Decided { index, .. } = self { Some(index) } else { None }
    }
}

impl Review {
    /// `ending` is how the game ended, which matters only if the board says otherwise.
    pub fn conclusion(&self, ending: Option<Ending>) -> Conclusion {
        let leader = self.leader();
        match (self.is_played_out(), self.off_the_board(ending), leader) {
            (true, None, None) => Conclusion::Drawn,
            (true, None, Some(winner)) => self.how_won(winner),
            (false, None, _) => Conclusion::Unfinished { leader },
            (_, Some(ending), Some(winner)) if ending.winner() == leader => self.how_won(winner),
            (_, Some(_), _) => Conclusion::OffTheBoard { leader },
        }
    }

    /// The ending, if the board does not show it, and the conclusion.
    pub fn remarks(&self, ending: Option<Ending>) -> Vec<Remark> {
        let about = |id, side| Remark::new(id).about(side);
        let ended = self.off_the_board(ending).map(|ending| match ending {
            Ending::Resignation { winner } => about("conclusion-resigned", winner),
            Ending::Time { winner } => about("conclusion-time", winner),
            Ending::Other { winner } => about("conclusion-awarded", winner),
            Ending::Draw => Remark::new("conclusion-agreed"),
            Ending::Score { black } if self.is_played_out() => {
                Remark::new("conclusion-entered").with("first", black).with("second", 64 - black)
            }
            Ending::Score { black } => {
                Remark::new("conclusion-scored").with("first", black).with("second", 64 - black)
            }
        });
        let lead = self.advantage.last().map_or(0, |last| last.abs().round() as u8);
        let concluded = match self.conclusion(ending) {
            Conclusion::Decided { winner, index } => about("conclusion-decided", winner)
                .with("number", index as u8 + 1)
                .with("square", self.moves[index].ply.square),
            Conclusion::SlippedAway { winner } => about("conclusion-slipped-away", winner),
            Conclusion::AheadThroughout { winner } => about("conclusion-ahead-throughout", winner),
            Conclusion::Drawn => Remark::new("conclusion-drawn"),
            Conclusion::OffTheBoard { leader: None } => Remark::new("conclusion-was-level"),
            Conclusion::OffTheBoard { leader: Some(leader) } => {
                about("conclusion-was-ahead", leader).with("discs", lead)
            }
            Conclusion::Unfinished { leader: None } => Remark::new("conclusion-is-level"),
            Conclusion::Unfinished { leader: Some(leader) } => {
                about("conclusion-is-ahead", leader).with("discs", lead)
            }
        };
        ended.into_iter().chain([concluded]).collect()
    }

    /// The move that decided the game, or would have if the leader had gone on to win.
    pub(super) fn turning_point(&self) -> Option<usize> {
        self.how_won(self.leader()?).deciding_move()
    }

    /// The side that is ahead where the moves stop.
    fn leader(&self) -> Option<Color> {
        let last = self.advantage.last().copied().unwrap_or_default();
        Color::BOTH.into_iter().find(|&side| for_black(last, side) >= CLEAR_LEAD)
    }

    fn off_the_board(&self, ending: Option<Ending>) -> Option<Ending> {
        ending.filter(|ending| self.moves.last().is_none_or(|last| ending.adds_to(&last.ply.after)))
    }

    fn is_played_out(&self) -> bool {
        self.moves.last().is_some_and(|last| last.ply.after.is_over())
    }

    /// The deciding move is the costliest of the loser's mistakes that were made while the game
    /// was still open, and after which the winner stayed ahead.
    fn how_won(&self, winner: Color) -> Conclusion {
        let lead = |advantage: &f32| for_black(*advantage, winner);
        let ahead_from =
            self.advantage.iter().rposition(|it| lead(it) <= 0.0).map_or(0, |at| at + 1);
        let chosen = self.moves.iter().enumerate().skip(ahead_from.max(self.given));
        let deciding = chosen
            .filter(|(_, judged)| judged.ply.mover() != winner && loses_open_game(judged))
            .max_by(|(_, a), (_, b)| a.chance_lost().total_cmp(&b.chance_lost()));
        let is_led = |judged: &Judged| lead(&judged.value_for_black()) >= CLEAR_LEAD;
        match deciding {
            Some((index, _)) => Conclusion::Decided { winner, index },
            None if self.moves[self.given..].iter().all(is_led) => {
                Conclusion::AheadThroughout { winner }
            }
            None => Conclusion::SlippedAway { winner },
        }
    }
}

/// Where values are estimates, a side that is behind by less than a mistake is still in the game.
fn loses_open_game(judged: &Judged) -> bool {
    let was_open =
        if judged.exact { judged.value >= 0.0 } else { judged.value > -Grade::Mistake.threshold() };
    judged.grade >= Some(Grade::Mistake) && was_open && judged.value_after() <= -CLEAR_LEAD
}
