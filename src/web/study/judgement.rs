//! What a review says about one move.

use crate::review::{Judged, rounded_loss};
use crate::web::text::{Decimal, Html, Words};

/// Why a graded move was bad, in a sentence.
pub fn explanation(t: Words, judged: &Judged) -> Option<Html> {
    judged.grade.map(|_| t.remarks(&judged.remarks()))
}

/// `It cost about 7 discs.`
pub fn cost(t: Words, judged: &Judged) -> Html {
    let message = if judged.exact { t.say("review-cost") } else { t.say("review-cost-about") };
    message.with("discs", judged.discs_lost()).html()
}

/// All that there is to say about a move, good or bad.
pub fn comment(t: Words, judged: &Judged, is_given: bool) -> Html {
    let best = judged.best;
    let exact = judged.exact;
    let loss = rounded_loss(judged.loss, 1);
    let verdict = explanation(t, judged).unwrap_or_else(|| {
        let message = match () {
            () if is_given => t.say("review-given"),
            () if judged.loss > 0.0 => {
                let message = t.say("review-close").with("loss", t.amount(loss, exact));
                message
                    .with("discs", Decimal { number: loss, digits: usize::from(!exact) })
                    .with("best", best)
            }
            () if exact => t.say("review-best"),
            () => t.say("review-best-found"),
        };
        message.html()
    });
    let cost = judged.reason.map(|_| cost(t, judged));
    t.sentences([Some(verdict), cost, t.pass_after(&judged.ply)].into_iter().flatten())
}
