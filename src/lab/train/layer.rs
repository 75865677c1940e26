//! The first layer in training: the sum of a board's rows, and a gradient step on them.
//!
//! A board touches few rows, so they take a plain step at once, larger for rows that are rarely seen.

use super::model::{FINE_BITS, ONE};
use super::samples::Sample;
use crate::engine::board::Board;
use crate::engine::eval::symmetry::{BLOCK, BLOCKS, Mirror, SHARING};
use crate::engine::eval::{Features, TURN_ROWS, WIDTH};
use crate::engine::kernel::Kernel;

/// The samples that are looked at to tell how common each row is.
const SURVEY: usize = 100_000;
/// The largest step of a row, relative to one that a thousandth of the boards select.
const MOST_PACE: f32 = 2.0;
/// The bits of a step below the last of a weight. They round it up or down at random.
const DITHER_BITS: u32 = 4;

type Row = [[i16; BLOCK]; BLOCKS];

/// A feature's stored row and its reflection, and its pace as a share of 16,384.
#[derive(Clone, Copy, Default)]
struct Link {
    row: u16,
    /// The pace above the lowest three bits, and the mirror in them.
    pace_and_mirror: u16,
}

/// The rows that a board selects, by quarter turn.
#[derive(Clone, Copy, Default)]
pub struct Selection([[Link; TURN_ROWS]; 4]);

pub struct Layer<'a> {
    rows: &'a mut [Row],
    links: Vec<Link>,
    /// By quarter turn and mirror: the block of a stored row that feeds each block of the sum.
    orders: [[[u8; BLOCKS]; 8]; 4],
}

#[inline(always)]
fn features(kernel: impl Kernel, board: Board) -> Features {
    Features::new(kernel, board, kernel.moves(board), kernel.moves(board.passed()))
}

impl<'a> Layer<'a> {
    /// Steps change only the feature rows that pass `is_free`.
    #[inline(always)]
    pub fn new(
        kernel: impl Kernel,
        weights: &'a mut [i16],
        is_free: fn(usize) -> bool,
        samples: &[Sample],
    ) -> Self {
        let sources = &SHARING.sources;
        let stride = samples.len() / SURVEY + 1;
        let mut counts = vec![1_u32; SHARING.stored_rows];
        for sample in samples.iter().step_by(stride) {
            let features = features(kernel, sample.board);
            for row in (0..4).flat_map(|turn| features.turned(turn)) {
                counts[usize::from(sources[row].row)] += 1;
            }
        }
        let typical = 1e-3 * (samples.len() / stride).max(1000) as f32;
        let links = sources.iter().enumerate().map(|(row, source)| {
            let pace = (typical / counts[usize::from(source.row)] as f32).sqrt() / MOST_PACE;
            let pace = if is_free(row) { (pace.min(1.0) * 16_383.0) as u16 } else { 0 };
            Link { row: source.row, pace_and_mirror: pace & !7 | source.mirror.index() as u16 }
        });
        let order = |turn, mirror: usize| Mirror::ALL[mirror % Mirror::ALL.len()].sources(turn);
        Self {
            rows: weights.as_chunks_mut().0.as_chunks_mut().0,
            links: links.collect(),
            orders: std::array::from_fn(|turn| std::array::from_fn(|mirror| order(turn, mirror))),
        }
    }

    #[inline(always)]
    pub fn select(&self, kernel: impl Kernel, board: Board) -> Selection {
        let features = features(kernel, board);
        let mut selection = Selection::default();
        for (turn, links) in selection.0.iter_mut().enumerate() {
            for (link, &row) in links.iter_mut().zip(&features.turned(turn)) {
                *link = self.links[row];
            }
        }
        selection
    }

    /// The sum of the rows, unit by unit. It saturates where the engine's does.
    #[inline(always)]
    pub fn sum(&self, kernel: impl Kernel, selection: &Selection) -> [f32; WIDTH] {
        let mut turns: [Row; 4] = [[[0; BLOCK]; BLOCKS]; 4];
        for ((turn, links), orders) in turns.iter_mut().zip(&selection.0).zip(&self.orders) {
            let mut sums: Row = [[0; BLOCK]; BLOCKS];
            for link in links {
                let row = &self.rows[usize::from(link.row)];
                let order = &orders[usize::from(link.pace_and_mirror & 7)];
                for (sums, &block) in sums.iter_mut().zip(order) {
                    *sums = kernel.add_shifted(sums, &row[usize::from(block) % BLOCKS], 0);
                }
            }
            *turn = sums;
        }
        let [none, one, half, three] = turns.each_ref().map(|turn| turn.as_flattened());
        let mut floats = [0.0; WIDTH];
        for (unit, float) in floats.iter_mut().enumerate() {
            let even = none[unit].saturating_add(half[unit]);
            let sum = even.saturating_add(one[unit].saturating_add(three[unit]));
            *float = f32::from(sum) * (1.0 / ONE / (1 << FINE_BITS) as f32);
        }
        floats
    }

    /// Adds `change` to each row, times its pace. Meanwhile it fetches the rows of `next`.
    #[inline(always)]
    pub fn step(
        &mut self,
        kernel: impl Kernel,
        [selection, next]: [&Selection; 2],
        change: &[f32; WIDTH],
        random: u64,
    ) {
        let scale = MOST_PACE * ONE * (1 << (FINE_BITS + DITHER_BITS + 1)) as f32;
        let mut changes: Row = [[0; BLOCK]; BLOCKS];
        for (fixed, change) in changes.as_flattened_mut().iter_mut().zip(change) {
            // Adding this leaves a small number's nearest integer in the low bits.
            const ROUNDER: f32 = 12_582_912.0;
            *fixed = ((change * scale).clamp(-32_000.0, 32_000.0) + ROUNDER).to_bits() as i16;
        }
        let dither = (random % (1 << DITHER_BITS)) as i16;
        for turn in 0..4 {
            for (link, next) in selection.0[turn].iter().zip(&next.0[turn]) {
                if let Some(next) = self.rows.get(usize::from(next.row)) {
                    next.iter().step_by(2).for_each(|line| kernel.prefetch(line));
                }
                if link.pace_and_mirror & !7 == 0 {
                    continue;
                }
                let row = &mut self.rows[usize::from(link.row)];
                let order = &self.orders[turn][usize::from(link.pace_and_mirror & 7)];
                let pace = link.pace_and_mirror as i16;
                for (change, &block) in changes.iter().zip(order) {
                    let weights = &mut row[usize::from(block) % BLOCKS];
                    let step = kernel.scale(change, pace, dither);
                    *weights = kernel.add_shifted(weights, &step, DITHER_BITS);
                }
            }
        }
    }
}
