use super::{QUICK, ending, review};
use crate::engine::Limits;
use crate::review::Review;
use crate::rules::Line;
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line, random_game};

#[test]
fn a_stored_review_comes_back_the_same_and_is_small() {
    let fixed = [line(MANY_PASSES), line(WIPEOUT), line("f5d6"), Line::default(), ending(1)];
    for game in (0..4).map(random_game).chain(fixed) {
        let review = review(&game, QUICK);
        let stored = review.to_stored();
        assert!(stored.len() <= 6 + 21 * game.moves().len());
        assert_eq!(review.with_given(3).to_stored(), stored);
        assert_eq!(Review::from_stored(&game, &stored), Some(review));
    }
}

#[test]
fn a_reason_that_rests_on_long_lines_comes_back_with_them() {
    let game = random_game(1);
    let review = review(&game, Limits { depth: 10, exact_empties: 12, ..QUICK });
    assert!(review.moves.iter().any(|judged| judged.played_line.moves().len() > 7));
    assert_eq!(Review::from_stored(&game, &review.to_stored()), Some(review));
}

#[test]
fn bytes_of_another_version_game_or_length_are_refused() {
    let game = line(WIPEOUT);
    let stored = review(&game, QUICK).to_stored();
    for other in [game.prefix(8), line("e6f4e3f6g5d6e7f5g4"), line(MANY_PASSES)] {
        assert_eq!(Review::from_stored(&other, &stored), None);
    }
    assert!((0..stored.len()).all(|kept| Review::from_stored(&game, &stored[..kept]).is_none()));
    assert_eq!(Review::from_stored(&game, &[&stored[..], &[0]].concat()), None);
    assert_eq!(Review::from_stored(&game, &[&[stored[0] + 1], &stored[1..]].concat()), None);
}

#[test]
fn damaged_bytes_are_refused_or_give_legal_lines() {
    let game = line(WIPEOUT);
    let stored = review(&game, QUICK).to_stored();
    for (at, flipped) in (0..stored.len()).flat_map(|at| [(at, 1), (at, 8), (at, 0xff)]) {
        let mut damaged = stored.clone();
        damaged[at] ^= flipped;
        for judged in Review::from_stored(&game, &damaged).iter().flat_map(|it| &it.moves) {
            assert!(judged.loss >= 0.0 && judged.ply.before.legal().contains(judged.best));
        }
    }
}
