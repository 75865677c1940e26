use crate::review::{Grade, Judged, rounded_loss};
use crate::rules::ByColor;
use crate::rules::testing::{line, square};

const NAMES: ByColor<&str> = ByColor { black: "Solid", white: "Ring" };

/// The last move of a transcript, judged to be worth `played` where `best` is worth `value`.
fn judged(moves: &str, played: f32, best: &str, value: f32, exact: bool) -> Judged {
    Judged::new(line(moves).plies().last().unwrap(), played, square(best), value, exact, 1)
        .followed_by(&[], &[])
}

/// Checks the sentence for a move against one best move, and that against `other`, which does not
/// differ from it in that way, nothing is invented.
#[track_caller]
fn check(moves: &str, best: &str, other: &str, sentence: &str) {
    let explained = judged(moves, -7.0, best, 0.0, false).explanation(NAMES).unwrap();
    assert!(explained.contains(sentence), "{explained}");
    let played = &moves[moves.len() - 2..];
    assert_eq!(
        judged(moves, -7.2, other, 0.0, false).explanation(NAMES).unwrap(),
        format!("Playing {other} was better than {played} by about 7 discs.")
    );
}

#[test]
fn a_corner_is_given_only_if_the_best_move_keeps_it() {
    check("e6f6g6g7d3h6", "c3", "e3", "h6 let Solid take the corner h8");
}

#[test]
fn a_corner_is_missed_only_if_taking_it_is_best() {
    check("d3c3c4e3b2b5", "a1", "b3", "b5 passed up the corner a1");
}

#[test]
fn an_x_square_is_blamed_only_if_the_best_move_is_not_one() {
    check("f5d6c3g5g6b2", "d3", "g7", "b2 took the X-square diagonally beside the open corner a1");
}

#[test]
fn a_pass_is_missed_only_if_the_best_move_forces_one() {
    check(
        "f5f6d3g5h5h4g7e7",
        "h6",
        "c5",
        "e7 left Solid a move, where h6 would have forced a pass",
    );
}

#[test]
fn few_moves_are_blamed_only_if_the_best_move_leaves_clearly_more() {
    let sentence = "left Ring 3 moves against 6 for Solid, where d6 would have left 7 against 5";
    check("e6f4e3d2", "d6", "f2", sentence);
}

#[test]
fn a_c_square_is_blamed_only_if_the_best_move_keeps_clear_of_corners() {
    check("d3c5b6d2c2a7", "e3", "b2", "a7 took the edge square beside the open corner a8");
}

#[test]
fn a_frontier_is_blamed_only_if_the_best_move_leaves_a_clearly_smaller_one() {
    check(
        "e6d6c4f4c6b4",
        "c5",
        "c3",
        "b4 left Ring 6 discs beside empty squares, against 3 after c5",
    );
}

#[test]
fn a_changed_result_is_claimed_only_of_exact_values() {
    for (value, played, sentence) in [
        (
            4.0,
            -6.0,
            "won endgame into a lost one: with perfect play, f2 wins by 4 discs and d2 loses by 6.",
        ),
        (8.0, 0.0, "won endgame into a drawn one: with perfect play, f2 wins by 8 discs."),
        (
            0.0,
            -8.0,
            "drawn endgame into a lost one: with perfect play, f2 draws and d2 loses by 8 discs.",
        ),
    ] {
        let explain = |exact| judged("e6f4e3d2", played, "f2", value, exact).explanation(NAMES);
        assert_eq!(explain(true), Some(format!("Playing d2 turned a {sentence}")));
        assert!(explain(false).unwrap().starts_with("Playing f2 was better than d2 by about"));
    }
    for (value, played) in [(12.0, 2.0), (-2.0, -12.0)] {
        let explained = judged("e6f4e3d2", played, "f2", value, true).explanation(NAMES);
        assert_eq!(explained.unwrap(), "Playing f2 was better than d2 by 10 discs.");
    }
}

#[test]
fn a_move_with_no_grade_has_no_explanation() {
    let slight = judged("e6f6g6g7d3h6", -1.0, "c3", 0.0, false);
    assert_eq!((slight.reason, slight.explanation(NAMES)), (None, None));
}

#[test]
fn a_loss_is_never_rounded_up_to_a_grade_that_it_lacks() {
    let explained = judged("e6f4e3d2", -5.8, "f2", 0.0, false);
    assert_eq!(explained.grade, Some(Grade::Inaccuracy));
    assert!(explained.explanation(NAMES).unwrap().ends_with("by about 5 discs."));
    assert_eq!(
        [2.9, 4.6, 6.0, 11.7, 12.6].map(|loss| rounded_loss(loss, 0)),
        [2.0, 5.0, 6.0, 11.0, 13.0]
    );
    assert_eq!([2.97, 5.84, 5.98].map(|loss| rounded_loss(loss, 1)), [2.9, 5.8, 5.9]);
}

#[test]
fn a_changed_result_is_followed_by_its_reason() {
    let explained = judged("e6f6g6g7d3h6", -4.0, "c3", 4.0, true).explanation(NAMES).unwrap();
    assert!(explained.contains("h6 loses by 4. Playing h6 let Solid take the corner h8"));
}
