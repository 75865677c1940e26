//! Accepting connections. `axum::serve` has no limit on them or on slow headers, and waits for ever
//! at shutdown.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncReadExt;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::Layer;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use super::app::{App, RouterState};
use super::dispatch::Dispatcher;
use super::{large_response, limits, router};

/// How long requests under way may take once the server is stopping.
const GRACE: Duration = Duration::from_secs(2);

/// The most that a request's line and headers may take.
const HEAD_BYTES: usize = 32 << 10;

/// How much of a refused body is still read, in multiples of the largest that is accepted.
const DRAINED_UPLOADS: u64 = 16;

const TIDY_EVERY: Duration = Duration::from_mins(5);

/// Serves the site until the services are told to stop.
pub async fn serve(app: Arc<App>, listener: TcpListener) {
    serve_routes(app, listener, router::router()).await;
}

pub(super) async fn serve_routes(
    app: Arc<App>,
    listener: TcpListener,
    router: Router<RouterState>,
) {
    let dispatcher = Arc::new(Dispatcher::new(Arc::clone(&app), router));
    let answer = move |peer, request| {
        let dispatcher = Arc::clone(&dispatcher);
        async move { dispatcher.answer(peer, request).await }
    };
    accept(&app, listener, answer).await;
}

/// Serves `/metrics` until the services are told to stop.
pub async fn serve_metrics(app: Arc<App>, listener: TcpListener) {
    let source = Arc::clone(&app);
    let answer = move |_, request: Request| {
        std::future::ready(match request.uri().path() {
            "/metrics" => source.metrics.report(&source.services, &source.guards),
            _ => StatusCode::NOT_FOUND.into_response(),
        })
    };
    accept(&app, listener, answer).await;
}

async fn accept<F: Future<Output = Response> + Send + 'static>(
    app: &Arc<App>,
    listener: TcpListener,
    answer: impl Fn(IpAddr, Request) -> F + Clone + Send + 'static,
) {
    let connections = TaskTracker::new();
    let stopping = &app.services.runtime.tasks.stopping;
    let mut tidying = tokio::time::interval(TIDY_EVERY);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = tidying.tick() => {
                app.guards.tidy();
                continue;
            }
            () = stopping.cancelled() => break,
        };
        let (socket, peer) = match accepted {
            Ok((socket, peer)) => (socket, peer.ip().to_canonical()),
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let is_proxy = app.site.proxies.iter().any(|proxy| proxy.contains(&peer));
        let Ok(held) = app.guards.connection((!is_proxy).then(|| limits::network(peer))) else {
            app.metrics.limit_met("too many connections");
            continue;
        };
        let app = Arc::clone(app);
        let answer = answer.clone();
        connections.spawn(async move {
            serve_connection(&app, socket, move |request| answer(peer, request)).await;
            drop(held);
        });
    }
    drop(listener);
    connections.close();
    tokio::time::timeout(GRACE, connections.wait()).await.ok();
}

/// Answers the requests of one connection, and closes it.
async fn serve_connection<F: Future<Output = Response> + Send + 'static>(
    app: &App,
    mut socket: TcpStream,
    answer: impl Fn(Request) -> F + Clone,
) {
    tune(&socket).ok();
    let limits = &app.site.limits;
    let too_slow = &CancellationToken::new();
    let service = tower::service_fn(move |request: Request<Incoming>| {
        // Boxed, so that an idle connection does not hold the space of a whole request.
        let answering = Box::pin(answer(request.map(Body::new)));
        async move {
            let response = answering.await;
            large_response::set_deadline(&response, limits.body_time, too_slow);
            Ok::<_, Infallible>(response)
        }
    });
    let service = CompressionLayer::new().quality(CompressionLevel::Precise(4)).layer(service);
    // A token of its own, because every poll of a shared one would take the same lock.
    let stopping = app.services.runtime.tasks.stopping.child_token();
    let ended_in_order = {
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.header_time)
            .max_buf_size(HEAD_BYTES)
            .serve_connection(TokioIo::new(&mut socket), TowerToHyperService::new(service));
        tokio::pin!(connection);
        tokio::select! {
            ended = connection.as_mut() => ended.is_ok(),
            () = too_slow.cancelled() => false,
            () = stopping.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
                false
            }
        }
    };
    if ended_in_order {
        // Closing with a refused body unread would reset the connection, and lose the answer.
        let mut unread = (&mut socket).take(limits.upload_bytes as u64 * DRAINED_UPLOADS);
        let draining = async { tokio::io::copy(&mut unread, &mut tokio::io::sink()).await };
        stopping.run_until_cancelled(tokio::time::timeout(limits.body_time, draining)).await;
    }
}

fn tune(socket: &TcpStream) -> std::io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        let socket = socket2::SockRef::from(socket);
        // A sleeping phone acknowledges nothing, and its stream would look open for many minutes.
        socket.set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
        // The system would otherwise take megabytes of an unread answer, which nothing here counts.
        socket.set_tcp_notsent_lowat(64 << 10)?;
    }
    socket.set_nodelay(true)
}
