//! Names that nobody may give themselves, since they would seem to speak for the site.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::{NameError, PlayerName};

const WORDS: [&str; 18] = [
    "admin",
    "administrator",
    "administration",
    "administrateur",
    "administratrice",
    "moderator",
    "modérateur",
    "modératrice",
    "official",
    "staff",
    "support",
    "system",
    "webmaster",
    "outflank",
    "管理者",
    "管理人",
    "運営",
    "モデレーター",
];

/// Beside a reserved word, these leave a name reserved.
const PADDING: [&str; 9] = ["the", "site", "team", "s", "le", "la", "du", "équipe", "チーム"];

/// Each letter, and the digits, signs and Greek or Cyrillic letters that are written for it.
const LOOKALIKES: [(char, &str); 16] = [
    ('a', "4@αа"),
    ('b', "8βв"),
    ('c', "с"),
    ('d', "ԁ"),
    ('e', "3εе"),
    ('g', "69"),
    ('i', "1l!|ıιі"),
    ('k', "κк"),
    ('m', "μм"),
    ('o', "0οо"),
    ('p', "ρр"),
    ('s', "5$ѕ"),
    ('t', "7τт"),
    ('x', "χх"),
    ('y', "у"),
    ('z', "2"),
];

/// Hangul's fillers count as letters, and show nothing.
const FILLERS: [char; 2] = ['\u{115f}', '\u{1160}'];

pub struct ReservedNames {
    skeletons: Vec<String>,
    padding: [String; PADDING.len()],
}

/// What is left of a text without its case, width, accents, spacing and lookalikes.
fn skeleton(text: &str) -> String {
    let plain = |c| LOOKALIKES.iter().find(|(_, alike)| alike.contains(c)).map_or(c, |it| it.0);
    let letters = text.nfkd().flat_map(char::to_lowercase).map(plain);
    let letters: String = letters.filter(|c| c.is_alphanumeric() && !FILLERS.contains(c)).collect();
    letters.replace("rn", "m")
}

impl ReservedNames {
    pub fn of_site(site_name: &str) -> Self {
        let skeletons = WORDS.into_iter().chain([site_name]).map(skeleton);
        Self {
            skeletons: skeletons.filter(|it| !it.is_empty()).collect(),
            padding: PADDING.map(skeleton),
        }
    }

    /// Whether a name is nothing but reserved words and padding, with any signs or numbers around them.
    /// One that merely has such a word in it, like `badminton`, is free.
    pub fn contains(&self, name: &str) -> bool {
        let name: String = name.nfkc().collect();
        let starts = [
            &name,
            name.trim_start_matches(|c: char| !c.is_alphanumeric()),
            name.trim_start_matches(|c: char| !c.is_alphabetic()),
        ];
        starts.into_iter().any(|text| {
            let ends = text.char_indices().rev().take_while(|(_, c)| !c.is_alphabetic());
            let mut ends = ends.map(|(at, _)| at).chain([text.len()]);
            ends.any(|end| self.spell(&skeleton(&text[..end])))
        })
    }

    /// For a name that somebody has just typed.
    pub fn check(&self, name: Option<PlayerName>) -> Result<Option<PlayerName>, NameError> {
        match name {
            Some(name) if self.contains(name.as_str()) => Err(NameError::Reserved),
            free => Ok(free),
        }
    }

    /// Whether a skeleton is all words and padding, with at least one word.
    fn spell(&self, text: &str) -> bool {
        // How far each reading has got, and whether it has had a word.
        let mut readings = BTreeSet::from([(0, false)]);
        while let Some((at, has_word)) = readings.pop_first() {
            if at == text.len() && has_word {
                return true;
            }
            for (parts, has_word) in [(&self.skeletons[..], true), (&self.padding[..], has_word)] {
                let next = parts.iter().filter(|&part| text[at..].starts_with(part));
                readings.extend(next.map(|part| (at + part.len(), has_word)));
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reserved_word_is_known_however_it_is_written() {
        let reserved = ReservedNames::of_site("Élan Club 64");
        for name in [
            "admin",
            "ADMIN",
            "adm1n",
            "4dmln",
            "@dmin",
            "@admin",
            "_admin_",
            "admin_01",
            "Admin!",
            "a.d m-i\u{200b}n\u{3164}",
            "ａｄｍｉｎ２",
            "аdmіn",
            "M0d3r4t0r",
            "Moderateur",
            "0utf1ank",
            "Outflank Admin",
            "The Admins",
            "Outflank Team",
            "1admin",
            "adrnin",
            "elanclub64",
            "3lan-club-64 staff",
            "ﾓﾃﾞﾚｰﾀｰ",
            "管理者",
        ] {
            assert!(reserved.contains(name), "{name}");
        }
    }

    #[test]
    fn a_site_named_like_padding_does_not_multiply_the_readings() {
        let reserved = ReservedNames::of_site("S");
        assert!(reserved.contains(&"s".repeat(100)));
        assert!(!reserved.contains(&("s".repeat(100) + "x")));
    }

    #[test]
    fn a_name_that_only_has_such_a_word_in_it_is_free() {
        let reserved = ReservedNames::of_site("♟");
        for name in [
            "badminton",
            "Admir",
            "Stafford",
            "Outflanker",
            "Moderato",
            "The Team",
            "Ann Staff",
            "17",
            "♟",
            "山田",
        ] {
            assert!(!reserved.contains(name), "{name}");
        }
    }
}
