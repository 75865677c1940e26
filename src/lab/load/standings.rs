//! Checks a tournament's standings against its games, with none of the server's code for them.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::client::{Person, Site};
use super::referee::State;

#[derive(Deserialize)]
pub struct Tournament {
    pub id: String,
    pub status: String,
    players: Vec<Player>,
    rounds: Vec<Round>,
}

#[derive(Debug, Deserialize)]
struct Player {
    number: u16,
    points: f64,
    brightwell: Option<f64>,
    discs: u32,
}

#[derive(Deserialize)]
struct Round {
    bye: Option<u16>,
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    black: u16,
    white: u16,
    game: String,
    score: Option<HashMap<String, u32>>,
}

/// A player's discs in each round, and their opponent unless it was a bye.
type Cards = HashMap<u16, Vec<(u32, Option<u16>)>>;

impl Tournament {
    /// Checks a finished tournament that nobody left, and returns the number of its games.
    pub async fn check(&self, site: &Site) -> Result<usize> {
        let is_arena = self.players.iter().all(|player| player.brightwell.is_none());
        let mut cards = Cards::new();
        let mut pairs = HashSet::new();
        let mut games = 0;
        for round in &self.rounds {
            round.bye.iter().for_each(|&it| cards.entry(it).or_default().push((32, None)));
            for Game { black, white, game, score } in &round.games {
                let discs = black_discs(
                    &site.read(&mut Person::default(), &format!("/games/{game}")).await?,
                )?;
                let said = score.as_ref().context("a game has no score")?;
                ensure!(
                    (said["black"], said["white"]) == (discs, 64 - discs),
                    "{game} is scored wrongly"
                );
                ensure!(
                    pairs.insert([black.min(white), black.max(white)]) || is_arena,
                    "{game} is a repeat"
                );
                cards.entry(*black).or_default().push((discs, Some(*white)));
                cards.entry(*white).or_default().push((64 - discs, Some(*black)));
                games += 1;
            }
        }
        let points = |number: u16| points(&cards[&number], is_arena);
        for player in &self.players {
            let card = &cards[&player.number];
            ensure!(is_arena || card.len() == self.rounds.len(), "{player:?} missed a round");
            let term = |&(discs, opponent): &(u32, Option<u16>)| {
                f64::from(discs)
                    + 64.0 / card.len() as f64 * points(opponent.unwrap_or(player.number))
            };
            let brightwell = (!is_arena).then(|| card.iter().map(term).sum::<f64>().round());
            let expected = (points(player.number), brightwell, card.iter().map(|it| it.0).sum());
            ensure!(
                (player.points, player.brightwell, player.discs) == expected,
                "{player:?} should have {expected:?}"
            );
        }
        ensure!(
            self.players.iter().map(|it| (it.points, it.brightwell, it.discs)).rev().is_sorted(),
            "the order is wrong"
        );
        Ok(games)
    }
}

fn black_discs(state: &State) -> Result<u32> {
    let result = state.result.as_ref().context("a game is not over")?;
    Ok(match (result.reason.as_str(), result.winner.as_deref()) {
        ("board", _) => state.line()?.position().tournament_score().black.into(),
        ("resignation", winner) => 64 * u32::from(winner == Some("black")),
        (reason, _) => bail!("{} ended by {reason}, though both players kept playing", state.id),
    })
}

fn points(card: &[(u32, Option<u16>)], is_arena: bool) -> f64 {
    let mut total = 0.0;
    let mut wins_running = 0;
    for &(discs, opponent) in card {
        let won = discs > 32 || opponent.is_none();
        let worth = if is_arena { [2.0, 2.0, 4.0][wins_running.min(2)] } else { 1.0 };
        total += if won { worth } else { f64::from(discs == 32) * worth / 2.0 };
        wins_running = if won { wins_running + 1 } else { 0 };
    }
    total
}
