//! Pasting or uploading games. Nothing is stored: a game that is read becomes an address.

mod upload;

use std::sync::Arc;

use axum::extract::Request;
use axum::response::Response;
use upload::Upload;

use super::app::AppState;
use super::page::prelude::*;
use super::problem::{ImportError, Problem};
use super::viewer::{Current, Viewer};
use super::{parts, refusal};
use crate::notation::Record;

/// The most games that the page offers to pick from.
const LISTED: usize = 10_000;

/// Enough moves to tell apart the games of one match, which may have all else in common.
const MOVES_LISTED: usize = 14;

/// The longest paste that goes back into the form. Escaped, it may be five times as long.
const ECHOED_BYTES: usize = 64 << 10;

#[derive(Template)]
#[template(path = "import/page.html")]
struct ImportPage {
    t: Words,
    page: Page,
    title: Html,
    notice: Option<Html>,
    text: String,
    /// The size in KiB that the paste was over, if it is not shown again.
    not_kept: Option<usize>,
    /// In MiB.
    limit: usize,
    /// How many games there were, listed or not.
    found: usize,
    /// The only game, up to its bad move.
    partial: Option<Href>,
    picks: Vec<Pick>,
}

enum Pick {
    Game { link: Href, players: Html, detail: Html, start: String },
    Bad { text: Html, partial: Option<Href> },
}

pub async fn show(_: at::Import, app: AppState, Current(viewer): Current) -> Response {
    respond(&ImportPage::new(&viewer, Page::load(&app, &viewer, Section::Study).await))
}

pub async fn read(
    _: at::Import,
    app: AppState,
    Current(viewer): Current,
    request: Request,
) -> Result<Response, Problem> {
    let held = app.guards.upload(viewer.client.network)?;
    let received = Upload::receive(request, &app.site.limits).await;
    let page = ImportPage::new(&viewer, Page::load(&app, &viewer, Section::Study).await);
    let upload = match received {
        Ok(upload) => upload,
        Err(problem) => return Ok(page.refuse(problem)),
    };
    let reader = Arc::clone(&viewer);
    let work = move |_: &_| {
        let _held = held;
        page.answer(&reader, &upload)
    };
    Ok(app.services.study.compute(viewer.asker(), work).await?)
}

impl ImportPage {
    fn new(viewer: &Viewer, page: Page) -> Self {
        Self {
            t: viewer.words,
            page: page.coming_back_to(&viewer.link(at::Import)),
            title: viewer.words.say("import-title").html(),
            notice: None,
            text: String::new(),
            not_kept: None,
            limit: viewer.site.limits.upload_bytes >> 20,
            found: 0,
            partial: None,
            picks: Vec::new(),
        }
    }

    fn refuse(mut self, problem: Problem) -> Response {
        self.notice = Some(refusal::message(self.t, &problem));
        self.title = parts::title(self.t, self.notice.as_ref(), [self.title]);
        problem.refuse_with(respond(&self))
    }

    fn answer(mut self, viewer: &Viewer, upload: &Upload) -> Response {
        match upload.pasted.len() {
            ..=ECHOED_BYTES => self.text.clone_from(&upload.pasted),
            _ => self.not_kept = Some(ECHOED_BYTES >> 10),
        }
        let mut games = Vec::new();
        let keep = |game| games.extend((games.len() < LISTED).then_some(game));
        self.found = match upload.read_each(keep) {
            Ok(found) => found,
            Err(error) => return self.refuse(Problem::Import(ImportError::File(error))),
        };
        match games.as_slice() {
            [Ok(record)] => return address(viewer, record).redirect(),
            [Err(bad)] => {
                self.partial = partial(viewer, bad);
                return self.refuse(Problem::Import(bad.clone()));
            }
            _ => self.picks = games.iter().map(|game| Pick::new(viewer, game)).collect(),
        }
        if games.iter().all(Result::is_err) {
            return self.refuse(Problem::Import(ImportError::EveryGame));
        }
        self.title =
            self.t.dotted([self.t.say("import-pick").with("count", self.found).html(), self.title]);
        respond(&self)
    }
}

/// Where a record opens: its review or, if it is only a position, the analysis board.
fn address(viewer: &Viewer, record: &Record) -> Href {
    let has_moves = !record.line.moves().is_empty();
    let page = if has_moves { viewer.link(at::LineReview) } else { viewer.link(at::Analysis) };
    page.with_record(record)
}

fn partial(viewer: &Viewer, error: &ImportError) -> Option<Href> {
    let ImportError::Game(bad) = error else { return None };
    bad.partial.as_deref().map(|record| address(viewer, record))
}

impl Pick {
    fn new(viewer: &Viewer, game: &Result<Record, ImportError>) -> Self {
        let t = viewer.words;
        match game {
            Ok(record) => Self::Game {
                link: address(viewer, record),
                players: parts::record::players(t, record),
                detail: parts::record::detail(t, record),
                start: parts::spaced(record.line.moves().iter().take(MOVES_LISTED)),
            },
            Err(bad) => {
                let text = t.say("import-unreadable").with("cause", refusal::import_cause(t, bad));
                Self::Bad { text: text.html(), partial: partial(viewer, bad) }
            }
        }
    }
}
