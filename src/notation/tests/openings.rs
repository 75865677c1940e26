use crate::notation::opening_name;
use crate::notation::openings::openings;
use crate::rules::testing::{line, squares};
use crate::rules::{Line, Square, Squares, bits};

#[test]
fn every_opening_has_its_own_name_from_each_first_move() {
    for (opening, name) in openings() {
        let mut first_moves = 0;
        for symmetry in 0..8 {
            let turn = |square: &Square| Squares(bits::symmetry(square.bit(), symmetry)).iter();
            let mut turned = Line::default();
            if opening.moves().iter().flat_map(turn).all(|square| turned.play(square).is_ok()) {
                assert_eq!(opening_name(&turned), Some(name));
                first_moves += 1;
            }
        }
        assert_eq!(first_moves, 4, "{name}");
    }
}

#[test]
fn the_last_name_reached_stays_for_the_rest_of_the_game() {
    assert_eq!(opening_name(&line("f5")), None);
    assert_eq!(opening_name(&line("f5d6c3d3")), Some("Perpendicular"));
    assert_eq!(opening_name(&line("f5d6c3d3c4b5b4")), Some("Tiger"));
}

#[test]
fn a_position_has_its_name_by_any_order_of_moves_or_as_a_start() {
    let tiger = line("f5d6c3d3c4");
    let transposed = line("f5d6c4d3c3");
    assert_eq!(tiger.position(), transposed.position());
    assert_eq!(opening_name(&transposed), Some("Tiger"));
    let mut custom = Line::new(*tiger.position());
    assert_eq!(opening_name(&custom), Some("Tiger"));
    squares("f4f6").for_each(|square| custom.play(square).unwrap());
    assert_eq!(opening_name(&custom), Some("Stephenson"));
}
