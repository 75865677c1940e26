use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use strum::VariantArray;

use super::*;
use crate::level::{Character, Elo};
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line, random_game, rng, square};
use crate::rules::{ByColor, Color, Line, Position};

fn rating(points: u16) -> Elo {
    Elo::new(points).unwrap()
}

/// Plays a line to its end.
fn finish(mut line: Line, black: u16, white: u16, rng: &mut Xoshiro256PlusPlus) -> Line {
    let ratings = ByColor { black: rating(black), white: rating(white) };
    while let Some(square) = choose(&line, ratings[line.position().turn()], rng) {
        line.play(square).unwrap();
    }
    line
}

#[test]
fn the_model_takes_at_most_a_megabyte() {
    assert!(
        include_bytes!("weights.bin").len() + include_bytes!("familiar.bin").len() <= 1_000_000
    );
}

#[test]
fn every_legal_move_has_a_chance_and_they_add_up_to_one() {
    for game in [line(MANY_PASSES), random_game(1)] {
        for (choice, ply) in Choice::along(&game).zip(game.plies()) {
            for points in [100, 900, 1300, 2400] {
                let chances = choice.chances(rating(points));
                assert!(chances.iter().map(|it| it.0).eq(ply.before.legal().iter()));
                assert!((chances.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-5);
                let most = choice.chance(choice.likeliest(rating(points)), rating(points));
                assert!(chances.iter().all(|it| it.1 > 0.0 && it.1 <= most));
            }
        }
    }
}

#[test]
fn a_finished_game_has_no_choice_and_no_move() {
    assert_eq!(Choice::of(&line(WIPEOUT)), None);
    assert_eq!(choose(&line(WIPEOUT), Elo::MAX, &mut rng(0)), None);
}

#[test]
fn a_choice_depends_neither_on_later_moves_nor_on_earlier_searches() {
    let game = line(MANY_PASSES);
    let forwards: Vec<_> = Choice::along(&game).collect();
    let backwards = move || {
        for (moves, expected) in forwards.iter().enumerate().rev() {
            assert_eq!(Choice::of(&game.prefix(moves)).as_ref(), Some(expected));
        }
    };
    std::thread::spawn(backwards).join().unwrap();
}

/// New weights change these bits, and so does a change to the engine's search. A machine must not.
#[test]
fn chances_are_the_same_to_the_last_bit_on_every_machine() {
    let game = line(MANY_PASSES);
    let chances = Choice::along(&game).flat_map(|choice| choice.chances(rating(1000)));
    assert_eq!(chances.fold(0_u32, |sum, it| sum.rotate_left(5) ^ it.1.to_bits()), 26_816_826);
}

#[test]
fn turning_the_board_turns_the_chances() {
    let game = random_game(2).prefix(21);
    let choice = Choice::of(&game).unwrap();
    for which in 1..8 {
        let turned = Choice::of(&game.symmetry(which)).unwrap();
        for (square, chance) in choice.chances(rating(1600)) {
            assert!((turned.chance(square.symmetry(which), rating(1600)) - chance).abs() < 1e-6);
        }
    }
}

#[test]
fn the_first_moves_are_alike_and_experts_avoid_the_parallel_opening() {
    let first = Choice::of(&Line::default()).unwrap();
    assert!(first.chances(Elo::MAX).iter().all(|it| it.1 == 0.25));
    let second = Choice::of(&line("f5")).unwrap();
    assert!(second.chance(square("f4"), Elo::MAX) < 0.03);
    assert!(second.chance(square("f4"), Elo::MIN) > 0.2);
}

#[test]
fn openings_vary_and_follow_the_seed() {
    let opening = |seed| {
        let mut line = line("f5");
        let rng = &mut rng(seed);
        while line.moves().len() < 10 {
            line.play(choose(&line, rating(2100), rng).unwrap()).unwrap();
        }
        line
    };
    assert_eq!(opening(3), opening(3));
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 14);
}

#[test]
fn a_much_higher_rating_wins() {
    for (seed, (low, high)) in (0..).zip([(100, 1000), (700, 1600), (1500, 2400)]) {
        let game = finish(Line::default(), low, high, &mut rng(seed));
        assert_eq!(game.position().leader(), Some(Color::White), "{}", game.transcript());
    }
}

#[test]
fn opponents_finish_games_from_odd_starts() {
    let boards = [
        // Four corners given, a start away from the centre, and one where Black must pass.
        "X------X-------------------OX------XO-------------------X------X O",
        "XO------OX------------------------------------------------------ X",
        "OX-------------------------------------------------------------- X",
        // Three discs in all.
        "---------------------------OXO---------------------------------- O",
    ];
    for (seed, board) in (0..).zip(boards) {
        let start: Position = board.parse().unwrap();
        let game = finish(Line::new(start), 200, 2300, &mut rng(seed));
        assert!(game.position().is_over() && !game.moves().is_empty(), "{board}");
    }
}

#[test]
fn each_habit_shows_beside_an_opponent_without_it() {
    for &character in Character::VARIANTS {
        let points = character.rating().get();
        let rng = &mut rng(points.into());
        let mut difference = 0.0;
        for _ in 0..4 {
            let game = finish(Line::default(), points, points + 1, rng);
            difference += habit::share(character, &game, Color::Black);
            difference -= habit::share(character, &game, Color::White);
        }
        assert!(difference > 0.0, "{character}");
    }
}

fn estimate(line: &Line, given: usize) -> ByColor<Option<Estimate>> {
    ByColor::from_fn(|side| Estimate::of(line, given, side))
}

#[test]
fn an_estimate_tells_a_beginner_from_an_expert() {
    let game = finish(Line::default(), 600, 2100, &mut rng(4));
    let both = estimate(&game, 0);
    for (found, truth) in [(both.black.unwrap(), 600), (both.white.unwrap(), 2100)] {
        assert!((100..400).contains(&found.deviation), "{found:?}");
        assert!(found.rating.get().abs_diff(truth) < 2 * found.deviation, "{found:?}");
        assert!((found.evidence.mean - f64::from(truth)).abs() < 2.0 * found.evidence.deviation);
    }
}

#[test]
fn too_few_moves_of_ones_own_give_no_estimate() {
    let game = random_game(3);
    assert_eq!(estimate(&game.prefix(18), 0), ByColor::default());
    assert_eq!(estimate(&game.prefix(30), 12), ByColor::default());
    assert!(estimate(&game.prefix(30), 0).black.is_some());
}
