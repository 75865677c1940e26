//! Finds the runs of moves on a line of a message.

use super::words::{Kind, Step, count_squares, steps, tokens};
use crate::notation::replay::{Replay, SURE_START};
use crate::rules::{Position, Square};

/// Words that label moves, and do not make a line prose.
const LABELS: [&str; 8] = ["black", "white", "b", "w", "move", "moves", "game", "transcript"];

/// More steps than any game has, passes included.
const LONGEST: usize = 200;

/// In characters. It bounds the search for a clause's end.
const LONGEST_CLAUSE: usize = 80;

/// Moves with no word between them.
#[derive(Default)]
pub(super) struct Run<'a> {
    pub steps: Vec<Step<'a>>,
    /// How many of the steps are squares.
    pub squares: usize,
    /// The move number that it starts with.
    pub number: Option<&'a str>,
    /// Whether its line has words on it.
    pub in_prose: bool,
    /// The word that follows it on its line.
    pub next_word: Option<&'a str>,
    /// Whether it starts in a clause that ends in a question mark.
    pub is_in_question: bool,
}

impl Run<'_> {
    pub fn play(&self, replay: &mut Replay) {
        for step in &self.steps {
            // What only resembles a square cannot be a move once the game is over.
            if !matches!(step, Step::Typo(_)) || !replay.is_over() {
                step.play(replay);
            }
        }
    }

    /// Without words such as `gr8` in front of what is surely the start of a game.
    pub fn without_slang(mut self) -> Self {
        let slang = self.steps.iter().take_while(|step| matches!(step, Step::Typo(_))).count();
        if slang > 0 {
            let rest = Run { steps: self.steps[slang..].to_vec(), ..self };
            if rest.try_on(&Replay::new(Position::START)).1 >= rest.steps.len().clamp(2, SURE_START)
            {
                self = rest;
            }
        }
        self
    }

    /// The game as it would be with these moves, and how many of them are legal there.
    pub fn try_on(&self, replay: &Replay) -> (Replay, usize) {
        let mut trial = replay.clone();
        self.play(&mut trial);
        let legal = usize::from(trial.number() - replay.number());
        (trial, legal)
    }

    pub fn first_square(&self) -> Option<Square> {
        self.steps.iter().find_map(|step| match step {
            Step::Disc(square) => Some(*square),
            _ => None,
        })
    }
}

pub(super) enum Piece<'a> {
    Run(Run<'a>),
    Word(&'a str),
}

fn is_label(word: &str) -> bool {
    LABELS.iter().any(|label| word.eq_ignore_ascii_case(label))
}

/// What comes after a token of a line.
fn following<'a>(line: &'a str, token: &str) -> &'a str {
    &line[token.as_ptr().addr() - line.as_ptr().addr() + token.len()..]
}

/// Whether the clause that a text finishes is a question.
fn ends_a_question(text: &str) -> bool {
    text.chars().take(LONGEST_CLAUSE).find(|&c| ",.;:!?。".contains(c)) == Some('?')
}

/// The tokens of a line, without any remark or variation in brackets after a move.
fn without_asides(line: &str) -> impl Iterator<Item = (Kind, &str)> {
    let mut closers = line.matches([')', '}']).count();
    let mut depth = 0;
    let mut after_move = false;
    tokens(line).filter(move |&(kind, token)| {
        let inside = depth > 0;
        match token {
            // The next object of a JSON list is no remark.
            "{" if depth == 0 && following(line, token).trim_start().starts_with('"') => {}
            "(" | "{" if after_move && closers > depth => depth += 1,
            _ => {
                let closed = token.matches([')', '}']).count();
                closers -= closed;
                depth -= closed.min(depth);
            }
        }
        if !inside && matches!(kind, Kind::Moves | Kind::Word) {
            after_move = kind == Kind::Moves;
        }
        !inside
    })
}

/// Passes the runs and the words of a line to the callback, in order.
pub(super) fn split<'a>(line: &'a str, mut take: impl FnMut(Piece<'a>)) {
    let in_prose = without_asides(line).any(|(kind, token)| kind == Kind::Word && !is_label(token));
    let blank = || Run { in_prose, ..Run::default() };
    let mut run = blank();
    let mut last_squares = None;
    let mut tokens = without_asides(line).peekable();
    while let Some((kind, token)) = tokens.next() {
        // A transcript cut off in the middle of a square.
        let is_stub = matches!(token.as_bytes(), [b'a'..=b'h' | b'A'..=b'H'])
            && run.squares > 0
            && tokens.peek().is_none_or(|(kind, _)| matches!(kind, Kind::Number { .. }));
        match kind {
            Kind::Word if !is_stub && !in_prose => {}
            Kind::Word if !is_stub => {
                let done = std::mem::replace(&mut run, blank());
                if !done.steps.is_empty() {
                    take(Piece::Run(Run { next_word: Some(token), ..done }));
                }
                last_squares = None;
                take(Piece::Word(token));
            }
            Kind::Moves | Kind::Word => {
                let squares = count_squares(token);
                let is_pass = squares == 0 && matches!(steps(token).next(), Some(Step::Pass));
                if is_pass && token == "--" && run.steps.is_empty() && in_prose {
                    continue;
                }
                if !is_pass
                    && last_squares
                        .replace(squares)
                        .is_some_and(|last| are_apart(last, squares, in_prose))
                {
                    take(Piece::Run(std::mem::replace(&mut run, blank())));
                }
                if in_prose && run.steps.is_empty() {
                    run.is_in_question = ends_a_question(following(line, token));
                }
                run.squares += squares;
                run.steps.extend(steps(token).take(LONGEST - run.steps.len()));
            }
            Kind::Number { dotted: true } if run.steps.is_empty() => run.number = Some(token),
            Kind::Number { .. } | Kind::Mark => {}
        }
    }
    if !run.steps.is_empty() {
        take(Piece::Run(run));
    }
}

/// Whether neighbouring words of so many squares each may be separate things: two whole games, or
/// in prose a transcript and a square that is being talked about.
fn are_apart(first: usize, second: usize, in_prose: bool) -> bool {
    first.min(second) >= 20 || in_prose && first.min(second) <= 1 && first.max(second) >= 8
}
