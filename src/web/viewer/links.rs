//! Links, as they are written for one request.

use std::sync::Arc;

use axum::http::Uri;
use axum_extra::routing::TypedPath;

use crate::web::address::{Href, LoginQuery, at};
use crate::web::form::Field;
use crate::web::site::Site;
use crate::web::text::Language;

/// The field of any page's query that chooses its language.
const LANGUAGE_FIELD: &str = "lang";

#[derive(Clone)]
pub struct Links {
    pub(super) site: Arc<Site>,
    /// The start of absolute links: `https://example.org`.
    pub(super) origin: String,
    /// The request's address, without the base path.
    pub uri: Uri,
}

impl Links {
    pub fn to(&self, path: impl TypedPath) -> Href {
        Href::new(&self.site.base, &path)
    }

    /// The sign-in page, which then leads on to `back`.
    pub fn sign_in(&self, back: &Href) -> Href {
        self.to(at::Login).with(&LoginQuery { back: Field::Value(back.under(&self.site.base)) })
    }

    /// The page that a form says to go back to, if it is one of ours.
    pub fn back_to(&self, path: &Field<String>) -> Option<Href> {
        // Browsers read `//`, `/\` and the like as the start of another site's address.
        let is_ours = |path: &&str| {
            path.starts_with('/')
                && !path.starts_with("//")
                && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
        };
        path.text().filter(is_ours).map(|path| Href::requested(&self.site.base, path))
    }

    /// A link that works from anywhere.
    pub fn absolute(&self, link: &Href) -> String {
        [&self.origin, link.url().as_str()].concat()
    }

    /// The request's address without the base path, or any language that would override a new choice.
    pub fn here(&self) -> String {
        let is_kept = |pair: &&str| {
            !pair.split('=').next().unwrap_or(pair).eq_ignore_ascii_case(LANGUAGE_FIELD)
        };
        let pairs = self.uri.query().into_iter().flat_map(|query| query.split('&')).filter(is_kept);
        pairs.enumerate().fold(self.uri.path().to_owned(), |address, (index, pair)| {
            address + if index == 0 { "?" } else { "&" } + pair
        })
    }

    /// The language that the request's address asks for.
    pub(super) fn language(&self) -> Option<Language> {
        let mut pairs = self.uri.query()?.split('&').filter_map(|pair| pair.split_once('='));
        Language::matching(pairs.find(|(name, _)| name.eq_ignore_ascii_case(LANGUAGE_FIELD))?.1)
    }
}
