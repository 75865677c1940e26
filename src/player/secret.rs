//! The secrets that prove who somebody is. Only their hashes are stored.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{Password, derived_uuid};

/// What one device's cookie holds, or a bot's program.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Token {
    Device(Uuid),
    /// It can play, and can do nothing to its account.
    Api(Uuid),
}

/// What somebody types: 40 random bits to join a second device to a player, or 100 to replace a
/// lost password or to bring a tournament's organiser back.
#[derive(Clone)]
pub struct Code(String);

/// What a private link holds.
#[derive(Clone, Copy)]
pub struct LinkSecret(Uuid);

fn hash(secret: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(secret))
}

/// The same value always follows from the same parts.
fn digest(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), Digest::chain_update).finalize().into()
}

impl Token {
    const API_PREFIX: &str = "bot_";

    pub fn random() -> Self {
        Self::Device(Uuid::new_v4())
    }

    /// The token of a visitor whose first form carried this random key. Both posts of a double
    /// click arrive with no cookie, and this makes them one player.
    pub fn from_key(key: Uuid) -> Self {
        Self::Device(Self::uuid(&[b"token", key.as_bytes()]))
    }

    /// For a form with this random key, so that a double click makes one token. The key alone,
    /// which stays in the browser's history, does not give it.
    pub fn for_api(key: Uuid, password: &Password) -> Self {
        Self::Api(Self::uuid(&[b"api", key.as_bytes(), password.as_str().as_bytes()]))
    }

    /// For the device that sends a form with a new password, as in [`Self::for_api`].
    pub fn for_device(key: Uuid, password: &Password) -> Self {
        Self::Device(Self::uuid(&[b"device", key.as_bytes(), password.as_str().as_bytes()]))
    }

    /// What replaces this token when a code signs its device in.
    pub fn after(self, code: &Code) -> Self {
        Self::Device(Self::uuid(&[b"after", self.hash().as_bytes(), code.0.as_bytes()]))
    }

    /// What a device that has signed in keeps, to show later that it once knew the password.
    pub fn proof_of(password_hash: &str) -> Self {
        Self::Device(Self::uuid(&[b"known", password_hash.as_bytes()]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(Self::API_PREFIX) {
            Some(rest) => rest.parse().ok().map(Self::Api),
            None => text.parse().ok().map(Self::Device),
        }
    }

    /// The secret itself.
    pub fn text(self) -> String {
        match self {
            Self::Device(uuid) => uuid.simple().to_string(),
            Self::Api(uuid) => format!("{}{}", Self::API_PREFIX, uuid.simple()),
        }
    }

    pub fn hash(self) -> String {
        match self {
            Self::Device(uuid) => hash(uuid),
            Self::Api(_) => hash(self.text()),
        }
    }

    fn uuid(parts: &[&[u8]]) -> Uuid {
        let digest = digest(parts);
        Uuid::from_bytes(std::array::from_fn(|index| digest[index]))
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

    /// A recovery code for a form with this random key, as in [`Token::for_api`].
    pub fn for_recovery(key: Uuid, password: &Password) -> Self {
        Self::lasting(digest(&[b"recovery", key.as_bytes(), password.as_str().as_bytes()]))
    }

    /// An organiser's code, as in [`LinkSecret::from_form`]. Only with their device's token does
    /// the key give it.
    pub fn for_organiser(key: Uuid, device: Token, serial: u32) -> Self {
        let device = device.text();
        Self::lasting(digest(&[
            b"organiser",
            key.as_bytes(),
            device.as_bytes(),
            &serial.to_be_bytes(),
        ]))
    }

    fn lasting(digest: [u8; 32]) -> Self {
        Self(
            digest[..20]
                .iter()
                .map(|&byte| char::from(Self::ALPHABET[usize::from(byte) % 32]))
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
        let groups: Vec<_> = self.0.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

impl LinkSecret {
    pub const LIFETIME: Duration = Duration::from_hours(1);

    /// The secret for a form that carried this random key, so that a double click makes one link.
    /// Sent again for another `purpose`, it makes another. `serial` counts the tournament's
    /// secrets, so that none is ever made twice.
    pub fn from_form(key: Uuid, purpose: &str, serial: u32) -> Self {
        Self(derived_uuid("LinkSecret", &format!("{key} {purpose} {serial}")))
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
