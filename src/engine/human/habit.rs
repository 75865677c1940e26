//! The habits of the characters.

use super::candidate::{CENTRE, Candidate, EDGES, risky_squares};
use super::situation::Situation;
use crate::level::Character;

/// How a habit bends an opponent's play.
pub(super) struct Habit {
    /// What a move's score gains for each unit of [`measure`].
    pub pull: f32,
    /// The points of rating that make up for what the habit costs. Matches set these.
    pub allowance: f32,
}

impl Habit {
    pub fn of(character: Character) -> Self {
        let (pull, allowance) = match character {
            Character::GrabsDiscs => (0.8, 0.0),
            Character::LovesEdges => (2.0, 0.0),
            Character::FollowsYou => (2.0, 0.0),
            Character::HugsCentre => (2.0, 0.0),
            Character::Wanders => (0.5, 0.0),
            Character::PlaysQuietly => (-1.0, 0.0),
            Character::Squeezes => (-0.6, 0.0),
            Character::TemptsWithCorners => (2.0, 0.0),
        };
        Self { pull, allowance }
    }
}

/// The number that a character cares about in a move: a count, or one for yes and zero for no.
pub fn measure(character: Character, candidate: &Candidate, situation: &Situation) -> f32 {
    let distance = situation.their_last.map_or(0, |last| candidate.distance(last));
    let number: u32 = match character {
        Character::GrabsDiscs => candidate.flips.count_ones(),
        Character::LovesEdges => candidate.is_in(EDGES).into(),
        Character::FollowsYou => (distance == 1).into(),
        Character::HugsCentre => candidate.is_in(CENTRE).into(),
        Character::Wanders => distance.into(),
        Character::PlaysQuietly => candidate.loud_flips().count_ones(),
        Character::Squeezes => candidate.after.moves().count_ones(),
        Character::TemptsWithCorners => candidate.is_in(risky_squares(candidate.before)).into(),
    };
    number as f32
}

/// The mean of [`measure`] over a side's moves among the first forty, while there is room to choose.
#[cfg(any(test, feature = "lab"))]
pub fn average(character: Character, line: &crate::rules::Line, side: crate::rules::Color) -> f32 {
    let own = Situation::along(line).take(40).filter(|(_, ply)| ply.mover() == side);
    let measures = own.map(|(situation, ply)| {
        let candidate = Candidate::new((&ply.before).into(), ply.square.index() as u32);
        measure(character, &candidate, &situation)
    });
    let measures: Vec<_> = measures.collect();
    measures.iter().sum::<f32>() / measures.len().max(1) as f32
}
