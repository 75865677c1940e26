//! A game with what its record says about it.

use super::Date;
use crate::rules::{ByColor, Color, Line};

/// A game as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The start and the moves.
    pub line: Line,
    /// The players. A name that was read is one line of printable text.
    pub names: ByColor<Option<String>>,
    /// When it was played.
    pub date: Option<Date>,
    /// How it ended, if the board does not say. Ignored once neither side can move.
    pub ending: Option<Ending>,
}

/// The end of a game in which a move could still have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The loser resigned.
    Resignation { winner: Color },
    /// The loser ran out of time.
    Time { winner: Color },
    /// The loser left, or the record gives no reason.
    Other { winner: Color },
    /// The players agreed to a draw.
    Draw,
}

impl Ending {
    /// Who won, if either did.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Resignation { winner } | Self::Time { winner } | Self::Other { winner } => {
                Some(winner)
            }
            Self::Draw => None,
        }
    }

    /// The ending in which Black's score exceeds White's by `margin`. Formats spell the reason
    /// differently, but agree on its first letter.
    pub(super) fn from_margin(margin: f32, reason: &str) -> Option<Self> {
        let winner = match margin.partial_cmp(&0.0)? {
            std::cmp::Ordering::Greater => Color::Black,
            std::cmp::Ordering::Less => Color::White,
            std::cmp::Ordering::Equal => return Some(Self::Draw),
        };
        Some(match reason.chars().next() {
            Some('r' | 'R') => Self::Resignation { winner },
            Some('t' | 'T') => Self::Time { winner },
            _ => Self::Other { winner },
        })
    }

    /// Reads a result such as `1-0`, `34-30` or `1/2-1/2`. Black's score comes first.
    pub(super) fn from_scores(result: &str, reason: &str) -> Option<Self> {
        let score = |text: &str| match text.trim() {
            "1/2" | "½" => Some(0.5),
            text => text.parse::<u8>().ok().map(f32::from),
        };
        let (black, white) = result.split_once(['-', ':', '–'])?;
        let (black, white) = (score(black)?, score(white)?);
        Self::from_margin(black - white, reason).filter(|_| black + white > 0.0)
    }
}

/// The result that an export states.
pub(super) enum Outcome {
    Unfinished,
    /// Played to the end, with this tournament score.
    Score(ByColor<u8>),
    Early(Ending),
}

impl Record {
    /// A record that says nothing but the moves.
    pub fn new(line: Line) -> Self {
        Self { line, names: ByColor::default(), date: None, ending: None }
    }

    pub(super) fn outcome(&self) -> Outcome {
        match (self.line.turn(), self.ending) {
            (None, _) => Outcome::Score(self.line.position().tournament_score()),
            (_, Some(ending)) => Outcome::Early(ending),
            (_, None) => Outcome::Unfinished,
        }
    }

    /// A player's name, fit to be written.
    pub(super) fn name(&self, color: Color) -> Option<String> {
        clean_name(self.names[color].as_deref()?)
    }
}

const LONGEST_NAME: usize = 100;

/// A name as one line with nothing in it that a terminal would obey, or none if it is unknown.
/// Each byte of an old encoding has become a replacement character, and now becomes `?`.
pub fn clean_name(name: &str) -> Option<String> {
    let printable = |c: char| match c {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        char::REPLACEMENT_CHARACTER => Some('?'),
        c => (!c.is_control()).then_some(c),
    };
    let name: String = name.trim().chars().filter_map(printable).take(LONGEST_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty() && name != "?")
}
