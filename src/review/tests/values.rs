use std::sync::atomic::AtomicBool;

use super::{NEVER, QUICK, ending, minimax, review, tail};
use crate::engine::{Engine, Limits};
use crate::notation::Ending;
use crate::review::judged::for_black;
use crate::review::{Conclusion, Grade, Judged, Review, ReviewPart, Reviewer, TABLE_MEGABYTES};
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line, random_game};
use crate::rules::{ByColor, Color, Line};

#[test]
fn exact_values_and_losses_are_those_of_minimax() {
    for game in (0..40).map(ending) {
        let review = review(&game, Limits::REVIEW);
        for (judged, advantage) in review.moves.iter().zip(&review.advantage) {
            let worth = |square| -minimax(&judged.ply.before.play(square).unwrap());
            assert!(judged.exact);
            assert_eq!(judged.value, minimax(&judged.ply.before));
            assert_eq!(judged.value, worth(judged.best));
            assert_eq!(judged.value - judged.loss, worth(judged.ply.square));
            assert_eq!(for_black(*advantage, judged.ply.mover()), worth(judged.ply.square));
        }
    }
}

#[test]
fn a_loss_is_never_negative_and_the_best_move_has_none() {
    for game in (0..10).map(random_game).chain([line(MANY_PASSES), line(WIPEOUT)]) {
        let review = review(&game, QUICK);
        assert!(review.moves.iter().map(|judged| judged.ply).eq(game.plies()));
        for judged in &review.moves {
            assert!(judged.loss.is_sign_positive());
            assert_eq!(judged.loss == 0.0, judged.best == judged.ply.square);
            assert!(judged.ply.before.legal().contains(judged.best));
        }
        let score = game.position().tournament_score();
        assert_eq!(review.advantage.len(), game.moves().len());
        assert_eq!(
            review.advantage.last(),
            Some(&(f32::from(score.black) - f32::from(score.white)))
        );
    }
}

#[test]
fn a_hard_position_is_judged_less_deep_but_an_endgame_is_still_solved() {
    let review = review(&random_game(1), Limits { effort: Some(1000), ..Limits::new(16, 16) });
    let shallow = review.moves.iter().filter(|judged| !judged.exact && judged.depth < 12);
    assert!(shallow.count() > 30);
    for judged in &review.moves {
        let before = judged.ply.before;
        assert_eq!(judged.exact, before.empties().len() <= 16);
        if !judged.exact && judged.loss > 0.0 {
            let limits = Limits::matching(judged.depth);
            let played =
                Engine::new(TABLE_MEGABYTES).value_of(&before, judged.ply.square, limits, &NEVER);
            assert_eq!(judged.value - judged.loss, played.unwrap().discs());
        }
    }
}

#[test]
fn an_endgame_is_exact_from_twenty_empty_squares_or_if_it_is_hard_from_eighteen() {
    let exact_moves = |game: &Line| {
        let review = review(&tail(game, 40), Limits::REVIEW);
        review.moves.iter().rev().take_while(|judged| judged.exact).count()
    };
    let hard = line(
        "d3c3c4e3e2c6c2b1f6e6d2b2e7f4b3f7d6a2a3c7g7g6c5d7c8h7d8b7g4e1f1b4f3g3f5g5h3g2h6f2\
         b6b8g8h8b5a4h2a7h1e8h5h4d1g1a6f8a5c1a1a8",
    );
    assert_eq!(exact_moves(&hard), 18);
    assert_eq!(exact_moves(&random_game(2)), 20);
    // A game that stops short, with 19 and with 17 empty squares.
    assert_eq!(exact_moves(&hard.prefix(41)), 0);
    assert_eq!(exact_moves(&random_game(2).prefix(43)), 3);
}

#[test]
fn an_endgame_played_by_the_engine_shows_no_loss() {
    let mut game = Line::new(*ending(3).start());
    let engine = Engine::new(1);
    while let Some(analysis) = engine.best(game.position(), Limits::REVIEW, &NEVER) {
        game.play(analysis.moves[0].square).unwrap();
    }
    let review = review(&game, Limits::REVIEW);
    assert_eq!(review.average_loss, ByColor { black: Some(0.0), white: Some(0.0) });
    assert_eq!(review.conclusion(None).deciding_move(), None);
}

#[test]
fn a_review_is_the_same_in_any_order_of_steps_and_after_any_other() {
    let game = random_game(7);
    let reviewer = Reviewer::with_limits(QUICK);
    reviewer.review(&game.prefix(20));
    let mut parts = reviewer.parts(&game);
    assert!(parts.len() > 2);
    for left in (1..=game.moves().len() + 1).rev() {
        assert_eq!(parts.iter().map(ReviewPart::remaining).sum::<usize>(), left);
        parts.iter_mut().max_by_key(|part| part.remaining()).unwrap().step(&NEVER);
    }
    parts[0].step(&NEVER);
    assert_eq!(Review::from_parts(parts), Some(review(&game, QUICK)));
}

#[test]
fn there_is_no_review_until_every_part_is_done() {
    let mut parts = Reviewer::with_limits(QUICK).parts(&random_game(7));
    (0..60).for_each(|_| parts[0].step(&NEVER));
    assert_eq!((parts[0].remaining(), Review::from_parts(parts)), (0, None));
}

#[test]
fn a_stopped_step_is_taken_again_on_any_thread() {
    let mut parts = Reviewer::with_limits(QUICK).parts(&line("f5d6"));
    parts[0].step(&AtomicBool::new(true));
    assert_eq!(parts[0].remaining(), 3);
    let resumed = std::thread::spawn(move || {
        (0..3).for_each(|_| parts[0].step(&NEVER));
        Review::from_parts(parts)
    });
    assert_eq!(resumed.join().unwrap(), Some(review(&line("f5d6"), QUICK)));
}

#[test]
fn a_game_with_no_moves_has_an_empty_review() {
    let review = review(&Line::default(), QUICK);
    assert!(review.moves.is_empty() && review.advantage.is_empty());
    assert_eq!(review.average_loss, ByColor::default());
    assert_eq!(review.conclusion(None), Conclusion::Unfinished { leader: None });
}

/// The first moves of a game, each given its value and its loss, as if every bad one had a reason.
pub(super) fn judged(values: &[(f32, f32)], exact: bool) -> Vec<Judged> {
    let judge = |(ply, &(value, loss)): (crate::rules::Ply, _)| {
        let best = ply.before.legal().iter().find(|&square| square != ply.square).unwrap();
        let judged = Judged::new(ply, value - loss, best, value, exact, 1);
        Judged { is_explained: judged.grade.is_some(), ..judged }
    };
    line(MANY_PASSES).plies().zip(values).map(judge).collect()
}

#[test]
fn grades_start_at_their_thresholds_or_at_a_changed_result() {
    let grade = |value, loss, exact| judged(&[(value, loss)], exact)[0].grade;
    let mut below = None;
    for next in Grade::ALL {
        assert_eq!(grade(40.0, next.threshold() - 0.1, false), below);
        below = Some(next);
        assert_eq!(grade(40.0, next.threshold(), false), below);
    }
    assert_eq!(grade(2.0, 2.0, true), Some(Grade::Mistake));
    assert_eq!(grade(2.0, 2.0, false), None);
    assert_eq!(grade(4.0, 2.0, true), None);
    assert_eq!(grade(2.0, 20.0, true), Some(Grade::Blunder));
}

#[test]
fn the_average_loss_is_of_a_sides_own_moves() {
    let swings = [(0.0, 5.0), (5.0, 15.0), (10.0, 4.0), (-6.0, 0.0)];
    let average = Review::new(judged(&swings, false), 6.0).average_loss;
    assert_eq!(average, ByColor { black: Some(4.5), white: Some(7.5) });
}

#[test]
fn given_moves_have_no_grade_and_count_against_nobody() {
    let whole = Review::new(judged(&[(0.0, 15.0), (15.0, 4.0), (-11.0, 7.0)], false), -18.0);
    let resigned = Some(Ending::Resignation { winner: Color::White });
    let decided = |review: &Review| review.conclusion(resigned).deciding_move();
    assert_eq!((whole.with_given(0), decided(&whole)), (whole.clone(), Some(0)));
    let review = whole.with_given(1);
    let grades: Vec<_> = review.moves.iter().map(|judged| judged.grade).collect();
    assert_eq!(grades, [None, Some(Grade::Inaccuracy), Some(Grade::Mistake)]);
    assert_eq!(review.average_loss, ByColor { black: Some(7.0), white: Some(4.0) });
    assert_eq!((decided(&review), review.key_moments(Color::Black)), (None, vec![2]));
    assert_eq!(review.advantage, whole.advantage);
    assert_eq!((whole.with_given(9).given, whole.with_given(9).average_loss.black), (3, None));

    let late = Review::new(judged(&[(0.0, 0.0), (0.0, 0.0), (0.0, 9.0)], false), -9.0);
    assert_eq!(
        late.with_given(2).conclusion(resigned),
        Conclusion::Decided { index: 2, winner: Color::White }
    );
}

#[test]
fn key_moments_are_the_moves_that_cost_most_of_the_chance_of_winning() {
    let black = [(4.0, 8.0), (-40.0, 20.0), (0.0, 2.9), (-4.0, 6.0), (-10.0, 4.0)];
    let values: Vec<_> = black.into_iter().flat_map(|fault| [fault, (0.0, 0.0)]).collect();
    let review = Review::new(judged(&values, false), -14.0);
    assert_eq!(review.key_moments(Color::Black), [0, 6, 8]);
    assert!(review.key_moments(Color::White).is_empty());
}

/// A review in which Black's moves have these values and losses, and White's lose nothing.
fn of_blacks_faults(faults: &[(f32, f32)], last: f32) -> Review {
    let with_reply = |&(value, loss): &(f32, f32)| [(value, loss), (loss - value, 0.0)];
    let values: Vec<_> = faults.iter().flat_map(with_reply).collect();
    Review::new(judged(&values, false), last)
}

#[test]
fn a_slip_with_no_reason_gives_way_to_another_moment_but_a_blunder_does_not() {
    let mut review = of_blacks_faults(&[(20.0, 12.0), (10.0, 7.0), (9.0, 5.0), (30.0, 3.0)], 27.0);
    assert_eq!(review.key_moments(Color::Black), [0, 2, 4]);
    review.moves[0].is_explained = false;
    review.moves[2].is_explained = false;
    assert_eq!(review.key_moments(Color::Black), [0, 4, 6]);
}

#[test]
fn the_deciding_move_is_a_key_moment_whatever_cost_more() {
    let mut review =
        of_blacks_faults(&[(12.0, 20.0), (12.0, 20.0), (12.0, 20.0), (2.0, 6.0)], -4.0);
    review.moves[6].is_explained = false;
    let resigned = Some(Ending::Resignation { winner: Color::White });
    assert_eq!(review.conclusion(resigned).deciding_move(), Some(6));
    assert_eq!(review.key_moments(Color::Black), [2, 4, 6]);
}

#[test]
fn each_line_starts_with_its_move_is_legal_and_if_exact_keeps_its_value() {
    for judged in (0..8).flat_map(|seed| review(&random_game(seed), QUICK).moves) {
        let played = (judged.played_line, judged.ply.square, judged.value - judged.loss);
        for (variation, first, value) in [played, (judged.best_line, judged.best, judged.value)] {
            let mut line = Line::new(judged.ply.before);
            variation.moves().iter().for_each(|&square| line.play(square).unwrap());
            assert_eq!(line.moves()[0], first);
            assert!(line.moves().len() >= 3 || line.turn().is_none(), "{judged:?}");
            if judged.exact {
                let reached = for_black(minimax(line.position()), line.position().turn());
                assert_eq!(reached, for_black(value, judged.ply.mover()));
            }
        }
    }
}

#[test]
fn a_move_that_loses_every_disc_is_a_blunder_and_its_line_shows_how() {
    let review = review(&line("d3c5f6f5e6e3b5f4g3f3"), Limits::REVIEW);
    let fatal = review.moves[9];
    assert_eq!((fatal.value - fatal.loss, fatal.grade), (-64.0, Some(Grade::Blunder)));
    assert_eq!((fatal.played_line.moves().len(), review.advantage[9]), (4, 64.0));
}

#[test]
fn just_before_the_exact_values_estimates_reach_the_end_and_add_up() {
    let limits = Limits { selective_empties: 14, effort: None, ..Limits::new(4, 10) };
    for game in (0..10).map(|seed| tail(&random_game(seed), 46)) {
        let review = review(&game, limits);
        for (judged, after) in review.moves.iter().zip(&review.advantage) {
            let empties = judged.ply.before.empties().len();
            assert_eq!((usize::from(judged.depth), judged.exact), (empties, empties <= 10));
            assert_eq!(for_black(judged.value - judged.loss, judged.ply.mover()), *after);
        }
    }
}

#[test]
fn games_that_share_an_opening_share_its_values() {
    let [one, other] = ["f5d6c3d3c4f4", "f5d6c3d3c4b3"].map(|moves| review(&line(moves), QUICK));
    assert_eq!(one.moves[..5], other.moves[..5]);
    assert_ne!(one.moves[5].ply, other.moves[5].ply);
}
