//! What a review says about one move.

use askama::Template;

use crate::review::{Judged, rounded_loss};
use crate::web::text::{Decimal, Html, Words};

/// Stands in a sentence for the move that the reader is to find.
#[derive(Template)]
#[template(path = "study/blank.html")]
struct Blank {
    t: Words,
}

/// Why a graded move was bad, in a sentence.
pub fn explanation(t: Words, judged: &Judged) -> Option<Html> {
    judged.grade.map(|_| t.remarks(&judged.remarks()))
}

/// The same, with a blank in place of the better move.
fn riddle(t: Words, judged: &Judged) -> Html {
    t.remarks_naming(&judged.remarks(), |square| match square == judged.best {
        true => Html::rendered(&Blank { t }),
        false => Html::text(&square.to_string()),
    })
}

/// `It cost about 7 discs.`
pub fn cost(t: Words, judged: &Judged) -> Html {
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
    let cost = judged.reason.map(|_| cost(t, judged));
    t.sentences([Some(verdict), cost, t.pass_after(&judged.ply)].into_iter().flatten())
}
