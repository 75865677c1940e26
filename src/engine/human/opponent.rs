//! Opponents that play as people of a rating do.
//!
//! The model's doubt about what a person will play is partly its own ignorance, so moves drawn
//! straight from it lose more than people's do. The tables here make up for that. They are by
//! rating, and are set so that losses agree with people's, and 200 points win three games in four.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::choice::Choice;
use super::habit::{self, Habit};
use super::math::{interpolate, softmax};
use super::situation::{Phase, Situation};
use crate::level::{Character, Elo};
use crate::rules::{Line, Square};

/// What a move's score gains for each disc of its value while the game is close.
fn care(phase: Phase) -> &'static [(f32, f32)] {
    match phase {
        Phase::Opening => &[(1600.0, 0.0), (1900.0, 0.07), (2400.0, 0.17)],
        Phase::Middle => {
            &[(1600.0, 0.0), (1800.0, 0.08), (2000.0, 0.15), (2200.0, 0.33), (2400.0, 1.2)]
        }
        Phase::Endgame => &[(1700.0, 0.0), (2000.0, 0.07), (2200.0, 0.27), (2400.0, 0.9)],
    }
}

/// With a lead of this many discs, one more counts a quarter as much as in an even game.
const CLOSE: f32 = 6.0;
/// What a move's score gains for each disc of its value in the endgame, close or not.
const COUNTING: [(f32, f32); 3] = [(700.0, 0.0), (1300.0, 0.035), (1900.0, 0.0)];

/// A move with less chance than this is never played. It would look like a gift, not an oversight.
const LEAST_CHANCE: f32 = 0.003;

/// The move of an opponent of that rating at the end of a line. None if the game is over.
pub fn choose(line: &Line, rating: Elo, rng: &mut impl Rng) -> Option<Square> {
    let legal = line.position().legal();
    if legal.len() <= 1 {
        return legal.iter().next();
    }
    let chances = softmax(&scores(&Situation::of(line), rating));
    let plausible: Vec<_> = legal.iter().zip(chances).filter(|it| it.1 >= LEAST_CHANCE).collect();
    let drawn = plausible.choose_weighted(rng, |it| it.1).expect("the likeliest move is plausible");
    Some(drawn.0)
}

fn scores(situation: &Situation, rating: Elo) -> Vec<f32> {
    let points = f32::from(rating.get());
    // In the endgame a habit would only throw discs away.
    let character = Character::at(rating).filter(|_| situation.phase() != Phase::Endgame);
    let Some(character) = character else { return plain_scores(situation, points) };
    let habit = Habit::of(character);
    let mut scores = plain_scores(situation, points + habit.allowance);
    for (score, candidate) in scores.iter_mut().zip(situation.candidates()) {
        *score += habit.pull * f32::from(habit::is_typical(character, &candidate, situation));
    }
    scores
}

/// The scores of an opponent with no habit.
fn plain_scores(situation: &Situation, rating: f32) -> Vec<f32> {
    let phase = situation.phase();
    let care = interpolate(care(phase), rating);
    let counting = if phase == Phase::Endgame { interpolate(&COUNTING, rating) } else { 0.0 };
    let adjusted = |(score, value): (f32, f32)| {
        let stake = value / (1.0 + value.abs() / CLOSE);
        score + care * stake + counting * value
    };
    let choice = Choice::new(situation);
    choice.scores(rating).into_iter().zip(choice.values()).map(adjusted).collect()
}
