//! Facts about the board that explain a bad move.

mod choice;
mod corners;
mod edges;
mod endgame;
mod frontier;
mod kind;
mod mobility;
mod showing;

pub use kind::ReasonKind;
pub use showing::{Branch, Scene};

use self::choice::MoveChoice;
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
    /// By the end of the line the mover has a worse share of the frontier: these `discs`.
    LaterFrontier { after: Square, discs: Squares, played: (u8, u8), best: (u8, u8) },
    /// By the end of the line the mover has a worse share of the safe moves: these `moves`.
    LaterFewMoves { after: Square, moves: Squares, played: (u8, u8), best: (u8, u8) },
}

/// In order of priority: what leads to a corner or a pass, then shapes, then mere counts.
const TESTS: [fn(&MoveChoice) -> Option<Reason>; 36] = [
    endgame::wipe_out,
    corners::gave_corner,
    corners::missed_corner,
    edges::unbalanced_edge,
    edges::wedge,
    corners::x_square_falls,
    corners::diagonal_cut,
    corners::forced_corner,
    endgame::swindle,
    mobility::missed_pass,
    edges::missed_wedge,
    corners::missed_forced_corner,
    endgame::missed_swindle,
    corners::x_square,
    mobility::no_safe_moves,
    mobility::missed_squeeze,
    endgame::even_region,
    endgame::parity,
    mobility::must_pass,
    mobility::missed_later_pass,
    mobility::few_moves,
    corners::c_square,
    frontier::broke_wall,
    frontier::built_wall,
    frontier::large_frontier,
    endgame::gave_stable,
    endgame::missed_stable,
    frontier::loud_move,
    frontier::greedy,
    mobility::opened_moves,
    mobility::key_square,
    frontier::quiet_reply,
    endgame::lone_square,
    mobility::lost_tempo,
    frontier::later_frontier,
    mobility::later_few_moves,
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
        let choice = MoveChoice::new(before, played, best);
        TESTS.into_iter().filter_map(move |test| test(choice.as_ref()?))
    }
}
