//! What to do today, and how somebody is doing.

use super::see_lesson;
use super::task::{Stop, Task, rating};
use super::trend::Trend;
use crate::review::ReasonKind;
use crate::services::Overview;
use crate::training::lesson::Lesson;
use crate::training::{FEWEST_GAMES, GAMES_A_POINT, PerformanceSummary, Phase};
use crate::web::prelude::*;

/// How many lessons of the path are shown, around the next one.
const STOPS_SHOWN: usize = 4;

substate! { struct OverviewDeps { training, clock, queue } }

#[derive(Template)]
#[template(path = "learn/today.html")]
struct TodayPage {
    t: Words,
    page: Page,
    /// What to do first, and the rest.
    first: Task,
    tasks: Vec<Task>,
    stops: Vec<Stop>,
    rating: Option<Html>,
    habit: Option<Html>,
    phases: Vec<PhaseRow>,
    trend: Option<Trend>,
    /// How many more games are needed to show more of their progress.
    wanting: Option<Html>,
}

struct PhaseRow {
    name: Html,
    loss: f32,
    /// Of the worst phase's loss.
    percent: u32,
}

pub async fn show(
    _: at::Learn,
    deps: State<OverviewDeps>,
    frame: State<Frame>,
    viewer: Current,
) -> Reply {
    let (overview, day) = deps.overview(&viewer).await?;
    let t = viewer.words;
    let progress = &overview.progress;
    let lesson = Lesson::all().iter().find(|it| !overview.completed_lessons.contains(it.id()));
    let lesson = lesson.map(|lesson| {
        let task = Task::lesson(&viewer, lesson, false);
        Task { name: t.say("task-lesson").with("lesson", &task.name).html(), ..task }
    });
    let daily = Some(Task::daily_puzzle(&viewer, &overview, day));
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
    let stops = Stop::all(&viewer, &overview.completed_lessons);
    let next = stops.iter().position(|stop| stop.is_next).unwrap_or(stops.len());
    let skipped = next.saturating_sub(1).min(stops.len() - STOPS_SHOWN);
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
        first: tasks.remove(0),
        tasks,
        stops: stops.into_iter().skip(skipped).take(STOPS_SHOWN).collect(),
        rating: overview.puzzle_rating.map(|it| rating(t, it)),
        habit: habit(&viewer, progress),
        phases: phases(t, progress),
        trend: Trend::of(t, &progress.trend),
        wanting: wanting.map(|message| message.html()),
    }))
}

impl OverviewDeps {
    /// With the day that it is where the viewer is.
    pub async fn overview(&self, viewer: &Viewer) -> Result<(Overview, i64), Problem> {
        let day = viewer.own_day(self.clock.now().wall);
        let Some(player) = viewer.player() else { return Ok((Overview::default(), day)) };
        let _turn = self.queue.turn_to_read(viewer.asker()).await;
        Ok((self.training.overview(player, day).await?, day))
    }
}

fn habit(viewer: &Viewer, progress: &PerformanceSummary) -> Option<Html> {
    let t = viewer.words;
    let (code, count) = progress.commonest.as_ref()?;
    let kind: ReasonKind = code.parse().ok()?;
    let habit =
        t.say("progress-habit").with("fault", t.choice("fault", kind.code())).with("count", count);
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
