//! The code that brings an organiser back. It lasts, so it is typed and posted, and never in an address.

use super::json;
use crate::player::{Code, PlayerId};
use crate::services::Snapshot;
use crate::web::address::{CommandKind, Tab, TournamentQuery};
use crate::web::prelude::*;
use crate::web::refusal;

#[derive(Template)]
#[template(path = "tournament/code.html")]
struct CodePage {
    t: Words,
    page: Page,
    name: String,
    code: String,
    /// The tournament's, without which the code is of no use.
    address: String,
    back: Href,
}

#[derive(Template)]
#[template(path = "tournament/type_code.html")]
struct TypeCodePage {
    t: Words,
    page: Page,
    name: String,
    notice: Option<Html>,
    action: Href,
    back: Href,
}

/// The only time that a code is shown.
pub async fn show(
    frame: &Frame,
    viewer: &Viewer,
    snapshot: &Snapshot,
    organiser: PlayerId,
    code: &Code,
) -> Response {
    if viewer.wants_json {
        let mut answer = json::tournament(snapshot, Some(organiser));
        answer.code = Some(code.to_string());
        return Json(answer).into_response();
    }
    let path = viewer.link(at::Tournament { tournament: snapshot.tournament.id() });
    let address = viewer.links.absolute(&path);
    let back = path.with(&TournamentQuery::of(Tab::Manage));
    respond(&CodePage {
        t: viewer.words,
        page: frame.page(viewer, Section::Tournaments).await.coming_back_to(&back),
        name: snapshot.tournament.rules().title.as_str().to_owned(),
        code: code.to_string(),
        address,
        back,
    })
}

/// The form in which it is typed.
pub async fn ask(
    frame: &Frame,
    viewer: &Viewer,
    snapshot: &Snapshot,
    refused: Option<&Problem>,
) -> Response {
    let tournament = snapshot.tournament.id();
    let action = viewer.link(at::TournamentCommand { tournament, command: CommandKind::Organise });
    respond(&TypeCodePage {
        t: viewer.words,
        page: frame.page(viewer, Section::Tournaments).await.coming_back_to(&action),
        name: snapshot.tournament.rules().title.as_str().to_owned(),
        notice: refused.map(|problem| refusal::message(viewer.words, problem)),
        action,
        back: viewer.link(at::Tournament { tournament }),
    })
}
