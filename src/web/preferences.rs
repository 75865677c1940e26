//! What a browser remembers about how its owner likes to play.

use std::fmt;

use crate::rules::ByColor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Ink,
    Violet,
    Felt,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Ink, Self::Violet, Self::Felt];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Ink => "ink",
            Self::Violet => "violet",
            Self::Felt => "felt",
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Ink => "Ink",
            Self::Violet => "Violet",
            Self::Felt => "Felt",
        }
    }

    /// What the two sides are called.
    pub const fn sides(self) -> ByColor<&'static str> {
        match self {
            Self::Violet => ByColor { black: "Solid", white: "Ring" },
            Self::Ink | Self::Felt => ByColor { black: "Black", white: "White" },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub theme: Theme,
    pub hints: bool,
    /// A first tap previews a move and a second plays it.
    pub confirm: bool,
    pub sound: bool,
    /// Without script, a page that is waiting reloads itself.
    pub refresh: bool,
    /// Single letters are shortcuts.
    pub letters: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::Ink,
            hints: true,
            confirm: false,
            sound: false,
            refresh: true,
            letters: true,
        }
    }
}

impl Preferences {
    fn switches(&mut self) -> [(&'static str, &mut bool); 5] {
        let Self { hints, confirm, sound, refresh, letters, theme: _ } = self;
        [
            ("hints", hints),
            ("confirm", confirm),
            ("sound", sound),
            ("refresh", refresh),
            ("letters", letters),
        ]
    }

    /// Sets one preference. False if there is one of that name and it cannot take the value.
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        if name == "theme" {
            let theme =
                Theme::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(value));
            return theme.map(|theme| self.theme = theme).is_some();
        }
        let on = [("on", true), ("off", false)]
            .into_iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(value));
        let switch = self.switches().into_iter().find(|(known, _)| *known == name);
        switch.is_none_or(|(_, switch)| on.map(|(_, on)| *switch = on).is_some())
    }

    /// Reads what [`fmt::Display`] wrote. What it does not know keeps its default.
    pub fn from_cookie(value: &str) -> Self {
        let mut preferences = Self::default();
        for (name, value) in value.split('.').filter_map(|pair| pair.split_once('-')) {
            preferences.set(name, value);
        }
        preferences
    }
}

impl fmt::Display for Preferences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "theme-{}", self.theme.name())?;
        let mut copy = *self;
        copy.switches()
            .into_iter()
            .try_for_each(|(name, on)| write!(f, ".{name}-{}", if *on { "on" } else { "off" }))
    }
}
