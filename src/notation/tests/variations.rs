use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::notation::{BadVariations, Variations};
use crate::rules::Position;
use crate::rules::testing::{line, random_game, rng};

fn tree(text: &str) -> Variations {
    Variations::parse(Position::START, text).unwrap()
}

#[test]
fn a_branch_is_added_promoted_and_deleted_in_its_place() {
    let mut tree = tree("f5d6c3d3");
    for moves in ["f5f6e6", "f5d6c5", "f5f6c4", "f5d6", "f5d6c5f4"] {
        tree.add(&line(moves)).unwrap();
    }
    assert_eq!(tree.to_string(), "f5d6c3d3.2c5f4.1f6e6.2c4");
    assert_eq!(tree.branches().map(|it| it.depth).collect::<Vec<_>>(), [0, 1, 1, 2]);
    tree.promote(&line("f5f6c4"));
    assert_eq!(tree.to_string(), "f5f6c4.2e6.1d6c3d3.2c5f4");
    tree.delete(&line("f5d6c3d3"));
    tree.delete(&line("f5f6"));
    assert_eq!(tree.to_string(), "f5d6c3.2c5f4");
}

/// The obvious tree is the set of every line's every beginning.
#[test]
fn any_changes_keep_the_moves_of_a_plain_set_and_read_back() {
    for seed in 0..40 {
        let rng = &mut rng(seed);
        let mut tree = tree("");
        let mut set = BTreeSet::from([String::new()]);
        for _ in 0..60 {
            let mut chosen = line(set.iter().choose(rng).unwrap());
            match rng.random_range(0..8) {
                0 if !chosen.moves().is_empty() => {
                    tree.delete(&chosen);
                    set.retain(|moves| !moves.starts_with(&chosen.transcript()));
                }
                1 => {
                    tree.promote(&chosen);
                    assert!(tree.main().moves().starts_with(chosen.moves()));
                }
                _ => {
                    chosen.play(chosen.position().legal().iter().choose(rng).unwrap()).unwrap();
                    tree.add(&chosen).unwrap();
                    set.insert(chosen.transcript());
                }
            }
            let listed = tree.branches().flat_map(|branch| {
                let own = branch.shared + 1..=branch.line.moves().len();
                own.map(|moves| branch.line.prefix(moves).transcript())
            });
            let mut listed: Vec<_> = listed.collect();
            listed.sort();
            assert!(listed.iter().eq(set.iter().skip(1)), "{tree}");
            assert_eq!(self::tree(&tree.to_string()), tree);
        }
    }
}

#[test]
fn a_tree_that_is_too_large_or_malformed_is_refused() {
    let mut full = tree("");
    let refusal = (0..20).find_map(|seed| full.add(&random_game(seed)).err());
    assert_eq!((refusal, tree(&full.to_string())), (Some(BadVariations::TooLarge), full));
    for text in ["f5d", "f5.1f5", "f5é", "f5(d6)"] {
        assert_eq!(Variations::parse(Position::START, text), Err(BadVariations::Malformed));
    }
}
