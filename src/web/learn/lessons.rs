//! The list of lessons, and their steps.

use super::exercise::{Control, Exercise, ExerciseQuery, Mood, Stage, StepQuery};
use super::task::Stop;
use super::{learner, lesson_address};
use crate::rules::{Line, Square};
use crate::services::Training;
use crate::training::lesson::{Feedback, Figures, Lesson, Step};
use crate::web::prelude::*;
use crate::web::text::Message;

substate! { struct LessonDeps { identity, training, guards, frame: Frame } }

#[derive(Template)]
#[template(path = "learn/lessons.html")]
struct LessonsPage {
    t: Words,
    page: Page,
    stops: Vec<Stop>,
    done: usize,
}

/// One step of one lesson.
struct LessonStep<'a> {
    viewer: &'a Viewer,
    lesson: &'static Lesson,
    number: usize,
    step: &'static Step,
}

/// Where a right answer leads.
#[derive(Clone, Copy)]
enum NextStep {
    /// To the step of that number.
    Step(usize),
    /// From the last step back to one that is still unsolved.
    Unsolved(usize),
    /// With how many lessons are now complete.
    Completed(usize),
}

pub async fn list(
    _: at::Lessons,
    training: State<Arc<Training>>,
    frame: State<Frame>,
    viewer: Current,
) -> Reply {
    let completed = match viewer.player() {
        Some(player) => training.completed_lessons(player).await?,
        None => [].into(),
    };
    Ok(respond(&LessonsPage {
        t: viewer.words,
        page: frame.page(&viewer, Section::Learn).await,
        stops: Stop::all(&viewer, &completed),
        done: completed.len(),
    }))
}

pub async fn show(
    path: at::Lesson,
    training: State<Arc<Training>>,
    frame: State<Frame>,
    viewer: Current,
    Query(step): Query<StepQuery>,
    Query(query): Query<ExerciseQuery>,
) -> Reply {
    let current = LessonStep::find(&viewer, &path, &step)?;
    if !query.square.is_given() {
        return Ok(current.question().show(&frame, &viewer, &query).await);
    }
    Ok(match current.judge(&training, &query).await {
        Ok((square, feedback)) => {
            let next_step = current.next_step(&training).await?;
            current.answer(square, feedback, next_step).show(&frame, &viewer, &query).await
        }
        Err(problem) => current.question().refuse(&frame, &viewer, &query, problem).await,
    })
}

/// A right answer is stored. If it cannot be, the learner is told why, and may still go on.
pub async fn answer(
    path: at::Lesson,
    deps: State<LessonDeps>,
    viewer: Current,
    Query(step): Query<StepQuery>,
    Form(form): Form<ExerciseQuery>,
) -> Reply {
    let current = LessonStep::find(&viewer, &path, &step)?;
    let (square, feedback) = match current.judge(&deps.training, &form).await {
        Ok(judged) => judged,
        Err(problem) => {
            return Ok(current.question().refuse(&deps.frame, &viewer, &form, problem).await);
        }
    };
    if feedback.right
        && let Err(problem) = current.store(&deps, &form).await
    {
        let next_step = NextStep::Step(current.lesson.steps().len().min(current.number + 1));
        return Ok(current
            .answer(square, feedback, next_step)
            .refuse(&deps.frame, &viewer, &form, problem)
            .await);
    }
    let address = current.address(current.number).with(&ExerciseQuery::trying(square));
    Ok(address.at_part("board").redirect())
}

fn with_figures(message: Message, figures: Figures) -> Html {
    figures.into_iter().fold(message, |message, (name, number)| message.with(name, number)).html()
}

impl<'a> LessonStep<'a> {
    fn find(viewer: &'a Viewer, path: &at::Lesson, query: &StepQuery) -> Result<Self, Problem> {
        let lesson = Lesson::named(&path.lesson).ok_or(Problem::NoPage)?;
        let number = query.step.value().unwrap_or(1);
        let step = number.checked_sub(1).and_then(|index| lesson.steps().get(index));
        Ok(Self { viewer, lesson, number, step: step.ok_or(Problem::NoPage)? })
    }

    fn address(&self, number: usize) -> Href {
        lesson_address(self.viewer, self.lesson).with(&StepQuery { step: Field::Value(number) })
    }

    async fn judge(
        &self,
        training: &Training,
        query: &ExerciseQuery,
    ) -> Result<(Square, Feedback), Problem> {
        let square = query.legal_move(&self.step.position())?;
        let feedback = training.answer_step(self.step, square, self.viewer.asker());
        Ok((square, feedback.await?))
    }

    async fn store(&self, deps: &LessonDeps, form: &ExerciseQuery) -> Result<(), Problem> {
        let player =
            learner(&deps.identity, &deps.guards, self.viewer, form.key.value()).await?.player;
        Ok(deps.training.solve_step(player, self.step).await?)
    }

    async fn next_step(&self, training: &Training) -> Result<NextStep, Problem> {
        if self.number < self.lesson.steps().len() {
            return Ok(NextStep::Step(self.number + 1));
        }
        let Some(player) = self.viewer.player() else { return Ok(NextStep::Unsolved(1)) };
        Ok(match training.first_unsolved(player, self.lesson).await? {
            Some(number) => NextStep::Unsolved(number),
            None => NextStep::Completed(training.completed_lessons(player).await?.len()),
        })
    }

    fn question(&self) -> Exercise {
        let t = self.viewer.words;
        let position = self.step.position();
        let address = self.address(self.number);
        let steps = self.lesson.steps().len();
        Exercise {
            section: Section::Learn,
            name: t.say(&self.lesson.message()).html(),
            detail: t.say("step-of").with("number", self.number).with("total", steps).html(),
            description: Some(t.choice(&self.lesson.message(), "summary").html()),
            progress: Some((self.number - 1, steps)),
            standing: None,
            stage: Stage::Asking {
                line: Line::new(position),
                target: Target::new(address.clone()),
                marked: self.step.marks(),
            },
            address,
            status: t.say("exercise-turn").with("side", position.turn()).html(),
            text: with_figures(t.say(&self.step.message()), self.step.figures()),
            controls: Vec::new(),
            asides: Vec::new(),
        }
    }

    fn answer(&self, square: Square, feedback: Feedback, next_step: NextStep) -> Exercise {
        let Feedback { right, line, message } = feedback;
        let viewer = self.viewer;
        let t = self.viewer.words;
        let again = Control::Link(t.say("try-again").html(), self.address(self.number));
        let (status, controls) = match (right, next_step) {
            (false, _) => (t.say("retry-wrong"), vec![again]),
            (true, NextStep::Step(number) | NextStep::Unsolved(number)) => {
                let next = Control::Link(t.say("step-continue").html(), self.address(number));
                (t.say("retry-right"), vec![next])
            }
            (true, NextStep::Completed(_)) => {
                let mut later = Lesson::all().iter().skip_while(|&it| it != self.lesson).skip(1);
                let next =
                    later.next().map(|it| (t.say("next-lesson"), lesson_address(viewer, it)));
                let others = [
                    (t.say("play-a-game"), viewer.link(at::Home)),
                    (t.say("all-lessons"), viewer.link(at::Lessons)),
                ];
                let links = next.into_iter().chain(others);
                (
                    t.say("completed-lesson"),
                    links.map(|(label, to)| Control::Link(label.html(), to)).collect(),
                )
            }
        };
        let (opens_at, mood, standing) = match next_step {
            _ if !right => (2, Mood::Wrong, None),
            NextStep::Completed(done) => {
                let count = t.say("lessons-completed").with("done", done);
                (1, Mood::Solved, Some(count.with("total", Lesson::all().len()).html()))
            }
            NextStep::Step(_) | NextStep::Unsolved(_) => (1, Mood::Right, None),
        };
        let text = with_figures(t.say(&message), self.step.figures_of(&line));
        let has_skipped = right && matches!(next_step, NextStep::Unsolved(_));
        Exercise {
            address: self.address(self.number).with(&ExerciseQuery::trying(square)),
            progress: Some((self.number - usize::from(!right), self.lesson.steps().len())),
            stage: Stage::Showing { line, opens_at, tried: 1, mood },
            standing,
            status: status.html(),
            text,
            controls,
            asides: has_skipped.then(|| t.say("steps-left").html()).into_iter().collect(),
            ..self.question()
        }
    }
}
