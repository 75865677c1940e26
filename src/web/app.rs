use std::sync::Arc;

use axum::extract::State;

use super::limits::Guards;
use super::metrics::Metrics;
use super::problem::Problem;
use super::site::Site;
use crate::runtime::{Asker, Turn};
use crate::services::Services;
use crate::time::Moment;

/// What a handler can reach.
pub struct App {
    pub(super) services: Services,
    pub(super) site: Arc<Site>,
    pub(super) guards: Guards,
    pub(super) metrics: Metrics,
}

pub(super) type AppState = State<Arc<App>>;

impl App {
    pub fn new(services: Services, site: Site) -> Arc<Self> {
        let guards = Guards::new(&site.limits);
        let metrics = Metrics::new();
        Arc::new(Self { services, site: Arc::new(site), guards, metrics })
    }

    pub(super) fn now(&self) -> Moment {
        self.services.runtime.clock.now()
    }

    /// Before a page reads what grows with its owner's history. Addresses take turns at that.
    pub(super) async fn turn_to_read(&self, asker: Asker) -> Turn {
        self.services.runtime.queue.turn_to_read(asker).await
    }

    /// For the pages that do not exist with `--lobby off`.
    pub(super) fn require_lobby(&self) -> Result<(), Problem> {
        if self.site.lobby { Ok(()) } else { Err(Problem::NoPage) }
    }
}
