//! The setup panel. Each choice is a link to the setup with that one thing changed.

use std::sync::Arc;

use askama::Template;
use dashmap::DashMap;

use super::words;
use crate::engine;
use crate::game::{Opening, Opponent, Setup, Side, TimeControl};
use crate::level::Level;
use crate::web::address::Terms;
use crate::web::preferences::Theme;
use crate::web::viewer::Viewer;

const CLOCKS: [TimeControl; 10] = [
    TimeControl::None,
    minutes(1, 0),
    minutes(3, 2),
    minutes(5, 0),
    minutes(5, 3),
    minutes(10, 0),
    minutes(15, 10),
    minutes(30, 0),
    TimeControl::Days(1),
    TimeControl::Days(3),
];

const fn minutes(base: u16, increment: u16) -> TimeControl {
    TimeControl::Increment { base: base * 60, increment }
}

/// The panel has thirty links, and is the same on every page of a setup.
pub type PickerCache = DashMap<(Setup, Theme), Arc<str>>;

const CACHED: usize = 500;

#[derive(Template)]
#[template(path = "game/picker.html")]
pub struct Picker<'a> {
    pub v: &'a Viewer,
    pub terms: &'a Terms,
}

impl Picker<'_> {
    pub fn html(&self) -> Arc<str> {
        let (cache, key) = (&self.v.app.pickers, (self.terms.setup, self.v.prefs.theme));
        if self.terms.start.is_some() {
            return super::render(self).into();
        }
        if let Some(html) = cache.get(&key) {
            return Arc::clone(&html);
        }
        if cache.len() >= CACHED {
            cache.clear();
        }
        Arc::clone(&cache.entry(key).or_insert(super::render(self).into()))
    }

    fn opponents(&self) -> [(Setup, &'static str); 3] {
        let computer = Opponent::Computer(self.terms.setup.opponent.level().unwrap_or_default());
        [(computer, "Computer"), (Opponent::Local, "Same screen"), (Opponent::Online, "Online")]
            .map(|(opponent, label)| (Setup { opponent, ..self.terms.setup }, label))
    }

    fn levels(&self) -> [(Setup, Level); 10] {
        Level::ALL
            .map(|level| (Setup { opponent: Opponent::Computer(level), ..self.terms.setup }, level))
    }

    fn sides(&self) -> [(Setup, &'static str); 3] {
        Side::ALL.map(|side| {
            (
                Setup { side, ..self.terms.setup },
                side.color().map_or("Random", |color| self.v.side(color)),
            )
        })
    }

    fn clocks(&self) -> [(Setup, String); 10] {
        CLOCKS.map(|clock| (Setup { clock, ..self.terms.setup }, words::time_control(clock)))
    }

    fn openings(&self) -> [(Setup, &'static str); 2] {
        [(Opening::Standard, "Standard"), (Opening::Random, "Random eight moves")]
            .map(|(opening, label)| (Setup { opening, ..self.terms.setup }, label))
    }

    fn query(&self, setup: &Setup) -> Terms {
        Terms { setup: *setup, start: self.terms.start.clone() }
    }
}
