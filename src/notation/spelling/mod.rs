//! Other ways to spell moves and boards. Each is rewritten in the usual way, for `plain` to read.

mod chat;
pub(super) mod fen;
mod moves;
mod numeric;
mod score;
pub(super) mod side;

use super::plain::{fold, is_caption};

/// Far more bytes than one game needs. A longer line is left as it is, which saves copying it.
const LONGEST_LINE: usize = 8 << 10;

/// A text folded, and with each of its lines in the usual spelling. Captions are left as they are,
/// since they hold names.
pub(super) fn usual(text: &str) -> String {
    let mut usual = String::with_capacity(text.len());
    let text = text.replace("\r\n", "\n");
    let mut start = 0;
    let mut at = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let caption = line.trim_end();
        if is_caption(caption) {
            respell(&fold(&text[start..at]), &mut usual);
            usual.extend([caption, "\n"]);
            start = at + line.len();
        }
        at += line.len();
    }
    respell(&fold(&text[start..]), &mut usual);
    usual
}

/// Adds the lines of a folded text to `usual`.
fn respell(text: &str, usual: &mut String) {
    let mut sender = chat::Sender::default();
    let is_numeric = text.len() <= LONGEST_LINE && numeric::is_all_of(text);
    let mut in_numbers = false;
    for (line, below) in text.lines().zip(text.lines().skip(1).chain([""])) {
        if line.len() > LONGEST_LINE {
            usual.extend([line, "\n"]);
            continue;
        }
        let line = sender.without_repeat(line, below);
        let numeric = numeric::respell(line, is_numeric || in_numbers);
        in_numbers = numeric.is_some();
        let respelt = numeric.or_else(|| fen::respell(line)).or_else(|| moves::respell(line));
        usual.extend([score::without(respelt.as_deref().unwrap_or(line)), "\n"]);
    }
}
