//! A review as bytes. Only what the engine found is kept, so that grades, reasons and key moments
//! follow today's rules. Numbers are little-endian, and a value is an `i16` in the engine's steps.
//!
//! | Part | Bytes |
//! |---|---|
//! | once | [`VERSION`] in four; Black's last advantage |
//! | each move | the value after it; its depth, plus 128 if exact; its line; the best line |
//! | a line | its length, then a byte for each square |
//!
//! If the move played is the best, the best line has length 0. Otherwise the value before the
//! move follows it.

use super::{Judged, Review, VERSION, Variation};
use crate::engine::value::DISC;
use crate::rules::{Line, Ply, Square};

const EXACT: u8 = 0x80;

impl Review {
    /// At most 21 bytes a move, or 55 if its reason rests on longer lines. Which moves were given is not kept.
    pub fn to_stored(&self) -> Vec<u8> {
        let mut bytes = VERSION.to_le_bytes().to_vec();
        write_value(&mut bytes, self.advantage.last().copied().unwrap_or_default());
        for judged in &self.moves {
            write_value(&mut bytes, judged.value_after());
            bytes.push(judged.depth | if judged.exact { EXACT } else { 0 });
            write_line(&mut bytes, judged.played_line);
            if judged.best == judged.ply.square {
                bytes.push(0);
            } else {
                write_line(&mut bytes, judged.best_line);
                write_value(&mut bytes, judged.value);
            }
        }
        bytes
    }

    /// The review of `line`, with no moves given. None if the bytes are of another [`VERSION`] or
    /// another line, or are damaged: the game must then be reviewed again.
    pub fn from_stored(line: &Line, bytes: &[u8]) -> Option<Self> {
        let mut reader = ByteReader(bytes.strip_prefix(&VERSION.to_le_bytes())?);
        let last = reader.value()?;
        let moves = line.plies().map(|ply| reader.judged(ply)).collect::<Option<_>>()?;
        reader.0.is_empty().then(|| Self::new(moves, last))
    }
}

fn write_value(bytes: &mut Vec<u8>, discs: f32) {
    bytes.extend(((discs * DISC as f32).round() as i16).to_le_bytes());
}

fn write_line(bytes: &mut Vec<u8>, line: Variation) {
    bytes.push(line.moves().len() as u8);
    bytes.extend(line.moves().iter().map(|square| square.index() as u8));
}

/// The bytes still to read.
struct ByteReader<'a>(&'a [u8]);

impl ByteReader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn value(&mut self) -> Option<f32> {
        let discs = f32::from(i16::from_le_bytes([self.byte()?, self.byte()?])) / DISC as f32;
        (discs.abs() <= 64.0).then_some(discs)
    }

    fn line(&mut self, ply: &Ply) -> Option<Line> {
        let mut line = Line::new(ply.before);
        for _ in 0..self.byte()? {
            let index = self.byte()?;
            line.play(Square::at(index % 8, index / 8)?).ok()?;
        }
        Some(line)
    }

    fn judged(&mut self, ply: Ply) -> Option<Judged> {
        let after = self.value()?;
        let search = self.byte()?;
        let played = self.line(&ply)?;
        let best = self.line(&ply)?;
        let sequel = played.moves().strip_prefix(&[ply.square])?;
        let (best, best_sequel, value) = match best.moves().split_first() {
            Some((&best, best_sequel)) => (best, best_sequel, self.value()?),
            None => (ply.square, sequel, after),
        };
        let judged = Judged::new(ply, after, best, value, search & EXACT != 0, search & !EXACT);
        Some(judged.followed_by(sequel, best_sequel))
    }
}
