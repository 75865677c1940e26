//! The habits of the characters.

use super::candidate::{CENTRE, Candidate, EDGES, risky_squares};
use super::situation::Situation;
use crate::level::Character;

/// How a habit bends an opponent's play.
pub(super) struct Habit {
    /// What the score of a typical move gains.
    pub pull: f32,
    /// The points of rating that make up for what the habit costs. Matches set these.
    pub allowance: f32,
}

impl Habit {
    pub fn of(character: Character) -> Self {
        let (pull, allowance) = match character {
            Character::GrabsDiscs => (3.5, 0.0),
            Character::LovesEdges => (2.0, 35.0),
            Character::FollowsYou => (2.0, 25.0),
            Character::HugsCentre => (3.5, 0.0),
            Character::Wanders => (1.8, 75.0),
            Character::PlaysQuietly => (2.2, 35.0),
            Character::Squeezes => (1.5, 55.0),
            Character::TemptsWithCorners => (3.3, 90.0),
        };
        Self { pull, allowance }
    }
}

/// Whether a move is of the kind that a character likes.
pub(super) fn is_typical(
    character: Character,
    candidate: &Candidate,
    situation: &Situation,
) -> bool {
    let distance = situation.their_last.map(|last| candidate.distance(last));
    let has_fewest = |squares: fn(&Candidate) -> u64| {
        let own = squares(candidate).count_ones();
        situation.candidates().all(|other| own <= squares(&other).count_ones())
    };
    match character {
        Character::GrabsDiscs => has_fewest(|it| it.after.player),
        Character::LovesEdges => candidate.is_in(EDGES),
        Character::FollowsYou => distance == Some(1),
        Character::HugsCentre => candidate.is_in(CENTRE),
        Character::Wanders => distance >= Some(4),
        Character::PlaysQuietly => has_fewest(Candidate::loud_flips),
        Character::Squeezes => has_fewest(|it| it.after.moves()),
        Character::TemptsWithCorners => candidate.is_in(risky_squares(candidate.before)),
    }
}

/// The share of a side's moves before the endgame that are typical of a character.
#[cfg(any(test, feature = "lab"))]
pub fn share(character: Character, line: &crate::rules::Line, side: crate::rules::Color) -> f32 {
    let mut moves = 0.0_f32;
    let mut typical = 0.0;
    for (situation, ply) in Situation::along(line) {
        if ply.mover() == side && situation.phase() != super::situation::Phase::Endgame {
            let candidate = Candidate::new((&ply.before).into(), ply.square.index() as u32);
            moves += 1.0;
            typical += f32::from(is_typical(character, &candidate, &situation));
        }
    }
    typical / moves.max(1.0)
}
