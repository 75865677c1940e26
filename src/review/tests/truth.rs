//! What reasons say in random games, against slow and obvious checks.

use std::collections::HashSet;

use super::{QUICK, minimax, review};
use crate::engine::{Limits, stable_discs};
use crate::review::{Branch, ChangedResult, Judged, Reason, Variation};
use crate::rules::testing::{random_game, squares};
use crate::rules::{Color, Line, Position, Square, Squares};

fn distance(a: Square, b: Square) -> (u8, u8) {
    (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()))
}

fn touches(a: Square, b: Square) -> bool {
    a != b && matches!(distance(a, b), (0..=1, 0..=1))
}

fn corners() -> impl Iterator<Item = Square> {
    squares("a1h1a8h8")
}

fn to_move(board: Position, side: Color) -> Position {
    if board.turn() == side { board } else { board.passed() }
}

fn frontier(board: Position, side: Color) -> Squares {
    let is_exposed = |&disc: &Square| board.empties().iter().any(|empty| touches(disc, empty));
    board.discs(side).iter().filter(is_exposed).collect()
}

fn safe(board: Position, side: Color) -> Squares {
    let board = to_move(board, side);
    let is_safe = |&at: &Square| {
        corners().filter(|&corner| board.disc(corner).is_none()).all(|corner| {
            let opens = board.play(at).unwrap().play(corner).is_ok()
                && board.passed().play(corner).is_err();
            !opens && distance(at, corner) != (1, 1)
        })
    };
    board.legal().iter().filter(is_safe).collect()
}

/// Whether no other empty square touches these.
fn is_region(board: Position, region: Squares) -> bool {
    let mut outside = board.empties().iter().filter(|&empty| !region.contains(empty));
    outside.all(|empty| {
        region.iter().all(|inside| board.disc(inside).is_none() && !touches(empty, inside))
    })
}

fn played_out(before: Position, variation: Variation) -> Line {
    let mut line = Line::new(before);
    variation.moves().iter().for_each(|&next| line.play(next).unwrap());
    line
}

fn is_true(judged: &Judged, reason: Reason) -> bool {
    use Reason::*;
    let before = judged.ply.before;
    let at = judged.ply.square;
    let after = before.play(at).unwrap();
    let better = before.play(judged.best).unwrap();
    let mover = before.turn();
    let other = before.turn().opponent();
    let [played, best] = [judged.played_line, judged.best_line].map(|it| played_out(before, it));
    // The line in which the fact is seen, the other line, and the side that gains by it.
    let scene = judged.scene().unwrap();
    let (line, without, gainer) = match scene.branch {
        Branch::Played => (&played, &best, other),
        Branch::Best => (&best, &played, mover),
    };
    let seen = line.plies().nth(scene.moves - 1).unwrap();
    let plays =
        |line: &Line, side, at| line.plies().any(|ply| (ply.mover(), ply.square) == (side, at));
    let wins = |corner| {
        let is_next = line.turn() == Some(gainer) && line.position().play(corner).is_ok();
        corners().any(|it| it == corner)
            && (plays(line, gainer, corner) || is_next)
            && !plays(without, gainer, corner)
    };
    let is_open = |corner| corners().any(|it| it == corner) && after.disc(corner).is_none();
    let owns =
        |board: Position, side, discs: Squares| discs.iter().all(|it| board.disc(it) == Some(side));
    let moves = |after: Position| (after.passed().legal().len() as u8, after.legal().len() as u8);
    let exposed = |board: Position| -> Squares {
        frontier(board, mover).iter().filter(|&disc| before.disc(disc) == Some(other)).collect()
    };
    let last_in = |line: &Line, region: Squares| {
        line.plies()
            .filter(|ply| region.contains(ply.square))
            .nth(region.len() - 1)
            .map(|ply| ply.mover())
    };
    let is_on_edge = |at: Square| [at.column(), at.row()].iter().any(|it| matches!(it, 0 | 7));
    // How much more the mover leads by in the best line, over all the boards of the lines.
    let gain = |of: fn(Position, Color) -> Squares| -> isize {
        let lead = |board| of(board, mover).len() as isize - of(board, other).len() as isize;
        played.plies().zip(best.plies()).map(|(a, b)| lead(b.after) - lead(a.after)).sum()
    };
    match reason {
        WipeOut => played.turn().is_some() || played.position().counts()[mover] == 0,
        GaveCorner { corner } => {
            is_open(corner) && after.play(corner).is_ok() && better.play(corner).is_err()
        }
        MissedCorner { corner } => {
            corner == judged.best && is_open(corner) && !plays(&played, mover, corner)
        }
        ForcedCorner { corner }
        | MissedForcedCorner { corner }
        | DistantCorner { corner }
        | MissedDistantCorner { corner } => wins(corner),
        XSquareFalls { corner } => wins(corner) && distance(at, corner) == (1, 1),
        XSquare { corner } => is_open(corner) && distance(at, corner) == (1, 1),
        CSquare { corner } => is_open(corner) && matches!(distance(at, corner), (0, 1) | (1, 0)),
        UnbalancedEdge { discs, corner, .. } => {
            let is_in_line = |disc| matches!(distance(disc, corner), (0, _) | (_, 0));
            discs.len() == 5
                && discs.iter().all(is_in_line)
                && owns(seen.before, mover, discs)
                && wins(corner)
        }
        Wedge { after, discs, corner } | MissedWedge { after, discs, corner } => {
            let is_between = discs.len() == 2 && discs.iter().all(|disc| touches(disc, after));
            is_between
                && seen.mover() == gainer
                && owns(seen.after, gainer.opponent(), discs)
                && wins(corner)
        }
        DiagonalCut { discs, corner, .. } => {
            let is_on = |&at: &Square| distance(at, corner).0 == distance(at, corner).1;
            let held = |board: Position| !board.discs(other).iter().any(|disc| is_on(&disc));
            discs.iter().all(|disc| is_on(&disc))
                && held(seen.before)
                && !held(seen.after)
                && wins(corner)
        }
        Swindle { first, second } | MissedSwindle { first, second } => {
            is_region(seen.before, [first, second].into_iter().collect())
                && seen.before.play(first).unwrap().play(second).is_err()
                && plays(line, gainer, first)
                && plays(line, gainer, second)
        }
        MissedPass => better.must_pass() && moves(after).1 > 0,
        MustPass { .. } | MissedLaterPass { .. } => seen.mover() == gainer && seen.forces_pass(),
        NoSafeMoves { left, .. } | MissedSqueeze { left, .. } => {
            left.len() <= 1 && left == safe(seen.after, gainer.opponent())
        }
        EvenRegion { even, odd } => {
            (even.len() % 2, odd.len() % 2) == (0, 1)
                && is_region(before, even)
                && is_region(before, odd)
                && (last_in(&played, even), last_in(&best, odd)) == (Some(other), Some(mover))
        }
        Parity { region, .. } => {
            is_region(before, region)
                && (last_in(&played, region), last_in(&best, region)) == (Some(other), Some(mover))
        }
        LoneSquare { square } => {
            is_region(after, [square].into_iter().collect()) && plays(&played, other, square)
        }
        FewMoves { played, best, .. } => (played, best) == (moves(after), moves(better)),
        BrokeWall { discs, opens } => {
            discs.iter().all(|disc| frontier(before, other).contains(disc))
                && !owns(after, other, discs)
                && owns(better, other, discs)
                && opens
                    .iter()
                    .all(|at| after.play(at).is_ok() && before.passed().play(at).is_err())
        }
        BuiltWall { discs } => discs.iter().all(|disc| {
            frontier(after, mover).contains(disc) && discs.iter().any(|it| touches(it, disc))
        }),
        Frontier { discs, could } => {
            (discs, could.into()) == (frontier(after, mover), frontier(better, mover).len())
        }
        GaveStable { discs, could, .. } | MissedStable { discs, keeps: could, .. } => {
            let is_new = |disc| {
                stable_discs(&seen.after).contains(disc) && !stable_discs(&before).contains(disc)
            };
            discs.len() > could.into()
                && discs.iter().all(is_new)
                && owns(*line.position(), gainer, discs)
        }
        LoudMove { discs } => discs == exposed(after) && exposed(better).is_empty(),
        Greedy { discs, could } => (discs, could.into()) == (exposed(after), exposed(better).len()),
        OpenedMoves { opens, .. } => opens
            .iter()
            .all(|at| safe(after, other).contains(at) && before.passed().play(at).is_err()),
        KeySquare { square } => square == judged.best && plays(&played, other, square),
        QuietReply { .. } => {
            seen.mover() == other
                && seen.flips().iter().all(|disc| !frontier(seen.after, other).contains(disc))
        }
        LostTempo { after } => seen.mover() == mover && !safe(seen.before, mover).contains(after),
        LaterFrontier { discs, played, .. } => {
            (discs, played.1.into())
                == (frontier(seen.after, mover), frontier(seen.after, other).len())
        }
        LaterFewMoves { moves, played, .. } => {
            (moves, played.1.into()) == (safe(seen.after, mover), safe(seen.after, other).len())
        }
        EdgeReply { after: reply, retakes } => {
            is_on_edge(at)
                && is_on_edge(reply)
                && touches(at, reply)
                && retakes == (after.play(reply).unwrap().disc(at) == Some(other))
                && gain(safe) > 0
        }
        HastyCorner => {
            let is_kept =
                plays(&best, mover, at) || to_move(*best.position(), mover).play(at).is_ok();
            corners().any(|it| it == at) && is_kept && gain(safe) > 0
        }
        EarlyEdge => is_on_edge(at) && !is_on_edge(judged.best) && gain(safe) > 0,
        ManyFlips { discs, could } => {
            discs == before.flips(at)
                && before.flips(judged.best).len() == usize::from(could)
                && gain(safe) > 0
        }
        SpareMove => before.passed().play(at).is_err() && before.passed().play(judged.best).is_ok(),
        BestReply { after: reply } => after.play(reply).is_ok() && better.play(reply).is_err(),
        Cramped => gain(safe) > 0,
        Outside => gain(frontier) < 0,
        Count { discs, could } => {
            let score = |line: &Line| line.position().tournament_score()[mover];
            (played.turn(), best.turn()) == (None, None)
                && (discs, could) == (score(&played), score(&best))
        }
    }
}

#[test]
fn every_reason_given_in_random_games_is_true_of_the_board() {
    let mut kinds = HashSet::new();
    let deep = Limits { depth: 10, ..QUICK };
    let games = (0..60).map(|seed| (seed, QUICK)).chain((60..66).map(|seed| (seed, deep)));
    for judged in games.flat_map(|(seed, limits)| review(&random_game(seed), limits).moves) {
        if let Some(result) = judged.changed_result {
            let worth = |square| -minimax(&judged.ply.before.play(square).unwrap());
            let best = worth(judged.best);
            let played = worth(judged.ply.square);
            assert!(match result {
                ChangedResult::WonToLost => best > 0.0 && played < 0.0,
                ChangedResult::WonToDrawn => best > 0.0 && played == 0.0,
                ChangedResult::DrawnToLost => best == 0.0 && played < 0.0,
            });
        }
        let Some(reason) = judged.reason else { continue };
        assert!(is_true(&judged, reason), "{judged:?}");
        kinds.insert(std::mem::discriminant(&reason));
    }
    assert!(kinds.len() >= 35, "only {} kinds came up", kinds.len());
}
