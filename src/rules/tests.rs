use std::io::{BufRead, BufReader};

use super::testing::{MANY_PASSES, WIPEOUT, line, random_game, square, squares};
use super::*;

const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

fn ray(from: Square, (dx, dy): (i8, i8)) -> Vec<Square> {
    let step =
        |n: i8| Square::at((from.column() as i8 + dx * n) as u8, (from.row() as i8 + dy * n) as u8);
    (1..8).map_while(step).collect()
}

fn naive_flips(position: &Position, placed: Square) -> Squares {
    let closed_run = |direction| {
        let mut ray = ray(placed, direction);
        let end = ray.iter().position(|&s| position.disc(s) != Some(position.turn().opponent()))?;
        (position.disc(placed).is_none() && position.disc(ray[end]) == Some(position.turn())).then(
            || {
                ray.truncate(end);
                ray
            },
        )
    };
    DIRECTIONS.into_iter().filter_map(closed_run).flatten().collect()
}

fn position(black: &[Square], white: &[Square]) -> Position {
    Position::from_fn(Color::Black, |s| {
        black.contains(&s).then_some(Color::Black).or(white.contains(&s).then_some(Color::White))
    })
}

fn perft(position: Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if position.must_pass() => perft(position.passed(), depth - 1),
        1 => position.legal().len().max(1) as u64,
        _ => position
            .legal()
            .iter()
            .map(|s| perft(position.play(s).unwrap(), depth - 1))
            .sum::<u64>()
            .max(1),
    }
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<_> = (1..=9).map(|depth| perft(Position::START, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288]);
}

#[test]
fn four_openings_flip_one_disc_each() {
    assert_eq!(Position::START.legal(), squares("d3c4f5e6").collect());
    for (played, flipped) in squares("d3c4f5e6").zip(squares("d4d4e5e5")) {
        assert_eq!(Position::START.flips(played), Squares::from_iter([flipped]));
    }
}

#[test]
fn each_direction_flips_runs_of_every_length_only_when_closed() {
    for (placed, direction) in Square::all().flat_map(|s| DIRECTIONS.map(|d| (s, d))) {
        let ray = ray(placed, direction);
        for length in 1..=ray.len() {
            let (run, beyond) = ray.split_at(length);
            let elsewhere: Vec<_> =
                Square::all().filter(|s| *s != placed && !ray.contains(s)).collect();
            assert!(position(&elsewhere, run).flips(placed).is_empty());
            if let Some((&closer, after_a_gap)) = beyond.split_first() {
                assert_eq!(position(&[closer], run).flips(placed), run.iter().copied().collect());
                assert!(position(after_a_gap, run).flips(placed).is_empty());
            }
        }
    }
}

#[test]
fn all_eight_directions_flip_at_once_with_mixed_lengths() {
    let rays = DIRECTIONS.map(|direction| ray(square("d4"), direction));
    let closers: Vec<_> = rays.iter().map(|ray| ray[ray.len() - 1]).collect();
    let runs: Vec<_> = rays.iter().flat_map(|ray| &ray[..ray.len() - 1]).copied().collect();
    let after = position(&closers, &runs).play(square("d4")).unwrap();
    assert_eq!(after.counts(), ByColor { black: 28, white: 0 });
}

#[test]
fn random_games_keep_the_invariants_and_agree_with_a_naive_reference() {
    for game in (0..100).map(random_game) {
        for (played, ply) in game.plies().enumerate() {
            for s in Square::all() {
                let flips = naive_flips(&ply.before, s);
                assert_eq!(ply.before.flips(s), flips);
                assert_eq!(ply.before.legal().contains(s), !flips.is_empty());
            }
            assert_eq!(ply.flips(), naive_flips(&ply.before, ply.square));
            assert_eq!(ply.flips().0 & Squares::CORNERS.0, 0);
            assert_eq!(64 - ply.after.empties().len(), 5 + played);
        }
        for end in [*game.position(), game.position().passed()] {
            assert!(Square::all().all(|s| naive_flips(&end, s).is_empty()));
        }
    }
}

#[test]
fn a_side_with_no_move_passes() {
    let game = line("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    assert_eq!(game.turn(), Some(Color::White));
    assert_eq!(game.position().counts(), ByColor { black: 17, white: 3 });
    assert_eq!(game.position().legal(), squares("c3g3b4").collect());
    let passes = line(MANY_PASSES)
        .plies()
        .filter(Ply::forces_pass)
        .map(|ply| ply.mover())
        .collect::<Vec<_>>();
    assert_eq!(passes, [Color::White; 5]);
}

#[test]
fn flips_do_not_wrap_round_the_board() {
    let last = line("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2").plies().last().unwrap();
    assert_eq!(last.flips(), squares("f3e4").collect());
    assert_eq!(last.after.counts(), ByColor { black: 15, white: 9 });
}

#[test]
fn empty_squares_go_to_the_winner() {
    for (game, discs, score) in
        [(WIPEOUT, (13, 0), (64, 0)), ("d3e3f4g3f3c5h3f2c4c3e2e1b3h4h5a3", (3, 17), (3, 61))]
    {
        let mut game = line(game);
        let counted = game.position().counts();
        let scored = game.position().tournament_score();
        assert_eq!(((counted.black, counted.white), (scored.black, scored.white)), (discs, score));
        assert_eq!(game.turn(), None);
        assert_eq!(game.play(square("a1")), Err(IllegalMove::GameOver));
    }
    let drawn = position(&[square("a1")], &[square("h8")]);
    assert_eq!(drawn.tournament_score(), ByColor { black: 32, white: 32 });
}

#[test]
fn illegal_moves_name_their_reason_and_change_nothing() {
    let mut game = Line::default();
    assert_eq!(game.play(square("d4")), Err(IllegalMove::Occupied));
    assert_eq!(game.play(square("a1")), Err(IllegalMove::NoFlips));
    assert_eq!(game, Line::default());
}

#[test]
fn truncating_equals_playing_fewer_moves() {
    for moves in 0..=MANY_PASSES.len() / 2 {
        let mut game = line(MANY_PASSES);
        game.truncate(moves);
        assert_eq!(game, line(&MANY_PASSES[..moves * 2]));
    }
}

#[test]
fn board_strings_read_back_and_bad_ones_say_why() {
    for ply in random_game(1).plies() {
        assert_eq!(ply.after.to_string().parse(), Ok(ply.after));
    }
    let cells = Position::START.cells();
    assert_eq!(cells.to_lowercase().parse(), Ok(Position::START));
    assert_eq!(cells[1..].parse::<Position>(), Err(ParseBoardError::Length(63)));
    assert_eq!("é".parse::<Position>(), Err(ParseBoardError::Cell('é')));
    assert_eq!(format!("{cells} Z").parse::<Position>(), Err(ParseBoardError::Turn));
}

#[test]
fn symmetries_are_distinct_and_keep_the_rules() {
    let position = *line("f5d6c3d3c4").position();
    let images: std::collections::HashSet<_> = (0..8).map(|n| position.symmetry(n)).collect();
    assert_eq!(images.len(), 8);
    for n in 0..8 {
        assert_eq!(position.symmetry(n).legal().0, bits::symmetry(position.legal().0, n));
    }
}

#[test]
#[ignore = "needs the WTHOR games in ../shared/data"]
fn shared_tournament_games_replay_to_their_recorded_discs() {
    let file = std::fs::File::open("../shared/data/wthor-1977-2022.tsv.gz").unwrap();
    let mut games = 0;
    for row in BufReader::new(flate2::read::GzDecoder::new(file)).lines().skip(1) {
        let row = row.unwrap();
        let fields: Vec<_> = row.split('\t').collect();
        let counts = line(fields[1]).position().counts();
        assert_eq!([counts.black.to_string(), counts.white.to_string()], fields[2..4], "{row}");
        games += 1;
    }
    assert_eq!(games, 129_259);
}
