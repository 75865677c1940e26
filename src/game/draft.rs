//! A board that is not yet a game.

use super::permissions::require;
use super::{
    Action, Challenged, Game, GameId, GameSource, NewGame, Opening, Opponent, Origin, Refusal,
    Role, Seat, Status, Terms,
};
use crate::player::{PlayerId, PlayerName};
use crate::rules::{ByColor, Color, Line, Square};
use crate::time::Moment;

/// A game as it will begin, before its creator is seated. It can be shown, and its first moves
/// tried, with nothing stored.
#[derive(Clone, Debug)]
pub struct Draft {
    game: Game,
    role: Role,
    now: Moment,
}

impl Draft {
    /// A draft whose maker takes `color`. `random_opening` is called if the terms ask for one.
    pub fn new(
        terms: &Terms,
        color: Color,
        random_opening: impl FnOnce() -> Line,
        now: Moment,
    ) -> Self {
        let setup = terms.setup;
        let source = GameSource::of_setup(terms.setup.opponent);
        let (line, origin) = match (&terms.start, setup.handicap.start(), setup.opening) {
            (Some(start), ..) => (start.clone(), Origin::Custom),
            (None, Some(start), _) => (Line::new(start), Origin::Setup),
            (None, None, Opening::Standard) => (Line::default(), Origin::Setup),
            (None, None, Opening::Random) => (random_opening(), Origin::Setup),
        };
        let seats = ByColor::from_fn(|seat| match setup.opponent {
            Opponent::Computer(_) if seat != color => Seat::Computer,
            _ => Seat::Empty,
        });
        let id = GameId::UNASSIGNED;
        let policy = source.usual_policy();
        let mut game = Game::new(NewGame { id, setup, source, policy, seats, line, origin }, now);
        if !game.is_online() {
            game.status = Status::Playing;
        }
        let role = if setup.opponent == Opponent::Local { Role::Both } else { Role::Plays(color) };
        Self { game, role, now }
    }

    /// The game as it would be, for showing. Its id means nothing, and nobody is seated.
    pub const fn preview(&self) -> &Game {
        &self.game
    }

    /// The role that its maker will have.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Whether the computer has the first move, of four that are much alike, so a page may choose it.
    pub fn computer_opens(&self) -> bool {
        let Game { origin, line, .. } = &self.game;
        self.game.owed_reply().is_some() && *origin == Origin::Setup && line.moves().is_empty()
    }

    /// Plays the computer's first move.
    pub fn open_with(&mut self, square: Square) -> Result<(), Refusal> {
        self.game = self.game.reply(square, self.game.position_rev, self.now)?;
        Ok(())
    }

    /// Plays the maker's first move.
    pub fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let action = Action::Move { square, rev: self.game.rev };
        if let Some(next) = self.game.act_as(self.role, action, self.now)? {
            self.game = next;
        }
        Ok(())
    }

    /// Sets the score to aim for, from the margin that perfect play gives the side that moves first.
    pub fn aim_for(&mut self, margin: i8) {
        let first = self.game.line.prefix(self.game.given).position().turn();
        self.game.aim = Some(if self.role.holds(first) { margin } else { -margin });
    }

    /// `name` is its maker's.
    pub fn rate(&mut self, name: Option<&PlayerName>) -> Result<(), Refusal> {
        require(self.game.is_online() && self.game.starts_even(), Refusal::CannotBeRated)?;
        require(name.and_then(PlayerName::username).is_some(), Refusal::AccountNeeded)?;
        self.game.policy = self.game.policy.rated(true);
        Ok(())
    }

    /// Keeps the open seat for one player.
    pub fn challenge(&mut self, challenged: Challenged) -> Result<(), Refusal> {
        require(self.game.is_online(), Refusal::OnlineOnly)?;
        self.game.source = GameSource::Challenge;
        self.game.challenged = Some(challenged);
        Ok(())
    }

    /// Lists it in the lobby, if it is an invitation to anybody.
    pub fn list(&mut self) {
        if let Status::Waiting { listed } = &mut self.game.status {
            *listed = self.game.challenged.is_none();
        }
    }

    /// The game, beginning now with its maker seated.
    pub fn into_game(
        self,
        id: GameId,
        maker: PlayerId,
        name: Option<PlayerName>,
        now: Moment,
    ) -> Game {
        let seats = ByColor::from_fn(|color| match self.role.holds(color) {
            true => Seat::Player { id: maker, name: name.clone() },
            false => self.game.seats[color].clone(),
        });
        Game { id, seats, since: now.running, created: now.wall, updated: now.wall, ..self.game }
    }
}
