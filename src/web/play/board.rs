//! A board to play on, as the front door and a game's page both have it.

use crate::game::{Game, Role, Status};
use crate::rules::{Ply, Square};
use crate::web::address::{Href, Target};
use crate::web::parts::Board;
use crate::web::text::{Html, Words};
use crate::web::viewer::Viewer;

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
    /// The hints, in words.
    pub legal: Option<Html>,
}

/// One sentence of what has happened since the viewer last had the move.
pub struct News {
    pub text: Html,
    /// The viewer's own move is only spoken, once there is a reply to show.
    pub shown: bool,
}

/// A game as somebody sees it, at an address.
pub struct Table<'a> {
    pub viewer: &'a Viewer,
    pub game: &'a Game,
    pub role: Role,
    pub can_move: bool,
    pub address: &'a Href,
}

impl Table<'_> {
    /// A square that was asked for as a preview, if it can be played.
    pub fn previewable(&self, square: Option<Square>) -> Option<Square> {
        square.filter(|&it| self.can_move && self.game.line().position().legal().contains(it))
    }

    pub fn play(&self, target: Target, preview: Option<Square>) -> Play {
        let Self { viewer, game, can_move, address, .. } = *self;
        let (t, prefs) = (viewer.words, viewer.prefs);
        let mut board = Board::after(t, game.line());
        (board.hints, board.confirm, board.preview) = (prefs.hints, prefs.confirm, preview);
        if can_move {
            board.playable = board.position.legal();
            board.best = game.suggestion().map(|it| (it, t.say("square-mark.suggested").html()));
        }
        let refusal = match game.status() {
            Status::Over(_) => t.say("refused-over"),
            _ if self.role == Role::Spectator => t.say("tap-watching"),
            _ if can_move => t.say("tap-illegal"),
            _ => t.say("refused-not-your-turn"),
        };
        let legal = || t.say("legal-moves").with("squares", t.squares(board.playable)).html();
        Play {
            legal: (can_move && prefs.hints).then(legal),
            board,
            target,
            previews: (can_move && prefs.confirm).then(|| Target::get(address)),
            preview,
            cancel: address.clone(),
            pending: game.setup().opponent.level().map(|_| t.say("thinking").html()),
            refusal: refusal.html(),
        }
    }

    /// What a previewed move would do, or else the latest moves.
    pub fn news(&self, plies: &[Ply], preview: Option<Square>) -> Vec<News> {
        let (t, game) = (self.viewer.words, self.game);
        let shown = |text| vec![News { text, shown: true }];
        let start = game.line().start();
        match preview {
            Some(square) => {
                let flips = t.squares(game.line().position().flips(square));
                shown(t.say("news-preview").with("square", square).with("flips", flips).html())
            }
            None if game.just_undone() => {
                shown(t.say("news-undone").with("number", plies.len() + 1).html())
            }
            None if plies.is_empty() && start.must_pass() => shown(t.pass(start.turn())),
            None => self.latest_moves(t, plies),
        }
    }

    fn latest_moves(&self, t: Words, plies: &[Ply]) -> Vec<News> {
        let own = plies.iter().rposition(|ply| self.role == Role::Plays(ply.mover()));
        let own = own.filter(|&own| own >= self.game.given());
        let is_answered = |index| Some(index) == own && index + 1 < plies.len();
        let recent = plies.iter().enumerate().skip(own.unwrap_or(plies.len().saturating_sub(1)));
        recent.map(|(index, ply)| News { text: t.ply(ply), shown: !is_answered(index) }).collect()
    }
}
