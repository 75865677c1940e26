//! The patterns of squares, and the index of what a board has on them.

use crate::engine::board::Board;

pub const PATTERNS: usize = 8;

/// Each pattern's squares, in one of its four rotations.
pub const SHAPES: [&str; PATTERNS] = [
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d1 e1 f1 c2 d2 e2 f2",
];

/// Squares around a corner. Which of them are moves for each side, and which are empty, tells who
/// can get into a region and who will have the last move there.
pub const REGION: &str = "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 a4 b4";
pub const REGION_ROWS: usize = 1 << REGION.len().div_ceil(3);

pub const fn length(pattern: usize) -> usize {
    SHAPES[pattern].len().div_ceil(3)
}

/// The first row of each pattern, and the end of the last.
pub const STARTS: [usize; PATTERNS + 1] = {
    let mut starts = [0; PATTERNS + 1];
    let mut pattern = 0;
    while pattern < PATTERNS {
        starts[pattern + 1] = starts[pattern] + 3_usize.pow(length(pattern) as u32);
        pattern += 1;
    }
    starts
};

/// An index for each pattern, in each of the four rotations.
pub type Indices = [u16; 4 * PATTERNS];

/// Where some quarter turns of the board take a square.
pub const fn turned(square: usize, turn: usize) -> usize {
    let x = square % 8;
    let y = square / 8;
    [8 * y + x, 8 * x + 7 - y, 63 - (8 * y + x), 63 - (8 * x + 7 - y)][turn]
}

/// A shape's `nth` square after some quarter turns.
pub const fn square(shape: &str, nth: usize, turn: usize) -> usize {
    let name = shape.as_bytes();
    turned((8 * (name[3 * nth + 1] - b'1') + name[3 * nth] - b'a') as usize, turn)
}

#[repr(align(64))]
struct Digits([[Indices; 256]; 8]);

/// By row of the board and set of squares in it: what a digit 1 on those adds to each index.
static DIGITS: Digits = {
    let mut digits = [[[0; 4 * PATTERNS]; 256]; 8];
    let mut lane = 0;
    while lane < 4 * PATTERNS {
        let turn = lane / PATTERNS;
        let pattern = lane % PATTERNS;
        let mut nth = 0;
        while nth < length(pattern) {
            let square = square(SHAPES[pattern], nth, turn);
            let digit = 3_u16.pow(nth as u32);
            let bit = 1 << (square % 8);
            let mut set = bit;
            while set < 256 {
                digits[square / 8][set][lane] += digit;
                set = (set + 1) | bit;
            }
            nth += 1;
        }
        lane += 1;
    }
    Digits(digits)
};

/// Reads every pattern as a number in base three: 0 empty, 1 the player's, 2 the opponent's.
///
/// An index is a sum over the board's rows, so sixteen vector additions give them all. That is as
/// quick as updating them move by move, and leaves the search with no state to keep.
#[inline(always)]
pub fn indices(board: Board) -> Indices {
    let mut mine = [0; 4 * PATTERNS];
    let mut theirs = [0; 4 * PATTERNS];
    for (row, digits) in DIGITS.0.iter().enumerate() {
        let player = &digits[usize::from((board.player >> (8 * row)) as u8)];
        let opponent = &digits[usize::from((board.opponent >> (8 * row)) as u8)];
        for lane in 0..4 * PATTERNS {
            mine[lane] += player[lane];
            theirs[lane] += opponent[lane];
        }
    }
    for lane in 0..4 * PATTERNS {
        mine[lane] += 2 * theirs[lane];
    }
    mine
}

/// By row of the board and set of squares in it: their bits in each region's index, 16 to a region.
static REGION_BITS: [[u64; 256]; 8] = {
    let mut bits = [[0; 256]; 8];
    let mut at = 0;
    while at < 4 * REGION_ROWS.ilog2() as usize {
        let turn = at % 4;
        let nth = at / 4;
        let square = square(REGION, nth, turn);
        let bit = 1 << (square % 8);
        let mut set = bit;
        while set < 256 {
            bits[square / 8][set] |= 1 << (16 * turn + nth);
            set = (set + 1) | bit;
        }
        at += 1;
    }
    bits
};

/// Reads a set of squares in each of the four regions as a binary number, 16 bits to a region.
#[inline(always)]
pub fn regions(squares: u64) -> u64 {
    let mut indices = 0;
    for (row, bits) in REGION_BITS.iter().enumerate() {
        indices |= bits[usize::from((squares >> (8 * row)) as u8)];
    }
    indices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::boards_with;

    #[test]
    fn indices_are_the_squares_read_in_base_three() {
        for board in boards_with(15, 20) {
            for (lane, index) in indices(board).into_iter().enumerate() {
                let turn = lane / PATTERNS;
                let pattern = lane % PATTERNS;
                let digit = |at: usize| (board.player >> at & 1) + 2 * (board.opponent >> at & 1);
                let digits =
                    (0..length(pattern)).map(|nth| digit(square(SHAPES[pattern], nth, turn)));
                assert_eq!(u64::from(index), digits.rev().fold(0, |sum, digit| 3 * sum + digit));
            }
        }
    }

    #[test]
    fn regions_are_their_squares_read_in_base_two() {
        for (board, turn) in boards_with(15, 20).zip((0..4).cycle()) {
            let bits = (0..12).map(|nth| (board.player >> square(REGION, nth, turn) & 1) << nth);
            assert_eq!(regions(board.player) >> (16 * turn) & 0xffff, bits.sum::<u64>());
        }
    }

    #[test]
    fn the_rotations_cover_the_board() {
        let mut seen = 0_u64;
        for (turn, pattern) in (0..4 * PATTERNS).map(|lane| (lane / PATTERNS, lane % PATTERNS)) {
            (0..length(pattern)).for_each(|nth| seen |= 1 << square(SHAPES[pattern], nth, turn));
        }
        assert_eq!(seen, u64::MAX);
    }
}
