//! The sides, and whose turn it is, in Japanese and French.

use crate::rules::Color;

const JAPANESE: [(Color, &[char]); 2] =
    [(Color::Black, &['黒', '●', '⚫']), (Color::White, &['白', '○', '〇', '◯', '⚪'])];

/// The side that one word names.
pub fn named(word: &str) -> Option<Color> {
    let is = |any: [&str; 3]| any.iter().any(|name| word.eq_ignore_ascii_case(name));
    match (is(["黒", "noir", "noirs"]), is(["白", "blanc", "blancs"])) {
        (true, _) => Some(Color::Black),
        (_, true) => Some(Color::White),
        _ => None,
    }
}

/// The side that a line says is to move.
pub fn to_move(line: &str) -> Option<Color> {
    japanese(line).or_else(|| french(line))
}

/// `白番`, `白の手番`, `白先`, `次は白`, `手番: 白`.
fn japanese(line: &str) -> Option<Color> {
    let says_so = |&(_, signs): &(Color, &[char])| {
        line.match_indices(signs).any(|(at, side)| {
            let before = line[..at].trim_end_matches([' ', '\u{3000}', ':', 'は', '=']);
            let after = line[at + side.len()..].trim_start_matches([' ', 'の', '石']);
            ["番", "手番", "先", "が打つ番", "から", "タ-ン"].iter().any(|it| after.starts_with(it))
                || ["手番", "次"].iter().any(|it| before.ends_with(it))
        })
    };
    JAPANESE.into_iter().find(says_so).map(|(color, _)| color)
}

/// `Trait aux Blancs`, `Blanc joue et gagne`, `Aux Noirs de jouer`, `Au tour de Noir`.
fn french(line: &str) -> Option<Color> {
    let is = |word: &str, any: &[&str]| any.iter().any(|known| word.eq_ignore_ascii_case(known));
    let is_filler =
        |word| is(word, &["", "à", "À", "a", "au", "aux", "de", "des", "est", "le", "les", "ont"]);
    let words = line.split(|c: char| !c.is_alphanumeric() && !"●○".contains(c));
    let words: Vec<_> = words.filter(|word| !is_filler(word)).chain([""]).collect();
    let after_turn = |&[turn, side]: &[&str; 2]| {
        let sign = match side {
            "X" | "●" => Some(Color::Black),
            "O" | "○" => Some(Color::White),
            _ => None,
        };
        named(side).or(sign).filter(|_| is(turn, &["trait", "tour"]))
    };
    // `Noir vient de jouer` has another word between the side and the verb.
    let before_verb = |&[side, verb, next]: &[&str; 3]| {
        let plays = is(verb, &["joue", "jouent", "jouer", "commence", "trait"])
            || is(verb, &["doit", "doivent"]) && is(next, &["jouer"]);
        named(side).filter(|_| plays)
    };
    let stated = words.array_windows().find_map(after_turn);
    stated.or_else(|| words.array_windows().rev().find_map(before_verb))
}
