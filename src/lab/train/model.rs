//! The network in floating point, and its conversion to the engine's integers.

use anyhow::ensure;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::eval::{
    FEATURE_ROWS, HEADS, HIDDEN, HIDDEN_SHIFT, OUTPUT_SHIFT, WIDTH, Weights,
};
use crate::engine::memory::Pages;
use crate::engine::value::DISC;

/// The integer that stands for 1 in the weights of both layers.
const ONE: f32 = 64.0;
/// The largest such weight, and the largest value of a first-layer unit.
pub const LIMIT: f32 = 127.0 / ONE;
/// The score that an output of 1 stands for.
pub const OUTPUT_SCORE: f32 = 16.0 * DISC as f32;

/// A line of weights for each first-layer unit, then the biases, then the output's weights.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Head(pub [[f32; HIDDEN]; WIDTH + 2]);

impl Head {
    pub const ZERO: Self = Self([[0.0; HIDDEN]; WIDTH + 2]);
    pub const BIASES: usize = WIDTH;
    pub const OUTPUTS: usize = WIDTH + 1;
}

pub struct Model {
    /// The first layer, a row after a row.
    pub rows: Pages<f32>,
    pub heads: Vec<Head>,
}

impl Model {
    /// A model that knows nothing. Its heads start alike, so that they agree on what units mean.
    pub fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut head = Head::ZERO;
        head.0[..WIDTH].as_flattened_mut().fill_with(|| rng.random_range(-0.25..0.25));
        head.0[Head::OUTPUTS] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 });
        let mut rows = Pages::zeroed(FEATURE_ROWS * WIDTH);
        rows.fill(0.005);
        Self { rows, heads: vec![head; HEADS] }
    }

    pub fn encode(&self) -> Vec<u8> {
        let rows = self.rows.iter();
        let heads = self.heads.iter().flat_map(|head| head.0.as_flattened());
        rows.chain(heads).flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn decode(bytes: &[u8]) -> anyhow::Result<Self> {
        let mut model =
            Self { rows: Pages::zeroed(FEATURE_ROWS * WIDTH), heads: vec![Head::ZERO; HEADS] };
        let size = size_of_val(&model.rows[..]) + size_of::<f32>() * HEADS * HIDDEN * (WIDTH + 2);
        ensure!(bytes.len() == size, "it has {} bytes, and a model has {size}", bytes.len());
        let rows = model.rows.iter_mut();
        let heads = model.heads.iter_mut().flat_map(|head| head.0.as_flattened_mut());
        for (number, bytes) in rows.chain(heads).zip(bytes.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
        }
        Ok(model)
    }

    pub fn quantise(&self) -> Weights {
        let byte = |weight: f32| (weight * ONE).round() as i8 as u8;
        let words = |numbers: [f32; HIDDEN], scale: f32| {
            numbers.map(|number| ((number * scale).round() as i32).to_le_bytes())
        };
        let output_scale = OUTPUT_SCORE * (1 << (OUTPUT_SHIFT + HIDDEN_SHIFT)) as f32 / (ONE * ONE);
        let mut bytes: Vec<_> = self.rows.iter().map(|&weight| byte(weight)).collect();
        for Head(head) in &self.heads {
            for four in head[..WIDTH].as_chunks::<4>().0 {
                bytes.extend((0..HIDDEN).flat_map(|unit| four.map(|line| byte(line[unit]))));
            }
            bytes.extend(words(head[Head::BIASES], ONE * ONE).as_flattened());
            bytes.extend(words(head[Head::OUTPUTS], output_scale).as_flattened());
        }
        let mut weights = Weights::zeroed();
        weights.rows_mut().as_flattened_mut().copy_from_slice(&bytes);
        weights
    }
}
