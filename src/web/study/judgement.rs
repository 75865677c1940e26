//! What a review says about one move.

use crate::review::{Judged, Reason};
use crate::web::text::{Decimal, Html, Words};

/// Discs, to the nearest whole one.
pub fn whole(discs: f32) -> u32 {
    discs.abs().round() as u32
}

/// Why a graded move was bad, in a sentence.
pub fn explanation(t: Words, judged: &Judged) -> Option<Html> {
    judged.grade?;
    let Judged { ply, best, value, loss, exact, .. } = *judged;
    let message = match judged.reason {
        Some(Reason::WipeOut) => t.say("reason-wipe-out"),
        Some(Reason::WonToLost) => t.say("reason-won-to-lost"),
        Some(Reason::WonToDrawn) => t.say("reason-won-to-drawn"),
        Some(Reason::DrawnToLost) => t.say("reason-drawn-to-lost"),
        Some(Reason::GaveCorner(corner)) => t.say("reason-gave-corner").with("corner", corner),
        Some(Reason::MissedCorner) => t.say("reason-missed-corner"),
        Some(Reason::XSquare(corner)) => t.say("reason-x-square").with("corner", corner),
        Some(Reason::MissedPass) => t.say("reason-missed-pass"),
        Some(Reason::FewMoves { played, best }) => t
            .say("reason-few-moves")
            .with("mine", played.0)
            .with("theirs", played.1)
            .with("could", best.0)
            .with("against", best.1),
        Some(Reason::CSquare(corner)) => t.say("reason-c-square").with("corner", corner),
        Some(Reason::Frontier { played, best }) => {
            t.say("reason-frontier").with("open", played).with("could", best)
        }
        None if exact => t.say("reason-none").with("discs", whole(loss)),
        None => t.say("reason-none-about").with("discs", whole(loss)),
    };
    let message = message.with("side", ply.mover()).with("other", ply.mover().opponent());
    let message = message.with("kept", whole(value)).with("left", whole(value - loss));
    Some(message.with("played", ply.square).with("best", best).html())
}

/// `It cost about 7 discs.`
pub fn cost(t: Words, judged: &Judged) -> Html {
    let message = if judged.exact { t.say("review-cost") } else { t.say("review-cost-about") };
    message.with("discs", whole(judged.loss)).html()
}

/// All that there is to say about a move, good or bad.
pub fn comment(t: Words, judged: &Judged, is_given: bool) -> Html {
    let Judged { best, loss, exact, .. } = *judged;
    let verdict = explanation(t, judged).unwrap_or_else(|| {
        let message = match () {
            () if is_given => t.say("review-given"),
            () if loss > 0.0 => {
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
    let cost = judged.grade.and(judged.reason).map(|_| cost(t, judged));
    t.sentences([Some(verdict), cost, t.pass_after(&judged.ply)].into_iter().flatten())
}
