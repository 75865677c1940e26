//! Accounts, for those who want one.

mod caller;
pub mod data;
pub mod manage;
pub mod sign_in;

use std::convert::Infallible;
use std::str::FromStr;

use super::form::PasswordField;
use super::prelude::*;
use crate::player::Username;
use crate::services::{Account, Accounts, Caller};

/// The fields of every form here.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AccountForm {
    username: Field<Username>,
    password: PasswordField,
    new_password: PasswordField,
    /// A recovery code.
    code: Field<String>,
    bring: Field<Bring>,
    /// The sign-in to end.
    device: Field<String>,
    /// Where to go once signed in, without the base path.
    back: Field<String>,
    key: Field<Uuid>,
}

/// Whether the account is to have what this device has as a guest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bring {
    Everything,
    Nothing,
}

/// Any value but a plain no is a yes, as with a flag.
impl FromStr for Bring {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let is_no = ["off", "no", "false", "0"].iter().any(|no| text.eq_ignore_ascii_case(no));
        Ok(if is_no { Self::Nothing } else { Self::Everything })
    }
}

/// The viewer's account, once they have given its password again.
pub async fn confirm(
    accounts: &Accounts,
    guards: &Guards,
    viewer: &Viewer,
    caller: &Caller,
    password: &PasswordField,
) -> Result<Account, Problem> {
    let (_, username) = viewer.session.owner()?;
    verify(accounts, guards, caller, Some(username), password).await
}

/// The account, if this is its password. A device that it knows is heard even when others have
/// sent all the passwords that their shared address may.
async fn verify(
    accounts: &Accounts,
    guards: &Guards,
    caller: &Caller,
    username: Option<&Username>,
    password: &PasswordField,
) -> Result<Account, Problem> {
    if let Err(exceeded) = guards.password(caller.address) {
        let account = accounts.known_to(caller, username).await?.ok_or(exceeded)?;
        guards.owners_password(account)?;
    }
    Ok(accounts.verify(caller, username, password.password()).await?)
}
