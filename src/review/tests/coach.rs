use std::sync::atomic::AtomicBool;

use crate::engine::Engine;
use crate::engine::human::choose;
use crate::game::NoteKind;
use crate::level::Elo;
use crate::review::{Grade, Reviewer, find_note};
use crate::rules::Line;
use crate::rules::testing::rng;

#[test]
fn a_review_agrees_with_what_the_coach_blames_and_praises() {
    let engine = Engine::new(4);
    let strength = Elo::clamped(700);
    let mut counts = [0, 0];
    for seed in 0..2 {
        let mut rng = rng(seed);
        let mut line = Line::default();
        while let Some(square) = choose(&line, strength, &mut rng) {
            line.play(square).unwrap();
        }
        for (number, judged) in (1..).zip(Reviewer::new().review(&line).moves) {
            let note = find_note(&engine, &line.prefix(number), strength, &AtomicBool::new(false));
            match note.map(|note| note.kind) {
                Some(NoteKind::Blunder) => {
                    assert!(judged.grade >= Some(Grade::Inaccuracy), "{judged:?}");
                    counts[0] += 1;
                }
                Some(NoteKind::Praise) => {
                    assert!(judged.grade < Some(Grade::Mistake), "{judged:?}");
                    counts[1] += 1;
                }
                None => {}
            }
        }
    }
    assert!(!counts.contains(&0), "{counts:?}");
}
