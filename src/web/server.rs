//! Accepting connections. `axum::serve` has no limit on slow headers and waits for ever at shutdown.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::TaskTracker;
use tower::Layer;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use super::front::Front;
use super::problem::Problem;
use super::{App, routes};

/// How long requests under way may take once the server is stopping.
const GRACE: Duration = Duration::from_secs(2);

/// The most that a request's line and headers may take.
const HEAD_BYTES: usize = 32 << 10;

/// Serves the site until the app is told to stop.
pub async fn serve(app: Arc<App>, listener: TcpListener) {
    serve_routes(app, listener, routes::router()).await;
}

pub(super) async fn serve_routes(app: Arc<App>, listener: TcpListener, router: Router) {
    let front = Arc::new(Front::new(Arc::clone(&app), router));
    let answer = move |peer, request| {
        let front = Arc::clone(&front);
        async move { front.answer(peer, request).await }
    };
    accept(&app, listener, answer).await;
}

/// Serves `/metrics` until the app is told to stop.
pub async fn serve_metrics(app: Arc<App>, listener: TcpListener) {
    let source = Arc::clone(&app);
    let answer = move |_, request: Request| {
        std::future::ready(match request.uri().path() {
            "/metrics" => source.metrics.report(&source),
            _ => Problem::NoPage.into_response(),
        })
    };
    accept(&app, listener, answer).await;
}

async fn accept<F: Future<Output = Response> + Send + 'static>(
    app: &App,
    listener: TcpListener,
    answer: impl Fn(IpAddr, Request) -> F + Clone + Send + 'static,
) {
    let (connections, stopping) = (TaskTracker::new(), &app.live.stopping);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(app.site.limits.header_time)
        .max_buf_size(HEAD_BYTES);
    let mut tidying = tokio::time::interval(Duration::from_secs(300));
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
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        tune(&socket).ok();
        let answer = answer.clone();
        let service = tower::service_fn(move |request: Request<Incoming>| {
            // Boxed, so that an idle connection does not hold the space of a whole request.
            let answering = Box::pin(answer(peer.ip(), request.map(Body::new)));
            async { Ok::<_, Infallible>(answering.await) }
        });
        let service = CompressionLayer::new().quality(CompressionLevel::Precise(4)).layer(service);
        let connection =
            http.serve_connection(TokioIo::new(socket), TowerToHyperService::new(service));
        // A token of its own, because every poll of a shared one would take the same lock.
        let stopping = stopping.child_token();
        connections.spawn(async move {
            tokio::pin!(connection);
            if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        });
    }
    drop(listener);
    connections.close();
    tokio::time::timeout(GRACE, connections.wait()).await.ok();
}

fn tune(socket: &TcpStream) -> std::io::Result<()> {
    // A sleeping phone acknowledges nothing, and its stream would otherwise look open for many minutes.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(socket).set_tcp_user_timeout(Some(Duration::from_secs(30)))?;
    socket.set_nodelay(true)
}
