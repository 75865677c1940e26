use std::collections::HashSet;

use super::quality::Flaw;
use super::set::LIST;
use super::{BadLine, ENDGAME_SIZES, Goal, Puzzle, PuzzleFilter, PuzzleId, Verdict, difficulty};
use crate::engine::Engine;
use crate::engine::board::Board;
use crate::rules::testing::{random_game, square, squares};
use crate::rules::{Color, IllegalMove, Line, Position, Square};

/// Every 50th puzzle of the set.
fn sample() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().step_by(50)
}

fn endgames(empties: usize) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::matching(PuzzleFilter { empties: Some(empties..=empties), ..PuzzleFilter::default() })
}

/// The puzzle in a position, whether or not it is good enough for the set.
fn examined(position: Position, engine: &Engine) -> Option<Puzzle> {
    let moves = super::examine::candidates(&position, engine)?;
    Some(Puzzle::new(position, super::examine::goal(&position, &moves)?, &moves, engine))
}

/// Black wins by h7, h8, g8, a pass and h1, and loses by starting with h1.
fn with_a_pass(engine: &Engine) -> Puzzle {
    let board = "OOOOOOO-XOXOOOOOXXOXOXXOXXXOXOXOXXOXOOOOXXXOOOOOXXOXXXX-XOXXXX-- X";
    examined(board.parse().unwrap(), engine).unwrap()
}

fn moves(transcript: &str) -> Vec<Square> {
    squares(transcript).collect()
}

/// The final margin for `side` by plain minimax, which shares nothing with the engine.
fn margin(position: &Position, side: Color) -> i32 {
    if position.is_over() {
        let score = position.tournament_score();
        return i32::from(score[side]) - i32::from(score[side.opponent()]);
    }
    let margins = position.legal().iter().map(|it| margin(&position.play(it).unwrap(), side));
    let best = if position.turn() == side { margins.max() } else { margins.min() };
    best.unwrap_or_else(|| margin(&position.passed(), side))
}

/// Tries every move of the solver's after `line`, and every line that stays right.
fn try_everything(puzzle: &Puzzle, line: &Line, engine: &Engine) {
    let solver = puzzle.position().turn();
    let least = i32::from(puzzle.goal() == Goal::Win);
    let mut right_moves = 0;
    for square in line.position().legal().iter() {
        let mut line = line.clone();
        line.play(square).unwrap();
        let value = margin(line.position(), solver);
        let answer = puzzle.judge(line.moves(), engine).unwrap();
        for &reply in &answer.reply {
            assert_eq!(line.turn(), Some(solver.opponent()));
            line.play(reply).unwrap();
        }
        assert_ne!(line.turn(), Some(solver.opponent()));
        assert_eq!(margin(line.position(), solver), value, "the defence is perfect");
        assert_eq!(answer.verdict == Verdict::Wrong, value < least);
        match answer.verdict {
            Verdict::Right => try_everything(puzzle, &line, engine),
            Verdict::Solved => assert_eq!(line.turn(), None),
            Verdict::Wrong => {
                answer.sequel.iter().for_each(|&square| line.play(square).unwrap());
                assert_eq!((line.turn(), margin(line.position(), solver)), (None, value));
            }
        }
        assert!(answer.verdict == Verdict::Wrong || answer.sequel.is_empty());
        right_moves += usize::from(answer.verdict != Verdict::Wrong);
    }
    assert!(right_moves == 1 || right_moves > 1 && !line.moves().is_empty());
}

#[test]
fn the_set_is_large_small_and_varied() {
    let all = Puzzle::all();
    assert!(all.len() >= 5000 && LIST.len() < 400_000);
    let boards: HashSet<_> = all.iter().map(|it| Board::from(it.position()).canonical()).collect();
    assert_eq!(boards.len(), all.len());
    let count = |goal| all.iter().filter(|puzzle| puzzle.goal() == goal).count();
    assert!(count(Goal::Draw) >= 100 && (1000..=all.len() / 2).contains(&count(Goal::Best)));
    assert!(ENDGAME_SIZES.into_iter().all(|empties| endgames(empties).count() >= 100));
    for (puzzle, line) in all.iter().zip(LIST.lines()) {
        assert_eq!(puzzle.to_line(), line);
        assert_eq!(Puzzle::listed(puzzle.id()), Some(puzzle));
        assert!(puzzle.position().legal().contains(puzzle.answer));
    }
}

#[test]
fn a_sample_of_the_set_is_verified_and_can_be_found_from_ids() {
    let engine = Engine::new(1);
    for puzzle in sample() {
        assert_eq!(puzzle.verify(&engine), Ok(()), "{}", puzzle.id());
        let found = examined(*puzzle.position(), &engine).unwrap();
        assert_eq!(&Puzzle { theme: puzzle.theme, ..found }, puzzle);
    }
}

#[test]
fn verifying_finds_each_flaw() {
    let engine = Engine::new(1);
    let sound = endgames(6).next().unwrap();
    let verify = |puzzle: Puzzle| puzzle.verify(&engine).unwrap_err();
    let Puzzle { goal, answer, rating, .. } = *sound;
    let other = sound.position().legal().iter().find(|&square| square != answer).unwrap();
    assert_eq!(
        verify(Puzzle { answer: other, ..sound.clone() }),
        Flaw::OtherAnswer { goal, answer }
    );
    assert_eq!(verify(Puzzle { rating: 1, ..sound.clone() }), Flaw::OtherRating(rating));
    assert_eq!(verify(Puzzle { position: Position::START, ..sound.clone() }), Flaw::NoPuzzle);
    let tactic = sample().find(|puzzle| puzzle.goal() == Goal::Best).unwrap();
    assert_eq!(verify(Puzzle { theme: None, ..tactic.clone() }), Flaw::NoTheme);

    // The only other move is an X-square.
    let board = format!("{:-<64}", "----O-------OO----OOOOO---OOO------OO-----XOX--------X");
    let obvious = examined(board.parse().unwrap(), &engine).unwrap();
    assert_eq!(Puzzle::discover(*obvious.position(), &engine), None);
    assert_eq!(verify(obvious), Flaw::Obvious);
}

#[test]
fn every_line_of_small_endgames_is_judged_as_minimax_would() {
    let engine = Engine::new(1);
    for puzzle in (3..=7).flat_map(|empties| endgames(empties).take(20)) {
        try_everything(puzzle, &Line::new(*puzzle.position()), &engine);
    }
}

#[test]
fn the_solution_solves_and_each_hint_points_at_its_next_move() {
    let engine = Engine::new(1);
    let other_node = Engine::new(2);
    for puzzle in sample() {
        let solution = puzzle.solution(&other_node);
        let mut played = 0;
        loop {
            let ply = solution.plies().nth(played).unwrap();
            assert!(
                ply.flips().contains(puzzle.hint(&solution.moves()[..played], &engine).unwrap())
            );
            let answer = puzzle.judge(&solution.moves()[..=played], &engine).unwrap();
            assert_ne!(answer.verdict, Verdict::Wrong);
            assert!(solution.moves()[played + 1..].starts_with(&answer.reply));
            played += 1 + answer.reply.len();
            if answer.verdict == Verdict::Solved {
                break;
            }
        }
        if puzzle.goal() != Goal::Best {
            let winner = (puzzle.goal() == Goal::Win).then(|| puzzle.position().turn());
            assert_eq!((played, solution.position().leader()), (solution.moves().len(), winner));
        }
    }
}

#[test]
fn a_tactic_is_over_after_one_move() {
    let engine = Engine::new(1);
    let puzzle = sample().find(|puzzle| puzzle.goal() == Goal::Best).unwrap();
    for square in puzzle.position().legal().iter() {
        let answer = puzzle.judge(&[square], &engine).unwrap();
        let verdict = if square == puzzle.answer { Verdict::Solved } else { Verdict::Wrong };
        assert_eq!(answer.verdict, verdict);
        assert!(!answer.sequel.is_empty());
    }
    let solution = puzzle.solution(&engine);
    assert_eq!(puzzle.judge(solution.moves(), &engine), Err(BadLine::AlreadyOver(puzzle.answer)));
}

#[test]
fn the_reply_is_empty_when_the_other_side_must_pass() {
    let engine = Engine::new(1);
    let puzzle = with_a_pass(&engine);
    let judge = |transcript| {
        let answer = puzzle.judge(&moves(transcript), &engine).unwrap();
        (answer.verdict.code(), answer.reply)
    };
    assert_eq!(puzzle.goal().code(), "win");
    assert_eq!(judge("h7"), ("right", moves("h8")));
    assert_eq!(judge("h7h8g8"), ("right", vec![]));
    assert_eq!(judge("h7h8g8h1"), ("solved", vec![]));
    assert_eq!(judge("h1"), ("wrong", moves("h7")));
}

#[test]
fn a_line_that_is_not_the_puzzles_is_refused() {
    let engine = Engine::new(1);
    let puzzle = with_a_pass(&engine);
    let refusal = |transcript| puzzle.judge(&moves(transcript), &engine).unwrap_err();
    let illegal = |name, why| BadLine::Illegal { square: square(name), why };
    assert_eq!(refusal(""), BadLine::NoNewMove);
    assert_eq!(refusal("h7h8"), BadLine::NoNewMove);
    assert_eq!(refusal("h7g8h8"), BadLine::NotOurReply(square("g8")));
    assert_eq!(refusal("h1h7h8"), BadLine::AlreadyOver(square("h1")));
    assert_eq!(refusal("g8"), illegal("g8", IllegalMove::NoFlips));
    assert_eq!(refusal("h7h8g8h1a1"), illegal("a1", IllegalMove::GameOver));
    assert_eq!(puzzle.hint(&moves("h7"), &engine), Err(BadLine::NotSolversTurn));
    assert_eq!(puzzle.hint(&moves("h7h8g8h1"), &engine), Err(BadLine::NotSolversTurn));
}

#[test]
fn an_id_is_its_position_and_never_changes() {
    assert_eq!(PuzzleId::new(Position::START).to_string(), "000000002nssfldte290");
    for ply in (0..20).flat_map(|seed| random_game(seed).plies().collect::<Vec<_>>()) {
        let id = PuzzleId::new(ply.after);
        assert_eq!(id.to_string().parse::<PuzzleId>().unwrap().position(), ply.after);
    }
    let zeros = "0".repeat(19);
    let endings = ["", "00", "A", "é", "-"].map(|ending| format!("{zeros}{ending}"));
    for text in endings.into_iter().chain([format!("+{zeros}"), "z".repeat(20), "daily".into()]) {
        assert!(text.parse::<PuzzleId>().is_err(), "{text}");
    }
}

#[test]
fn a_position_is_a_puzzle_only_if_one_move_reaches_a_goal() {
    let engine = Engine::new(1);
    let puzzle_in = |position| examined(position, &engine);
    for game in (0..100).map(random_game) {
        assert_eq!(puzzle_in(*game.position()), None);
        let Some(ply) = game.plies().nth(54) else { continue };
        let value = |square| margin(&ply.before.play(square).unwrap(), ply.mover()).signum();
        let mut values: Vec<_> = ply.before.legal().iter().map(value).collect();
        values.sort_by_key(|value| -value);
        let goal = match values[..] {
            [1, 0 | -1, ..] => Some(Goal::Win),
            [0, -1, ..] => Some(Goal::Draw),
            _ => None,
        };
        assert_eq!(puzzle_in(ply.before).map(|puzzle| puzzle.goal()), goal);
    }
    assert_eq!(puzzle_in(Position::START), None);
    assert_eq!(puzzle_in(Position::from_fn(Color::Black, |_| None)), None);
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_five_years() {
    let days = 20_000..20_000 + 5 * 366;
    let ids: HashSet<_> = days.clone().map(|day| Puzzle::daily(day).id()).collect();
    assert_eq!(ids.len(), days.len());
    assert!(Puzzle::listed(Puzzle::daily(u32::MAX).id()).is_some());
}

#[test]
fn a_filter_keeps_its_theme_and_its_sizes() {
    assert_eq!(Puzzle::matching(PuzzleFilter::default()).count(), Puzzle::all().len());
    assert!(Puzzle::all_themes().count() >= 8);
    for theme in Puzzle::all_themes() {
        let found = |empties| Puzzle::matching(PuzzleFilter { theme: Some(theme), empties });
        assert!(found(None).count() > 0 && found(None).all(|it| it.themes() == [theme]));
        assert!(found(Some(5..=8)).all(|it| it.themes() == [theme] && it.empties() <= 8));
    }
}

#[test]
fn a_smaller_chance_and_a_longer_endgame_rate_higher() {
    assert_eq!([1.0, 0.5, 1.0 / 11.0, 0.0].map(difficulty::rating), [600, 1100, 1350, 2600]);
    let mean = |empties| {
        endgames(empties).map(|it| usize::from(it.rating())).sum::<usize>()
            / endgames(empties).count()
    };
    assert!(mean(4) + 100 < mean(10) && mean(10) + 100 < mean(16));
}

#[test]
fn an_answer_is_explained_by_its_merit_or_by_the_fault_of_another_move() {
    let engine = Engine::new(1);
    for puzzle in sample().step_by(4) {
        let explanation = puzzle.explain(&puzzle.solution(&engine), 0, None, &engine);
        let fault = explanation.fault.unwrap();
        assert_eq!((fault.best, fault.ply.before), (puzzle.answer, puzzle.position));
        assert!(explanation.merit.is_some() || fault.reason.is_some(), "{}", puzzle.id());
    }
}

#[test]
fn a_wrong_try_is_explained_along_the_line_that_is_shown() {
    let engine = Engine::new(1);
    for puzzle in sample().step_by(4) {
        let wrong = puzzle.position.legal().iter().find(|&it| it != puzzle.answer).unwrap();
        let answer = puzzle.judge(&[wrong], &engine).unwrap();
        let mut line = Line::new(puzzle.position);
        for square in [vec![wrong], answer.reply, answer.sequel].concat() {
            line.play(square).unwrap();
        }
        let explanation = puzzle.explain(&line, 1, Some(Verdict::Wrong), &engine);
        let fault = explanation.fault.unwrap();
        assert_eq!(explanation.merit, None);
        assert!(fault.played_line.moves().iter().zip(line.moves()).all(|(a, b)| a == b));
        assert_eq!(fault.changed_result.is_some(), puzzle.goal != Goal::Best);
        assert!(fault.reason.is_some() || !fault.refutation().is_empty(), "{}", puzzle.id());
    }
}
