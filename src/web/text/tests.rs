use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use super::catalogue::{Key, patterns};
use super::phrases::opening_key;
use super::{Decimal, Html, Language, Words};
use crate::game::{OfferKind, Opening, TimeControl};
use crate::level::Level;
use crate::notation::Flaw;
use crate::review::{Grade, ReasonKind};
use crate::training::{OwnResult, Phase, Sort};
use crate::web::address::ExportFormat;
use crate::web::theme::Theme;

/// Makes a pseudo-language of English: outside tags, each letter becomes its full-width form.
/// A piece of text may begin inside a tag, after an address.
pub fn disguise(text: &str) -> Cow<'_, str> {
    let mut in_tag = text.find(['<', '>']).is_some_and(|at| text[at..].starts_with('>'));
    let disguised = |c: char| {
        in_tag = (in_tag || c == '<') && c != '>';
        let wide = char::from_u32(u32::from(c) + 0xFEE0);
        wide.filter(|_| c.is_ascii_alphabetic() && !in_tag).unwrap_or(c)
    };
    text.chars().map(disguised).collect()
}

/// What a message is made of, in all its variants.
#[derive(Default)]
struct Contents {
    arguments: BTreeSet<&'static str>,
    references: BTreeSet<&'static str>,
    text: String,
}

impl Contents {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, variants.as_slice()),
            Expression::Inline(inline) => (inline, [].as_slice()),
        };
        variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => self.references.extend([id.name]),
            InlineExpression::StringLiteral { value } => self.text += value,
            other => panic!("these tests do not know {other:?}"),
        }
    }
}

/// A language's messages. Each has the arguments of those that it refers to, and none for the sides.
fn messages(language: Language) -> BTreeMap<Key<'static>, Contents> {
    let all: BTreeMap<_, _> = patterns(language).collect();
    let contents = |pattern| {
        let mut contents = Contents::default();
        contents.add_pattern(pattern);
        contents.references.clone().into_iter().for_each(|id| contents.add_pattern(all[&(id, "")]));
        contents.arguments.retain(|name| !["black", "white"].contains(name));
        contents
    };
    all.iter().map(|(&key, pattern)| (key, contents(pattern))).collect()
}

/// The text of each template and each source file of the site, but for the tests.
fn sources() -> Vec<String> {
    fn read(path: &Path) -> Vec<String> {
        match fs::read_dir(path) {
            _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
            Ok(folder) => folder.flat_map(|entry| read(&entry.unwrap().path())).collect(),
            Err(_) => vec![fs::read_to_string(path).unwrap()],
        }
    }
    ["src/web", "templates"].into_iter().flat_map(|folder| read(folder.as_ref())).collect()
}

/// The literals that calls of `method` start with.
fn literals<'a>(source: &'a str, method: &str) -> Vec<&'a str> {
    let call = format!(".{method}(");
    let rests = source.match_indices(&call).map(|(at, _)| source[at + call.len()..].trim_start());
    rests.filter_map(|rest| rest.strip_prefix('"')?.split('"').next()).collect()
}

/// The English messages that a source file asks for. It panics on one that is missing.
fn asked_in(source: &str, english: &BTreeMap<Key<'static>, Contents>) -> Vec<Key<'static>> {
    let matching = |id: &str, attribute: Option<&str>| {
        let is_it = |key: &Key<'_>| key.0 == id && attribute.is_none_or(|it| key.1 == it);
        let keys: Vec<_> = english.keys().copied().filter(is_it).collect();
        assert!(!keys.is_empty(), "there is no message {id} {attribute:?}");
        keys
    };
    let said = literals(source, "say").into_iter().map(|id| id.split_once('.').unwrap_or((id, "")));
    let chosen = literals(source, "choice").into_iter().flat_map(|id| matching(id, None));
    said.flat_map(|(id, attribute)| matching(id, Some(attribute))).chain(chosen).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let arguments = |language| -> BTreeSet<_> {
        let own = messages(language).into_iter();
        let own = own.filter(|((id, _), _)| !["opening", "month"].contains(id));
        own.map(|(key, contents)| (key, contents.arguments)).collect()
    };
    let english = arguments(Language::default());
    for language in Language::all() {
        let own = arguments(language);
        let differences: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(differences.is_empty(), "{language} differs in {differences:?}");
    }
}

#[test]
fn every_message_that_is_asked_for_exists_and_every_message_is_asked_for() {
    let english = messages(Language::default());
    let asked: BTreeSet<_> = sources().iter().flat_map(|it| asked_in(it, &english)).collect();
    let referred: BTreeSet<_> = english.values().flat_map(|it| &it.references).collect();
    // Lessons and reviews name their own messages, and test that.
    let elsewhere = [
        include_str!("../../../locales/en/lessons.ftl"),
        include_str!("../../../locales/en/reasons.ftl"),
    ];
    let is_elsewhere = |id: &str| elsewhere.iter().any(|text| text.contains(&format!("\n{id} =")));
    let is_used = |key: &&Key<'_>| {
        asked.contains(key)
            || referred.contains(&key.0)
            || key.0.starts_with("side-names")
            || is_elsewhere(key.0)
    };
    let unused: Vec<_> = english.keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn a_file_that_asks_for_a_message_gives_its_arguments() {
    let english = messages(Language::default());
    for source in sources() {
        let given = literals(&source, "with");
        for key in asked_in(&source, &english) {
            let missing = english[&key].arguments.iter().find(|name| !given.contains(name));
            assert_eq!(missing, None, "{key:?}");
        }
    }
}

#[test]
fn a_message_that_a_value_chooses_has_an_attribute_for_each_value() {
    let levels: Vec<_> = Level::VARIANTS.iter().map(|level| level.name()).collect();
    let offers = [OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch].map(OfferKind::name);
    let english = messages(Language::default());
    for (id, values) in [
        ("level", levels.clone()),
        ("level-suits", levels),
        ("offer-own", offers.into()),
        ("offer-other", offers.into()),
        ("games-offer", offers.into()),
        ("idea", ReasonKind::ALL.iter().map(|kind| kind.code()).collect()),
        ("phase", Phase::VARIANTS.iter().map(Into::into).collect()),
        ("own-result", OwnResult::VARIANTS.iter().map(Into::into).collect()),
        ("library-sort", Sort::VARIANTS.iter().map(Into::into).collect()),
        ("grade", Grade::ALL.map(Grade::name).into()),
        ("theme-name", Theme::ALL.iter().map(|theme| theme.name()).collect()),
        ("pick-opening-name", Opening::VARIANTS.iter().map(|opening| opening.name()).collect()),
        ("export-format", ExportFormat::all().map(ExportFormat::name).collect()),
        ("cause-flaw", Flaw::VARIANTS.iter().map(Into::into).collect()),
    ] {
        let attributes = english.keys().filter(|key| key.0 == id).map(|key| key.1);
        assert_eq!(attributes.collect::<BTreeSet<_>>(), values.into_iter().collect(), "{id}");
    }
}

#[test]
fn a_translated_opening_is_one_that_has_a_name() {
    let names = include_str!("../../notation/openings.txt").lines();
    let keys: Vec<_> =
        names.map(|row| opening_key(row.trim().split_once(' ').unwrap().1)).collect();
    for ((id, key), _) in Language::all().flat_map(patterns) {
        assert!(id != "opening" || keys.iter().any(|it| it == key), "{key}");
    }
}

/// A message is printed as it is, also in an attribute if the English has no tags.
#[test]
fn a_translation_has_the_tags_of_the_english_and_no_other_markup() {
    let tags = |text: &str| -> BTreeSet<String> {
        text.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0.to_owned()).collect()
    };
    let english = messages(Language::default());
    for (key, Contents { text, .. }) in Language::all().flat_map(messages) {
        let expected = english.get(&key).map(|it| tags(&it.text)).unwrap_or_default();
        assert_eq!(tags(&text), expected, "{key:?}");
        assert!(!Html(text.into()).plain().0.contains(['"', '&', '>']), "{key:?}");
    }
}

#[test]
fn the_most_wanted_language_that_there_is_wins() {
    for (header, expected) in [
        ("fr-CA,en;q=0.8", Some("fr")),
        ("de, en;q=0.5, JA-jp ; q=0.7", Some("ja")),
        ("ja;q=0.5,fr;q=0.5", Some("ja")),
        ("fr;q=0, de", None),
        ("*, ja;q=x, fra", None),
        ("", None),
    ] {
        assert_eq!(Language::accepted(header).map(Language::tag), expected, "{header}");
    }
}

#[test]
fn an_argument_stays_text() {
    let name = "<b>\"a\" &#60; 'b'</b>";
    let message = Words::english().say("against").with("name", name).html();
    assert_eq!(message.0.matches('<').count(), 2);
    assert_eq!(message.to_text(), format!("against {name}"));
}

#[test]
fn numbers_follow_the_language() {
    let [en, ja, fr] = ["en", "ja", "fr"].map(|tag| Words::new(tag.parse().unwrap(), Theme::Ink));
    let discs = |t: Words, count: u8| t.say("discs").with("count", count).to_string();
    assert_eq!([discs(en, 0), discs(en, 1)], ["0 discs", "1 disc"]);
    assert_eq!([discs(fr, 0), discs(fr, 2)].map(|it| it.ends_with('s')), [false, true]);
    let estimate = en.say("discs").with("count", Decimal { number: 1.0, digits: 1 });
    assert_eq!(estimate.to_string(), "1.0 discs");
    let values = [fr.value(-2.54, false), en.value(-0.04, false), ja.value(10.0, true)];
    assert_eq!(values.map(|it| it.to_string()), ["−2,5", "0.0", "+10"]);
    assert_eq!(en.clock(TimeControl::Increment { base: 90, increment: 2 }).0, "90 s + 2 s");
}

#[test]
fn a_clock_shows_zero_only_when_the_time_is_gone() {
    let face = |millis| Words::english().time_left(Duration::from_millis(millis)).to_string();
    assert_eq!([0, 1, 3_599_001, 93_600_000].map(face), ["0:00", "0:01", "1:00:00", "1 d 2 h"]);
}
