//! What a review is of: a finished game, or a line in the address.

use crate::game::{Game, Role};
use crate::notation::Record;
use crate::review::{Grade, Judged, Review};
use crate::rules::{ByColor, Color, Line};
use crate::web::address::{Href, ReviewQuery, at};
use crate::web::form::Field;
use crate::web::play;
use crate::web::text::{Html, Words};
use crate::web::viewer::Viewer;

pub struct Subject<'a> {
    pub t: Words,
    pub line: &'a Line,
    /// How many moves were imposed, and are not graded.
    pub given: usize,
    /// The players, or else their sides.
    pub names: ByColor<Html>,
    pub role: Role,
    pub review: Href,
    pub export: Href,
    pub analysis: Href,
    pub game: Option<Href>,
}

impl<'a> Subject<'a> {
    pub fn of_game(viewer: &Viewer, game: &'a Game) -> Self {
        let (t, id) = (viewer.words, game.id());
        Self {
            t,
            line: game.line(),
            given: game.given(),
            names: ByColor::from_fn(|it| {
                play::seat_name(t, game, it).unwrap_or_else(|| t.side(it))
            }),
            role: game.role(viewer.player()),
            review: viewer.link(at::GameReview { id }),
            export: viewer.link(at::GameExport { id }),
            analysis: viewer.link(at::Analysis).with_line(game.line()),
            game: Some(play::address(viewer, game)),
        }
    }

    pub fn of_record(viewer: &Viewer, record: &'a Record, given: usize) -> Self {
        let t = viewer.words;
        let name = |color| record.names[color].as_deref().map_or_else(|| t.side(color), Html::text);
        let query =
            ReviewQuery { given: (given > 0).then_some(given).into(), ..ReviewQuery::default() };
        Self {
            t,
            line: &record.line,
            given,
            names: ByColor::from_fn(name),
            role: Role::Spectator,
            review: viewer.link(at::LineReview).with_record(record).with(&query),
            export: viewer.link(at::LineExport).with_record(record),
            analysis: viewer.link(at::Analysis).with_line(&record.line),
            game: None,
        }
    }

    /// `Ann against Bob`.
    pub fn players(&self) -> Html {
        let [first, second] = Color::BOTH.map(|color| &self.names[color]);
        self.t.say("versus").with("first", first).with("second", second).html()
    }

    /// The page on which the move of that number is tried again.
    pub fn retry(&self, number: usize) -> Href {
        self.review
            .clone()
            .with(&ReviewQuery { retry: Field::Value(number), ..ReviewQuery::default() })
    }

    /// The moves to try again, by number: the viewer's own mistakes, or everyone's if they did not play.
    pub fn mistakes(&self, review: &Review) -> Vec<usize> {
        let is_theirs =
            |it: &Judged| self.role == Role::Spectator || self.role.holds(it.ply.mover());
        let numbered = (1..).zip(&review.moves);
        let bad = numbered.filter(|(_, it)| it.grade >= Some(Grade::Mistake) && is_theirs(it));
        bad.map(|(number, _)| number).collect()
    }
}
