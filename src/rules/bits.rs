//! Moves, flips and symmetries on raw bitboards. Bit 0 is a1, bit 7 is h1, bit 63 is h8.

/// Columns b to g. A run that stays inside them cannot wrap round the side of the board.
const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Each axis as its shift and the squares that a run along it may cover.
const AXES: [(u32, u64); 4] = [(1, INNER), (8, u64::MAX), (7, INNER), (9, INNER)];

/// The unbroken runs of `over` that start beside `from`, towards higher and towards lower bits.
#[inline(always)]
fn runs(from: u64, over: u64, shift: u32) -> (u64, u64) {
    let mut up = over & (from << shift);
    let mut down = over & (from >> shift);
    up |= over & (up << shift);
    down |= over & (down >> shift);
    let pairs_up = over & (over << shift);
    let pairs_down = pairs_up >> shift;
    for _ in 0..2 {
        up |= pairs_up & (up << (2 * shift));
        down |= pairs_down & (down >> (2 * shift));
    }
    (up, down)
}

/// The squares on which `player` may place a disc.
#[inline(always)]
pub fn moves(player: u64, opponent: u64) -> u64 {
    let mut ends = 0;
    for (shift, mask) in AXES {
        let (up, down) = runs(player, opponent & mask, shift);
        ends |= up << shift | down >> shift;
    }
    ends & !(player | opponent)
}

/// The discs that `player` flips by placing on the empty square whose bit is `placed`.
#[inline(always)]
pub fn flips(player: u64, opponent: u64, placed: u64) -> u64 {
    let mut flipped = 0;
    for (shift, mask) in AXES {
        let (up, down) = runs(placed, opponent & mask, shift);
        flipped |= if (up << shift) & player != 0 { up } else { 0 };
        flipped |= if (down >> shift) & player != 0 { down } else { 0 };
    }
    flipped
}

/// The bitboard under one of the eight symmetries of the square, numbered 0 (none) to 7.
pub const fn symmetry(mut bits: u64, which: u8) -> u64 {
    if which & 1 != 0 {
        bits = bits.reverse_bits().swap_bytes();
    }
    if which & 2 != 0 {
        bits = bits.swap_bytes();
    }
    if which & 4 != 0 {
        bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
        bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
        bits = exchange(bits, 0x0000_0000_f0f0_f0f0, 28);
    }
    bits
}

/// Swaps the bits under `mask` with those `distance` places higher.
const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ (bits >> distance)) & mask;
    bits ^ differing ^ (differing << distance)
}
