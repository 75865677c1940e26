//! What the host is told: Prometheus metrics, and refusals in the log.

use std::time::Duration;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use strum::VariantArray;

use super::limits::Guards;
use crate::runtime::{Throttle, Work};
use crate::services::Services;

pub struct Metrics {
    requests: Family<[(&'static str, u16); 1], Counter>,
    durations: Histogram,
    store_failures: Counter,
    failure_logged: Throttle,
    limit_logged: Throttle,
    pub games_created: Counter,
    pub actions: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            durations: Histogram::new(exponential_buckets(0.001, 4.0, 8)),
            store_failures: Counter::default(),
            failure_logged: Throttle::default(),
            limit_logged: Throttle::default(),
            games_created: Counter::default(),
            actions: Counter::default(),
        }
    }

    pub fn request(&self, status: StatusCode, took: Duration) {
        self.requests.get_or_create(&[("status", status.as_u16())]).inc();
        self.durations.observe(took.as_secs_f64());
    }

    pub fn store_failed(&self, error: &dyn std::error::Error) {
        self.store_failures.inc();
        if self.failure_logged.is_time_to_log() {
            tracing::error!("refusing requests because the database failed: {error}");
        }
    }

    pub fn limit_met(&self, message: &str) {
        if self.limit_logged.is_time_to_log() {
            tracing::warn!("refusing requests at a limit, with: {message}");
        }
    }

    pub fn report(&self, services: &Services, guards: &Guards) -> Response {
        let mut registry = Registry::with_prefix("outflank");
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register(
            "request_duration_seconds",
            "Time to a response's headers",
            self.durations.clone(),
        );
        for (name, help, counter) in [
            (
                "store_failures",
                "Requests refused because the database failed",
                &self.store_failures,
            ),
            ("games_created", "Games started from a setup", &self.games_created),
            ("actions", "Players' moves and other actions accepted", &self.actions),
        ] {
            registry.register(name, help, counter.clone());
        }
        for (name, help, value) in [
            ("games_in_memory", "Games in memory", services.games.in_memory()),
            ("connections", "Open connections", guards.open_connections()),
            ("streams", "Open event streams and waits", guards.open_streams()),
            (
                "replies_owed",
                "Computer moves being searched or queued",
                services.games.replies_owed(),
            ),
        ] {
            registry.register(name, help, ConstGauge::new(value as i64));
        }
        let failures = Family::<[(&str, &str); 1], Counter>::default();
        for &work in Work::VARIANTS {
            let count = services.runtime.failures.count(work);
            failures.get_or_create(&[("work", work.into())]).inc_by(count);
        }
        registry.register(
            "background_failures",
            "Failures of work that nobody asked for",
            failures,
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("a String takes any text");
        ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
            .into_response()
    }
}
