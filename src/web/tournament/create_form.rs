//! The form for a new tournament, and the rules that it stands for.

use strum::{Display, EnumString, IntoStaticStr};

use crate::game::{Opening, Refusal, Setup, Terms, TimeControl};
use crate::tournament::{Format, Rules, Title, Venue, limits};
use crate::web::parts::SelectOption;
use crate::web::play::SetupOptions;
use crate::web::prelude::*;

const USUAL_ROUNDS: u32 = 5;
const USUAL_MINUTES: u32 = 30;

/// What the form suggests. A post with no clock has none, as for a game.
const SUGGESTED_CLOCK: TimeControl = TimeControl::Increment { base: 300, increment: 3 };

const BREAKS: [u32; 5] = [30, 60, 120, 300, 600];

/// A format without its particulars.
#[derive(Clone, Copy, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum FormatKind {
    #[default]
    Swiss,
    RoundRobin,
    Arena,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CreateForm {
    name: Field<String>,
    format: Field<FormatKind>,
    rounds: Field<u32>,
    minutes: Field<u32>,
    double: Flag,
    clock: Field<TimeControl>,
    opening: Field<Opening>,
    venue: Field<Venue>,
    brightwell: Field<f64>,
    #[serde(rename = "break")]
    break_seconds: Field<u32>,
    pub listed: Flag,
    rated: Flag,
    pub key: Field<Uuid>,
}

/// The form, as it is shown.
pub struct CreateFields {
    pub name: String,
    pub kind: &'static str,
    pub rounds: String,
    pub minutes: String,
    pub double: bool,
    pub venues: Vec<SelectOption>,
    pub clocks: Vec<SelectOption>,
    pub openings: Vec<SelectOption>,
    pub breaks: Vec<SelectOption>,
    pub brightwell: String,
    pub listed: bool,
    pub rated: bool,
}

impl FormatKind {
    pub const fn of(format: Format) -> Self {
        match format {
            Format::Swiss { .. } => Self::Swiss,
            Format::RoundRobin { .. } => Self::RoundRobin,
            Format::Arena { .. } => Self::Arena,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl CreateForm {
    /// The fields of the other formats are ignored, since the form sends them all.
    pub fn rules(&self) -> Result<Rules, Problem> {
        let title = self.name.text().and_then(Title::parse).ok_or(Problem::BadTitle)?;
        let format = match self.format.known("format", FormatKind::VARIANTS)?.unwrap_or_default() {
            FormatKind::RoundRobin => Format::RoundRobin { double: self.double.is_given() },
            FormatKind::Swiss => Format::Swiss {
                rounds: self.rounds.within("rounds", limits::ROUNDS)?.unwrap_or(USUAL_ROUNDS),
            },
            FormatKind::Arena => Format::Arena {
                minutes: self.minutes.within("minutes", limits::MINUTES)?.unwrap_or(USUAL_MINUTES),
            },
        };
        let venue = self.venue.known("venue", Venue::VARIANTS)?.unwrap_or_default();
        if format.is_arena() && venue == Venue::Board {
            return Err(Problem::ArenaOverTheBoard);
        }
        if self.rated.is_given() && venue == Venue::Board {
            return Err(Refusal::CannotBeRated.into());
        }
        Ok(Rules {
            rated: self.rated.is_given(),
            title,
            format,
            venue,
            clock: self.clock.known("clock", None::<TimeControl>)?.unwrap_or_default(),
            opening: self.opening.known("opening", Opening::VARIANTS)?.unwrap_or_default(),
            brightwell: self.brightwell.within("brightwell", limits::BRIGHTWELL)?,
            break_seconds: self.break_seconds.within("break", limits::BREAK_SECONDS)?,
        })
    }

    pub fn fields(&self, t: Words) -> CreateFields {
        let clock = self.clock.value().unwrap_or(SUGGESTED_CLOCK);
        let terms = Terms { setup: Setup { clock, ..Setup::default() }, start: None };
        let options = SetupOptions(t, &terms);
        let venues = Venue::VARIANTS.iter().map(|&it| (it, t.choice("venue", it.into()).html()));
        let chosen_break = self.break_seconds.value();
        let breaks = BREAKS.into_iter().chain(chosen_break.filter(|it| !BREAKS.contains(it)));
        let breaks = breaks.map(|seconds| {
            let message = match seconds % 60 {
                0 => t.say("break-minutes").with("minutes", seconds / 60),
                _ => t.say("break-seconds").with("seconds", seconds),
            };
            (seconds.to_string(), message.html())
        });
        let breaks = [(String::new(), t.say("break-none").html())].into_iter().chain(breaks);
        CreateFields {
            name: self.name.shown(),
            kind: self.format.value().unwrap_or_default().name(),
            rounds: self.rounds.typed().unwrap_or_else(|| USUAL_ROUNDS.to_string()),
            minutes: self.minutes.typed().unwrap_or_else(|| USUAL_MINUTES.to_string()),
            double: self.double.is_given(),
            venues: SelectOption::list(venues, &self.venue.shown()),
            clocks: SelectOption::list(options.clocks(), &clock.to_string()),
            openings: SelectOption::list(options.openings(), &self.opening.shown()),
            breaks: SelectOption::list(breaks, &self.break_seconds.shown()),
            brightwell: self.brightwell.shown(),
            listed: self.listed.is_given(),
            rated: self.rated.is_given(),
        }
    }
}
