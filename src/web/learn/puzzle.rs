//! Playing a puzzle. The line so far is in the address or the form.

use serde_json::json;

use super::exercise::ExerciseQuery;
use super::learner;
use super::puzzle_page::{MovesQuery, PuzzleView};
use super::puzzles::KindQuery;
use crate::notation;
use crate::rules::{Line, Square};
use crate::services::Training;
use crate::training::puzzle::{Help, Outcome, Puzzle, PuzzleState, Verdict};
use crate::web::form::TypedSquare;
use crate::web::prelude::*;

substate! { struct PuzzleDeps { identity, training, clock, guards, frame: Frame } }

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PuzzleForm {
    moves: Field<String>,
    /// The solver's new move, if `moves` does not end with it.
    square: Field<TypedSquare>,
    help: Field<Help>,
    key: Field<uuid::Uuid>,
}

impl PuzzleForm {
    fn tried(&self) -> ExerciseQuery {
        ExerciseQuery { square: self.square.clone(), ..ExerciseQuery::default() }
    }
}

pub async fn daily(
    _: at::DailyPuzzle,
    deps: State<PuzzleDeps>,
    viewer: Current,
    Query(query): Query<ExerciseQuery>,
) -> Reply {
    let puzzle = Puzzle::daily(viewer.own_day(deps.clock.now().wall) as u32);
    let start = ExerciseQuery { preview: query.preview, ..ExerciseQuery::default() };
    present(&deps, &viewer, puzzle, &KindQuery::default(), Line::new(*puzzle.position()), &start)
        .await
}

/// A page leads on to the puzzle's own address, so that a reload does not bring another.
pub async fn next(
    _: at::NextPuzzle,
    training: State<Arc<Training>>,
    queue: State<Arc<EngineQueue>>,
    viewer: Current,
    Query(kind): Query<KindQuery>,
) -> Reply {
    let _turn = queue.turn_to_read(viewer.asker()).await;
    let next = training.next_puzzle(viewer.player(), kind.filter()?).await?;
    let puzzle = next.ok_or(Problem::NoPuzzle)?;
    if viewer.wants_json {
        return json(&training, puzzle).await;
    }
    Ok(PuzzleView::address(&viewer, puzzle, &kind).redirect())
}

pub async fn show(
    path: at::Puzzle,
    deps: State<PuzzleDeps>,
    viewer: Current,
    Query(kind): Query<KindQuery>,
    Query(moves): Query<MovesQuery>,
    Query(query): Query<ExerciseQuery>,
) -> Reply {
    let puzzle = find(&path)?;
    match read_line(puzzle, &moves.moves) {
        Ok(line) => present(&deps, &viewer, puzzle, &kind, line, &query).await,
        Err(problem) => {
            let view =
                PuzzleView::load(&deps.training, &deps.clock, &viewer, puzzle, &kind).await?;
            let exercise = view.first_question();
            Ok(exercise.refuse(&deps.frame, &viewer, &query, problem).await)
        }
    }
}

pub async fn answer(
    path: at::Puzzle,
    deps: State<PuzzleDeps>,
    viewer: Current,
    Query(kind): Query<KindQuery>,
    Form(form): Form<PuzzleForm>,
) -> Reply {
    let puzzle = find(&path)?;
    let line = read_line(puzzle, &form.moves)?;
    let answer = respond_to(&deps, &viewer, puzzle, &kind, line.clone(), &form).await;
    if matches!(answer, Err(Problem::PuzzleLine(refused)) if puzzle.is_failed_by(refused)) {
        note_attempt(&deps, &viewer, puzzle, &form, false).await?;
    }
    match answer {
        Err(problem) if !viewer.wants_json => {
            let view =
                PuzzleView::load(&deps.training, &deps.clock, &viewer, puzzle, &kind).await?;
            let exercise = view.after(&deps.training, line, None).await?;
            Ok(exercise.refuse(&deps.frame, &viewer, &form.tried(), problem).await)
        }
        answer => answer,
    }
}

async fn note_attempt(
    deps: &PuzzleDeps,
    viewer: &Viewer,
    puzzle: &Puzzle,
    form: &PuzzleForm,
    solved: bool,
) -> Result<(), Problem> {
    let solver = learner(&deps.identity, &deps.guards, viewer, form.key.value()).await?;
    let own_day = viewer.own_day(deps.clock.now().wall);
    Ok(deps.training.note_attempt(solver, puzzle, solved, own_day).await?)
}

async fn respond_to(
    deps: &PuzzleDeps,
    viewer: &Viewer,
    puzzle: &Puzzle,
    kind: &KindQuery,
    mut line: Line,
    form: &PuzzleForm,
) -> Reply {
    let help = form.help.known("help", [Help::Hint, Help::Solution])?;
    if form.square.is_given() && help.is_none() {
        line.play(form.tried().legal_move(line.position())?).expect("the move is legal");
    }
    let outcome = deps.training.play_puzzle(puzzle, &line, help, viewer.asker()).await??;
    if let Outcome::Judged(Verdict::Right, reply) = &outcome
        && !viewer.session.blocks_cookies
    {
        let solver = learner(&deps.identity, &deps.guards, viewer, form.key.value()).await?.player;
        deps.training.note_right_line(solver, puzzle, &(line.transcript() + reply)).await?;
    }
    if let Some(solved) = outcome.solved() {
        note_attempt(deps, viewer, puzzle, form, solved).await?;
    }
    if viewer.wants_json {
        let answer = match outcome {
            Outcome::Judged(verdict, reply) => json!({ "verdict": verdict.code(), "reply": reply }),
            Outcome::Helped(PuzzleState::Asking { hint, .. }) => {
                json!({ "hint": hint.map(Square::name) })
            }
            Outcome::Helped(PuzzleState::Over { line, .. }) => {
                json!({ "solution": line.transcript() })
            }
        };
        return Ok(Json(answer).into_response());
    }
    let address = PuzzleView::address(viewer, puzzle, kind).with(&MovesQuery::of(&line));
    let asked = ExerciseQuery { help: help.into(), ..ExerciseQuery::default() };
    Ok(address.with(&asked).at_part("board").redirect())
}

fn find(path: &at::Puzzle) -> Result<&'static Puzzle, Problem> {
    path.puzzle.parse().ok().and_then(Puzzle::listed).ok_or(Problem::NoPuzzle)
}

fn read_line(puzzle: &Puzzle, moves: &Field<String>) -> Result<Line, Problem> {
    notation::read_line(Some(&puzzle.position().to_string()), moves.text())
        .map_err(Problem::BadLine)
}

async fn present(
    deps: &PuzzleDeps,
    viewer: &Viewer,
    puzzle: &Puzzle,
    kind: &KindQuery,
    line: Line,
    query: &ExerciseQuery,
) -> Reply {
    if viewer.wants_json {
        return json(&deps.training, puzzle).await;
    }
    let view = PuzzleView::load(&deps.training, &deps.clock, viewer, puzzle, kind).await?;
    let exercise = view.after(&deps.training, line, query.help.value()).await?;
    Ok(exercise.show(&deps.frame, viewer, query).await)
}

async fn json(training: &Training, puzzle: &Puzzle) -> Reply {
    let themes: Vec<_> = puzzle.themes().iter().map(|theme| theme.code()).collect();
    let object = json!({
        "id": puzzle.id().to_string(),
        "board": puzzle.position().cells(),
        "turn": puzzle.position().turn().name(),
        "goal": puzzle.goal().code(),
        "rating": training.puzzle_rating(puzzle).await?.round() as i64,
        "themes": themes,
    });
    Ok(Json(object).into_response())
}
