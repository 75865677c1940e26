//! A game as a record.

use super::{EndReason, Game};
use crate::notation::{Date, Ending, Record};
use crate::rules::ByColor;

impl Game {
    /// None unless it has a result.
    pub fn ending(&self) -> Option<Ending> {
        if let Some(award) = self.award() {
            return award.black_of_64().map(|black| Ending::Score { black });
        }
        self.result().map(|outcome| match (outcome.winner, outcome.reason) {
            (None, _) => Ending::Draw,
            (Some(winner), EndReason::Resignation) => Ending::Resignation { winner },
            (Some(winner), EndReason::Time) => Ending::Time { winner },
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
