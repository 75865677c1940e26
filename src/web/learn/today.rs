//! What to do today, and how somebody is doing.

use super::trend::Trend;
use super::{lesson_address, see_lesson};
use crate::rating::Rating;
use crate::review::ReasonKind;
use crate::services::{Overview, Training};
use crate::training::lesson::Lesson;
use crate::training::{FEWEST_GAMES, GAMES_A_POINT, PerformanceSummary, Phase};
use crate::web::address::SetupQuery;
use crate::web::prelude::*;

#[derive(Template)]
#[template(path = "learn/today.html")]
struct TodayPage {
    t: Words,
    page: Page,
    tasks: Vec<Task>,
    rating: Option<Html>,
    habit: Option<Html>,
    phases: Vec<PhaseRow>,
    trend: Option<Trend>,
    /// How many more games are needed to show more of their progress.
    wanting: Option<Html>,
}

/// Something to do, as a link.
pub struct Task {
    pub name: Html,
    pub detail: Html,
    pub link: Href,
    pub done: bool,
}

struct PhaseRow {
    name: Html,
    loss: f32,
    /// Of the worst phase's loss.
    percent: u32,
}

pub async fn show(
    _: at::Learn,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    queue: State<Arc<EngineQueue>>,
    frame: State<Frame>,
    viewer: Current,
) -> Reply {
    let overview = overview(&training, &clock, &queue, &viewer).await?;
    let t = viewer.words;
    let progress = &overview.progress;
    let lesson = Lesson::all().iter().find(|it| !overview.completed_lessons.contains(it.id()));
    let lesson = lesson.map(|lesson| {
        let task = Task::lesson(&viewer, lesson, false);
        Task { name: t.say("task-lesson").with("lesson", &task.name).html(), ..task }
    });
    let daily = Some(Task::daily_puzzle(&viewer, &overview));
    let tasks = [Task::mistakes(&viewer, &overview), lesson, daily, Task::next_level(&viewer)];
    let mut tasks: Vec<_> = tasks.into_iter().flatten().collect();
    if overview.mistakes_due == 0 && overview.next_mistake_in.is_some() {
        // It only says when to come back.
        tasks.rotate_left(1);
    }
    if let Some(lines) = Task::lines(&viewer, &overview) {
        tasks.insert(if overview.lines_due_in[0] == 0 { 0 } else { tasks.len() }, lines);
    }
    tasks.sort_by_key(|task| task.done);
    let wanting = match progress.games {
        games if games < FEWEST_GAMES => {
            Some(t.say("progress-wants-games").with("count", FEWEST_GAMES - games))
        }
        games if games < 2 * GAMES_A_POINT => {
            Some(t.say("progress-wants-more").with("count", 2 * GAMES_A_POINT - games))
        }
        _ => None,
    };
    Ok(respond(&TodayPage {
        t,
        page: frame.page(&viewer, Section::Learn).await,
        tasks,
        rating: overview.puzzle_rating.map(|it| rating(t, it)),
        habit: habit(&viewer, progress),
        phases: phases(t, progress),
        trend: Trend::of(t, &progress.trend),
        wanting: wanting.map(|message| message.html()),
    }))
}

pub async fn overview(
    training: &Training,
    clock: &ServerClock,
    queue: &Arc<EngineQueue>,
    viewer: &Viewer,
) -> Result<Overview, Problem> {
    let Some(player) = viewer.player() else { return Ok(Overview::default()) };
    let _turn = queue.turn_to_read(viewer.asker()).await;
    Ok(training.overview(player, viewer.own_day(clock.now().wall)).await?)
}

pub fn rating(t: Words, rating: Rating) -> Html {
    let message =
        if rating.is_provisional() { t.say("rating-provisional") } else { t.say("rating-settled") };
    message.with("rating", rating.value.round() as i64).html()
}

fn habit(viewer: &Viewer, progress: &PerformanceSummary) -> Option<Html> {
    let t = viewer.words;
    let (code, count) = progress.commonest.as_ref()?;
    let kind: ReasonKind = code.parse().ok()?;
    let habit =
        t.say("progress-habit").with("idea", t.choice("idea", kind.code())).with("count", count);
    Some(t.sentences([habit.html(), see_lesson(viewer, kind)]))
}

fn phases(t: Words, progress: &PerformanceSummary) -> Vec<PhaseRow> {
    let worst = progress.phases.iter().map(|&(_, loss)| loss).fold(1.0, f32::max);
    let row = |&(phase, loss): &(Phase, f32)| PhaseRow {
        name: t.choice("phase", phase.into()).html(),
        loss,
        percent: (100.0 * loss / worst).round() as u32,
    };
    progress.phases.iter().map(row).collect()
}

impl Task {
    pub fn lesson(viewer: &Viewer, lesson: &Lesson, done: bool) -> Self {
        let t = viewer.words;
        let id = lesson.message();
        let name = t.say(&id).html();
        let detail = t.choice(&id, "summary").html();
        Self { name, detail, link: lesson_address(viewer, lesson), done }
    }

    pub fn daily_puzzle(viewer: &Viewer, overview: &Overview) -> Self {
        let t = viewer.words;
        let detail = match overview.streak {
            0 => t.say("daily-help"),
            days => t.say("daily-streak").with("days", days),
        };
        let name = t.say("daily-puzzle").html();
        let link = viewer.link(at::DailyPuzzle);
        Self { name, detail: detail.html(), link, done: overview.solved_daily }
    }

    pub fn next_puzzle(viewer: &Viewer, overview: &Overview) -> Self {
        let t = viewer.words;
        let detail = overview
            .puzzle_rating
            .map_or_else(|| t.say("puzzles-first").html(), |it| rating(t, it));
        Self {
            name: t.say("puzzles-suited").html(),
            detail,
            link: viewer.link(at::NextPuzzle),
            done: false,
        }
    }

    /// None if they have no mistakes to practise, now or later.
    fn mistakes(viewer: &Viewer, overview: &Overview) -> Option<Self> {
        let t = viewer.words;
        let (detail, link) = match overview.mistakes_due {
            0 => (
                t.say("practice-later").with("days", overview.next_mistake_in?),
                viewer.link(at::Games),
            ),
            count => (t.say("practice-due").with("count", count), viewer.link(at::Practice)),
        };
        Some(Self { name: t.say("your-mistakes").html(), detail: detail.html(), link, done: false })
    }

    /// None if they have no lines to practise, now or later.
    fn lines(viewer: &Viewer, overview: &Overview) -> Option<Self> {
        let t = viewer.words;
        let due_in = &overview.lines_due_in;
        let detail = match *due_in.first()? {
            0 => t.say("drills-due").with("count", due_in.partition_point(|&days| days == 0)),
            days => t.say("practice-later").with("days", days),
        };
        Some(Self {
            name: t.say("your-lines").html(),
            detail: detail.html(),
            link: viewer.link(at::Drills),
            done: false,
        })
    }

    /// The level above the highest that they have beaten, if there is one.
    fn next_level(viewer: &Viewer) -> Option<Self> {
        let beaten =
            Level::VARIANTS.iter().rposition(|&level| viewer.session.record(level).wins > 0);
        let t = viewer.words;
        let level = *Level::VARIANTS.get(beaten.map_or(0, |index| index + 1))?;
        let setup = SetupQuery { difficulty: Field::Value(level), ..SetupQuery::default() };
        Some(Self {
            name: t.say("task-level").with("level", t.level(level)).html(),
            detail: t.choice("level-suits", level.name()).html(),
            link: viewer.link(at::Home).with(&setup),
            done: false,
        })
    }
}
