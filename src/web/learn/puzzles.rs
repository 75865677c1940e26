//! Choosing a puzzle.

use std::fmt;
use std::str::FromStr;

use super::task::Task;
use super::today::OverviewDeps;
use crate::review::ReasonKind;
use crate::training::puzzle::{ENDGAME_SIZES, Puzzle, PuzzleFilter};
use crate::web::prelude::*;

const OFFERED_SIZES: [Size; 4] = [Size(3, 5), Size(6, 8), Size(9, 12), Size(13, 16)];

#[derive(Template)]
#[template(path = "learn/puzzles.html")]
struct PuzzlesPage {
    t: Words,
    page: Page,
    tasks: [Task; 2],
    sizes: Vec<(Html, Href)>,
    themes: Vec<(Html, Href)>,
}

/// The kind of puzzle that somebody has chosen.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct KindQuery {
    theme: Field<PuzzleTheme>,
    size: Field<Size>,
}

#[derive(Clone, Copy)]
struct PuzzleTheme(ReasonKind);

/// The fewest and the most empty squares of an endgame, written `6-8`, or `7` for both.
#[derive(Clone, Copy)]
struct Size(usize, usize);

impl KindQuery {
    pub fn of_theme(theme: ReasonKind) -> Self {
        Self { theme: Field::Value(PuzzleTheme(theme)), size: Field::Absent }
    }

    pub fn filter(&self) -> Result<PuzzleFilter, Problem> {
        let theme = self.theme.known("theme", Puzzle::all_themes().map(PuzzleTheme))?;
        let size = self.size.known("size", OFFERED_SIZES)?;
        Ok(PuzzleFilter {
            theme: theme.map(|it| it.0),
            empties: size.map(|Size(from, to)| from..=to),
        })
    }
}

pub async fn show(
    _: at::Puzzles,
    deps: State<OverviewDeps>,
    frame: State<Frame>,
    viewer: Current,
) -> Reply {
    let (overview, day) = deps.overview(&viewer).await?;
    let t = viewer.words;
    let next = |kind| viewer.link(at::NextPuzzle).with(&kind);
    let size = |size @ Size(from, to)| {
        let label = t.say("puzzles-size").with("from", from).with("to", to).html();
        (label, next(KindQuery { theme: Field::Absent, size: Field::Value(size) }))
    };
    let theme =
        |kind: ReasonKind| (t.choice("idea", kind.code()).html(), next(KindQuery::of_theme(kind)));
    Ok(respond(&PuzzlesPage {
        t,
        page: frame.page(&viewer, Section::Learn).await,
        tasks: [Task::next_puzzle(&viewer, &overview), Task::daily_puzzle(&viewer, &overview, day)],
        sizes: OFFERED_SIZES.map(size).into(),
        themes: Puzzle::all_themes().map(theme).collect(),
    }))
}

impl FromStr for PuzzleTheme {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Puzzle::all_themes().find(|it| it.code().eq_ignore_ascii_case(text)).map(Self).ok_or(())
    }
}

impl fmt::Display for PuzzleTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.code())
    }
}

impl FromStr for Size {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        let size = |text: &str| text.parse().ok().filter(|size| ENDGAME_SIZES.contains(size));
        size(from)
            .zip(size(to))
            .filter(|(from, to)| from <= to)
            .map(|(from, to)| Self(from, to))
            .ok_or(())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}
