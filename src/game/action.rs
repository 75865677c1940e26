use super::{Game, Moment, OfferKind, Outcome, PlayerId, Reason, Rev, Role, Status, TimeControl};
use crate::rules::{Color, IllegalMove, Square};

/// What a seat's owner can ask for. A field that could not be read is `None`, and is refused only
/// once the action is known to be open to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move {
        square: Option<Square>,
        rev: Option<Rev>,
    },
    /// Online, this asks for a takeback or grants one.
    Undo {
        rev: Option<Rev>,
    },
    /// Shows the move that the engine found for the position at `rev`.
    Suggest {
        square: Square,
        rev: Rev,
    },
    Resign,
    Draw,
    /// Turns down the opponent's offer, or withdraws one's own.
    Decline,
    Abort,
    /// `gone` is the side, if any, that has been away long enough.
    Claim {
        gone: Option<Color>,
    },
    Rematch,
    Pause,
    Resume,
}

/// An accepted action, kept so that repeating it succeeds and changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub action: String,
    /// The revision that it made.
    pub rev: Rev,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSeat,
    Stale,
    NotYourTurn,
    Over,
    NotOver,
    Waiting,
    Paused,
    NotPaused,
    SeatTaken,
    OwnInvitation,
    OnlineOnly,
    NotOnline,
    NoHelp,
    NothingToUndo,
    NoOffer,
    Started,
    NotClaimable,
    OpponentLeft,
    NoRev,
    NoSquare,
    Illegal(Square, IllegalMove),
}

impl Action {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Move { .. } => "move",
            Self::Undo { .. } => "undo",
            Self::Suggest { .. } => "suggest",
            Self::Resign => "resign",
            Self::Draw => "draw",
            Self::Decline => "decline",
            Self::Abort => "abort",
            Self::Claim { .. } => "claim",
            Self::Rematch => "rematch",
            Self::Pause => "pause",
            Self::Resume => "resume",
        }
    }

    /// Equal for two requests if they ask for the same thing.
    fn fingerprint(self) -> String {
        match self {
            Self::Move { square: Some(square), rev: Some(rev) } => format!("move {square} {rev}"),
            Self::Undo { rev: Some(rev) } | Self::Suggest { rev, .. } => {
                format!("{} {rev}", self.name())
            }
            _ => self.name().to_owned(),
        }
    }
}

pub(super) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Game {
    /// The next revision, or none if the action is already done. A passed deadline must have been
    /// settled first, with [`Game::expire`].
    pub fn act(
        &self,
        player: PlayerId,
        action: Action,
        now: Moment,
    ) -> Result<Option<Self>, Refusal> {
        let (color, receipt_slot) = match self.role(Some(player)) {
            Role::Spectator => return Err(Refusal::NoSeat),
            Role::Plays(color) => (color, color),
            Role::Both => (self.acting_for_both(action), Color::Black),
        };
        let fingerprint = action.fingerprint();
        // An offer leaves the position alone, so the same request later on is a new offer or answer.
        let can_recur = |receipt: &Receipt| match action {
            Action::Undo { .. } => self.is_online() && receipt.rev != self.position_rev,
            _ => matches!(action, Action::Draw | Action::Decline | Action::Rematch),
        };
        if let Some(receipt) = &self.receipts[receipt_slot]
            && receipt.action == fingerprint
            && (receipt.rev == self.rev || !can_recur(receipt))
        {
            return Ok(None);
        }
        let mut next = self.revised(now);
        next.apply(color, action, now)?;
        if next == self.revised(now) {
            return Ok(None);
        }
        next.receipts[receipt_slot] = Some(Receipt { action: fingerprint, rev: next.rev });
        Ok(Some(next))
    }

    /// As [`Self::act`], but only to agree: if the offer has gone, it does not make one in its place.
    pub fn accept(
        &self,
        player: PlayerId,
        action: Action,
        now: Moment,
    ) -> Result<Option<Self>, Refusal> {
        let next = self.act(player, action, now)?;
        require(next.as_ref().is_none_or(|next| next.offer.is_none()), Refusal::NoOffer)?;
        Ok(next)
    }

    /// Somebody with both seats answers an open offer, and otherwise acts for the side to move.
    fn acting_for_both(&self, action: Action) -> Color {
        match (action, self.offer) {
            (Action::Draw | Action::Undo { .. } | Action::Rematch, Some(offer)) => {
                offer.by.opponent()
            }
            _ => self.line.position().turn(),
        }
    }

    fn apply(&mut self, color: Color, action: Action, now: Moment) -> Result<(), Refusal> {
        match action {
            Action::Move { square, rev } => {
                self.require_turn(color, rev)?;
                rev.ok_or(Refusal::NoRev)?;
                self.place(square.ok_or(Refusal::NoSquare)?, now)?;
            }
            Action::Undo { rev } => self.undo(color, rev, now)?,
            Action::Suggest { square, rev } => {
                self.require_turn(color, Some(rev))?;
                require(self.allows_suggestions(), Refusal::NoHelp)?;
                self.helped = true;
                self.suggestion = Some(square);
            }
            Action::Resign => {
                if self.status != Status::Paused {
                    self.require_playing()?;
                }
                self.end(Outcome::loss(color, Reason::Resignation), now);
            }
            Action::Draw => {
                self.require_playing()?;
                require(self.is_online(), Refusal::OnlineOnly)?;
                if self.propose(OfferKind::Draw, color) {
                    self.end(Outcome { winner: None, reason: Reason::Agreement }, now);
                }
            }
            Action::Decline => drop(self.offer.take().ok_or(Refusal::NoOffer)?),
            Action::Abort => {
                require(self.outcome().is_none(), Refusal::Over)?;
                require(!self.started, Refusal::Started)?;
                self.end(Outcome::ABORTED, now);
            }
            Action::Claim { gone } => {
                self.require_playing()?;
                require(
                    gone == Some(color.opponent()) && gone == self.claimable(),
                    Refusal::NotClaimable,
                )?;
                self.end(Outcome::loss(color.opponent(), Reason::Abandonment), now);
            }
            Action::Rematch => self.ask_rematch(color)?,
            Action::Pause => {
                require(!self.is_online(), Refusal::NotOnline)?;
                self.require_playing()?;
                self.charge(now);
                self.status = Status::Paused;
            }
            Action::Resume => {
                require(self.status == Status::Paused, Refusal::NotPaused)?;
                self.since = now.running;
                self.status = Status::Playing;
            }
        }
        Ok(())
    }

    /// Whether a player's Undo made the present position.
    pub fn just_undone(&self) -> bool {
        self.made_by("undo", self.position_rev)
    }

    /// Whether the latest change was an offer being declined or withdrawn.
    pub fn just_declined(&self) -> bool {
        self.made_by(Action::Decline.name(), self.rev)
    }

    fn made_by(&self, action: &str, rev: Rev) -> bool {
        let receipts = Color::BOTH.into_iter().filter_map(|color| self.receipts[color].as_ref());
        receipts
            .filter(|receipt| receipt.rev == rev)
            .any(|receipt| receipt.action.starts_with(action))
    }

    /// The side that loses by being away. With days for a move, being away is the idea.
    pub fn claimable(&self) -> Option<Color> {
        let brisk = matches!(self.setup.clock, TimeControl::Increment { .. });
        self.ticking().filter(|_| self.is_online() && brisk)
    }

    pub(super) fn require_playing(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Playing => Ok(()),
            Status::Waiting { .. } => Err(Refusal::Waiting),
            Status::Paused => Err(Refusal::Paused),
            Status::Over(_) => Err(Refusal::Over),
        }
    }

    /// Called on the next revision while it is being made, so `self.rev` does not exist yet.
    pub(super) fn require_fresh(&self, rev: Option<Rev>) -> Result<(), Refusal> {
        self.require_playing()?;
        require(rev.is_none_or(|rev| (self.position_rev..self.rev).contains(&rev)), Refusal::Stale)
    }

    fn require_turn(&self, color: Color, rev: Option<Rev>) -> Result<(), Refusal> {
        self.require_fresh(rev)?;
        require(self.turn() == Some(color), Refusal::NotYourTurn)
    }
}
