//! A stretch of a game under review.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use quick_cache::sync::Cache;

use super::judged::for_black;
use super::{Judged, Review, TABLE_MEGABYTES};
use crate::engine::{Analysis, Engine, Limits, MoveValue, Value};
use crate::rules::{Ply, Position, Square};

/// How many times the usual effort goes into a search that may reach the end of the game.
const LATE_EFFORT: u64 = 6;

/// With more empty squares than this, a move is judged by itself, and so alike in every game.
pub(super) const OPENING_EMPTIES: usize = 50;

/// Opening moves that have been judged, since games share them.
static OPENINGS: LazyLock<Cache<(Position, Square, Limits), Judged>> =
    LazyLock::new(|| Cache::new(4096));

/// Never set: an interrupted step would leave entries in the table, and the review would then
/// depend on the server's load.
static NEVER: AtomicBool = AtomicBool::new(false);

const HAS_A_MOVE: &str = "the position has a move, and nothing stops the search";

/// Each further empty square about triples a solve. After one of this many nodes, a review
/// settles for estimates of the last [`SPARED`] positions that it would have solved.
const HARD_SOLVE: u64 = 4_000_000;
const SPARED: u8 = 2;

/// Consecutive positions of a game, valued one at a time. It works backwards, so that each search
/// finds in the table what followed the move that was played.
pub struct ReviewPart {
    /// Held only from the first step to the last, so that a waiting part takes little memory.
    engine: Option<Engine>,
    limits: Limits,
    is_sparing: bool,
    /// The moves still to judge, in the order played.
    plies: Vec<Ply>,
    /// The game's last position, if it belongs to this part and is not yet valued.
    end: Option<Position>,
    /// Black's advantage in that position.
    last: Option<f32>,
    /// The position after the next move to judge, if its search reached the end of the game.
    after: Option<Ending>,
    /// The last move first.
    judged: Vec<Judged>,
}

/// What a search to the end of the game found.
struct Ending {
    /// Black's advantage.
    value: f32,
    is_exact: bool,
    line: Vec<Square>,
}

impl ReviewPart {
    pub(super) fn new(plies: &[Ply], end: Option<Position>, limits: Limits) -> Self {
        Self {
            engine: None,
            limits,
            is_sparing: false,
            plies: plies.to_vec(),
            end,
            last: None,
            after: None,
            judged: Vec::new(),
        }
    }

    /// The positions still to value.
    pub fn remaining(&self) -> usize {
        self.plies.len() + usize::from(self.end.is_some())
    }

    /// Values one more position, unless none is left or `stop` is already raised.
    pub fn step(&mut self, stop: &AtomicBool) {
        if stop.load(Ordering::Relaxed) {
            return;
        }
        if let Some(end) = self.end.take() {
            self.last = Some(self.value_end(&end));
        } else if let Some(ply) = self.plies.pop() {
            let judged = self.judge(ply);
            self.judged.push(judged);
        }
        if self.remaining() == 0 {
            self.engine = None;
        }
    }

    /// Black's advantage where the line stops.
    fn value_end(&mut self, end: &Position) -> f32 {
        if end.is_over() {
            let score = end.tournament_score();
            let value = f32::from(score.black) - f32::from(score.white);
            self.after = Some(Ending { value, is_exact: true, line: Vec::new() });
            return value;
        }
        // An unfinished game's last position may be a hard solve, so use the lower limit.
        let limits = limits_for(end, self.limits, true);
        let analysis = self.engine().best(end, limits, &NEVER).expect(HAS_A_MOVE);
        self.keep_for_previous_move(end, &analysis);
        for_black(analysis.moves[0].value.discs(), end.turn())
    }

    fn judge(&mut self, ply: Ply) -> Judged {
        let position = &ply.before;
        let after = self.after.take();
        let limits = limits_for(position, self.limits, self.is_sparing);
        let empties = position.empties().len();
        if empties > OPENING_EMPTIES {
            return judge_opening(ply, limits);
        }
        let solves = empties <= limits.exact_empties.into();
        let reaches_end = solves || empties <= limits.selective_empties.into();
        let Some(after) = after.filter(|after| reaches_end && (after.is_exact || !solves)) else {
            let analysis = self.engine().best(position, limits, &NEVER).expect(HAS_A_MOVE);
            self.keep_for_previous_move(position, &analysis);
            return judge_at_equal_depth(ply, &analysis);
        };
        // The move played keeps the value found for the next position, which no search improves.
        let played = for_black(after.value, ply.mover());
        let known = MoveValue { square: ply.square, value: Value::from_discs(played) };
        let mut analysis =
            self.engine().best_knowing(position, known, limits, &NEVER).expect(HAS_A_MOVE);
        if analysis.line == [ply.square] {
            analysis.line.extend(&after.line);
        }
        self.keep_for_previous_move(position, &analysis);
        judge_against(ply, &analysis, played, &after.line)
    }

    fn engine(&mut self) -> &Engine {
        self.engine.get_or_insert_with(|| Engine::new(TABLE_MEGABYTES).remembering())
    }

    /// Keeps what the move before `position` can use of its analysis.
    fn keep_for_previous_move(&mut self, position: &Position, analysis: &Analysis) {
        self.is_sparing |= !analysis.exact || analysis.nodes >= HARD_SOLVE;
        self.after = (usize::from(analysis.depth) == position.empties().len()).then(|| Ending {
            value: for_black(analysis.moves[0].value.discs(), position.turn()),
            is_exact: analysis.exact,
            line: analysis.line.clone(),
        });
    }
}

impl Review {
    /// Joins the parts of one line, in the order that [`Reviewer::parts`](super::Reviewer::parts)
    /// gave them. None unless all are done.
    pub fn from_parts(parts: Vec<ReviewPart>) -> Option<Self> {
        let last =
            parts.first()?.last.filter(|_| parts.iter().all(|part| part.remaining() == 0))?;
        Some(Self::new(parts.into_iter().flat_map(|part| part.judged).rev().collect(), last))
    }
}

/// Chooses depths so that every estimate ends on an even number of empty squares. The evaluation
/// favours the side to move a little, so consecutive estimates would otherwise disagree.
fn limits_for(position: &Position, limits: Limits, is_sparing: bool) -> Limits {
    let empties = position.empties().len();
    let is_late = empties <= limits.selective_empties.into();
    Limits {
        depth: limits.depth + (empties as u8 + limits.depth) % 2,
        exact_empties: limits.exact_empties - if is_sparing { SPARED } else { 0 },
        effort: limits.effort.map(|effort| if is_late { LATE_EFFORT * effort } else { effort }),
        ..limits
    }
}

fn judge_opening(ply: Ply, limits: Limits) -> Judged {
    let key = (ply.before, ply.square, limits);
    OPENINGS.get(&key).unwrap_or_else(|| {
        let analysis = Engine::new(TABLE_MEGABYTES).best(&ply.before, limits, &NEVER);
        let judged = judge_at_equal_depth(ply, &analysis.expect(HAS_A_MOVE));
        OPENINGS.insert(key, judged);
        judged
    })
}

/// An estimated loss is the difference between two searches of one depth from one position. The
/// next position's value looks further, and would charge the player for what it finds.
fn judge_at_equal_depth(ply: Ply, analysis: &Analysis) -> Judged {
    let own;
    let played = if analysis.moves[0].square == ply.square {
        analysis
    } else {
        let limits = Limits::repeating(&ply.before, analysis.depth, analysis.exact);
        own = Engine::new(TABLE_MEGABYTES).analyse_move(&ply.before, ply.square, limits, &NEVER);
        own.as_ref().expect("the move was played")
    };
    judge_against(ply, analysis, played.moves[0].value.discs(), &played.line[1..])
}

/// Judges a move that is worth `played`, and is followed by `sequel`.
fn judge_against(ply: Ply, analysis: &Analysis, played: f32, sequel: &[Square]) -> Judged {
    let MoveValue { square, value } = analysis.moves[0];
    Judged::new(ply, played, square, value.discs(), analysis.exact, analysis.depth)
        .followed_by(sequel, &analysis.line[1..])
}
