//! What the network is told about each legal move.

use super::candidate::{Candidate, EDGES, X_SQUARES, risky_squares};
use super::familiar::Familiar;
use super::patterns::{self, PATTERNS};
use super::situation::Situation;
use super::values::{Values, threats};
use crate::engine::board::{Board, CORNERS, Ones};
use crate::engine::endgame::{neighbours, odd_quadrants};
use crate::engine::stability::stable;
use crate::rules::Square;

pub const NUMBERS: usize = 101;
/// A number is stored as this many times itself.
const SCALE: f32 = 16.0;

/// The two long diagonals, without their corners.
const DIAGONALS: [u64; 2] = [0x0040_2010_0804_0200, 0x0002_0408_1020_4000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    numbers: [i8; NUMBERS],
    /// The rows of weights that the move's surroundings select.
    pub patterns: [u16; PATTERNS],
}

impl Inputs {
    #[inline(always)]
    pub fn floats(&self) -> [f32; NUMBERS] {
        let mut floats = [0.0; NUMBERS];
        for (float, &number) in floats.iter_mut().zip(&self.numbers) {
            *float = f32::from(number) / SCALE;
        }
        floats
    }
}

/// The inputs for each legal move, row by row.
pub fn inputs(situation: &Situation, values: &[Values], familiar: Familiar) -> Vec<Inputs> {
    let board = Board::from(&situation.position);
    let stage = stage(board);
    let known = f32::from(familiar.weight(board)) / 64.0;
    let by_search = |search: usize| values.iter().map(|it| it[search]).collect::<Vec<_>>();
    let [glance, reply, reading] = [0, 1, 2].map(by_search);
    let blended: Vec<_> = values.iter().map(|it| (it[0] + it[1] + 2.0 * it[2]) / 4.0).collect();
    let threats = threats(&situation.position);
    let describe = |(index, candidate): (usize, Candidate)| {
        let weight = f32::from(familiar.weight(candidate.after)) / 64.0;
        let groups: [&[f32]; 13] = [
            &stage,
            &[known, weight, if weight > 0.0 { known - weight } else { 0.0 }, flag(weight > 0.0)],
            &standing(&glance, index),
            &standing(&reply, index),
            &standing(&reading, index),
            &standing(&blended, index),
            &defence(&candidate, &threats, reply[index]),
            &discs(&candidate),
            &mobility(&candidate),
            &replies(&candidate),
            &corners(&candidate),
            &parity(&candidate),
            &history(&candidate, situation),
        ];
        let numbers: [f32; NUMBERS] = groups.concat().try_into().expect("NUMBERS counts them");
        Inputs {
            numbers: numbers.map(|number| (number * SCALE).round() as i8),
            patterns: patterns::rows(&candidate, situation),
        }
    };
    situation.candidates().enumerate().map(describe).collect()
}

fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}

fn count(squares: u64) -> f32 {
    squares.count_ones() as f32
}

/// How far the game has come, and how it stands on the surface.
fn stage(board: Board) -> [f32; 12] {
    let empties = board.empties() as f32;
    let near = |peak: f32| (1.0 - (empties - peak).abs() / 10.0).max(0.0);
    [
        near(60.0),
        near(50.0),
        near(40.0),
        near(30.0),
        near(20.0),
        near(10.0),
        near(0.0),
        flag(board.empties() % 2 == 1),
        count(board.moves()) / 8.0 - 1.0,
        count(board.moves() & !risky_squares(board)) / 4.0 - 1.0,
        (count(board.player) - count(board.opponent)) / 16.0,
        (count(board.player & CORNERS) - count(board.opponent & CORNERS)) / 2.0,
    ]
}

/// How a move compares with the others, by one of the searches.
fn standing(values: &[f32], index: usize) -> [f32; 8] {
    let value = values[index];
    let others = values.iter().enumerate().filter(|it| it.0 != index).map(|it| *it.1);
    let rival = others.clone().reduce(f32::max).unwrap_or(value);
    let better = others.filter(|&other| other > value).count() as f32;
    let loss = (rival - value).max(0.0);
    let lead = (value - rival).max(0.0);
    [
        loss / 12.0,
        loss.sqrt() / 2.0,
        2.0 / (1.0 + loss / 2.0),
        lead.sqrt() / 2.0,
        1.0 / (1.0 + better),
        value / 24.0,
        (value / 4.0).clamp(-1.0, 1.0),
        value.max(rival).abs() / 24.0,
    ]
}

/// What a move of that `value` does about the moves that the other side would like to make.
fn defence(candidate: &Candidate, threats: &[(Square, f32)], value: f32) -> [f32; 5] {
    let Some(best) = threats.iter().map(|it| it.1).reduce(f32::max) else { return [0.0; 5] };
    let appeal_among = |squares: u64| {
        let among = threats.iter().filter(|it| it.0.bit() & squares != 0);
        among.map(|it| 2.0 / (1.0 + (best - it.1) / 4.0)).fold(0.0, f32::max)
    };
    let left = candidate.after.moves();
    [
        appeal_among(candidate.square.bit()),
        appeal_among(!left & !candidate.square.bit()),
        appeal_among(left),
        appeal_among(neighbours(candidate.square.bit())),
        ((value + best) / 8.0).clamp(-3.0, 3.0),
    ]
}

/// What it flips, and what that does to the frontier and to stable discs.
fn discs(candidate: &Candidate) -> [f32; 13] {
    let Candidate { before, after, flips, square } = *candidate;
    let open_before = neighbours(before.empty());
    let open_after = neighbours(after.empty());
    let stable_before = stable(before.player, before.empty());
    let stable_after = stable(after.opponent, after.empty());
    [
        count(flips) / 3.0,
        flag(flips.is_power_of_two()),
        count(candidate.loud_flips()) / 2.0,
        flag(candidate.loud_flips() == 0),
        count(neighbours(flips) & after.empty()) / 4.0,
        count(neighbours(square.bit()) & after.empty()) / 2.0,
        count(flips & neighbours(square.bit())) / 2.0,
        flag(candidate.is_diagonal()),
        count(flips & EDGES) / 2.0,
        (count(after.opponent & open_after) - count(before.player & open_before)) / 2.0,
        (count(after.player & open_after) - count(before.opponent & open_before)) / 2.0,
        (count(after.opponent & open_after) - count(after.player & open_after)) / 8.0,
        (count(stable_after) - count(stable_before)) / 4.0,
    ]
}

/// The moves that it gives and takes away.
fn mobility(candidate: &Candidate) -> [f32; 10] {
    let Candidate { before, after, square, .. } = *candidate;
    let safe = !risky_squares(after);
    let theirs_before = before.passed().moves();
    let theirs = after.moves();
    let mine_before = before.moves() & !square.bit();
    let mine = after.passed().moves();
    [
        count(theirs) / 4.0 - 2.0,
        count(theirs & safe) / 4.0 - 1.0,
        flag(theirs == 0),
        flag(theirs & safe == 0),
        count(theirs & !theirs_before & safe) / 2.0,
        count(theirs_before & !theirs & safe) / 2.0,
        flag(candidate.is_in(theirs_before)),
        count(mine & safe) / 4.0 - 1.0,
        count(mine & !mine_before) / 2.0,
        count(mine_before & !mine) / 2.0,
    ]
}

/// What the other side can do next.
fn replies(candidate: &Candidate) -> [f32; 4] {
    let Candidate { after, square, .. } = *candidate;
    let risky = risky_squares(after);
    let replies: Vec<_> = Ones(after.moves()).map(|reply| Candidate::new(after, reply)).collect();
    let safe = || replies.iter().filter(|reply| !reply.is_in(risky));
    let quietest = safe().map(|reply| reply.loud_flips().count_ones()).fold(4, u32::min);
    [
        quietest as f32 / 2.0,
        safe().filter(|reply| reply.loud_flips() == 0).count() as f32,
        flag(replies.iter().any(|reply| reply.flips & square.bit() != 0)),
        flag(replies.iter().all(|reply| reply.after.moves() & CORNERS != 0)),
    ]
}

/// Corners, the squares beside them, and the diagonals between them.
fn corners(candidate: &Candidate) -> [f32; 10] {
    let Candidate { before, after, flips, .. } = *candidate;
    let risky = risky_squares(before);
    let theirs_before = before.passed().moves() & CORNERS;
    let theirs = after.moves() & CORNERS;
    let held = |holder: u64, other: u64| {
        let open = DIAGONALS.iter().filter(|&&diagonal| diagonal & holder & risky != 0);
        open.filter(|&&diagonal| diagonal & other == 0).count() as f32
    };
    [
        flag(candidate.is_in(risky & X_SQUARES)),
        flag(candidate.is_in(risky & EDGES)),
        count(flips & risky & X_SQUARES),
        count(theirs & !theirs_before),
        count(theirs_before & !theirs),
        count(theirs),
        flag(before.moves() & CORNERS != 0),
        count(after.passed().moves() & CORNERS & !before.moves()),
        held(after.opponent, after.player) - held(before.player, before.opponent),
        held(after.player, after.opponent) - held(before.opponent, before.player),
    ]
}

/// The region of empty squares that it is played in.
fn parity(candidate: &Candidate) -> [f32; 6] {
    let Candidate { before, after, .. } = *candidate;
    let region = candidate.region();
    let size = region.count_ones();
    [
        flag(size == 1),
        flag(size == 2),
        flag(size % 2 == 1 && size < 10) - flag(size.is_multiple_of(2) && size < 10),
        flag(candidate.is_in(odd_quadrants(before.empty()))),
        flag(region & before.passed().moves() == 0),
        flag(region & after.moves() == 0),
    ]
}

/// How it follows from the last two moves. A move that was passed over tends to be so again.
fn history(candidate: &Candidate, situation: &Situation) -> [f32; 5] {
    let Some(theirs) = situation.their_last else { return [0.0; 5] };
    [
        flag(candidate.flips & theirs.square.bit() != 0),
        count(candidate.flips & theirs.flips().0) / 2.0,
        flag(!theirs.before.passed().legal().contains(candidate.square)),
        flag(theirs.before.legal().contains(candidate.square)),
        flag(situation.own_last.is_some_and(|own| own.before.legal().contains(candidate.square))),
    ]
}
