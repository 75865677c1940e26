//! The secrets that prove who somebody is. Only their hashes are stored.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::derived_uuid;

/// What one device's cookie holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token(Uuid);

/// Typed on a second device to join it to a player: 40 random bits.
pub struct Code(String);

/// What a private link holds.
#[derive(Clone, Copy)]
pub struct LinkSecret(Uuid);

fn hash(secret: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(secret))
}

impl Token {
    /// The token of a visitor whose first form carried this random key. Both posts of a double
    /// click arrive with no cookie, and this makes them one player.
    pub fn from_key(key: Uuid) -> Self {
        let hash = Sha256::new_with_prefix("token").chain_update(key).finalize();
        Self(Uuid::from_bytes(std::array::from_fn(|index| hash[index])))
    }

    pub fn from_cookie(value: &str) -> Option<Self> {
        value.parse().ok().map(Self)
    }

    pub fn cookie(self) -> impl fmt::Display {
        self.0.simple()
    }

    pub fn hash(self) -> String {
        hash(self.0)
    }
}

impl Code {
    pub const LIFETIME: Duration = Duration::from_mins(10);

    /// Crockford's base 32, which has no letters that look like digits.
    const ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    pub fn random() -> Self {
        Self(
            (0..8)
                .filter_map(|_| Self::ALPHABET.choose(&mut rand::rng()))
                .map(|&c| char::from(c))
                .collect(),
        )
    }

    /// Reads a code in any case, width and spacing.
    pub fn typed(text: &str) -> Self {
        let read = |c: char| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        Self(text.nfkc().filter(char::is_ascii_alphanumeric).map(read).collect())
    }

    pub fn hash(&self) -> String {
        hash(&self.0)
    }

    /// What is stored in place of [`Self::hash`] once a device has used the code, by which a
    /// second tap on that device is known.
    pub fn hash_once_used(&self, by: Token) -> String {
        hash(format!("{} used by {}", self.0, by.hash()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(self.0.len() / 2);
        write!(f, "{first}-{second}")
    }
}

impl LinkSecret {
    /// The secret for a form that carried this random key, so that a double click makes one link.
    pub fn from_key(key: Uuid) -> Self {
        Self(derived_uuid("LinkSecret", &key.to_string()))
    }

    pub fn hash(self) -> String {
        hash(self.0)
    }
}

impl fmt::Display for LinkSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(f)
    }
}

impl FromStr for LinkSecret {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
