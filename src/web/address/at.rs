//! Every path that has a handler.

use axum::extract::path::ErrorKind;
use axum::extract::rejection::PathRejection;
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::tournament_query::CommandKind;
use crate::game::{ActionKind, GameId, TournamentId};
use crate::player::Username;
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
#[typed_path("/seeks")]
pub struct Seeks;

#[derive(TypedPath)]
#[typed_path("/seeks/cancel")]
pub struct CancelSeek;

#[derive(TypedPath)]
#[typed_path("/me")]
pub struct Me;

#[derive(TypedPath)]
#[typed_path("/me/events")]
pub struct MyEvents;

#[derive(TypedPath)]
#[typed_path("/leaderboard")]
pub struct Leaderboard;

#[derive(TypedPath, Deserialize)]
#[typed_path("/players/{username}", rejection(Problem))]
pub struct Player {
    pub username: String,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/players/{username}/block", rejection(Problem))]
pub struct Block {
    pub username: String,
}

#[derive(TypedPath)]
#[typed_path("/account")]
pub struct Account;

#[derive(TypedPath)]
#[typed_path("/login")]
pub struct Login;

#[derive(TypedPath)]
#[typed_path("/logout")]
pub struct Logout;

#[derive(TypedPath)]
#[typed_path("/account/recover")]
pub struct Recover;

#[derive(TypedPath)]
#[typed_path("/account/password")]
pub struct ChangePassword;

#[derive(TypedPath)]
#[typed_path("/account/devices")]
pub struct EndDevice;

#[derive(TypedPath)]
#[typed_path("/account/bot")]
pub struct MakeBot;

#[derive(TypedPath)]
#[typed_path("/account/data")]
pub struct AccountData;

#[derive(TypedPath)]
#[typed_path("/tournaments")]
pub struct Tournaments;

#[derive(TypedPath, Deserialize)]
#[typed_path("/tournaments/{tournament}", rejection(Problem))]
pub struct Tournament {
    pub tournament: TournamentId,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/tournaments/{tournament}/{command}", rejection(Problem))]
pub struct TournamentCommand {
    pub tournament: TournamentId,
    pub command: CommandKind,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/tournaments/{tournament}/events", rejection(Problem))]
pub struct TournamentEvents {
    pub tournament: TournamentId,
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/tournaments/{tournament}/export", rejection(Problem))]
pub struct TournamentExport {
    pub tournament: TournamentId,
}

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

impl Player {
    pub fn named(username: &Username) -> Self {
        Self { username: username.to_string() }
    }
}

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
        let (ErrorKind::DeserializeError { key, .. } | ErrorKind::InvalidUtf8InPathParam { key }) =
            failure.kind()
        else {
            return Self::NoPage;
        };
        match key.as_str() {
            "id" => ServiceError::NoGame.into(),
            "tournament" => ServiceError::NoTournament.into(),
            _ => Self::NoPage,
        }
    }
}
