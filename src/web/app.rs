use std::sync::Arc;

use axum::extract::{FromRef, State};

use super::limits::Guards;
use super::metrics::Metrics;
use super::problem::Problem;
use super::site::Site;
use crate::runtime::{Asker, Bus, Clock, Tasks, Turn};
use crate::services::{Games, Identity, Pairing, Services};
use crate::time::Moment;

/// What a handler can reach.
pub struct App {
    pub(super) services: Services,
    pub(super) site: Arc<Site>,
    pub(super) guards: Arc<Guards>,
    pub(super) metrics: Arc<Metrics>,
}

pub(super) type AppState = State<Arc<App>>;

impl App {
    pub fn new(services: Services, site: Site) -> Arc<Self> {
        let guards = Arc::new(Guards::new(&site.limits));
        let metrics = Arc::new(Metrics::new());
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

/// The router clones its state for every request, and `FromRef` needs a type of this crate.
#[derive(Clone)]
pub struct RouterState(pub Arc<App>);

/// Lets a handler ask for each of these parts as `State<Type>`.
macro_rules! parts {
    ($($type:ty = $($field:ident).+;)+) => {$(
        impl FromRef<RouterState> for $type {
            fn from_ref(state: &RouterState) -> Self {
                state.0.$($field).+.clone()
            }
        }
    )+};
}

parts! {
    Arc<Site> = site;
    Arc<Guards> = guards;
    Arc<Bus> = services.runtime.bus;
    Arc<Clock> = services.runtime.clock;
    Tasks = services.runtime.tasks;
    Arc<Games> = services.games;
    Arc<Identity> = services.identity;
    Arc<Pairing> = services.pairing;
}

impl FromRef<RouterState> for Arc<App> {
    fn from_ref(state: &RouterState) -> Self {
        Arc::clone(&state.0)
    }
}

/// Declares a struct of several parts, which a handler asks for as one `State`.
macro_rules! substate {
    ($(#[$meta:meta])* pub struct $name:ident { $($vis:vis $field:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        pub struct $name {
            $($vis $field: $type,)+
        }

        impl axum::extract::FromRef<$crate::web::app::RouterState> for $name {
            fn from_ref(state: &$crate::web::app::RouterState) -> Self {
                Self { $($field: axum::extract::FromRef::from_ref(state),)+ }
            }
        }
    };
}

pub(super) use substate;
