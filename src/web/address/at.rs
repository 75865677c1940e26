//! Every path that has a handler.

use axum::extract::path::ErrorKind;
use axum::extract::rejection::PathRejection;
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use crate::game::{ActionKind, GameId};
use crate::services::ServiceError;
use crate::training::lesson;
use crate::web::problem::Problem;

#[derive(TypedPath)]
#[typed_path("/")]
pub struct Home;

#[derive(TypedPath)]
#[typed_path("/games")]
pub struct Games;

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}", rejection(Problem))]
pub struct Game {
    pub id: GameId,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/{action}", rejection(Problem))]
pub struct GameAction {
    pub id: GameId,
    pub action: ActionKind,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/events", rejection(Problem))]
pub struct GameEvents {
    pub id: GameId,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/review", rejection(Problem))]
pub struct GameReview {
    pub id: GameId,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/games/{id}/export", rejection(Problem))]
pub struct GameExport {
    pub id: GameId,
}

#[derive(TypedPath)]
#[typed_path("/lobby")]
pub struct Lobby;

#[derive(TypedPath)]
#[typed_path("/analysis")]
pub struct Analysis;

#[derive(TypedPath)]
#[typed_path("/analysis/edit")]
pub struct Editor;

#[derive(TypedPath)]
#[typed_path("/analysis/review")]
pub struct LineReview;

#[derive(TypedPath)]
#[typed_path("/analysis/export")]
pub struct LineExport;

#[derive(TypedPath)]
#[typed_path("/explorer")]
pub struct Explorer;

#[derive(TypedPath)]
#[typed_path("/library")]
pub struct Library;

#[derive(TypedPath)]
#[typed_path("/library/export")]
pub struct LibraryExport;

#[derive(TypedPath, Deserialize)]
#[typed_path("/library/{saved}", rejection(Problem))]
pub struct SavedGame {
    pub saved: GameId,
}

#[derive(TypedPath)]
#[typed_path("/lines")]
pub struct Drills;

#[derive(TypedPath, Deserialize)]
#[typed_path("/lines/{drill}", rejection(Problem))]
pub struct Drill {
    pub drill: GameId,
}

#[derive(TypedPath)]
#[typed_path("/import")]
pub struct Import;

#[derive(TypedPath)]
#[typed_path("/guide")]
pub struct Guide;

#[derive(TypedPath)]
#[typed_path("/learn")]
pub struct Learn;

#[derive(TypedPath)]
#[typed_path("/lessons")]
pub struct Lessons;

#[derive(TypedPath, Deserialize)]
#[typed_path("/lessons/{lesson}", rejection(Problem))]
pub struct Lesson {
    pub lesson: String,
}

#[derive(TypedPath)]
#[typed_path("/puzzles")]
pub struct Puzzles;

#[derive(TypedPath)]
#[typed_path("/puzzles/daily")]
pub struct DailyPuzzle;

#[derive(TypedPath)]
#[typed_path("/puzzles/next")]
pub struct NextPuzzle;

#[derive(TypedPath, Deserialize)]
#[typed_path("/puzzles/{puzzle}", rejection(Problem))]
pub struct Puzzle {
    pub puzzle: String,
}

#[derive(TypedPath)]
#[typed_path("/practice")]
pub struct Practice;

#[derive(TypedPath, Deserialize)]
#[typed_path("/practice/{game}/{number}", rejection(Problem))]
pub struct Mistake {
    pub game: GameId,
    pub number: usize,
}

#[derive(TypedPath)]
#[typed_path("/settings")]
pub struct Settings;

#[derive(TypedPath)]
#[typed_path("/settings/name")]
pub struct SaveName;

#[derive(TypedPath)]
#[typed_path("/settings/code")]
pub struct DeviceCode;

#[derive(TypedPath)]
#[typed_path("/settings/link")]
pub struct JoinDevices;

#[derive(TypedPath)]
#[typed_path("/settings/forget")]
pub struct Forget;

impl Lesson {
    /// The lesson for somebody who has never seen the game.
    pub fn first() -> Self {
        Self { lesson: lesson::Lesson::all()[0].id().to_owned() }
    }
}

/// An id that cannot be read names no game, as when a link is cut short.
impl From<PathRejection> for Problem {
    fn from(rejection: PathRejection) -> Self {
        let PathRejection::FailedToDeserializePathParams(failure) = rejection else {
            return Self::NoPage;
        };
        match failure.kind() {
            ErrorKind::DeserializeError { key, .. } | ErrorKind::InvalidUtf8InPathParam { key }
                if key == "id" =>
            {
                ServiceError::NoGame.into()
            }
            _ => Self::NoPage,
        }
    }
}
