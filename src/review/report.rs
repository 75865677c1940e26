//! A review as JSON, for the command line and the server alike.

use serde::{Serialize, Serializer};

use super::{Choices, Grade, Judged, Ratings, Review, SIDES, VERSION, english};
use crate::notation::{self, Ending};
use crate::rules::{Color, Line, Square};

/// The object that docs/review.md describes. Its moves are numbered from 1.
#[derive(Debug, Serialize)]
pub struct Report {
    moves: Vec<ReportedMove>,
    opening: Option<&'static str>,
    average_loss: Sides<Option<Discs>>,
    decided: Option<usize>,
    conclusion: &'static str,
    summary: String,
    given: usize,
    version: u32,
    key_moments: Sides<Vec<usize>>,
    strength: Sides<Option<ReportedStrength>>,
}

#[derive(Debug, Serialize)]
struct ReportedStrength {
    rating: u16,
    deviation: u16,
}

/// What players of the rating that was asked for do in a position.
#[derive(Debug, Serialize)]
struct ReportedChoice {
    likeliest: &'static str,
    chance: f64,
}

#[derive(Debug, Serialize)]
struct ReportedMove {
    r#move: &'static str,
    side: &'static str,
    best: &'static str,
    value: Discs,
    loss: Discs,
    exact: bool,
    grade: Option<&'static str>,
    explanation: Option<String>,
    reason: Option<&'static str>,
    squares: Option<Vec<&'static str>>,
    lines: Option<ReportedLines>,
    #[serde(flatten)]
    choice: Option<ReportedChoice>,
}

#[derive(Debug, Serialize)]
struct ReportedLines {
    played: String,
    best: String,
}

#[derive(Debug, Serialize)]
struct Sides<T> {
    black: T,
    white: T,
}

/// Written to two decimals, or as an integer if it is whole.
#[derive(Debug)]
pub struct Discs(pub f32);

impl Report {
    /// `review` and `choices` are those of `line`, and `ending` how the game ended, if the board does
    /// not say.
    pub fn new(
        line: &Line,
        ending: Option<Ending>,
        review: &Review,
        choices: &Choices,
        ratings: Option<Ratings>,
    ) -> Self {
        let conclusion = review.conclusion(ending);
        let strength = choices.strength(review.given);
        let reported = |(index, judged): (usize, &Judged)| {
            let choice = ratings.map(|Ratings(ratings)| {
                let choice = choices.before(index);
                let rating = ratings[judged.ply.mover()];
                let chance = f64::from(choice.chance(judged.ply.square, rating));
                ReportedChoice {
                    likeliest: choice.likeliest(rating).name(),
                    chance: (chance * 1e6).round() / 1e6,
                }
            });
            ReportedMove::new(judged, choice)
        };
        Self {
            moves: review.moves.iter().enumerate().map(reported).collect(),
            opening: notation::opening_name(line),
            average_loss: Sides::from_fn(|side| review.average_loss[side].map(Discs)),
            decided: conclusion.deciding_move().map(|index| index + 1),
            conclusion: conclusion.code(),
            summary: english(&review.remarks(ending), SIDES),
            given: review.given,
            version: VERSION,
            key_moments: Sides::from_fn(|side| {
                review.key_moments(side).iter().map(|index| index + 1).collect()
            }),
            strength: Sides::from_fn(|side| {
                strength[side]
                    .map(|it| ReportedStrength { rating: it.rating.get(), deviation: it.deviation })
            }),
        }
    }
}

impl ReportedMove {
    fn new(judged: &Judged, choice: Option<ReportedChoice>) -> Self {
        Self {
            choice,
            r#move: judged.ply.square.name(),
            side: judged.ply.mover().name(),
            best: judged.best.name(),
            value: Discs(judged.value),
            loss: Discs(judged.loss),
            exact: judged.exact,
            grade: judged.grade.map(Grade::name),
            explanation: judged.explanation(SIDES),
            reason: judged.reason.map(|reason| reason.kind().code()),
            squares: judged.reason.map(|it| it.squares().iter().map(Square::name).collect()),
            lines: judged.grade.map(|_| ReportedLines {
                played: judged.played_line.to_string(),
                best: judged.best_line.to_string(),
            }),
        }
    }
}

impl<T> Sides<T> {
    fn from_fn(of: impl Fn(Color) -> T) -> Self {
        Self { black: of(Color::Black), white: of(Color::White) }
    }
}

impl Serialize for Discs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rounded = (f64::from(self.0) * 100.0).round() / 100.0;
        if rounded.fract() == 0.0 {
            serializer.serialize_i64(rounded as i64)
        } else {
            serializer.serialize_f64(rounded)
        }
    }
}
