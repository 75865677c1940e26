//! Finds the games in free text: a list of transcripts, a score sheet, or a whole message.
//!
//! Layout alone cannot tell a wrapped transcript from the next game, nor the end of a game from a
//! remark about it, so each run of moves is tried against the rules both ways. Where that leaves
//! a doubt about the moves of a game, the game is refused.

use super::captions::{self, Captions};
use super::diagram::{Diagrams, is_border};
use super::runs::{self, Piece, Run};
use super::{board, turn};
use crate::notation::error::{Cause, Flaw};
use crate::notation::replay::{Replay, SURE_START, Sink};
use crate::rules::Position;

/// A run of this many squares is too long to be a remark about a game.
const LONG_RUN: usize = 8;

/// Words that introduce the next move rather than a remark.
const NEXT_MOVE_WORDS: [&str; 9] =
    ["then", "and", "next", "played", "puis", "et", "ensuite", "そして", "次に"];

/// Reads a text in the usual spelling, and says whether it had any game.
pub(in crate::notation) fn read(text: &str, sink: Sink) -> bool {
    let mut reader = MessageReader {
        sink,
        longest_game: longest_game(text),
        open: None,
        gap: Gap::default(),
        captions: Captions::default(),
        found: false,
    };
    let mut rest = text;
    let mut above = "";
    let mut since_above = 0;
    let mut diagrams = Diagrams::default();
    while !rest.is_empty() {
        let mut line;
        if let Some(found) = board::find(rest, above, &mut diagrams) {
            reader.line(found.before);
            (line, rest) = found.rest.split_once('\n').unwrap_or((found.rest, ""));
            reader.board(match board::find(line, "", &mut Diagrams::default()) {
                Some(_) => Err(Cause::Malformed(Flaw::TwoBoards)),
                None => found.position,
            });
            line = board::without_values(line);
            above = "";
        } else {
            (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
            reader.gap.blank_line |= line.trim().is_empty();
            if !is_border(line) {
                // A line that names the side to move still applies after a few more caption lines.
                let is_caption = turn::stated_turn(line).is_none() && !turn::has_moves(line);
                since_above += 1;
                if !is_caption || since_above >= turn::CAPTION_LINES {
                    above = line;
                    since_above = 0;
                }
            }
        }
        reader.line(line);
        reader.gap.line_break = true;
    }
    reader.captions.join();
    reader.close();
    reader.found
}

/// The squares in the longest candidate for a game. A much shorter run is taken as a remark.
fn longest_game(text: &str) -> usize {
    let mut longest = 0;
    let mut on_bare_lines = 0;
    for line in text.lines() {
        runs::split(line, |piece| match piece {
            Piece::Run(run) if run.in_prose => longest = longest.max(run.squares),
            Piece::Run(run) => on_bare_lines += run.squares,
            Piece::Word(_) => {}
        });
        if longest.max(on_bare_lines) >= 2 * LONG_RUN {
            break;
        }
    }
    longest.max(on_bare_lines)
}

/// The game that the next run may belong to.
struct Open {
    replay: Replay,
    /// The runs and the squares given to it, legal or not.
    runs: usize,
    squares: usize,
    /// A few squares in prose, which are a game only if more moves follow at once.
    tentative: bool,
    /// Its board could not be read, so there is no game up to the fault.
    has_no_start: bool,
}

impl Open {
    fn new(start: Position) -> Self {
        let replay = Replay::new(start);
        Self { replay, runs: 0, squares: 0, tentative: false, has_no_start: false }
    }
}

/// What has come since the last moves of the open game.
#[derive(Default)]
struct Gap<'a> {
    words: usize,
    letters: usize,
    first_word: Option<&'a str>,
    has_next_move_word: bool,
    line_break: bool,
    blank_line: bool,
}

impl Gap<'_> {
    /// Whether the gap is so short that it may be a mistyped move.
    fn may_be_a_typo(&self) -> bool {
        !self.line_break && (self.words == 1 || (1..=4).contains(&self.letters))
    }
}

/// What a run of moves is.
enum Role {
    Continuation,
    NewGame,
    Remark,
    Unclear,
}

struct MessageReader<'a, 's> {
    sink: Sink<'s>,
    longest_game: usize,
    open: Option<Open>,
    gap: Gap<'a>,
    captions: Captions<'a>,
    found: bool,
}

impl<'a> MessageReader<'a, '_> {
    fn line(&mut self, line: &'a str) {
        if captions::is_caption(line) {
            self.captions.add(line, self.open.as_ref().is_some_and(|game| !game.tentative));
            self.word(line.trim());
            return;
        }
        runs::split(line, |piece| match piece {
            Piece::Run(run) => self.run(&run.without_slang()),
            Piece::Word(word) => self.word(word),
        });
    }

    fn word(&mut self, word: &'a str) {
        self.gap.words += 1;
        self.gap.letters += word.chars().count();
        self.gap.first_word.get_or_insert(word);
        self.gap.has_next_move_word |=
            NEXT_MOVE_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it));
    }

    fn board(&mut self, position: Result<Position, Cause>) {
        self.close();
        self.gap = Gap::default();
        let game = self.open.insert(Open::new(*position.as_ref().unwrap_or(&Position::START)));
        if let Err(cause) = position {
            game.replay.fail(cause);
            game.has_no_start = true;
        }
    }

    fn close(&mut self) {
        if let Some(game) = self.open.take().filter(|game| !game.tentative) {
            self.found = true;
            let labels = self.captions.take();
            let read = game.replay.finish(|record| labels.describe(record));
            (self.sink)(read.map_err(|bad| if game.has_no_start { bad.cause.into() } else { bad }));
        }
    }

    fn run(&mut self, run: &Run<'a>) {
        let is_slight =
            run.squares < 2 || run.squares < LONG_RUN && run.squares * 2 <= self.longest_game;
        let is_aside = run.in_prose && run.number.is_none() && is_slight;
        let (_, fresh) = run.try_on(&Replay::new(Position::START));
        let role = match &self.open {
            Some(game) if !game.tentative && is_aside => self.role_of_aside(game, run, fresh),
            Some(game) if !game.tentative => self.role(game, run, fresh),
            Some(game) if self.gap.words == 0 && run.try_on(&game.replay).1 >= fresh.max(1) => {
                Role::Continuation
            }
            Some(_) if self.gap.may_be_a_typo() && !is_aside && fresh == 0 => Role::Unclear,
            _ if run.squares == 0 || is_aside && fresh < run.squares => Role::Remark,
            _ => Role::NewGame,
        };
        if matches!(role, Role::NewGame) {
            self.close();
        } else if matches!(role, Role::Remark) {
            self.gap.words += 1;
            return;
        } else {
            self.captions.join();
        }
        let game = self.open.get_or_insert_with(|| Open::new(Position::START));
        match (&role, run.first_square()) {
            (Role::Unclear, Some(square)) => {
                let word = self.gap.first_word.or(run.next_word).unwrap_or(square.name()).into();
                game.replay.fail(Cause::Unclear { number: game.replay.number(), square, word });
            }
            _ => run.play(&mut game.replay),
        }
        game.tentative = is_aside && matches!(role, Role::NewGame);
        game.runs += 1;
        game.squares += run.squares;
        self.gap = Gap::default();
    }

    /// The role of a few squares among words, of which `fresh` are legal from the start.
    fn role_of_aside(&self, game: &Open, run: &Run, fresh: usize) -> Role {
        if game.replay.is_over() || game.replay.has_failed() {
            let may_start = fresh == run.squares && fresh > 0 && game.replay.is_over();
            return if may_start { Role::NewGame } else { Role::Remark };
        }
        let (onward, legal) = run.try_on(&game.replay);
        let fits = !onward.has_failed() && legal > 0;
        match self.gap.words {
            0 if !self.gap.line_break && game.runs == 0 => Role::Continuation,
            0 if fits && (onward.is_over() || run.next_word.is_none()) => Role::Continuation,
            0 if run.squares >= 3 => Role::Continuation,
            0 if fits => Role::Unclear,
            1.. if run.squares == 1 && run.is_in_question && !self.gap.has_next_move_word => {
                Role::Remark
            }
            1.. if self.gap.may_be_a_typo() && (fits || run.next_word.is_none()) => Role::Unclear,
            _ if fits && (legal >= 2 || run.next_word.is_none()) => Role::Unclear,
            _ => Role::Remark,
        }
    }

    /// The role of moves that stand by themselves, of which `fresh` are legal from the start.
    fn role(&self, game: &Open, run: &Run, fresh: usize) -> Role {
        let gap = &self.gap;
        let is_over = game.replay.is_over();
        let has_failed = game.replay.has_failed();
        if run.squares == 0 {
            let is_near = gap.words == 0 && !gap.blank_line && !is_over;
            return if is_near { Role::Continuation } else { Role::Remark };
        }
        if game.runs == 0 && gap.words == 0 && !gap.line_break {
            return Role::Continuation;
        }
        let (_, onward) = run.try_on(&game.replay);
        let is_listed = game.runs == 1 && gap.line_break;
        let is_set_apart = gap.blank_line || gap.words > 0 || is_listed && run.squares >= 2;
        let starts_better = fresh > onward
            && (fresh >= SURE_START
                || is_over
                || fresh == run.squares && is_set_apart && game.runs > 0);
        let is_renumbered = run.number == Some("1") && fresh > 0 && game.runs > 0;
        let has_no_room =
            is_over || (has_failed || fresh > onward) && game.squares + run.squares > 60;
        if starts_better || is_renumbered || has_no_room && is_listed && run.squares >= 2 {
            Role::NewGame
        } else if gap.words == 0
            || run.number.is_some() && !is_over
            || game.runs == 0 && !run.in_prose
        {
            Role::Continuation
        } else if has_no_room && run.squares >= LONG_RUN {
            Role::NewGame
        } else if is_over || has_failed {
            Role::Remark
        } else {
            Role::Unclear
        }
    }
}
