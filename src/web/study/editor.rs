//! Setting up a position by hand. Each press on a square moves it on from empty to Black to White.

use crate::player::clean_text;
use crate::rules::{Line, Position, Square};
use crate::web::address::LineQuery;
use crate::web::form::TypedSquare;
use crate::web::parts::{Board, Choice};
use crate::web::prelude::*;
use crate::web::refusal;

/// The most characters of a refused text that go back into the box.
const ECHOED: usize = 2000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EditorQuery {
    /// The square that was pressed.
    square: Field<TypedSquare>,
    /// The position that was on the board when another was typed.
    from: Field<Position>,
}

#[derive(Template)]
#[template(path = "study/editor.html")]
struct EditorPage {
    t: Words,
    page: Page,
    url: Href,
    score: Html,
    board: Board,
    position: String,
    /// What the box shows: the position with any moves, or else the text that was refused.
    typed: String,
    notice: Option<Html>,
    /// That the side to move must pass.
    pass: Option<Html>,
    /// What the last press did, or what a press does.
    said: Html,
    turns: [Choice; 2],
    analyse: Href,
    standard: Href,
    clear: Href,
}

pub async fn show(
    _: at::Editor,
    frame: State<Frame>,
    viewer: Current,
    Query(line): Query<LineQuery>,
    Query(query): Query<EditorQuery>,
) -> Response {
    let t = viewer.words;
    let pressed = query.square.square();
    let (read, problem) = match line.line() {
        Ok(read) => (read, None),
        Err(problem) => (Line::new(query.from.value().unwrap_or_default()), Some(problem)),
    };
    let before = *if read.moves().is_empty() { read.start() } else { read.position() };
    let position = Position::from_fn(before.turn(), |square| match before.disc(square) {
        disc if Some(square) != pressed => disc,
        None => Some(Color::Black),
        Some(Color::Black) => Some(Color::White),
        Some(Color::White) => None,
    });
    let said = match pressed.map(|square| (square, position.disc(square))) {
        Some((square, Some(side))) => {
            t.say("editor-now-disc").with("square", square).with("side", side)
        }
        Some((square, None)) => t.say("editor-now-empty").with("square", square),
        None => t.say("editor-help"),
    };
    let link =
        |position: &Position| viewer.link(at::Editor).with(&LineQuery::of_position(position));
    let playable = Square::all().collect();
    // The moves after a board string last until the position is changed.
    let whole = if position == before { read } else { Line::new(position) };
    let typed = match problem {
        Some(_) => clean_text(
            &[line.board.text(), line.moves.text()]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
            ECHOED,
        ),
        None => format!("{} {}", whole.start(), whole.transcript()).trim_end().to_owned(),
    };
    let url = match problem {
        Some(_) => Href::requested(&viewer.site.base, &viewer.links.here()),
        None => viewer.link(at::Editor).with_line(&whole),
    };
    let page = respond(&EditorPage {
        t,
        page: frame.page(&viewer, Section::Study).await.coming_back_to(&url),
        url,
        score: t.score(&position),
        board: Board { playable, editing: true, hints: false, ..Board::new(t, position) },
        position: position.to_string(),
        typed,
        notice: problem.as_ref().map(|problem| refusal::message(t, problem)),
        pass: position.must_pass().then(|| t.pass(position.turn())),
        said: said.html(),
        turns: Color::BOTH.map(|turn| Choice {
            label: t.side(turn),
            link: link(&Position::from_fn(turn, |square| position.disc(square))),
            current: turn == position.turn(),
        }),
        analyse: viewer.link(at::Analysis).with_line(&whole),
        standard: link(&Position::START),
        clear: link(&Position::from_fn(Color::Black, |_| None)),
    });
    problem.into_iter().fold(page, |page, problem| problem.refuse_with(page))
}
