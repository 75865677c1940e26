//! Every way a request can fail, with its status. The words are in `views::refusal`.

use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::address::{Terms, Unknown};
use crate::game::{NameError, Refusal};
use crate::live::LiveError;
use crate::notation::BadGame;

#[derive(Clone, Debug)]
pub enum Problem {
    Live(LiveError),
    NoPage,
    WrongMethod,
    TooLarge(usize),
    TooSlow,
    NotAForm,
    CrossSite,
    CookiesBlocked,
    Unknown(Unknown),
    BadLine(Box<BadGame>),
    StartIsOver,
    Name(NameError),
    BadCode,
    NoSuchMove,
    TooMany(Excess, Duration),
    /// The server as a whole has as many streams or uploads as it allows.
    Crowded,
}

/// What one player or address has had too much of.
#[derive(Clone, Copy, Debug)]
pub enum Excess {
    Games,
    Codes,
    Streams,
    Studies,
}

/// In a refusal's extensions: the setup whose board to show with it.
#[derive(Clone)]
pub struct Attempted {
    pub terms: Terms,
    pub name: Option<String>,
}

impl<E: Into<LiveError>> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::Live(error.into())
    }
}

impl Problem {
    pub fn status(&self) -> StatusCode {
        use LiveError::{Busy, Full, NoGame, Panicked, Refused, Store, TooManyGames};
        match self {
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NoPage | Self::NoSuchMove | Self::Live(NoGame) => StatusCode::NOT_FOUND,
            Self::CrossSite | Self::CookiesBlocked | Self::Live(Refused(Refusal::NoSeat)) => {
                StatusCode::FORBIDDEN
            }
            Self::Live(Refused(Refusal::NoRev | Refusal::NoSquare | Refusal::Illegal(..)))
            | Self::Unknown(_)
            | Self::BadLine(_)
            | Self::StartIsOver
            | Self::Name(_)
            | Self::BadCode
            | Self::NotAForm => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Live(Refused(_)) => StatusCode::CONFLICT,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooMany(..) | Self::Live(TooManyGames(_)) => StatusCode::TOO_MANY_REQUESTS,
            Self::Crowded | Self::Live(Store(_) | Full | Busy) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Live(Panicked) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// Seconds after which to try again, for the statuses that promise it.
    pub fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooMany(_, wait) => Some(wait.as_secs() + 1),
            Self::Live(LiveError::Full | LiveError::TooManyGames(_)) => Some(60),
            _ => (self.status() == StatusCode::SERVICE_UNAVAILABLE).then_some(5),
        }
    }
}

/// The response carries the problem out to `front`, which knows the viewer and writes the body.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = self.status().into_response();
        response.extensions_mut().insert(self);
        response
    }
}
