//! How long each round of training plays and fits, and how fast it learns.

use std::str::FromStr;

/// Shallow rounds that carry knowledge back to the opening, then deeper ones as the rate falls.
pub const DEFAULT: &str = "30:4k:1:1:400k:0,20:10k:2:2:1500k:0,40:50k:2:2:8M:1,\
                           80:22k:2:4:5M:1,40:13k:4:4:5M:2";

pub const HANDICAP: &str = "40:3k:2:2:400k:5";

/// The learning rate at the start, in the units of a stage's `fall`.
const PEAK: usize = 200;

/// The deepest search, in plies, that labels a position.
pub const MOST_DEPTH: usize = 8;

/// Rounds that are alike but for their learning rate.
#[derive(Clone, Copy)]
pub struct Stage {
    rounds: usize,
    games: usize,
    depths: Depths,
    steps: usize,
    /// How far the learning rate falls in each round.
    fall: usize,
}

#[derive(Clone, Copy)]
pub struct Round {
    pub games: usize,
    pub depths: Depths,
    pub steps: usize,
    /// The share of the peak learning rate at its start and at its end.
    pub rates: [f32; 2],
}

/// The plies that label a position. Near the end the evaluation errs most and there are fewest
/// moves, so depth is worth most and costs least there.
#[derive(Clone, Copy)]
pub struct Depths {
    early: u32,
    late: u32,
}

impl Depths {
    pub fn at(self, empties: u32) -> u32 {
        if empties <= 26 { self.late } else { self.early }
    }
}

impl FromStr for Stage {
    type Err = anyhow::Error;

    /// Counts may end in `k` or `M`.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let count = |field: &str| {
            let digits = field.replace('k', "000").replace('M', "000000");
            digits.parse().ok()
        };
        let counts: Option<Vec<usize>> = text.split(':').map(count).collect();
        match counts.as_deref() {
            Some(
                &[
                    rounds,
                    games @ (1..),
                    early @ 1..=MOST_DEPTH,
                    late @ 1..=MOST_DEPTH,
                    steps @ (1..),
                    fall,
                ],
            ) => {
                let depths = Depths { early: early as u32, late: late as u32 };
                Ok(Self { rounds, games, depths, steps, fall })
            }
            _ => anyhow::bail!(
                "expected ROUNDS:GAMES:EARLY:LATE:STEPS:FALL, with some games and steps, and depths \
                 from 1 to 8"
            ),
        }
    }
}

pub fn rounds(stages: &[Stage]) -> Vec<Round> {
    let rate = |fallen: usize| 1.0 - fallen.min(PEAK) as f32 / PEAK as f32;
    let mut fallen = 0;
    let round = |&Stage { games, depths, steps, fall, .. }| {
        fallen += fall;
        Round { games, depths, steps, rates: [rate(fallen - fall), rate(fallen)] }
    };
    stages.iter().flat_map(|stage| vec![stage; stage.rounds]).map(round).collect()
}
