//! The kernel for any processor, and the reference for the others.

use super::{Kernel, RAYS};
use crate::engine::board::Board;
use crate::engine::eval::{HIDDEN, HIDDEN_SHIFT, Head, Inputs, WIDTH};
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

    #[inline]
    fn infer(self, inputs: &Inputs, head: Head) -> i32 {
        let mut sums = [0_i16; WIDTH];
        for turn in 0..4 {
            let mut turned = [0_i16; WIDTH];
            for row in inputs.turned(turn) {
                for (sum, &weight) in turned.iter_mut().zip(row) {
                    *sum += i16::from(weight as i8);
                }
            }
            for (unit, part) in turned.iter().enumerate() {
                sums[(unit + turn * WIDTH / 4) % WIDTH] += part;
            }
        }
        let active = sums.map(|sum| sum.clamp(0, 127));
        let mut pairs = [0_i32; 2 * HIDDEN];
        for (four, weights) in active.as_chunks::<4>().0.iter().zip(head.weights()) {
            let weights = weights.as_flattened().as_chunks::<4>().0;
            for (pair, weights) in pairs.as_chunks_mut::<2>().0.iter_mut().zip(weights) {
                let term = |n: usize| i32::from(four[n]) * i32::from(weights[n] as i8);
                pair[0] += term(0) + term(1);
                pair[1] += term(2) + term(3);
            }
        }
        let number = |rows: &[[u8; WIDTH]; 2], unit: usize| {
            i32::from_le_bytes(rows.as_flattened().as_chunks().0[unit])
        };
        let output = |unit: usize| {
            let hidden =
                number(head.biases(), unit).wrapping_add(pairs[2 * unit] + pairs[2 * unit + 1]);
            (hidden.max(0) >> HIDDEN_SHIFT).wrapping_mul(number(head.outputs(), unit))
        };
        (0..HIDDEN).map(output).fold(0, i32::wrapping_add)
    }
}
