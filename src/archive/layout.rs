//! The index as a file. Numbers are little-endian.
//!
//! | Part | Holds |
//! |---|---|
//! | header | [`MAGIC`]; [`VERSION`] in four bytes; the CRC-32 of all that follows the header; in eight, where the contents start |
//! | games | each an [`IndexedGame`], oldest first, so that a range of years is a range of numbers |
//! | entries | for each number of discs a sorted table, with an [`IndexEntry`] for each game that had so many |
//! | contents | [`IndexContents`], as JSON |

use serde::{Deserialize, Serialize};

use crate::notation::Ending;
use crate::rules::{Color, Position, Square};

pub const MAGIC: &[u8; 16] = b"Outflank archive";
pub const VERSION: u32 = 1;
pub const HEADER: u64 = 32;

/// Positions are indexed up to the one after this move, where an analysis becomes exact.
pub const LAST_MOVE: usize = 40;

/// The discs of the standard start, which are the fewest of any indexed position.
pub const FEWEST_DISCS: usize = 4;

/// As many as an [`IndexEntry`] can number.
pub const MOST_GAMES: usize = 1 << 24;

#[derive(Default, Serialize, Deserialize)]
pub struct IndexContents {
    pub games: u32,
    /// Each year with the number of its first game. Games with no date come first, as the year 0.
    pub years: Vec<(u16, u32)>,
    /// The number of the first entry of each table, and then the number of entries.
    pub tables: Vec<u64>,
    /// The players, and every other text. The first of each is empty, and stands for none.
    pub names: Vec<String>,
    pub texts: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct IndexedGame {
    /// Black and White, among the names.
    pub players: [u32; 2],
    /// The event, the round, the date, the ending and a custom start, among the texts.
    pub facts: [u32; 5],
    /// Each square's index plus one, and then zeros.
    pub moves: [u8; 60],
}

impl IndexedGame {
    pub const BYTES: usize = 88;

    pub fn to_bytes(self) -> Vec<u8> {
        let numbers = self.players.iter().chain(&self.facts).flat_map(|it| it.to_le_bytes());
        numbers.chain(self.moves).collect()
    }

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let number = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at]);
        Self {
            players: std::array::from_fn(number),
            facts: std::array::from_fn(|at| number(at + 2)),
            moves: std::array::from_fn(|at| bytes[28 + at]),
        }
    }

    pub fn square(&self, index: usize) -> Option<Square> {
        Some(Square::from_index(self.moves.get(index)?.checked_sub(1)?.into()))
    }
}

/// From the high bits down: a position's key in 32, a game's number in 24, its next move in the
/// canonical position in 6, and its [`IndexedResult`] in 2. Where it has no next move, that square is an
/// occupied one.
///
/// A position's key is its [`hash`], or the next number above that which no other position has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct IndexEntry(pub u64);

impl IndexEntry {
    pub const BYTES: u64 = 8;

    pub fn new(key: u32, game: u32, square: Square, outcome: IndexedResult) -> Self {
        Self(Self::first_of(key, game).0 | (square.index() as u64) << 2 | outcome as u64)
    }

    /// No entry of that key and game is lower.
    pub fn first_of(key: u32, game: u32) -> Self {
        Self((u64::from(key) << 32) + (u64::from(game) << 8))
    }

    pub const fn game(self) -> u32 {
        self.0 as u32 >> 8
    }

    pub const fn square(self) -> Square {
        Square::from_index(self.0 as u32 >> 2)
    }

    pub const fn outcome(self) -> IndexedResult {
        [IndexedResult::Unknown, IndexedResult::Black, IndexedResult::Draw, IndexedResult::White]
            [self.0 as usize & 3]
    }
}

#[derive(Clone, Copy)]
pub enum IndexedResult {
    Unknown,
    Black,
    Draw,
    White,
}

impl IndexedResult {
    pub fn of(result: Option<Ending>) -> Self {
        match result.map(Ending::winner) {
            None => Self::Unknown,
            Some(Some(Color::Black)) => Self::Black,
            Some(None) => Self::Draw,
            Some(Some(Color::White)) => Self::White,
        }
    }
}

/// 31 bits, leaving room for colliding keys. The file format depends on it, so it must not change.
pub fn hash(canonical: &Position) -> u32 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (player, opponent) = canonical.bitboards();
    (mix(mix(mix(player) ^ opponent) ^ canonical.turn() as u64) >> 33) as u32
}

pub const fn discs(position: &Position) -> usize {
    64 - position.empties().len()
}
