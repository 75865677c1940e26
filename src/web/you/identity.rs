//! A player's name, their other devices, and being forgotten.

use std::sync::Arc;

use axum::response::Response;
use serde::Deserialize;
use uuid::Uuid;

use super::settings::{Done, SettingsPage};
use crate::player::{Code, Profile, Tally};
use crate::services::NewDevice;
use crate::web::account::{Device, confirm};
use crate::web::address::at;
use crate::web::app::{App, AppState};
use crate::web::form::{Field, Form, PasswordField};
use crate::web::page::respond;
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct IdentityForm {
    name: Field<String>,
    code: Field<String>,
    /// Asked of an account.
    password: PasswordField,
    key: Field<Uuid>,
}

pub async fn rename(
    _: at::SaveName,
    app: AppState,
    Current(viewer): Current,
    Form(form): Form<IdentityForm>,
) -> Response {
    let renaming = async {
        let name = viewer.chosen_name(&form.name)?;
        let player = admit(&app, &viewer, &form).await?;
        if form.name != Field::Absent {
            app.services.identity.rename(&player, name.as_ref()).await?;
        }
        Ok(Done::Name.redirect(&viewer))
    };
    or_settings(&app, &viewer, &form, renaming.await).await
}

/// The code is in the answer itself, so that it is never part of an address.
pub async fn issue_code(
    _: at::DeviceCode,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<IdentityForm>,
) -> Response {
    let issuing = async {
        if viewer.username().is_some() {
            confirm(&app, &viewer, &caller, &form.password).await?;
        }
        let player = admit(&app, &viewer, &form).await?;
        let code = app.services.identity.issue_code(player.id).await?;
        let mut page = SettingsPage::load(&app, &viewer).await;
        page.code = Some(code.to_string());
        Ok(respond(&page))
    };
    or_settings(&app, &viewer, &form, issuing.await).await
}

pub async fn join_devices(
    _: at::JoinDevices,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<IdentityForm>,
) -> Response {
    let joining = async {
        if viewer.blocks_cookies {
            return Err(Problem::CookiesBlocked);
        }
        // Or somebody could talk an account into joining theirs.
        if viewer.username().is_some() {
            return Err(Problem::SignedIn);
        }
        app.guards.code_guess(viewer.client.network, viewer.player(), viewer.cookies.any)?;
        let identity = &app.services.identity;
        let code = form.code.text().unwrap_or_default();
        let token = viewer.device(identity, form.key.value()).await?;
        let device = NewDevice { token, label: caller.label, at: app.now().wall };
        let presented = viewer.presented().unwrap_or(token);
        let token = identity.join_device(Code::typed(code), presented, device).await?;
        let mut response = Done::Link.redirect(&viewer);
        let mut set = viewer.set_cookies(&mut response);
        set.player(Some(token));
        // The other device's results are not this visit's.
        set.visit(None);
        Ok(response)
    };
    or_settings(&app, &viewer, &form, joining.await).await
}

pub async fn forget(
    _: at::Forget,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<IdentityForm>,
) -> Response {
    let forgetting = async {
        if viewer.username().is_some() {
            confirm(&app, &viewer, &caller, &form.password).await?;
        }
        // An account's device is again the guest that it was before, if any.
        let set_aside = viewer.guest_set_aside(&app.services.identity).await?;
        let guest = set_aside.filter(|_| viewer.username().is_some()).map(|(token, _)| token);
        if let Some(player) = viewer.player() {
            app.services.identity.forget(player).await?;
        }
        let mut response = Done::Forget.redirect(&viewer);
        let mut set = viewer.set_cookies(&mut response);
        set.player(guest);
        set.guest(None);
        set.visit(Some(Tally::default()));
        Ok(response)
    };
    or_settings(&app, &viewer, &form, forgetting.await).await
}

/// These forms store a player who may never have a game, so they pass the same checks as a game.
async fn admit(app: &App, viewer: &Viewer, form: &IdentityForm) -> Result<Arc<Profile>, Problem> {
    if viewer.profile.is_none() {
        app.guards.new_game(viewer.client.network)?;
        app.services.games.room_for_a_game().await?;
    }
    viewer.enrol(&app.services.identity, form.key.value()).await
}

/// Passes an answer on, and shows a refusal on the settings page, with any name that was typed.
async fn or_settings(
    app: &App,
    viewer: &Viewer,
    form: &IdentityForm,
    answer: Result<Response, Problem>,
) -> Response {
    match answer {
        Ok(response) => response,
        Err(problem) => {
            let mut page = SettingsPage::load(app, viewer).await;
            page.name = viewer.name_to_show(&form.name);
            page.refuse(problem)
        }
    }
}
