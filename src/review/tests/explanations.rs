use super::{QUICK, review};
use crate::engine::Limits;
use crate::review::{Detail, Grade, Judged, Reason, SIDES, Variation, rounded_loss};
use crate::rules::testing::{line, random_game, square, squares};
use crate::rules::{ByColor, Line};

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
        format!("{other} was better than {played}. {played} cost about 7 discs.")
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
    check("f5d6c3g5g6b2", "d3", "g7", "b2 is the X-square beside the empty corner a1");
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
    let sentence = "left Ring short of moves: 3 to Solid’s 6. d6 does better.";
    check("e6f4e3d2", "d6", "f2", sentence);
}

#[test]
fn a_c_square_is_blamed_only_if_the_best_move_keeps_clear_of_corners() {
    check("d3c5b6d2c2a7", "e3", "b2", "a7 is the edge square beside the empty corner a8");
}

#[test]
fn a_frontier_is_blamed_only_if_the_best_move_leaves_a_clearly_smaller_one() {
    check(
        "e6d6c4f4c6b4",
        "c5",
        "c3",
        "b4 left 6 discs beside empty squares for Solid to flip; c5 leaves 3",
    );
}

#[test]
fn a_changed_result_is_claimed_only_of_exact_values() {
    for (value, played, sentence) in [
        (4.0, -6.0, "won endgame into a lost one: 29–35, not 34–30."),
        (8.0, 0.0, "won endgame into a drawn one: 32–32, not 36–28."),
        (0.0, -8.0, "drawn endgame into a lost one: 28–36, not 32–32."),
    ] {
        let explain = |exact| judged("e6f4e3d2", played, "f2", value, exact).explanation(NAMES);
        assert_eq!(explain(true), Some(format!("d2 turned a {sentence}")));
        assert!(explain(false).unwrap().starts_with("f2 was better than d2. d2 cost about"));
    }
    for (value, played, counts) in
        [(12.0, 2.0, "33–31 for Ring, or 38–26"), (-2.0, -12.0, "26–38 for Ring, or 31–33")]
    {
        let explained = judged("e6f4e3d2", played, "f2", value, true).explanation(NAMES);
        assert_eq!(explained.unwrap(), format!("Perfect play ends {counts} after f2."));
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
    assert!(explained.explanation(NAMES).unwrap().ends_with("cost about 5 discs."));
    assert_eq!(
        [2.9, 4.6, 6.0, 11.7, 12.6].map(|loss| rounded_loss(loss, 0)),
        [2.0, 5.0, 6.0, 11.0, 13.0]
    );
    assert_eq!([2.97, 5.84, 5.98].map(|loss| rounded_loss(loss, 1)), [2.9, 5.8, 5.9]);
}

#[test]
fn a_reason_is_followed_by_the_result_and_by_what_to_do_differently() {
    assert_eq!(
        judged("e6f6g6g7d3h6", -4.0, "c3", 4.0, true).explanation(NAMES).unwrap(),
        "h6 let Solid take the corner h8; c3 keeps it out of reach. \
         h6 turned a won endgame into a lost one: 30–34, not 34–30. \
         Check which corners a move opens."
    );
}

#[test]
fn a_loss_of_more_than_half_the_board_that_gives_away_the_lead_is_a_swing() {
    let said = |value, played| judged("e6f4e3d2", played, "f2", value, false).explanation(NAMES);
    assert!(said(55.2, -9.8).unwrap().ends_with("a swing from about 55 ahead to 10 behind."));
    assert!(said(0.6, -63.9).unwrap().ends_with("a swing from about 1 ahead to 64 behind."));
    assert!(said(10.0, -10.0).unwrap().ends_with("cost about 20 discs."));
    assert!(said(-5.0, -45.0).unwrap().ends_with("cost about 40 discs."));
}

#[test]
fn a_short_endgame_with_no_other_reason_is_counted_along_both_lines() {
    let board = "XOXXXXXX-OOOOXO-XOXOXXO-XOXOOXOOXOOXXOOXXOXXXXXXOOOXXXXXXO-OOOOX X";
    let mut game = Line::new(board.parse().unwrap());
    game.play(square("a2")).unwrap();
    let judged = review(&game, Limits::REVIEW).moves[0];
    let counts = |line: Variation| {
        let line = line.played_from(game.start());
        let counts: Vec<_> = line.plies().map(|ply| ply.after.counts().black.to_string()).collect();
        counts.join("→")
    };
    let said = judged.explanation(NAMES).unwrap();
    assert!(said.starts_with("Perfect play ends 37–27 for Solid, or 41–23 after c8."), "{said}");
    let [played, best] = [judged.played_line, judged.best_line].map(counts);
    assert!(said.contains(&format!("Solid’s discs go {played}, and after c8 {best}.")), "{said}");
}

#[test]
fn an_edge_move_that_is_flipped_straight_back_explains_a_blunder() {
    let game = line("f5d6c7g5c6b8e6d7e8f4b7a8c5e7f8b6e3f7f6g7g4h4b4e2d8b5g6h6h5h7h8a3a7");
    let ply = game.plies().last().unwrap();
    let played: Vec<_> = squares("a6c4d3g3g8f3").collect();
    let best: Vec<_> = squares("g8c8a7h3a5g3").collect();
    let judged = Judged::new(ply, -7.0, square("a6"), 19.0, false, 16).followed_by(&played, &best);
    assert_eq!(judged.reason, Some(Reason::EdgeReply { after: square("a6"), retakes: true }));
}

#[test]
fn every_explanation_is_short_ends_with_advice_and_is_the_same_on_a_turned_board() {
    let graded = (0..8).flat_map(|seed| review(&random_game(seed), QUICK).moves);
    for (judged, which) in graded.filter(|it| it.reason.is_some()).zip((1..8).cycle()) {
        let said = judged.explanation(SIDES).unwrap();
        assert!(said.chars().count() <= 200, "{said}");
        assert!(judged.remarks().last().unwrap().id.starts_with("advice-"), "{said}");
        let mut expected = judged.remarks();
        for (_, detail) in expected.iter_mut().flat_map(|remark| &mut remark.details) {
            match detail {
                Detail::Square(square) => *square = square.symmetry(which),
                Detail::Listed(set) | Detail::Counted(set) => {
                    *set = set.iter().map(|square| square.symmetry(which)).collect();
                }
                Detail::Side(_) | Detail::Number(_) | Detail::Running(_) => {}
            }
        }
        assert_eq!(judged.symmetry(which).remarks(), expected);
    }
}
