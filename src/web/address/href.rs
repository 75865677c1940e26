use std::fmt;

use axum::response::{IntoResponse, Redirect, Response};
use serde::Serialize;

use crate::web::site::BasePath;
use crate::web::text::{Argument, Words};

/// An address on this site, base path included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Href(String);

/// Where a form goes, with its hidden fields.
#[derive(Clone)]
pub struct Target {
    pub method: &'static str,
    pub action: Href,
    pub fields: Vec<(String, String)>,
}

impl Href {
    /// `path` is one of the types in `at`, which percent-encode whatever is in them.
    pub fn new(base: &BasePath, path: &impl fmt::Display) -> Self {
        Self(format!("{}{path}", base.as_str()))
    }

    /// For an address that came with a request, and has no base path.
    pub fn requested(base: &BasePath, address: &str) -> Self {
        Self::new(base, &address)
    }

    /// Adds those fields of a query that have a value.
    pub fn with(self, query: &impl Serialize) -> Self {
        self.with_encoded(&encode(query))
    }

    /// This page with `moves` moves on its board.
    pub fn after(&self, moves: usize) -> Self {
        self.clone().with_encoded(&format!("at={moves}"))
    }

    fn with_encoded(mut self, query: &str) -> Self {
        if !query.is_empty() {
            self.0.push(if self.0.contains('?') { '&' } else { '?' });
            self.0 += query;
        }
        self
    }

    /// Ends the address with the id of an element.
    pub fn at_part(mut self, id: &'static str) -> Self {
        self.0.extend(["#", id]);
        self
    }

    pub fn url(&self) -> String {
        self.0.clone()
    }

    /// Without its query.
    pub fn path(&self) -> &str {
        self.0.split_once('?').map_or(&self.0, |(path, _)| path)
    }

    /// Without the base path, for a form's `back`.
    pub fn under(&self, base: &BasePath) -> String {
        self.url().split_off(base.as_str().len())
    }

    /// A 303 to it.
    pub fn redirect(&self) -> Response {
        Redirect::to(&self.url()).into_response()
    }
}

fn encode(query: &impl Serialize) -> String {
    serde_urlencoded::to_string(query).expect("a query is a struct of `Field`s")
}

impl Target {
    pub const fn new(action: Href) -> Self {
        Self { method: "post", action, fields: Vec::new() }
    }

    /// Adds those fields of a form that have a value.
    pub fn with(mut self, fields: &impl Serialize) -> Self {
        self.fields.extend(form_urlencoded::parse(encode(fields).as_bytes()).into_owned());
        self
    }

    /// For a GET form, which drops the query of its action.
    pub fn get(address: &Href) -> Self {
        let url = address.url();
        let (path, query) = url.split_once('?').unwrap_or((&url, ""));
        Self {
            method: "get",
            action: Href(path.to_owned()),
            fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Argument for Href {
    fn to_fluent(&self, words: Words) -> fluent_bundle::FluentValue<'static> {
        self.0.to_fluent(words)
    }
}
