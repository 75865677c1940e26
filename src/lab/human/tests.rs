use rand::RngExt;

use super::familiar::weigh;
use super::fit::Fitter;
use super::games::{Game, balanced_seats};
use super::train::samples;
use crate::engine::human::familiar::Familiar;
use crate::engine::human::network::{Network, score};
use crate::engine::human::values::values;
use crate::engine::styles::Style;
use crate::rules::testing::{line, rng};
use crate::rules::{ByColor, Line, Square};

fn game(year: u16, line: Line) -> Game {
    Game { year, line, ratings: ByColor { black: 1400, white: 2300 } }
}

#[test]
fn a_position_is_familiar_from_enough_games_of_earlier_years_in_any_orientation() {
    let played = [(2001, "f5d6", 7), (1990, "f5f6", 7), (2001, "f5f4", 4), (2002, "f5f4", 9)];
    let repeated = |(year, moves, times)| (0..times).map(move |_| game(year, line(moves)));
    let records = weigh(&played.into_iter().flat_map(repeated).collect::<Vec<_>>(), 2002);
    let weight = |moves| Familiar(&records).weight(line(moves).position().into());
    assert_eq!(weight("f5d6"), weight("c4e3"));
    assert!(weight("f5d6") > weight("f5f6") && weight("f5f6") > 0);
    assert_eq!(weight("f5f4"), 0);
}

#[test]
fn balancing_keeps_the_first_seats_of_each_rating() {
    let games = [2003, 2002, 2001].map(|year| game(year, line("f5")));
    let seats = balanced_seats(&games, 2);
    let kept: Vec<_> = seats.iter().map(|seat| (seat.game.year, seat.rating())).collect();
    assert_eq!(kept, [(2003, 1400), (2003, 2300), (2002, 1400), (2002, 2300)]);
}

#[test]
fn fitting_learns_a_different_style_for_each_rating_and_the_file_keeps_it() {
    let rng = &mut rng(1);
    let styles = ByColor { black: Style::Greedy, white: Style::FewestFlips };
    let mut games = Vec::new();
    for _ in 0..12 {
        let mut line = Line::default();
        while let Some(square) = styles[line.position().turn()].choose(line.position().into(), rng)
        {
            line.play(Square::from_index(square)).unwrap();
        }
        games.push(game(rng.random_range(2000..2002), line.prefix(30)));
    }
    let mut samples = samples(&games, &balanced_seats(&games, 12), values);
    let mut fitter = Fitter::new(rng);
    let losses: Vec<_> = (0..40).map(|pass| fitter.pass(&mut samples, pass, 40, rng)).collect();
    assert!(losses[39] < 0.8 * losses[0], "{losses:?}");
    let loaded = Network::load(&fitter.file());
    let sample = &samples[0];
    for (stored, fitted) in loaded.run(&sample.moves).iter().zip(fitter.network.run(&sample.moves))
    {
        let difference =
            score(&stored.outputs, sample.rating) - score(&fitted.outputs, sample.rating);
        assert!(difference.abs() < 0.02, "{difference}");
    }
}
