//! The network at the precision that training needs, and its conversion to a file of weights.

use anyhow::ensure;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::eval::symmetry::SHARING;
use crate::engine::eval::{COUNT_ROWS, HEADS, HIDDEN, HIDDEN_SHIFT, OUTPUT_SHIFT, WIDTH};
use crate::engine::memory::Pages;
use crate::engine::value::DISC;

/// The integer that stands for 1 in the engine's weights, in both layers.
pub const ONE: f32 = 64.0;
/// The largest such weight, and the sum at which a first-layer unit is clipped.
pub const LIMIT: f32 = 127.0 / ONE;
/// The bits that the first layer has below the engine's.
pub const FINE_BITS: u32 = 8;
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
    /// The first layer's stored rows, in fixed point: fitting waits on memory, and floats would
    /// take twice as much.
    pub rows: Pages<i16>,
    pub heads: Vec<Head>,
}

impl Model {
    fn zeroed() -> Self {
        Self { rows: Pages::zeroed(SHARING.stored_rows * WIDTH), heads: vec![Head::ZERO; HEADS] }
    }

    /// A model that knows nothing. Its heads start alike, so that they agree on what units mean.
    pub fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut model = Self::zeroed();
        let mut head = Head::ZERO;
        head.0[..WIDTH].as_flattened_mut().fill_with(|| rng.random_range(-0.2..0.2));
        head.0[Head::OUTPUTS] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 });
        model.heads.fill(head);
        // Every board selects four of these rows, so every unit starts active.
        model.rows[(SHARING.stored_rows - COUNT_ROWS) * WIDTH..].fill(5 << FINE_BITS);
        model
    }

    /// Moves every weight that share of the way to another model's.
    pub fn approach(&mut self, other: &Self, share: f32) {
        let fixed = (share * 256.0) as i32;
        for (own, &other) in self.rows.iter_mut().zip(other.rows.iter()) {
            let gap = i32::from(other) - i32::from(*own);
            *own = (i32::from(*own) + ((gap * fixed + 128) >> 8)) as i16;
        }
        for (own, other) in self.heads.iter_mut().zip(&other.heads) {
            let weights = own.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
            weights.for_each(|(own, other)| *own += share * (other - *own));
        }
    }

    /// Takes that share off every weight of the first layer.
    pub fn shrink_rows(&mut self, share: f32) {
        let kept = (1.0 - share).max(0.0);
        for weight in self.rows.iter_mut() {
            *weight = (f32::from(*weight) * kept).round() as i16;
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let rows: Vec<_> = self.rows.iter().map(|weight| weight.to_le_bytes()).collect();
        let mut bytes = rows.into_flattened();
        let heads = self.heads.iter().flat_map(|head| head.0.as_flattened());
        bytes.extend(heads.flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    pub fn decode(bytes: &[u8]) -> anyhow::Result<Self> {
        let mut model = Self::zeroed();
        let size = size_of_val(&model.rows[..]) + size_of_val(&model.heads[..]);
        ensure!(bytes.len() == size, "it has {} bytes, and a model has {size}", bytes.len());
        let (rows, heads) = bytes.split_at(size_of_val(&model.rows[..]));
        for (weight, bytes) in model.rows.iter_mut().zip(rows.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        let weights = model.heads.iter_mut().flat_map(|head| head.0.as_flattened_mut());
        for (weight, bytes) in weights.zip(heads.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        Ok(model)
    }

    /// The engine's file of weights.
    pub fn quantise(&self) -> Vec<u8> {
        let coarse =
            |&weight: &i16| (weight.saturating_add(1 << (FINE_BITS - 1)) >> FINE_BITS) as u8;
        let byte = |weight: f32| (weight * ONE).round() as i8 as u8;
        let words = |numbers: [f32; HIDDEN], scale: f32| {
            numbers.map(|number| ((number * scale).round() as i32).to_le_bytes())
        };
        let output_scale = OUTPUT_SCORE * (1 << (OUTPUT_SHIFT + HIDDEN_SHIFT)) as f32 / (ONE * ONE);
        let mut bytes: Vec<_> = self.rows.iter().map(coarse).collect();
        for Head(head) in &self.heads {
            for four in head[..WIDTH].as_chunks::<4>().0 {
                bytes.extend((0..HIDDEN).flat_map(|unit| four.map(|line| byte(line[unit]))));
            }
            bytes.extend(words(head[Head::BIASES], ONE * ONE).as_flattened());
            bytes.extend(words(head[Head::OUTPUTS], output_scale).as_flattened());
        }
        bytes
    }
}
