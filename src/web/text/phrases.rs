//! Phrases that several pages share. Templates pass values by reference, hence `Borrow`.

use std::borrow::Borrow;
use std::time::Duration;

use super::catalogue::Words;
use super::html::Html;
use super::message::Message;
use crate::game::{Coach, Difficulty, Handicap, Opening, Opponent, Setup, TimeControl};
use crate::language::Language;
use crate::level::Level;
use crate::notation::{self, Date};
use crate::player::PlayerName;
use crate::review::{Detail, Remark};
use crate::rules::{Color, Line, Ply, Position, Square, Squares};
use crate::time::millis;
use crate::web::theme::Theme;

/// Between the parts of a title or of a game's terms, in every language.
const DOT: &str = " · ";

impl Language {
    /// Its own name for itself.
    pub fn name(self) -> Html {
        Words::new(self, Theme::default()).say("language-name").html()
    }
}

impl Words {
    /// Whole sentences, one after another.
    pub fn sentences(self, sentences: impl IntoIterator<Item = Html>) -> Html {
        Html::join(sentences, &self.say("sentence-gap").html().0)
    }

    /// Phrases that each stand alone, as in a title.
    pub fn dotted(self, phrases: impl IntoIterator<Item = Html>) -> Html {
        Html::join(phrases, DOT)
    }

    /// `a, b, c`.
    pub fn commas(self, items: impl IntoIterator<Item = Html>) -> Html {
        Html::join(items, &self.say("list-comma").html().0)
    }

    /// `a1, b2 and c3`.
    pub fn squares(self, squares: Squares) -> Html {
        let mut names = squares.iter().map(|square| Html(square.name().into()));
        let all_but_last = self.commas(names.by_ref().take(squares.len().saturating_sub(1)));
        let last = names.next().unwrap_or_default();
        match squares.len() {
            0 | 1 => last,
            _ => self.say("list-and").with("list", all_but_last).with("last", last).html(),
        }
    }

    /// `d4, White`.
    pub fn square(self, square: Square, disc: Option<Color>) -> Html {
        let names = |square: Square| {
            let held = |side| self.say("square-disc").with("square", square).with("side", side);
            let empty = self.say("square-empty").with("square", square);
            [empty, held(Color::Black), held(Color::White)].map(|name| name.to_string())
        };
        let all = self.0.squares.get_or_init(|| Square::all().map(names).collect());
        Html(all[square.index()][disc.map_or(0, |side| 1 + side as usize)].as_str().into())
    }

    pub fn side(self, color: impl Borrow<Color>) -> Html {
        Html(self.0.sides[*color.borrow()].as_str().into())
    }

    /// An account's is marked with an `@`, which no guest's can lead with.
    pub fn name(self, name: &PlayerName) -> Html {
        match name {
            PlayerName::Account(username) => Html::text(&format!("@{username}")),
            PlayerName::Bot(username) => {
                self.say("name-bot").with("name", format!("@{username}")).html()
            }
            PlayerName::Guest(text) if name.imitates_a_username() => {
                self.say("name-guest").with("name", text).html()
            }
            PlayerName::Guest(text) => Html::text(text),
        }
    }

    /// As [`Self::terms`], for a game that may be rated.
    pub fn rated_terms(self, setup: Setup, rated: bool) -> Html {
        self.dotted([self.terms(setup)].into_iter().chain(rated.then(|| self.say("rated").html())))
    }

    pub fn rating(self, points: i64, is_provisional: bool) -> Html {
        let points = Html::text(&points.to_string());
        if is_provisional {
            self.say("rating-unsettled").with("rating", points).html()
        } else {
            points
        }
    }

    /// A change in rating, with its sign.
    pub fn gain(self, points: impl Borrow<i64>) -> Html {
        self.value(*points.borrow() as f32, true)
    }

    pub fn level(self, level: impl Borrow<Level>) -> Html {
        self.choice("level", level.borrow().name()).html()
    }

    /// The name of a computer opponent.
    pub fn computer(self, difficulty: Difficulty) -> Html {
        match (difficulty, difficulty.character()) {
            (Difficulty::Level(level), _) => self.level(level),
            (_, Some(character)) => self.choice("character", character.name()).html(),
            (_, None) => self.say("computer-rated").with("rating", difficulty.rating()).html(),
        }
    }

    /// None if there is none.
    pub fn handicap(self, handicap: Handicap) -> Option<Html> {
        let corners = self.say("terms-handicap").with("count", handicap.corners());
        (!handicap.is_none()).then(|| corners.html())
    }

    pub fn clock(self, control: impl Borrow<TimeControl>) -> Html {
        let message = match *control.borrow() {
            TimeControl::None => self.say("clock-none"),
            TimeControl::Days(days) => self.say("clock-days").with("days", days),
            TimeControl::Increment { base, increment } => match (base % 60, increment) {
                (0, 0) => self.say("clock-minutes").with("base", base / 60),
                (0, _) => self.say("clock-minutes-plus").with("base", base / 60),
                (_, 0) => self.say("clock-seconds").with("base", base),
                (_, _) => self.say("clock-seconds-plus").with("base", base),
            }
            .with("increment", increment),
        };
        message.html()
    }

    /// A clock's face. It rounds up, so that it shows zero only when the time is gone.
    pub fn time_left(self, left: Duration) -> Html {
        let seconds = millis(left).unsigned_abs().div_ceil(1000);
        match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
            (0, 0, minutes, seconds) => Html(format!("{minutes}:{seconds:02}").into()),
            (0, hours, minutes, seconds) => {
                Html(format!("{hours}:{minutes:02}:{seconds:02}").into())
            }
            (days, hours, ..) => {
                self.say("clock-face-days").with("days", days).with("hours", hours).html()
            }
        }
    }

    /// The terms of a game in a line, such as `Online · 5 min + 3 s`.
    pub fn terms(self, setup: impl Borrow<Setup>) -> Html {
        let Setup { opponent, clock, opening, handicap, coach, .. } = *setup.borrow();
        let opponent = match opponent {
            Opponent::Computer(Difficulty::Level(level)) => {
                let terms = self.say("terms-computer").with("number", level.number());
                terms.with("level", self.level(level)).html()
            }
            Opponent::Computer(Difficulty::Match(_)) => self.say("terms-match").html(),
            Opponent::Computer(rated) => self.computer(rated),
            Opponent::Local => self.say("terms-local").html(),
            Opponent::Online => self.say("terms-online").html(),
        };
        let coach = (coach == Coach::On).then(|| self.say("terms-coach").html());
        let clock = (clock != TimeControl::None).then(|| self.clock(clock));
        let opening = (opening == Opening::Random).then(|| self.say("terms-random-opening").html());
        self.dotted(
            [Some(opponent), clock, opening, self.handicap(handicap), coach].into_iter().flatten(),
        )
    }

    /// What a review has to say, one sentence after another.
    pub fn remarks(self, remarks: &[Remark]) -> Html {
        self.remarks_naming(remarks, |square| Html::text(&square.to_string()))
    }

    /// With the caller's own name for each square that stands alone.
    pub fn remarks_naming(self, remarks: &[Remark], name_of: impl Fn(Square) -> Html) -> Html {
        let with = |message: Message, &(name, detail): &(&'static str, Detail)| match detail {
            Detail::Side(side) => message.with(name, side),
            Detail::Number(number) => message.with(name, number),
            Detail::Square(square) => message.with(name, name_of(square)),
            Detail::Listed(squares) => message.with(name, self.squares(squares)),
            Detail::Counted(squares) => message.with(name, squares.len()),
            Detail::Running(count) => message.with(name, Html::text(&count.to_string())),
        };
        self.sentences(
            remarks.iter().map(|it| it.details.iter().fold(self.say(it.id), with).html()),
        )
    }

    pub fn date(self, date: Date) -> Html {
        match date.parts() {
            (year, Some(month), Some(day)) => {
                self.say("date-day").with("year", year).with("month", month).with("day", day).html()
            }
            (year, Some(month), None) => {
                self.say("date-month").with("year", year).with("month", month).html()
            }
            (year, None, _) => Html(year.to_string().into()),
        }
    }

    /// A number with one decimal.
    pub fn decimal(self, number: impl Borrow<f32>) -> Html {
        let mark = self.say("decimal-mark").html();
        Html(format!("{:.1}", number.borrow()).replace('.', &mark.0).into())
    }

    /// A number of discs. An estimate has one decimal, and an exact value none.
    pub fn amount(self, discs: f32, exact: bool) -> Html {
        if exact { Html(format!("{discs:.0}").into()) } else { self.decimal(discs) }
    }

    /// An engine's value, with its sign.
    pub fn value(self, discs: f32, exact: bool) -> Html {
        let digits = self.amount(discs.abs(), exact);
        let sign = match discs > 0.0 {
            _ if !digits.0.contains(|c| matches!(c, '1'..='9')) => "",
            true => "+",
            false => "−",
        };
        Html([sign, &digits.0].concat().into())
    }

    /// `Black 34, White 30`.
    pub fn score(self, position: &Position) -> Html {
        self.counts(self.say("score"), position).html()
    }

    /// The score as a sentence, which tells of any empty squares if neither side can move.
    pub fn score_sentence(self, position: &Position) -> Html {
        let message = if position.is_over() && !position.empties().is_empty() {
            let score = position.tournament_score();
            self.say("score-blocked")
                .with("black-score", score.black)
                .with("white-score", score.white)
        } else {
            self.say("score-sentence")
        };
        self.counts(message, position).html()
    }

    fn counts(self, message: Message, position: &Position) -> Message {
        let discs = position.counts();
        message.with("black-discs", discs.black).with("white-discs", discs.white)
    }

    /// `Black played f5, flipping e5.`, and any pass that followed.
    pub fn ply(self, ply: &Ply) -> Html {
        let played = self.say("played").with("side", ply.mover()).with("square", ply.square);
        let played = played.with("flips", self.squares(ply.flips())).html();
        match self.pass_after(ply) {
            Some(pass) => self.sentences([played, pass]),
            None => played,
        }
    }

    pub fn pass_after(self, ply: &Ply) -> Option<Html> {
        ply.forces_pass().then(|| self.pass(ply.mover().opponent()))
    }

    pub fn pass(self, color: Color) -> Html {
        self.say("passes").with("side", color).html()
    }

    /// The name of a line's opening: the customary one in this language, or else the English.
    pub fn opening(self, line: &Line) -> Option<Html> {
        notation::opening_name(line).map(|name| self.opening_named(name))
    }

    pub fn opening_named(self, name: &str) -> Html {
        self.find(&opening_key(name)).map_or_else(|| Html::text(name), |it| it.html())
    }
}

pub(super) fn opening_key(name: &str) -> String {
    let attribute = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    format!("opening.{attribute}")
}
