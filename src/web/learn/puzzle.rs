//! Playing a puzzle. The line so far is in the address or the form.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::exercise::{ExerciseQuery, Help};
use super::learner;
use super::puzzle_page::{PuzzleView, State};
use super::puzzles::KindQuery;
use crate::notation;
use crate::rules::{Line, Square};
use crate::training::puzzle::{Answer, BadLine, Goal, Puzzle, Verdict};
use crate::web::address::at;
use crate::web::app::{App, AppState};
use crate::web::form::{Field, Form, Query, TypedSquare};
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct MovesQuery {
    /// The line so far, replies included.
    pub moves: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PuzzleForm {
    moves: Field<String>,
    /// The solver's new move, if `moves` does not end with it.
    square: Field<TypedSquare>,
    help: Field<Help>,
    key: Field<uuid::Uuid>,
}

pub async fn daily(
    _: at::DailyPuzzle,
    app: AppState,
    Current(viewer): Current,
    Query(query): Query<ExerciseQuery>,
) -> Result<Response, Problem> {
    let puzzle = Puzzle::daily(viewer.own_day(app.now().wall) as u32);
    let start = ExerciseQuery { preview: query.preview, ..ExerciseQuery::default() };
    present(&app, &viewer, puzzle, &KindQuery::default(), Line::new(*puzzle.position()), &start)
        .await
}

/// A page leads on to the puzzle's own address, so that a reload does not bring another.
pub async fn next(
    _: at::NextPuzzle,
    app: AppState,
    Current(viewer): Current,
    Query(kind): Query<KindQuery>,
) -> Result<Response, Problem> {
    let _turn = app.turn_to_read(viewer.asker()).await;
    let next = app.services.training.next_puzzle(viewer.player(), kind.filter()?).await?;
    let puzzle = next.ok_or(Problem::NoPuzzle)?;
    if viewer.wants_json {
        return json(&app, puzzle).await;
    }
    Ok(PuzzleView::address(&viewer, puzzle, &kind).redirect())
}

pub async fn show(
    path: at::Puzzle,
    app: AppState,
    Current(viewer): Current,
    Query(kind): Query<KindQuery>,
    Query(moves): Query<MovesQuery>,
    Query(query): Query<ExerciseQuery>,
) -> Result<Response, Problem> {
    let puzzle = find(&path)?;
    match read_line(puzzle, &moves.moves) {
        Ok(line) => present(&app, &viewer, puzzle, &kind, line, &query).await,
        Err(problem) => {
            let view = PuzzleView::load(&app, &viewer, puzzle, &kind).await?;
            Ok(view.exercise(State::start(puzzle)).refuse(&app, &viewer, problem).await)
        }
    }
}

pub async fn answer(
    path: at::Puzzle,
    app: AppState,
    Current(viewer): Current,
    Query(kind): Query<KindQuery>,
    Form(form): Form<PuzzleForm>,
) -> Result<Response, Problem> {
    let puzzle = find(&path)?;
    let line = read_line(puzzle, &form.moves)?;
    let answer = respond_to(&app, &viewer, puzzle, &kind, line.clone(), &form).await;
    // In an endgame, this refusal tells that an earlier move of the line was wrong.
    if matches!(answer, Err(Problem::PuzzleLine(BadLine::AlreadyOver(_))))
        && puzzle.goal() != Goal::Best
    {
        note_attempt(&app, &viewer, puzzle, &form, false).await?;
    }
    match answer {
        Err(problem) if !viewer.wants_json => {
            let view = PuzzleView::load(&app, &viewer, puzzle, &kind).await?;
            let state = state_to_show(&app, &viewer, puzzle, &view, line, None).await?;
            Ok(view.exercise(state).refuse(&app, &viewer, problem).await)
        }
        answer => answer,
    }
}

async fn note_attempt(
    app: &App,
    viewer: &Viewer,
    puzzle: &Puzzle,
    form: &PuzzleForm,
    solved: bool,
) -> Result<(), Problem> {
    let solver = learner(app, viewer, form.key.value()).await?;
    let own_day = viewer.own_day(app.now().wall);
    Ok(app.services.training.note_attempt(solver, puzzle, solved, own_day).await?)
}

async fn respond_to(
    app: &App,
    viewer: &Viewer,
    puzzle: &Puzzle,
    kind: &KindQuery,
    mut line: Line,
    form: &PuzzleForm,
) -> Result<Response, Problem> {
    let help = form.help.known("help", [Help::Hint, Help::Solution])?;
    if form.square.is_given() && help.is_none() {
        let tried = ExerciseQuery { square: form.square.clone(), ..ExerciseQuery::default() };
        line.play(tried.legal_move(line.position())?).expect("the move is legal");
    }
    let (answer, solved) = match help {
        Some(_) => match state(app, viewer, puzzle, line.clone(), help).await? {
            State::Asking { hint, .. } => (json!({ "hint": hint.map(Square::name) }), Some(false)),
            State::Over { line, .. } => (json!({ "solution": line.transcript() }), Some(false)),
        },
        None => {
            let Answer { verdict, reply, .. } = judge(app, viewer, puzzle, &line).await?;
            let reply: String = reply.into_iter().map(Square::name).collect();
            if verdict == Verdict::Right && !viewer.blocks_cookies {
                let solver = learner(app, viewer, form.key.value()).await?.player;
                let transcript = line.transcript() + &reply;
                app.services.training.note_right_line(solver, puzzle, &transcript).await?;
            }
            let solved = (verdict != Verdict::Right).then_some(verdict == Verdict::Solved);
            (json!({ "verdict": verdict.code(), "reply": reply }), solved)
        }
    };
    if let Some(solved) = solved {
        note_attempt(app, viewer, puzzle, form, solved).await?;
    }
    if viewer.wants_json {
        return Ok(Json(answer).into_response());
    }
    let address = PuzzleView::address(viewer, puzzle, kind).with(&MovesQuery::of(&line));
    let asked = ExerciseQuery { help: help.into(), ..ExerciseQuery::default() };
    Ok(address.with(&asked).at_part("board").redirect())
}

impl MovesQuery {
    pub fn of(line: &Line) -> Self {
        Self { moves: (!line.moves().is_empty()).then(|| line.transcript()).into() }
    }
}

fn find(path: &at::Puzzle) -> Result<&'static Puzzle, Problem> {
    path.puzzle.parse().ok().and_then(Puzzle::listed).ok_or(Problem::NoPuzzle)
}

fn read_line(puzzle: &Puzzle, moves: &Field<String>) -> Result<Line, Problem> {
    notation::read_line(Some(&puzzle.position().to_string()), moves.text())
        .map_err(Problem::BadLine)
}

async fn judge(
    app: &App,
    viewer: &Viewer,
    puzzle: &Puzzle,
    line: &Line,
) -> Result<Answer, Problem> {
    Ok(app.services.training.judge_puzzle(puzzle, line.moves(), viewer.asker()).await??)
}

/// Where a line has brought the solver. Replies at its end may be there or not.
async fn state(
    app: &App,
    viewer: &Viewer,
    puzzle: &Puzzle,
    mut line: Line,
    help: Option<Help>,
) -> Result<State, Problem> {
    let training = &app.services.training;
    let is_own = line.plies().map(|ply| ply.mover() == puzzle.position().turn());
    let tried =
        is_own.collect::<Vec<_>>().iter().rposition(|&own| own).map_or(0, |index| index + 1);
    line.truncate(tried);
    if tried > 0 {
        let Answer { verdict, reply, sequel } = judge(app, viewer, puzzle, &line).await?;
        if verdict == Verdict::Right || help != Some(Help::Solution) {
            for square in reply.into_iter().chain(sequel) {
                line.play(square).expect("the engine's move is legal");
            }
            if verdict != Verdict::Right {
                return Ok(State::Over { line, tried, verdict: Some(verdict) });
            }
        } else {
            // The solution takes the place of the move that ended the try.
            line.truncate(tried - 1);
        }
    }
    if help == Some(Help::Solution) {
        let tried = line.moves().len();
        let line = training.puzzle_solution(puzzle, line, viewer.asker()).await?;
        return Ok(State::Over { line, tried, verdict: None });
    }
    let hint = match help {
        Some(_) => Some(training.puzzle_hint(puzzle, line.moves(), viewer.asker()).await??),
        None => None,
    };
    Ok(State::Asking { line, hint })
}

/// As [`state`], but until their attempt has counted a solver is shown only what a post of theirs has
/// told them already. Any other address, shared or typed, shows the start.
async fn state_to_show(
    app: &App,
    viewer: &Viewer,
    puzzle: &Puzzle,
    view: &PuzzleView<'_>,
    line: Line,
    help: Option<Help>,
) -> Result<State, Problem> {
    if !view.is_untried() {
        return state(app, viewer, puzzle, line, help).await;
    }
    match viewer.player() {
        Some(player) if app.services.training.has_played(player, puzzle, &line).await? => {
            state(app, viewer, puzzle, line, None).await
        }
        _ => Ok(State::start(puzzle)),
    }
}

async fn present(
    app: &App,
    viewer: &Viewer,
    puzzle: &Puzzle,
    kind: &KindQuery,
    line: Line,
    query: &ExerciseQuery,
) -> Result<Response, Problem> {
    if viewer.wants_json {
        return json(app, puzzle).await;
    }
    let view = PuzzleView::load(app, viewer, puzzle, kind).await?;
    let state = state_to_show(app, viewer, puzzle, &view, line, query.help.value()).await?;
    Ok(view.exercise(state).show(app, viewer, query).await)
}

async fn json(app: &App, puzzle: &Puzzle) -> Result<Response, Problem> {
    let themes: Vec<_> = puzzle.themes().iter().map(|theme| theme.code()).collect();
    let object = json!({
        "id": puzzle.id().to_string(),
        "board": puzzle.position().cells(),
        "turn": puzzle.position().turn().name(),
        "goal": puzzle.goal().code(),
        "rating": app.services.training.puzzle_rating(puzzle).await?.round() as i64,
        "themes": themes,
    });
    Ok(Json(object).into_response())
}
