//! Labelled positions, and their files.

use crate::engine::board::Board;

/// A board on which the player has a move, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub board: Board,
    pub score: i16,
}

/// The two bitboards and the score, little-endian.
const BYTES: usize = 18;

pub fn encode(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(samples.len() * BYTES);
    for Sample { board, score } in samples {
        bytes.extend(board.player.to_le_bytes());
        bytes.extend(board.opponent.to_le_bytes());
        bytes.extend(score.to_le_bytes());
    }
    bytes
}

pub fn decode(bytes: &[u8]) -> impl Iterator<Item = Sample> {
    bytes.as_chunks::<BYTES>().0.iter().map(|record| {
        let word = |which: usize| u64::from_le_bytes(record.as_chunks().0[which]);
        Sample {
            board: Board { player: word(0), opponent: word(1) },
            score: i16::from_le_bytes([record[16], record[17]]),
        }
    })
}
