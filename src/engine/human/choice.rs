//! The choice that a player faces, and how people of each rating make it.

use super::beginner::{Appeal, LOWEST_TRAINED};
use super::familiar::Familiar;
use super::inputs::inputs;
use super::math::softmax;
use super::network::{self, Network, TERMS};
use super::situation::Situation;
use super::values::values;
use crate::level::Elo;
use crate::rules::{Line, Square};

/// The legal moves of a position, as people see them. Making one takes a few short searches, after
/// which the chances at any rating cost next to nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Row by row, and never empty.
    moves: Vec<Scored>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Scored {
    square: Square,
    outputs: [f32; TERMS],
    appeal: Appeal,
    /// In discs, by the deepest search.
    value: f32,
}

impl Choice {
    /// For the side to move at the end of a line. None if the game is over.
    pub fn of(line: &Line) -> Option<Self> {
        line.turn().map(|_| Self::new(&Situation::of(line)))
    }

    /// The choice before each move of a line, worked out as it is asked for.
    pub fn along(line: &Line) -> impl Iterator<Item = Self> {
        Situation::along(line).map(|(situation, _)| Self::new(&situation))
    }

    /// The situation must have a legal move.
    pub(super) fn new(situation: &Situation) -> Self {
        let values = values(&situation.position);
        let units = Network::built_in().run(&inputs(situation, &values, Familiar::built_in()));
        let moves = situation.candidates().enumerate().map(|(index, candidate)| {
            let [.., value] = values[index];
            let appeal = Appeal::of(&candidate, situation);
            Scored { square: candidate.square, outputs: units[index].outputs, appeal, value }
        });
        Self { moves: moves.collect() }
    }

    /// Every legal move, row by row, with the chance that a player of that rating makes it.
    pub fn chances(&self, rating: Elo) -> Vec<(Square, f32)> {
        self.squares().zip(softmax(&self.scores(rating.get().into()))).collect()
    }

    /// The chance of one move: zero if it is illegal.
    pub fn chance(&self, square: Square, rating: Elo) -> f32 {
        self.chances(rating).iter().find(|it| it.0 == square).map_or(0.0, |it| it.1)
    }

    /// The move that a player of that rating most often makes. Of equals, the first.
    pub fn likeliest(&self, rating: Elo) -> Square {
        let chances = self.chances(rating).into_iter();
        let best = chances.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.expect("there is a legal move").0
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().map(|scored| scored.square)
    }

    pub(super) fn values(&self) -> impl Iterator<Item = f32> {
        self.moves.iter().map(|scored| scored.value)
    }

    /// The score of each move, at a rating that may lie outside the range.
    pub(super) fn scores(&self, rating: f32) -> Vec<f32> {
        let score = |scored: &Scored| {
            let trained = network::score(&scored.outputs, rating.max(LOWEST_TRAINED));
            scored.appeal.blend(trained, rating)
        };
        self.moves.iter().map(score).collect()
    }
}
