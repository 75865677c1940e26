//! The date of a game, as far as its record knows it.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, UNIX_EPOCH};

use crate::time::WallTime;

/// A year, perhaps with its month and day. It prints as `2025-01-30`, `2025-01` or `2025`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: Option<u16>,
    /// Known only if the month is.
    day: Option<u16>,
}

/// The first second of the year 10000.
const END_OF_TIME: u64 = 253_402_300_800;

impl Date {
    /// The day, in UTC, of a Unix time in seconds.
    pub fn from_unix(seconds: u64) -> Option<Self> {
        let time = (seconds < END_OF_TIME).then(|| UNIX_EPOCH + Duration::from_secs(seconds))?;
        Self::parse(&humantime::format_rfc3339(time).to_string())
    }

    /// The day in UTC.
    pub fn on(time: WallTime) -> Option<Self> {
        Self::from_unix(time.millis().unsigned_abs() / 1000)
    }

    /// None for 0, which stands for an unknown year.
    pub fn of_year(year: u16) -> Option<Self> {
        (1..10_000).contains(&year).then_some(Self { year, month: None, day: None })
    }

    pub const fn year(self) -> u16 {
        self.year
    }

    /// Whether the two may be the same day, as far as each is known.
    pub fn overlaps(self, other: Self) -> bool {
        let agree = |a: Option<u16>, b| a.zip(b).is_none_or(|(a, b): (u16, u16)| a == b);
        self.year == other.year && agree(self.month, other.month) && agree(self.day, other.day)
    }

    /// The Unix time of its first second, or 0 if that is earlier.
    pub fn to_unix(self) -> u64 {
        let month = format!("{:04}-{:02}-01T00:00:00Z", self.year, self.month.unwrap_or(1));
        let start =
            humantime::parse_rfc3339(&month).ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        start.map_or(0, |start| start.as_secs() + u64::from(self.day.unwrap_or(1) - 1) * 86_400)
    }

    /// The year, the month and the day.
    pub const fn parts(self) -> (u16, Option<u16>, Option<u16>) {
        (self.year, self.month, self.day)
    }

    /// Reads a date that starts with its year, such as `2003.12.15_12:33:18.MST` or `1977.??.??`.
    /// Any other order is ambiguous, and gives no date. A month or a day that the calendar does not
    /// have is unknown.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = numbers(text);
        let year =
            parts.next().filter(|year| year.len() == 4)?.parse().ok().filter(|&year| year > 0)?;
        let mut part = |most| parts.next()?.parse().ok().filter(|n| (1..=most).contains(n));
        let month = part(12);
        let day = month.and_then(|month| part(days_in(year, month)?));
        Some(Self { year, month, day })
    }

    /// As PGN has it: `1977.??.??`.
    pub(super) fn dotted(self) -> String {
        let part = |n: Option<u16>| n.map_or("??".to_owned(), |n| format!("{n:02}"));
        format!("{:04}.{}.{}", self.year, part(self.month), part(self.day))
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.trim().split(|c: char| !c.is_ascii_digit())
}

fn days_in(year: u16, month: u16) -> Option<u16> {
    let month = time::Month::try_from(u8::try_from(month).ok()?).ok()?;
    Some(month.length(year.into()).into())
}

/// For a date that somebody typed, which is refused if the calendar does not have it.
impl FromStr for Date {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let date = Self::parse(text).ok_or(())?;
        let written = numbers(text).take(3).take_while(|number| !number.is_empty()).count();
        let known = 1 + [date.month, date.day].iter().flatten().count();
        (known == written).then_some(date).ok_or(())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].iter().flatten().try_for_each(|n| write!(f, "-{n:02}"))
    }
}
