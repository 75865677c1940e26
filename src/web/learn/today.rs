//! What to do today, and how somebody is doing.

use super::see_lesson;
use super::task::{Stop, Task, rating};
use crate::game::Difficulty;
use crate::rating::Strength;
use crate::review::ReasonKind;
use crate::services::{Overview, Players};
use crate::training::lesson::Lesson;
use crate::training::{FEWEST_GAMES, PerformanceSummary, Phase};
use crate::web::address::SetupQuery;
use crate::web::parts::{Picture, RatingGraph};
use crate::web::prelude::*;

/// How many lessons of the path are shown, around the next one.
const STOPS_SHOWN: usize = 4;

substate! { struct OverviewDeps { training, clock, queue } }

#[derive(Template)]
#[template(path = "learn/today.html")]
struct TodayPage {
    t: Words,
    page: Page,
    practice: PracticeView,
    tasks: Vec<Task>,
    stops: Vec<Stop>,
    rating: Option<Html>,
    habit: Option<Html>,
    phases: Vec<PhaseRow>,
    strength: Option<Strength>,
    curve: Option<RatingGraph>,
    /// A game at their own level.
    game: Href,
    /// How many more games are needed to show more of their progress.
    wanting: Option<Html>,
}

/// How far the day's practice has got.
struct PracticeView {
    picture: Picture,
    /// The steps done, and how many there are. None until it is started.
    progress: Option<(usize, usize)>,
    is_finished: bool,
    streak: usize,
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
    players: State<Arc<Players>>,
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
    let lines = Task::lines(&viewer, &overview);
    let daily = Task::daily_puzzle(&viewer, &overview, day);
    let mistakes = Task::mistakes(&viewer, &overview);
    let due_mistake = mistakes.as_ref().filter(|_| overview.mistakes_due > 0);
    let practice = PracticeView {
        picture: due_mistake.or(lesson.as_ref()).unwrap_or(&daily).picture.clone(),
        progress: overview.practice.as_ref().map(|it| (it.done(), it.steps.len())),
        is_finished: overview.practice.as_ref().is_some_and(|it| it.remaining == 0),
        streak: overview.practice_streak,
    };
    let tasks = [lesson, Some(daily), mistakes, Some(lines), Task::next_opponent(&viewer)];
    let mut tasks: Vec<_> = tasks.into_iter().flatten().collect();
    tasks.sort_by_key(|task| task.done);
    let strengths = match viewer.player() {
        Some(player) => players.strengths(player).await?,
        None => Vec::new(),
    };
    let stops = Stop::all(&viewer, &overview.completed_lessons);
    let next = stops.iter().position(|stop| stop.is_next).unwrap_or(stops.len());
    let skipped = next.saturating_sub(1).min(stops.len() - STOPS_SHOWN);
    let wanting = (progress.games < FEWEST_GAMES)
        .then(|| t.say("progress-wants-games").with("count", FEWEST_GAMES - progress.games));
    Ok(respond(&TodayPage {
        t,
        page: frame.page(&viewer, Section::Learn).await,
        practice,
        tasks,
        stops: stops.into_iter().skip(skipped).take(STOPS_SHOWN).collect(),
        rating: overview.puzzle_rating.map(|it| rating(t, it)),
        habit: habit(&viewer, progress),
        phases: phases(t, progress),
        strength: strengths.last().copied(),
        curve: RatingGraph::of(t, &Vec::from_iter(strengths.iter().map(|it| it.rating))),
        game: viewer.link(at::Home).with(&SetupQuery::against(Difficulty::matching(None))),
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
