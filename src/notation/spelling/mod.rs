//! Other ways to spell moves and boards. Each is rewritten in the usual way, for `plain` to read.

pub(super) mod fen;
mod moves;
mod numeric;
mod score;
pub(super) mod side;

/// Many times what one game takes. A longer line is left as it is, which saves copying it.
const LONGEST_LINE: usize = 8 << 10;

/// A folded text with each of its lines in the usual spelling.
pub(super) fn usual(text: &str) -> String {
    let mut usual = String::with_capacity(text.len());
    let (is_numeric, mut in_numbers) =
        (text.len() <= LONGEST_LINE && numeric::is_all_of(text), false);
    for line in text.lines() {
        if line.len() > LONGEST_LINE {
            usual.extend([line, "\n"]);
            continue;
        }
        let numeric = numeric::respell(line, is_numeric || in_numbers);
        in_numbers = numeric.is_some();
        let respelt = numeric.or_else(|| fen::respell(line)).or_else(|| moves::respell(line));
        usual += score::without(respelt.as_deref().unwrap_or(line));
        usual.push('\n');
    }
    usual
}
