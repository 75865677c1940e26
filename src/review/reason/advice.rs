//! What to do differently next time.

use super::Reason;
use crate::review::Remark;

impl Reason {
    /// A rule of thumb that would have avoided the fault. It names no square.
    pub(in crate::review) const fn advice(self) -> Remark {
        use Reason::*;
        Remark::new(match self {
            WipeOut => "advice-last-discs",
            GaveCorner { .. } => "advice-check-corners",
            MissedCorner { .. } => "advice-take-corner",
            ForcedCorner { .. } | DistantCorner { .. } => "advice-guard-corner",
            MissedForcedCorner { .. } | MissedDistantCorner { .. } => "advice-aim-at-corner",
            UnbalancedEdge { .. } => "advice-unbalanced-edge",
            Wedge { .. } => "advice-close-gaps",
            MissedWedge { .. } => "advice-look-for-gaps",
            XSquare { .. } | XSquareFalls { .. } | CSquare { .. } => "advice-keep-off",
            DiagonalCut { .. } => "advice-diagonal",
            Swindle { .. } => "advice-keep-answer",
            MissedSwindle { .. } => "advice-look-for-pairs",
            MissedPass | MissedLaterPass { .. } => "advice-force-pass",
            NoSafeMoves { .. } | MustPass { .. } | LostTempo { .. } => "advice-keep-move",
            MissedSqueeze { .. } | OpenedMoves { .. } => "advice-few-replies",
            FewMoves { .. } | LaterFewMoves { .. } | Cramped => "advice-count-moves",
            EvenRegion { .. } | Parity { .. } => "advice-odd-regions",
            LoneSquare { .. } => "advice-lone-square",
            BrokeWall { .. } => "advice-leave-wall",
            BuiltWall { .. } | Frontier { .. } | LoudMove { .. } | Greedy { .. } => {
                "advice-flip-inside"
            }
            LaterFrontier { .. } | Outside => "advice-stay-inside",
            GaveStable { .. } => "advice-deny-stable",
            MissedStable { .. } => "advice-build-stable",
            KeySquare { .. } | SpareMove => "advice-shared-first",
            QuietReply { .. } | BestReply { .. } => "advice-spoil-reply",
            EdgeReply { .. } => "advice-edge-reply",
            HastyCorner => "advice-corner-waits",
            EarlyEdge => "advice-centre-first",
            ManyFlips { .. } => "advice-flip-few",
            Count { .. } => "advice-count",
        })
    }
}
