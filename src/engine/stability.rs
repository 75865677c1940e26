//! Discs that can never flip.

use super::board::Board;
use crate::rules::{Position, Squares};

const SIDES: u64 = 0x8181_8181_8181_8181;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// Discs of both colours that no sequence of moves can flip. It may miss some.
pub fn stable_discs(position: &Position) -> Squares {
    let board = Board::from(position);
    Squares(stable(board.player, board.empty()) | stable(board.opponent, board.empty()))
}

/// Those of `discs` that are safe along all four axes: the line is full, or a neighbour on it is
/// off the board or a stable disc of the same colour.
#[inline(always)]
pub fn stable(discs: u64, empty: u64) -> u64 {
    const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
    const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let across = full(empty, 1, NOT_A, NOT_H) | SIDES;
    let down = full(empty, 8, u64::MAX, u64::MAX) | ENDS;
    let rising = full(empty, 7, NOT_H, NOT_A) | SIDES | ENDS;
    let falling = full(empty, 9, NOT_A, NOT_H) | SIDES | ENDS;
    let mut stable = 0;
    loop {
        // A shift that wraps round the board lands on a side, which is safe on that axis anyway.
        let grown = discs
            & (across | stable << 1 | stable >> 1)
            & (down | stable << 8 | stable >> 8)
            & (rising | stable << 7 | stable >> 7)
            & (falling | stable << 9 | stable >> 9);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares whose line along an axis has no empty square. `up` and `down` are the squares that
/// a step towards higher and lower bits can reach without wrapping.
#[inline(always)]
fn full(empty: u64, shift: u32, mut up: u64, mut down: u64) -> u64 {
    let mut above = empty;
    let mut below = empty;
    for step in [shift, 2 * shift, 4 * shift] {
        above |= up & above << step;
        below |= down & below >> step;
        up &= up << step;
        down &= down >> step;
    }
    !(above | below)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{random_game, squares};

    #[test]
    fn a_stable_disc_never_flips_later_in_the_game() {
        for game in (0..500).map(random_game) {
            let mut claimed = 0;
            for ply in game.plies() {
                claimed |= stable_discs(&ply.before).0;
                assert_eq!(ply.flips().0 & claimed, 0, "{}", game.transcript());
            }
        }
    }

    #[test]
    fn stability_spreads_from_a_corner_and_covers_a_full_board() {
        let corner: Position = format!("XXXO----XX------X{}O", "-".repeat(46)).parse().unwrap();
        assert_eq!(stable_discs(&corner), squares("a1b1c1a2b2a3h8").collect());
        assert_eq!(stable_discs(&"XOO".repeat(22)[..64].parse().unwrap()).len(), 64);
        assert!(stable_discs(&Position::START).is_empty());
    }
}
