use std::time::Duration;

use crate::engine::testing::{NEVER, naive_game};
use crate::engine::{Engine, Limits};
use crate::level::Level;
use crate::rules::testing::line;
use crate::rules::{Color, Line, Position, Square};

/// Whether `loser` loses every disc within so many plies, by trying everything.
fn is_wiped_out(position: &Position, loser: Color, plies: u32) -> bool {
    if position.discs(loser).is_empty() {
        return true;
    }
    if plies == 0 || position.is_over() {
        return false;
    }
    let lost = |after: Position| is_wiped_out(&after, loser, plies - 1);
    let mut results = position.legal().iter().map(|square| lost(position.play(square).unwrap()));
    match position.turn() == loser {
        _ if position.must_pass() => lost(position.passed()),
        true => results.all(|is_lost| is_lost),
        false => results.any(|is_lost| is_lost),
    }
}

/// The value of a move after which one side is wiped out by force.
fn certain_value(position: &Position, square: Square) -> Option<f32> {
    let after = position.play(square).unwrap();
    let mover = position.turn();
    let is_lost = |side| {
        let plies = if after.discs(side).len() <= 10 { 5 } else { 3 };
        is_wiped_out(&after, side, plies)
    };
    is_lost(mover).then_some(-64.0).or_else(|| is_lost(mover.opponent()).then_some(64.0))
}

/// Checks every kind of search from a position, and returns the certain values of its moves.
fn check(engine: &Engine, position: &Position) -> Vec<f32> {
    let certain = |square| Some((square, certain_value(position, square)?));
    let certain: Vec<_> = position.legal().iter().filter_map(certain).collect();
    if certain.is_empty() {
        return Vec::new();
    }
    for limits in [Limits::new(1, 0), Limits::new(6, 0)] {
        let analysis = engine.analyse(position, limits, &NEVER).unwrap();
        for &(square, value) in &certain {
            let found = analysis.moves.iter().find(|found| found.square == square).unwrap();
            assert_eq!(found.value.discs(), value, "{position} {square}");
            let alone = engine.analyse_move(position, square, limits, &NEVER).unwrap();
            let mut end = Line::new(*position);
            alone.line.iter().for_each(|&square| end.play(square).unwrap());
            let score = f32::from(end.position().tournament_score()[position.turn()]);
            assert_eq!((end.turn(), 2.0 * score - 64.0), (None, value), "{position} {square}");
        }
    }
    let worth =
        |square| certain.iter().find(|&&(at, _)| at == square).map_or(0.0, |&(_, value)| value);
    let most = position.legal().iter().map(worth).reduce(f32::max).unwrap();
    for level in [Level::Champion, Level::Grandmaster] {
        let chosen = engine.choose(position, level, 1, Duration::ZERO, &NEVER).unwrap();
        let value = engine.value_of(position, chosen, Limits::new(1, 0), &NEVER).unwrap().discs();
        assert!(worth(chosen) == most || value == 64.0, "{position}: {chosen}");
    }
    certain.into_iter().map(|(_, value)| value).collect()
}

#[test]
fn no_search_misses_a_wipe_out_that_a_full_width_one_finds_in_naive_games() {
    let engine = Engine::new(1);
    let mut values = Vec::new();
    for game in (0..600).map(naive_game) {
        for ply in game.plies().take(24).filter(|ply| ply.after.discs(ply.mover()).len() <= 7) {
            values.extend(check(&engine, &ply.before));
        }
        if let Some(last) = game.plies().last().filter(|_| game.moves().len() < 40) {
            values.extend(check(&engine, &last.before));
        }
    }
    let count = |value: f32| values.iter().filter(|&&found| found == value).count();
    assert!(count(-64.0) >= 20 && count(64.0) >= 5, "{values:?}");
}

fn check_last_move_loses_everything(transcript: &str) {
    let ply = line(transcript).plies().last().unwrap();
    assert_eq!(certain_value(&ply.before, ply.square), Some(-64.0), "{transcript}");
    check(&Engine::new(1), &ply.before);
}

#[test]
fn a_move_that_keeps_few_discs_and_many_moves_may_still_lose_them_all() {
    check_last_move_loses_everything("d3c5f6f5e6e3b5f4g3f3");
}

#[test]
#[ignore = "needs the games in ../shared/data"]
fn shared_wipe_outs_are_seen() {
    let text = std::fs::read_to_string("../shared/data/wipe-outs.txt").unwrap();
    assert_eq!(text.lines().map(check_last_move_loses_everything).count(), 6);
}
