//! The board as a table.

use askama::Template;
use askama::filters::HtmlSafe;
use strum::IntoStaticStr;

use crate::rules::{Color, Line, Position, Square, Squares};
use crate::web::text::{Html, Words};

#[derive(Template)]
#[template(path = "parts/board.html")]
pub struct Board {
    pub t: Words,
    pub position: Position,
    pub last: Option<Square>,
    /// The discs that the last move flipped.
    pub flipped: Squares,
    /// The squares that are buttons.
    pub playable: Squares,
    pub hints: bool,
    /// The buttons ask for a preview, and only the previewed one plays.
    pub confirm: bool,
    pub preview: Option<Square>,
    /// The starred square, with what it is announced as.
    pub best: Option<(Square, Html)>,
    /// A move that has been judged, on its square.
    pub judged: Option<(Square, Verdict)>,
    pub stable: Squares,
    /// The squares that the text beside the board speaks of.
    pub marked: Squares,
    pub values: Vec<(Square, Html)>,
    /// The buttons change a square's contents, and are not moves.
    pub editing: bool,
}

impl HtmlSafe for Board {}

/// What is thought of a move. Each has its own colour and shape.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Best,
    Good,
    Bad,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Template)]
#[template(path = "parts/square.html")]
struct Cell {
    class: Html,
    disc: Option<Color>,
    verdict: Option<Verdict>,
    label: Html,
    /// What a text browser shows.
    text: &'static str,
    value: Option<Html>,
    press: Option<Press>,
}

impl HtmlSafe for Cell {}

/// What makes a square a button.
struct Press {
    name: &'static str,
    square: Square,
    /// The names of the discs that it flips, in a row.
    flips: String,
    /// It has been previewed, and now plays.
    confirms: bool,
}

impl Board {
    /// A position with nothing to press.
    pub fn new(t: Words, position: Position) -> Self {
        Self {
            t,
            position,
            last: None,
            flipped: Squares::default(),
            playable: Squares::default(),
            hints: true,
            confirm: false,
            preview: None,
            best: None,
            judged: None,
            stable: Squares::default(),
            marked: Squares::default(),
            values: Vec::new(),
            editing: false,
        }
    }

    /// The end of a line, with its last move marked.
    pub fn after(t: Words, line: &Line) -> Self {
        let last = line.plies().last();
        Self {
            last: last.map(|ply| ply.square),
            flipped: last.map(|ply| ply.flips()).unwrap_or_default(),
            ..Self::new(t, *line.position())
        }
    }

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let squares = |row| (0..8).filter_map(move |column| Square::at(column, row));
        (0..8).map(move |row| squares(row).map(|square| self.cell(square)))
    }

    fn would_flip(&self) -> Squares {
        self.preview.map(|square| self.position.flips(square)).unwrap_or_default()
    }

    fn value(&self, square: Square) -> Option<Html> {
        self.values.iter().find(|(valued, _)| *valued == square).map(|(_, value)| value.clone())
    }

    fn cell(&self, square: Square) -> Cell {
        let label = self.label(square);
        let disc = self.position.disc(square);
        let is_move = self.playable.contains(square) && !self.editing;
        let is_previewed = self.preview == Some(square);
        let asks_preview = self.confirm && !is_previewed;
        let press = self.playable.contains(square).then(|| Press {
            name: if asks_preview { "preview" } else { "square" },
            square,
            flips: match is_move {
                true => self.position.flips(square).iter().map(Square::name).collect(),
                false => String::new(),
            },
            confirms: is_previewed,
        });
        let text = match disc {
            Some(Color::Black) => "X",
            Some(Color::White) => "O",
            None if is_move => square.name(),
            None => ".",
        };
        let class = self.class(square);
        Cell {
            class,
            disc,
            verdict: self.verdict(square),
            label,
            text,
            value: self.value(square),
            press,
        }
    }

    fn star(&self, square: Square) -> Option<&Html> {
        self.best.as_ref().filter(|(best, _)| *best == square).map(|(_, label)| label)
    }

    fn judgement(&self, square: Square) -> Option<Verdict> {
        self.judged.filter(|&(judged, _)| judged == square).map(|(_, verdict)| verdict)
    }

    fn verdict(&self, square: Square) -> Option<Verdict> {
        let is_starred = self.star(square).is_some() && self.preview != Some(square);
        self.judgement(square).or(is_starred.then_some(Verdict::Best))
    }

    fn class(&self, square: Square) -> Html {
        let classes = [
            self.position.disc(square).map(Color::name),
            (self.last == Some(square)).then_some("last"),
            self.flipped.contains(square).then_some("flipped"),
            self.stable.contains(square).then_some("stable"),
            self.marked.contains(square).then_some("marked"),
            self.would_flip().contains(square).then_some("would-flip"),
            (self.preview == Some(square)).then_some("previewed"),
            self.verdict(square).map(Verdict::name),
            self.value(square).map(|_| "valued"),
        ];
        Html::join(classes.into_iter().flatten().map(Html::text), " ")
    }

    /// What a screen reader says.
    fn label(&self, square: Square) -> Html {
        let t = self.t;
        let disc = self.position.disc(square);
        let tells_legality = disc.is_none() && !self.editing && !self.playable.is_empty();
        let legality = tells_legality.then(|| match self.playable.contains(square) {
            true => t.say("square-mark.legal").html(),
            false => t.say("square-mark.illegal").html(),
        });
        let parts = [
            Some(t.square(square, disc)),
            legality,
            self.value(square),
            (self.last == Some(square)).then(|| t.say("square-mark.last").html()),
            self.stable.contains(square).then(|| t.say("square-mark.stable").html()),
            self.marked.contains(square).then(|| t.say("square-mark.marked").html()),
            self.star(square).cloned(),
            self.judgement(square).map(|it| t.choice("square-mark", it.name()).html()),
            (self.preview == Some(square)).then(|| t.say("square-mark.previewed").html()),
        ];
        t.commas(parts.into_iter().flatten())
    }
}
