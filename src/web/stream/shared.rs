//! What streams have in common is kept once, and only while one of them needs it.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, LazyLock, Weak};

use axum::body::Bytes;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use crate::web::large_response::LARGE;
use crate::web::limits::{Exceeded, Guards, Held};

const ROWS_IN_A_PIECE: usize = 32;

/// By the hash of their text.
static PIECES: LazyLock<WeakCache<[u8; 32], Piece>> = LazyLock::new(WeakCache::default);

/// Finds a value for as long as somebody else holds it.
pub struct WeakCache<K, V>(Mutex<HashMap<K, Weak<V>>>);

struct Piece {
    text: Box<str>,
    _held: Option<Held>,
}

struct PieceOwner(Arc<Piece>);

impl<K, V> Default for WeakCache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V> WeakCache<K, V> {
    pub fn get_or_default(&self, key: K) -> Arc<V>
    where
        V: Default,
    {
        let Ok(value) = self.get_or_make(key, || Ok::<_, std::convert::Infallible>(V::default()));
        value
    }

    fn get_or_make<E>(&self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<Arc<V>, E> {
        let mut values = self.0.lock();
        if let Some(value) = values.get(&key).and_then(Weak::upgrade) {
            return Ok(value);
        }
        if values.len() == values.capacity() {
            values.retain(|_, value| value.strong_count() > 0);
            // Leaves room for as many again, so that sweeps are rare.
            let kept = values.len();
            values.reserve(kept);
        }
        let value = Arc::new(make()?);
        values.insert(key, Arc::downgrade(&value));
        Ok(value)
    }
}

impl AsRef<[u8]> for PieceOwner {
    fn as_ref(&self) -> &[u8] {
        self.0.text.as_bytes()
    }
}

/// Cuts a text into pieces of a few rows, each of which begins with `row`. A piece that is already
/// in memory, for another viewer or an earlier revision, is used again, so streams that have stalled
/// at different revisions hold little more than one. The new pieces of a large text count as a
/// large answer to `address`.
pub fn pieces(
    text: &str,
    row: &str,
    guards: &Guards,
    address: IpAddr,
) -> Result<Vec<Bytes>, Exceeded> {
    let is_large = text.len() as u64 >= LARGE;
    let rows = text.match_indices(row).map(|(start, _)| start);
    let mut start = 0;
    let mut pieces = Vec::new();
    for end in rows.step_by(ROWS_IN_A_PIECE).chain([text.len()]) {
        let text = &text[start..end];
        let piece = PIECES.get_or_make(Sha256::digest(text).into(), || {
            let held = is_large.then(|| guards.answer(address, text.len())).transpose()?;
            Ok(Piece { text: text.into(), _held: held })
        })?;
        pieces.push(Bytes::from_owner(PieceOwner(piece)));
        start = end;
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;
    use std::num::NonZeroU32;
    use std::time::Duration;

    use super::*;
    use crate::web::Limits;

    #[test]
    fn revisions_of_a_large_text_share_their_memory_and_count_while_they_are_held() {
        let guards = Guards::new(&Limits {
            form_bytes: 0,
            upload_bytes: 0,
            header_time: Duration::ZERO,
            body_time: Duration::ZERO,
            connections: 0,
            streams: 0,
            uploads: 0,
            answer_bytes: 300_000,
            per_client: false,
            games_a_minute: NonZeroU32::MIN,
            connections_per_address: 0,
            streams_per_player: 0,
            streams_per_address: 0,
        });
        let share = |text: &str| pieces(text, "<", &guards, Ipv4Addr::LOCALHOST.into());
        let rows =
            |word: &str| -> String { (0..20_000).map(|it| format!("<{word}{it}>")).collect() };
        let text = rows("old");
        let revisions: Vec<_> =
            (0..100).map(|rev| share(&format!("{text}{rev}")).unwrap()).collect();
        assert_eq!(revisions[7].concat(), format!("{text}7").as_bytes());
        assert_eq!(revisions[0][1].as_ptr(), revisions[99][1].as_ptr());
        assert_eq!(share(&rows("new")).err(), Some(Exceeded::Crowded));
        drop(revisions);
        assert!(share(&rows("new")).is_ok());
    }
}
