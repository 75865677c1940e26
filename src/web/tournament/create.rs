//! Making a tournament.

use super::create_form::CreateForm;
use super::{command, list};
use crate::game::TournamentId;
use crate::tournament::Venue;
use crate::web::address::{Tab, TournamentQuery};
use crate::web::form::AnyBody;
use crate::web::prelude::*;

substate! { struct CreateTournamentDeps { identity, tournaments, guards, frame: Frame } }

pub async fn create(
    _: at::Tournaments,
    deps: State<CreateTournamentDeps>,
    viewer: Current,
    AnyBody { form, is_foreign }: AnyBody<CreateForm>,
) -> Reply {
    let made = if is_foreign { Err(Problem::NotAForm) } else { make(&deps, &viewer, &form).await };
    match made {
        Err(problem) if !viewer.wants_json => {
            let page =
                list::page(&deps.tournaments, &deps.frame, &viewer, &form, Some(&problem)).await;
            Ok(problem.refuse_with(page))
        }
        answer => answer,
    }
}

async fn make(deps: &CreateTournamentDeps, viewer: &Viewer, form: &CreateForm) -> Reply {
    let rules = form.rules()?;
    let key = form.key.value();
    viewer.session.require_person()?;
    viewer.session.require_cookies(key)?;
    deps.guards.new_tournament(viewer.client.network)?;
    let organiser = viewer.session.enrol(&deps.identity, key).await?.id;
    let listed = viewer.site.lobby && form.listed.is_given();
    // The same for a post that is sent twice, and for no other.
    let request = format!("{organiser} {} {rules:?} {listed}", key.unwrap_or_else(Uuid::new_v4));
    let first_view = if rules.venue == Venue::Board { Tab::Manage } else { Tab::Overview };
    let id = TournamentId::derived(&request);
    let snapshot = deps.tournaments.create(id, rules, listed, organiser).await?;
    Ok(command::accepted(viewer, organiser, &snapshot, &TournamentQuery::of(first_view)))
}
