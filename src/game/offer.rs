//! What needs both players' consent.

use super::action::require;
use super::{Game, Moment, Opening, Origin, Refusal, Seat, Setup, Status};
use crate::rules::{ByColor, Color, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

impl OfferKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Rematch => "rematch",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Draw, Self::Takeback, Self::Rematch].into_iter().find(|kind| kind.name() == name)
    }
}

impl Game {
    /// Makes an offer in place of any other. True if the opponent had made the same one.
    pub(super) fn propose(&mut self, kind: OfferKind, by: Color) -> bool {
        let agreed = self.offer == Some(Offer { kind, by: by.opponent() });
        self.offer = (!agreed).then_some(Offer { kind, by });
        agreed
    }

    pub(super) fn ask_rematch(&mut self, color: Color) -> Result<(), Refusal> {
        require(self.outcome().is_some(), Refusal::NotOver)?;
        require(self.seats[color.opponent()] != Seat::Empty, Refusal::OpponentLeft)?;
        self.rematched =
            self.rematched || !self.is_online() || self.propose(OfferKind::Rematch, color);
        Ok(())
    }

    /// The next game of the series, with colours swapped. It starts where this one did, except
    /// that a random opening is drawn again.
    pub fn rematch(&self, random_opening: impl FnOnce() -> Line, now: Moment) -> Self {
        let line = match (self.origin, self.setup.opening) {
            (Origin::Setup, Opening::Random) => random_opening(),
            _ => self.line.prefix(self.given),
        };
        let setup = Setup { side: self.setup.side.swapped(), ..self.setup };
        let score = self.series_score();
        Self {
            origin: self.origin,
            seats: ByColor::from_fn(|color| self.seats[color.opponent()].clone()),
            status: Status::Playing,
            series: ByColor::from_fn(|color| score[color.opponent()]),
            ..Self::new(self.id.successor(), setup, Seat::Empty, Color::Black, line, now)
        }
    }
}
