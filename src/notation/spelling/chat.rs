//! A game that is sent in several messages of a chat, each under its sender's name.

use crate::notation::plain::is_moves;

/// In bytes. What is longer is more than a name and a time.
const LONGEST_HEADING: usize = 80;

/// Who sent the last message.
#[derive(Default)]
pub struct Sender(Option<String>);

impl Sender {
    /// The line without its heading, if it is only more moves from whoever sent the last message.
    /// A heading on a line by itself belongs to the line `below`.
    pub fn without_repeat<'a>(&mut self, line: &'a str, below: &str) -> &'a str {
        let Some((sender, said)) = split(line) else { return line };
        let is_repeat = self.0.as_ref() == Some(&sender);
        self.0 = Some(sender);
        if is_repeat && is_only_moves(if said.is_empty() { below } else { said }) {
            said
        } else {
            line
        }
    }
}

/// The sender and the message of `[19:04] Ann: …`, `<Ann> …`, `19:04\tAnn\t…` or `Ann, 19:04`.
fn split(line: &str) -> Option<(String, &str)> {
    let (heading, said) = line
        .split_once(": ")
        .or_else(|| line.split_once("> "))
        .or_else(|| line.rsplit_once('\t').filter(|(heading, _)| has_time(heading)))
        .or_else(|| has_time(line).then_some((line, "")))?;
    // Without a time, a number may tell one game from the next: `Round 2: …`.
    let is_timed = has_time(heading);
    let sender: String = heading.chars().filter(|c| c.is_alphabetic() || !is_timed).collect();
    let is_heading = heading.len() <= LONGEST_HEADING && !words(heading).any(is_moves);
    (is_heading && !sender.is_empty()).then_some((sender, said.trim()))
}

fn has_time(text: &str) -> bool {
    let is_time = |it: &[u8]| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    text.as_bytes().windows(4).any(is_time)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_only_moves(text: &str) -> bool {
    words(text).any(is_moves)
        && words(text).all(|word| is_moves(word) || word.parse::<u8>().is_ok())
}
