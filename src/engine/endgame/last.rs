//! The last four squares, where trying each is quicker than finding the legal moves.
//!
//! Every function answers whether the margin in discs is above `alpha`, and fails soft.

use crate::engine::board::{Board, Ones};
use crate::engine::kernel::{Kernel, enter, ray};

/// Below any margin: no move has been found yet.
const NO_MOVE: i32 = -100;

/// Twice the discs that a move flips in a full line, by its place there and the player's discs.
static SWING: [[u8; 256]; 8] = {
    let mut swing = [[0; 256]; 8];
    let mut at = 0_usize;
    while at < 8 * 256 {
        let place = at / 256;
        let line = at % 256;
        let above = line >> (place + 1);
        let below = line & ((1 << place) - 1);
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        swing[place][line] = 2 * (up + down) as u8;
        at += 1;
    }
    swing
};

/// For each square: its two diagonals, and the squares next to it.
static AROUND: [([u64; 2], u64); 64] = {
    let mut around = [([0; 2], 0); 64];
    let mut square = 0;
    while square < 64 {
        let falling = ray(square, 1, 1) | ray(square, -1, -1);
        let rising = ray(square, -1, 1) | ray(square, 1, -1);
        around[square] = ([falling, rising], super::neighbours(1 << square));
        square += 1;
    }
    around
};

/// What the flips add to the margin when the owner of `discs` fills the only empty square.
#[inline(always)]
fn swing(discs: u64, square: u32) -> i32 {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let x = square as usize & 7;
    let y = square as usize >> 3 & 7;
    let [falling, rising] = AROUND[square as usize & 63].0;
    let top = |bits: u64, gather: u64| (bits.wrapping_mul(gather) >> 56) as usize;
    i32::from(SWING[x][usize::from((discs >> (8 * y)) as u8)])
        + i32::from(SWING[y][top(discs >> x & COLUMN, 0x0102_0408_1020_4080)])
        + i32::from(SWING[x][top(discs & falling, COLUMN)])
        + i32::from(SWING[x][top(discs & rising, COLUMN)])
}

/// The exact margin with one square left.
#[inline(always)]
pub fn one(board: Board, square: u32) -> i32 {
    let lead = 2 * board.player.count_ones() as i32 - 63;
    let mine = swing(board.player, square);
    let theirs = swing(board.opponent, square);
    let unplayed =
        std::hint::select_unpredictable(theirs == 0 && lead > 0, lead + 1, lead - 1 - theirs);
    std::hint::select_unpredictable(mine != 0, lead + 1 + mine, unplayed)
}

/// The best score from playing each first square of the lists and solving the others with `rest`,
/// or `NO_MOVE`. It stops at the first score above `alpha`.
macro_rules! try_each {
    ($this:ident.$rest:ident, $board:expr, $alpha:expr, $([$square:expr, $($other:expr),+]),+) => {
        'tried: {
            let mut best = NO_MOVE;
            $(
                let flips = $this.kernel.flips($board, $square);
                if flips != 0 {
                    let after = $board.after($square, flips);
                    best = best.max(-$this.$rest(after, -$alpha - 1, [$($other),+]));
                    if best > $alpha {
                        break 'tried best;
                    }
                }
            )+
            best
        }
    };
}

/// The solver for the last squares, which counts the positions that it visits.
pub struct Last<K> {
    pub kernel: K,
    pub nodes: u64,
}

impl<K: Kernel> Last<K> {
    #[inline(always)]
    fn one(&mut self, board: Board, _: i32, [a]: [u32; 1]) -> i32 {
        self.nodes += 1;
        one(board, a)
    }

    #[inline(always)]
    pub fn two(&mut self, board: Board, alpha: i32, [a, b]: [u32; 2]) -> i32 {
        self.nodes += 1;
        match try_each!(self.one, board, alpha, [a, b], [b, a]) {
            NO_MOVE => match try_each!(self.one, board.passed(), -alpha - 1, [a, b], [b, a]) {
                NO_MOVE => board.margin(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    pub fn three(&mut self, board: Board, alpha: i32, [a, b, c]: [u32; 3]) -> i32 {
        self.nodes += 1;
        match try_each!(self.two, board, alpha, [a, b, c], [b, a, c], [c, a, b]) {
            NO_MOVE => self.pass(board, alpha),
            score => score,
        }
    }

    /// Takes squares that are alone in their quadrant first, to have the last move there.
    #[inline(always)]
    pub fn four(&mut self, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        let empty = board.empty();
        let odd = super::odd_quadrants(empty) & empty;
        let mut first = odd;
        let mut second = empty ^ odd;
        let mut squares = [0; 4];
        for square in &mut squares {
            let from = if first != 0 { first } else { second };
            *square = from.trailing_zeros();
            first &= !(1 << *square);
            second &= !(1 << *square);
        }
        let [a, b, c, d] = squares;
        match try_each!(
            self.three,
            board,
            alpha,
            [a, b, c, d],
            [b, a, c, d],
            [c, d, a, b],
            [d, c, a, b]
        ) {
            NO_MOVE => self.pass(board, alpha),
            score => score,
        }
    }

    #[inline(never)]
    fn pass(&mut self, board: Board, alpha: i32) -> i32 {
        enter!(
            self.kernel,
            match self.kernel.moves(board.passed()) {
                0 => board.margin(),
                _ => -self.solve(board.passed(), -alpha - 1),
            }
        )
    }

    /// Solves a board with at most four empty squares.
    #[inline(never)]
    pub fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        let mut empty = Ones(board.empty());
        enter!(
            self.kernel,
            match [empty.next(), empty.next(), empty.next(), empty.next()] {
                [.., Some(_)] => self.four(board, alpha),
                [Some(a), Some(b), Some(c), _] => self.three(board, alpha, [a, b, c]),
                [Some(a), Some(b), ..] => self.two(board, alpha, [a, b]),
                [Some(a), ..] => one(board, a),
                _ => board.margin(),
            }
        )
    }
}
