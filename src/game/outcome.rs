use super::{Game, Origin, PlayerId, Status};
use crate::level::Level;
use crate::rules::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Color>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Board,
    Resignation,
    Time,
    Agreement,
    Abandonment,
    Aborted,
}

/// Results against the computer: of one game, or added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// The widest winning margin in discs, or 0.
    pub best_margin: i64,
}

impl Tally {
    /// These counts with another's added, or with a `sign` of -1 taken away.
    pub fn combined(&self, other: &Self, sign: i64) -> Self {
        let count = |own: i64, other: i64| (own + sign * other).max(0);
        Self {
            wins: count(self.wins, other.wins),
            losses: count(self.losses, other.losses),
            draws: count(self.draws, other.draws),
            best_margin: self.best_margin.max(other.best_margin),
        }
    }
}

impl Outcome {
    pub(super) const ABORTED: Self = Self { winner: None, reason: Reason::Aborted };

    pub(super) const fn loss(loser: Color, reason: Reason) -> Self {
        Self { winner: Some(loser.opponent()), reason }
    }
}

impl Reason {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
            Self::Abandonment => "abandonment",
            Self::Aborted => "aborted",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        use Reason::*;
        [Board, Resignation, Time, Agreement, Abandonment, Aborted]
            .into_iter()
            .find(|it| it.name() == name)
    }
}

impl Game {
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The outcome, unless the game was aborted.
    pub fn result(&self) -> Option<Outcome> {
        self.outcome().filter(|outcome| outcome.reason != Reason::Aborted)
    }

    /// Whether the game may enter the records, which help or a custom start rules out.
    pub fn counts(&self) -> bool {
        !self.helped && self.origin == Origin::Setup
    }

    /// What a finished game against the computer adds to its player's records.
    pub fn record(&self) -> Option<(PlayerId, Level, Tally)> {
        let level = self.setup.opponent.level().filter(|_| self.counts())?;
        let (color, player) =
            Color::BOTH.into_iter().find_map(|color| Some((color, self.seats[color].player()?)))?;
        let Outcome { winner, reason } = self.result()?;
        let discs = self.line.position().counts();
        let won = winner == Some(color);
        let tally = Tally {
            wins: won.into(),
            losses: (winner == Some(color.opponent())).into(),
            draws: winner.is_none().into(),
            best_margin: if won && reason == Reason::Board {
                discs.black.abs_diff(discs.white).into()
            } else {
                0
            },
        };
        Some((player, level, tally))
    }

    /// Half-points in this series of rematches, this game's included once it is over.
    pub fn series_score(&self) -> ByColor<u32> {
        let earned = |color| match self.result().map(|outcome| outcome.winner) {
            Some(None) => 1,
            Some(Some(winner)) if winner == color => 2,
            _ => 0,
        };
        ByColor::from_fn(|color| self.series[color] + earned(color))
    }
}
