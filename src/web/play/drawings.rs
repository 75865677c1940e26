//! Game pages that have been drawn lately.
//!
//! Spectators, reloads, and a page that waits without script all ask for the same revision again
//! and again, and only its clocks differ. So a page is kept with its clocks cut out.

use std::sync::{Arc, LazyLock};

use askama::Template;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::facts::Facts;
use crate::game::{GameId, Rev};
use crate::player::Tally;
use crate::rules::{ByColor, Color};
use crate::services::{Stake, Whereabouts};
use crate::time::WallTime;
use crate::web::me::Calls;
use crate::web::page::Page;
use crate::web::parts::Clock;
use crate::web::preferences::Preferences;
use crate::web::text::Words;

/// About two thousand pages.
const KEPT_BYTES: u64 = 32 << 20;

static DRAWINGS: LazyLock<Cache<Key, Arc<Drawing>, BySize>> =
    LazyLock::new(|| Cache::with_weighter(2000, KEPT_BYTES, BySize));

/// A later drawing with the same key replaces an earlier.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    game: GameId,
    seats_held: [bool; 2],
    words: Words,
    reload_mark: u8,
}

/// Everything else that a page is drawn from.
#[derive(PartialEq)]
struct Inputs {
    revision: (Rev, WallTime),
    prefs: Preferences,
    waiting: usize,
    calls: Calls,
    stakes: ByColor<Option<Stake>>,
    blocks_cookies: bool,
    whereabouts: ByColor<Whereabouts>,
    gone: Option<Color>,
    leads_back: bool,
    /// Against the computer: this visit's results, and the record at this level.
    tallies: Option<[Tally; 2]>,
}

struct Drawing {
    inputs: Inputs,
    /// What comes before each clock, and after the last.
    pieces: Vec<Box<str>>,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Drawing>> for BySize {
    fn weight(&self, _: &Key, drawing: &Arc<Drawing>) -> u64 {
        drawing.size() as u64
    }
}

#[derive(Template)]
#[template(path = "parts/clock.html")]
struct ClockMarkup {
    clock: Clock,
}

/// A game's page with nothing asked of it, no notice and no cover. `draw` makes it afresh.
pub fn page(
    facts: &Facts<'_>,
    page: Page,
    reload_mark: u8,
    draw: impl FnOnce(Page) -> String,
) -> String {
    let Facts { t, viewer, game, role, attendance, .. } = *facts;
    let seats_held = Color::BOTH.map(|color| role.holds(color));
    let key = Key { game: game.id(), seats_held, words: t, reload_mark };
    let inputs = Inputs {
        revision: (game.rev(), game.updated()),
        prefs: viewer.prefs,
        waiting: page.waiting,
        calls: page.calls.clone(),
        stakes: facts.stakes,
        blocks_cookies: page.blocks_cookies,
        whereabouts: attendance.seats,
        gone: attendance.gone(game),
        leads_back: facts.way_back().is_some(),
        tallies: game
            .setup()
            .opponent
            .level()
            .map(|it| [viewer.session_tally(), viewer.record(it)]),
    };
    let clocks: Vec<_> = facts.clocks().map(|clock| ClockMarkup { clock }.to_string()).collect();
    if let Some(drawing) = DRAWINGS.get(&key).filter(|drawing| drawing.inputs == inputs) {
        let text = drawing.with(&clocks);
        debug_assert_eq!(text, draw(page), "the page depends on something that `Inputs` lacks");
        return text;
    }
    let text = draw(page);
    DRAWINGS.insert(key, Arc::new(Drawing { inputs, pieces: cut(&text, &clocks) }));
    text
}

fn cut(mut text: &str, clocks: &[String]) -> Vec<Box<str>> {
    let mut pieces = Vec::new();
    for clock in clocks {
        let (before, after) =
            text.split_once(clock.trim()).expect("a page has its clocks in order");
        pieces.push(before.into());
        text = after;
    }
    pieces.push(text.into());
    pieces
}

impl Drawing {
    fn size(&self) -> usize {
        self.pieces.iter().map(|piece| piece.len()).sum()
    }

    fn with(&self, clocks: &[String]) -> String {
        let size = self.size() + clocks.iter().map(String::len).sum::<usize>();
        let start = String::with_capacity(size) + &self.pieces[0];
        let rest = clocks.iter().zip(&self.pieces[1..]);
        rest.fold(start, |text, (clock, piece)| text + clock.trim() + piece)
    }
}
