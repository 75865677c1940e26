//! Counting what was played from a position. Its rotations and reflections are the same position.

use std::cmp::Reverse;

use super::layout::{IndexedResult, discs};
use crate::notation::{OPENINGS, Record, openings_among};
use crate::rules::{Color, Position, Square};

/// How many of a position's games are offered.
pub const LATEST: usize = 8;

/// How many of the names that a filter matched are listed.
const NAMES_LISTED: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    /// The games that reached the position, whether or not they went on.
    pub games: u32,
    /// The most played first. Symmetric moves are counted under their [`representative`].
    pub moves: Vec<(Square, Results)>,
    /// Each move after which most games reach the same named opening next, with that name.
    pub openings: Vec<(Square, &'static str)>,
    /// The latest first.
    pub latest: Vec<Reached>,
    /// The first few players that the filter's name matched, and how many it matched in all.
    pub players: (Vec<String>, usize),
}

impl Explored {
    /// The name of the position that a move makes, or else of where its games mostly lead.
    pub fn name_of(&self, position: &Position, square: Square) -> Option<&'static str> {
        let own = openings_among(position.play(square).into_iter()).next();
        let usual = self.openings.iter().find(|(it, _)| *it == square);
        own.map(|number| OPENINGS[number].1).or(usual.map(|(_, name)| *name))
    }
}

/// A game with no result counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: u32,
    pub black: u32,
    pub draws: u32,
    pub white: u32,
}

impl Results {
    pub fn wins(self, side: Color) -> u32 {
        if side == Color::Black { self.black } else { self.white }
    }

    /// A side's score as a percentage, with a draw as half a win.
    pub fn percent(self, side: Color) -> Option<u32> {
        let counted = self.black + self.draws + self.white;
        (100 * self.wins(side) + 50 * self.draws + counted / 2).checked_div(counted)
    }
}

/// A game that had the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reached {
    /// Its place among the games that were searched.
    pub number: usize,
    /// Rotated or reflected to match the position that was asked for.
    pub record: Record,
    /// How many moves into the game the position came.
    pub at: usize,
}

impl Reached {
    pub(super) fn of(number: usize, record: &Record, position: &Position) -> Option<Self> {
        let line = &record.line;
        let at = discs(position)
            .checked_sub(discs(line.start()))
            .filter(|&at| at <= line.moves().len())?;
        let which = line
            .plies()
            .nth(at)
            .map_or(*line.position(), |ply| ply.before)
            .symmetry_to(position)?;
        Some(Self { number, record: Record { line: line.symmetry(which), ..record.clone() }, at })
    }
}

/// The move that stands for all that give the same position as `square`, but for a rotation or a
/// reflection. At the start it is f5, as in every database.
pub fn representative(position: &Position, square: Square) -> Square {
    let same = (0..8).filter(|&which| position.symmetry(which) == *position);
    let twins = same.map(|which| square.symmetry(which));
    twins.min_by_key(|&twin| (twin.name() != "f5", twin)).unwrap_or(square)
}

pub(super) struct MoveTally {
    position: Position,
    /// Games by next move in the canonical position (64 for none), and then by outcome.
    counts: [[u32; 4]; 65],
    /// By the number of the opening that a game reaches next, and then by its next move likewise.
    openings: Vec<[u32; 65]>,
}

impl MoveTally {
    pub fn new(position: &Position) -> Self {
        Self { position: *position, counts: [[0; 4]; 65], openings: vec![[0; 65]; OPENINGS.len()] }
    }

    /// Counts a game by its next move in the canonical position, and the opening that it reaches next.
    pub fn add(&mut self, next: Option<Square>, outcome: IndexedResult, opening: Option<usize>) {
        let next = next.map_or(64, Square::index);
        self.counts[next][outcome as usize] += 1;
        if let Some(opening) = opening {
            self.openings[opening][next] += 1;
        }
    }

    pub fn add_game(&mut self, Reached { record, at, .. }: &Reached) {
        let (_, which) = self.position.canonical();
        let next = record.line.moves().get(*at).map(|square| square.symmetry(which));
        let opening = openings_among(record.line.plies().skip(*at).map(|ply| ply.after)).next();
        self.add(next, IndexedResult::of(record.result()), opening);
    }

    /// The opening that most of a move's `games` reach next, counting its symmetric moves too.
    fn usual_opening(&self, square: Square, games: u32) -> Option<&'static str> {
        let (_, which) = self.position.canonical();
        let legal = self.position.legal().iter();
        let images: Vec<_> =
            legal.filter(|&it| representative(&self.position, it) == square).collect();
        let reaching = |counts: &[u32; 65]| -> u32 {
            images.iter().map(|image| counts[image.symmetry(which).index()]).sum()
        };
        let number = self.openings.iter().position(|counts| 2 * reaching(counts) > games)?;
        Some(OPENINGS[number].1)
    }

    /// `names` are every player, with whether the filter matched them.
    pub fn finish<'a>(
        self,
        latest: Vec<Reached>,
        names: impl Iterator<Item = (&'a str, bool)>,
    ) -> Explored {
        let position = &self.position;
        let (_, which) = self.position.canonical();
        let mut results = [Results::default(); 64];
        for square in position.legal().iter() {
            let [unknown, black, draws, white] = self.counts[square.symmetry(which).index()];
            let sum = &mut results[representative(position, square).index()];
            sum.games += unknown + black + draws + white;
            sum.black += black;
            sum.draws += draws;
            sum.white += white;
        }
        let mut moves: Vec<_> = Square::all().zip(results).filter(|(_, it)| it.games > 0).collect();
        moves.sort_by_key(|(_, results)| Reverse(results.games));
        let named = |&(square, results): &(Square, Results)| {
            Some((square, self.usual_opening(square, results.games)?))
        };
        let openings = moves.iter().filter_map(named).collect();
        let matched: Vec<_> =
            names.filter(|(_, is_matched)| *is_matched).map(|(name, _)| name).collect();
        let players = (
            matched.iter().take(NAMES_LISTED).map(|&name| name.to_owned()).collect(),
            matched.len(),
        );
        Explored {
            games: self.counts.as_flattened().iter().sum(),
            moves,
            openings,
            latest,
            players,
        }
    }
}
