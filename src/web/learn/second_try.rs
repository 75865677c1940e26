//! What is said of another try at a reviewed move, in a review or in practice.

use super::exercise::{Mood, Stage};
use super::see_lesson;
use crate::review::{Judged, RetryVerdict, swing};
use crate::web::prelude::*;

pub struct SecondTry {
    pub mood: Mood,
    pub stage: Stage,
    pub status: Html,
    pub text: Html,
    /// The way to the lesson, once the answer is known.
    pub lesson: Option<Html>,
}

impl SecondTry {
    /// With no verdict, it is the solution that is shown.
    pub fn new(viewer: &Viewer, judged: &Judged, verdict: Option<RetryVerdict>) -> Self {
        let t = viewer.words;
        let before = &judged.ply.before;
        let line = verdict.map_or(judged.best_line, |verdict| verdict.line).played_from(before);
        let square = line.moves()[0];
        if let Some(verdict) = verdict.filter(|verdict| !verdict.accepted) {
            let costs =
                if judged.exact { t.say("retry-costs") } else { t.say("retry-costs-about") };
            let costs = costs.with("square", square).with("discs", verdict.discs_lost()).html();
            let swing = swing(judged.value, verdict.loss, judged.exact);
            let costs = swing.map_or(costs, |swing| t.remarks(&[swing]));
            let refutation =
                Some(t.remarks(&verdict.refutation(before))).filter(|it| !it.is_empty());
            return Self {
                mood: Mood::Wrong,
                stage: Stage::Showing { line, opens_at: 2, tried: 1, mood: Mood::Wrong },
                status: t.say("retry-wrong").html(),
                text: t.sentences(refutation.into_iter().chain([costs])),
                lesson: None,
            };
        }
        let (mood, status) = match verdict {
            Some(_) => (Mood::Right, t.say("retry-right")),
            None => (Mood::Neutral, t.say("puzzle-solution")),
        };
        let praise = match square == judged.best {
            true => t.say("retry-is-best"),
            false => t.say("retry-is-close").with("best", judged.best),
        };
        let why = judged.grade.map(|_| t.remarks(&judged.remarks()));
        Self {
            mood,
            stage: Stage::Showing { line, opens_at: 1, tried: 1, mood },
            status: status.html(),
            text: t.sentences([praise.with("square", square).html()].into_iter().chain(why)),
            lesson: judged.reason.map(|reason| see_lesson(viewer, reason.kind())),
        }
    }
}
