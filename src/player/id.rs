use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// Names a player. It never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(Uuid);

/// The UUID that always follows from `seed`, and is as hard to guess as the seed is. Each kind of
/// id has its own `prefix`, on which stored ids depend.
pub fn derived_uuid(prefix: &str, seed: &str) -> Uuid {
    let hash = Sha256::new_with_prefix(prefix).chain_update(seed).finalize();
    uuid::Builder::from_random_bytes(std::array::from_fn(|index| hash[index])).into_uuid()
}

impl PlayerId {
    pub fn derived(seed: &str) -> Self {
        Self(derived_uuid("PlayerId", seed))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PlayerId {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
