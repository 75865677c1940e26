//! The kernel for any processor, and the reference for the others.

use super::{Kernel, RAYS};
use crate::engine::board::Board;
use crate::engine::eval::{HIDDEN, HIDDEN_SHIFT, Head, Inputs, Row, WIDTH};
use crate::rules::bits;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        bits::moves(board.player, board.opponent)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        let [up, down] = &RAYS.0[square as usize & 63];
        let mut flips = 0;
        for (up, down) in up.iter().zip(down) {
            // A run ends at the nearest square that is not the opponent's.
            let ends = up & !board.opponent;
            let closer = ends & ends.wrapping_neg() & board.player;
            flips |= up & closer.saturating_sub(1);
            let nearest = 1 << (down & !board.opponent | 1).ilog2();
            flips |= down & (nearest & down & board.player).wrapping_neg() << 1;
        }
        flips
    }

    fn infer(self, inputs: &Inputs, head: Head) -> i32 {
        let mut sums = [0; WIDTH];
        // From the last turn to the first, moving on by a quarter between them.
        for turn in (0..4).rev() {
            sums = std::array::from_fn(|unit| sums[(unit + WIDTH - WIDTH / 4) % WIDTH]);
            for row in &inputs.turned(turn) {
                add_row(&mut sums, row);
            }
        }
        let active = sums.map(|sum| sum.clamp(0, 127));
        let mut parts = [[0; 4]; HIDDEN];
        for (eight, weights) in active.as_chunks::<8>().0.iter().zip(head.weights().as_chunks().0) {
            add_products(&mut parts, eight, weights);
        }
        let number = |rows: &[Row; 2], unit: usize| {
            i32::from_le_bytes(rows.as_flattened().as_chunks().0[unit])
        };
        let output = |unit: usize| {
            let hidden = number(head.biases(), unit).wrapping_add(parts[unit].iter().sum());
            (hidden.max(0) >> HIDDEN_SHIFT).wrapping_mul(number(head.outputs(), unit))
        };
        (0..HIDDEN).map(output).fold(0, i32::wrapping_add)
    }
}

// The compiler vectorises these two loops for any processor, but only while they stand alone.

#[inline(never)]
fn add_row(sums: &mut [i16; WIDTH], row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum += i16::from(weight as i8);
    }
}

/// Inputs of at most 127 keep a sum of two products within 16 bits.
#[inline(never)]
fn add_products(parts: &mut [[i32; 4]; HIDDEN], inputs: &[i16; 8], weights: &[[Row; 2]; 2]) {
    let repeat = |start: usize| -> [i16; 16] { std::array::from_fn(|n| inputs[start + n % 4]) };
    let (first, second) = (repeat(0), repeat(4));
    let [of_first, of_second] =
        weights.each_ref().map(|rows| rows.as_flattened().as_chunks::<16>().0);
    for (chunk, parts) in parts.as_flattened_mut().as_chunks_mut::<16>().0.iter_mut().enumerate() {
        for (n, part) in parts.iter_mut().enumerate() {
            let weight = |weights: &[[u8; 16]]| i16::from(weights[chunk][n] as i8);
            *part += i32::from(first[n] * weight(of_first) + second[n] * weight(of_second));
        }
    }
}
