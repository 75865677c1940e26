//! The graph of Black's advantage.

use super::subject::Subject;
use crate::review::{Grade, Judged, Review};
use crate::web::prelude::*;

/// Places are in hundredths of the width and the height.
const WIDTH: f32 = 100.0;
const MIDDLE: f32 = 50.0;
/// How far from the middle the curve may go, so that its points stay inside.
const REACH: f32 = 42.0;

pub struct AdvantageGraph {
    /// An SVG path around what lies between the curve and the middle.
    pub area: String,
    /// Where the exact values begin.
    pub exact_from: Option<f32>,
    /// The advantage at the top edge, in discs.
    pub scale: f32,
    /// The width of a move.
    pub step: f32,
    pub points: Vec<GraphPoint>,
}

pub struct GraphPoint {
    pub x: f32,
    pub y: f32,
    pub is_key_moment: bool,
    pub label: Html,
    pub link: Href,
    pub current: bool,
}

impl AdvantageGraph {
    pub fn new(subject: &Subject<'_>, review: &Review, at: usize, key_moments: &[usize]) -> Self {
        let t = subject.t;
        let widest = review.advantage.iter().fold(0.0, |widest: f32, it| widest.max(it.abs()));
        let scale = (widest / 8.0).ceil().max(2.0) * 8.0;
        let step = WIDTH / review.moves.len().max(1) as f32;
        let point = |(number, (judged, &advantage)): (usize, (&Judged, &f32))| {
            let label =
                t.say("graph-point").with("number", number).with("square", judged.ply.square);
            let label = label.with("value", t.value(advantage, judged.exact)).html();
            let grade = judged.grade.map(Grade::name);
            GraphPoint {
                x: (number as f32 - 0.5) * step,
                y: MIDDLE - advantage / scale * REACH,
                is_key_moment: key_moments.contains(&number),
                label: t.dotted(
                    [label].into_iter().chain(grade.map(|it| t.choice("grade", it).html())),
                ),
                link: subject.review.after(number),
                current: number == at,
            }
        };
        let points: Vec<_> =
            (1..).zip(review.moves.iter().zip(&review.advantage)).map(point).collect();
        let [first, last] = [points.first(), points.last()].map(|it| it.map_or(MIDDLE, |it| it.y));
        let inner: String = points.iter().map(|it| format!("L{:.1} {:.1}", it.x, it.y)).collect();
        let exact_from = review.moves.iter().position(|judged| judged.exact);
        Self {
            area: format!("M0 {MIDDLE}V{first:.1}{inner}L{WIDTH} {last:.1}V{MIDDLE}z"),
            exact_from: exact_from.map(|index| index as f32 * step),
            scale,
            step,
            points,
        }
    }
}
