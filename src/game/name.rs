/// A display name: one trimmed line of bounded length, in any script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong,
    ControlCharacter,
}

impl PlayerName {
    /// The most characters in a name.
    pub const LIMIT: usize = 32;

    /// Reads a name as typed. Blank text is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, NameError> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // Bidirectional overrides would reorder the text that follows the name.
        let steers_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if name.chars().count() > Self::LIMIT {
            Err(NameError::TooLong)
        } else if name.chars().any(|c| c.is_control() || steers_text(c)) {
            Err(NameError::ControlCharacter)
        } else {
            Ok((!name.is_empty()).then_some(Self(name)))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
