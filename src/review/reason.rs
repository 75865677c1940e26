//! Facts about the board that explain a bad move.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::rules::{Ply, Position, Square, Squares};

/// Something that is true of the move played and not of the best move. Where several are, the
/// first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The other side can now take every disc by force.
    WipeOut,
    /// Under perfect play, the best move wins and this one loses.
    WonToLost,
    /// Under perfect play, the best move wins and this one draws.
    WonToDrawn,
    /// Under perfect play, the best move draws and this one loses.
    DrawnToLost,
    /// The other side can take this corner at once.
    GaveCorner(Square),
    /// The best move is a corner.
    MissedCorner,
    /// It is diagonally beside this empty corner.
    XSquare(Square),
    /// The best move makes the other side pass.
    MissedPass,
    /// It leaves far fewer moves than the other side has. Each pair is the mover's count and the
    /// other side's, on the board just after that move.
    FewMoves { played: (u8, u8), best: (u8, u8) },
    /// It is on the edge beside this empty corner.
    CSquare(Square),
    /// It leaves many more of the mover's discs beside empty squares.
    Frontier { played: u8, best: u8 },
}

/// The least by which a count must differ between two moves to be worth a mention.
const CLEAR_DIFFERENCE: i16 = 3;

/// With fewer empty squares than this, keeping a small frontier is no longer sound advice.
const MIDGAME_EMPTIES: usize = 20;

impl Reason {
    /// Its name in JSON. A changed result has none, since it does not say why the move was bad.
    pub fn code(self) -> Option<&'static str> {
        Some(match self {
            Self::WonToLost | Self::WonToDrawn | Self::DrawnToLost => return None,
            Self::WipeOut => "wipe_out",
            Self::GaveCorner(_) => "loses_corner",
            Self::MissedCorner => "misses_corner",
            Self::XSquare(_) => "x_square",
            Self::MissedPass => "misses_pass",
            Self::FewMoves { .. } => "few_moves",
            Self::CSquare(_) => "c_square",
            Self::Frontier { .. } => "frontier",
        })
    }

    /// How the result changes between two exact values, if for the worse.
    pub(super) fn changed_result(best: f32, played: f32) -> Option<Self> {
        match (best.partial_cmp(&0.0)?, played.partial_cmp(&0.0)?) {
            (Greater, Less) => Some(Self::WonToLost),
            (Greater, Equal) => Some(Self::WonToDrawn),
            (Equal, Less) => Some(Self::DrawnToLost),
            _ => None,
        }
    }

    /// What the board shows against a move, given a better one.
    pub(super) fn on_board(ply: &Ply, best: Square) -> Option<Self> {
        let played = Choice::new(&ply.before, ply.square)?;
        let best = Choice::new(&ply.before, best)?;
        let tests = [
            gave_corner,
            missed_corner,
            x_square,
            missed_pass,
            few_moves,
            c_square,
            large_frontier,
        ];
        tests.into_iter().find_map(|test| test(&played, &best))
    }
}

/// A move and the board after it, with the other side to move even if it must pass.
struct Choice {
    square: Square,
    after: Position,
}

impl Choice {
    fn new(before: &Position, square: Square) -> Option<Self> {
        Some(Self { square, after: before.play(square).ok()? })
    }

    fn corners_offered(&self) -> u64 {
        self.after.legal().0 & Squares::CORNERS.0
    }

    /// The empty corner that the move touches, and whether it does so diagonally.
    fn open_corner(&self) -> Option<(Square, bool)> {
        let touched = neighbours(self.square.bit()) & Squares::CORNERS.0 & self.after.empties().0;
        let corner = Squares(touched).iter().next()?;
        Some((corner, corner.row() != self.square.row() && corner.column() != self.square.column()))
    }

    /// The mover's moves and the other side's.
    fn moves(&self) -> (u8, u8) {
        (self.after.passed().legal().len() as u8, self.after.legal().len() as u8)
    }

    fn frontier(&self) -> u8 {
        let discs = self.after.discs(self.after.turn().opponent());
        (discs.0 & neighbours(self.after.empties().0)).count_ones() as u8
    }
}

/// The squares within a king's step of any in the set.
fn neighbours(set: u64) -> u64 {
    let row = set | (set << 1 & 0xfefe_fefe_fefe_fefe) | (set >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}

/// A best move that offers another corner instead says nothing against giving this one.
fn gave_corner(played: &Choice, best: &Choice) -> Option<Reason> {
    let (given, anyway) = (played.corners_offered(), best.corners_offered());
    let corner = Squares(given & !anyway).iter().next()?;
    (anyway & !given == 0 && corner != best.square).then_some(Reason::GaveCorner(corner))
}

fn missed_corner(played: &Choice, best: &Choice) -> Option<Reason> {
    (Squares::CORNERS.contains(best.square) && !Squares::CORNERS.contains(played.square))
        .then_some(Reason::MissedCorner)
}

fn x_square(played: &Choice, best: &Choice) -> Option<Reason> {
    let x_corner = |choice: &Choice| choice.open_corner().filter(|&(_, diagonal)| diagonal);
    let (corner, _) = x_corner(played)?;
    x_corner(best).is_none().then_some(Reason::XSquare(corner))
}

fn missed_pass(played: &Choice, best: &Choice) -> Option<Reason> {
    (best.after.must_pass() && !played.after.legal().is_empty()).then_some(Reason::MissedPass)
}

fn few_moves(played: &Choice, best: &Choice) -> Option<Reason> {
    let (played, best) = (played.moves(), best.moves());
    let behind = |(mine, theirs): (u8, u8)| i16::from(theirs) - i16::from(mine);
    let is_starved = played.0 * 3 <= played.1 * 2 && behind(played) >= CLEAR_DIFFERENCE;
    (is_starved && behind(played) - behind(best) >= CLEAR_DIFFERENCE)
        .then_some(Reason::FewMoves { played, best })
}

fn c_square(played: &Choice, best: &Choice) -> Option<Reason> {
    let (corner, diagonal) = played.open_corner()?;
    (!diagonal && best.open_corner().is_none()).then_some(Reason::CSquare(corner))
}

fn large_frontier(played: &Choice, best: &Choice) -> Option<Reason> {
    let is_midgame = played.after.empties().len() >= MIDGAME_EMPTIES;
    let (played, best) = (played.frontier(), best.frontier());
    (is_midgame && i16::from(played) - i16::from(best) >= CLEAR_DIFFERENCE)
        .then_some(Reason::Frontier { played, best })
}
