//! A board to play on, as the home page and a game's page both have it.

use crate::game::{Game, Role, Status};
use crate::rules::{Line, Ply, Position, Square};
use crate::web::parts::Board;
use crate::web::preferences::Preferences;
use crate::web::prelude::*;

pub struct Play {
    pub board: Board,
    /// Where a move is posted.
    pub target: Target,
    /// With Tap to confirm, where a first tap goes.
    pub previews: Option<Target>,
    pub preview: Option<Square>,
    /// The page with no preview.
    pub cancel: Href,
    /// What the script shows between a move and the server's answer.
    pub pending: Option<Html>,
    /// Why a tap on a square that is not a button does nothing.
    pub refusal: Html,
    /// The hints in words, or nothing.
    pub legal: Html,
}

/// One sentence of what has happened since the viewer last had the move.
pub struct BoardNews {
    pub text: Html,
    /// False for the viewer's own move once it has a reply: only a screen reader then gets it.
    pub shown: bool,
}

/// Builds the board and the news of a game for one viewer. `address` is its page.
pub struct GameBoard<'a> {
    pub viewer: &'a Viewer,
    pub game: &'a Game,
    pub role: Role,
    pub can_move: bool,
    pub address: &'a Href,
}

impl Play {
    /// The end of a line, for a viewer who is to move there. `address` is the page with no preview.
    pub fn on_turn(
        viewer: &Viewer,
        line: &Line,
        target: Target,
        address: &Href,
        preview: Option<Square>,
    ) -> Self {
        let t = viewer.words;
        let Preferences { hints, confirm, .. } = viewer.prefs;
        let playable = line.position().legal();
        let legal = hints.then(|| t.say("legal-moves").with("squares", t.squares(playable)).html());
        Self {
            board: Board { playable, hints, confirm, preview, ..Board::after(t, line) },
            target,
            previews: confirm.then(|| Target::get(address)),
            preview,
            cancel: address.clone(),
            pending: None,
            refusal: t.say("tap-illegal").html(),
            legal: legal.unwrap_or_default(),
        }
    }
}

impl BoardNews {
    /// What a previewed move would do.
    pub fn preview(t: Words, position: &Position, square: Square) -> Self {
        let text = t.say("news-preview").with("square", square);
        Self { text: text.with("flips", t.squares(position.flips(square))).html(), shown: true }
    }

    /// The moves since the viewer's own, which is at that index; or else the last move.
    pub fn since(t: Words, plies: &[Ply], own: Option<usize>) -> Vec<Self> {
        let is_answered = |index| Some(index) == own && index + 1 < plies.len();
        let recent = plies.iter().enumerate().skip(own.unwrap_or(plies.len().saturating_sub(1)));
        recent.map(|(index, ply)| Self { text: t.ply(ply), shown: !is_answered(index) }).collect()
    }
}

impl GameBoard<'_> {
    /// A square that was asked for as a preview, if it can be played.
    pub fn previewable(&self, square: Option<Square>) -> Option<Square> {
        square.filter(|&it| self.can_move && self.game.line().position().legal().contains(it))
    }

    pub fn play(&self, target: Target, preview: Option<Square>) -> Play {
        let Self { viewer, game, can_move, address, .. } = *self;
        let t = viewer.words;
        let pending = game.setup().opponent.difficulty().map(|_| t.say("thinking").html());
        if can_move {
            let mut play = Play::on_turn(viewer, game.line(), target, address, preview);
            play.board.best =
                game.suggestion().map(|it| (it, t.say("square-mark.suggested").html()));
            return Play { pending, ..play };
        }
        let refusal = match game.status() {
            Status::Over(_) => t.say("refused-over"),
            _ if self.role == Role::Spectator => t.say("tap-watching"),
            _ => t.say("refused-not-your-turn"),
        };
        Play {
            board: Board { hints: viewer.prefs.hints, ..Board::after(t, game.line()) },
            target,
            previews: None,
            preview: None,
            cancel: address.clone(),
            pending,
            refusal: refusal.html(),
            legal: Html::default(),
        }
    }

    /// What a previewed move would do, or else the latest moves.
    pub fn news(&self, plies: &[Ply], preview: Option<Square>) -> Vec<BoardNews> {
        let t = self.viewer.words;
        let game = self.game;
        let shown = |text| vec![BoardNews { text, shown: true }];
        let start = game.line().start();
        match preview {
            Some(square) => vec![BoardNews::preview(t, game.line().position(), square)],
            None if game.just_undone() => {
                shown(t.say("news-undone").with("number", plies.len() + 1).html())
            }
            None if plies.is_empty() && start.must_pass() => shown(t.pass(start.turn())),
            None => {
                let own = plies.iter().rposition(|ply| self.role == Role::Plays(ply.mover()));
                BoardNews::since(t, plies, own.filter(|&own| own >= game.given()))
            }
        }
    }
}
