//! What the layout needs, and turning a view model into a response.

use std::sync::Arc;

use askama::Template;
use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use axum_extra::routing::TypedPath;
use uuid::Uuid;

use super::address::Href;
use super::agenda::{self, Alerts};
use super::app::App;
use super::assets;
use super::preferences::Preferences;
use super::site::Site;
use super::text::Language;
use super::theme::Theme;
use super::viewer::Viewer;
use crate::player::Username;

/// What every template may name. A view model's file imports all of it.
pub mod prelude {
    pub use askama::Template;

    pub use super::{Page, Section, respond};
    pub use crate::level::Level;
    pub use crate::rules::Color;
    pub use crate::web::address::{Href, at};
    pub use crate::web::agenda::Alert;
    pub use crate::web::text::{Html, Language, Words};
    pub use crate::web::theme::Theme;
}

/// The parts of the navigation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Play,
    Learn,
    Study,
    Tournaments,
    You,
}

/// In a template it is `page`.
pub struct Page {
    site: Arc<Site>,
    pub section: Section,
    pub language: Language,
    pub theme: Theme,
    pub prefs: Preferences,
    /// In how many games somebody waits for the viewer's move.
    pub waiting: usize,
    pub alerts: Alerts,
    pub username: Option<Username>,
    /// Whether the device had a player here, and has lost them to something done elsewhere.
    pub is_signed_out: bool,
    /// Whether a password would cross a network unencrypted.
    pub is_plain_http: bool,
    /// Where to come back to after changing a preference, without the base path.
    pub back: String,
    pub blocks_cookies: bool,
    pub has_lobby: bool,
}

impl Page {
    /// With no count of waiting games, for a fragment or while the store is failing.
    pub fn new(viewer: &Viewer, section: Section) -> Self {
        Self {
            site: Arc::clone(&viewer.site),
            section,
            language: viewer.words.language(),
            theme: viewer.prefs.theme,
            prefs: viewer.prefs,
            waiting: 0,
            alerts: Alerts::default(),
            username: viewer.username().cloned(),
            is_signed_out: viewer.is_signed_out(),
            is_plain_http: !viewer.client.https && !viewer.client.is_local,
            back: if viewer.is_get { viewer.here() } else { "/".to_owned() },
            blocks_cookies: viewer.blocks_cookies,
            has_lobby: viewer.site.lobby,
        }
    }

    pub async fn load(app: &App, viewer: &Viewer, section: Section) -> Self {
        // The page is worth showing without it.
        let agenda = agenda::load(&app.services.games, viewer.player()).await.unwrap_or_default();
        for &game in &agenda.timed_alone {
            let is_its_page = viewer.uri.path().contains(&game.to_string());
            if let Some(player) = viewer.player().filter(|_| !is_its_page) {
                app.services.games.leave(game, player).await;
            }
        }
        let alerts =
            Alerts::of(&app.services.pairing, &app.services.runtime.clock, viewer, &agenda);
        Self { waiting: agenda.waiting, alerts, ..Self::new(viewer, section) }
    }

    /// For a page that its request's own address would not give again.
    pub fn coming_back_to(self, address: &Href) -> Self {
        Self { back: address.under(&self.site.base), ..self }
    }

    pub fn link(&self, path: impl TypedPath) -> Href {
        Href::new(&self.site.base, &path)
    }

    pub fn asset(&self, name: &'static str) -> Href {
        Href::new(&self.site.base, &format_args!("{}/{name}", assets::folder()))
    }

    /// For a form's `key`, which makes the same post, sent twice, one game and one player.
    pub fn key(&self) -> Uuid {
        Uuid::new_v4()
    }
}

pub fn render(template: &impl Template) -> String {
    let mut text = String::with_capacity(24 << 10);
    template.render_into(&mut text).expect("a view model never fails to print");
    text
}

pub fn html(page: String) -> Response {
    Html(page).into_response()
}

pub fn respond(template: &impl Template) -> Response {
    html(render(template))
}

/// A file of UTF-8 text to save. `name` has only characters that need no escaping.
pub fn attachment(name: &str, media: &str, content: impl Into<Body>) -> Response {
    let media = if media.starts_with("text/") {
        format!("{media}; charset=utf-8")
    } else {
        media.to_owned()
    };
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, media), (CONTENT_DISPOSITION, disposition)], content.into()).into_response()
}
