//! A game as a record.

use super::{Game, Reason};
use crate::notation::{Date, Ending, Record};
use crate::rules::ByColor;

impl Game {
    /// None unless it has a result.
    pub fn ending(&self) -> Option<Ending> {
        self.result().map(|outcome| match (outcome.winner, outcome.reason) {
            (None, _) => Ending::Draw,
            (Some(winner), Reason::Resignation) => Ending::Resignation { winner },
            (Some(winner), Reason::Time) => Ending::Time { winner },
            (Some(winner), _) => Ending::Other { winner },
        })
    }

    /// With the names that its players chose, and none for the computer.
    pub fn to_record(&self) -> Record {
        Record {
            names: ByColor::from_fn(|color| {
                self.seat(color).name().map(|name| name.as_str().to_owned())
            }),
            date: Date::on(self.created()),
            ending: self.ending(),
            given: self.given(),
            ..Record::new(self.line().clone())
        }
    }
}
