//! The game page. The page, the script's updates and the event stream all come from its template.

use askama::Template;

use super::board::Board;
use super::picker::Picker;
use super::qr::Qr;
use super::{render, words};
use crate::game::{Game, Millis, OfferKind, PlayerName, Role, Status};
use crate::live::{Attendance, Presence};
use crate::notation;
use crate::rules::{ByColor, Color, Ply, Position, Square};
use crate::web::address::{LineQuery, SetupQuery, Terms};
use crate::web::fields::Fields;
use crate::web::viewer::Viewer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The first move creates the game. `first` is the computer's opening, if the board shows one.
    Ready {
        first: Option<Square>,
    },
    /// The board cannot be known until a Start button is pressed.
    NeedsStart,
    Stored,
}

#[derive(Template)]
#[template(path = "game/page.html", blocks = ["main", "presence"])]
pub struct GamePage<'a> {
    pub(super) v: &'a Viewer,
    pub(super) game: &'a Game,
    pub(super) stage: Stage,
    pub(super) role: Role,
    pub(super) plies: Vec<Ply>,
    pub(super) attendance: Attendance,
    pub(super) preview: Option<Square>,
    pub notice: Option<String>,
    /// The name in a form that was refused.
    pub typed_name: Option<String>,
    terms: Terms,
    /// The game's path, under which its actions are.
    path: String,
    /// The page's own address, without the base path, ready for more fields.
    address: String,
    time_left: Option<ByColor<Millis>>,
    confirming_resignation: bool,
}

impl<'a> GamePage<'a> {
    pub fn new(v: &'a Viewer, game: &'a Game, stage: Stage, role: Role) -> Self {
        let (terms, own_path) = (Terms::of(game), format!("/games/{}", game.id));
        Self {
            v,
            game,
            stage,
            role,
            plies: game.line.plies().collect(),
            attendance: Attendance::default(),
            preview: None,
            notice: None,
            typed_name: None,
            path: [v.base(), &own_path].concat(),
            address: match stage {
                Stage::Stored => format!("{own_path}?{}", SetupQuery(game.setup)),
                Stage::Ready { first: Some(first) } => format!("/?{terms}&first={first}"),
                Stage::Ready { first: None } | Stage::NeedsStart => format!("/?{terms}"),
            },
            terms,
            time_left: game.time_left(v.app.live.now()),
            confirming_resignation: false,
        }
    }

    pub fn stored(v: &'a Viewer, game: &'a Game, attendance: Attendance) -> Self {
        Self { attendance, ..Self::new(v, game, Stage::Stored, game.role(v.player())) }
    }

    /// Adds what the address asks to see: a move's preview, or the question before resigning.
    pub fn asked(mut self, query: &Fields) -> Self {
        self.preview = query
            .square("preview")
            .filter(|&square| self.can_move() && self.position().legal().contains(square));
        self.confirming_resignation = query.get("confirm") == Some("resign") && self.can_resign();
        self
    }

    pub fn fragment(&self) -> String {
        render(&self.as_main())
    }

    pub fn presence_fragment(&self) -> String {
        render(&self.as_presence())
    }

    pub(super) fn position(&self) -> &Position {
        self.game.line.position()
    }

    pub(super) fn is_stored(&self) -> bool {
        self.stage == Stage::Stored
    }

    fn is_seated(&self) -> bool {
        self.role != Role::Spectator
    }

    fn is_playing(&self) -> bool {
        self.game.status == Status::Playing && self.stage != Stage::NeedsStart
    }

    pub(super) fn can_move(&self) -> bool {
        self.is_playing() && self.role.holds(self.position().turn())
    }

    /// The viewer's seat or, with both, the side to move.
    fn own_color(&self) -> Color {
        if let Role::Plays(color) = self.role { color } else { self.position().turn() }
    }

    fn can_undo(&self) -> bool {
        self.is_stored()
            && self.is_seated()
            && self.game.offer.is_none()
            && self.game.undo_target(self.own_color()).is_ok()
    }

    fn can_resign(&self) -> bool {
        self.is_stored()
            && self.is_seated()
            && matches!(self.game.status, Status::Playing | Status::Paused)
    }

    fn can_abort(&self) -> bool {
        self.game.is_online()
            && self.is_stored()
            && !self.game.started
            && self.game.outcome().is_none()
    }

    fn can_rematch(&self) -> bool {
        let both_here = Color::BOTH.iter().all(|&color| self.game.seats[color].player().is_some());
        self.game.is_online()
            && self.is_seated()
            && both_here
            && self.game.offer.is_none()
            && !self.game.rematched
    }

    pub(super) fn is_own_offer(&self) -> bool {
        self.game.offer.is_some_and(|offer| self.role == Role::Plays(offer.by))
    }

    /// Whether the next thing to happen is somebody else's doing.
    fn is_waiting(&self) -> bool {
        match self.game.status {
            _ if !self.is_stored() || self.confirming_resignation || self.preview.is_some() => {
                false
            }
            Status::Waiting { .. } => self.is_seated(),
            Status::Playing => !self.can_move() || self.is_own_offer(),
            Status::Paused => !self.is_seated(),
            Status::Over(_) => self.is_own_offer(),
        }
    }

    /// Whether anything but the viewer's own requests can change the game.
    fn needs_stream(&self) -> bool {
        let unfinished = self.game.outcome().is_none();
        let solo = unfinished
            && (self.time_left.is_some() || !self.is_seated() || self.game.owed_reply().is_some());
        self.is_stored()
            && if self.game.is_online() {
                unfinished || self.is_seated() && !self.game.rematched
            } else {
                solo
            }
    }

    /// Always differs from the page's address, or a browser would only scroll to the fragment.
    fn refresh_address(&self) -> String {
        format!(
            "{}{}&follow=1&t={}#board",
            self.v.base(),
            self.address,
            self.v.app.live.now().wall / 1000 % 1000
        )
    }

    fn is_covered(&self) -> bool {
        self.stage == Stage::NeedsStart
            || matches!(self.game.status, Status::Waiting { .. } | Status::Paused)
    }

    /// The setup panel would only be in the way of a game against a person who is waiting.
    fn picker(&self) -> Option<Picker<'_>> {
        let in_play = self.is_stored() && self.game.is_online() && self.game.outcome().is_none();
        (!in_play).then_some(Picker { v: self.v, terms: &self.terms })
    }

    fn board(&self) -> Board {
        let mut board = Board::of(self.v, &self.game.line);
        if self.can_move() {
            board.playable = self.position().legal();
            board.best = self.game.suggestion;
        }
        Board {
            hints: self.v.prefs.hints,
            confirm: self.v.prefs.confirm,
            preview: self.preview,
            best_label: "suggested",
            ..board
        }
    }

    /// The setup, as the page's address has it.
    fn query(&self) -> &str {
        self.address.split_once('?').map_or("", |(_, query)| query)
    }

    /// The hidden fields that make a form create this setup's game.
    fn setup_fields(&self) -> Vec<(String, String)> {
        serde_urlencoded::from_str(self.query()).unwrap_or_default()
    }

    /// Who holds a seat, under the side's name.
    fn holder(&self, color: Color) -> Option<&str> {
        let unknown = self.stage == Stage::NeedsStart && self.game.setup.side.color().is_none();
        let you = (self.role == Role::Plays(color)).then_some("You");
        words::seat_name(self.game, color).filter(|_| you.is_none()).or(you).filter(|_| !unknown)
    }

    fn name_field(&self) -> &str {
        self.typed_name.as_deref().unwrap_or(self.v.name())
    }

    fn invitation(&self) -> String {
        format!("{}{}", self.v.client.origin, self.path)
    }

    fn away(&self) -> impl Iterator<Item = Color> + '_ {
        let is_away =
            |color| matches!(self.attendance.seats[color], Presence::Away | Presence::Gone);
        Color::BOTH.into_iter().filter(move |&color| {
            self.game.open_seat().is_none() && !self.role.holds(color) && is_away(color)
        })
    }

    fn can_claim(&self) -> bool {
        self.attendance
            .forfeit(self.game)
            .is_some_and(|gone| self.role == Role::Plays(gone.opponent()))
    }
}
