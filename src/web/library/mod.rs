//! The library: the games that a player has saved. Saving is in `import`.

pub mod export;
pub mod game;
pub mod list;
mod query;

pub use query::SavedQuery;

use super::app::App;
use super::problem::Problem;
use super::viewer::Viewer;
use crate::training::Saved;

/// Somebody who has stored nothing has no games.
async fn games_of(app: &App, viewer: &Viewer) -> Result<Vec<Saved>, Problem> {
    Ok(match viewer.player() {
        Some(player) => app.services.library.games(player).await?,
        None => Vec::new(),
    })
}
