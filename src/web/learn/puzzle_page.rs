//! What a puzzle's page says.

use super::exercise::{Control, Exercise, ExerciseQuery, Mood, Stage};
use super::lesson_address;
use super::puzzles::KindQuery;
use crate::rating::Rating;
use crate::rules::{Line, Square};
use crate::services::{Attempted, Training};
use crate::training::lesson::Lesson;
use crate::training::puzzle::{Explanation, Goal, Help, Puzzle, PuzzleState, Verdict};
use crate::web::parts::why_it_fails;
use crate::web::prelude::*;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct MovesQuery {
    /// The line so far, replies included.
    pub moves: Field<String>,
}

impl MovesQuery {
    pub fn of(line: &Line) -> Self {
        Self { moves: (!line.moves().is_empty()).then(|| line.transcript()).into() }
    }
}

pub struct PuzzleView<'a> {
    viewer: &'a Viewer,
    puzzle: &'a Puzzle,
    kind: &'a KindQuery,
    rating: f64,
    is_daily: bool,
    /// The viewer's first attempt, and their rating now.
    attempt: Option<(Attempted, Rating)>,
    /// Their streak, on the day's puzzle.
    streak: usize,
}

impl<'a> PuzzleView<'a> {
    pub fn address(viewer: &Viewer, puzzle: &Puzzle, kind: &KindQuery) -> Href {
        viewer.link(at::Puzzle { puzzle: puzzle.id().to_string() }).with(kind)
    }

    pub async fn load(
        training: &Training,
        clock: &ServerClock,
        viewer: &'a Viewer,
        puzzle: &'a Puzzle,
        kind: &'a KindQuery,
    ) -> Result<Self, Problem> {
        let rating = training.puzzle_rating(puzzle).await?;
        let own_day = viewer.own_day(clock.now().wall);
        let is_daily = puzzle.daily_near(own_day).is_some();
        let mut view = Self { viewer, puzzle, kind, rating, is_daily, attempt: None, streak: 0 };
        if let Some(player) = viewer.player()
            && let Some(attempt) = training.attempted(player, puzzle).await?
        {
            view.attempt = training.solver_rating(player).await?.map(|rating| (attempt, rating));
            if is_daily {
                view.streak = training.streak(player, own_day).await?;
            }
        }
        Ok(view)
    }

    /// Whether the viewer's first attempt would count, and is known not to have been made.
    fn is_untried(&self) -> bool {
        self.attempt.is_none() && !self.viewer.session.blocks_cookies
    }

    /// The page after a line, with as much of it as the viewer may be shown.
    pub async fn after(
        &self,
        training: &Training,
        line: Line,
        help: Option<Help>,
    ) -> Result<Exercise, Problem> {
        let asker = self.viewer.asker();
        let state =
            training.puzzle_state_to_show(self.puzzle, line, help, self.is_untried(), asker);
        let state = state.await??;
        let explanation = training.explain_puzzle(self.puzzle, &state, asker).await?;
        Ok(match state {
            PuzzleState::Asking { line, hint } => self.question(line, hint),
            PuzzleState::Over { line, tried, verdict } => {
                self.answer(line, tried, verdict, &explanation)
            }
        })
    }

    /// The page before any move.
    pub fn first_question(&self) -> Exercise {
        self.question(Line::new(*self.puzzle.position()), None)
    }

    fn start(&self) -> Href {
        Self::address(self.viewer, self.puzzle, self.kind)
    }

    fn goal(&self) -> Html {
        let goal = self.viewer.words.choice("puzzle-goal", self.puzzle.goal().code());
        goal.with("side", self.puzzle.position().turn()).html()
    }

    fn ask_for(&self, help: Help, line: &Line) -> Control {
        let t = self.viewer.words;
        let label =
            if help == Help::Hint { t.say("puzzle-hint") } else { t.say("puzzle-solution") };
        let target = Target::new(self.start()).with(&MovesQuery::of(line));
        Control::Post(label.html(), target.with(&ExerciseQuery::asking_for(help)))
    }

    fn question(&self, line: Line, hint: Option<Square>) -> Exercise {
        let t = self.viewer.words;
        let puzzle = self.puzzle;
        let text = match hint {
            Some(square) => t.say("puzzle-hinted").with("square", square),
            None if !line.moves().is_empty() => t.say("puzzle-go-on"),
            None if puzzle.goal() == Goal::Best => t.say("puzzle-about-tactic"),
            None => t.say("puzzle-about-endgame").with("count", puzzle.empties()),
        };
        let helps = hint.is_none().then_some(Help::Hint).into_iter().chain([Help::Solution]);
        let asked =
            ExerciseQuery { help: hint.map(|_| Help::Hint).into(), ..ExerciseQuery::default() };
        let rated = if self.attempt.is_some() {
            t.say("puzzle-tried")
        } else {
            t.say("puzzle-help-counts")
        };
        Exercise {
            section: Section::Learn,
            name: if self.is_daily { t.say("daily-puzzle") } else { t.say("puzzle") }.html(),
            detail: t.say("puzzle-rated").with("rating", self.rating.round() as i64).html(),
            description: Some(self.goal()),
            progress: None,
            standing: None,
            address: self.start().with(&MovesQuery::of(&line)).with(&asked),
            status: self.goal(),
            text: text.html(),
            controls: helps.map(|help| self.ask_for(help, &line)).collect(),
            asides: vec![rated.html()],
            stage: Stage::Asking {
                target: Target::new(self.start()).with(&MovesQuery::of(&line)),
                marked: hint.into_iter().collect(),
                line,
            },
        }
    }

    fn answer(
        &self,
        line: Line,
        tried: usize,
        verdict: Option<Verdict>,
        explanation: &Explanation,
    ) -> Exercise {
        let viewer = self.viewer;
        let t = self.viewer.words;
        let goal = self.puzzle.goal();
        let link = |label: Html, to| Control::Link(label, to);
        let next = link(t.say("next-puzzle").html(), viewer.link(at::NextPuzzle).with(self.kind));
        let played = line.prefix(tried);
        let start = Line::new(*line.start());
        let square = line.moves()[tried - usize::from(verdict.is_some())];
        let mut address = self.start().with(&MovesQuery::of(&played));
        if verdict.is_none() {
            address = address.with(&ExerciseQuery::asking_for(Help::Solution));
        }
        let (mood, status, text) = match verdict {
            Some(Verdict::Wrong) => {
                (Mood::Wrong, t.say("retry-wrong"), t.choice("puzzle-wrong", goal.code()))
            }
            Some(_) => (
                Mood::Solved,
                t.say("puzzle-solved-heading"),
                t.choice("puzzle-solved", goal.code()),
            ),
            None => (Mood::Neutral, t.say("puzzle-solution"), t.say("puzzle-answer")),
        };
        let opens_at = match mood {
            Mood::Solved if goal == Goal::Best => tried,
            Mood::Solved => line.moves().len(),
            _ => tried + 1,
        };
        let again = link(t.say("try-again").html(), self.start());
        let controls = match verdict {
            Some(Verdict::Wrong) => vec![again, self.ask_for(Help::Solution, &played), next],
            Some(_) => vec![next],
            None => vec![next, again],
        };
        // The idea would give the answer away to somebody who is about to try again.
        let themes = self.puzzle.themes().iter().filter(|_| mood != Mood::Wrong);
        let ideas = themes.map(|&theme| {
            let idea = t.say("puzzle-idea").with("idea", t.choice("idea", theme.code()));
            idea.with("link", lesson_address(viewer, Lesson::teaching(theme))).html()
        });
        let streak =
            (self.streak > 0).then(|| t.say("daily-streak").with("days", self.streak).html());
        let analyse =
            t.say("puzzle-analyse").with("link", viewer.link(at::Analysis).with_line(&start));
        let analyse = (mood != Mood::Wrong).then(|| analyse.html());
        let mut reasons = self.reasons(explanation, mood).into_iter();
        let first = reasons.next();
        // The reason against a wrong try comes with what that lost.
        let is_told =
            mood == Mood::Wrong && explanation.fault.is_some_and(|it| it.reason.is_some());
        let outcome = (!is_told).then(|| text.with("square", square).html());
        Exercise {
            address,
            status: status.html(),
            text: t.sentences(outcome.into_iter().chain(first)),
            controls,
            standing: Some(t.sentences(self.standing().into_iter().chain(streak)))
                .filter(|it| !it.is_empty()),
            asides: reasons.chain(ideas).chain(analyse).collect(),
            stage: Stage::Showing { line, opens_at, tried, mood },
            ..self.question(start, None)
        }
    }

    /// Why a wrong try fails, without naming the answer. Or else why the answer works, and then why
    /// another move does not.
    fn reasons(&self, Explanation { merit, fault }: &Explanation, mood: Mood) -> Vec<Html> {
        let t = self.viewer.words;
        let merit = merit.as_ref().map(|merit| t.remarks(std::slice::from_ref(merit)));
        let fault = fault.as_ref().and_then(|fault| {
            if mood == Mood::Wrong {
                return Some(why_it_fails(t, fault)).filter(|it| !it.is_empty());
            }
            let rival = t.say("puzzle-rival").with("square", fault.ply.square).html();
            fault.grade.map(|_| t.sentences([rival, t.remarks(&fault.remarks())]))
        });
        merit.into_iter().chain(fault).collect()
    }

    /// What their first attempt did to their rating.
    fn standing(&self) -> Option<Html> {
        let t = self.viewer.words;
        let (Attempted { solved, gain }, rating) = self.attempt?;
        // A new rating moves by hundreds of points, which says nothing of the solver.
        let change = match (solved, rating.is_provisional()) {
            (true, true) => t.say("puzzle-counted-solved"),
            (false, true) => t.say("puzzle-counted-missed"),
            (true, false) => t.say("puzzle-gained"),
            (false, false) => t.say("puzzle-lost"),
        };
        Some(
            t.sentences([change.with("points", gain.abs()).html(), super::task::rating(t, rating)]),
        )
    }
}
