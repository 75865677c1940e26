//! What a review says of strength: how strongly each side played, and who finds a move.

use super::subject::Subject;
use crate::engine::human::Estimate;
use crate::game::Role;
use crate::level::Elo;
use crate::review::{Choices, Judged};
use crate::rules::ByColor;
use crate::web::prelude::*;

/// Nine players in ten are within this many deviations of the estimate.
const WIDTH: f32 = 1.645;

pub struct Strengths<'a> {
    t: Words,
    choices: &'a Choices,
    estimates: ByColor<Option<Estimate>>,
    /// The viewer's own, for the side that they played.
    own: ByColor<Option<Elo>>,
}

impl<'a> Strengths<'a> {
    pub fn new(viewer: &Viewer, subject: &Subject<'_>, choices: &'a Choices) -> Self {
        let strength = viewer.session.strength().map(|it| Elo::clamped(it.rating as i32));
        Self {
            t: subject.t,
            choices,
            estimates: choices.strength(subject.given),
            own: ByColor::from_fn(|side| strength.filter(|_| subject.role == Role::Plays(side))),
        }
    }

    /// Each side's estimate and its range. None if neither side chose enough moves.
    pub fn played_at(&self) -> Option<[Option<(u16, Html)>; 2]> {
        let shown = |Estimate { rating, deviation, .. }| {
            let [least, most] = [-WIDTH, WIDTH].map(|width| {
                rounded(
                    (f32::from(rating.get()) + width * f32::from(deviation))
                        .max(Elo::MIN.get().into()),
                )
            });
            let range = self.t.say("review-strength-range").with("least", least).with("most", most);
            (rounded(rating.get().into()), range.html())
        };
        let sides = Color::BOTH.map(|side| self.estimates[side].map(shown));
        sides.iter().any(Option::is_some).then_some(sides)
    }

    /// How many players find the move that was better than the graded one of that index.
    pub fn finders(&self, index: usize, judged: &Judged) -> Option<Html> {
        judged.grade?;
        let mover = judged.ply.mover();
        let (rating, message) = match self.own[mover] {
            Some(own) => (own, self.t.say("review-finders-own")),
            None => (self.estimates[mover]?.rating, self.t.say("review-finders")),
        };
        let percent = 100.0 * self.choices.before(index).chance(judged.best, rating);
        let percent = percent.round().clamp(1.0, 99.0) as u8;
        Some(message.with("percent", percent).with("rating", rounded(rating.get().into())).html())
    }
}

/// To the nearest fifty, which is already finer than an estimate is.
fn rounded(rating: f32) -> u16 {
    (rating / 50.0).round() as u16 * 50
}
