//! Accounts, for those who want one.

mod caller;
pub mod data;
pub mod entry;
pub mod manage;

pub use caller::Device;
use serde::Deserialize;
use uuid::Uuid;

use super::app::App;
use super::form::{Field, Flag};
use super::problem::Problem;
use super::viewer::Viewer;
use crate::player::{Password, Username};
use crate::services::{Account, Caller};

/// The fields of every form here.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AccountForm {
    username: Field<Username>,
    password: Field<String>,
    new_password: Field<String>,
    /// A recovery code.
    code: Field<String>,
    /// Gives the account what this device has as a guest.
    bring: Flag,
    /// The sign-in to end.
    device: Field<String>,
    /// Where to go once signed in, without the base path.
    back: Field<String>,
    key: Field<Uuid>,
}

fn typed(password: &Field<String>) -> Password {
    Password::typed(password.text().unwrap_or_default())
}

/// The viewer's account, once they have given its password again.
pub async fn confirm(
    app: &App,
    viewer: &Viewer,
    caller: &Caller,
    password: &Field<String>,
) -> Result<Account, Problem> {
    let (_, username) = viewer.owner()?;
    app.guards.password(caller.address)?;
    Ok(app.services.accounts.verify(caller, Some(username), typed(password)).await?)
}
