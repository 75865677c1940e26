//! The levels from `easy` to `master`: plain alpha-beta over a table of squares and mobility.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::board::{Board, CORNERS, Ones};

/// Each weight and its squares: corners, their neighbours, the rest of the edges, the interior.
const TABLE: [(i32, u64); 7] = [
    (100, CORNERS),
    (-25, 0x42c3_0000_0000_c342),
    (10, 0x2400_8100_0081_0024),
    (5, 0x1800_2481_8124_0018),
    (2, 0x0000_1824_2418_0000),
    (1, 0x003c_4242_4242_3c00),
    (1, 0x0000_0018_1800_0000),
];

/// The score for each legal move more than the opponent has.
const MOBILITY: i32 = 5;

/// Above any score from the table, so that a won game beats them all.
const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;

/// Any legal move.
pub fn random(board: Board, rng: &mut impl Rng) -> Option<u32> {
    Ones(board.moves()).choose(rng)
}

/// A corner if there is one, else the move that flips most.
pub fn greedy(board: Board, rng: &mut impl Rng) -> Option<u32> {
    shuffled_moves(board, rng)
        .into_iter()
        .max_by_key(|&square| (CORNERS >> square & 1, board.play(square).opponent.count_ones()))
}

fn shuffled_moves(board: Board, rng: &mut impl Rng) -> Vec<u32> {
    let mut moves: Vec<_> = Ones(board.moves()).collect();
    moves.shuffle(rng);
    moves
}

/// A search of fixed depth. A pass does not count towards the depth.
pub struct Lookahead<'a> {
    pub depth: u32,
    pub corner_bonus: i32,
    pub stop: &'a AtomicBool,
}

impl Lookahead<'_> {
    /// One of the best moves, each as likely as the others. When stopped, the best so far.
    pub fn choose(&self, board: Board, rng: &mut impl Rng) -> Option<u32> {
        let moves = shuffled_moves(board, rng);
        let mut best = *moves.first()?;
        let mut alpha = -INFINITY;
        for square in moves {
            let score = -self.search(board.play(square), self.depth - 1, -INFINITY, -alpha);
            if self.stop.load(Ordering::Relaxed) {
                break;
            }
            if score > alpha {
                best = square;
                alpha = score;
            }
        }
        Some(best)
    }

    fn search(&self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        let moves = board.moves();
        if moves == 0 && board.passed().moves() == 0 {
            return finished(board);
        }
        if depth == 0 {
            return self.evaluate(board);
        }
        if moves == 0 {
            return -self.search(board.passed(), depth, -beta, -alpha);
        }
        if self.stop.load(Ordering::Relaxed) {
            return alpha;
        }
        let mut children = [(0, board); 64];
        let children = &mut children[..moves.count_ones() as usize];
        for (slot, square) in children.iter_mut().zip(Ones(moves)) {
            let child = board.play(square);
            *slot = (if depth > 1 { self.evaluate(child) } else { 0 }, child);
        }
        children.sort_unstable_by_key(|&(score, _)| score);
        for &(_, child) in &*children {
            alpha = alpha.max(-self.search(child, depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    fn evaluate(&self, board: Board) -> i32 {
        let lead = |mine: u64, theirs: u64| mine.count_ones() as i32 - theirs.count_ones() as i32;
        let held = |squares: u64| lead(board.player & squares, board.opponent & squares);
        TABLE.iter().map(|&(worth, squares)| worth * held(squares)).sum::<i32>()
            + self.corner_bonus * held(CORNERS)
            + MOBILITY * lead(board.moves(), board.passed().moves())
    }
}

fn finished(board: Board) -> i32 {
    board.margin().signum() * WIN + board.margin()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::testing::{NEVER, boards_with, perfect_margin};
    use crate::rules::Position;
    use crate::rules::testing::rng;

    fn lookahead(depth: u32) -> Lookahead<'static> {
        Lookahead { depth, corner_bonus: 25, stop: &NEVER }
    }

    fn minimax(board: Board, depth: u32) -> i32 {
        match (board.moves(), board.passed().moves(), depth) {
            (0, 0, _) => finished(board),
            (_, _, 0) => lookahead(0).evaluate(board),
            (0, _, _) => -minimax(board.passed(), depth),
            (moves, ..) => Ones(moves).map(|s| -minimax(board.play(s), depth - 1)).max().unwrap(),
        }
    }

    #[test]
    fn the_table_covers_each_square_once_and_is_symmetric() {
        assert_eq!(TABLE.iter().map(|(_, squares)| squares.count_ones()).sum::<u32>(), 64);
        assert_eq!(TABLE.iter().fold(0, |all, (_, squares)| all | squares), u64::MAX);
        for (_, squares) in TABLE {
            assert!((0..8).all(|which| crate::rules::bits::symmetry(squares, which) == squares));
        }
    }

    #[test]
    fn alpha_beta_gives_the_value_and_a_move_of_plain_minimax() {
        for board in [50, 35, 20, 8, 3].into_iter().flat_map(|empties| boards_with(empties, 6)) {
            for depth in 1..=4 {
                let value = minimax(board, depth);
                assert_eq!(lookahead(depth).search(board, depth, -INFINITY, INFINITY), value);
                let chosen = lookahead(depth).choose(board, &mut rng(1)).unwrap();
                assert_eq!(-minimax(board.play(chosen), depth - 1), value);
            }
        }
    }

    #[test]
    fn depth_eight_finds_the_final_margin_with_six_squares_left() {
        for board in boards_with(6, 50) {
            let score = lookahead(8).search(board, 8, -INFINITY, INFINITY);
            assert_eq!(score - score.signum() * WIN, perfect_margin(board));
        }
    }

    #[test]
    fn equal_moves_are_all_chosen_sometimes() {
        let start = Board::from(&Position::START);
        let chosen: HashSet<_> = (0..40).map(|n| lookahead(4).choose(start, &mut rng(n))).collect();
        assert_eq!(chosen.len(), 4);
    }

    #[test]
    fn greedy_takes_a_corner_and_otherwise_the_most_discs() {
        for board in boards_with(20, 60) {
            let chosen = greedy(board, &mut rng(0)).unwrap();
            let discs = |square| board.play(square).opponent.count_ones();
            match board.moves() & CORNERS {
                0 => assert_eq!(Ones(board.moves()).map(discs).max(), Some(discs(chosen))),
                corners => assert_ne!(corners & 1 << chosen, 0),
            }
        }
    }
}
