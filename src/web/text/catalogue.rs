//! The catalogues, read once. A message that takes no arguments is formatted then too.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentArgs;
use rustc_hash::FxHashMap;

use crate::language::{Bundle, Language, Pattern};
use crate::rules::ByColor;
use crate::web::theme::Theme;

pub(super) struct Entry {
    /// That of the language in which the pattern is written, whose plural rules it needs.
    pub bundle: &'static Bundle,
    pub pattern: &'static Pattern,
    /// Its text, if that depends on no argument but the names of the sides.
    pub fixed: Option<String>,
}

pub(super) struct Catalogue {
    pub language: Language,
    pub sides: ByColor<String>,
    /// By `id` or `id.attribute`. What the language has not translated is in English.
    pub messages: FxHashMap<String, Entry>,
    /// What each square is called when it is empty, Black's and White's. Every board needs 64 of these.
    pub squares: OnceLock<Vec<[String; 3]>>,
}

/// The messages of one language, with the sides named as in one theme. In a template it is `t`.
#[derive(Clone, Copy)]
pub struct Words(pub(super) &'static Catalogue);

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let pairs = Language::all().flat_map(|it| Theme::ALL.iter().map(move |&theme| (it, theme)));
    pairs.map(|(language, theme)| Catalogue::new(language, theme)).collect()
});

impl Entry {
    /// None if it needs other arguments.
    fn format(&self, arguments: &FluentArgs<'_>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl Catalogue {
    fn new(language: Language, theme: Theme) -> Self {
        let mut messages = FxHashMap::default();
        for source in [Language::default(), language] {
            for (key, pattern) in source.patterns() {
                messages.insert(key, Entry { bundle: source.bundle(), pattern, fixed: None });
            }
        }
        let naming = if theme == Theme::Violet { "side-names-violet" } else { "side-names" };
        let sides = ByColor::from_fn(|color| {
            let name = messages[&format!("{naming}.{}", color.name())].format(&FluentArgs::new());
            name.expect("a side's name takes no arguments")
        });
        let arguments = [("black", &sides.black), ("white", &sides.white)].into_iter().collect();
        for entry in messages.values_mut() {
            entry.fixed = entry.format(&arguments);
        }
        Self { language, messages, sides: sides.clone(), squares: OnceLock::new() }
    }
}

impl Words {
    pub fn new(language: Language, theme: Theme) -> Self {
        Self(&CATALOGUES[language.index() * Theme::ALL.len() + theme as usize])
    }

    /// For JSON, files and the log.
    pub fn english() -> Self {
        Self::new(Language::default(), Theme::default())
    }

    pub const fn language(self) -> Language {
        self.0.language
    }
}
