use super::{
    Clock, GameId, Millis, Moment, Offer, Opponent, Outcome, Reason, Receipt, Seat, Setup,
};
use crate::level::Level;
use crate::rules::{ByColor, Color, Line, Ply, Square};

/// A game's revision, which rises with every stored change.
pub type Rev = i64;

/// How long the node that took a move has to make the computer's reply before any node may.
const REPLY_LEASE: Millis = 2000;

/// Changes never alter a game: each gives the next revision, which can be stored before it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub rev: Rev,
    /// The revision at which the position last changed.
    pub position_rev: Rev,
    pub setup: Setup,
    pub origin: Origin,
    pub seats: ByColor<Seat>,
    pub status: Status,
    pub line: Line,
    /// How many moves of the line were there before the players' own.
    pub given: usize,
    /// Whether each side has moved, which starts the clocks and ends the right to abort.
    pub started: bool,
    /// The running time at which the present turn or invitation began.
    pub since: Millis,
    pub clock: Option<Clock>,
    pub offer: Option<Offer>,
    /// Whether Undo or a suggestion was used.
    pub helped: bool,
    pub suggestion: Option<Square>,
    /// The last action accepted from each seat.
    pub receipts: ByColor<Option<Receipt>>,
    /// Half-points that each seat's player won in the games this is a rematch of.
    pub series: ByColor<u32>,
    /// Whether the game `id.successor()` exists.
    pub rematched: bool,
    pub created: Millis,
    pub updated: Millis,
}

/// Where a game's first position came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Setup,
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// An invitation, which may be listed in the lobby.
    Waiting {
        listed: bool,
    },
    Playing,
    Paused,
    Over(Outcome),
}

impl Game {
    /// A game in which `maker` takes `color`, going on from `line`, which must not be over.
    pub fn new(
        id: GameId,
        setup: Setup,
        maker: Seat,
        color: Color,
        line: Line,
        now: Moment,
    ) -> Self {
        let (other, status) = match setup.opponent {
            Opponent::Computer(_) => (Seat::Computer, Status::Playing),
            Opponent::Local => (maker.clone(), Status::Playing),
            Opponent::Online => (Seat::Empty, Status::Waiting { listed: false }),
        };
        Self {
            id,
            rev: 0,
            position_rev: 0,
            setup,
            origin: Origin::Setup,
            seats: ByColor::from_fn(
                |seat| if seat == color { maker.clone() } else { other.clone() },
            ),
            status,
            given: line.moves().len(),
            line,
            started: false,
            since: now.running,
            clock: Clock::new(setup.clock),
            offer: None,
            helped: false,
            suggestion: None,
            receipts: ByColor::default(),
            series: ByColor::default(),
            rematched: false,
            created: now.wall,
            updated: now.wall,
        }
    }

    /// The side to move, or none once the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.outcome().is_none().then(|| self.line.position().turn())
    }

    /// The moves that the players made, without those the game started with.
    pub fn played(&self) -> impl Iterator<Item = Ply> + '_ {
        self.line.plies().skip(self.given)
    }

    /// The level of the computer, if it owes a move now.
    pub fn owed_reply(&self) -> Option<Level> {
        let to_move = &self.seats[self.turn()?];
        self.setup
            .opponent
            .level()
            .filter(|_| self.status == Status::Playing && *to_move == Seat::Computer)
    }

    /// The side whose clock is running.
    pub fn ticking(&self) -> Option<Color> {
        self.turn()
            .filter(|_| self.clock.is_some() && self.started && self.status == Status::Playing)
    }

    /// Each side's time in a timed game.
    pub fn time_left(&self, now: Moment) -> Option<ByColor<Millis>> {
        let mut left = self.clock.as_ref()?.left;
        if let Some(color) = self.ticking() {
            left[color] = (left[color] - (now.running - self.since).max(0)).max(0);
        }
        Some(left)
    }

    /// The running time at which a flag falls or the game aborts itself.
    pub fn deadline(&self) -> Option<Millis> {
        let wait = match (self.status, self.ticking()) {
            (_, Some(color)) => self.clock.as_ref()?.left[color],
            (Status::Waiting { .. }, _) => self.setup.clock.invitation()?,
            (Status::Playing, _) => self.setup.clock.patience()?,
            (Status::Paused | Status::Over(_), _) => return None,
        };
        Some(self.since + wait)
    }

    /// The running time at which the server must next look at this game unasked.
    pub fn due(&self) -> Option<Millis> {
        let reply = self.owed_reply().map(|_| self.since + REPLY_LEASE);
        reply.into_iter().chain(self.deadline()).min()
    }

    /// The game ended by its deadline, if that has passed.
    pub fn expire(&self, now: Moment) -> Option<Self> {
        self.deadline().filter(|&deadline| deadline <= now.running)?;
        let mut next = self.revised(now);
        next.end(
            self.ticking().map_or(Outcome::ABORTED, |color| Outcome::loss(color, Reason::Time)),
            now,
        );
        Some(next)
    }

    pub(super) fn revised(&self, now: Moment) -> Self {
        Self { rev: self.rev + 1, updated: now.wall, ..self.clone() }
    }

    /// Charges the time used so far, and counts anew from `now`.
    pub(super) fn charge(&mut self, now: Moment) {
        if let (Some(left), Some(clock)) = (self.time_left(now), &mut self.clock) {
            clock.left = left;
        }
        self.since = now.running;
    }

    pub(super) fn end(&mut self, outcome: Outcome, now: Moment) {
        self.charge(now);
        self.status = Status::Over(outcome);
        self.offer = None;
        self.suggestion = None;
    }
}
