//! Getting better: what to do today, lessons, puzzles, and practice at one's own mistakes.

pub mod drill;
pub mod drills;
pub mod exercise;
pub mod lessons;
pub mod practice;
pub mod practice_day;
pub mod puzzle;
mod puzzle_page;
pub mod puzzles;
pub mod second_try;
mod task;
pub mod today;

use super::prelude::*;
use crate::review::ReasonKind;
use crate::services::{Actor, Identity};
use crate::training::lesson::Lesson;

fn lesson_address(viewer: &Viewer, lesson: &Lesson) -> Href {
    viewer.link(at::Lesson { lesson: lesson.id().to_owned() })
}

/// A sentence that links to the lesson on a kind of mistake.
pub fn see_lesson(viewer: &Viewer, kind: ReasonKind) -> Html {
    let t = viewer.words;
    let lesson = Lesson::teaching(kind);
    let message = t.say("see-lesson").with("lesson", t.say(&lesson.message()));
    message.with("link", lesson_address(viewer, lesson)).html()
}

/// Before progress is stored: the viewer's player, who is stored now if this is their first.
async fn learner(
    identity: &Identity,
    guards: &Guards,
    viewer: &Viewer,
    key: Option<Uuid>,
) -> Result<Actor, Problem> {
    let address = viewer.client.network;
    guards.progress(address)?;
    if viewer.player().is_none() {
        guards.new_game(address)?;
    }
    Ok(Actor { player: viewer.session.enrol(identity, key).await?.id, address })
}
