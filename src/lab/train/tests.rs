use std::fs;

use super::*;
use crate::rules::testing::{random_game, rng};

#[test]
fn fitting_teaches_the_integer_network_to_count_discs() {
    let lead = |board: Board| board.player.count_ones() as i32 - board.opponent.count_ones() as i32;
    let sample = |board| Sample { board, score: (lead(board) * DISC) as i16 };
    let games = (0..30).map(random_game);
    let mut samples: Vec<_> = games
        .flat_map(|game| game.plies().map(|ply| sample((&ply.before).into())).collect::<Vec<_>>())
        .collect();
    let (mut model, unfitted) = (Model::random(&mut rng(1)), Model::random(&mut rng(1)));
    let error = fit::fit(&mut model, &mut samples, 100_000, &mut rng(2));
    assert!(error < 2.0, "{error}");
    let [before, after] = [unfitted, model].map(|model| {
        let weights = model.quantise();
        let error = |sample: &Sample| {
            (weights.network().evaluate(Portable, sample.board) - i32::from(sample.score)).abs()
        };
        samples.iter().map(error).sum::<i32>()
    });
    // So short a fit leaves weights small enough for rounding to cost much of what it learnt.
    assert!(after < before * 3 / 4, "from {before} to {after}");
}

#[test]
fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
    let scratch = tempfile::tempdir().unwrap();
    let games = scratch.path().join("games.txt");
    let transcripts = (0..5).map(|seed| random_game(seed).transcript()[..60].to_owned());
    fs::write(&games, transcripts.collect::<Vec<_>>().join("\n")).unwrap();
    let train = |name: &str, rounds: usize| {
        let (folder, rounds) =
            (scratch.path().join(name), vec!["3:1:300:2".parse().unwrap(); rounds]);
        Args { folder: folder.clone(), games: games.clone(), seed: 1, rounds }.run().unwrap();
        fs::read(folder.join("weights.bin")).unwrap()
    };
    let (unbroken, halfway) = (train("unbroken", 2), train("resumed", 1));
    assert!(halfway != unbroken);
    assert!(train("resumed", 2) == unbroken);
}
