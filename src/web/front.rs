//! What happens around every route: the base path, the viewer, refusals, cookies and headers.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::Request;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use tower::{Layer, ServiceExt};
use tower_http::csrf::{Csrf, CsrfLayer, ProtectionError};

use super::problem::{Attempted, Problem};
use super::proxy::Client;
use super::viewer::Viewer;
use super::{App, assets, routes, views};
use crate::live::LiveError;

const HEADERS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // With `no-referrer`, forms on plain HTTP would send `Origin: null` and be refused.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("permissions-policy"), "camera=(), microphone=(), geolocation=()"),
];

pub struct Front {
    app: Arc<App>,
    routes: Csrf<Router>,
    headers: [(HeaderName, HeaderValue); 6],
}

impl Front {
    pub fn new(app: Arc<App>, router: Router) -> Self {
        let trusting = app
            .site
            .public_url
            .as_ref()
            .and_then(|url| CsrfLayer::new().add_trusted_origin(&url.origin).ok());
        let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
        Self { routes: trusting.unwrap_or_default().layer(router), app, headers }
    }

    pub async fn answer(&self, peer: IpAddr, mut request: Request) -> Response {
        let started = Instant::now();
        let client = Client::identify(&self.app.site, peer, request.headers_mut());
        let (https, method) = (client.https, request.method().clone());
        let inside = self.strip_base(request.uri());
        let uri = inside.clone().unwrap_or_else(|| request.uri().clone());
        let is_read = matches!(method, Method::GET | Method::HEAD);
        let mut response = match uri.path() {
            "/healthz" if is_read => routes::health(&self.app).await,
            "/robots.txt" if is_read => routes::robots(&self.app),
            path => match assets::find(path).filter(|_| is_read && inside.is_some()) {
                Some(asset) => asset,
                None => {
                    *request.uri_mut() = uri.clone();
                    let viewer = Viewer::new(
                        Arc::clone(&self.app),
                        client,
                        &method,
                        uri.clone(),
                        request.headers(),
                    );
                    self.route(viewer, request, inside.is_some()).await
                }
            },
        };
        let headers = response.headers_mut();
        headers.reserve(self.headers.len() + 2);
        headers.extend(self.headers.clone());
        headers
            .entry(header::CACHE_CONTROL)
            .or_insert(const { HeaderValue::from_static("private, no-cache") });
        if https {
            headers.insert(
                header::STRICT_TRANSPORT_SECURITY,
                HeaderValue::from_static("max-age=15552000"),
            );
        }
        let (status, took) = (response.status(), started.elapsed());
        self.app.metrics.request(status, took);
        // A game's id lets anyone watch it, so the log has only the first part of the path.
        tracing::debug!(%method, page = ?uri.path().split('/').nth(1).unwrap_or_default(), status = status.as_u16(), ?took);
        response
    }

    fn strip_base(&self, uri: &Uri) -> Option<Uri> {
        if self.app.site.base.as_str().is_empty() {
            return Some(uri.clone());
        }
        let rest = self.app.site.base.strip(uri.path_and_query()?.as_str())?;
        format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse().ok()
    }

    async fn route(&self, mut viewer: Viewer, mut request: Request, inside: bool) -> Response {
        if !inside {
            return match viewer.uri.path() {
                "/" => viewer.redirect(viewer.here()),
                _ => views::refusal::page(&viewer, &Problem::NoPage),
            };
        }
        if let Err(error) = viewer.identify().await {
            return refuse(&viewer, &error.into(), None).await;
        }
        let viewer = Arc::new(viewer);
        request.extensions_mut().insert(Arc::clone(&viewer));
        let routed =
            std::panic::AssertUnwindSafe(self.routes.clone().oneshot(request)).catch_unwind().await;
        let mut response = routed.map_or_else(
            |_| Problem::Live(LiveError::Panicked).into_response(),
            |response: Result<_, Infallible>| response.into_response(),
        );
        if response.extensions().get::<ProtectionError>().is_some() {
            // A cross-site post brings no cookies, and any set now would replace the real ones.
            return views::refusal::page(
                &Viewer { blocks_cookies: false, ..(*viewer).clone() },
                &Problem::CrossSite,
            );
        }
        let wrong_method =
            (response.status() == StatusCode::METHOD_NOT_ALLOWED).then_some(Problem::WrongMethod);
        if let Some(problem) = response.extensions_mut().remove().or(wrong_method) {
            let allowed = response.headers_mut().remove(header::ALLOW);
            response = refuse(&viewer, &problem, response.extensions_mut().remove()).await;
            response.headers_mut().extend(allowed.map(|methods| (header::ALLOW, methods)));
        }
        viewer.keep_cookies(response.headers_mut());
        response
    }
}

/// A refusal shows the board that the request was about, if there is one.
async fn refuse(viewer: &Viewer, problem: &Problem, attempted: Option<Attempted>) -> Response {
    let notice = views::refusal::message(problem);
    match problem {
        Problem::Live(LiveError::Store(error)) => viewer.app.metrics.store_failed(error),
        Problem::Live(LiveError::Panicked) => tracing::error!("a request failed with a panic"),
        _ if problem.retry_after().is_some() => viewer.app.metrics.limit_met(&notice),
        _ => {}
    }
    let board = match attempted {
        _ if viewer.wants_json => None,
        Some(attempted) => Some(routes::refused_start(viewer, attempted, notice)),
        None => routes::refused_action(viewer, notice).await,
    };
    board.map_or_else(
        || views::refusal::page(viewer, problem),
        |board| views::refusal::with_status(board, problem),
    )
}
