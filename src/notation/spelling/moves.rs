//! Moves among Japanese or French words for the sides and for a pass: `1手目 黒f5 白パス`.

use crate::notation::plain::is_moves;

/// Longer words come before those that they start with.
const WORDS: [(&str, &str); 14] = [
    ("パス", " pass "),
    ("ﾊﾟｽ", " pass "),
    ("ぱす", " pass "),
    ("passe", " pass "),
    ("Passe", " pass "),
    ("手目", ". "),
    ("黒番", " "),
    ("白番", " "),
    ("黒", " "),
    ("白", " "),
    ("Noirs", " "),
    ("Noir", " "),
    ("Blancs", " "),
    ("Blanc", " "),
];

/// The line without those words, if that leaves only moves and their numbers, perhaps after a
/// label. In a sentence, only a pass that follows a move is respelt.
pub fn respell(line: &str) -> Option<String> {
    WORDS.iter().find(|(word, _)| line.contains(word))?;
    // `passe1` is a pass and then e1.
    if line.split("asse").skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_digit())) {
        return None;
    }
    let respelt =
        WORDS.iter().fold(line.to_owned(), |line, (word, usual)| line.replace(word, usual));
    let is_only_moves = |text: &str| {
        let words = || text.split(|c: char| !c.is_alphanumeric());
        words().any(is_moves)
            && words()
                .map(|word| word.trim_start_matches(char::is_numeric))
                .all(|word| word.is_empty() || is_moves(word))
    };
    let unlabelled = respelt.split_once(':').map_or("", |(_, moves)| moves);
    Some(if is_only_moves(&respelt) || is_only_moves(unlabelled) {
        respelt
    } else {
        with_passes(line)
    })
}

fn with_passes(line: &str) -> String {
    let respell = |piece: &str| match piece.strip_suffix("パス") {
        Some(before)
            if before.rsplit(|c: char| !c.is_ascii_alphanumeric()).take(2).any(is_moves) =>
        {
            format!("{before} pass ")
        }
        _ => piece.to_owned(),
    };
    line.split_inclusive("パス").map(respell).collect()
}
