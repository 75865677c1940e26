//! The router's state.

use std::sync::Arc;

use axum::extract::FromRef;

use super::limits::Guards;
use super::metrics::Metrics;
use super::site::Site;
use crate::runtime::{Bus, Clock, EngineQueue, Tasks};
use crate::services::{
    Accounts, Explorer, Games, Identity, Library, Pairing, Players, Presence, Services, Study,
    Tournaments, Training, Upkeep,
};

/// All that the site is made of. A handler never sees it, and asks for the parts that it uses.
pub struct App {
    pub(super) services: Services,
    pub(super) site: Arc<Site>,
    pub(super) guards: Arc<Guards>,
    pub(super) metrics: Arc<Metrics>,
}

impl App {
    pub fn new(services: Services, site: Site) -> Arc<Self> {
        let guards = Arc::new(Guards::new(&site.limits));
        let metrics = Arc::new(Metrics::new());
        Arc::new(Self { services, site: Arc::new(site), guards, metrics })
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
    Arc<Metrics> = metrics;
    Arc<EngineQueue> = services.runtime.queue;
    Arc<Bus> = services.runtime.bus;
    Arc<Clock> = services.runtime.clock;
    Tasks = services.runtime.tasks;
    Arc<Games> = services.games;
    Arc<Presence> = services.presence;
    Arc<Identity> = services.identity;
    Arc<Accounts> = services.accounts;
    Arc<Players> = services.players;
    Arc<Study> = services.study;
    Arc<Explorer> = services.explorer;
    Arc<Library> = services.library;
    Arc<Training> = services.training;
    Arc<Tournaments> = services.tournaments;
    Arc<Pairing> = services.pairing;
    Arc<Upkeep> = services.upkeep;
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
