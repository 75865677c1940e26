use std::fmt::{self, Write};

use askama::filters::HtmlSafe;
use askama::{FastWritable, Values};
use axum::response::{IntoResponse, Redirect, Response};
use serde::Serialize;

use crate::web::site::BasePath;
use crate::web::text::{Argument, Html, Words};

const AMPERSAND: &str = "&#38;";

/// An address on this site, base path included. It is kept as HTML, since pages print many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Href {
    html: String,
    has_query: bool,
}

/// Where a form goes, with its hidden fields.
#[derive(Clone)]
pub struct Target {
    pub method: &'static str,
    pub action: Href,
    pub fields: Vec<(String, String)>,
}

impl Href {
    /// `path` is one of [`super::at`], which percent-encode whatever is in them.
    pub fn new(base: &BasePath, path: &impl fmt::Display) -> Self {
        let mut html = String::with_capacity(160);
        write!(html, "{}{path}", base.as_str()).expect("a String takes any text");
        Self { html, has_query: false }
    }

    /// For an address that came with a request, and has no base path.
    pub fn requested(base: &BasePath, address: &str) -> Self {
        Self { has_query: address.contains('?'), ..Self::new(base, &Html::text(address)) }
    }

    /// Adds those fields of a query that have a value.
    pub fn with(mut self, query: &impl Serialize) -> Self {
        for pair in encode(query).split('&').filter(|pair| !pair.is_empty()) {
            self.begin_field();
            self.html += pair;
        }
        self
    }

    /// This page with `moves` moves on its board. A page has such a link for every move, and this
    /// is several times quicker than [`Self::with`].
    pub fn after(&self, moves: usize) -> Self {
        let html = String::with_capacity(self.html.len() + 16) + &self.html;
        let mut link = Self { html, ..*self };
        link.begin_field();
        link.html += "at=";
        moves.write_into(&mut link.html, askama::NO_VALUES).expect("a String takes any text");
        link
    }

    fn begin_field(&mut self) {
        self.html += if self.has_query { AMPERSAND } else { "?" };
        self.has_query = true;
    }

    /// Ends the address with the id of an element.
    pub fn at_part(mut self, id: &'static str) -> Self {
        self.html.extend(["#", id]);
        self
    }

    /// As it is written outside HTML.
    pub fn url(&self) -> String {
        Html::trusted(self.html.clone()).to_text()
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
            action: Href { html: Html::text(path).to_string(), has_query: false },
            fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        }
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.html)
    }
}

impl FastWritable for Href {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(out.write_str(&self.html)?)
    }
}

impl HtmlSafe for Href {}

impl Argument for Href {
    fn to_fluent(&self, _: Words) -> fluent_bundle::FluentValue<'static> {
        self.html.clone().into()
    }
}
