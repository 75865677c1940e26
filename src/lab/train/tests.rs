use std::fs;

use super::*;
use crate::engine::kernel::Portable;
use crate::engine::testing::{boards_with, perfect_margin};
use crate::engine::value::DISC;
use crate::rules::testing::{random_game, rng};

#[test]
fn fitting_teaches_the_integer_network_to_count_discs() {
    let lead = |board: Board| board.player.count_ones() as i32 - board.opponent.count_ones() as i32;
    let sample = |board| Sample { board, score: (lead(board) * DISC) as i16 };
    let games = (0..30).map(random_game);
    let samples: Vec<_> = games
        .flat_map(|game| game.plies().map(|ply| sample((&ply.before).into())).collect::<Vec<_>>())
        .collect();
    let mut model = Model::random(&mut rng(1));
    let unfitted = Model::random(&mut rng(1));
    fit::fit(&mut model, Scope::Everything, &samples, 60_000, [1.0, 0.0], &mut rng(2));
    let [before, after] = [unfitted, model].map(|model| {
        let weights = Weights::load(&model.quantise());
        let error = |sample: &Sample| {
            (weights.network().evaluate(Portable, sample.board) - i32::from(sample.score)).abs()
        };
        samples.iter().map(error).sum::<i32>()
    });
    // So short a fit leaves weights small enough for rounding to cost much of what it learnt.
    assert!(after < before * 3 / 4, "from {before} to {after}");
}

#[test]
fn the_default_schedule_brings_the_learning_rate_down_to_nothing_in_its_last_round() {
    let stages: Vec<Stage> = schedule::DEFAULT.split(',').map(|s| s.parse().unwrap()).collect();
    let rounds = schedule::rounds(&stages);
    let [from, to] = rounds[rounds.len() - 1].rates;
    assert!(rounds[0].rates[0] == 1.0 && from > 0.0 && to == 0.0);
    assert!(rounds.windows(2).all(|pair| pair[0].rates[1] == pair[1].rates[0]));
}

#[test]
fn a_stage_needs_all_six_counts_and_depths_that_the_labeller_has() {
    assert!("2:5k:1:8:1M:0".parse::<Stage>().is_ok());
    for bad in ["", "2:5k:1:8:1M", "2:0:1:1:1M:1", "2:5k:0:1:1M:1", "2:5k:1:9:1M:1", "2:x:1:1:1:1"]
    {
        assert!(bad.parse::<Stage>().is_err(), "{bad}");
    }
}

#[test]
fn the_labeller_solves_exactly_whatever_its_guess() {
    let table = Table::new(1);
    let mut labeller = Labeller::new(Portable, Network::built_in(), table.private());
    for (board, guess) in boards_with(9, 30).zip([-64, -7, 0, 21, 64].into_iter().cycle()) {
        assert_eq!(labeller.solve(board, guess * DISC), perfect_margin(board) * DISC);
    }
}

#[test]
fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
    let scratch = tempfile::tempdir().unwrap();
    let games = scratch.path().join("games.txt");
    let transcripts = (0..5).map(|seed| random_game(seed).transcript()[..60].to_owned());
    fs::write(&games, transcripts.collect::<Vec<_>>().join("\n")).unwrap();
    let train = |name: &str, rounds: usize| {
        let folder = scratch.path().join(name);
        let stages = vec![format!("{rounds}:3:1:2:300:10").parse().unwrap()];
        let handicap_stage = "1:3:1:1:300:10".parse().unwrap();
        Args { folder: folder.clone(), games: games.clone(), seed: 1, stages, handicap_stage }
            .run()
            .unwrap();
        fs::read(folder.join("weights.bin")).unwrap()
    };
    let unbroken = train("unbroken", 10);
    let halfway = train("resumed", 9);
    assert!(halfway != unbroken);
    assert!(train("resumed", 10) == unbroken);
}

#[test]
fn the_handicap_stage_changes_only_rows_that_no_game_selects() {
    let mut model = Model::random(&mut rng(1));
    let before = model.quantise();
    let rounds = schedule::rounds(&["1:30:1:1:20k:0".parse().unwrap()]);
    handicap::teach(&mut model, &rounds, &mut rng(2));
    let after = model.quantise();
    assert!(before != after);
    let [before, after] = [before, after].map(|file| Weights::load(&file));
    for ply in (0..40).flat_map(|seed| random_game(seed).plies().collect::<Vec<_>>()) {
        let score = |weights: &Weights| weights.network().evaluate(Portable, (&ply.before).into());
        assert_eq!(score(&before), score(&after));
    }
}
