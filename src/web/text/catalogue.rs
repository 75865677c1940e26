//! The catalogues, read once. A message that takes no arguments is formatted then too.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast;
use rustc_hash::FxHashMap;

use super::language::{Language, SOURCES};
use crate::rules::ByColor;
use crate::web::theme::Theme;

pub(super) type Bundle = FluentBundle<&'static FluentResource>;

/// A message's id, and its attribute or else nothing.
pub(super) type Key<'a> = (&'a str, &'a str);

pub(super) struct Entry {
    pub pattern: &'static ast::Pattern<&'static str>,
    /// Its text, if that depends on no argument but the names of the sides.
    pub fixed: Option<String>,
}

pub(super) struct Catalogue {
    pub language: Language,
    pub bundle: &'static Bundle,
    pub sides: ByColor<String>,
    pub messages: FxHashMap<&'static str, Entry>,
    /// By their message's id, with their names.
    pub attributes: FxHashMap<&'static str, Vec<(&'static str, Entry)>>,
}

/// The messages of one language, with the sides named as in one theme. In a template it is `t`.
#[derive(Clone, Copy)]
pub struct Words(pub(super) &'static Catalogue);

static RESOURCES: LazyLock<Vec<FluentResource>> = LazyLock::new(|| {
    let parse = |text: &str| FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| errors);
    SOURCES.iter().map(|source| parse(source.text).expect("a catalogue is valid Fluent")).collect()
});

static BUNDLES: LazyLock<Vec<Bundle>> = LazyLock::new(|| {
    let bundle = |(source, resource): (&super::language::Source, _)| {
        let mut bundle = Bundle::new_concurrent(vec![source.tag.parse().expect("a language tag")]);
        // Names are isolated by <bdi>, and Fluent's own marks would break the addresses in links.
        bundle.set_use_isolating(false);
        bundle.set_transform(source.transform);
        bundle.add_resource(resource).expect("no message is defined twice");
        bundle
    };
    SOURCES.iter().zip(RESOURCES.iter()).map(bundle).collect()
});

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let pairs = Language::all().flat_map(|it| Theme::ALL.iter().map(move |&theme| (it, theme)));
    pairs.map(|(language, theme)| Catalogue::new(language, theme)).collect()
});

/// Every message and attribute of a language.
pub(super) fn patterns(
    language: Language,
) -> impl Iterator<Item = (Key<'static>, &'static ast::Pattern<&'static str>)> {
    let messages = RESOURCES[usize::from(language.0)].entries().filter_map(|entry| match entry {
        ast::Entry::Message(message) => Some(message),
        _ => None,
    });
    messages.flat_map(|message| {
        let attributes = message.attributes.iter().map(|it| (it.id.name, &it.value));
        let all = message.value.iter().map(|value| ("", value)).chain(attributes);
        all.map(|(attribute, pattern)| ((message.id.name, attribute), pattern))
    })
}

impl Catalogue {
    fn new(language: Language, theme: Theme) -> Self {
        let bundle = &BUNDLES[usize::from(language.0)];
        let format = |pattern, arguments: &FluentArgs<'_>| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
            errors.is_empty().then_some(text)
        };
        let naming = if theme == Theme::Violet { "side-names-violet" } else { "side-names" };
        let sides = ByColor::from_fn(|color| {
            let name = patterns(language).find(|(key, _)| *key == (naming, color.name()));
            name.and_then(|(_, it)| format(it, &FluentArgs::new())).expect("the sides have names")
        });
        let arguments = [("black", &sides.black), ("white", &sides.white)].into_iter().collect();
        let mut messages = FxHashMap::default();
        let mut attributes = FxHashMap::<_, Vec<_>>::default();
        for ((id, attribute), pattern) in patterns(language) {
            let entry = Entry { pattern, fixed: format(pattern, &arguments) };
            if attribute.is_empty() {
                messages.insert(id, entry);
            } else {
                attributes.entry(id).or_default().push((attribute, entry));
            }
        }
        Self { language, bundle, messages, attributes, sides: sides.clone() }
    }
}

impl Words {
    pub fn new(language: Language, theme: Theme) -> Self {
        Self(&CATALOGUES[usize::from(language.0) * Theme::ALL.len() + theme as usize])
    }

    /// For JSON, files and the log.
    pub fn english() -> Self {
        Self::new(Language::default(), Theme::default())
    }

    pub const fn language(self) -> Language {
        self.0.language
    }
}
