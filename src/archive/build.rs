//! Writing an index. It keeps some 300 bytes of each game in memory, and one table at a time.

use std::collections::HashMap;
use std::io::{self, BufWriter, Seek, Write};

use flate2::CrcWriter;

use super::layout::{
    FEWEST_DISCS, HEADER, IndexContents, IndexEntry, IndexedGame, IndexedResult, LAST_MOVE, MAGIC,
    MOST_GAMES, VERSION, discs, hash,
};
use crate::notation::{Date, Record};
use crate::rules::{Color, Position, Square};

#[derive(Default)]
pub struct Builder {
    games: Vec<Added>,
    names: Numbered,
    texts: Numbered,
    /// Counts the files that have been begun.
    file: u32,
    /// The file in which each game between named players first came.
    first_files: HashMap<GameKey, u32>,
    repeats: usize,
}

/// A game's players, year and moves.
type GameKey = ([u32; 2], Option<u16>, [u8; 60]);

struct Added {
    game: IndexedGame,
    date: Option<Date>,
    outcome: IndexedResult,
    /// The position that it has been replayed to so far.
    position: Position,
    played: u8,
}

/// Texts, each with a number from 1.
#[derive(Default)]
struct Numbered(HashMap<String, u32>);

impl Numbered {
    fn number(&mut self, text: Option<String>) -> u32 {
        let next = self.0.len() as u32 + 1;
        text.map_or(0, |text| *self.0.entry(text).or_insert(next))
    }

    fn into_list(self) -> Vec<String> {
        let mut list = vec![String::new(); self.0.len() + 1];
        self.0.into_iter().for_each(|(text, number)| list[number as usize] = text);
        list
    }
}

impl Builder {
    /// From now on, a game with the players, year and moves of an earlier one is a repeat of it.
    pub const fn begin_file(&mut self) {
        self.file += 1;
    }

    /// False if the game cannot be indexed: it has no moves, or starts with under four discs.
    pub fn add(&mut self, record: Record) -> bool {
        let outcome = IndexedResult::of(record.result());
        let Record { line, names, event, round, date, ending, .. } = record;
        let Some(first) = line.plies().next().filter(|it| discs(&it.before) >= FEWEST_DISCS) else {
            return false;
        };
        let start = (*line.start() != Position::START).then(|| line.start().to_string());
        let facts =
            [event, round, date.map(|it| it.to_string()), ending.map(|it| it.to_string()), start];
        let game = IndexedGame {
            players: [names.black, names.white].map(|name| self.names.number(name)),
            facts: facts.map(|text| self.texts.number(text)),
            moves: std::array::from_fn(|at| {
                line.moves().get(at).map_or(0, |it| it.index() as u8 + 1)
            }),
        };
        let key = (game.players, date.map(Date::year), game.moves);
        let is_named = !game.players.contains(&0);
        if is_named && *self.first_files.entry(key).or_insert(self.file) != self.file {
            self.repeats += 1;
            return true;
        }
        self.games.push(Added { game, date, outcome, position: first.before, played: 0 });
        true
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub const fn repeats(&self) -> usize {
        self.repeats
    }

    /// `progress` is told each move, up to [`LAST_MOVE`], once its positions are written.
    pub fn write(
        mut self,
        file: &mut (impl Write + Seek),
        mut progress: impl FnMut(usize),
    ) -> io::Result<()> {
        if self.games.len() > MOST_GAMES {
            return Err(io::Error::other(format!("an index holds at most {MOST_GAMES} games")));
        }
        self.first_files = HashMap::new();
        self.games.sort_by_key(|added| added.date);
        file.write_all(&[0; HEADER as usize])?;
        let mut out = BufWriter::with_capacity(1 << 20, CrcWriter::new(&mut *file));
        self.games.iter().try_for_each(|added| out.write_all(&added.game.to_bytes()))?;
        let mut tables = vec![0];
        let mut entries = 0;
        for moves in 0..=LAST_MOVE {
            let table = self.table(FEWEST_DISCS + moves);
            table.iter().try_for_each(|entry| out.write_all(&entry.0.to_le_bytes()))?;
            entries += table.len() as u64;
            tables.push(entries);
            progress(moves);
        }
        let mut years: Vec<_> =
            self.games.iter().map(|it| it.date.map_or(0, Date::year)).zip(0..).collect();
        years.dedup_by_key(|(year, _)| *year);
        let names = self.names.into_list();
        let texts = self.texts.into_list();
        let games = self.games.len() as u32;
        serde_json::to_writer(&mut out, &IndexContents { games, years, tables, names, texts })?;
        let sum = out.into_inner().map_err(io::IntoInnerError::into_error)?.crc().sum();
        let contents_at =
            HEADER + u64::from(games) * IndexedGame::BYTES as u64 + entries * IndexEntry::BYTES;
        file.rewind()?;
        file.write_all(
            &[&MAGIC[..], &VERSION.to_le_bytes(), &sum.to_le_bytes(), &contents_at.to_le_bytes()]
                .concat(),
        )
    }

    /// The entries of the games that now have `count` discs. Each then plays its next move.
    fn table(&mut self, count: usize) -> Vec<IndexEntry> {
        let mut found = Vec::with_capacity(self.games.len());
        for (number, added) in
            (0..).zip(&mut self.games).filter(|(_, it)| discs(&it.position) == count)
        {
            let (canonical, which) = added.position.canonical();
            let next = added.advance().map(|square| square.symmetry(which));
            let square = next.or_else(|| Square::all().find(|&it| canonical.disc(it).is_some()));
            let entry = IndexEntry::new(0, number, square.expect("it has discs"), added.outcome);
            found.push((
                hash(&canonical),
                canonical.bitboards(),
                canonical.turn() == Color::Black,
                entry,
            ));
        }
        found.sort_unstable();
        let mut table = Vec::with_capacity(found.len());
        let mut free = 0;
        for same in found.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
            let key = same[0].0.max(free);
            table.extend(
                same.iter().map(|(.., entry)| IndexEntry(entry.0 | IndexEntry::first_of(key, 0).0)),
            );
            free = key + 1;
        }
        table
    }
}

impl Added {
    /// Plays its next move, if it has one.
    fn advance(&mut self) -> Option<Square> {
        let square = self.game.square(self.played.into())?;
        let after = self.position.play(square).expect("it was a legal line");
        self.position = if after.must_pass() { after.passed() } else { after };
        self.played += 1;
        Some(square)
    }
}
