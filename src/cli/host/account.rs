//! What a host can do to an account.

use anyhow::Context;

use super::admin::attach;
use super::data::Data;
use crate::player::Username;
use crate::services::Services;

#[derive(clap::Subcommand)]
pub enum Account {
    /// End its sign-ins, void its password and print a new recovery code; this also reopens it
    Reset(Target),
    /// Change its username, in its games and tournaments too
    Rename {
        #[command(flatten)]
        target: Target,
        /// The new username
        to: Username,
    },
    /// End its sign-ins and allow no more; its name stays taken
    Close(Target),
}

#[derive(clap::Args)]
pub struct Target {
    /// Its username
    username: Username,
    #[command(flatten)]
    data: Data,
}

impl Account {
    pub async fn run(self) -> anyhow::Result<()> {
        let (Self::Reset(target) | Self::Rename { target, .. } | Self::Close(target)) = &self;
        let services = attach(&target.data).await?;
        let changed = self.change(&services, &target.username).await;
        services.stop().await;
        println!(
            "{}",
            changed.with_context(|| format!("cannot change the account {}", target.username))?
        );
        Ok(())
    }

    /// Makes the change, and returns the message for the host.
    async fn change(&self, services: &Services, username: &Username) -> anyhow::Result<String> {
        let accounts = &services.accounts;
        let account = services.accounts.find(username).await?;
        let report = match self {
            Self::Reset(_) => {
                let code = accounts.reset(account).await?;
                format!(
                    "{username} can set a new password at /account/recover, with the code {code}"
                )
            }
            Self::Rename { to, .. } => {
                accounts.rename(account, to.clone()).await?;
                format!("Renamed {username} to {to}")
            }
            Self::Close(_) => {
                accounts.close(account).await?;
                format!("Closed {username}")
            }
        };
        services.store.heartbeat.note_purge().await?;
        Ok(report)
    }
}
