//! Remarks in English, for the command line and JSON.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Detail, Remark};
use crate::language::Language;
use crate::rules::{ByColor, Square, Squares};

/// The usual names of the sides.
pub const SIDES: ByColor<&str> = ByColor { black: "Black", white: "White" };

/// One sentence after another, calling the sides by `names`.
pub fn english(remarks: &[Remark], names: ByColor<&str>) -> String {
    remarks
        .iter()
        .map(|remark| say(Language::default(), remark, names))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn say(language: Language, remark: &Remark, names: ByColor<&str>) -> String {
    let value = |detail| match detail {
        Detail::Side(side) => FluentValue::from(names[side]),
        Detail::Number(number) => number.into(),
        Detail::Square(square) => square.name().into(),
        Detail::Listed(squares) => listed(squares).into(),
        Detail::Counted(squares) => squares.len().into(),
        Detail::Running(count) => count.to_string().into(),
    };
    let arguments: FluentArgs =
        remark.details.iter().map(|&(name, it)| (name, value(it))).collect();
    let bundle = language.bundle();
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
