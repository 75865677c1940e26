use std::sync::atomic::AtomicBool;

use super::{NEVER, ending, minimax, review};
use crate::engine::{Engine, Limits};
use crate::review::{Judged, TABLE_MEGABYTES, Verdict, judge};
use crate::rules::testing::{line, square};

#[test]
fn an_endgame_answer_is_accepted_if_it_is_close_and_keeps_the_result() {
    let (mut others_accepted, mut close_but_refused) = (0, 0);
    for judged in (0..40).flat_map(|seed| review(&ending(seed), Limits::REVIEW).moves) {
        let position = judged.ply.before;
        for answer in position.legal().iter().filter(|_| judged.grade.is_some()) {
            let worth = -minimax(&position.play(answer).unwrap());
            let loss = judged.value - worth;
            let is_close = loss <= Verdict::TOLERANCE;
            let accepted = is_close && worth.partial_cmp(&0.0) == judged.value.partial_cmp(&0.0);
            let verdict = judge(&judged, answer, &NEVER);
            assert_eq!(verdict, Some(Verdict { accepted, loss, best: judged.best }));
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
