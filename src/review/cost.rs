//! What a move cost, in terms that a player can picture.

use super::{Detail, Judged, Remark, RunningCount};

/// A loss of more than half the board sounds like more discs than the mover had.
const LARGEST_COST: f32 = 32.0;

/// A large loss that gave away the lead, as the margin before it and after it.
pub fn swing(value: f32, loss: f32, exact: bool) -> Option<Remark> {
    let ahead = value.round();
    let behind = (loss - value).round();
    let id = if exact { "why-swing" } else { "why-swing-about" };
    let remark = Remark::new(id).with("ahead", ahead as u8).with("behind", behind as u8);
    (loss > LARGEST_COST && ahead > 0.0 && behind > 0.0).then_some(remark)
}

impl Judged {
    /// The final count along both lines if it is known, or else the estimated loss.
    pub(super) fn cost(&self) -> Remark {
        if !self.exact {
            let cost = Remark::new("why-cost-about").with("discs", self.discs_lost());
            return swing(self.value, self.loss, false).unwrap_or(cost);
        }
        let discs = |margin: f32| (32.0 + margin / 2.0) as u8;
        let id = self.changed_result.map_or("why-final-count", Into::into);
        Remark::new(id).with_scores(discs(self.value_after()), discs(self.value))
    }

    /// The mover's discs after each move of both lines, in a short endgame.
    pub(super) fn running_counts(&self) -> Option<Remark> {
        let played = RunningCount::along(self.played_line, &self.ply.before)?;
        let best = RunningCount::along(self.best_line, &self.ply.before)?;
        let remark = Remark::new("why-running-count").with("mine", Detail::Running(played));
        Some(remark.with("could", Detail::Running(best)))
    }
}
