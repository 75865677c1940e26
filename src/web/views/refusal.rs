//! Why a request was refused, in words.

use askama::Template;
use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{html, words};
use crate::game::{NameError, PlayerName, Refusal};
use crate::live::LiveError;
use crate::rules::IllegalMove;
use crate::web::address::{LineQuery, SetupQuery, Terms, Unknown};
use crate::web::problem::{Excess, Problem};
use crate::web::viewer::Viewer;

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    v: &'a Viewer,
    title: &'static str,
    message: String,
    /// The best way on: its address and its label.
    offer: (String, String),
}

/// A refusal with no board to show.
pub fn page(viewer: &Viewer, problem: &Problem) -> Response {
    let message = message(problem);
    if viewer.wants_json {
        return with_status(Json(json!({ "error": message })).into_response(), problem);
    }
    let title = match problem.status() {
        _ if matches!(problem, Problem::Live(LiveError::NoGame)) => "No such game",
        StatusCode::NOT_FOUND => "No such page",
        StatusCode::TOO_MANY_REQUESTS => "A little slower, please",
        StatusCode::SERVICE_UNAVAILABLE => "Not just now",
        _ => "That did not work",
    };
    let offer = match problem {
        Problem::Live(LiveError::NoGame) => {
            let (setup, _) = Terms::read_setup(&viewer.query());
            (
                format!("/?{}", SetupQuery(setup)),
                format!("Play this setup: {}", words::terms(&setup)),
            )
        }
        Problem::BadLine(bad) if let Some(record) = &bad.partial => (
            format!("/analysis?{}", LineQuery(&record.line)),
            "Open the game up to that move".to_owned(),
        ),
        _ if viewer.is_get && problem.retry_after().is_some() => {
            (viewer.here().to_owned(), "Try again".to_owned())
        }
        _ => ("/".to_owned(), "Go to the board".to_owned()),
    };
    with_status(html(&ProblemPage { v: viewer, title, message, offer }), problem)
}

pub fn with_status(mut response: Response, problem: &Problem) -> Response {
    *response.status_mut() = problem.status();
    response
        .headers_mut()
        .extend(problem.retry_after().map(|seconds| (RETRY_AFTER, seconds.into())));
    response
}

/// The notice for a setup link with unknown values.
pub fn fallbacks(unknown: &[Unknown]) -> Option<String> {
    let sentence = |it: &Unknown| {
        format!("The {} “{}” is unknown, so the default is used.", it.field, it.value)
    };
    (!unknown.is_empty()).then(|| unknown.iter().map(sentence).collect::<Vec<_>>().join(" "))
}

fn choices(field: &str) -> &'static str {
    match field {
        "opponent" => "computer, local or online",
        "difficulty" => {
            "easy, medium, steady, tricky, sharp, hard, expert, master, champion or grandmaster"
        }
        "side" => "black, white or random",
        "clock" => {
            "none, 5 to 10800 seconds with an increment of up to 180 such as 300+3, or 1d to 30d"
        }
        "opening" => "standard or random",
        "format" => "transcript, board, ggf, pgn, sgf or svg",
        _ => "ink, violet or felt for the theme, and on or off for the rest",
    }
}

pub fn message(problem: &Problem) -> String {
    String::from(match problem {
        Problem::Live(LiveError::Refused(refusal)) => return refused(*refusal),
        Problem::Live(LiveError::NoGame) => {
            "There is no game at this address. It may have expired or been deleted, or the link may be cut short."
        }
        Problem::Live(LiveError::Store(_)) => {
            "The server cannot use its storage just now, so that was not done. Your games are safe. Try again in a moment."
        }
        Problem::Live(LiveError::Full) => {
            "The server has no room for a new game just now. Games in progress go on."
        }
        Problem::Live(LiveError::TooManyGames(limit)) => {
            return format!(
                "You have {limit} unfinished games, which is the limit. Finish or resign one under Your games."
            );
        }
        Problem::Live(LiveError::Busy) => {
            "The engine has all the work it can take. Try again in a few seconds."
        }
        Problem::Live(LiveError::Panicked) => {
            "The server failed on this request. Your games are safe."
        }
        Problem::NoPage => "There is nothing at this address.",
        Problem::NoSuchMove => "The game has no move of that number.",
        Problem::WrongMethod => "This address does not take that kind of request.",
        Problem::TooLarge(limit) if *limit >= 1 << 20 => {
            return format!("That is larger than the limit of {} MiB.", limit >> 20);
        }
        Problem::TooLarge(limit) => {
            return format!("That is larger than the limit of {} KiB.", limit >> 10);
        }
        Problem::TooSlow => "The request did not arrive whole in time. Try again.",
        Problem::NotAForm => "The request's body is not a well-formed HTML form.",
        Problem::CrossSite => {
            "This form was sent from another site, so it was refused. If it was not, the host needs to set --public-url or have the proxy pass the Host header on."
        }
        Problem::CookiesBlocked => {
            "Your browser is blocking cookies. Outflank needs one to know which seat is yours: allow them for this site, and try again."
        }
        Problem::Unknown(Unknown { field, value }) => {
            return format!("The {field} “{value}” is unknown. Use {}.", choices(field));
        }
        Problem::BadLine(bad) => return format!("The position cannot be set up: {bad}."),
        Problem::StartIsOver => {
            "Neither side can move in that position, so no game can start from it."
        }
        Problem::Name(NameError::TooLong) => {
            return format!("A name can have at most {} characters.", PlayerName::LIMIT);
        }
        Problem::Name(NameError::ControlCharacter) => "A name cannot contain control characters.",
        Problem::BadCode => {
            "That code is wrong, used, more than ten minutes old, or this device’s own. Get one on the other device, and type it here."
        }
        Problem::TooMany(excess, _) => {
            let what = match excess {
                Excess::Games => "Too many games have been started from your address",
                Excess::Codes => "Too many codes have been tried",
                Excess::Streams => {
                    "Too many games are being followed at once from your browser or address"
                }
                Excess::Studies => "Too many reviews and analyses are under way for your address",
            };
            let wait = words::count(problem.retry_after().unwrap_or_default(), "second");
            return format!("{what}. Try again in {wait}; games in progress go on.");
        }
        Problem::Crowded => "The server is as busy as it may be. Try again in a few seconds.",
    })
}

pub fn refused(refusal: Refusal) -> String {
    String::from(match refusal {
        Refusal::NoSeat => "You have no seat in this game, so you can only watch it.",
        Refusal::Stale => {
            "The position has changed since your page was drawn, so nothing was done. This is the board now."
        }
        Refusal::NotYourTurn => "It is not your turn.",
        Refusal::Over => "The game is over.",
        Refusal::NotOver => "That has to wait until the game is over.",
        Refusal::Waiting => "Nobody has joined this game yet.",
        Refusal::Paused => "The game is paused. Resume it first.",
        Refusal::NotPaused => "The game is not paused.",
        Refusal::SeatTaken => "Both seats are taken, but you can watch.",
        Refusal::OwnInvitation => "This is your own invitation. Send its link to a friend.",
        Refusal::OnlineOnly => "Draws are offered only in online games.",
        Refusal::NotOnline => "Online games cannot be paused.",
        Refusal::NoHelp => "Undo and suggestions are for games against the levels below Master.",
        Refusal::NothingToUndo => "There is no move of yours to take back.",
        Refusal::NoOffer => "There is no offer to answer.",
        Refusal::Started => "Both sides have moved, so the game cannot be aborted. You can resign.",
        Refusal::NotClaimable => {
            "A win can be claimed only on a running clock, once the player to move is known to have been gone for two minutes."
        }
        Refusal::OpponentLeft => "This game has no opponent to play again.",
        Refusal::NoRev => {
            "The field rev, the revision that the move was made in, is missing from the form or not a number."
        }
        Refusal::NoSquare => {
            "That is not a square. Give a letter from a to h and a digit from 1 to 8, such as d3."
        }
        Refusal::Illegal(square, IllegalMove::Occupied) => {
            return format!("{square} is occupied: a disc is already there.");
        }
        Refusal::Illegal(square, IllegalMove::NoFlips) => {
            return format!("{square} is not a legal move: it flips no discs.");
        }
        Refusal::Illegal(..) => "The game is over.",
    })
}
