//! How much a move cost.

use std::cmp::Ordering::{Equal, Greater, Less};

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    /// Also any smaller loss that is known to change the result under perfect play.
    Mistake,
    Blunder,
}

impl Grade {
    /// Mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The loss in discs from which a move has this grade.
    pub const fn threshold(self) -> f32 {
        match self {
            Self::Inaccuracy => 3.0,
            Self::Mistake => 6.0,
            Self::Blunder => 12.0,
        }
    }

    /// `inaccuracy`, `mistake` or `blunder`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// What a move did to the result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(prefix = "why-", serialize_all = "kebab-case")]
pub enum ChangedResult {
    WonToLost,
    WonToDrawn,
    DrawnToLost,
}

impl ChangedResult {
    /// How the result changes between two exact values, if for the worse.
    pub(super) fn between(best: f32, played: f32) -> Option<Self> {
        match (best.partial_cmp(&0.0)?, played.partial_cmp(&0.0)?) {
            (Greater, Less) => Some(Self::WonToLost),
            (Greater, Equal) => Some(Self::WonToDrawn),
            (Equal, Less) => Some(Self::DrawnToLost),
            _ => None,
        }
    }
}

/// A loss to so many decimals. It is never rounded up to the threshold of a grade that it lacks.
pub fn rounded_loss(loss: f32, decimals: u8) -> f32 {
    let steps = 10_f32.powi(decimals.into());
    let next = Grade::ALL.into_iter().map(Grade::threshold).find(|&threshold| loss < threshold);
    (loss * steps).round().min(next.map_or(f32::MAX, |threshold| threshold * steps - 1.0)) / steps
}
