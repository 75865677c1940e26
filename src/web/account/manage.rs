//! The page of somebody who is signed in.

use axum::Json;
use axum::response::{IntoResponse, Response};
use axum_extra::routing::TypedPath;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::entry::{self, SecretPage, Way};
use super::{AccountForm, Device, confirm};
use crate::notation::Date;
use crate::player::{PlayerName, Token};
use crate::web::agenda::MeJson;
use crate::web::app::{App, AppState};
use crate::web::form::{Flag, Form, Query};
use crate::web::page::prelude::*;
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};
use crate::web::{parts, refusal};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct AccountQuery {
    /// The password has just been changed.
    changed: Flag,
}

#[derive(Template)]
#[template(path = "account/manage.html")]
struct AccountPage {
    t: Words,
    page: Page,
    title: Html,
    notice: Option<Html>,
    changed: bool,
    name: Html,
    profile: Href,
    is_bot: bool,
    devices: Vec<SignIn>,
    blocked: Vec<(Html, Href)>,
}

struct SignIn {
    id: String,
    label: Html,
    datetime: String,
    date: Html,
    is_this: bool,
}

/// A guest gets the form to sign up, or to sign in if nobody may sign up.
pub async fn show(
    _: at::Account,
    app: AppState,
    Current(viewer): Current,
    Query(query): Query<AccountQuery>,
    Query(form): Query<AccountForm>,
) -> Result<Response, Problem> {
    let way = if app.site.sign_up { Way::SignUp } else { Way::SignIn };
    match viewer.username() {
        Some(_) => page(&app, &viewer, query.changed.is_given(), None).await,
        None => Ok(entry::page(&app, &viewer, way, &form, None).await),
    }
}

/// A reload or a bookmark of a form's address leads to its page.
pub async fn revisit<P: TypedPath>(_: P, Current(viewer): Current) -> Response {
    viewer.link(at::Account).redirect()
}

async fn page(
    app: &App,
    viewer: &Viewer,
    changed: bool,
    refused: Option<&Problem>,
) -> Result<Response, Problem> {
    let t = viewer.words;
    let (player, username) = viewer.owner()?;
    let this = viewer.token().map(Token::hash);
    let devices = app.services.accounts.devices(player).await?.into_iter().map(|device| SignIn {
        is_this: Some(&device.id) == this.as_ref(),
        id: device.id,
        label: match device.label.as_deref() {
            None => t.say("bot-token").html(),
            Some("") => t.say("device-unknown").html(),
            Some(label) => Html::text(label),
        },
        datetime: parts::datetime(device.added),
        date: Date::on(device.added).map(|date| t.date(date)).unwrap_or_default(),
    });
    let devices = devices.collect();
    let link =
        |name: &PlayerName| Some((t.name(name), viewer.link(at::Player::named(name.username()?))));
    let blocked = app.services.players.blocked_by(player).await?.iter().filter_map(link).collect();
    let notice = refused.map(|problem| refusal::message(t, problem));
    Ok(respond(&AccountPage {
        t,
        page: Page::load(app, viewer, Section::You).await.coming_back_to(&viewer.link(at::Account)),
        title: parts::title(t, notice.as_ref(), [t.say("account").html()]),
        notice,
        changed,
        name: viewer.name().map(|name| t.name(name)).unwrap_or_default(),
        profile: viewer.link(at::Player::named(username)),
        is_bot: viewer.name().is_some_and(PlayerName::is_bot),
        devices,
        blocked,
    }))
}

pub async fn change_password(
    _: at::ChangePassword,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<AccountForm>,
) -> Result<Response, Problem> {
    let changing = async {
        let account = confirm(&app, &viewer, &caller, &form.password).await?;
        let proof = app
            .services
            .accounts
            .change_password(account, viewer.token(), form.new_password.password())
            .await?;
        let mut response = done(&app, &viewer, AccountQuery { changed: Flag::when(true) }).await?;
        viewer.set_cookies(&mut response).proof(proof);
        Ok(response)
    };
    or_page(&app, &viewer, changing.await).await
}

pub async fn end_device(
    _: at::EndDevice,
    app: AppState,
    Current(viewer): Current,
    Form(form): Form<AccountForm>,
) -> Result<Response, Problem> {
    let ending = async {
        let (player, _) = viewer.owner()?;
        let device = form.device.text().unwrap_or_default();
        app.services.accounts.end_device(player, device.to_owned()).await?;
        done(&app, &viewer, AccountQuery::default()).await
    };
    or_page(&app, &viewer, ending.await).await
}

pub async fn make_bot(
    _: at::MakeBot,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<AccountForm>,
) -> Result<Response, Problem> {
    let making = async {
        let account = confirm(&app, &viewer, &caller, &form.password).await?;
        let token = Token::for_api(
            form.key.value().unwrap_or_else(Uuid::new_v4),
            &form.password.password(),
        );
        app.services.accounts.make_bot(account, token).await?;
        if viewer.wants_json {
            let mut me = MeJson::load(
                &app.services.games,
                app.services.identity.identify(token).await?.as_deref(),
            )
            .await?;
            me.token = Some(token.text());
            return Ok(Json(me).into_response());
        }
        let t = viewer.words;
        let next = viewer.link(at::Account);
        let page = Page::load(&app, &viewer, Section::You).await.coming_back_to(&next);
        let help =
            t.say("bot-token-help").with("url", viewer.absolute(&viewer.link(at::Home))).html();
        Ok(respond(&SecretPage {
            t,
            page,
            heading: t.say("bot-token").html(),
            help,
            secret: token.text(),
            next,
        }))
    };
    or_page(&app, &viewer, making.await).await
}

async fn done(app: &App, viewer: &Viewer, query: AccountQuery) -> Result<Response, Problem> {
    Ok(match viewer.wants_json {
        true => Json(MeJson::load(&app.services.games, viewer.profile.as_deref()).await?)
            .into_response(),
        false => viewer.link(at::Account).with(&query).redirect(),
    })
}

/// Passes an answer on, and shows a refusal on the account's page.
async fn or_page(
    app: &App,
    viewer: &Viewer,
    answer: Result<Response, Problem>,
) -> Result<Response, Problem> {
    match answer {
        Err(problem) if !viewer.wants_json && viewer.owner().is_ok() => {
            let page = page(app, viewer, false, Some(&problem)).await?;
            Ok(problem.refuse_with(page))
        }
        answer => answer,
    }
}
