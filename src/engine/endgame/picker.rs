//! The moves of an endgame position, handed out in the order most likely to be quick.

use super::{lone_squares, odd_quadrants};
use crate::engine::board::{Board, CORNERS, Ones};
use crate::engine::kernel::Kernel;
use crate::rules::bits;

const X_SQUARES: u64 = 0x0042_0000_0000_4200;

/// The most moves that it can hold.
const N: usize = 16;

pub struct MovePicker {
    placed: [u64; N],
    flips: [u64; N],
    replies: [u64; N],
    /// A move's cost above its index in the low four bits, or all ones once it is taken.
    keys: [u16; N],
}

/// An estimate of the work of searching a move, below 4095.
#[inline(always)]
fn cost(board: Board, odd: u64, hint: u64, placed: u64, replies: u64) -> u64 {
    let count = |squares: u64| u64::from(squares.count_ones());
    let unless = |squares: u64, cost: u64| if placed & squares == 0 { cost } else { 0 };
    16 * (count(replies) + count(replies & CORNERS))
        + unless(hint, 1024)
        + unless(odd, 8)
        + unless(CORNERS, 8)
        + unless(!X_SQUARES, 4)
        + unless(lone_squares(board.empty()), 4)
}

impl MovePicker {
    /// A `hint` that is one of the `moves` comes first. `foresee` is shown the board after each move.
    #[inline(always)]
    pub fn new<K: Kernel>(
        kernel: K,
        board: Board,
        moves: u64,
        hint: u64,
        foresee: impl Fn(Board),
    ) -> Self {
        let mut picker =
            Self { placed: [0; N], flips: [0; N], replies: [0; N], keys: [u16::MAX; N] };
        let odd = odd_quadrants(board.empty());
        let mut left = moves;
        let mut index = 0;
        if K::WIDE {
            let lanes = kernel.spread(moves);
            for (lane, &placed) in lanes.iter().enumerate() {
                let flips = bits::flips(board.player, board.opponent, placed);
                let replies = bits::moves(board.opponent ^ flips, board.player | flips | placed);
                let key = cost(board, odd, hint, placed, replies) << 4 | lane as u64;
                picker.set(lane, placed, flips, replies, if placed == 0 { u64::MAX } else { key });
            }
            for lane in 0..moves.count_ones().min(8) {
                foresee(picker.child(board, lane as usize));
            }
            if moves.count_ones() <= 8 {
                return picker;
            }
            left = moves & (lanes[7] << 1).wrapping_neg();
            index = 8;
        }
        for square in Ones(left) {
            let flips = kernel.flips(board, square);
            foresee(board.after(square, flips));
            let replies = kernel.moves(board.after(square, flips));
            let key = cost(board, odd, hint, 1 << square, replies) << 4 | index as u64;
            picker.set(index % N, 1 << square, flips, replies, key);
            index += 1;
        }
        picker
    }

    #[inline(always)]
    fn set(&mut self, index: usize, placed: u64, flips: u64, replies: u64, key: u64) {
        self.placed[index] = placed;
        self.flips[index] = flips;
        self.replies[index] = replies;
        self.keys[index] = key as u16;
    }

    #[inline(always)]
    fn child(&self, board: Board, index: usize) -> Board {
        let flips = self.flips[index];
        Board {
            player: board.opponent ^ flips,
            opponent: board.player | flips | self.placed[index],
        }
    }

    /// The next move, the board after it and the replies there. There must be a move left.
    #[inline(always)]
    pub fn take(&mut self, kernel: impl Kernel, board: Board) -> (u32, Board, u64) {
        let index = usize::from(kernel.take_least(&mut self.keys)) % N;
        (self.placed[index].trailing_zeros(), self.child(board, index), self.replies[index])
    }
}
