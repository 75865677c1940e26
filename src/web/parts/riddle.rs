//! Why a move was bad, for a reader who has yet to find the better one.

use askama::Template;

use crate::review::Judged;
use crate::web::text::{Html, Words};

/// Stands in a sentence for the move that the reader is to find.
#[derive(Template)]
#[template(path = "parts/blank.html")]
struct Blank {
    t: Words,
}

/// What a review says of a graded move, with a blank in place of the better move.
pub fn riddle(t: Words, judged: &Judged) -> Html {
    t.remarks_naming(&judged.remarks(), |square| match square == judged.best {
        true => Html::rendered(&Blank { t }),
        false => Html::text(&square.to_string()),
    })
}

/// The riddle or, for a move with no reason, the reply to it. Empty if there is neither.
pub fn why_it_fails(t: Words, judged: &Judged) -> Html {
    match judged.reason {
        Some(_) => riddle(t, judged),
        None => t.remarks(&judged.refutation()),
    }
}
