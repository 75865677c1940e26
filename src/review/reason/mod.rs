//! Facts about the board that explain a bad move.

mod advice;
mod choice;
mod corners;
mod edges;
mod endgame;
mod frontier;
mod kind;
mod mobility;
mod showing;
mod symmetry;
mod trends;

pub use kind::ReasonKind;
pub use showing::{Branch, Scene};

use self::choice::{MoveChoice, Reach};
use super::Grade;
use crate::rules::{Position, Square, Squares};

/// Something that is true of the move played and its line, and not of the best move and its line.
///
/// `after` is the move at which it is seen: of the best line for a `Missed` fact, and otherwise of
/// the line played. A pair of counts is the mover's and then the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(prefix = "why-", serialize_all = "kebab-case")]
pub enum Reason {
    /// The other side can now take every disc by force.
    WipeOut,
    /// The other side can take this corner at once.
    GaveCorner { corner: Square },
    /// The best move is a corner.
    MissedCorner { corner: Square },
    /// The other side attacks five `discs` on an edge, and wins a corner of it.
    UnbalancedEdge { after: Square, discs: Squares, corner: Square },
    /// The other side plays between two `discs` on an edge, and wins a corner of it.
    Wedge { after: Square, discs: Squares, corner: Square },
    /// It is an X-square, and the other side goes on to take its corner.
    XSquareFalls { corner: Square },
    /// The other side cuts the `discs` of a diagonal that kept it from a corner, and takes that.
    DiagonalCut { after: Square, discs: Squares, corner: Square },
    /// The other side takes this corner later in the line.
    ForcedCorner { corner: Square },
    /// The other side plays both squares of a region of two.
    Swindle { first: Square, second: Square },
    /// The best move makes the other side pass.
    MissedPass,
    /// The mover could have wedged, and won a corner by it.
    MissedWedge { after: Square, discs: Squares, corner: Square },
    /// The best move wins this corner later in its line.
    MissedForcedCorner { corner: Square },
    /// The mover could have played both squares of a region of two.
    MissedSwindle { first: Square, second: Square },
    /// It is diagonally beside this empty corner.
    XSquare { corner: Square },
    /// The mover is left with one safe move or none, where it `could` have had more.
    NoSafeMoves { after: Square, left: Squares, could: u8 },
    /// The other side is left with one safe move or none, where it now `keeps` more.
    MissedSqueeze { after: Square, left: Squares, keeps: u8 },
    /// It opens an `even` region, where the best move opens an `odd` one and moves last in both.
    EvenRegion { even: Squares, odd: Squares },
    /// The other side has the `last` move in a region, which the mover could have had.
    Parity { region: Squares, last: Square },
    /// The mover has to pass later in the line.
    MustPass { after: Square },
    /// The best move makes the other side pass later in its line.
    MissedLaterPass { after: Square },
    /// It leaves far fewer moves than the other side's `replies`.
    FewMoves { replies: Squares, played: (u8, u8), best: (u8, u8) },
    /// It is on the edge beside this empty corner, with no disc of the mover's next to it.
    CSquare { corner: Square },
    /// It flips through the `discs` of the other side's wall, and `opens` safe moves to that side.
    BrokeWall { discs: Squares, opens: Squares },
    /// It makes a long unbroken run of frontier `discs`.
    BuiltWall { discs: Squares },
    /// It leaves many more of the mover's `discs` beside empty squares than it `could` have.
    Frontier { discs: Squares, could: u8 },
    /// The other side makes `discs` stable, where it `could` have been held to fewer.
    GaveStable { after: Square, discs: Squares, could: u8 },
    /// The best move makes `discs` stable, where the one played `keeps` fewer.
    MissedStable { after: Square, discs: Squares, keeps: u8 },
    /// The other side takes this corner in a long line.
    DistantCorner { corner: Square },
    /// The best move wins this corner in a long line.
    MissedDistantCorner { corner: Square },
    /// It takes a corner that would still have been there later.
    HastyCorner,
    /// It flips `discs` beside empty squares, and the best move flips none.
    LoudMove { discs: Squares },
    /// It flips several more `discs` beside empty squares than it `could` have.
    Greedy { discs: Squares, could: u8 },
    /// It `opens` several more safe moves to the other side than it `could` have.
    OpenedMoves { opens: Squares, could: u8 },
    /// The other side answers on the very square that was best.
    KeySquare { square: Square },
    /// The other side has a quiet reply, which the best move denies it.
    QuietReply { after: Square },
    /// It leaves an empty square on its own, which the other side fills.
    LoneSquare { square: Square },
    /// The mover is the first to play a move that is not safe, where the other side would have been.
    LostTempo { after: Square },
    /// It is on an edge, where the other side answers next to it, and perhaps `retakes` it.
    EdgeReply { after: Square, retakes: bool },
    /// It goes to an edge early, and the best move stays inside.
    EarlyEdge,
    /// It flips several more `discs` than it `could` have, long before the end.
    ManyFlips { discs: Squares, could: u8 },
    /// Only the mover could play it, so it could wait. The best move was open to both sides.
    SpareMove,
    /// It allows a best reply that the best move rules out.
    BestReply { after: Square },
    /// By the end of the line the mover has a worse share of the frontier: these `discs`.
    LaterFrontier { after: Square, discs: Squares, played: (u8, u8), best: (u8, u8) },
    /// By the end of the line the mover has a worse share of the safe moves: these `moves`.
    LaterFewMoves { after: Square, moves: Squares, played: (u8, u8), best: (u8, u8) },
    /// On average over a long line, the mover has a worse share of the safe moves.
    Cramped,
    /// On average over a long line, the mover has a worse share of the frontier.
    Outside,
    /// The game ends with fewer `discs` for the mover than it `could` have, empty squares going to
    /// the winner.
    Count { discs: u8, could: u8 },
}

type Test = fn(&MoveChoice) -> Option<Reason>;

/// In order of priority: what leads to a corner or a pass, then shapes, then mere counts.
const TESTS: [(Reach, Test); 47] = [
    (Reach::Usual, endgame::wipe_out),
    (Reach::Usual, corners::gave_corner),
    (Reach::Usual, corners::missed_corner),
    (Reach::Usual, edges::unbalanced_edge),
    (Reach::Usual, edges::wedge),
    (Reach::Usual, corners::x_square_falls),
    (Reach::Usual, corners::diagonal_cut),
    (Reach::Usual, corners::forced_corner),
    (Reach::Usual, endgame::swindle),
    (Reach::Usual, mobility::missed_pass),
    (Reach::Usual, edges::missed_wedge),
    (Reach::Usual, corners::missed_forced_corner),
    (Reach::Usual, endgame::missed_swindle),
    (Reach::Usual, corners::x_square),
    (Reach::Usual, mobility::no_safe_moves),
    (Reach::Usual, mobility::missed_squeeze),
    (Reach::Usual, endgame::even_region),
    (Reach::Usual, endgame::parity),
    (Reach::Usual, mobility::must_pass),
    (Reach::Usual, mobility::missed_later_pass),
    (Reach::Usual, mobility::few_moves),
    (Reach::Usual, corners::c_square),
    (Reach::Usual, frontier::broke_wall),
    (Reach::Usual, frontier::built_wall),
    (Reach::Usual, frontier::large_frontier),
    (Reach::Usual, endgame::gave_stable),
    (Reach::Usual, endgame::missed_stable),
    (Reach::Long, corners::distant_corner),
    (Reach::Long, corners::missed_distant_corner),
    (Reach::Long, trends::hasty_corner),
    (Reach::Usual, frontier::loud_move),
    (Reach::Usual, frontier::greedy),
    (Reach::Usual, mobility::opened_moves),
    (Reach::Usual, mobility::key_square),
    (Reach::Usual, frontier::quiet_reply),
    (Reach::Usual, endgame::lone_square),
    (Reach::Usual, mobility::lost_tempo),
    (Reach::Usual, edges::edge_reply),
    (Reach::Long, trends::early_edge),
    (Reach::Long, trends::many_flips),
    (Reach::Long, trends::spare_move),
    (Reach::Long, trends::best_reply),
    (Reach::Usual, frontier::later_frontier),
    (Reach::Usual, mobility::later_few_moves),
    (Reach::Long, trends::cramped),
    (Reach::Long, trends::outside),
    (Reach::Whole, endgame::count),
];

impl Reason {
    /// The most telling fact against one move, given a better one. Each line starts with its move,
    /// and leaves out passes. It looks at the board alone, and never at the moves' values.
    pub fn between(before: &Position, played: &[Square], best: &[Square]) -> Option<Self> {
        Self::all_between(before, played, best).next()
    }

    /// Every such fact, the most telling first. There is none if a line is empty or illegal.
    pub fn all_between(
        before: &Position,
        played: &[Square],
        best: &[Square],
    ) -> impl Iterator<Item = Self> + use<> {
        Self::with_reach(before, played, best).map(|(reason, _)| reason)
    }

    /// The most telling fact that can account for a move's grade, and how many moves of each line
    /// it rests on.
    pub(super) fn for_grade(
        grade: Grade,
        before: &Position,
        played: &[Square],
        best: &[Square],
    ) -> Option<(Self, usize)> {
        let mut found = Self::with_reach(before, played, best);
        let (reason, reach) =
            found.find(|(reason, _)| grade < Grade::Blunder || !reason.is_slight())?;
        Some((reason, reach.moves()))
    }

    fn with_reach(
        before: &Position,
        played: &[Square],
        best: &[Square],
    ) -> impl Iterator<Item = (Self, Reach)> + use<> {
        let usual = MoveChoice::new(before, played, best, Reach::Usual);
        let long = MoveChoice::new(before, played, best, Reach::Long);
        let whole = MoveChoice::new(before, played, best, Reach::Whole);
        TESTS.into_iter().filter_map(move |(reach, test)| {
            let choice = match reach {
                Reach::Usual => &usual,
                Reach::Long => &long,
                Reach::Whole => &whole,
            };
            Some((test(choice.as_ref()?)?, reach))
        })
    }

    /// Whether it is about one small move, and so cannot account for a blunder.
    pub const fn is_slight(self) -> bool {
        use Reason::*;
        matches!(
            self,
            LoudMove { .. }
                | Greedy { .. }
                | OpenedMoves { .. }
                | KeySquare { .. }
                | QuietReply { .. }
                | LoneSquare { .. }
                | LostTempo { .. }
                | EdgeReply { retakes: false, .. }
                | SpareMove
                | BestReply { .. }
        )
    }
}
