//! Opponents that play as people of a rating do.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::choice::Choice;
use super::habit::{self, Habit};
use super::math::softmax;
use super::situation::Situation;
use crate::level::{Character, Rating};
use crate::rules::{Line, Square};

/// The move of an opponent of that rating at the end of a line. None if the game is over.
pub fn choose(line: &Line, rating: Rating, rng: &mut impl Rng) -> Option<Square> {
    line.turn()?;
    let situation = Situation::of(line);
    let choice = Choice::new(&situation);
    let chances = softmax(&scores(&choice, &situation, rating));
    let moves: Vec<_> = choice.squares().zip(chances).collect();
    let drawn = moves.choose_weighted(rng, |it| it.1).expect("the chances add up to one");
    Some(drawn.0)
}

fn scores(choice: &Choice, situation: &Situation, rating: Rating) -> Vec<f32> {
    let points = f32::from(rating.get());
    let Some(character) = Character::at(rating) else { return choice.scores(points) };
    let habit = Habit::of(character);
    let mut scores = choice.scores(points + habit.allowance);
    for (score, candidate) in scores.iter_mut().zip(situation.candidates()) {
        *score += habit.pull * habit::measure(character, &candidate, situation);
    }
    scores
}
