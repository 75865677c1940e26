//! The graph of somebody's average loss over time.

use crate::notation::Date;
use crate::time::WallTime;
use crate::training::GAMES_A_POINT;
use crate::web::text::{Html, Words};

/// Where the first and the last point are, across.
const ACROSS: (f32, f32) = (32.0, 350.0);
const BASELINE: f32 = 112.0;
const HEIGHT: f32 = 100.0;

pub struct Trend {
    pub games_a_point: usize,
    /// The loss at the top.
    pub scale: f32,
    /// The graph in a sentence.
    pub summary: Html,
    pub points: Vec<TrendPoint>,
}

pub struct TrendPoint {
    pub x: u32,
    pub y: u32,
    pub date: Html,
    pub loss: f32,
}

impl Trend {
    /// None with fewer than two points.
    pub fn of(t: Words, losses: &[(WallTime, f32)]) -> Option<Self> {
        let [(_, first), .., (_, last)] = losses else { return None };
        let scale = losses.iter().map(|&(_, loss)| loss).fold(1.0, f32::max).ceil();
        let step = (ACROSS.1 - ACROSS.0) / (losses.len() - 1) as f32;
        let point = |(index, &(at, loss)): (usize, &(WallTime, f32))| TrendPoint {
            x: (ACROSS.0 + index as f32 * step) as u32,
            y: (BASELINE - HEIGHT * loss / scale) as u32,
            date: Date::on(at).map(|it| t.date(it)).unwrap_or_default(),
            loss,
        };
        let summary = t.say("progress-trend-summary").with("first", t.decimal(first));
        Some(Self {
            games_a_point: GAMES_A_POINT,
            scale,
            summary: summary.with("last", t.decimal(last)).html(),
            points: losses.iter().enumerate().map(point).collect(),
        })
    }
}
