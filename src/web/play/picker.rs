//! Choosing a setup on the home page. Each choice is a link to the setup with that one thing changed.

use crate::game::{Opening, Opponent, Setup, Side, Terms, TimeControl};
use crate::web::address::{LineQuery, NewGameForm};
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

/// The levels that are in sight without opening the whole setup.
const USUAL_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

const fn minutes(base: u16, increment: u16) -> TimeControl {
    TimeControl::Increment { base: base * 60, increment }
}

pub struct Picker {
    pub is_open: bool,
    pub online: bool,
    /// An icon's name.
    pub face: &'static str,
    pub opponent: Html,
    /// The clock, if there is one.
    pub clock: Option<Html>,
    pub usual_levels: [Choice; 3],
    pub opponents: Vec<Choice>,
    pub levels: Vec<LevelChoice>,
    pub sides: Vec<Choice>,
    pub clocks: Vec<Choice>,
    pub openings: Vec<Choice>,
    /// What else is chosen.
    pub summary: Html,
    /// The way out of a custom start.
    pub standard_start: Option<Href>,
    pub friend: Href,
    /// The same setup, closed.
    pub done: Href,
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
    pub fn new(viewer: &Viewer, terms: &Terms, is_open: bool) -> Self {
        let t = viewer.words;
        let now = terms.setup;
        let start = LineQuery::start_of(terms);
        let link = |setup| viewer.link(at::Home).with_setup(setup).with(&start);
        let choosing = NewGameForm { choosing: Flag::when(true), ..NewGameForm::default() };
        // With no script, a choice's page opens at the part of the setup that it was made in.
        let choice = |part, setup, label| Choice {
            label,
            link: link(setup).with(&choosing).at_part(part),
            current: setup == now,
        };
        let against = |opponent| Setup { opponent, ..now };
        let computer = Opponent::Computer(now.opponent.level().unwrap_or_default());
        let opponents = [computer, Opponent::Local, Opponent::Online].map(|it| {
            choice("opponents", against(it), t.choice("pick-opponent", it.name()).html())
        });
        let levels = Level::VARIANTS.iter().filter(|_| now.opponent == computer).map(|&level| {
            let Choice { link, current, .. } =
                choice("levels", against(Opponent::Computer(level)), Html::default());
            LevelChoice { level, link, current }
        });
        let usual_level = |level| {
            let setup = against(Opponent::Computer(level));
            Choice { label: t.level(level), link: link(setup), current: setup == now }
        };
        let options = SetupOptions(t, terms);
        let side = |(side, label)| choice("sides", Setup { side, ..now }, label);
        let clock = |(clock, label)| choice("clocks", Setup { clock, ..now }, label);
        let opening = |(opening, label)| choice("openings", Setup { opening, ..now }, label);
        let (face, opponent) = match now.opponent {
            Opponent::Computer(level) => {
                ("computer", t.say("pick-computer-level").with("level", t.level(level)))
            }
            Opponent::Local => ("people", t.say("pick-local")),
            Opponent::Online => ("globe", t.say("pick-online")),
        };
        Self {
            is_open,
            online: now.opponent == Opponent::Online,
            face,
            opponent: opponent.html(),
            clock: (now.clock != TimeControl::None).then(|| t.clock(now.clock)),
            usual_levels: USUAL_LEVELS.map(usual_level),
            opponents: opponents.into(),
            levels: levels.collect(),
            sides: options.sides().into_iter().map(side).collect(),
            clocks: options.clocks().into_iter().map(clock).collect(),
            openings: options.openings().into_iter().map(opening).collect(),
            summary: summary(t, terms),
            standard_start: terms.start.as_ref().map(|_| viewer.link(at::Home).with_setup(now)),
            friend: link(against(Opponent::Online)),
            done: link(now),
        }
    }
}

fn summary(t: Words, terms: &Terms) -> Html {
    let Setup { opponent, side, clock, opening } = terms.setup;
    let side = match side.color() {
        _ if opponent == Opponent::Local => None,
        Some(color) => Some(t.say("pick-you-play").with("side", color)),
        None => Some(t.say("pick-either-side")),
    };
    let parts = [
        side,
        (clock == TimeControl::None).then(|| t.say("clock-none")),
        (opening == Opening::Random).then(|| t.say("terms-random-opening")),
        terms.start.as_ref().map(|_| t.say("pick-custom-short")),
    ];
    t.dotted(parts.into_iter().flatten().map(|part| part.html()))
}
