//! A large answer stays in memory until it is read, so it is counted until then, and has a deadline.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::response::Response;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::limits::{Exceeded, Guards, Held};

/// Smaller answers are bounded by the limit on connections.
pub const LARGE: u64 = 64 << 10;

/// In the extensions of a large answer: cancelled once its last byte has gone.
#[derive(Clone)]
struct Sent(CancellationToken);

struct CountedBody {
    bytes: Bytes,
    _held: Held,
    _sent: DropGuard,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Counts a large answer against its address. A stream has no size, and passes as it is.
pub async fn count(
    guards: &Guards,
    address: IpAddr,
    answer: Response,
) -> Result<Response, Exceeded> {
    let Some(size) = answer.body().size_hint().exact().filter(|&size| size >= LARGE) else {
        return Ok(answer);
    };
    let held = guards.answer(address, size as usize)?;
    let sent = CancellationToken::new();
    let (mut parts, body) = answer.into_parts();
    let bytes =
        axum::body::to_bytes(body, usize::MAX).await.expect("a body with a size is in memory");
    parts.extensions.insert(Sent(sent.clone()));
    let counted = CountedBody { bytes, _held: held, _sent: sent.drop_guard() };
    Ok(Response::from_parts(parts, Body::from(Bytes::from_owner(counted))))
}

/// Cancels `connection` unless a counted answer is sent within `time`.
pub fn set_deadline(answer: &Response, time: Duration, connection: &CancellationToken) {
    let Some(Sent(sent)) = answer.extensions().get().cloned() else { return };
    let connection = connection.clone();
    tokio::spawn(sent.run_until_cancelled_owned(async move {
        tokio::time::sleep(time).await;
        connection.cancel();
    }));
}
