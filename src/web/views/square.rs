//! A square of the board that is not a button.

use std::borrow::Cow;
use std::sync::OnceLock;

use askama::Template;

use crate::rules::{Color, Square};
use crate::web::preferences::Theme;

#[derive(Template)]
#[template(path = "parts/square.html")]
pub struct StillSquare {
    pub theme: Theme,
    pub square: Square,
    pub disc: Option<Color>,
    /// Other squares can be played, so an empty one says that it cannot.
    pub others_legal: bool,
    pub marks: Marks,
}

#[derive(Default, PartialEq)]
pub struct Marks {
    pub last: bool,
    pub flipped: bool,
    pub stable: bool,
    pub would_flip: bool,
    /// What it is announced as, if it is the best move.
    pub best: Option<&'static str>,
}

/// Most squares have no marks, and each of those is rendered only once.
static UNMARKED: [[[OnceLock<String>; 4]; 64]; Theme::ALL.len()] =
    [const { [const { [const { OnceLock::new() }; 4] }; 64] }; _];

impl StillSquare {
    pub fn html(&self) -> Cow<'static, str> {
        if self.marks != Marks::default() {
            return self.to_string().into();
        }
        let look = self.disc.map_or(2 + usize::from(self.others_legal), |color| color as usize);
        UNMARKED[self.theme as usize][self.square.index()][look]
            .get_or_init(|| self.to_string())
            .into()
    }
}

/// The letter that stands for a disc in a text browser.
pub fn glyph(color: Color) -> &'static str {
    if color == Color::Black { "X" } else { "O" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_square_is_the_same_as_a_fresh_one() {
        for (theme, index) in Theme::ALL.into_iter().flat_map(|t| (0..64).map(move |n| (t, n))) {
            for disc in [None, Some(Color::Black), Some(Color::White)] {
                for (others_legal, last) in [(true, true), (true, false), (false, false)] {
                    let marks = Marks { last, ..Marks::default() };
                    let square = Square::from_index(index);
                    let still = StillSquare { theme, square, disc, others_legal, marks };
                    assert_eq!(still.html(), still.render().unwrap());
                }
            }
        }
    }
}
