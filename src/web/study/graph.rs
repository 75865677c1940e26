//! The graph of Black's advantage.

use super::subject::Subject;
use crate::review::{Grade, Judged, Review};
use crate::web::prelude::*;

const WIDTH: f32 = 360.0;
const HALF_HEIGHT: f32 = 56.0;

pub struct AdvantageGraph {
    /// An SVG path from the left edge to the right.
    pub curve: String,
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
    /// The worse the move the larger its point, so that colour is not the only cue.
    pub radius: f32,
    pub grade: Option<&'static str>,
    pub label: Html,
    pub link: Href,
    pub current: bool,
}

impl AdvantageGraph {
    pub fn new(subject: &Subject<'_>, review: &Review, at: usize) -> Self {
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
                y: -advantage / scale * HALF_HEIGHT,
                radius: judged.grade.map_or(1.0, |grade| 2.2 + f32::from(grade as u8)),
                grade,
                label: t.dotted(
                    [label].into_iter().chain(grade.map(|it| t.choice("grade", it).html())),
                ),
                link: subject.review.after(number),
                current: number == at,
            }
        };
        let points: Vec<_> =
            (1..).zip(review.moves.iter().zip(&review.advantage)).map(point).collect();
        let [first, last] = [points.first(), points.last()].map(|it| it.map_or(0.0, |it| it.y));
        let inner: String = points.iter().map(|it| format!("L{:.1} {:.1}", it.x, it.y)).collect();
        let exact_from = review.moves.iter().position(|judged| judged.exact);
        Self {
            curve: format!("M0 {first:.1}{inner}L{WIDTH} {last:.1}"),
            exact_from: exact_from.map(|index| index as f32 * step),
            scale,
            step,
            points,
        }
    }
}
