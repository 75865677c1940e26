//! The review of a finished game, or of a line in the address.

use std::time::Duration;

use axum::response::Response;

use super::export::{record_in_query, record_of};
use super::game::find;
use crate::game::Refusal;
use crate::live::Progress;
use crate::notation::Record;
use crate::web::address::{RecordQuery, game_address};
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::html;
use crate::web::views::retry::RetryPage;
use crate::web::views::review::{ProgressPage, ReviewPage, Subject};

/// How long a request waits for the review before it shows how far that has come.
const WAIT: Duration = Duration::from_millis(400);

/// The wait of somebody who has turned automatic refresh off, and asked to wait.
const LONG_WAIT: Duration = Duration::from_secs(40);

pub async fn of_game(Visit(viewer): Visit) -> Result<Response, Problem> {
    let game = find(&viewer).await?.game()?;
    game.outcome().ok_or(Refusal::NotOver)?;
    let path = format!("{}/games/{}", viewer.base(), game.id);
    let subject = Subject {
        record: &record_of(&game),
        role: game.role(viewer.player()),
        review: format!("{path}/review?"),
        export: format!("{path}/export?"),
        game: Some(format!("{}{}", viewer.base(), game_address(&game))),
    };
    show(&viewer, &subject).await
}

pub async fn of_line(Visit(viewer): Visit) -> Result<Response, Problem> {
    let record: &Record = &record_in_query(&viewer)?;
    let address = |page| format!("{}/analysis/{page}?{}&", viewer.base(), RecordQuery(record));
    let role = crate::game::Role::Spectator;
    show(
        &viewer,
        &Subject { record, role, review: address("review"), export: address("export"), game: None },
    )
    .await
}

async fn show(viewer: &Viewer, subject: &Subject<'_>) -> Result<Response, Problem> {
    let (app, query) = (&viewer.app, viewer.query());
    let mut progress = app.live.review(&subject.record.line, || app.guards.study(viewer))?;
    let (wait, _held) = match query.get("wait") {
        Some(_) => (LONG_WAIT, Some(app.guards.stream(viewer)?)),
        None => (WAIT, None),
    };
    tokio::time::timeout(wait, progress.wait_for(|progress| matches!(progress, Progress::Done(_))))
        .await
        .ok();
    let latest = progress.borrow().clone();
    let review = match latest {
        Progress::Working(done, total) => {
            return Ok(html(&ProgressPage { v: viewer, subject, done, total, query: &query }));
        }
        Progress::Done(review) => review,
    };
    let Some(number) = query.read::<usize>("try") else {
        let at = query.read::<usize>("at").map(|at| at.min(review.moves.len()));
        return Ok(html(&ReviewPage::new(viewer, subject, &review, at)));
    };
    let judged = *number
        .checked_sub(1)
        .and_then(|index| review.moves.get(index))
        .ok_or(Problem::NoSuchMove)?;
    let mut page =
        RetryPage { v: viewer, subject, review: &review, number, answer: None, refusal: None };
    if query.get("square").is_some() {
        let _held = app.guards.study(viewer)?;
        match query.square("square").map(|square| (square, judged.ply.before.play(square))) {
            None => page.refusal = Some(Refusal::NoSquare),
            Some((square, Err(why))) => page.refusal = Some(Refusal::Illegal(square, why)),
            Some((square, Ok(_))) => {
                page.answer = app.live.judge(judged, square).await?.map(|verdict| (square, verdict))
            }
        }
    }
    Ok(html(&page))
}
