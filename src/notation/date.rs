//! The date of a game, as far as its record knows it.

use std::fmt;
use std::str::FromStr;

use time::UtcDateTime;

use crate::time::WallTime;

/// A year, perhaps with its month and day. It prints as `2025-01-30`, `2025-01` or `2025`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: Option<u16>,
    /// Known only if the month is.
    day: Option<u16>,
}

impl Date {
    /// The day, in UTC, of a Unix time in seconds.
    pub(crate) fn from_unix(seconds: u64) -> Option<Self> {
        let date = UtcDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok()?.date();
        let month = u8::from(date.month()).into();
        Some(Self { year: date.year() as u16, month: Some(month), day: Some(date.day().into()) })
    }

    /// The day in UTC.
    pub(crate) fn on(time: WallTime) -> Option<Self> {
        Self::from_unix(time.millis().unsigned_abs() / 1000)
    }

    /// None for 0, which stands for an unknown year.
    pub(crate) fn of_year(year: u16) -> Option<Self> {
        (1..10_000).contains(&year).then_some(Self { year, month: None, day: None })
    }

    pub(crate) const fn year(self) -> u16 {
        self.year
    }

    /// Whether the two may be the same day, as far as each is known.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let agree = |a: Option<u16>, b| a.zip(b).is_none_or(|(a, b): (u16, u16)| a == b);
        self.year == other.year && agree(self.month, other.month) && agree(self.day, other.day)
    }

    /// The Unix time of its first second, or 0 if that is earlier.
    pub(crate) fn to_unix(self) -> u64 {
        let start = calendar_day(self.year, self.month.unwrap_or(1), self.day.unwrap_or(1));
        start.map_or(0, |day| day.midnight().as_utc().unix_timestamp().max(0) as u64)
    }

    /// The year, the month and the day.
    pub const fn parts(self) -> (u16, Option<u16>, Option<u16>) {
        (self.year, self.month, self.day)
    }

    /// Reads a date that starts with its year, such as `2003.12.15_12:33:18.MST` or `1977.??.??`.
    /// Any other order is ambiguous, and gives no date. A month or a day that the calendar does not
    /// have is unknown.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut parts = numbers(text);
        let year =
            parts.next().filter(|year| year.len() == 4)?.parse().ok().filter(|&year| year > 0)?;
        let mut part = || parts.next()?.parse().ok();
        let month = part().filter(|&month| calendar_day(year, month, 1).is_some());
        let day =
            month.and_then(|month| part().filter(|&day| calendar_day(year, month, day).is_some()));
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

/// None if the calendar does not have it.
fn calendar_day(year: u16, month: u16, day: u16) -> Option<time::Date> {
    let month = time::Month::try_from(u8::try_from(month).ok()?).ok()?;
    time::Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok()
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
