//! One move with its cost.

use super::{Reason, Variation};
use crate::rules::{ByColor, Color, Ply, Square};

/// The value of losing every disc. An estimate never reaches it.
const WIPED_OUT: f32 = -64.0;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    /// Also any smaller loss that is known to change the result under perfect play.
    Mistake,
    Blunder,
}

impl Grade {
    /// Mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The loss in discs from which a move has this grade.
    pub const fn threshold(self) -> f32 {
        match self {
            Self::Inaccuracy => 3.0,
            Self::Mistake => 6.0,
            Self::Blunder => 12.0,
        }
    }

    /// `inaccuracy`, `mistake` or `blunder`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// A move beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub ply: Ply,
    /// The best move, which is the one played if none is better.
    pub best: Square,
    /// The final margin in discs that the mover could expect before the move.
    pub value: f32,
    /// How much of `value` the move gave away. Never negative.
    pub loss: f32,
    /// Whether `value` and `loss` are those of perfect play.
    pub exact: bool,
    /// The plies looked ahead for them.
    pub depth: u8,
    pub grade: Option<Grade>,
    /// A fact that sets a graded move apart from the best one, if there is one.
    pub reason: Option<Reason>,
    /// The move played, and what it allows.
    pub played_line: Variation,
    /// The best move, and what it gives.
    pub best_line: Variation,
}

impl Judged {
    /// Judges a move worth `played` against the engine's choice, `best`, which is worth `value`.
    pub(super) fn new(
        ply: Ply,
        played: f32,
        best: Square,
        value: f32,
        exact: bool,
        depth: u8,
    ) -> Self {
        let (best, value) = if played >= value { (ply.square, played) } else { (best, value) };
        let loss = value - played;
        let result = Reason::changed_result(value, played).filter(|_| exact);
        let by_loss = Grade::ALL.into_iter().rfind(|grade| loss >= grade.threshold());
        let grade = by_loss.max(result.map(|_| Grade::Mistake));
        let wipe_out = (played == WIPED_OUT).then_some(Reason::WipeOut);
        let reason =
            grade.and_then(|_| wipe_out.or(result).or_else(|| Reason::on_board(&ply, best)));
        let (played_line, best_line) = (Variation::new(ply.square, &[]), Variation::new(best, &[]));
        Self { ply, best, value, loss, exact, depth, grade, reason, played_line, best_line }
    }

    /// Adds the best play after the move played, and after the engine's choice.
    pub(super) fn followed_by(self, played: &[Square], best: &[Square]) -> Self {
        let best = if self.best == self.ply.square { played } else { best };
        Self {
            played_line: Variation::new(self.ply.square, played),
            best_line: Variation::new(self.best, best),
            ..self
        }
    }

    /// Like `reason`, but where that is a changed result, this is what the board shows besides.
    pub fn fact(&self) -> Option<Reason> {
        let reason = self.reason?;
        if reason.code().is_some() { Some(reason) } else { Reason::on_board(&self.ply, self.best) }
    }

    /// The value before the move, for Black.
    pub(super) fn value_for_black(&self) -> f32 {
        for_black(self.value, self.ply.mover())
    }

    /// One sentence on what was wrong with a graded move, calling the sides by `names`.
    pub fn explanation(&self, names: ByColor<&str>) -> Option<String> {
        self.grade?;
        let (played, best) = (self.ply.square, self.best);
        let (mover, other) = (names[self.ply.mover()], names[self.ply.mover().opponent()]);
        let (kept, left) = (self.value, self.loss - self.value);
        Some(match self.reason {
            Some(Reason::WipeOut) => {
                format!("Playing {played} let {other} take every disc by force; {best} was better.")
            }
            Some(Reason::WonToLost) => format!(
                "Playing {played} turned a won endgame into a lost one: with perfect play, {best} \
                 wins by {kept} discs and {played} loses by {left}."
            ),
            Some(Reason::WonToDrawn) => format!(
                "Playing {played} turned a won endgame into a drawn one: with perfect play, \
                 {best} wins by {kept} discs."
            ),
            Some(Reason::DrawnToLost) => format!(
                "Playing {played} turned a drawn endgame into a lost one: with perfect play, \
                 {best} draws and {played} loses by {left} discs."
            ),
            Some(Reason::GaveCorner(corner)) => format!(
                "Playing {played} let {other} take the corner {corner}, where a disc can never be \
                 flipped; {best} would have kept it out of reach for now."
            ),
            Some(Reason::MissedCorner) => format!(
                "Playing {played} passed up the corner {best}, where a disc can never be flipped."
            ),
            Some(Reason::XSquare(corner)) => format!(
                "Playing {played} took the X-square diagonally beside the open corner {corner}, \
                 which often gives {other} a way into it; {best} was better."
            ),
            Some(Reason::MissedPass) => format!(
                "Playing {played} left {other} a move, where {best} would have forced a pass."
            ),
            Some(Reason::FewMoves { played: (mine, theirs), best: (could, against) }) => format!(
                "Playing {played} left {mover} {} against {theirs} for {other}, where {best} \
                 would have left {could} against {against}.",
                count_moves(mine)
            ),
            Some(Reason::CSquare(corner)) => format!(
                "Playing {played} took the edge square beside the open corner {corner}, which can \
                 give {other} a way into it; {best} was better."
            ),
            Some(Reason::Frontier { played: open, best: could }) => format!(
                "Playing {played} left {mover} {open} discs beside empty squares, against {could} \
                 after {best}, and it is such discs that give {other} moves."
            ),
            None => format!(
                "Playing {best} was better than {played} by {}{} discs.",
                if self.exact { "" } else { "about " },
                self.loss.round()
            ),
        })
    }
}

fn count_moves(count: u8) -> String {
    match count {
        0 => "no moves".to_owned(),
        1 => "1 move".to_owned(),
        _ => format!("{count} moves"),
    }
}

/// Turns a side's value into Black's, or Black's into that side's. It never gives negative zero.
pub(super) fn for_black(value: f32, side: Color) -> f32 {
    if side == Color::Black { value } else { 0.0 - value }
}
