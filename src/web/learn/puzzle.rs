//! Playing a puzzle. The line so far is in the address or the form.

use serde_json::json;

use super::exercise::{ExerciseQuery, Help};
use super::learner;
use super::puzzle_page::{PuzzleState, PuzzleView};
use super::puzzles::KindQuery;
use crate::notation;
use crate::rules::{Line, Square};
use crate::services::{Identity, Training};
use crate::training::puzzle::{Answer, BadLine, Goal, Puzzle, Verdict};
use crate::web::form::TypedSquare;
use crate::web::prelude::*;

substate! {
    pub struct PuzzleDeps {
        identity: Arc<Identity>,
        training: Arc<Training>,
        clock: Arc<Clock>,
        guards: Arc<Guards>,
        frame: Frame,
    }
}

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
            Ok(view
                .exercise(PuzzleState::start(puzzle))
                .refuse(&deps.frame, &viewer, problem)
                .await)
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
    // In an endgame, this refusal tells that an earlier move of the line was wrong.
    if matches!(answer, Err(Problem::PuzzleLine(BadLine::AlreadyOver(_))))
        && puzzle.goal() != Goal::Best
    {
        note_attempt(&deps, &viewer, puzzle, &form, false).await?;
    }
    match answer {
        Err(problem) if !viewer.wants_json => {
            let view =
                PuzzleView::load(&deps.training, &deps.clock, &viewer, puzzle, &kind).await?;
            let state = state_to_show(&deps.training, &viewer, puzzle, &view, line, None).await?;
            Ok(view.exercise(state).refuse(&deps.frame, &viewer, problem).await)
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
        let tried = ExerciseQuery { square: form.square.clone(), ..ExerciseQuery::default() };
        line.play(tried.legal_move(line.position())?).expect("the move is legal");
    }
    let (answer, solved) = match help {
        Some(_) => match state(&deps.training, viewer, puzzle, line.clone(), help).await? {
            PuzzleState::Asking { hint, .. } => {
                (json!({ "hint": hint.map(Square::name) }), Some(false))
            }
            PuzzleState::Over { line, .. } => {
                (json!({ "solution": line.transcript() }), Some(false))
            }
        },
        None => {
            let Answer { verdict, reply, .. } =
                judge(&deps.training, viewer, puzzle, &line).await?;
            let reply: String = reply.into_iter().map(Square::name).collect();
            if verdict == Verdict::Right && !viewer.session.blocks_cookies {
                let solver =
                    learner(&deps.identity, &deps.guards, viewer, form.key.value()).await?.player;
                let transcript = line.transcript() + &reply;
                deps.training.note_right_line(solver, puzzle, &transcript).await?;
            }
            let solved = (verdict != Verdict::Right).then_some(verdict == Verdict::Solved);
            (json!({ "verdict": verdict.code(), "reply": reply }), solved)
        }
    };
    if let Some(solved) = solved {
        note_attempt(deps, viewer, puzzle, form, solved).await?;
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
    training: &Training,
    viewer: &Viewer,
    puzzle: &Puzzle,
    line: &Line,
) -> Result<Answer, Problem> {
    Ok(training.judge_puzzle(puzzle, line.moves(), viewer.asker()).await??)
}

/// Where a line has brought the solver. Replies at its end may be there or not.
async fn state(
    training: &Training,
    viewer: &Viewer,
    puzzle: &Puzzle,
    mut line: Line,
    help: Option<Help>,
) -> Result<PuzzleState, Problem> {
    let is_own = line.plies().map(|ply| ply.mover() == puzzle.position().turn());
    let tried =
        is_own.collect::<Vec<_>>().iter().rposition(|&own| own).map_or(0, |index| index + 1);
    line.truncate(tried);
    if tried > 0 {
        let Answer { verdict, reply, sequel } = judge(training, viewer, puzzle, &line).await?;
        if verdict == Verdict::Right || help != Some(Help::Solution) {
            for square in reply.into_iter().chain(sequel) {
                line.play(square).expect("the engine's move is legal");
            }
            if verdict != Verdict::Right {
                return Ok(PuzzleState::Over { line, tried, verdict: Some(verdict) });
            }
        } else {
            // The solution takes the place of the move that ended the try.
            line.truncate(tried - 1);
        }
    }
    if help == Some(Help::Solution) {
        let tried = line.moves().len();
        let line = training.puzzle_solution(puzzle, line, viewer.asker()).await?;
        return Ok(PuzzleState::Over { line, tried, verdict: None });
    }
    let hint = match help {
        Some(_) => Some(training.puzzle_hint(puzzle, line.moves(), viewer.asker()).await??),
        None => None,
    };
    Ok(PuzzleState::Asking { line, hint })
}

/// As [`state`], but until their attempt has counted a solver is shown only what a post of theirs has
/// told them already. Any other address, shared or typed, shows the start.
async fn state_to_show(
    training: &Training,
    viewer: &Viewer,
    puzzle: &Puzzle,
    view: &PuzzleView<'_>,
    line: Line,
    help: Option<Help>,
) -> Result<PuzzleState, Problem> {
    if !view.is_untried() {
        return state(training, viewer, puzzle, line, help).await;
    }
    match viewer.player() {
        Some(player) if training.has_played(player, puzzle, &line).await? => {
            state(training, viewer, puzzle, line, None).await
        }
        _ => Ok(PuzzleState::start(puzzle)),
    }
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
    let state =
        state_to_show(&deps.training, viewer, puzzle, &view, line, query.help.value()).await?;
    Ok(view.exercise(state).show(&deps.frame, viewer, query).await)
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
