//! Signing up, in and out, and replacing a lost password.

use axum::Json;
use axum::response::{IntoResponse, Response};
use axum_extra::routing::TypedPath;
use uuid::Uuid;

use super::{AccountForm, Bring, Device, verify};
use crate::player::{BadCredential, Code, Password, PlayerId, Token, Username};
use crate::services::{AccountError, SignedIn};
use crate::web::address::LoginQuery;
use crate::web::agenda::MeJson;
use crate::web::app::{App, AppState};
use crate::web::form::{Form, Query};
use crate::web::page::prelude::*;
use crate::web::problem::Problem;
use crate::web::viewer::{Current, Viewer};
use crate::web::{parts, refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    SignUp,
    SignIn,
    Recover,
}

/// A path that has one of the forms.
pub trait Entrance: TypedPath {
    const WAY: Way;
}

impl Entrance for at::Login {
    const WAY: Way = Way::SignIn;
}

impl Entrance for at::Recover {
    const WAY: Way = Way::Recover;
}

#[derive(Template)]
#[template(path = "account/entry.html")]
struct EntryPage {
    t: Words,
    page: Page,
    way: Way,
    heading: Html,
    title: Html,
    notice: Option<Html>,
    username: String,
    /// Whether this device has anything as a guest, which they are then asked about.
    has_guest: bool,
    bring: Option<Bring>,
    /// How many other devices are joined to that guest.
    joined: usize,
    sign_up: Option<Href>,
    sign_in: Href,
    recover: Href,
}

/// A recovery code or a bot's token, the only time that it is shown.
#[derive(Template)]
#[template(path = "account/secret.html")]
pub struct SecretPage {
    pub t: Words,
    pub page: Page,
    pub heading: Html,
    pub help: Html,
    pub secret: String,
    pub next: Href,
}

pub async fn show<P: Entrance>(
    _: P,
    app: AppState,
    Current(viewer): Current,
    Query(query): Query<AccountForm>,
) -> Response {
    page(&app, &viewer, P::WAY, &query, None).await
}

pub async fn page(
    app: &App,
    viewer: &Viewer,
    way: Way,
    form: &AccountForm,
    refused: Option<&Problem>,
) -> Response {
    let t = viewer.words;
    let back = LoginQuery { back: form.back.clone() };
    let sign_up = viewer.link(at::Account).with(&back);
    let sign_in = viewer.link(at::Login).with(&back);
    let recover = viewer.link(at::Recover).with(&back);
    let (heading, here) = match way {
        Way::SignUp => (t.say("sign-up"), &sign_up),
        Way::SignIn => (t.say("sign-in"), &sign_in),
        Way::Recover => (t.say("recover"), &recover),
    };
    let heading = heading.html();
    let notice = refused.map(|problem| refusal::message(t, problem));
    let devices = match guest(viewer).filter(|_| way == Way::SignUp) {
        Some(guest) => app.services.accounts.devices(guest).await.map_or(0, |all| all.len()),
        None => 0,
    };
    respond(&EntryPage {
        t,
        page: Page::load(app, viewer, Section::You).await.coming_back_to(here),
        way,
        title: parts::title(t, notice.as_ref(), [heading.clone()]),
        heading,
        notice,
        username: form.username.shown(),
        has_guest: guest(viewer).is_some(),
        bring: form.bring.value(),
        joined: devices.saturating_sub(1),
        sign_up: app.site.sign_up.then_some(sign_up),
        sign_in,
        recover,
    })
}

fn guest_token(viewer: &Viewer) -> Option<Token> {
    viewer.token().filter(|_| viewer.username().is_none())
}

fn guest(viewer: &Viewer) -> Option<PlayerId> {
    guest_token(viewer).and(viewer.player())
}

/// The guest whose games the account is to have. `unsaid` is what a form means that does not say.
fn brought(viewer: &Viewer, form: &AccountForm, unsaid: Bring) -> Option<PlayerId> {
    guest(viewer).filter(|_| form.bring.value().unwrap_or(unsaid) == Bring::Everything)
}

/// What every way in asks first.
fn admit(viewer: &Viewer, form: &AccountForm) -> Result<Uuid, Problem> {
    viewer.require_person()?;
    viewer.require_cookies(form.key.value())?;
    Ok(form.key.value().unwrap_or_else(Uuid::new_v4))
}

pub async fn sign_up(
    _: at::Account,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<AccountForm>,
) -> Result<Response, Problem> {
    let signing = async {
        let key = admit(&viewer, &form)?;
        app.guards.password(caller.address)?;
        if !app.site.sign_up {
            return Err(Problem::SignUpClosed);
        }
        let username = form.username.get().ok_or(AccountError::Bad(BadCredential::Username))?;
        // With the same username, it is a reload of the page that has the recovery code.
        if viewer.username().is_some_and(|own| own != username) {
            return Err(Problem::SignedIn);
        }
        app.guards.new_account(caller.address)?;
        let guest = brought(&viewer, &form, Bring::Everything).zip(viewer.token());
        let password = form.password.password();
        Ok(app.services.accounts.sign_up(&caller, guest, username.clone(), password, key).await?)
    };
    answer(&app, &viewer, Way::SignUp, &form, signing.await).await
}

pub async fn sign_in(
    _: at::Login,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<AccountForm>,
) -> Result<Response, Problem> {
    let signing = async {
        admit(&viewer, &form)?;
        let account = verify(&app, &caller, form.username.get(), &form.password).await?;
        let guest = brought(&viewer, &form, Bring::Nothing);
        Ok(app.services.accounts.sign_in(&caller, account, guest).await?)
    };
    answer(&app, &viewer, Way::SignIn, &form, signing.await).await
}

pub async fn recover(
    _: at::Recover,
    app: AppState,
    Current(viewer): Current,
    Device(caller): Device,
    Form(form): Form<AccountForm>,
) -> Result<Response, Problem> {
    let recovering = async {
        let key = admit(&viewer, &form)?;
        let accounts = &app.services.accounts;
        let code = Code::typed(form.code.text().unwrap_or_default());
        let password = form.password.password();
        let recovery =
            accounts.verify_code(&caller, form.username.get(), &code, password, key).await?;
        if app.guards.password(caller.address).is_err() {
            app.guards.owners_password(recovery.player())?;
        }
        Ok(accounts.recover(&caller, recovery, brought(&viewer, &form, Bring::Nothing)).await?)
    };
    answer(&app, &viewer, Way::Recover, &form, recovering.await).await
}

/// The device is again the guest that it was before, if any. A guest stays as they are.
pub async fn sign_out(
    _: at::Logout,
    app: AppState,
    Current(viewer): Current,
) -> Result<Response, Problem> {
    viewer.require_person()?;
    let set_aside = viewer.guest_set_aside(&app.services.identity).await?;
    let token = guest_token(&viewer).or(set_aside.map(|(token, _)| token));
    end_sign_in(&app, &viewer).await?;
    let mut response = match viewer.wants_json {
        true => Json(me(&app, token).await?).into_response(),
        false => viewer.link(at::Login).redirect(),
    };
    let mut set = viewer.set_cookies(&mut response);
    set.player(token);
    set.guest(None);
    set.visit(None);
    Ok(response)
}

async fn end_sign_in(app: &App, viewer: &Viewer) -> Result<(), Problem> {
    if let (Ok((player, _)), Some(token)) = (viewer.owner(), viewer.token()) {
        app.services.accounts.end_device(player, token.hash()).await?;
    }
    Ok(())
}

async fn me(app: &App, token: Option<Token>) -> Result<MeJson, Problem> {
    let profile = match token {
        Some(token) => app.services.identity.identify(token).await?,
        None => None,
    };
    Ok(MeJson::load(&app.services.games, profile.as_deref()).await?)
}

/// The token of a guest whom the account has not taken in. In doubt it is kept.
async fn left_behind(app: &App, viewer: &Viewer) -> Option<Token> {
    let token = guest_token(viewer)?;
    let is_gone = matches!(app.services.identity.identify(token).await, Ok(None));
    (!is_gone).then_some(token)
}

async fn answer(
    app: &App,
    viewer: &Viewer,
    way: Way,
    form: &AccountForm,
    signed: Result<SignedIn, Problem>,
) -> Result<Response, Problem> {
    let SignedIn { token, proof, recovery } = match signed {
        Err(problem) if !viewer.wants_json => {
            let page = page(app, viewer, way, form, Some(&problem)).await;
            return Ok(problem.refuse_with(page));
        }
        signed => signed?,
    };
    // The new cookie replaces the old whether or not this succeeds.
    if viewer.token() != Some(token) {
        end_sign_in(app, viewer).await.ok();
    }
    let t = viewer.words;
    let recovery = recovery.map(|code| code.to_string());
    let next = viewer.back_to(&form.back).unwrap_or_else(|| viewer.link(at::Account));
    let mut response = match recovery {
        _ if viewer.wants_json => {
            let mut me = me(app, Some(token)).await?;
            me.recovery_code = recovery;
            Json(me).into_response()
        }
        Some(secret) => {
            let page = Page::new(viewer, Section::You).coming_back_to(&next);
            let heading = t.say("recovery-code").html();
            let help = t.say("recovery-help").html();
            respond(&SecretPage { t, page, heading, help, secret, next })
        }
        None => next.redirect(),
    };
    let set_aside = left_behind(app, viewer).await;
    if let Some(guest) = set_aside.and(viewer.player()) {
        // Nobody could come to its game, and the account might be its opponent.
        app.services.pairing.cancel(guest).await.ok();
    }
    let mut set = viewer.set_cookies(&mut response);
    set.player(Some(token));
    set.proof(proof);
    // The account's earlier results are not this visit's.
    set.visit(None);
    if set_aside.is_some() {
        set.guest(set_aside);
    }
    Ok(response)
}
