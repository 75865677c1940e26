//! Fitting the model to labelled positions.
//!
//! A position touches few of the first layer's rows, so those take a plain gradient step at once,
//! larger for rows that are rarely seen. The heads gather a batch and take a step of Adam.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::model::{Head, LIMIT, Model, OUTPUT_SCORE};
use super::samples::Sample;
use crate::engine::eval::{FEATURE_ROWS, Features, HEADS, HIDDEN, MOST_ROWS, WIDTH, phase};
use crate::engine::kernel::{AnyKernel, Kernel, enter, with_kernel};
use crate::engine::value::DISC;
use crate::lab::progress::Progress;

const BATCH: usize = 2048;
/// The learning rates at their peak. Both fall to zero over a round.
const HEAD_RATE: f32 = 0.003;
const ROW_RATE: f32 = 0.12;
/// An error of more than six discs pulls no harder than one of six.
const HUBER: f32 = 6.0 * DISC as f32 / OUTPUT_SCORE;
const QUARTER: usize = WIDTH / 4;

/// A sample as the rows that it selects.
#[derive(Clone, Copy)]
struct Example {
    /// By quarter turn. The last turn has one row fewer.
    rows: [[u32; MOST_ROWS]; 4],
    head: usize,
    target: f32,
}

impl Example {
    #[inline(always)]
    fn new(kernel: impl Kernel, sample: Sample, symmetry: u8) -> Self {
        let board = sample.board.symmetry(symmetry);
        let features =
            Features::new(kernel, board, kernel.moves(board), kernel.moves(board.passed()));
        let mut rows = [[0; MOST_ROWS]; 4];
        for (turn, rows) in rows.iter_mut().enumerate() {
            for (slot, row) in rows.iter_mut().zip(features.turned(turn)) {
                *slot = row as u32;
            }
        }
        Self { rows, head: phase(board.empties()), target: f32::from(sample.score) / OUTPUT_SCORE }
    }

    #[inline(always)]
    fn turned(&self, turn: usize) -> &[u32] {
        &self.rows[turn][..MOST_ROWS - usize::from(turn == 3)]
    }
}

/// What the optimiser keeps for one head.
#[derive(Clone)]
struct Adam {
    gradient: Head,
    mean: Head,
    square: Head,
    /// The second layer's weights by its own units, for passing gradients back.
    transposed: [[f32; WIDTH]; HIDDEN],
}

impl Adam {
    #[inline(always)]
    fn step(&mut self, head: &mut Head, rate: f32) {
        let moments =
            self.mean.0.as_flattened_mut().iter_mut().zip(self.square.0.as_flattened_mut());
        let weights = head.0.as_flattened_mut().iter_mut().zip(self.gradient.0.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            // The tiny terms keep an idle unit's moments from becoming slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + 1e-10;
            *weight = (*weight - rate * *mean / square.sqrt()).clamp(-LIMIT, LIMIT);
            *gradient = 0.0;
        }
        for (unit, line) in self.transposed.iter_mut().enumerate() {
            for (input, weight) in line.iter_mut().enumerate() {
                *weight = head.0[input][unit];
            }
        }
    }
}

struct Trainer<'a> {
    model: &'a mut Model,
    adams: Vec<Adam>,
    /// For each row: its step relative to the others', and how much it shrinks with each.
    paces: Vec<(f32, f32)>,
}

/// Shows the model `steps` samples, each in a random orientation. Returns the root mean square
/// error in discs over the last tenth.
pub fn fit(
    model: &mut Model,
    samples: &mut [Sample],
    steps: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> f32 {
    with_kernel!(AnyKernel::fastest(), |kernel| Trainer::new(kernel, model, samples)
        .run(kernel, samples, steps, rng))
}

impl<'a> Trainer<'a> {
    fn new<K: Kernel>(kernel: K, model: &'a mut Model, samples: &[Sample]) -> Self {
        let stride = samples.len() / 2_000_000 + 1;
        let mut counts = vec![1.0_f32; FEATURE_ROWS];
        enter!(
            kernel,
            for (n, &sample) in samples.iter().step_by(stride).enumerate() {
                let example = Example::new(kernel, sample, (n % 8) as u8);
                (0..4)
                    .flat_map(|turn| example.turned(turn))
                    .for_each(|&row| counts[row as usize] += 1.0);
            }
        );
        let pace = |count: f32| {
            let count = count * stride as f32;
            let pace = (1e-3 * samples.len() as f32 / count).powf(0.45).min(2.0);
            (pace, 10.0 / (count + 20.0))
        };
        let adam = Adam {
            gradient: Head::ZERO,
            mean: Head::ZERO,
            square: Head::ZERO,
            transposed: [[0.0; WIDTH]; HIDDEN],
        };
        Self { model, adams: vec![adam; HEADS], paces: counts.into_iter().map(pace).collect() }
    }

    fn run<K: Kernel>(
        &mut self,
        kernel: K,
        samples: &mut [Sample],
        steps: usize,
        rng: &mut Xoshiro256PlusPlus,
    ) -> f32 {
        let mut progress = Progress::new("fitting", steps);
        let (mut done, mut squares, mut counted) = (0, 0.0, 0);
        while done < steps {
            samples.shuffle(rng);
            for batch in samples[..samples.len().min(steps - done)].chunks(BATCH) {
                let share = done as f32 / steps as f32;
                let rate = (1.0 - share).min(50.0 * share);
                let sum = enter!(kernel, self.learn_batch(kernel, batch, rate, rng));
                done += batch.len();
                progress.advance(batch.len());
                if done > steps / 10 * 9 {
                    (squares, counted) = (squares + f64::from(sum), counted + batch.len());
                }
            }
        }
        (squares / counted as f64).sqrt() as f32 * OUTPUT_SCORE / DISC as f32
    }

    /// Returns the sum of the squared errors.
    #[inline(always)]
    fn learn_batch(
        &mut self,
        kernel: impl Kernel,
        batch: &[Sample],
        rate: f32,
        rng: &mut Xoshiro256PlusPlus,
    ) -> f32 {
        for (adam, head) in self.adams.iter_mut().zip(&mut self.model.heads) {
            adam.step(head, rate * HEAD_RATE);
        }
        let (mut squares, mut waiting) = (0.0, None);
        // Each example waits a turn, while its rows are fetched from memory.
        for index in 0..=batch.len() {
            let mut next = None;
            if let Some(&sample) = batch.get(index) {
                let example = Example::new(kernel, sample, rng.random::<u8>() % 8);
                for &row in example.rows.as_flattened() {
                    for line in
                        self.model.rows.as_chunks::<WIDTH>().0[row as usize].as_chunks::<16>().0
                    {
                        kernel.prefetch(line);
                    }
                }
                next = Some(example);
            }
            if let Some(example) = std::mem::replace(&mut waiting, next) {
                squares += self.learn(kernel, &example, rate * ROW_RATE).powi(2);
            }
        }
        squares
    }

    /// Returns the error before the step.
    #[inline(always)]
    fn learn(&mut self, kernel: impl Kernel, example: &Example, rate: f32) -> f32 {
        let (Head(head), adam) = (&self.model.heads[example.head], &mut self.adams[example.head]);

        let rows = self.model.rows.as_chunks_mut::<WIDTH>().0;

        let mut sums = [[0.0; QUARTER]; 4];
        for turn in 0..4 {
            let mut turned = [0.0; WIDTH];
            for &row in example.turned(turn) {
                add(kernel, &mut turned, 1.0, &rows[row as usize]);
            }
            for (block, part) in turned.as_chunks().0.iter().enumerate() {
                add(kernel, &mut sums[(block + turn) % 4], 1.0, part);
            }
        }
        let sums = sums.as_flattened();
        let mut active = [0.0; WIDTH];
        for (active, sum) in active.iter_mut().zip(sums) {
            *active = sum.clamp(0.0, LIMIT);
        }
        let mut hidden = head[Head::BIASES];
        for (&input, weights) in active.iter().zip(head) {
            add(kernel, &mut hidden, input, weights);
        }
        let mut terms = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            hidden[unit] = hidden[unit].max(0.0);
            terms[unit] = hidden[unit] * head[Head::OUTPUTS][unit];
        }
        let output: f32 = terms.iter().sum();
        let error = output - example.target;

        // Huber's loss, with less weight on games that are already decided.
        let slope = error.clamp(-HUBER, HUBER) / (1.0 + 0.25 * output * output);
        let mut back = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            back[unit] = if hidden[unit] > 0.0 { slope * head[Head::OUTPUTS][unit] } else { 0.0 };
        }
        add(kernel, &mut adam.gradient.0[Head::OUTPUTS], slope, &hidden);
        add(kernel, &mut adam.gradient.0[Head::BIASES], 1.0, &back);
        for (gradient, &input) in adam.gradient.0.iter_mut().zip(&active) {
            add(kernel, gradient, input, &back);
        }
        let mut below = [0.0; WIDTH];
        for (&slope, weights) in back.iter().zip(&adam.transposed) {
            add(kernel, &mut below, slope, weights);
        }
        for (slope, (&sum, &active)) in below.iter_mut().zip(sums.iter().zip(&active)) {
            *slope = if sum == active { *slope } else { 0.0 };
        }
        for turn in 0..4 {
            let mut turned = [0.0; WIDTH];
            for (block, part) in turned.as_chunks_mut::<QUARTER>().0.iter_mut().enumerate() {
                *part = below.as_chunks().0[(block + turn) % 4];
            }
            for &row in example.turned(turn) {
                let (pace, shrink) = self.paces[row as usize];
                let (step, keep) = (rate * pace, 1.0 - rate * pace * shrink);
                mix(kernel, keep, &mut rows[row as usize], -step, &turned);
            }
        }
        error
    }
}

#[inline(always)]
fn mix<const N: usize>(
    kernel: impl Kernel,
    keep: f32,
    sums: &mut [f32; N],
    factor: f32,
    terms: &[f32; N],
) {
    for (sums, terms) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sums = kernel.mix(keep, sums, factor, terms);
    }
}

#[inline(always)]
fn add<const N: usize>(kernel: impl Kernel, sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    mix(kernel, 1.0, sums, factor, terms);
}
