//! The graph of Black's advantage.

use askama::Template;

use super::review::ReviewPage;
use super::words;
use crate::review::Grade;
use crate::rules::Color;

const WIDTH: f32 = 360.0;
const HALF_HEIGHT: f32 = 56.0;

#[derive(Template)]
#[template(path = "parts/graph.html")]
pub struct Graph<'a> {
    page: &'a ReviewPage<'a>,
    points: Vec<Point>,
    step: f32,
    /// The advantage at the top edge, in discs.
    scale: f32,
}

struct Point {
    x: f32,
    y: f32,
    grade: Option<Grade>,
    label: String,
}

impl<'a> Graph<'a> {
    pub fn new(page: &'a ReviewPage<'a>) -> Self {
        let review = page.review;
        let widest =
            review.advantage.iter().fold(0.0, |widest: f32, value| widest.max(value.abs()));
        let (scale, step) =
            ((widest / 8.0).ceil().max(2.0) * 8.0, WIDTH / review.moves.len().max(1) as f32);
        let point = |(index, advantage): (usize, &f32)| {
            let judged = &review.moves[index];
            let grade = judged.grade.map(|grade| format!(", {}", grade.name())).unwrap_or_default();
            let value = words::value(*advantage, judged.exact);
            Point {
                x: (index as f32 + 0.5) * step,
                y: -advantage / scale * HALF_HEIGHT,
                grade: judged.grade,
                label: format!(
                    "Move {}, {}{grade}: {value} for {}",
                    index + 1,
                    judged.ply.square,
                    page.v.side(Color::Black)
                ),
            }
        };
        Self { page, points: review.advantage.iter().enumerate().map(point).collect(), step, scale }
    }

    /// The curve from the left edge to the right.
    fn curve(&self) -> String {
        let end = self.points.last().map_or(0.0, |point| point.y);
        let inner: String =
            self.points.iter().map(|point| format!("L{:.1} {:.1}", point.x, point.y)).collect();
        format!(
            "M0 {:.1}{inner}L{WIDTH} {end:.1}",
            self.points.first().map_or(0.0, |point| point.y)
        )
    }

    /// The worse the move the larger its point, so that colour is not the only cue.
    fn radius(grade: &Grade) -> f32 {
        2.2 + f32::from(*grade as u8)
    }

    /// Where the exact values begin.
    fn exact_from(&self) -> Option<f32> {
        self.page
            .review
            .moves
            .iter()
            .position(|judged| judged.exact)
            .map(|index| index as f32 * self.step)
    }
}
