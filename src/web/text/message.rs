//! One message with its arguments. A catalogue's text is HTML, and an argument is escaped.

use std::borrow::Cow;
use std::fmt;

use askama::filters::HtmlSafe;
use askama::{FastWritable, Values};
use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{Entry, Words};
use super::html::Html;
use crate::player::PlayerName;
use crate::rules::{Color, Square};

pub struct Message {
    words: Words,
    entry: &'static Entry,
    arguments: FluentArgs<'static>,
}

/// What a message can be given.
pub trait Argument {
    /// A number, or HTML.
    fn to_fluent(&self, words: Words) -> FluentValue<'static>;
}

impl Words {
    /// The message `id`, or with `id.attribute` one of its attributes.
    pub fn say(self, id: &str) -> Message {
        self.find(id).unwrap_or_else(|| panic!("no message {id}"))
    }

    /// The attribute of a message that a value names.
    pub fn choice(self, id: &str, attribute: &str) -> Message {
        self.say(&[id, attribute].join("."))
    }

    pub(super) fn find(self, id: &str) -> Option<Message> {
        let entry = self.0.messages.get(id)?;
        let mut arguments = FluentArgs::new();
        if entry.fixed.is_none() {
            arguments = FluentArgs::with_capacity(6);
            arguments.set("black", self.0.sides.black.as_str());
            arguments.set("white", self.0.sides.white.as_str());
        }
        Some(Message { words: self, entry, arguments })
    }
}

impl Message {
    pub fn with(mut self, name: &'static str, value: impl Argument) -> Self {
        self.arguments.set(name, value.to_fluent(self.words));
        self
    }

    pub fn html(&self) -> Html {
        Html(match &self.entry.fixed {
            Some(text) => Cow::Borrowed(text),
            None => {
                let mut text = String::with_capacity(96);
                self.write(&mut text).expect("a String takes any text");
                Cow::Owned(text)
            }
        })
    }

    /// Without its tags, for an attribute or a title.
    pub fn plain(&self) -> Html {
        self.html().plain()
    }

    fn write(&self, mut out: &mut dyn fmt::Write) -> fmt::Result {
        if let Some(text) = &self.entry.fixed {
            return out.write_str(text);
        }
        let bundle = self.entry.bundle;
        let mut errors = Vec::new();
        bundle.write_pattern(&mut out, self.entry.pattern, Some(&self.arguments), &mut errors)?;
        debug_assert!(errors.is_empty(), "{errors:?}");
        Ok(())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

impl FastWritable for Message {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.write(out)?)
    }
}

impl HtmlSafe for Message {}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self, words: Words) -> FluentValue<'static> {
        (**self).to_fluent(words)
    }
}

impl Argument for str {
    fn to_fluent(&self, _: Words) -> FluentValue<'static> {
        FluentValue::String(Html::text(self).0)
    }
}

impl Argument for String {
    fn to_fluent(&self, words: Words) -> FluentValue<'static> {
        self.as_str().to_fluent(words)
    }
}

impl Argument for Html {
    fn to_fluent(&self, _: Words) -> FluentValue<'static> {
        FluentValue::String(self.0.clone())
    }
}

impl Argument for Message {
    fn to_fluent(&self, _: Words) -> FluentValue<'static> {
        FluentValue::String(self.html().0)
    }
}

impl Argument for PlayerName {
    fn to_fluent(&self, words: Words) -> FluentValue<'static> {
        FluentValue::String(words.name(self).0)
    }
}

impl Argument for Square {
    fn to_fluent(&self, _: Words) -> FluentValue<'static> {
        self.name().into()
    }
}

/// The side's name in the reader's theme.
impl Argument for Color {
    fn to_fluent(&self, words: Words) -> FluentValue<'static> {
        words.0.sides[*self].as_str().into()
    }
}

/// A number that chooses a plural form as it is written: in English, `1.0 discs`.
pub struct Decimal {
    pub number: f32,
    /// After the decimal mark.
    pub digits: usize,
}

impl Argument for Decimal {
    fn to_fluent(&self, _: Words) -> FluentValue<'static> {
        FluentValue::try_number(&format!("{:.*}", self.digits, self.number)).into_owned()
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn to_fluent(&self, _: Words) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )+};
}

numbers_are_arguments!(u8, u16, u32, u64, usize, i32, i64);
