use super::values::judged;
use super::{QUICK, review};
use crate::notation::Ending;
use crate::review::Conclusion::*;
use crate::review::{Conclusion, Grade, Review, SIDES, english};
use crate::rules::Color::{Black, White};
use crate::rules::testing::{WIPEOUT, line, random_game};

/// Black errs, White errs by more, and Black's next error only narrows the lead.
const SWINGS: [(f32, f32); 4] = [(0.0, 5.0), (5.0, 15.0), (10.0, 4.0), (-6.0, 0.0)];

/// Moves of these values and losses, after which the side that is behind resigns.
fn resigned(values: &[(f32, f32)], last: f32) -> Conclusion {
    let winner = if last > 0.0 { Black } else { White };
    Review::new(judged(values, false), last).conclusion(Some(Ending::Resignation { winner }))
}

#[test]
fn a_game_is_decided_by_the_mistake_after_which_the_lead_lasted() {
    assert_eq!(resigned(&SWINGS, 6.0), Decided { winner: Black, index: 1 });
    assert_eq!(resigned(&SWINGS, 0.0), OffTheBoard { leader: None });
    assert_eq!(resigned(&[(9.0, 1.0), (-8.0, 2.0)], 10.0), AheadThroughout { winner: Black });
    // Black falls a little behind and then blunders; a second blunder comes too late to matter.
    let late = [(0.0, 3.0), (3.0, 0.0), (-3.0, 15.0), (18.0, 0.0), (-18.0, 30.0)];
    assert_eq!(resigned(&late, -48.0), Decided { winner: White, index: 2 });
}

#[test]
fn a_game_that_no_one_mistake_decided_slipped_away() {
    // The estimate passes the mark on a faultless move of White's own.
    let drift = [(0.0, 1.5), (1.5, 0.0), (-3.0, 0.0)];
    let inaccuracies = [(0.0, 4.0), (4.0, 0.0), (-4.0, 5.0), (9.0, 0.0), (-9.0, 20.0)];
    assert_eq!(resigned(&drift, -8.0), SlippedAway { winner: White });
    assert_eq!(resigned(&inaccuracies, -29.0), SlippedAway { winner: White });
}

#[test]
fn only_a_mistake_of_the_losers_ever_decides() {
    let drifting = line(
        "f5d6c4d3e2b4d7f4f3d2a4b5d1f1c2e6a6e3f6c5c6c3e1c1b3a5a3f2g1h1b1a1b2a2g2a7b6g3h3d8c8h2e8h4\
         g4h5c7g5g6h6f7e7b7a8g7b8h7h8g8f8",
    );
    let mut decided = 0;
    for game in (0..10).map(random_game).chain([drifting]) {
        let review = review(&game, QUICK);
        if let Decided { winner, index } = review.conclusion(None) {
            assert_eq!(Some(winner), game.position().leader());
            assert_eq!(review.moves[index].ply.mover(), winner.opponent());
            assert!(review.moves[index].grade >= Some(Grade::Mistake));
            decided += 1;
        }
    }
    assert!(decided > 0);
}

#[test]
fn a_game_that_stopped_early_says_how_and_where_the_board_stood() {
    let told = |ending| english(&Review::new(judged(&SWINGS, false), 6.0).remarks(ending), SIDES);
    assert_eq!(told(None), "The game is not over. So far Black is ahead by about 6 discs.");
    assert_eq!(
        told(Some(Ending::Resignation { winner: Black })),
        "White resigned. Decided for Black by White’s mistake on move 2, d6."
    );
    assert_eq!(
        told(Some(Ending::Time { winner: White })),
        "Black ran out of time. On the board, Black was ahead by about 6 discs."
    );
    assert_eq!(
        told(Some(Ending::Draw)),
        "The players agreed to a draw. On the board, Black was ahead by about 6 discs."
    );
}

#[test]
fn an_ending_is_ignored_once_neither_side_can_move() {
    let review = review(&line(WIPEOUT), QUICK);
    assert_eq!(review.remarks(Some(Ending::Time { winner: White })), review.remarks(None));
}
