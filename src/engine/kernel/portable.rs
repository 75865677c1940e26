//! The kernel for any processor, and the reference for the others.

use super::{Kernel, RAYS};
use crate::engine::board::Board;
use crate::engine::eval::{HIDDEN, HIDDEN_SHIFT, Head, Inputs, Row, WIDTH, activation};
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
        let [none, one, half, three] = [0, 1, 2, 3].map(|turn| {
            let mut sums = [0; WIDTH];
            inputs.turned(turn).iter().for_each(|row| add_row(&mut sums, row));
            sums.rotate_right(turn * WIDTH / 4);
            sums
        });
        let active: [i16; WIDTH] = std::array::from_fn(|unit| {
            let add = |a: &[i8; WIDTH], b: &[i8; WIDTH]| a[unit].saturating_add(b[unit]);
            activation(add(&none, &half).saturating_add(add(&one, &three))).into()
        });
        let mut parts = [[0; 4]; HIDDEN];
        for (eight, weights) in active.as_chunks::<8>().0.iter().zip(head.weights().as_chunks().0) {
            add_products(&mut parts, eight, weights);
        }
        let number = |row: &Row, unit: usize| i32::from_le_bytes(row.as_chunks().0[unit]);
        let output = |unit: usize| {
            let hidden = number(head.biases(), unit).wrapping_add(parts[unit].iter().sum());
            (hidden.max(0) >> HIDDEN_SHIFT).wrapping_mul(number(head.outputs(), unit))
        };
        (0..HIDDEN).map(output).fold(0, i32::wrapping_add)
    }
}

// The compiler vectorises these two loops for any processor, but only while they stand alone.

#[inline(never)]
fn add_row(sums: &mut [i8; WIDTH], row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.saturating_add(weight as i8);
    }
}

/// Inputs of at most 127 keep a sum of two products within 16 bits.
#[inline(never)]
fn add_products(parts: &mut [[i32; 4]; HIDDEN], inputs: &[i16; 8], weights: &[Row; 2]) {
    let repeat = |start: usize| -> [i16; 16] { std::array::from_fn(|n| inputs[start + n % 4]) };
    let first = repeat(0);
    let second = repeat(4);
    let [of_first, of_second] = weights.each_ref().map(|row| row.as_chunks::<16>().0);
    for (chunk, parts) in parts.as_flattened_mut().as_chunks_mut::<16>().0.iter_mut().enumerate() {
        for (n, part) in parts.iter_mut().enumerate() {
            let weight = |weights: &[[u8; 16]]| i16::from(weights[chunk][n] as i8);
            *part += i32::from(first[n] * weight(of_first) + second[n] * weight(of_second));
        }
    }
}
