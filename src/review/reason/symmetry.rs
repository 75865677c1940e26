//! A reason on a board that is turned or mirrored.

use super::Reason;
use crate::rules::{Square, Squares};

impl Reason {
    /// The same fact under one of the eight symmetries of the board. To find it again there could
    /// give another, where two corners or regions would do.
    pub(in crate::review) fn symmetry(mut self, which: u8) -> Self {
        let (squares, sets) = self.places();
        for square in squares {
            *square = square.symmetry(which);
        }
        for set in sets {
            *set = set.iter().map(|square| square.symmetry(which)).collect();
        }
        self
    }

    /// Every field that is a square, and every one that is a set of squares.
    fn places(&mut self) -> (Vec<&mut Square>, Vec<&mut Squares>) {
        use Reason::*;
        match self {
            WipeOut
            | MissedPass
            | HastyCorner
            | EarlyEdge
            | SpareMove
            | Cramped
            | Outside
            | Count { .. } => (vec![], vec![]),
            GaveCorner { corner }
            | MissedCorner { corner }
            | XSquareFalls { corner }
            | ForcedCorner { corner }
            | MissedForcedCorner { corner }
            | DistantCorner { corner }
            | MissedDistantCorner { corner }
            | XSquare { corner }
            | CSquare { corner } => (vec![corner], vec![]),
            MustPass { after }
            | MissedLaterPass { after }
            | QuietReply { after }
            | LostTempo { after }
            | EdgeReply { after, .. }
            | BestReply { after } => (vec![after], vec![]),
            KeySquare { square } | LoneSquare { square } => (vec![square], vec![]),
            Swindle { first, second } | MissedSwindle { first, second } => {
                (vec![first, second], vec![])
            }
            UnbalancedEdge { after, discs, corner }
            | Wedge { after, discs, corner }
            | MissedWedge { after, discs, corner }
            | DiagonalCut { after, discs, corner } => (vec![after, corner], vec![discs]),
            NoSafeMoves { after, left, .. } | MissedSqueeze { after, left, .. } => {
                (vec![after], vec![left])
            }
            GaveStable { after, discs, .. }
            | MissedStable { after, discs, .. }
            | LaterFrontier { after, discs, .. } => (vec![after], vec![discs]),
            LaterFewMoves { after, moves, .. } => (vec![after], vec![moves]),
            Parity { region, last } => (vec![last], vec![region]),
            EvenRegion { even, odd } => (vec![], vec![even, odd]),
            BrokeWall { discs, opens } => (vec![], vec![discs, opens]),
            BuiltWall { discs }
            | Frontier { discs, .. }
            | LoudMove { discs }
            | Greedy { discs, .. }
            | ManyFlips { discs, .. } => (vec![], vec![discs]),
            FewMoves { replies, .. } => (vec![], vec![replies]),
            OpenedMoves { opens, .. } => (vec![], vec![opens]),
        }
    }
}
