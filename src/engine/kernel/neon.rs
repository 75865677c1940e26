//! The kernels for 64-bit ARM processors: with NEON, and with its dot products too (a Raspberry
//! Pi 5, servers and Macs, but not a Pi 4).
//!
//! Only the network is in vectors. Two lanes gain little on moves and flips, since the plain
//! instructions shift as they combine, and moving a result out of a vector is slow.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::{Kernel, Portable};
use crate::engine::board::Board;
use crate::engine::eval::{HIDDEN, HIDDEN_SHIFT, Head, Inputs, Row, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct Arm<const DOTPROD: bool>(());

pub type Neon = Arm<false>;
pub type NeonDot = Arm<true>;

impl<const DOTPROD: bool> Arm<DOTPROD> {
    pub fn detect() -> Option<Self> {
        let has_products = !DOTPROD || is_aarch64_feature_detected!("dotprod");
        (is_aarch64_feature_detected!("neon") && has_products).then_some(Self(()))
    }

    /// One of the eight 16-byte parts of a row.
    #[inline(always)]
    fn eighth(self, row: &Row, which: usize) -> int8x16_t {
        let bytes: &[u8; 16] = &row.as_chunks().0[which];
        // SAFETY: `self` proves NEON, and the load reads the 16 bytes.
        unsafe { vld1q_s8(bytes.as_ptr().cast()) }
    }

    /// The saturating sum of rows, by eighths.
    #[inline(always)]
    fn sum<const N: usize>(self, rows: [&Row; N]) -> [int8x16_t; 8] {
        // SAFETY: `self` proves NEON.
        unsafe {
            let mut sums = [vdupq_n_s8(0); 8];
            for row in &rows {
                for (which, sum) in sums.iter_mut().enumerate() {
                    *sum = vqaddq_s8(*sum, self.eighth(row, which));
                }
            }
            sums
        }
    }

    /// The first layer's outputs, four to a word.
    #[inline(always)]
    fn first_layer(self, inputs: &Inputs) -> [i32; WIDTH / 4] {
        let [none, half] = [self.sum(inputs.turned(0)), self.sum(inputs.turned(2))];
        let [one, three] = [self.sum(inputs.turned(1)), self.sum(inputs.turned(3))];
        let mut active = [0; WIDTH / 4];
        for (n, words) in active.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            // SAFETY: `self` proves NEON, and the store fills the four words.
            unsafe {
                let odd = vqaddq_s8(one[(n + 6) % 8], three[(n + 2) % 8]);
                let sum = vmaxq_s8(vqaddq_s8(vqaddq_s8(none[n], half[n ^ 4]), odd), vdupq_n_s8(0));
                let low = vrshrn_n_s16::<7>(vmull_s8(vget_low_s8(sum), vget_low_s8(sum)));
                let units = vrshrn_high_n_s16::<7>(low, vmull_high_s8(sum, sum));
                vst1q_s32(words.as_mut_ptr(), vreinterpretq_s32_s8(units));
            }
        }
        active
    }

    /// Adds to each lane of `sums` the products of its four bytes in `units` and in `weights`.
    #[inline(always)]
    fn add_products(self, sums: int32x4_t, units: int8x16_t, weights: int8x16_t) -> int32x4_t {
        // SAFETY: `self` proves NEON, and dot products if `DOTPROD` is set.
        unsafe {
            if DOTPROD {
                return sdot(sums, units, weights);
            }
            // Units of at most 127 keep these sums of two products within 16 bits.
            let low = vmull_s8(vget_low_s8(units), vget_low_s8(weights));
            vpadalq_s16(sums, vpaddq_s16(low, vmull_high_s8(units, weights)))
        }
    }
}

/// In assembly, since `vdotq_s32` is not yet in stable Rust.
#[inline]
#[target_feature(enable = "dotprod")]
fn sdot(mut sums: int32x4_t, a: int8x16_t, b: int8x16_t) -> int32x4_t {
    // SAFETY: the function's feature provides the instruction, which touches only these registers.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {a:v}.16b, {b:v}.16b",
            sums = inout(vreg) sums,
            a = in(vreg) a,
            b = in(vreg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

impl<const DOTPROD: bool> Kernel for Arm<DOTPROD> {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "dotprod")]
        fn compiled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: with `DOTPROD` set, `detect` found the feature.
        if DOTPROD { unsafe { compiled(work) } } else { Portable.enter(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        Portable.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        Portable.flips(board, square)
    }

    #[inline(always)]
    fn infer(self, inputs: &Inputs, head: Head) -> i32 {
        // SAFETY: `self` proves NEON.
        unsafe {
            let zero = vdupq_n_s32(0);
            let mut hidden = [zero; HIDDEN / 4];
            for (four, weights) in self.first_layer(inputs).into_iter().zip(head.weights()) {
                let units = vreinterpretq_s8_s32(vdupq_n_s32(four));
                for (which, sums) in hidden.iter_mut().enumerate() {
                    *sums = self.add_products(*sums, units, self.eighth(weights, which));
                }
            }
            let mut total = zero;
            for (which, sums) in hidden.into_iter().enumerate() {
                let sums = vaddq_s32(sums, vreinterpretq_s32_s8(self.eighth(head.biases(), which)));
                let units = vshrq_n_s32::<HIDDEN_SHIFT>(vmaxq_s32(sums, zero));
                let outputs = vreinterpretq_s32_s8(self.eighth(head.outputs(), which));
                total = vmlaq_s32(total, units, outputs);
            }
            vaddvq_s32(total)
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: every such processor has the instruction, and it changes nothing.
        unsafe {
            asm!(
                "prfm pldl1keep, [{place}]",
                place = in(reg) std::ptr::from_ref(place),
                options(readonly, nostack, preserves_flags),
            );
        }
    }
}
