//! Playing through a line that is being learnt. The other side's moves are made for the player.

use super::drills::{name, when_due};
use super::exercise::{Control, Exercise, ExerciseQuery, Mood, Stage, StepQuery};
use crate::player::PlayerId;
use crate::rules::Square;
use crate::services::Training;
use crate::training::Drill;
use crate::training::puzzle::Help;
use crate::web::prelude::*;

struct Run<'a> {
    viewer: &'a Viewer,
    player: PlayerId,
    drill: Drill,
    others: Vec<Drill>,
    /// How many moves come before the one to find. None once the line is played through.
    asked: Option<usize>,
    /// In days since 1970.
    today: i64,
}

pub async fn show(
    path: at::Drill,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    frame: State<Frame>,
    viewer: Current,
    Query(step): Query<StepQuery>,
    Query(query): Query<ExerciseQuery>,
) -> Reply {
    let run = Run::find(&training, &clock, &viewer, &path, &step).await?;
    let exercise = run.asked.map_or_else(|| run.finished(), |at| run.question(at, &query));
    Ok(exercise.show(&frame, &viewer, &query).await)
}

pub async fn answer(
    path: at::Drill,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    frame: State<Frame>,
    viewer: Current,
    Query(step): Query<StepQuery>,
    Form(form): Form<ExerciseQuery>,
) -> Reply {
    let run = Run::find(&training, &clock, &viewer, &path, &step).await?;
    let at = run.asked.ok_or(Problem::NoSuchMove)?;
    Ok(match run.judge(&training, at, &form).await {
        Ok(address) => address.at_part("board").redirect(),
        Err(problem) => {
            run.question(at, &ExerciseQuery::default())
                .refuse(&frame, &viewer, &form, problem)
                .await
        }
    })
}

impl<'a> Run<'a> {
    async fn find(
        training: &Training,
        clock: &ServerClock,
        viewer: &'a Viewer,
        path: &at::Drill,
        query: &StepQuery,
    ) -> Result<Self, Problem> {
        let player = viewer.player().ok_or(Problem::NoDrill)?;
        let mut others = training.drills(player).await?;
        let drill =
            others.extract_if(.., |it| it.id() == path.drill).next().ok_or(Problem::NoDrill)?;
        let asked = drill.next_question(query.step.value().unwrap_or(0));
        Ok(Self { viewer, player, drill, others, asked, today: clock.now().wall.day() })
    }

    fn address(&self, played: usize) -> Href {
        let step = (played > 0).then_some(played).into();
        self.viewer.link(at::Drill { drill: self.drill.id() }).with(&StepQuery { step })
    }

    /// Whether a move is the one that another of the player's lines has here, which is no slip.
    fn is_in_another_line(&self, at: usize, square: Square) -> bool {
        let line = self.drill.line.prefix(at);
        self.others.iter().any(|it| {
            it.side == self.drill.side && it.line.prefix(at) == line && it.accepts(at, square)
        })
    }

    /// Gives the page that follows an answer.
    async fn judge(
        &self,
        training: &Training,
        at: usize,
        form: &ExerciseQuery,
    ) -> Result<Href, Problem> {
        let note = |is_right| training.note_drill(self.player, &self.drill, is_right);
        if form.help.is_given() {
            note(false).await?;
            return Ok(self.address(at).with(&ExerciseQuery::asking_for(Help::Solution)));
        }
        let square = form.legal_move(self.drill.line.prefix(at).position())?;
        if self.drill.accepts(at, square) {
            if self.drill.next_question(at + 1).is_none() {
                note(true).await?;
            }
            return Ok(self.address(at + 1));
        }
        if !self.is_in_another_line(at, square) {
            note(false).await?;
        }
        Ok(self.address(at).with(&ExerciseQuery::trying(square)))
    }

    /// After a slip it marks the move, which must still be played.
    fn question(&self, at: usize, query: &ExerciseQuery) -> Exercise {
        let t = self.viewer.words;
        let Drill { line, side, .. } = &self.drill;
        let address = self.address(at);
        let wanted = line.moves()[at];
        let (status, text, is_shown) = match query.square.square() {
            Some(tried) if self.is_in_another_line(at, tried) => {
                (t.say("drill-find"), t.say("drill-elsewhere").with("square", tried), false)
            }
            Some(_) => (t.say("retry-wrong"), t.say("drill-move").with("square", wanted), true),
            None if query.help.is_given() => {
                (t.say("puzzle-solution"), t.say("drill-move").with("square", wanted), true)
            }
            None => (t.say("drill-find"), t.say("drill-you-are").with("side", side), false),
        };
        let solution =
            Target::new(address.clone()).with(&ExerciseQuery::asking_for(Help::Solution));
        let tried = ExerciseQuery {
            square: query.square.clone(),
            help: query.help.clone(),
            ..ExerciseQuery::default()
        };
        Exercise {
            section: Section::Learn,
            name: name(t, line, *side),
            detail: t
                .say("drill-progress")
                .with("number", at + 1)
                .with("total", line.moves().len())
                .html(),
            description: None,
            progress: None,
            standing: None,
            stage: Stage::Asking {
                line: line.prefix(at),
                target: Target::new(address.clone()),
                marked: is_shown.then_some(wanted).into_iter().collect(),
            },
            address: address.with(&tried),
            status: status.html(),
            text: text.html(),
            controls: vec![Control::Post(t.say("retry-answer").html(), solution)],
            asides: Vec::new(),
        }
    }

    fn finished(&self) -> Exercise {
        let viewer = self.viewer;
        let t = self.viewer.words;
        let Drill { line, side, .. } = &self.drill;
        let next = match self.others.iter().find(|it| it.due_day <= self.today) {
            Some(due) => Control::Link(
                t.say("drill-next").html(),
                viewer.link(at::Drill { drill: due.id() }),
            ),
            None => Control::Link(t.say("practice-finish").html(), viewer.link(at::Learn)),
        };
        Exercise {
            section: Section::Learn,
            name: name(t, line, *side),
            detail: t.say("your-lines").html(),
            description: None,
            progress: None,
            standing: None,
            address: self.address(line.moves().len()),
            stage: Stage::Showing {
                line: line.clone(),
                opens_at: line.moves().len(),
                tried: 0,
                mood: Mood::Solved,
            },
            status: t.say("drill-done").html(),
            text: when_due(t, &self.drill, self.today),
            controls: vec![
                next,
                Control::Link(t.say("try-again").html(), self.address(0)),
                Control::Link(t.say("explorer").html(), viewer.link(at::Explorer).with_line(line)),
            ],
            asides: Vec::new(),
        }
    }
}
