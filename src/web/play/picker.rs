//! Choosing a setup on the home page. Each choice is a link to the setup with that one thing changed.

use crate::game::{Opening, Opponent, Setup, Side, Terms, TimeControl};
use crate::web::address::LineQuery;
use crate::web::parts::Choice;
use crate::web::prelude::*;

const CLOCKS: [TimeControl; 12] = [
    TimeControl::None,
    minutes(1, 0),
    minutes(3, 2),
    minutes(5, 0),
    minutes(5, 3),
    minutes(10, 0),
    minutes(15, 10),
    minutes(20, 0),
    minutes(25, 0),
    minutes(30, 0),
    TimeControl::Days(1),
    TimeControl::Days(3),
];

const fn minutes(base: u16, increment: u16) -> TimeControl {
    TimeControl::Increment { base: base * 60, increment }
}

pub struct Picker {
    pub level: Option<Level>,
    pub online: bool,
    pub opponents: Vec<Choice>,
    pub levels: Vec<LevelChoice>,
    pub sides: Vec<Choice>,
    pub clocks: Vec<Choice>,
    pub openings: Vec<Choice>,
    /// The side, the clock and the opening that are chosen.
    pub summary: Html,
    /// The way out of a custom start.
    pub standard_start: Option<Href>,
    pub friend: Href,
    pub computer: Href,
}

pub struct LevelChoice {
    pub level: Level,
    pub link: Href,
    pub current: bool,
}

/// The values that each part of some terms can take, with their names.
pub struct SetupOptions<'a>(pub Words, pub &'a Terms);

impl SetupOptions<'_> {
    pub fn sides(&self) -> Vec<(Side, Html)> {
        let Self(t, terms) = self;
        let label = |side: Side| {
            side.color().map_or_else(|| t.say("pick-side-random").html(), |color| t.side(color))
        };
        let sides = Side::VARIANTS.iter().filter(|_| terms.setup.opponent != Opponent::Local);
        sides.map(|&side| (side, label(side))).collect()
    }

    /// A link may have a clock that is not one of those offered.
    pub fn clocks(&self) -> Vec<(TimeControl, Html)> {
        let Self(t, terms) = self;
        let own = Some(terms.setup.clock).filter(|clock| !CLOCKS.contains(clock));
        CLOCKS.into_iter().chain(own).map(|clock| (clock, t.clock(clock))).collect()
    }

    pub fn openings(&self) -> Vec<(Opening, Html)> {
        let Self(t, terms) = self;
        let openings = Opening::VARIANTS.iter().filter(|_| terms.start.is_none());
        openings.map(|&it| (it, t.choice("pick-opening-name", it.name()).html())).collect()
    }
}

impl Picker {
    pub fn new(viewer: &Viewer, terms: &Terms) -> Self {
        let t = viewer.words;
        let now = terms.setup;
        let start = LineQuery::start_of(terms);
        let link = |setup| viewer.link(at::Home).with_setup(setup).with(&start);
        let choice = |setup, label| Choice { label, link: link(setup), current: setup == now };
        let against = |opponent| Setup { opponent, ..now };
        let computer = Opponent::Computer(now.opponent.level().unwrap_or_default());
        let opponents = [computer, Opponent::Local, Opponent::Online]
            .map(|it| choice(against(it), t.choice("pick-opponent", it.name()).html()));
        let levels = Level::VARIANTS.iter().filter(|_| now.opponent == computer).map(|&level| {
            let setup = against(Opponent::Computer(level));
            LevelChoice { level, link: link(setup), current: setup == now }
        });
        let options = SetupOptions(t, terms);
        let sides = options.sides().into_iter().map(|(side, it)| choice(Setup { side, ..now }, it));
        let clocks =
            options.clocks().into_iter().map(|(clock, it)| choice(Setup { clock, ..now }, it));
        let openings = options
            .openings()
            .into_iter()
            .map(|(opening, it)| choice(Setup { opening, ..now }, it));
        let [sides, clocks, openings]: [Vec<_>; 3] =
            [sides.collect(), clocks.collect(), openings.collect()];
        let chosen = sides.iter().chain(&clocks).chain(&openings).filter(|choice| choice.current);
        let custom = terms.start.as_ref().map(|_| t.say("pick-custom-short").html());
        Self {
            level: now.opponent.level(),
            online: now.opponent == Opponent::Online,
            opponents: opponents.into(),
            levels: levels.collect(),
            summary: t.dotted(chosen.map(|choice| choice.label.clone()).chain(custom)),
            sides,
            clocks,
            openings,
            standard_start: terms.start.as_ref().map(|_| viewer.link(at::Home).with_setup(now)),
            friend: link(against(Opponent::Online)),
            computer: link(against(computer)),
        }
    }
}
