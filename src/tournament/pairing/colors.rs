//! Keeping each player's colours balanced, and alternating.

use super::matching::Penalty;
use crate::rules::{ByColor, Color};
use crate::tournament::Card;

/// For having had one colour more often than the other by 0, 1, 2 and 3.
const IMBALANCE: [Penalty; 4] = [0, 20, 105, 225];

/// For the same colour twice running, and for three times or more.
const STREAK: [Penalty; 3] = [0, 15, 300];

/// What it would cost to give this player each colour next.
pub fn penalties(card: &Card) -> ByColor<Penalty> {
    ByColor::from_fn(|color| {
        let lead = 1 + card.colors().map(|it| if it == color { 1 } else { -1 }).sum::<Penalty>();
        let beyond = (lead.abs() - 3).max(0);
        let run = card.colors().rev().take(2).take_while(|&it| it == color).count();
        IMBALANCE[(lead.abs() - beyond) as usize] + 200 * beyond + STREAK[run]
    })
}

/// The cheaper colour for the first of two players, and what it costs them both.
pub fn cheaper(penalty: impl Fn(Color) -> Penalty) -> (Color, Penalty) {
    let [as_black, as_white] = Color::BOTH.map(penalty);
    if as_white < as_black { (Color::White, as_white) } else { (Color::Black, as_black) }
}

/// Black, then White.
pub fn seated<T>(first: T, color: Color, second: T) -> [T; 2] {
    match color {
        Color::Black => [first, second],
        Color::White => [second, first],
    }
}
