//! Things to do under Learn, each with a board to show for it.

use std::collections::BTreeSet;

use super::lesson_address;
use crate::game::Difficulty;
use crate::level::Character;
use crate::rating::Rating;
use crate::rules::Position;
use crate::services::Overview;
use crate::training::lesson::Lesson;
use crate::training::puzzle::Puzzle;
use crate::training::{Drill, PracticeDay};
use crate::web::address::SetupQuery;
use crate::web::parts::Picture;
use crate::web::prelude::*;

pub struct Task {
    pub name: Html,
    pub detail: Html,
    pub picture: Picture,
    pub link: Href,
    pub done: bool,
}

/// A lesson's place on the path through them all.
pub struct Stop {
    pub number: usize,
    pub lesson: Task,
    /// It is the first that is not done.
    pub is_next: bool,
}

impl Stop {
    pub fn all(viewer: &Viewer, completed: &BTreeSet<String>) -> Vec<Self> {
        let next = Lesson::all().iter().find(|it| !completed.contains(it.id()));
        let stop = |(number, lesson): (usize, &Lesson)| Self {
            number,
            lesson: Task::lesson(viewer, lesson, completed.contains(lesson.id())),
            is_next: next == Some(lesson),
        };
        (1..).zip(Lesson::all()).map(stop).collect()
    }
}

pub fn rating(t: Words, rating: Rating) -> Html {
    let message =
        if rating.is_provisional() { t.say("rating-provisional") } else { t.say("rating-settled") };
    message.with("rating", rating.value.round() as i64).html()
}

impl Task {
    pub fn lesson(viewer: &Viewer, lesson: &Lesson, done: bool) -> Self {
        let t = viewer.words;
        let id = lesson.message();
        let name = t.say(&id).html();
        let detail = t.choice(&id, "summary").html();
        let picture = Picture::of(&lesson.steps()[0].position());
        Self { name, detail, picture, link: lesson_address(viewer, lesson), done }
    }

    /// `day` is the viewer's own.
    pub fn daily_puzzle(viewer: &Viewer, overview: &Overview, day: i64) -> Self {
        let t = viewer.words;
        let detail = match overview.streak {
            0 => t.say("daily-help"),
            days => t.say("daily-streak").with("days", days),
        };
        let name = t.say("daily-puzzle").html();
        let link = viewer.link(at::DailyPuzzle);
        let picture = Picture::of(Puzzle::daily(day as u32).position());
        Self { name, detail: detail.html(), picture, link, done: overview.solved_daily }
    }

    /// Which puzzle it will be is not yet known, so any stands for it.
    pub fn next_puzzle(viewer: &Viewer, overview: &Overview) -> Self {
        let t = viewer.words;
        let detail = overview
            .puzzle_rating
            .map_or_else(|| t.say("puzzles-first").html(), |it| rating(t, it));
        Self {
            name: t.say("puzzles-suited").html(),
            detail,
            picture: Picture::of(Puzzle::daily(0).position()),
            link: viewer.link(at::NextPuzzle),
            done: false,
        }
    }

    /// None if they have no mistakes to practise, now or later.
    pub fn mistakes(viewer: &Viewer, overview: &Overview) -> Option<Self> {
        let t = viewer.words;
        let (detail, link) = match overview.mistakes_due {
            0 => (
                t.say("practice-later").with("days", overview.next_mistake_in?),
                viewer.link(at::Games),
            ),
            count if count > PracticeDay::MOST_MISTAKES => {
                (t.say("practice-many"), viewer.link(at::Practice))
            }
            count => (t.say("practice-due").with("count", count), viewer.link(at::Practice)),
        };
        let picture = Picture::of(overview.first_mistake.as_ref()?);
        Some(Self {
            name: t.say("your-mistakes").html(),
            detail: detail.html(),
            picture,
            link,
            done: false,
        })
    }

    /// With none to practise, it leads to some to start with.
    pub fn lines(viewer: &Viewer, overview: &Overview) -> Self {
        let t = viewer.words;
        let due_in = &overview.lines_due_in;
        let detail = match due_in.first() {
            Some(0) => t.say("drills-due").with("count", due_in.partition_point(|&days| days == 0)),
            Some(days) => t.say("practice-later").with("days", days),
            None => t.say("drills-start"),
        };
        let starter = || *Drill::starters().next().expect("there are some").0.position();
        Self {
            name: t.say("your-lines").html(),
            detail: detail.html(),
            picture: Picture::of(&overview.first_line.unwrap_or_else(starter)),
            link: viewer.link(at::Drills),
            done: false,
        }
    }

    /// The weakest character above every opponent that they have beaten, if there is one.
    pub fn next_opponent(viewer: &Viewer) -> Option<Self> {
        let t = viewer.words;
        let levels = Level::VARIANTS.iter().map(|&it| Difficulty::from(it));
        let all = levels.chain(Character::VARIANTS.iter().map(|&it| it.into()));
        let beaten =
            all.filter(|&it| viewer.session.record(it).wins > 0).map(Difficulty::rating).max();
        let &next = Character::VARIANTS.iter().find(|it| Some(it.rating().get()) > beaten)?;
        Some(Self {
            name: t.say("task-level").with("level", t.computer(next.into())).html(),
            detail: t.choice("character-habit", next.name()).html(),
            picture: Picture::of(&Position::START),
            link: viewer.link(at::Home).with(&SetupQuery::against(next)),
            done: false,
        })
    }
}
