use std::collections::BTreeSet;
use std::time::Duration;

use strum::VariantArray;

use super::phrases::opening_key;
use super::{Decimal, Language, Words};
use crate::game::{OfferKind, Opening, TimeControl};
use crate::level::{Character, Level};
use crate::notation::Flaw;
use crate::review::{Grade, ReasonKind};
use crate::rules::Color;
use crate::training::{OwnResult, Phase, Sort};
use crate::web::address::ExportFormat;
use crate::web::theme::Theme;

#[test]
fn what_is_not_translated_is_in_english() {
    let t = Words::new("qaa".parse().unwrap(), Theme::Violet);
    assert_eq!(t.level(Level::Easy).0, "1");
    assert_eq!(t.level(Level::Medium).0, "Medium");
    assert_eq!(t.side(Color::White).0, "Ring");
    assert_eq!(t.say("discs").with("count", 2).to_string(), "2 discs");
    assert_eq!(t.say("date-month").with("year", 2001).with("month", 2).to_string(), "2001/Feb");
}

#[test]
fn a_message_that_a_value_chooses_has_an_attribute_for_each_value() {
    let levels: Vec<_> = Level::VARIANTS.iter().map(|level| level.name()).collect();
    let offers = [OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch].map(OfferKind::name);
    for (id, values) in [
        ("level", levels.clone()),
        ("level-suits", levels),
        ("offer-own", offers.into()),
        ("offer-other", offers.into()),
        ("games-offer", offers.into()),
        ("idea", ReasonKind::ALL.iter().map(|kind| kind.code()).collect()),
        ("fault", ReasonKind::ALL.iter().map(|kind| kind.code()).collect()),
        ("phase", Phase::VARIANTS.iter().map(Into::into).collect()),
        ("own-result", OwnResult::VARIANTS.iter().map(Into::into).collect()),
        ("library-sort", Sort::VARIANTS.iter().map(Into::into).collect()),
        ("grade", Grade::ALL.map(Grade::name).into()),
        ("theme-name", Theme::ALL.iter().map(|theme| theme.name()).collect()),
        ("pick-opening-name", Opening::VARIANTS.iter().map(|opening| opening.name()).collect()),
        ("export-format", ExportFormat::all().map(ExportFormat::name).collect()),
        ("character", Character::VARIANTS.iter().map(|it| it.name()).collect()),
        ("character-habit", Character::VARIANTS.iter().map(|it| it.name()).collect()),
        ("export-keeps", ExportFormat::all().map(ExportFormat::name).collect()),
        ("cause-flaw", Flaw::VARIANTS.iter().map(Into::into).collect()),
    ] {
        let keys = Words::english().0.messages.keys();
        let attributes = keys.filter_map(|key| key.strip_prefix(id)?.strip_prefix('.'));
        assert_eq!(attributes.collect::<BTreeSet<_>>(), values.into_iter().collect(), "{id}");
    }
}

#[test]
fn a_translated_opening_is_one_that_has_a_name() {
    let names = include_str!("../../notation/openings.txt").lines();
    let keys: Vec<_> =
        names.map(|row| opening_key(row.trim().split_once(' ').unwrap().1)).collect();
    for (key, _) in Language::all().flat_map(Language::patterns) {
        assert!(!key.starts_with("opening.") || keys.contains(&key), "{key}");
    }
}

#[test]
fn the_most_wanted_language_that_there_is_wins() {
    for (header, expected) in [
        ("fr-CA,en;q=0.8", Some("fr")),
        ("xx, en;q=0.5, JA-jp ; q=0.7", Some("ja")),
        ("ja;q=0.5,fr;q=0.5", Some("ja")),
        ("fr;q=0, xx", None),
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
fn the_first_of_a_month_is_an_ordinal_in_french() {
    let french = Words::new("fr".parse().unwrap(), Theme::Ink);
    let dates = ["2025-03-01", "2025-03-21"].map(|date| french.date(date.parse().unwrap()).0);
    assert_eq!(dates, ["1er mars 2025", "21 mars 2025"]);
}

#[test]
fn a_clock_shows_zero_only_when_the_time_is_gone() {
    let face = |millis| Words::english().time_left(Duration::from_millis(millis)).to_string();
    assert_eq!([0, 1, 3_599_001, 93_600_000].map(face), ["0:00", "0:01", "1:00:00", "1 d 2 h"]);
}
