//! What a review says about one move.

use crate::review::{Judged, rounded_loss, swing};
use crate::web::parts::riddle;
use crate::web::text::{Decimal, Html, Words};

/// Why a graded move was bad, what it cost, and what to do differently.
pub fn explanation(t: Words, judged: &Judged) -> Option<Html> {
    judged.grade.map(|_| t.remarks(&judged.remarks()))
}

/// `It cost about 7 discs.`, or a very large loss as a swing.
pub fn cost(t: Words, judged: &Judged) -> Html {
    if let Some(swing) = swing(judged.value, judged.loss, judged.exact) {
        return t.remarks(&[swing]);
    }
    let message = if judged.exact { t.say("review-cost") } else { t.say("review-cost-about") };
    message.with("discs", judged.discs_lost()).html()
}

/// All that there is to say about a move, good or bad. Until `is_answered`, it names no better one.
pub fn comment(t: Words, judged: &Judged, is_given: bool, is_answered: bool) -> Html {
    let best = judged.best;
    let exact = judged.exact;
    let loss = rounded_loss(judged.loss, 1);
    let why = if is_answered { explanation(t, judged) } else { Some(riddle(t, judged)) };
    let verdict = why.unwrap_or_else(|| {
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
    t.sentences([verdict].into_iter().chain(t.pass_after(&judged.ply)))
}
