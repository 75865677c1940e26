//! The query of an event stream.

use serde::{Deserialize, Serialize};

use crate::web::form::{Field, Flag};

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct EventsQuery {
    format: Field<String>,
    /// End after the first events. The browser then reconnects, and holds no connection meanwhile.
    pub once: Flag,
    /// Differs whenever the page would be rendered differently, so the script opens a new stream.
    look: Field<String>,
}

impl EventsQuery {
    pub fn wants_json(&self) -> bool {
        self.format.text().is_some_and(|format| format.eq_ignore_ascii_case("json"))
    }

    /// Whether one of our pages is following it.
    pub const fn is_for_a_page(&self) -> bool {
        self.look.is_given()
    }

    pub fn for_a_page(look: String) -> Self {
        Self { look: Field::Value(look), ..Self::default() }
    }
}
