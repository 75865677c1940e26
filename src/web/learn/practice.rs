//! Practice at one's own mistakes.

use super::exercise::{Control, Exercise, ExerciseQuery, Mood, Stage};
use super::second_try::SecondTry;
use crate::player::PlayerId;
use crate::rules::Square;
use crate::services::{Practised, Training};
use crate::training::Mistake;
use crate::training::puzzle::Help;
use crate::web::prelude::*;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct OrientationQuery {
    /// How the board is turned, from 0 to 7. An answer changes a mistake's own view, and its
    /// page must stay as it was asked.
    view: Field<u8>,
}

/// One mistake, in one view.
struct PracticeItem<'a> {
    viewer: &'a Viewer,
    player: PlayerId,
    mistake: Mistake,
    view: u8,
    /// How many are due, this one included if it is.
    due: usize,
    /// Today, in days since 1970.
    today: i64,
}

fn address(viewer: &Viewer, mistake: &Mistake, view: u8) -> Href {
    let path = at::Mistake { game: mistake.game, number: mistake.number };
    viewer.link(path).with(&OrientationQuery { view: Field::Value(view) })
}

/// Leads to the first mistake or else the first line that is due, or else to what there is to do.
pub async fn next(
    _: at::Practice,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    viewer: Current,
) -> Reply {
    let due = match viewer.player() {
        Some(player) => training.due_mistakes(player).await?,
        None => Vec::new(),
    };
    let first = due.first().map(|mistake| address(&viewer, mistake, mistake.view()));
    if let (None, Some(player)) = (&first, viewer.player())
        && let Some(drill) = training.drills(player).await?.first()
        && drill.due_day <= clock.now().wall.day()
    {
        return Ok(viewer.link(at::Drill { drill: drill.id() }).redirect());
    }
    Ok(first.unwrap_or_else(|| viewer.link(at::Learn)).redirect())
}

pub async fn show(
    path: at::Mistake,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    frame: State<Frame>,
    viewer: Current,
    Query(view): Query<OrientationQuery>,
    Query(query): Query<ExerciseQuery>,
) -> Reply {
    let item = PracticeItem::find(&training, &clock, &viewer, &path, &view).await?;
    if !query.square.is_given() && !query.help.is_given() {
        return Ok(item.question().show(&frame, &viewer, &query).await);
    }
    Ok(match item.judge(&training, &query).await {
        Ok((tried, practised)) => {
            item.answer(tried, &practised).show(&frame, &viewer, &query).await
        }
        Err(problem) => item.question().refuse(&frame, &viewer, &query, problem).await,
    })
}

pub async fn answer(
    path: at::Mistake,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    frame: State<Frame>,
    viewer: Current,
    Query(view): Query<OrientationQuery>,
    Form(form): Form<ExerciseQuery>,
) -> Reply {
    let item = PracticeItem::find(&training, &clock, &viewer, &path, &view).await?;
    let answering = async {
        let (tried, Practised { verdict, .. }) = item.judge(&training, &form).await?;
        let is_right = verdict.is_some_and(|verdict| verdict.accepted);
        training.note_practice(item.player, &item.mistake, is_right).await?;
        Ok(item.address_after(tried).at_part("board"))
    };
    Ok(match answering.await {
        Ok(address) => address.redirect(),
        Err(problem) => item.question().refuse(&frame, &viewer, &form, problem).await,
    })
}

impl<'a> PracticeItem<'a> {
    async fn find(
        training: &Training,
        clock: &ServerClock,
        viewer: &'a Viewer,
        path: &at::Mistake,
        query: &OrientationQuery,
    ) -> Result<Self, Problem> {
        let player = viewer.player().ok_or(Problem::NoMistake)?;
        let mistake =
            training.mistake(player, path.game, path.number).await?.ok_or(Problem::NoMistake)?;
        let view = query.view.value().filter(|&view| view < 8).unwrap_or_else(|| mistake.view());
        let due = training.due_mistakes(player).await?.len();
        Ok(Self { viewer, player, mistake, view, due, today: clock.now().wall.day() })
    }

    /// The address after a try, or with none after asking for the solution.
    fn address_after(&self, tried: Option<Square>) -> Href {
        let query = tried.map_or(ExerciseQuery::asking_for(Help::Solution), ExerciseQuery::trying);
        address(self.viewer, &self.mistake, self.view).with(&query)
    }

    async fn judge(
        &self,
        training: &Training,
        query: &ExerciseQuery,
    ) -> Result<(Option<Square>, Practised), Problem> {
        let position = *self.mistake.line(self.view).start();
        let tried = (!query.help.is_given()).then(|| query.legal_move(&position)).transpose()?;
        let practised = training.practise(&self.mistake, self.view, tried, self.viewer.asker());
        Ok((tried, practised.await?))
    }

    fn question(&self) -> Exercise {
        let t = self.viewer.words;
        let line = self.mistake.line(self.view);
        let played = line.moves()[0];
        let address = address(self.viewer, &self.mistake, self.view);
        let solution =
            Target::new(address.clone()).with(&ExerciseQuery::asking_for(Help::Solution));
        Exercise {
            section: Section::Learn,
            name: t.say("your-mistakes").html(),
            detail: t.say("practice-left").with("count", self.due).html(),
            description: None,
            progress: None,
            standing: None,
            stage: Stage::Asking {
                line: line.prefix(0),
                target: Target::new(address.clone()),
                marked: [played].into_iter().collect(),
            },
            address,
            status: t.say("retry-find").html(),
            text: t
                .say("practice-played")
                .with("side", line.start().turn())
                .with("square", played)
                .html(),
            controls: vec![Control::Post(t.say("retry-answer").html(), solution)],
            asides: vec![t.say("practice-turned").html()],
        }
    }

    fn answer(&self, tried: Option<Square>, Practised { judged, verdict }: &Practised) -> Exercise {
        let viewer = self.viewer;
        let t = self.viewer.words;
        let question = self.question();
        let next = match self.due {
            0 => Control::Link(t.say("practice-finish").html(), viewer.link(at::Learn)),
            _ => Control::Link(t.say("retry-next").html(), viewer.link(at::Practice)),
        };
        let SecondTry { mood, stage, status, text, lesson } =
            SecondTry::new(viewer, judged, *verdict);
        let again = Control::Link(t.say("try-again").html(), question.address.clone());
        let solution = Control::Link(t.say("retry-answer").html(), self.address_after(None));
        let comes_back = match self.mistake.days_until_due(self.today) {
            Some(0) => None,
            Some(days) => Some(t.say("practice-returns").with("days", days).html()),
            None => Some(t.say("practice-learnt").html()),
        };
        Exercise {
            address: self.address_after(tried),
            stage,
            status,
            text,
            controls: if mood == Mood::Wrong { vec![again, solution, next] } else { vec![next] },
            asides: comes_back.into_iter().chain(lesson).collect(),
            ..question
        }
    }
}
