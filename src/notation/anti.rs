//! Recognises anti-Reversi by name. Its moves are legal in Reversi, and only its winner differs.

const GAMES: [&str; 3] = ["othello", "reversi", "flipello"];

/// Whether a title such as `Rated AntiOthello game` or `Anti-Reversi Cup` names it.
pub(super) fn is_named_in(title: &str) -> bool {
    let title = title.to_lowercase();
    title.match_indices("anti").any(|(at, anti)| {
        let game = title[at + anti.len()..].trim_start_matches([' ', '-', '_']);
        !title[..at].ends_with(char::is_alphabetic) && GAMES.iter().any(|it| game.starts_with(it))
    })
}
