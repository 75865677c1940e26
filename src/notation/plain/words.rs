//! Splits typed text into moves, numbers, words and marks.

use crate::notation::replay::{Replay, is_pass};
use crate::rules::Square;

/// Text with full-width forms and typeset dashes as ASCII, `\n` for every line break, and nothing
/// invisible. A square that a line break has split in two is mended.
pub(in crate::notation) fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{2010}'..='\u{2013}' | '\u{2212}' | 'ー' => Some('-'),
        '、' => Some(','),
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            None
        }
        c => Some(c),
    };
    let mut folded = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars().filter_map(plain) {
        if let [
            ..,
            b'a'..=b'h' | b'A'..=b'H' | b'\n',
            b'1'..=b'8',
            b'a'..=b'h' | b'A'..=b'H',
            b'\n',
        ] = folded.as_bytes()
            && c.is_ascii_digit()
        {
            folded.pop();
        }
        folded.push(c);
    }
    folded
}

/// What stands in the place of one move.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Disc(Square),
    Pass,
    Typo(&'a str),
}

impl Step<'_> {
    pub fn play(self, replay: &mut Replay) {
        match self {
            Self::Disc(square) => replay.play(square, None),
            Self::Pass => replay.pass(),
            Self::Typo(text) => replay.refuse(text),
        }
    }
}

/// Moves written with nothing between them, such as `f5d6pac3`.
pub(super) fn steps(mut text: &str) -> impl Iterator<Item = Step<'_>> {
    let step = |text: &str, length| match text.get(..length)? {
        word if is_pass(word) => Some((Step::Pass, length)),
        // `f10` is not f1.
        _ if text[length..].starts_with(|c: char| c.is_ascii_digit()) => None,
        word => Some((Step::Disc(word.parse().ok()?), length)),
    };
    std::iter::from_fn(move || {
        let (step, length) = step(text, 4).or(step(text, 2)).or_else(|| {
            let next =
                text.char_indices().map(|(at, _)| at).find(|&at| step(&text[at..], 2).is_some());
            let length = next.unwrap_or(text.len());
            (length > 0).then(|| (Step::Typo(&text[..length]), length))
        })?;
        text = &text[length..];
        Some(step)
    })
}

pub(super) fn count_squares(text: &str) -> usize {
    steps(text).filter(|step| matches!(step, Step::Disc(_))).count()
}

/// Whether a word is nothing but moves.
pub(in crate::notation) fn is_moves(word: &str) -> bool {
    !word.is_empty() && steps(word).all(|step| !matches!(step, Step::Typo(_)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Moves, or an attempt at them: see [`steps`].
    Moves,
    /// Digits. They are `dotted` if written as a move number is: `12.` or `12)`.
    Number {
        dotted: bool,
    },
    Word,
    /// Punctuation or a symbol.
    Mark,
}

/// The tokens of a text, without its spaces.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Kind, &str)> {
    text.split_whitespace().flat_map(|word| {
        let link = word.find("http").filter(|_| word.contains("://")).or(word.find("www."));
        let (mut word, link) =
            word.split_at(link.unwrap_or(if is_address(word) { 0 } else { word.len() }));
        let before_link = std::iter::from_fn(move || {
            let (kind, length) = token(word, word.chars().next()?);
            let (token, rest) = word.split_at(length);
            word = rest;
            Some((kind, token))
        });
        before_link.chain((!link.is_empty()).then_some((Kind::Word, link)))
    })
}

/// Whether a word is a mail address, or a link such as `example.org/g/f5`.
fn is_address(word: &str) -> bool {
    let has_domain = |host: &str| {
        host.rsplit_once('.').is_some_and(|(_, end)| {
            end.len() >= 2 && end.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_pass(end)
        })
    };
    word.contains('@')
        || word.contains("://")
        || word.split_once('?').is_some_and(|(_, query)| query.contains('='))
        || word.split_once('/').is_some_and(|(host, _)| has_domain(host))
}

fn token(word: &str, first: char) -> (Kind, usize) {
    let span = |within: fn(char) -> bool| word.find(|c| !within(c)).unwrap_or(word.len());
    if first == '-' {
        let length = span(|c| c == '-');
        return (if length == 2 { Kind::Moves } else { Kind::Mark }, length);
    }
    if !first.is_ascii_alphanumeric() {
        return match span(|c| c.is_alphabetic() && !c.is_ascii()) {
            0 => (Kind::Mark, first.len_utf8()),
            length => (Kind::Word, length),
        };
    }
    let (chunk, after) = word.split_at(span(|c| c.is_ascii_alphanumeric()));
    let digits = span(|c| c.is_ascii_digit());
    if digits == chunk.len() || (1..=2).contains(&digits) && is_moves(&chunk[digits..]) {
        let mut marks = word[digits..].chars();
        let dotted = digits <= 2
            && matches!(marks.next(), Some('.' | ')'))
            && !marks.next().is_some_and(|c| c.is_ascii_digit());
        return (Kind::Number { dotted }, digits);
    }
    let squares = count_squares(chunk);
    let is_mostly_moves = squares >= 2 && squares * 4 >= chunk.len();
    let is_label = after.starts_with(':');
    let is_attempt = is_moves(chunk) || is_mostly_moves || !is_label && is_near_a_square(chunk);
    (if is_attempt { Kind::Moves } else { Kind::Word }, chunk.len())
}

/// Whether a short word is a mistyped square: `f9`, `j10`, `ff5`, `5f`.
fn is_near_a_square(word: &str) -> bool {
    match word.as_bytes() {
        [digit, letter] if digit.is_ascii_digit() => matches!(letter | 0x20, b'a'..=b'h'),
        [letter, rest @ ..] => {
            letter.is_ascii_alphabetic() && rest.len() <= 3 && rest.iter().any(u8::is_ascii_digit)
        }
        [] => false,
    }
}
