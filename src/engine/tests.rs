use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use strum::VariantArray;

use super::board::Board;
use super::testing::{NEVER, perfect_margin, positions_with};
use super::*;
use crate::level::Level;
use crate::rules::testing::{WIPEOUT, line, square};
use crate::rules::{Color, Line, Position};

const EXACT: Limits = Limits::new(1, 60);
const SHALLOW: Limits = Limits::new(6, 0);

fn game(engine: &Engine, [black, white]: [Level; 2], seed: u64) -> Line {
    let mut line = Line::default();
    while let Some(turn) = line.turn() {
        let level = if turn == Color::Black { black } else { white };
        let seed = 64 * seed + line.moves().len() as u64;
        let square = engine.choose(line.position(), level, seed, Duration::ZERO, &NEVER);
        line.play(square.unwrap()).unwrap();
    }
    line
}

/// Out of ten games, with colours alternating.
fn wins(level: Level, against: Level) -> usize {
    let engine = Engine::new(1);
    let sides = [([level, against], Color::Black), ([against, level], Color::White)];
    let games = (0..10).zip(sides.into_iter().cycle());
    games
        .filter(|&(seed, (levels, side))| {
            game(&engine, levels, seed).position().leader() == Some(side)
        })
        .count()
}

#[test]
fn hard_wins_nine_in_ten_against_easy_and_medium() {
    assert!(wins(Level::Hard, Level::Easy) >= 9);
    assert!(wins(Level::Hard, Level::Medium) >= 9);
}

#[test]
fn champion_beats_hard_and_so_does_grandmaster_with_no_time() {
    assert!(wins(Level::Champion, Level::Hard) >= 8);
    assert!(wins(Level::Grandmaster, Level::Hard) >= 8);
}

#[test]
fn the_seed_decides_the_game() {
    let engine = Engine::new(1);
    let play = |seed| game(&engine, [Level::Champion; 2], seed);
    assert_eq!(play(3), play(3));
    let different: HashSet<_> =
        (0..12).map(|seed| Board::from(play(seed).position()).canonical()).collect();
    assert!(different.len() >= 8);
}

#[test]
fn a_stopped_search_gives_a_legal_move_and_no_analysis() {
    let engine = Engine::new(1);
    let stop = AtomicBool::new(true);
    for position in positions_with(40, 2).chain(positions_with(5, 2)) {
        for &level in Level::VARIANTS {
            let chosen = engine.choose(&position, level, 0, Duration::MAX, &stop).unwrap();
            assert!(position.legal().contains(chosen));
        }
        assert_eq!(engine.analyse(&position, EXACT, &stop), None);
    }
}

#[test]
fn the_stop_flag_ends_a_search_that_would_never_finish() {
    let engine = Engine::new(1).with_threads(2);
    let stop = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let endless = scope.spawn(|| engine.best(&Position::START, EXACT, &stop));
        // A search beside it, on the same table, gives it time to get going.
        let beside = positions_with(17, 1).next().unwrap();
        assert_eq!(engine.solve(&beside).margin, Engine::new(1).solve(&beside).margin);
        stop.store(true, Ordering::Relaxed);
        assert_eq!(endless.join().unwrap(), None);
    });
}

#[test]
fn with_no_legal_move_there_is_no_answer_but_there_is_a_solution() {
    let engine = Engine::new(1);
    let over = *line(WIPEOUT).position();
    let passing =
        positions_with(8, 400).map(|position| position.passed()).find(Position::must_pass).unwrap();
    for position in [over, passing] {
        for &level in Level::VARIANTS {
            assert_eq!(engine.choose(&position, level, 0, THINK, &NEVER), None);
        }
        assert_eq!(engine.analyse(&position, SHALLOW, &NEVER), None);
        let solution = engine.solve(&position);
        assert_eq!((solution.square, solution.margin), (None, perfect_margin((&position).into())));
    }
    assert_eq!(engine.value_of(&Position::START, square("a1"), SHALLOW, &NEVER), None);
}

#[test]
fn exact_values_are_those_of_perfect_play_and_the_line_reaches_them() {
    let engine = Engine::new(1);
    for position in [1, 2, 5, 9, 12].into_iter().flat_map(|empties| positions_with(empties, 8)) {
        let analysis = engine.analyse(&position, EXACT, &NEVER).unwrap();
        assert!(analysis.exact && analysis.moves.is_sorted_by_key(|found| -found.value));
        assert_eq!(analysis.moves.len(), position.legal().len());
        for &MoveValue { square, value } in &analysis.moves {
            let margin = -perfect_margin((&position.play(square).unwrap()).into());
            assert_eq!(value.discs(), margin as f32);
            assert_eq!(engine.value_of(&position, square, EXACT, &NEVER), Some(value));
        }
        for found in [engine.best(&position, EXACT, &NEVER).unwrap(), analysis.clone()] {
            let mut line = Line::new(position);
            found.line.iter().for_each(|&square| line.play(square).unwrap());
            let score = f32::from(line.position().tournament_score()[position.turn()]);
            assert_eq!((line.turn(), 2.0 * score - 64.0), (None, analysis.moves[0].value.discs()));
            assert_eq!(found.moves[0], MoveValue { square: found.line[0], ..analysis.moves[0] });
        }
    }
}

#[test]
fn a_midgame_line_is_legal_and_as_long_as_the_search_is_deep() {
    for position in positions_with(35, 5) {
        let analysis = Engine::new(1).analyse(&position, SHALLOW, &NEVER).unwrap();
        let mut line = Line::new(position);
        analysis.line.iter().for_each(|&square| line.play(square).unwrap());
        assert_eq!((analysis.exact, analysis.depth, analysis.line.len()), (false, 6, 6));
    }
}

#[test]
fn the_four_first_moves_have_one_value() {
    let engine = Engine::new(1);
    let moves = engine.analyse(&Position::START, SHALLOW, &NEVER).unwrap().moves;
    assert_eq!(
        moves.iter().map(|found| found.square).collect::<crate::rules::Squares>(),
        Position::START.legal()
    );
    for found in &moves {
        assert_eq!(found.value, moves[0].value);
        assert_eq!(
            engine.value_of(&Position::START, found.square, SHALLOW, &NEVER),
            Some(found.value)
        );
    }
}

#[test]
fn threads_orientation_and_passing_on_the_move_agree_on_a_solution() {
    let one = Engine::new(1);
    let three = Engine::new(1).with_threads(3);
    for (position, which) in positions_with(17, 7).zip(1..) {
        let solution = three.solve(&position);
        assert_eq!(one.solve(&position.symmetry(which)).margin, solution.margin);
        assert_eq!(
            one.solve(&position.play(solution.square.unwrap()).unwrap()).margin,
            -solution.margin
        );
    }
}

#[test]
fn progress_ends_at_the_exact_stage_with_the_solution_and_nearly_all_its_nodes() {
    let position = positions_with(17, 1).next().unwrap();
    for threads in [1, 2] {
        let progress = Progress::default();
        let solution = Engine::new(1).with_threads(threads).solve_showing(&position, &progress);
        assert_eq!(progress.stage(), Some(Stage::Exact));
        assert_eq!(progress.best().unwrap().value.discs(), solution.margin as f32);
        assert!((solution.nodes / 2..=solution.nodes).contains(&progress.nodes()));
    }
}

#[test]
fn a_known_value_is_kept_and_only_a_better_move_replaces_it() {
    let engine = Engine::new(1).remembering();
    for position in positions_with(12, 10) {
        let moves = engine.analyse(&position, EXACT, &NEVER).unwrap().moves;
        for &known in &moves {
            let best = engine.best_knowing(&position, known, EXACT, &NEVER).unwrap().moves[0];
            assert!(best.value == moves[0].value && moves.contains(&best), "{position}");
        }
        let claimed = MoveValue { value: Value::from_discs(64.0), ..moves[moves.len() - 1] };
        let best = engine.best_knowing(&position, claimed, EXACT, &NEVER).unwrap().moves[0];
        assert_eq!(best.value, claimed.value);
    }
}

#[test]
fn a_wipe_out_ends_the_search_however_many_squares_are_empty() {
    let before = *line(&WIPEOUT[..16]).position();
    let Solution { square: found, margin, .. } = Engine::new(1).solve(&before);
    assert_eq!((found, margin), (Some(square("c5")), 64));
}

#[test]
fn boards_that_no_game_reaches_are_searched_like_any_other() {
    let engine = Engine::new(1);
    let many_moves = "---------OOOOOO--OXOXXO--OOO-XO--OX-OOO--OXXOXO--OOOOOO--------- X";
    for board in
        [many_moves, &format!("XO{} X", "-".repeat(62)), &format!("-O{} X", "X".repeat(62))]
    {
        let position: Position = board.parse().unwrap();
        assert_eq!(
            engine.analyse(&position, SHALLOW, &NEVER).unwrap().moves.len(),
            position.legal().len()
        );
    }
}

/// Each position of an FFO file, with the exact values of its moves, best first.
fn ffo(name: &str) -> Vec<(Position, Vec<(crate::rules::Square, f32)>)> {
    let text = std::fs::read_to_string(format!("../shared/data/endgames/{name}.obf")).unwrap();
    let problem = |row: &str| {
        let (board, moves) = row.split_once(';')?;
        let moves = moves.split(';').filter_map(|field| field.trim().split_once(':'));
        Some((
            board.parse().unwrap(),
            moves.map(|(name, value)| (square(name), value.parse().unwrap())).collect(),
        ))
    };
    text.lines().filter_map(problem).collect()
}

#[test]
#[ignore = "needs the FFO positions in ../shared/data"]
fn shared_ffo_1_to_19_have_the_published_value_for_every_move() {
    let engine = Engine::new(16);
    let problems = ffo("fforum-1-19");
    assert_eq!(problems.len(), 19);
    for (position, published) in problems {
        let found = engine.analyse(&position, EXACT, &NEVER).unwrap().moves;
        let found: Vec<_> = found.iter().map(|found| (found.square, found.value.discs())).collect();
        assert!(published.iter().all(|entry| found.contains(entry)), "{position}: {found:?}");
    }
}

#[test]
#[ignore = "needs the FFO positions in ../shared/data"]
fn shared_ffo_20_to_34_are_solved_on_two_threads() {
    let engine = Engine::new(16).with_threads(2);
    for (position, published) in &ffo("fforum-20-39")[..15] {
        let Solution { square, margin, .. } = engine.solve(position);
        assert_eq!(margin as f32, published[0].1, "{position}");
        assert!(published.contains(&(square.unwrap(), margin as f32)), "{position}");
    }
}
