//! Placing discs and taking them back.

use super::action::require;
use super::{Game, Moment, Offer, OfferKind, Opponent, Outcome, Reason, Refusal, Rev};
use crate::level::Level;
use crate::rules::{Color, Square};

impl Game {
    /// The game after the computer's move in the position of revision `position_rev`.
    pub fn reply(&self, square: Square, position_rev: Rev, now: Moment) -> Result<Self, Refusal> {
        require(self.owed_reply().is_some() && self.position_rev == position_rev, Refusal::Stale)?;
        let mut next = self.revised(now);
        next.place(square, now)?;
        Ok(next)
    }

    pub(super) fn place(&mut self, square: Square, now: Moment) -> Result<(), Refusal> {
        let mover = self.line.position().turn();
        self.charge(now);
        self.line.play(square).map_err(|why| Refusal::Illegal(square, why))?;
        if let Some(clock) = &mut self.clock {
            if self.started {
                clock.credit(mover, self.setup.clock);
            }
            clock.history.push(clock.left[mover]);
        }
        self.started = self.started || self.played().any(|ply| ply.mover() != mover);
        self.position_rev = self.rev;
        self.suggestion = None;
        // Moving on turns down a draw, and gives up one's own wish for a takeback.
        self.offer.take_if(|offer| (offer.kind == OfferKind::Takeback) == (offer.by == mover));
        if self.line.turn().is_none() {
            self.end(Outcome { winner: self.line.position().leader(), reason: Reason::Board }, now);
        }
        Ok(())
    }

    pub fn allows_suggestions(&self) -> bool {
        self.setup.opponent.level().is_some_and(Level::allows_help)
    }

    /// How many moves would remain after `color` takes back, or why it cannot.
    pub fn undo_target(&self, color: Color) -> Result<usize, Refusal> {
        self.require_playing()?;
        if let Opponent::Computer(level) = self.setup.opponent {
            require(level.allows_help(), Refusal::NoHelp)?;
            require(self.turn() == Some(color), Refusal::NotYourTurn)?;
        }
        let any_move = self.setup.opponent == Opponent::Local;
        let undoable =
            self.played().enumerate().filter(|(_, ply)| any_move || ply.mover() == color);
        undoable.last().map(|(index, _)| self.given + index).ok_or(Refusal::NothingToUndo)
    }

    pub(super) fn undo(
        &mut self,
        color: Color,
        rev: Option<Rev>,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.require_fresh(rev)?;
        let granting =
            self.offer == Some(Offer { kind: OfferKind::Takeback, by: color.opponent() });
        let remaining = self.undo_target(if granting { color.opponent() } else { color })?;
        rev.ok_or(Refusal::NoRev)?;
        if self.is_online() && !self.propose(OfferKind::Takeback, color) {
            return Ok(());
        }
        self.line.truncate(remaining);
        let movers: Vec<Color> = self.played().map(|ply| ply.mover()).collect();
        if let Some(clock) = &mut self.clock {
            clock.rewind(&movers, self.setup.clock);
        }
        self.since = now.running;
        self.position_rev = self.rev;
        self.helped = true;
        self.suggestion = None;
        Ok(())
    }
}
