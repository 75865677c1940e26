mod words;

use std::collections::{BTreeSet, HashSet};

use super::{Lesson, Step, Task};
use crate::engine::Engine;
use crate::review::ReasonKind;
use crate::rules::testing::square;
use crate::rules::{IllegalMove, Position, Square, Squares};
use crate::training::best_play::ranked;

const CATALOGUES: [&str; 3] = [
    include_str!("../../../../locales/en/lessons.ftl"),
    include_str!("../../../../locales/ja/lessons.ftl"),
    include_str!("../../../../locales/fr/lessons.ftl"),
];

/// The discs by which the best move must lead every refused one.
const LEAD: f32 = 4.0;
/// The most discs that a later move of a line that is shown may lose.
const SLACK: f32 = 10.0;

fn steps() -> impl Iterator<Item = &'static Step> {
    Lesson::all().iter().flat_map(Lesson::steps)
}

fn step(id: &str) -> &'static Step {
    steps().find(|step| step.id() == id).unwrap()
}

fn accepted(step: &Step, engine: &Engine) -> Squares {
    step.position().legal().iter().filter(|&it| step.answer(it, engine).unwrap().right).collect()
}

/// Each message of a catalogue, as `id` or `id.attribute`, with its text.
fn messages(catalogue: &str) -> Vec<(String, &str)> {
    let mut id = "";
    let mut messages = Vec::new();
    let lines = catalogue.lines().filter(|line| !line.starts_with('#'));
    for (name, text) in lines.filter_map(|line| line.split_once(" =")) {
        match name.trim_start().strip_prefix('.') {
            Some(attribute) => messages.push((format!("{id}.{attribute}"), text)),
            None => {
                id = name;
                messages.extend((!text.is_empty()).then(|| (id.to_owned(), text)));
            }
        }
    }
    messages
}

#[test]
fn ids_are_stable_and_each_lesson_has_three_to_six_steps() {
    let ids: Vec<_> = Lesson::all().iter().map(Lesson::id).collect();
    assert_eq!(
        ids.join(" "),
        "flipping passing corners x-and-c-squares stable-discs mobility quiet-moves edges tempo \
         diagonals parity counting first-moves"
    );
    for lesson in Lesson::all() {
        assert_eq!(Lesson::named(lesson.id()), Some(lesson));
        assert!((3..=6).contains(&lesson.steps().len()), "{}", lesson.id());
    }
    let stored: HashSet<_> = steps().map(Step::id).chain(ids).collect();
    assert_eq!(stored.len(), steps().count() + Lesson::all().len());
    assert_eq!(Lesson::named("flip"), None);
}

#[test]
fn a_move_that_is_called_clearly_worse_is_so() {
    let engine = Engine::new(1);
    for step in steps().filter(|step| step.task == Task::Best) {
        let accepted = accepted(step, &engine);
        let moves = ranked(&step.position(), &engine);
        let refused = moves.iter().find(|it| !accepted.contains(it.square)).unwrap();
        let lead = moves[0].value.discs() - refused.value.discs();
        assert!(lead >= LEAD, "{}: {} is only {lead} behind", step.id(), refused.square);
    }
}

#[test]
fn the_lines_that_messages_describe_are_good_play_by_both_sides() {
    let engine = Engine::new(1);
    for step in steps() {
        for transcript in step.right.iter().chain(&step.trap) {
            let line = step.answer(square(&transcript[..2]), &engine).unwrap().line;
            assert_eq!(line.transcript(), *transcript);
            for ply in line.plies().skip(1) {
                let moves = ranked(&ply.before, &engine);
                let played = moves.iter().find(|found| found.square == ply.square).unwrap();
                let loss = moves[0].value.discs() - played.value.discs();
                let slack = if step.task == Task::Win { 0.0 } else { SLACK };
                assert!(loss <= slack, "{}: {} loses {loss}", step.id(), ply.square);
            }
        }
    }
}

#[test]
fn any_wrong_move_is_played_out() {
    let engine = Engine::new(1);
    for step in steps().filter(|step| matches!(step.task, Task::Win | Task::Best)) {
        let position = step.position();
        for square in position.legal().iter() {
            let feedback = step.answer(square, &engine).unwrap();
            let line = &feedback.line;
            let id = step.id();
            assert_eq!((line.start(), line.moves()[0]), (&position, square));
            assert!(feedback.right || line.moves().len() > 1, "{id}: {square}");
            if feedback.message == "lesson-wrong.no-win" {
                assert_eq!(line.turn(), None, "{id}: {square}");
                assert_ne!(line.position().leader(), Some(position.turn()), "{id}: {square}");
            }
        }
    }
}

#[test]
fn an_illegal_move_gets_its_reason() {
    let step = step("flipping-first");
    let engine = Engine::new(1);
    assert_eq!(step.position(), Position::START);
    assert_eq!(step.marks(), Position::START.legal());
    assert_eq!(step.answer(square("d4"), &engine), Err(IllegalMove::Occupied));
    assert_eq!(step.answer(square("a1"), &engine), Err(IllegalMove::NoFlips));
}

#[test]
fn english_has_exactly_the_messages_that_lessons_use() {
    let engine = Engine::new(1);
    let mut used = BTreeSet::from(["steps-left".to_owned()]);
    for lesson in Lesson::all() {
        used.extend([lesson.message(), format!("{}.summary", lesson.message())]);
    }
    for step in steps() {
        let answers = step.position().legal().iter().map(|it| step.answer(it, &engine).unwrap());
        used.extend(answers.map(|feedback| feedback.message).chain([step.message()]));
    }
    assert_eq!(messages(CATALOGUES[0]).into_iter().map(|it| it.0).collect::<BTreeSet<_>>(), used);
}

#[test]
fn a_translation_names_the_same_squares() {
    let named = |text: &str| -> Squares {
        let pairs = (0..text.len()).filter_map(|at| text.get(at..at + 2));
        pairs.filter_map(|pair| pair.parse::<Square>().ok()).collect()
    };
    let [english, others @ ..] = CATALOGUES.map(messages);
    for translation in others {
        for ((id, text), (_, translated)) in english.iter().zip(translation) {
            assert_eq!(named(text), named(translated), "{id}");
        }
    }
}

#[test]
fn a_step_has_marks_if_its_message_speaks_of_them() {
    let english = messages(CATALOGUES[0]);
    for step in steps() {
        let (_, text) = english.iter().find(|(id, _)| *id == step.message()).unwrap();
        assert!(!step.marks().is_empty() || !text.contains("marked"), "{}", step.id());
    }
}

#[test]
fn reasons_link_to_the_lesson_on_their_idea() {
    assert!(ReasonKind::ALL.iter().all(|&kind| Lesson::all().contains(Lesson::teaching(kind))));
    assert_eq!(Lesson::teaching(ReasonKind::LosesCorner).id(), "corners");
    assert_eq!(Lesson::teaching(ReasonKind::XSquare).id(), "x-and-c-squares");
}
