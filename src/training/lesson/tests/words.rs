//! Holds each step to its own English words.

use super::{CATALOGUES, accepted, messages, step, steps};
use crate::engine::Engine;
use crate::review::shape;
use crate::rules::testing::square;
use crate::rules::{Color, Line, Ply, Position, Square, Squares};
use crate::training::best_play::play_on;
use crate::training::lesson::{Step, figures};

/// Words of a step, and whether a move does what they ask.
type Request = (&'static str, fn(&Tried) -> bool);

/// A legal move in a step.
struct Tried {
    step: &'static Step,
    ply: Ply,
}

fn request(id: &str) -> Request {
    match id {
        "flipping-first" | "first-moves-reply" => ("any of them", |_| true),
        "flipping-line" => ("Flip all { $marked } of the marked discs", |it| {
            it.marks().all(|mark| it.ply.flips().contains(mark))
        }),
        "flipping-gap" => ("Which flips more?", |it| it.beats_the_rest(Tried::flips)),
        "flipping-directions" => ("flips in { $directions } directions", |it| {
            it.own("directions") == it.said("directions")
        }),
        "passing-pass" => ("leaves { $white } nothing to flip", |it| it.replies().is_empty()),
        "passing-wipe-out" => ("Take them all", |it| it.ply.after.discs(it.other()).is_empty()),
        "passing-last-squares" => ("gives you both", |it| it.ply.forces_pass()),
        "corners-take" => ("Take the one on offer", Tried::is_corner),
        "corners-defend" => ("Stop it", |it| !it.allows("a1")),
        "corners-aim" => ("that { $white } cannot flip straight back", Tried::keeps_a_mark),
        "x-and-c-squares-x-square" => ("Choose a safe move", Tried::is_safe),
        "x-and-c-squares-c-square" => ("right edge instead, as far from both corners", |it| {
            ["h4", "h5"].contains(&it.ply.square.name())
        }),
        "x-and-c-squares-attack" => ("Attack it, and win the corner a1", |it| {
            shape::moves(&it.ply.after, it.ply.mover()).contains(square("a1"))
        }),
        "x-and-c-squares-own-corner" => {
            ("the move beside it", |it| ["g1", "g2", "h2"].contains(&it.ply.square.name()))
        }
        "stable-discs-grow" => ("Make it { $stable }", |it| it.own("stable") >= it.said("stable")),
        "stable-discs-two-corners" => ("take the one that brings more", |it| {
            it.is_corner() && it.beats_the_rest(|it| it.own("stable"))
        }),
        "stable-discs-majority" => ("gets you there", |it| it.own("stable") >= 33),
        "mobility-few-discs" => ("down to { $replies } moves, with no corner", |it| {
            it.replies().len() <= it.said("replies")
                && shape::corners_open(&it.ply.after, it.other()).is_empty()
        }),
        "mobility-take-away" => {
            ("Take both away with one move that opens no other safe one", |it| {
                !it.allows("g3") && !it.allows("c7") && it.own("safe-replies") == 0
            })
        }
        "mobility-run-out" => {
            ("without opening anything new", |it| !it.allows("h6") && it.opens_nothing())
        }
        "quiet-moves-inside" => ("only discs that it leaves on the inside", Tried::is_quiet),
        "quiet-moves-many-flips" => ("flips { $flips } discs, none of which touches", |it| {
            it.flips() == it.said("flips") && it.is_quiet()
        }),
        "quiet-moves-wall" => ("without breaking the wall, and without giving", |it| {
            !it.marks().any(|mark| it.ply.flips().contains(mark)) && it.opens_nothing()
        }),
        "edges-wedge" => ("<em>wedge</em>. Find one", |it| is_wedge(&it.ply.before, it.ply.square)),
        "edges-no-gap" => ("Add a disc to the top edge, safely", |it| {
            it.ply.square.row() == 0 && !has_wedge(&it.ply.after)
        }),
        "edges-beside-corner" => ("with a wedge", |it| is_wedge(&it.ply.before, it.ply.square)),
        "edges-unbalanced" => ("taking it leaves a gap for your wedge", |it| {
            it.ply.after.play(square("h1")).is_ok_and(|taken| has_wedge(&taken))
        }),
        "tempo-edge" => ("A move that opens nothing", Tried::opens_nothing),
        "tempo-spare-move" => ("A C-square that extends your own solid edge", |it| {
            let flanks = shape::flanks(it.ply.square).unwrap_or_default();
            !it.is_safe() && it.marks().any(|mark| flanks.contains(mark))
        }),
        "tempo-shared-square" => ("the safe square that { $white } wants too", |it| {
            it.is_safe() && shape::moves(&it.ply.before, it.other()).contains(it.ply.square)
        }),
        "diagonals-control" => ("X-square that leaves { $white } nothing on its diagonal", |it| {
            let corner = shape::corner_behind(&it.ply.before, it.ply.square);
            corner.is_some_and(|corner| it.clears_the_diagonal_of(corner))
        }),
        "diagonals-keep" => ("Win it back", |it| it.clears_the_diagonal_of(square("a1"))),
        "diagonals-cut" => ("a disc on it that { $white } cannot win back", Tried::keeps_a_mark),
        "parity-three-squares" => ("only one such move wins: find it", |it| {
            let after = &it.ply.after;
            let is_even = |empty| shape::region(after, empty).len().is_multiple_of(2);
            after.empties().iter().all(is_even) && it.wins()
        }),
        "parity-reserved" => ("get the last move in both regions", Tried::ends_every_region),
        "parity-swindle" => ("nothing to flip from the other", |it| {
            it.step.marks().contains(it.ply.square)
                && !it.marks().any(|mark| it.replies().contains(mark))
        }),
        "parity-odd-region" | "counting-three-squares" => ("Play and win", Tried::wins),
        "counting-two-squares" => ("need 33 at the end", Tried::wins),
        "counting-corner" => ("Count what { $white } takes back", Tried::wins),
        "first-moves-centre" => ("leaves { $white } the fewest replies", |it| {
            it.beats_the_rest(|it| 64 - it.replies().len())
        }),
        "first-moves-early-edge" => ("the quiet moves in the middle first", Tried::is_quiet),
        _ => panic!("say here what {id} asks for"),
    }
}

impl Tried {
    fn all(step: &'static Step) -> impl Iterator<Item = Self> {
        step.position().legal().iter().map(move |square| {
            let mut line = Line::new(step.position());
            line.play(square).unwrap();
            Self { step, ply: line.plies().next().unwrap() }
        })
    }

    fn line(&self) -> Line {
        let mut line = Line::new(self.ply.before);
        line.play(self.ply.square).unwrap();
        line
    }

    fn played_out(&self) -> Line {
        let mut line = self.line();
        play_on(&mut line, &Engine::new(1));
        line
    }

    /// A number as the step's message gives it.
    fn said(&self, name: &str) -> usize {
        figure(&self.step.figures(), name)
    }

    /// The same number for this move.
    fn own(&self, name: &str) -> usize {
        figure(&self.step.figures_of(&self.line()), name)
    }

    fn other(&self) -> Color {
        self.ply.mover().opponent()
    }

    fn marks(&self) -> impl Iterator<Item = Square> {
        self.step.marks().iter()
    }

    fn flips(&self) -> usize {
        self.ply.flips().len()
    }

    fn replies(&self) -> Squares {
        shape::moves(&self.ply.after, self.other())
    }

    fn allows(&self, name: &str) -> bool {
        self.replies().contains(square(name))
    }

    fn opens_nothing(&self) -> bool {
        let before = shape::moves(&self.ply.before, self.other());
        self.replies().iter().all(|reply| before.contains(reply))
    }

    fn is_corner(&self) -> bool {
        Squares::CORNERS.contains(self.ply.square)
    }

    fn is_safe(&self) -> bool {
        shape::corner_beside(&self.ply.before, self.ply.square).is_none()
    }

    fn is_quiet(&self) -> bool {
        shape::exposed(&self.ply).is_empty()
    }

    fn beats_the_rest(&self, measure: fn(&Self) -> usize) -> bool {
        Self::all(self.step).all(|other| measure(&other) <= measure(self))
    }

    /// Whether it flips a marked disc that no reply flips back.
    fn keeps_a_mark(&self) -> bool {
        let is_lost =
            |mark| self.replies().iter().any(|it| self.ply.after.flips(it).contains(mark));
        self.marks().any(|mark| self.ply.flips().contains(mark) && !is_lost(mark))
    }

    fn clears_the_diagonal_of(&self, corner: Square) -> bool {
        let is_on_it = |disc: Square| {
            disc.column().abs_diff(corner.column()) == disc.row().abs_diff(corner.row())
        };
        !self.ply.after.discs(self.other()).iter().any(is_on_it)
    }

    fn wins(&self) -> bool {
        self.played_out().position().leader() == Some(self.ply.mover())
    }

    fn ends_every_region(&self) -> bool {
        let line = self.played_out();
        let start = line.start();
        start.empties().iter().all(|empty| {
            let inside =
                line.plies().filter(|ply| shape::region(start, empty).contains(ply.square));
            inside.last().is_some_and(|ply| ply.mover() == self.ply.mover())
        })
    }
}

/// Whether a move of the side to move goes between two of the other's discs on an edge.
fn is_wedge(position: &Position, square: Square) -> bool {
    let others = position.discs(position.turn().opponent());
    shape::flanks(square).is_some_and(|flanks| flanks.iter().all(|it| others.contains(it)))
}

fn has_wedge(position: &Position) -> bool {
    position.legal().iter().any(|square| is_wedge(position, square))
}

fn figure(figures: &figures::Figures, name: &str) -> usize {
    figures.iter().find(|(it, _)| *it == name).unwrap().1
}

#[test]
fn a_step_accepts_exactly_the_moves_that_do_what_it_asks() {
    let engine = Engine::new(1);
    let english = messages(CATALOGUES[0]);
    for step in steps() {
        let (words, is_done) = request(step.id());
        let (_, text) = english.iter().find(|(id, _)| *id == step.message()).unwrap();
        assert!(text.contains(words), "{} no longer says {words:?}", step.id());
        let doing: Squares = Tried::all(step).filter(is_done).map(|it| it.ply.square).collect();
        assert_eq!(accepted(step, &engine), doing, "{}", step.id());
        assert_eq!(doing.len(), step.right.len(), "{}", step.id());
    }
}

#[test]
fn no_count_is_written_into_a_sentence() {
    const NUMBERS: &str = "two three four five six seven eight nine ten eleven twelve thirteen \
                           fourteen fifteen sixteen twenty twice";
    /// These are true of the game, or define a term, whatever is on the board.
    const GENERAL: [&str; 6] = [
        "trapped from two sides",
        "With 33 stable discs",
        "need 33 at the end",
        "between two of your opponent’s",
        "Five discs that touch one empty corner, with two empty squares",
        "four first moves",
    ];
    let is_number = |word: &&str| {
        word.parse::<u8>().is_ok() || NUMBERS.split(' ').any(|it| it.eq_ignore_ascii_case(word))
    };
    for (id, text) in messages(CATALOGUES[0]) {
        let text = GENERAL.iter().fold(text.to_owned(), |text, it| text.replace(it, ""));
        assert_eq!(text.split(|c: char| !c.is_alphanumeric()).find(is_number), None, "{id}");
    }
}

#[test]
fn figures_are_counted_on_the_board() {
    let engine = Engine::new(1);
    for (id, played, expected) in [
        ("flipping-directions", "c3", "directions=3 flips=4"),
        ("flipping-gap", "f6", "choices=2"),
        ("mobility-take-away", "g3", "replies-before=8 risky-before=6"),
        ("mobility-run-out", "g4", "flips=7 safe-replies=4"),
        ("quiet-moves-inside", "e3", "replies-before=8 replies=9"),
        ("quiet-moves-inside", "c2", "replies=13"),
        ("stable-discs-grow", "a5", "stable=5"),
        ("stable-discs-two-corners", "h8", "stable=10"),
        ("edges-no-gap", "e1", "row=4 marked=3"),
        ("edges-beside-corner", "b8", "row=7"),
        ("edges-beside-corner", "b7", "reply-row=7"),
        ("parity-three-squares", "g2", "largest-region=3 smallest-region=2 other-end=27"),
        ("parity-swindle", "g8", "own-moves=3 empties=4"),
        ("counting-three-squares", "a6", "own=30 other=31 gain=2 own-after=32 reply-flips=6"),
        ("counting-three-squares", "a6", "own-after-reply=26 last-gain=8 own-end=34"),
        ("counting-three-squares", "b7", "reply-flips=4 last-flips=5 own-end=23"),
    ] {
        let figures = step(id).figures_of(&step(id).answer(square(played), &engine).unwrap().line);
        for (name, number) in expected.split(' ').map(|it| it.split_once('=').unwrap()) {
            assert_eq!(figure(&figures, name).to_string(), number, "{id} {played}: {name}");
        }
    }
}
