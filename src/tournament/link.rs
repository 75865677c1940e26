//! Private links. A link's secret is in an address, which gets logged, so it works once and soon
//! runs out.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Tournament;
use crate::player::LinkSecret;
use crate::time::WallTime;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Link {
    Dated {
        hash: String,
        until: WallTime,
    },
    /// The hash of a link from data format 4. It lasts until it is used or replaced.
    Undated(String),
}

impl Link {
    pub fn new(secret: LinkSecret, now: WallTime) -> Self {
        Self::Dated { hash: secret.hash(), until: now + LinkSecret::LIFETIME }
    }

    pub fn opens_with(&self, secret: LinkSecret, now: WallTime) -> bool {
        match self {
            Self::Dated { hash, until } => now < *until && *hash == secret.hash(),
            Self::Undated(hash) => *hash == secret.hash(),
        }
    }
}

impl Tournament {
    /// The secret for the link that the form with this key asks for. A repeated post gets the same
    /// one while it is the latest and still works; any other gets a new one.
    pub fn link_secret(&self, key: Uuid, purpose: &str, now: WallTime) -> LinkSecret {
        let latest = LinkSecret::from_form(key, purpose, self.secrets);
        if self.is_organiser_link(latest, now) || self.place_for(latest, now).is_some() {
            latest
        } else {
            LinkSecret::from_form(key, purpose, self.secrets + 1)
        }
    }
}
