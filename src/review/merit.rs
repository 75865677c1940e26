//! Facts about the board that explain a good move.

use super::sequel::{Attack, Sequel, Wedge};
use super::variation::USUAL_MOVES;
use super::{Detail, Remark, shape};
use crate::rules::{Color, Position, Square, Squares};

/// What a move achieves, at once or in its line. Where several are true, the first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(prefix = "merit-", serialize_all = "kebab-case")]
pub enum Merit {
    /// No other move is legal.
    OnlyMove,
    /// Its line takes every disc.
    WipesOut,
    TakesCorner,
    /// It goes between two `discs` on an edge, and wins a corner of it.
    Wedges {
        discs: Squares,
        corner: Square,
    },
    /// It attacks the five `discs` of an unbalanced edge, and wins a corner of it.
    AttacksEdge {
        discs: Squares,
        corner: Square,
    },
    /// It cuts the `discs` of a diagonal that kept the mover from a corner.
    CutsDiagonal {
        discs: Squares,
        corner: Square,
    },
    /// It also gets the `second` square of its region of two.
    Swindles {
        second: Square,
    },
    ForcesPass,
    /// Its line wins a corner that is not open yet.
    WinsCorner {
        corner: Square,
    },
    /// It is an X-square, but the `discs` on its diagonal are all the mover's.
    HoldsDiagonal {
        discs: Squares,
        corner: Square,
    },
    OnlySafeMove,
    /// The other side had more safe moves, and is `left` with one or none.
    Squeezes {
        left: Squares,
    },
    /// It opens an odd region, and has the last move there.
    MovesLast {
        region: Squares,
    },
    /// It makes these `discs` stable.
    Stabilises {
        discs: Squares,
    },
    /// It flips no disc beside an empty square.
    Quiet,
    /// No other move leaves the other side so few `replies`.
    FewestReplies {
        replies: Squares,
    },
}

/// Fewer new stable discs than this come with most moves of an endgame.
const MANY_STABLE: usize = 3;

/// With fewer empty squares than this, the count of discs matters more than moves do.
const MOBILITY_EMPTIES: usize = 10;

impl Merit {
    /// What is good about a move that the engine has chosen. `line` starts with it, and leaves out
    /// passes. None if nothing simple can be said, or the line is empty or illegal.
    pub fn of(before: &Position, line: &[Square]) -> Option<Self> {
        let line = Sequel::new(before, &line[..line.len().min(USUAL_MOVES)])?;
        [forcing, tactical, cornering, squeezing, lasting, quiet]
            .iter()
            .find_map(|test| test(&line))
    }

    /// The squares that its sentence speaks of, besides the move.
    pub fn squares(self) -> Squares {
        self.details().squares()
    }

    /// Its sentence, for `side` playing on `square`.
    pub fn remark(self, side: Color, square: Square) -> Remark {
        self.details().with("square", square).about(side)
    }

    fn details(self) -> Remark {
        use Detail::{Counted, Listed};
        use Merit::*;
        let remark = Remark::new(self.into());
        match self {
            OnlyMove | WipesOut | TakesCorner | ForcesPass | OnlySafeMove | Quiet => remark,
            Wedges { discs, corner } => remark.with("discs", Listed(discs)).with("corner", corner),
            AttacksEdge { discs, corner }
            | CutsDiagonal { discs, corner }
            | HoldsDiagonal { discs, corner } => {
                remark.with("discs", Counted(discs)).with("corner", corner)
            }
            Swindles { second } => remark.with("second", second),
            WinsCorner { corner } => remark.with("corner", corner),
            Squeezes { left } | FewestReplies { replies: left } => {
                remark.with("left", Counted(left))
            }
            MovesLast { region } => remark.with("region", Counted(region)),
            Stabilises { discs } => remark.with("discs", Counted(discs)),
        }
    }
}

fn forcing(line: &Sequel) -> Option<Merit> {
    let facts = [
        (line.first.before.legal().len() == 1, Merit::OnlyMove),
        (line.wipes_out(line.other()), Merit::WipesOut),
        (Squares::CORNERS.contains(line.square()), Merit::TakesCorner),
    ];
    facts.into_iter().find_map(|(holds, merit)| holds.then_some(merit))
}

fn tactical(line: &Sequel) -> Option<Merit> {
    let mover = line.mover();
    let first = line.square();
    let wedge = line
        .wedge(mover)
        .map(|Wedge { square, discs, corner }| (square, Merit::Wedges { discs, corner }));
    let attack = line
        .attack(mover)
        .map(|Attack { square, discs, corner }| (square, Merit::AttacksEdge { discs, corner }));
    let cut = line.corners_of(mover).iter().find_map(|corner| {
        line.cut(mover, corner)
            .map(|(square, discs)| (square, Merit::CutsDiagonal { discs, corner }))
    });
    let swindle = line.swindle(mover).map(|(square, second)| (square, Merit::Swindles { second }));
    let pass = line.pass_forced(mover).map(|square| (square, Merit::ForcesPass));
    let mut tactics = [wedge, attack, cut, swindle, pass].into_iter().flatten();
    tactics.find_map(|(square, merit)| (square == first).then_some(merit))
}

fn cornering(line: &Sequel) -> Option<Merit> {
    let open = shape::corners_open(&line.first.before, line.mover());
    let won = Squares(line.corners_of(line.mover()).0 & !open.0).iter().next();
    if let Some(corner) = won.filter(|_| line.corner_balance() > 0) {
        return Some(Merit::WinsCorner { corner });
    }
    let corner = shape::corner_behind(&line.after, line.square())?;
    let discs = shape::diagonal_held(&line.after, line.mover(), corner)?;
    (!line.reaches(line.other(), corner)).then_some(Merit::HoldsDiagonal { discs, corner })
}

fn squeezing(line: &Sequel) -> Option<Merit> {
    let before = &line.first.before;
    if before.empties().len() < MOBILITY_EMPTIES {
        return None;
    }
    if shape::safe_moves(before, line.mover()).0 == line.square().bit() {
        return Some(Merit::OnlySafeMove);
    }
    let [had, left] = [before, &line.after].map(|board| shape::safe_moves(board, line.other()));
    (left.len() <= 1 && left.len() < had.len()).then_some(Merit::Squeezes { left })
}

fn lasting(line: &Sequel) -> Option<Merit> {
    let is_kept = |region: &Squares| {
        region.contains(line.square())
            && region.len() % 2 == 1
            && line.last_in(*region).is_some_and(|last| last.mover() == line.mover())
    };
    if let Some(region) = line.regions().into_iter().find(is_kept) {
        return Some(Merit::MovesLast { region });
    }
    let [had, has] = [&line.first.before, &line.after].map(|it| shape::stable(it, line.mover()));
    let discs = Squares(has.0 & !had.0);
    (discs.len() >= MANY_STABLE).then_some(Merit::Stabilises { discs })
}

fn quiet(line: &Sequel) -> Option<Merit> {
    let before = &line.first.before;
    let replies = line.after.legal();
    if before.empties().len() < MOBILITY_EMPTIES {
        return None;
    }
    if shape::exposed(&line.first).is_empty() {
        return Some(Merit::Quiet);
    }
    let mut others = before.legal().iter().filter(|&square| square != line.square());
    let leaves_more = |square| before.play(square).is_ok_and(|it| it.legal().len() > replies.len());
    others.all(leaves_more).then_some(Merit::FewestReplies { replies })
}
