//! What the game page says is happening.

use super::game::{GamePage, Stage};
use super::words;
use crate::game::{Offer, OfferKind, Opponent, Role, Status, TimeControl};
use crate::rules::Color;

/// One sentence of what has happened since the viewer last had the move.
pub struct News {
    pub text: String,
    /// The viewer's own move is only spoken, once there is a reply to show.
    pub shown: bool,
}

impl GamePage<'_> {
    /// Whose turn it is, or what is being waited for.
    pub(super) fn status(&self) -> String {
        let (game, turn) = (self.game, self.v.side(self.position().turn()));
        match game.status {
            _ if self.stage == Stage::NeedsStart => "Ready when you are".to_owned(),
            Status::Over(outcome) => words::headline(self.v, game, self.role, outcome),
            Status::Waiting { .. } if self.role == Role::Spectator => {
                "You are invited to play".to_owned()
            }
            Status::Waiting { .. } => "Waiting for a friend to join".to_owned(),
            Status::Paused => "Paused".to_owned(),
            Status::Playing => match self.role {
                Role::Plays(_) if self.can_move() => format!("Your turn, {turn}"),
                Role::Plays(_) if game.owed_reply().is_some() => {
                    "The computer is thinking…".to_owned()
                }
                Role::Plays(_) => format!("Waiting for {turn}"),
                Role::Both | Role::Spectator => format!("{turn} to move"),
            },
        }
    }

    pub(super) fn news(&self) -> Vec<News> {
        let say = |text: String| News { text, shown: true };
        if self.stage == Stage::NeedsStart || self.game.open_seat().is_some() {
            return Vec::new();
        }
        if let Some(square) = self.preview {
            return vec![say(format!(
                "{square} would flip {}. Press it again to play it.",
                words::list(self.position().flips(square))
            ))];
        }
        let mut news = Vec::new();
        let own = self
            .plies
            .iter()
            .rposition(|ply| self.role == Role::Plays(ply.mover()))
            .filter(|&own| own >= self.game.given);
        let from = own.unwrap_or(self.plies.len().saturating_sub(1));
        if self.game.just_undone() {
            news.push(say(format!("Taken back to move {}.", self.plies.len() + 1)));
        } else if self.plies.is_empty() && self.game.line.start().must_pass() {
            news.push(say(words::pass(self.v, self.game.line.start().turn())));
        } else {
            let answered = |index| Some(index) == own && index + 1 < self.plies.len();
            let recent = self.plies.iter().enumerate().skip(from);
            news.extend(recent.map(|(index, ply)| News {
                text: words::ply(self.v, ply),
                shown: !answered(index),
            }));
        }
        if self.game.just_declined() {
            news.push(say("The offer is off.".to_owned()));
        }
        news.extend(self.game.suggestion.map(|square| say(format!("Suggested move: {square}."))));
        news
    }

    /// The tab's title, which a screen reader says first when a page loads.
    pub(super) fn title(&self) -> String {
        let mut title =
            self.notice.as_ref().map_or_else(String::new, |notice| format!("{notice} · "))
                + &self.status();
        if let Some(offer) = self.game.offer {
            title = title + " · " + &self.offer_text(&offer);
        } else if let Some(ply) = self
            .plies
            .last()
            .filter(|_| self.game.status == Status::Playing && !self.game.just_undone())
        {
            let pass = if ply.forces_pass() {
                format!(", {} passes", self.v.side(ply.mover().opponent()))
            } else {
                String::new()
            };
            title = [&title, " · ", self.v.side(ply.mover()), " played ", ply.square.name(), &pass]
                .concat();
        }
        title
    }

    pub(super) fn offer_text(&self, offer: &Offer) -> String {
        let (own, other) = match offer.kind {
            OfferKind::Draw => ("You have offered a draw.", "offers a draw."),
            OfferKind::Takeback => {
                ("You have asked to take back your move.", "asks to take back a move.")
            }
            OfferKind::Rematch => ("You have asked for a rematch.", "would like a rematch."),
        };
        if self.is_own_offer() {
            own.to_owned()
        } else {
            format!("{} {other}", self.v.side(offer.by))
        }
    }

    /// The title and the description of a link's preview in a chat.
    pub(super) fn link_preview(&self) -> (String, String) {
        let game = self.game;
        let name = |color| words::seat_name(game, color).unwrap_or(self.v.side(color));
        let terms = words::terms(&game.setup);
        if !self.is_stored() {
            return (
                "Play Reversi".to_owned(),
                format!("{terms}. In any browser, with no account."),
            );
        }
        if let Some(open) = game.open_seat() {
            let maker = game.seats[open.opponent()].name().unwrap_or("A friend");
            return (
                format!("{maker} invites you to play Reversi"),
                format!("{terms}. You would play {}.", self.v.side(open)),
            );
        }
        let state = match game.outcome() {
            Some(outcome) => [
                &words::headline(self.v, game, Role::Spectator, outcome),
                ". ",
                &words::ending(self.v, game, outcome),
            ]
            .concat(),
            None => {
                format!("Move {}: {}.", self.plies.len() + 1, words::score(self.v, self.position()))
            }
        };
        (
            ["Reversi: ", name(Color::Black), " against ", name(Color::White)].concat(),
            [&state, " ", &terms, "."].concat(),
        )
    }

    /// What the script shows between a move and the server's answer.
    pub(super) fn pending_status(&self) -> &'static str {
        if matches!(self.game.setup.opponent, Opponent::Computer(_)) {
            "The computer is thinking…"
        } else {
            ""
        }
    }

    /// Warns that a timed game will abort itself.
    pub(super) fn start_warning(&self) -> Option<String> {
        let waiting = self.is_stored() && self.game.status == Status::Playing && !self.game.started;
        let patience = self.game.deadline().filter(|_| waiting)? - self.game.since;
        let patience = match self.game.setup.clock {
            TimeControl::Days(days) => words::count(days, "day"),
            _ => words::count(patience / 60_000, "minute"),
        };
        Some(format!(
            "The clocks start once each side has moved. A first move that takes over {patience} aborts the game."
        ))
    }
}
