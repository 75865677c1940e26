//! Remarks in English, for the command line and JSON.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Detail, Remark};
use crate::rules::{ByColor, Square, Squares};

/// The usual names of the sides.
pub const SIDES: ByColor<&str> = ByColor { black: "Black", white: "White" };

pub(super) type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> =
    LazyLock::new(|| bundle("en", include_str!("../../locales/en/reasons.ftl")));

/// One sentence after another, calling the sides by `names`.
pub fn english(remarks: &[Remark], names: ByColor<&str>) -> String {
    remarks.iter().map(|remark| say(&ENGLISH, remark, names)).collect::<Vec<_>>().join(" ")
}

pub(super) fn bundle(language: &str, messages: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    let messages =
        FluentResource::try_new(messages.to_owned()).expect("a catalogue is valid Fluent");
    bundle.add_resource(messages).expect("no message is defined twice");
    bundle
}

pub(super) fn say(bundle: &Bundle, remark: &Remark, names: ByColor<&str>) -> String {
    let value = |detail| match detail {
        Detail::Side(side) => FluentValue::from(names[side]),
        Detail::Number(number) => number.into(),
        Detail::Square(square) => square.name().into(),
        Detail::Listed(squares) => listed(squares).into(),
        Detail::Counted(squares) => squares.len().into(),
    };
    let arguments: FluentArgs =
        remark.details.iter().map(|&(name, it)| (name, value(it))).collect();
    let pattern = bundle.get_message(remark.id).and_then(|message| message.value());
    let pattern = pattern.expect("every remark has a message");
    let mut errors = Vec::new();
    let sentence = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{}: {errors:?}", remark.id);
    sentence
}

/// `a1, b2 and c3`.
fn listed(squares: Squares) -> String {
    match &squares.iter().map(Square::name).collect::<Vec<_>>()[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        few => few.concat(),
    }
}
