//! Routes, extractors, views, and the one mapping from errors to responses.

mod address;
mod app;
mod assets;
mod cookies;
mod fields;
mod front;
mod limits;
mod metrics;
mod preferences;
mod problem;
mod proxy;
mod routes;
mod server;
#[cfg(test)]
mod tests;
mod viewer;
mod views;

pub use app::{App, BasePath, PublicUrl, Site};
pub use limits::Limits;
pub use server::{serve, serve_metrics};
