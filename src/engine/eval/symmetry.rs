//! How the rotations and reflections of a pattern share weights.
//!
//! A row is eight blocks, one for each of the eight squares that a symmetry can take b1 to. To turn
//! or reflect the board is then to exchange blocks, and the sum of rows still tells where things
//! are. A quarter turn moves every block on by two, which the kernels do as they add. Each pattern
//! is also its own mirror image, so only about half of the rows are stored and trained: the others
//! are filled in from their images when the weights are loaded.

use std::sync::LazyLock;

use super::WIDTH;
use super::features::{FEATURE_ROWS, REGION_SETS};
use super::patterns::{REGION, SHAPES, square, turned};

pub const BLOCKS: usize = 8;
/// The units in a block.
pub const BLOCK: usize = WIDTH / BLOCKS;

/// One of the four reflections of the board, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror(u8);

impl Mirror {
    pub const ALL: [Self; 5] = [Self::NONE, Self(1), Self(2), Self(3), Self(4)];
    const NONE: Self = Self(0);

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    fn of(self, square: usize) -> usize {
        if self == Self::NONE { square } else { turned(square ^ 7, usize::from(self.0) - 1) }
    }

    /// For each block of a row that is reflected and then turned: the block that it was before.
    pub fn sources(self, turn: usize) -> [u8; BLOCKS] {
        let square = |block: usize| turned([1, 8][block % 2], block / 2);
        std::array::from_fn(|block| {
            let lands = |&source: &usize| turned(self.of(square(source)), turn) == square(block);
            (0..BLOCKS).find(lands).expect("a symmetry only exchanges the blocks") as u8
        })
    }
}

/// Where a feature's weights come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// A stored row.
    pub row: u16,
    pub mirror: Mirror,
}

pub struct Sharing {
    /// One for each feature row.
    pub sources: Vec<Source>,
    pub stored_rows: usize,
}

pub static SHARING: LazyLock<Sharing> = LazyLock::new(|| {
    let mut sharing = Sharing { sources: Vec::with_capacity(FEATURE_ROWS), stored_rows: 0 };
    SHAPES.iter().for_each(|shape| sharing.add_shape(shape, 3));
    (0..REGION_SETS).for_each(|_| sharing.add_shape(REGION, 2));
    (sharing.sources.len()..FEATURE_ROWS).for_each(|_| sharing.add_stored());
    sharing
});

impl Sharing {
    fn add_stored(&mut self) {
        self.sources.push(Source { row: self.stored_rows as u16, mirror: Mirror::NONE });
        self.stored_rows += 1;
    }

    /// Adds the rows of a shape whose squares are digits in that base.
    fn add_shape(&mut self, shape: &str, base: usize) {
        let squares: Vec<_> = (0..shape.len().div_ceil(3)).map(|n| square(shape, n, 0)).collect();
        let place_value = |mirror: Mirror, square: usize| {
            Some(base.pow(squares.iter().position(|&other| other == mirror.of(square))? as u32))
        };
        let keeps_shape = |&mirror: &Mirror| {
            let values = squares.iter().map(|&square| place_value(mirror, square));
            Some((mirror, values.collect::<Option<Vec<_>>>()?))
        };
        let (mirror, values) =
            Mirror::ALL[1..].iter().find_map(keeps_shape).expect("every shape is symmetric");
        // The index of each index's image, built up a digit at a time.
        let images = values.iter().fold(vec![0], |lower: Vec<usize>, value| {
            (0..base).flat_map(|digit| lower.iter().map(move |rest| rest + digit * value)).collect()
        });
        let start = self.sources.len();
        for (index, image) in images.into_iter().enumerate() {
            if image < index {
                self.sources.push(Source { mirror, ..self.sources[start + image] });
            } else {
                self.add_stored();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::eval::features::Features;
    use crate::engine::eval::patterns::PATTERNS;
    use crate::engine::kernel::Portable;
    use crate::engine::testing::boards_with;

    #[test]
    fn a_board_and_its_images_select_the_same_stored_rows() {
        for board in boards_with(25, 20) {
            let stored = |which| {
                let board = board.symmetry(which);
                let features =
                    Features::new(Portable, board, board.moves(), board.passed().moves());
                let rows = (0..4).flat_map(|turn| {
                    features.turned(turn).into_iter().take(PATTERNS + REGION_SETS)
                });
                let mut rows: Vec<_> = rows.map(|row| SHARING.sources[row].row).collect();
                rows.sort_unstable();
                rows
            };
            assert!((1..8).all(|which| stored(which) == stored(0)));
        }
    }

    #[test]
    fn a_quarter_turn_moves_the_blocks_on_by_two_and_a_reflection_undoes_itself() {
        assert_eq!(Mirror::NONE.sources(1), [6, 7, 0, 1, 2, 3, 4, 5]);
        for sources in Mirror::ALL[1..].iter().map(|mirror| mirror.sources(0)) {
            assert_eq!(sources.map(|block| sources[usize::from(block)]), Mirror::NONE.sources(0));
            assert_ne!(sources, Mirror::NONE.sources(0));
        }
    }
}
