//! Plays close games, and collects the puzzles in them.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::board::Board;
use crate::engine::{Engine, Limits, MoveValue, random_opening};
use crate::lab::progress::JobProgress;
use crate::level::Level;
use crate::review::ReasonKind;
use crate::rules::Position;
use crate::training::puzzle::{ENDGAME_SIZES, Goal, Puzzle, TACTIC_SIZES};

/// Who plays the games: from a beginner who knows about corners to a strong player.
const LEVELS: [Level; 4] = [Level::Steady, Level::Tricky, Level::Sharp, Level::Champion];

/// A quick search of every position of a game.
const GLANCE: Limits = Limits::new(2, 6);

/// A second look at a likely tactic, far cheaper than examining it.
const SECOND_LOOK: Limits = Limits::new(6, 0);

/// A side that is more discs than this ahead or behind plays to bring the game level.
const CLOSE: f32 = 6.0;

/// At most one in this many is a draw (among endgames of a size) or has one theme (among tactics).
const VARIETY: usize = 5;

/// A position from a game, with its moves as they look at a glance, best first.
struct Seen {
    position: Position,
    moves: Vec<MoveValue>,
}

/// A kind of puzzle of which the set takes only so many.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Quota {
    Endgames { empties: usize },
    Draws { empties: usize },
    Tactics,
    Theme(ReasonKind),
}

struct Collection {
    endgames: usize,
    tactics: usize,
    puzzles: Vec<Puzzle>,
    taken: HashMap<Quota, usize>,
    boards: HashSet<Board>,
}

/// That many endgames of each size and that many tactics, in random order. A game gives at most one
/// of each kind, so that no puzzle is the sequel of another.
pub fn set(endgames: usize, tactics: usize, seed: u64, engine: &Engine) -> Vec<Puzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (puzzles, taken, boards) = Default::default();
    let mut set = Collection { endgames, tactics, puzzles, taken, boards };
    let total = endgames * ENDGAME_SIZES.count() + tactics;
    let mut progress = JobProgress::new("searching", total);
    while set.puzzles.len() < total {
        let mut game = close_game(&mut rng, engine);
        game.shuffle(&mut rng);
        for sizes in [ENDGAME_SIZES, TACTIC_SIZES] {
            let found = game
                .iter()
                .filter(|seen| sizes.contains(&seen.position.empties().len()) && seen.is_sharp())
                .any(|seen| set.offer(seen.position, engine));
            progress.advance(found.into());
        }
    }
    set.puzzles.shuffle(&mut rng);
    set.puzzles
}

fn close_game(rng: &mut Xoshiro256PlusPlus, engine: &Engine) -> Vec<Seen> {
    let mut line = random_opening(rng.random());
    let never = AtomicBool::new(false);
    let level = LEVELS[rng.random_range(0..LEVELS.len())];
    let mut game = Vec::new();
    while let Some(analysis) = engine.analyse(line.position(), GLANCE, &never) {
        let position = *line.position();
        let moves = analysis.moves;
        let square = if moves[0].value.discs().abs() > CLOSE {
            moves.iter().min_by_key(|found| found.value.max(-found.value)).map(|found| found.square)
        } else {
            engine.choose(&position, level, rng.random(), Duration::ZERO, &never)
        };
        line.play(square.expect("there is a move")).expect("the engine's move is legal");
        game.push(Seen { position, moves });
    }
    game
}

impl Seen {
    /// Whether it is worth a search: a glance may miss a tactic, but most positions have none.
    fn is_sharp(&self) -> bool {
        let [best, second, ..] = self.moves[..] else { return false };
        let best = best.value.discs();
        let second = second.value.discs();
        let is_endgame = ENDGAME_SIZES.contains(&self.position.empties().len());
        best >= -2.0 * CLOSE && second <= CLOSE && (is_endgame || best - second >= CLOSE)
    }
}

/// Whether one move stays far ahead at a second look, and a player might still miss it.
fn is_likely_tactic(position: &Position, engine: &Engine) -> bool {
    let never = AtomicBool::new(false);
    let analysis = engine.analyse(position, SECOND_LOOK, &never);
    analysis.is_some_and(|analysis| {
        let [best, second, ..] = analysis.moves[..] else { return false };
        let misses =
            |level| engine.choose(position, level, 0, Duration::ZERO, &never) != Some(best.square);
        best.value.discs() - second.value.discs() >= 1.5 * CLOSE
            && second.value.discs() <= CLOSE
            && LEVELS.into_iter().any(misses)
    })
}

impl Collection {
    /// Takes the position if it is a new puzzle of a kind that is still wanted.
    fn offer(&mut self, position: Position, engine: &Engine) -> bool {
        let empties = position.empties().len();
        let is_endgame = ENDGAME_SIZES.contains(&empties);
        let kind = if is_endgame { Quota::Endgames { empties } } else { Quota::Tactics };
        if !self.has_room(kind) || !self.boards.insert(Board::from(&position).canonical()) {
            return false;
        }
        if !is_endgame && !is_likely_tactic(&position, engine) {
            return false;
        }
        let Some(puzzle) = Puzzle::discover(position, engine) else { return false };
        let variety = match puzzle.goal() {
            Goal::Win => None,
            Goal::Draw => Some(Quota::Draws { empties }),
            Goal::Best => puzzle.themes().first().copied().map(Quota::Theme),
        };
        if variety.is_some_and(|quota| !self.has_room(quota)) {
            return false;
        }
        for quota in variety.into_iter().chain([kind]) {
            *self.taken.entry(quota).or_default() += 1;
        }
        self.puzzles.push(puzzle);
        true
    }

    fn has_room(&self, quota: Quota) -> bool {
        let most = match quota {
            Quota::Endgames { .. } => self.endgames,
            Quota::Draws { .. } => self.endgames.div_ceil(VARIETY),
            Quota::Tactics => self.tactics,
            Quota::Theme(_) => self.tactics.div_ceil(VARIETY),
        };
        self.taken.get(&quota).copied().unwrap_or_default() < most
    }
}
