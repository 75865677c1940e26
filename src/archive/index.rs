//! An index that is open. Only its texts, and each game's players and openings, are in memory.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use flate2::CrcWriter;
use parking_lot::Mutex;

use super::filter::Names;
use super::layout::{HEADER, IndexContents, IndexEntry, IndexedGame, LAST_MOVE, MAGIC, VERSION};
use super::openings::OpeningSet;
use crate::notation::{Date, Record};
use crate::rules::{ByColor, Line};

pub struct Archive {
    file: Mutex<File>,
    pub(super) contents: IndexContents,
    pub(super) names: Names,
    /// Black and White of each game.
    pub(super) players: Vec<[u32; 2]>,
    pub(super) openings: Vec<OpeningSet>,
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("{0}; check the path, or build the index with `outflank archive SOURCE --to FILE`")]
    Unreadable(#[from] io::Error),
    #[error(
        "it is not an index; build one from your games with `outflank archive SOURCE --to FILE`"
    )]
    Foreign,
    #[error(
        "it was built by a newer Outflank; upgrade this one, or build it again with `outflank archive`"
    )]
    Newer,
    #[error("it is damaged or cut short; build it again with `outflank archive`")]
    Damaged,
}

impl Archive {
    /// Reads the whole file once, to check it.
    pub fn open(path: &Path) -> Result<Self, ArchiveError> {
        let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
        let mut header = Vec::new();
        file.by_ref().take(HEADER).read_to_end(&mut header)?;
        let numbers = header.strip_prefix(MAGIC).ok_or(ArchiveError::Foreign)?;
        let (version, rest) = numbers.split_first_chunk().ok_or(ArchiveError::Damaged)?;
        let (sum, contents_at) = rest.split_first_chunk().ok_or(ArchiveError::Damaged)?;
        let contents_at =
            u64::from_le_bytes(contents_at.try_into().or(Err(ArchiveError::Damaged))?);
        match u32::from_le_bytes(*version) {
            VERSION => {}
            0 => return Err(ArchiveError::Damaged),
            _ => return Err(ArchiveError::Newer),
        }
        let mut summed = CrcWriter::new(io::sink());
        let length = HEADER + io::copy(&mut file, &mut summed)?;
        if summed.crc().sum() != u32::from_le_bytes(*sum) || contents_at >= length {
            return Err(ArchiveError::Damaged);
        }
        file.seek(SeekFrom::Start(contents_at))?;
        let contents: IndexContents =
            serde_json::from_reader(&mut file).or(Err(ArchiveError::Damaged))?;
        if contents.tables.len() != LAST_MOVE + 2 {
            return Err(ArchiveError::Damaged);
        }
        file.seek(SeekFrom::Start(HEADER))?;
        let mut players = Vec::new();
        let mut bytes = [0; IndexedGame::BYTES];
        for _ in 0..contents.games {
            file.read_exact(&mut bytes).or(Err(ArchiveError::Damaged))?;
            players.push(IndexedGame::from_bytes(&bytes).players);
        }
        players.shrink_to_fit();
        let names = Names::new(contents.names.iter().map(String::as_str));
        let file = Mutex::new(file.into_inner());
        let mut archive = Self { file, contents, names, players, openings: Vec::new() };
        archive.openings = archive.find_openings()?;
        Ok(archive)
    }

    pub const fn games(&self) -> u32 {
        self.contents.games
    }

    /// The first and the last year of the games that have a date.
    pub fn years(&self) -> Option<(u16, u16)> {
        let years = || self.contents.years.iter().map(|(year, _)| *year).filter(|&year| year > 0);
        years().next().zip(years().next_back())
    }

    fn read(&self, at: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut file = self.file.lock();
        file.seek(SeekFrom::Start(at))?;
        file.read_exact(bytes)
    }

    /// Visits a range of entries, in order.
    pub(super) fn each_entry(
        &self,
        range: Range<u64>,
        mut take: impl FnMut(IndexEntry),
    ) -> io::Result<()> {
        const AT_ONCE: u64 = 8192;
        let first = HEADER + u64::from(self.games()) * IndexedGame::BYTES as u64;
        let mut buffer = Vec::new();
        for start in range.clone().step_by(AT_ONCE as usize) {
            buffer.resize((AT_ONCE.min(range.end - start) * IndexEntry::BYTES) as usize, 0);
            self.read(first + start * IndexEntry::BYTES, &mut buffer)?;
            buffer
                .as_chunks()
                .0
                .iter()
                .for_each(|bytes| take(IndexEntry(u64::from_le_bytes(*bytes))));
        }
        Ok(())
    }

    pub(super) fn entry(&self, number: u64) -> io::Result<IndexEntry> {
        let mut found = IndexEntry(0);
        self.each_entry(number..number + 1, |entry| found = entry)?;
        Ok(found)
    }

    pub(super) fn record(&self, number: u32) -> io::Result<Record> {
        let mut bytes = [0; IndexedGame::BYTES];
        self.read(HEADER + u64::from(number) * IndexedGame::BYTES as u64, &mut bytes)?;
        let game = IndexedGame::from_bytes(&bytes);
        let text = |list: &[String], at: u32| list.get(at as usize).filter(|_| at > 0).cloned();
        let [black, white] = game.players.map(|at| text(&self.contents.names, at));
        let [event, round, date, ending, start] =
            game.facts.map(|at| text(&self.contents.texts, at));
        let mut line = Line::new(start.and_then(|board| board.parse().ok()).unwrap_or_default());
        for square in (0..).map_while(|index| game.square(index)) {
            line.play(square)
                .map_err(|_| io::Error::other("the file has changed since it was opened"))?;
        }
        let date = date.as_deref().and_then(Date::parse);
        let ending = ending.and_then(|it| it.parse().ok());
        Ok(Record {
            names: ByColor { black, white },
            event,
            round,
            date,
            ending,
            ..Record::new(line)
        })
    }
}
