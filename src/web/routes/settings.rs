//! The settings page, and the form that sets a preference from any page.

use askama::Template;
use axum::response::Response;

use crate::game::PlayerName;
use crate::players::Code;
use crate::web::address::Unknown;
use crate::web::cookies::PREFERENCES;
use crate::web::fields::Fields;
use crate::web::problem::Problem;
use crate::web::viewer::{Viewer, Visit};
use crate::web::views::html;

#[derive(Template)]
#[template(path = "settings.html")]
pub struct SettingsPage<'a> {
    pub v: &'a Viewer,
    pub notice: Option<String>,
    pub code: Option<Code>,
    pub name: &'a str,
    done: Option<&'static str>,
}

impl<'a> SettingsPage<'a> {
    pub fn new(v: &'a Viewer) -> Self {
        let done = v.query().get("done").and_then(|done| match done {
            "name" => Some("Saved. Your next online game will use this name."),
            "link" => Some("This device has joined. It has the games and records of both."),
            "forget" => Some("You are forgotten: your records and solo games are deleted, and your name is off shared games."),
            _ => None,
        });
        Self { v, notice: None, code: None, name: v.name(), done }
    }
}

pub async fn show(Visit(viewer): Visit) -> Response {
    html(&SettingsPage::new(&viewer))
}

pub async fn revisit(Visit(viewer): Visit) -> Response {
    viewer.redirect("/settings")
}

pub async fn change(Visit(viewer): Visit, form: Fields) -> Result<Response, Problem> {
    let mut preferences = viewer.prefs;
    for (name, value) in form.iter() {
        if !preferences.set(&name.to_lowercase(), value) {
            return Err(Problem::Unknown(Unknown::new("setting", value)));
        }
    }
    // Browsers read `//`, `/\` and the like as the start of another site's address.
    let is_ours = |path: &&str| {
        path.starts_with('/')
            && !path.starts_with("//")
            && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
    };
    let mut response = viewer.redirect(form.get("back").filter(is_ours).unwrap_or("/settings"));
    viewer.set_cookie(response.headers_mut(), PREFERENCES, preferences);
    Ok(response)
}
