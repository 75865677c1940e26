//! Games from files: a source of realistic positions, and of openings for matches.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::rules::{ByColor, Color, Line, Position};

/// One game in so many, counting from the first, is never trained on.
const HELD_OUT_EVERY: usize = 50;

pub struct Game {
    pub line: Line,
    /// Black's score under perfect play from 24 empty squares, if the file gives it.
    perfect_black: Option<u8>,
    pub year: Option<u16>,
    pub ratings: Option<ByColor<u16>>,
}

impl Game {
    /// The position with that many empty squares, if the game got past it.
    pub fn at(&self, empties: usize) -> Option<Position> {
        Some(self.line.plies().nth(60_usize.checked_sub(empties)?)?.before)
    }

    /// The position at 24 empty squares and its margin under perfect play, if the file gives that.
    pub fn perfect(&self) -> Option<(Position, i32)> {
        let position = self.at(24)?;
        let margin = 2 * i32::from(self.perfect_black?) - 64;
        Some((position, if position.turn() == Color::Black { margin } else { -margin }))
    }
}

/// Reads a transcript a line, or a tab-separated table whose header names a `transcript` column
/// and perhaps `theoretical_black`, `year`, `black_rating` and `white_rating`. A name that ends in
/// `.gz` means gzip.
pub fn read(path: &Path) -> anyhow::Result<Vec<Game>> {
    let load = || {
        let mut bytes = std::fs::read(path)?;
        if path.extension().is_some_and(|extension| extension == "gz") {
            let packed = std::mem::take(&mut bytes);
            flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes)?;
        }
        parse(&encoding_rs::UTF_8.decode(&bytes).0)
    };
    load().with_context(|| format!("cannot read {}", path.display()))
}

/// The games for training, and those held out.
pub fn split(games: Vec<Game>) -> (Vec<Game>, Vec<Game>) {
    let mut number = 0..;
    games.into_iter().partition(|_| number.next().is_some_and(|n| n % HELD_OUT_EVERY != 0))
}

fn parse(text: &str) -> anyhow::Result<Vec<Game>> {
    let mut rows = (1..).zip(text.lines()).filter(|(_, row)| !row.trim().is_empty()).peekable();
    let header = rows.next_if(|(_, row)| row.to_lowercase().contains("transcript"));
    let column = |name: &str| {
        header?.1.split('\t').position(|field| field.trim().eq_ignore_ascii_case(name))
    };
    let transcript = column("transcript").unwrap_or(0);
    let perfect = column("theoretical_black");
    let year = column("year");
    let ratings = column("black_rating").zip(column("white_rating"));
    let game = |row: &str| {
        let field = |column: usize| {
            row.split('\t').nth(column).map(str::trim).context("a column is missing")
        };
        let score = |column| field(column)?.parse().context("theoretical_black is not a score");
        let number = |column| field(column)?.parse().context("a year or a rating is no number");
        let both =
            |(black, white)| anyhow::Ok(ByColor { black: number(black)?, white: number(white)? });
        anyhow::Ok(Game {
            line: replay(field(transcript)?)?,
            perfect_black: perfect.map(score).transpose()?,
            year: year.map(number).transpose()?,
            ratings: ratings.map(both).transpose()?,
        })
    };
    let games = rows.map(|(number, row)| game(row).with_context(|| format!("line {number}")));
    let games = games.collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(!games.is_empty(), "it has no games");
    Ok(games)
}

fn replay(transcript: &str) -> anyhow::Result<Line> {
    let mut line = Line::default();
    for name in transcript.as_bytes().chunks(2).map(String::from_utf8_lossy) {
        let square = name.parse().with_context(|| format!("{name:?} is no square"))?;
        line.play(square).map_err(|why| anyhow::anyhow!("{name} {why}"))?;
    }
    Ok(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_plain_transcripts_and_tables() {
        let plain = parse("F5D6\r\n\r\nc4\r\n").unwrap();
        assert_eq!(
            plain.iter().map(|game| game.line.transcript()).collect::<Vec<_>>(),
            ["f5d6", "c4"]
        );
        let table = parse("year\ttranscript\ttheoretical_black\n1977\tf5d6\t41\n").unwrap();
        assert_eq!((table[0].line.moves().len(), table[0].perfect_black), (2, Some(41)));
    }

    #[test]
    fn reads_years_and_ratings() {
        let header = "year\ttranscript\tblack_rating\twhite_rating\n";
        let games = parse(&format!("{header}1979\tf5d6\t1945\t2158\n")).unwrap();
        assert_eq!(games[0].year, Some(1979));
        assert_eq!(games[0].ratings, Some(ByColor { black: 1945, white: 2158 }));
        assert!(parse(&format!("{header}1979\tf5d6\t1945\tstrong\n")).is_err());
    }

    #[test]
    fn a_bad_game_is_named_by_its_line() {
        let error = parse("f5\n\nf5f5\n").err().unwrap();
        assert_eq!(format!("{error:#}"), "line 3: f5 is on an occupied square");
    }
}
