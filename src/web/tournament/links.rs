//! The private links that make an organiser and give a place back. Opening one only asks.

use super::command_form::CommandForm;
use super::context::TournamentContext;
use super::{code, json};
use crate::player::LinkSecret;
use crate::services::{Snapshot, Tournaments};
use crate::tournament::{Number, Refusal};
use crate::web::address::{CommandKind, Tab, TournamentQuery};
use crate::web::parts::Qr;
use crate::web::prelude::*;

#[derive(Template)]
#[template(path = "tournament/link.html")]
struct LinkPage {
    t: Words,
    page: Page,
    /// Whose place it gives back. With none, it makes an organiser.
    player: Option<Html>,
    link: String,
    qr: Option<Qr>,
    back: Href,
}

#[derive(Template)]
#[template(path = "tournament/confirm.html")]
struct ConfirmPage {
    t: Words,
    page: Page,
    name: String,
    player: Option<Html>,
    target: Target,
    back: Href,
}

/// The only time that a link is shown.
pub async fn show(
    clock: &ServerClock,
    frame: &Frame,
    viewer: &Viewer,
    snapshot: &Snapshot,
    place: Option<Number>,
    secret: LinkSecret,
) -> Response {
    let command = if place.is_some() { CommandKind::Place } else { CommandKind::Organise };
    let path = at::TournamentCommand { tournament: snapshot.tournament.id(), command };
    let fields = CommandForm { secret: Field::Value(secret), ..CommandForm::default() };
    let link = viewer.links.absolute(&viewer.link(path).with(&fields));
    if viewer.wants_json {
        let mut answer = json::tournament(snapshot, viewer.player());
        answer.link = Some(link);
        return Json(answer).into_response();
    }
    let query = TournamentQuery::default();
    let context = TournamentContext::new(clock, viewer, snapshot, &query);
    let back = context.link_to(Tab::Manage);
    respond(&LinkPage {
        t: viewer.words,
        page: frame.page(viewer, Section::Tournaments).await.coming_back_to(&back),
        player: place.map(|number| context.name(number)),
        qr: Qr::of(&link),
        link,
        back,
    })
}

/// A link's page or, with no secret, the form for an organiser's code. A reload or a bookmark of
/// any other command's address leads to the tournament.
pub async fn confirm(
    at::TournamentCommand { tournament, command }: at::TournamentCommand,
    tournaments: State<Arc<Tournaments>>,
    clock: State<Arc<ServerClock>>,
    frame: State<Frame>,
    viewer: Current,
    Query(form): Query<CommandForm>,
    Query(query): Query<TournamentQuery>,
) -> Reply {
    let snapshot = tournaments.stored(tournament).await?;
    let context = TournamentContext::new(&clock, &viewer, &snapshot, &query);
    let secret = form.secret.value();
    let place = secret.and_then(|secret| context.tournament.place_for(secret, context.now.wall));
    let makes_organiser =
        secret.is_some_and(|it| context.tournament.is_organiser_link(it, context.now.wall));
    let is_good = match command {
        CommandKind::Organise if !context.is_organiser && !form.secret.is_given() => {
            return Ok(code::ask(&frame, &viewer, &snapshot, None).await);
        }
        CommandKind::Organise if makes_organiser || !context.is_organiser => makes_organiser,
        CommandKind::Place if place.is_some() || context.you.is_none() => place.is_some(),
        _ => return Ok(context.link(&query.staying()).redirect()),
    };
    if !is_good {
        return Err(Refusal::BadLink.into());
    }
    Ok(respond(&ConfirmPage {
        t: viewer.words,
        page: frame.page(&viewer, Section::Tournaments).await,
        name: context.tournament.rules().title.as_str().to_owned(),
        player: place.map(|number| context.name(number)),
        target: context
            .form(command)
            .with(&CommandForm { secret: form.secret, ..CommandForm::default() }),
        back: context.path(),
    }))
}
