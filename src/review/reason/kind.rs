//! The ideas of play that reasons come under.

use strum::VariantArray;

use super::Reason;

/// What a reason is about. Its code is in JSON and in stored data, and so never changes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray
)]
#[strum(serialize_all = "snake_case")]
pub enum ReasonKind {
    WipeOut,
    LosesCorner,
    ForcedCorner,
    MissesCorner,
    XSquare,
    CSquare,
    Wedge,
    UnbalancedEdge,
    Diagonal,
    FewMoves,
    NoSafeMoves,
    MissesPass,
    Wall,
    Frontier,
    Tempo,
    Parity,
    Swindle,
    StableDiscs,
    Edge,
    Counting,
}

impl ReasonKind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Such as `loses_corner`. It parses back.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Reason {
    pub const fn kind(self) -> ReasonKind {
        use Reason::*;
        match self {
            WipeOut => ReasonKind::WipeOut,
            GaveCorner { .. } => ReasonKind::LosesCorner,
            ForcedCorner { .. } | DistantCorner { .. } => ReasonKind::ForcedCorner,
            MissedCorner { .. } | MissedForcedCorner { .. } | MissedDistantCorner { .. } => {
                ReasonKind::MissesCorner
            }
            XSquare { .. } | XSquareFalls { .. } => ReasonKind::XSquare,
            CSquare { .. } => ReasonKind::CSquare,
            Wedge { .. } | MissedWedge { .. } => ReasonKind::Wedge,
            UnbalancedEdge { .. } => ReasonKind::UnbalancedEdge,
            DiagonalCut { .. } => ReasonKind::Diagonal,
            FewMoves { .. }
            | OpenedMoves { .. }
            | LaterFewMoves { .. }
            | BestReply { .. }
            | Cramped => ReasonKind::FewMoves,
            NoSafeMoves { .. } | MissedSqueeze { .. } | MustPass { .. } => ReasonKind::NoSafeMoves,
            MissedPass | MissedLaterPass { .. } => ReasonKind::MissesPass,
            BrokeWall { .. } | BuiltWall { .. } => ReasonKind::Wall,
            Frontier { .. }
            | LaterFrontier { .. }
            | LoudMove { .. }
            | Greedy { .. }
            | QuietReply { .. }
            | ManyFlips { .. }
            | Outside => ReasonKind::Frontier,
            KeySquare { .. } | LostTempo { .. } | SpareMove | HastyCorner => ReasonKind::Tempo,
            EvenRegion { .. } | Parity { .. } | LoneSquare { .. } => ReasonKind::Parity,
            Swindle { .. } | MissedSwindle { .. } => ReasonKind::Swindle,
            GaveStable { .. } | MissedStable { .. } => ReasonKind::StableDiscs,
            EdgeReply { .. } | EarlyEdge => ReasonKind::Edge,
            Count { .. } => ReasonKind::Counting,
        }
    }
}
