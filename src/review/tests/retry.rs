use std::sync::atomic::AtomicBool;

use super::{NEVER, ending, minimax, review};
use crate::engine::{Engine, Limits};
use crate::review::judged::for_black;
use crate::review::{Judged, RetryVerdict, SIDES, TABLE_MEGABYTES, english, judge};
use crate::rules::Line;
use crate::rules::testing::{line, square};

#[test]
fn an_endgame_answer_is_accepted_if_it_is_close_and_keeps_the_result() {
    let mut others_accepted = 0;
    let mut close_but_refused = 0;
    for judged in (0..40).flat_map(|seed| review(&ending(seed), Limits::REVIEW).moves) {
        let position = judged.ply.before;
        for answer in position.legal().iter().filter(|_| judged.grade.is_some()) {
            let worth = -minimax(&position.play(answer).unwrap());
            let loss = judged.value - worth;
            let is_close = loss <= RetryVerdict::TOLERANCE;
            let accepted = is_close && worth.partial_cmp(&0.0) == judged.value.partial_cmp(&0.0);
            let verdict = judge(&judged, answer, &NEVER).unwrap();
            assert_eq!(verdict, RetryVerdict { accepted, loss, best: judged.best, ..verdict });

            let mut refuted = Line::new(position);
            verdict.line.moves().iter().for_each(|&square| refuted.play(square).unwrap());
            let reached = for_black(minimax(refuted.position()), refuted.position().turn());
            assert_eq!((refuted.moves()[0], reached), (answer, for_black(worth, position.turn())));
            assert!(refuted.moves().len() >= 2 || refuted.turn().is_none());
            assert!(!(accepted && answer == judged.ply.square));
            others_accepted += usize::from(accepted && answer != judged.best);
            close_but_refused += usize::from(is_close && !accepted);
        }
    }
    assert!(others_accepted > 0 && close_but_refused > 0);
}

/// The four first moves are the same by symmetry, whatever a review may have made of them.
fn first_move_called_a_mistake() -> Judged {
    let ply = line("f5").plies().next().unwrap();
    let limits = Limits::matching(6);
    let value = Engine::new(1).value_of(&ply.before, square("d3"), limits, &NEVER).unwrap().discs();
    Judged::new(ply, value - 8.0, square("d3"), value, false, limits.depth)
}

#[test]
fn the_reviews_best_is_always_accepted_and_its_mistake_never() {
    let judged = first_move_called_a_mistake();
    let accepted = |answer| judge(&judged, square(answer), &NEVER).unwrap().accepted;
    assert!(accepted("d3") && accepted("c4") && !accepted("f5"));
}

#[test]
fn an_answer_is_valued_at_the_depth_of_its_review() {
    let ply = line("f5d6c3d3c4").plies().last().unwrap();
    for depth in [2, 8] {
        let judged = Judged::new(ply, 0.0, square("c5"), 30.0, false, depth);
        let value = Engine::new(TABLE_MEGABYTES).value_of(
            &ply.before,
            square("c2"),
            Limits::new(depth, 0),
            &NEVER,
        );
        let verdict = judge(&judged, square("c2"), &NEVER).unwrap();
        assert_eq!(verdict.loss, 30.0 - value.unwrap().discs());
    }
}

#[test]
fn an_illegal_or_stopped_answer_has_no_verdict() {
    let judged = first_move_called_a_mistake();
    assert_eq!(judge(&judged, square("a1"), &NEVER), None);
    assert_eq!(judge(&judged, square("c4"), &AtomicBool::new(true)), None);
}

#[test]
fn a_wrong_answer_is_refuted_without_giving_away_the_right_one() {
    let ply = line("e6f6g6g7d3h6").plies().last().unwrap();
    let judged =
        Judged::new(ply, -20.0, square("c3"), 0.0, false, 1).followed_by(&[square("h8")], &[]);
    let refutation = |answer| {
        english(&judge(&judged, square(answer), &NEVER).unwrap().refutation(&ply.before), SIDES)
    };
    assert_eq!(
        refutation("h6"),
        "After h6, Black answers h8. h8 takes a corner, where a disc can never be flipped."
    );
    assert_eq!(refutation("c3"), "");
    let waits = judged.followed_by(&[square("f7")], &[]);
    let verdict = judge(&waits, square("h6"), &NEVER).unwrap();
    assert_eq!(
        english(&verdict.refutation(&ply.before), SIDES),
        "Playing h6 leaves the corner h8 open to Black."
    );
}
