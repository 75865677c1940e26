//! What a page needs to say a reason, and to show it on the board.

use super::Reason;
use crate::review::remark::{Detail, Remark};
use crate::rules::{Square, Squares};

/// One of a graded move's two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Branch {
    Played,
    Best,
}

/// The board on which a reason is plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub branch: Branch,
    /// How many moves of that line are on the board: one at least.
    pub moves: usize,
}

impl Reason {
    /// The squares that its sentence speaks of, besides the two moves.
    pub fn squares(self) -> Squares {
        self.remark().squares()
    }

    /// The squares that its sentence names. Those that it only counts make sense only in its scene.
    pub fn named_squares(self) -> Squares {
        let mut remark = self.remark();
        remark.details.retain(|(_, detail)| !matches!(detail, Detail::Counted(_)));
        remark.squares()
    }

    /// Its own details. The two moves, the sides and the scene are for the caller to add.
    pub(in crate::review) fn remark(self) -> Remark {
        use Detail::{Counted, Listed};
        use Reason::*;
        let remark = Remark::new(self.into());
        match self {
            WipeOut | MissedPass | HastyCorner | EarlyEdge | SpareMove | Cramped | Outside => {
                remark
            }
            GaveCorner { corner }
            | MissedCorner { corner }
            | XSquareFalls { corner }
            | ForcedCorner { corner }
            | MissedForcedCorner { corner }
            | DistantCorner { corner }
            | MissedDistantCorner { corner }
            | XSquare { corner }
            | CSquare { corner } => remark.with("corner", corner),
            Wedge { after, discs, corner } | MissedWedge { after, discs, corner } => {
                remark.with("after", after).with("discs", Listed(discs)).with("corner", corner)
            }
            UnbalancedEdge { after, discs, corner } | DiagonalCut { after, discs, corner } => {
                remark.with("after", after).with("discs", Counted(discs)).with("corner", corner)
            }
            Swindle { first, second } | MissedSwindle { first, second } => {
                remark.with("first", first).with("second", second)
            }
            NoSafeMoves { after, left, could } | MissedSqueeze { after, left, keeps: could } => {
                remark.with("after", after).with("left", Counted(left)).with("could", could)
            }
            EvenRegion { even, odd } => remark.with("even", Listed(even)).with("odd", Listed(odd)),
            Parity { region, last } => remark.with("region", Listed(region)).with("last", last),
            MustPass { after }
            | MissedLaterPass { after }
            | QuietReply { after }
            | BestReply { after }
            | LostTempo { after } => remark.with("after", after),
            EdgeReply { after, retakes } => {
                remark.with("after", after).with("retakes", u8::from(retakes))
            }
            Count { discs, could } => remark.with_scores(discs, could),
            FewMoves { replies, played, .. } => {
                remark.with("mine", played.0).with("theirs", Counted(replies))
            }
            LaterFrontier { discs, .. } => remark.with("discs", Counted(discs)),
            LaterFewMoves { moves, .. } => remark.with("moves", Counted(moves)),
            BrokeWall { discs, opens } => {
                remark.with("discs", Counted(discs)).with("opens", Listed(opens))
            }
            BuiltWall { discs } => remark.with("discs", Counted(discs)),
            LoudMove { discs } => remark.with("discs", Listed(discs)),
            Frontier { discs, could }
            | Greedy { discs, could }
            | ManyFlips { discs, could }
            | GaveStable { discs, could, .. }
            | MissedStable { discs, keeps: could, .. } => {
                remark.with("discs", Counted(discs)).with("could", could)
            }
            OpenedMoves { opens, could } => {
                remark.with("opens", Listed(opens)).with("could", could)
            }
            KeySquare { square } | LoneSquare { square } => remark.with("square", square),
        }
    }

    /// Where to show it, given the lines that it was found in.
    pub fn scene(self, played: &[Square], best: &[Square]) -> Scene {
        use Reason::*;
        let (branch, after) = match self {
            UnbalancedEdge { after, .. }
            | Wedge { after, .. }
            | Swindle { first: after, .. }
            | DiagonalCut { after, .. }
            | NoSafeMoves { after, .. }
            | MustPass { after }
            | GaveStable { after, .. }
            | QuietReply { after }
            | LostTempo { after }
            | EdgeReply { after, .. }
            | BestReply { after }
            | DistantCorner { corner: after }
            | LaterFrontier { after, .. }
            | LaterFewMoves { after, .. } => (Branch::Played, Some(after)),
            MissedWedge { after, .. }
            | MissedSwindle { first: after, .. }
            | MissedSqueeze { after, .. }
            | MissedLaterPass { after }
            | MissedDistantCorner { corner: after }
            | MissedStable { after, .. } => (Branch::Best, Some(after)),
            Count { .. } => (Branch::Played, played.last().copied()),
            MissedPass | MissedForcedCorner { .. } => (Branch::Best, None),
            _ => (Branch::Played, None),
        };
        let line = if branch == Branch::Played { played } else { best };
        let step = line.iter().position(|&square| Some(square) == after);
        Scene { branch, moves: step.unwrap_or(0) + 1 }
    }
}
