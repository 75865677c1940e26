//! The network that scores each legal move.
//!
//! Every move passes through the same two layers. The second also sees the greatest value that each
//! unit of the first takes among the moves, and so compares a move with its rivals. The rating
//! enters only at the end, so one pass serves every rating.
//!
//! The file is the weights in the order of [`Network`]'s fields, as little-endian `i16`.

use std::sync::LazyLock;

use super::inputs::{Inputs, NUMBERS};
use super::patterns;

/// Units in the first layer.
pub const WIDTH: usize = 96;
/// Units in the second layer.
pub const HIDDEN: usize = 64;
/// The parts of a score: see [`terms`].
pub const TERMS: usize = 3;
/// A weight is stored as this many times itself.
pub const ONE: f32 = 4096.0;

#[derive(Clone)]
pub struct Network {
    /// A row for each of a move's numbers.
    pub numbers: Vec<[f32; WIDTH]>,
    pub patterns: Vec<[f32; WIDTH]>,
    /// A row for each unit of the first layer.
    pub own: Vec<[f32; HIDDEN]>,
    /// The same, for the unit's greatest value among the moves.
    pub rivals: Vec<[f32; HIDDEN]>,
    /// A row for each term.
    pub outputs: Vec<[f32; HIDDEN]>,
}

/// What the network works out for one move.
#[derive(Clone, Copy)]
pub struct Units {
    pub first: [f32; WIDTH],
    pub second: [f32; HIDDEN],
    pub outputs: [f32; TERMS],
}

impl Units {
    /// The greatest value of each unit of the first layer, among a position's moves.
    #[inline(always)]
    pub fn greatest(all: &[Self]) -> [f32; WIDTH] {
        let mut greatest = [0.0_f32; WIDTH];
        for units in all {
            for (greatest, &unit) in greatest.iter_mut().zip(&units.first) {
                *greatest = greatest.max(unit);
            }
        }
        greatest
    }
}

/// How much each output counts towards the score of a move. The score changes with the rating at
/// one slope below the middle of the range, and at another above it.
pub fn terms(rating: f32) -> [f32; TERMS] {
    let above = (rating - 1900.0) / 1000.0;
    [1.0, above, above.abs() / 2.0]
}

/// A move's score at a rating: the logarithm of its chance, but for a constant.
pub fn score(outputs: &[f32; TERMS], rating: f32) -> f32 {
    dot(outputs, &terms(rating))
}

impl Network {
    pub fn zero() -> Self {
        Self {
            numbers: vec![[0.0; WIDTH]; NUMBERS],
            patterns: vec![[0.0; WIDTH]; patterns::ROWS],
            own: vec![[0.0; HIDDEN]; WIDTH],
            rivals: vec![[0.0; HIDDEN]; WIDTH],
            outputs: vec![[0.0; HIDDEN]; TERMS],
        }
    }

    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Network> =
            LazyLock::new(|| Network::load(include_bytes!("weights.bin")));
        &BUILT_IN
    }

    pub fn load(file: &[u8]) -> Self {
        let mut network = Self::zero();
        let weights: Vec<_> = network.parts().into_iter().flatten().collect();
        assert_eq!(file.len(), 2 * weights.len(), "the weights are for another network");
        for (weight, &bytes) in weights.into_iter().zip(file.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / ONE;
        }
        network
    }

    /// All the weights, in the order of the file.
    pub fn parts(&mut self) -> [&mut [f32]; 5] {
        [
            self.numbers.as_flattened_mut(),
            self.patterns.as_flattened_mut(),
            self.own.as_flattened_mut(),
            self.rivals.as_flattened_mut(),
            self.outputs.as_flattened_mut(),
        ]
    }

    /// The units for each of a position's moves.
    #[inline(always)]
    pub fn run(&self, moves: &[Inputs]) -> Vec<Units> {
        let mut all = Vec::with_capacity(moves.len());
        for inputs in moves {
            let first = self.first_layer(inputs);
            all.push(Units { first, second: [0.0; HIDDEN], outputs: [0.0; TERMS] });
        }
        let rivals = add_rows([0.0; HIDDEN], &Units::greatest(&all), &self.rivals);
        for units in &mut all {
            units.second = rectified(add_rows(rivals, &units.first, &self.own));
            for (output, row) in units.outputs.iter_mut().zip(&self.outputs) {
                *output = dot(row, &units.second);
            }
        }
        all
    }

    #[inline(always)]
    fn first_layer(&self, inputs: &Inputs) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        for &row in &inputs.patterns {
            add_scaled(&mut sums, 1.0, &self.patterns[usize::from(row)]);
        }
        rectified(add_rows(sums, &inputs.floats(), &self.numbers))
    }
}

/// Adds each row to `sums`, times its factor.
#[inline(always)]
pub fn add_rows<const N: usize>(
    mut sums: [f32; N],
    factors: &[f32],
    rows: &[[f32; N]],
) -> [f32; N] {
    for (&factor, row) in factors.iter().zip(rows) {
        add_scaled(&mut sums, factor, row);
    }
    sums
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    *sums = std::array::from_fn(|unit| sums[unit] + factor * row[unit]);
}

#[inline(always)]
fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = sum.max(0.0);
    }
    sums
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
