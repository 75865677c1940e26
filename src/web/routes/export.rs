//! A game or a line as a file.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use super::game::find;
use crate::game::{Game, Reason};
use crate::notation::{self, Date, Ending, Format, Record};
use crate::rules::ByColor;
use crate::web::address::{Unknown, read_line};
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::picture::Picture;
use crate::web::views::words;

pub async fn game(Visit(viewer): Visit) -> Result<Response, Problem> {
    let game = find(&viewer).await?.game()?;
    file(&viewer, &record_of(&game), &format!("outflank-{:.8}", game.id.to_string()))
}

pub async fn line(Visit(viewer): Visit) -> Result<Response, Problem> {
    file(&viewer, &record_in_query(&viewer)?, "outflank")
}

pub fn record_of(game: &Game) -> Record {
    let ending = game.result().map(|outcome| match (outcome.winner, outcome.reason) {
        (None, _) => Ending::Draw,
        (Some(winner), Reason::Resignation) => Ending::Resignation { winner },
        (Some(winner), Reason::Time) => Ending::Time { winner },
        (Some(winner), _) => Ending::Other { winner },
    });
    Record {
        names: ByColor::from_fn(|color| words::seat_name(game, color).map(Into::into)),
        date: Date::from_unix(game.created as u64 / 1000),
        ending,
        ..Record::new(game.line.clone())
    }
}

/// An imported game lives in its address: its line, and its players in `black` and `white`.
pub fn record_in_query(viewer: &Viewer) -> Result<Record, Problem> {
    let query = viewer.query();
    let names = ByColor::from_fn(|color| {
        query.get(color.name()).map(|name| name.chars().take(100).collect())
    });
    Ok(Record { names, ..Record::new(read_line(&query)?) })
}

fn file(viewer: &Viewer, record: &Record, stem: &str) -> Result<Response, Problem> {
    let query = viewer.query();
    let asked = query.get("format").unwrap_or(Format::Transcript.name());
    let (text, media, extension) = match Format::named(asked) {
        Some(format) => {
            (notation::write(record, format), "text/plain; charset=utf-8", format.extension())
        }
        None if asked.eq_ignore_ascii_case("svg") => {
            (Picture::file(&record.line).to_string(), "image/svg+xml", "svg")
        }
        None => return Err(Problem::Unknown(Unknown::new("format", asked))),
    };
    let disposition = format!("attachment; filename=\"{stem}.{extension}\"");
    Ok(([(CONTENT_TYPE, media), (CONTENT_DISPOSITION, &disposition)], text).into_response())
}
