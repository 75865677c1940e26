use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A display name: one trimmed line of bounded length, in any script. Like [`Self::from_stored`],
/// deserialising checks nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    ControlCharacter,
}

/// Control characters, and the bidirectional overrides that would reorder the text that follows.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Somebody's text made fit to show inside ours: one line of at most `limit` characters, without
/// the characters that a name may not have.
pub fn clean_text(text: &str, limit: usize) -> String {
    let allowed = text.trim_start().chars().filter(|&c| c.is_whitespace() || !is_control(c));
    one_line(&allowed.take(limit).collect::<String>())
}

impl PlayerName {
    /// The most characters in a name.
    pub const LIMIT: usize = 32;

    /// Reads a name as typed. Blank text is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, NameError> {
        let name = one_line(text);
        if name.chars().count() > Self::LIMIT {
            Err(NameError::TooLong)
        } else if name.chars().any(is_control) {
            Err(NameError::ControlCharacter)
        } else {
            Ok((!name.is_empty()).then_some(Self(name)))
        }
    }

    /// A name that was accepted when it was stored, whatever the rules are now.
    pub fn from_stored(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in letter case, character width or spaces.
    pub fn folded(&self) -> String {
        self.0.nfkc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_one_bounded_line_in_any_script() {
        assert_eq!(PlayerName::parse(" 山田\r\n 太郎 ").unwrap().unwrap().as_str(), "山田 太郎");
        assert_eq!(PlayerName::parse("  "), Ok(None));
        assert!(PlayerName::parse(&"é".repeat(32)).is_ok());
        assert_eq!(PlayerName::parse(&"é".repeat(33)), Err(NameError::TooLong));
        assert_eq!(PlayerName::parse("a\u{202e}b"), Err(NameError::ControlCharacter));
    }

    #[test]
    fn cleaned_text_is_a_valid_name() {
        assert_eq!(clean_text(" \u{202e}a\0b\r\n c\u{2066} d", 6), "ab c");
        assert_eq!(clean_text("山田 太郎", 32), "山田 太郎");
    }
}
