//! The languages that there are, and choosing one.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub(super) struct Source {
    pub tag: &'static str,
    pub text: &'static str,
    /// Changes each piece of text as it is printed.
    pub transform: Option<fn(&str) -> Cow<'_, str>>,
}

/// The catalogue in one folder of `locales`.
macro_rules! source {
    ($tag:literal) => {
        source!($tag: "site", "setup", "game", "study", "you", "guide", "learn", "lessons", "reasons",
            "problems", "openings", "explorer", "library", "tournaments", "accounts", "meeting")
    };
    ($tag:literal: $($file:literal),+) => {
        Source {
            tag: $tag,
            text: concat!($(include_str!(concat!("../../../locales/", $tag, "/", $file, ".ftl")), "\n"),+),
            transform: None,
        }
    };
}

/// English comes first.
pub(super) const SOURCES: &[Source] = &[
    source!("en"),
    source!("ja"),
    source!("fr"),
    #[cfg(test)]
    Source { tag: "qps", transform: Some(super::tests::disguise), ..source!("en") },
];

/// A language that has a catalogue. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(pub(super) u8);

#[derive(Debug, thiserror::Error)]
#[error("the languages are {}", Language::all().map(Language::tag).collect::<Vec<_>>().join(", "))]
pub struct UnknownLanguage;

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len() as u8).map(Self)
    }

    pub fn tag(self) -> &'static str {
        SOURCES[usize::from(self.0)].tag
    }

    /// The language of a tag in either case, or else of its first part: `fr-CA` is French.
    pub fn matching(tag: &str) -> Option<Self> {
        let find = |tag| Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        find(tag).or_else(|| find(tag.split_once('-')?.0))
    }

    /// The most wanted in an `Accept-Language` header. Of equals, the first.
    pub fn accepted(header: &str) -> Option<Self> {
        let weighed = header.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let language = Self::matching(tag.trim())?;
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            (weight > 0.0).then_some((language, weight))
        });
        weighed.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        Self::matching(tag).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
