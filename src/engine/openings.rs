//! Openings of eight moves that the engine finds even. `lab openings` makes the list.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::rules::{Line, Square, bits};

/// A transcript a line. Each starts with f5, and no two reach the same position.
const LIST: &str = include_str!("openings.txt");

/// The symmetries that leave the start position as it is.
const SYMMETRIES: [u8; 4] = [0, 3, 4, 7];

/// One of the even openings, in any of its four orientations.
pub fn random_opening(seed: u64) -> Line {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let transcript = LIST.lines().nth(rng.random_range(0..LIST.lines().count()));
    replay(transcript.unwrap_or_default(), SYMMETRIES[rng.random_range(0..SYMMETRIES.len())])
}

#[cfg(any(test, feature = "lab"))]
pub fn even_openings() -> impl Iterator<Item = Line> {
    LIST.lines().map(|transcript| replay(transcript, 0))
}

fn replay(transcript: &str, symmetry: u8) -> Line {
    let mut line = Line::default();
    for at in (0..transcript.len()).step_by(2) {
        let square: Square = transcript[at..at + 2].parse().expect("the list has only squares");
        let turned = Square::from_index(bits::symmetry(square.bit(), symmetry).trailing_zeros());
        line.play(turned).expect("the list has only legal moves");
    }
    line
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::board::Board;
    use crate::engine::testing::NEVER;
    use crate::engine::{Engine, Limits};

    #[test]
    fn the_list_has_thousands_of_different_positions_after_eight_moves() {
        let mut seen = HashSet::new();
        for line in even_openings() {
            assert_eq!(line.moves().len(), 8);
            assert!(seen.insert(Board::from(line.position()).canonical()));
        }
        assert!(seen.len() >= 2000);
    }

    #[test]
    fn random_openings_follow_the_seed_start_anywhere_and_are_even() {
        assert_eq!(random_opening(5), random_opening(5));
        let engine = Engine::new(1);
        let mut first_moves = HashSet::new();
        for line in (0..30).map(random_opening) {
            first_moves.insert(line.moves()[0]);
            let limits = Limits::new(8, 0);
            let value = engine.best(line.position(), limits, &NEVER).unwrap().moves[0].value;
            assert!(value.discs().abs() < 5.0, "{}", line.transcript());
        }
        assert_eq!(first_moves.len(), 4);
    }
}
