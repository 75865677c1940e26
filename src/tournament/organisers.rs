//! Who runs a tournament, and what becomes of a player who is forgotten or merged with another.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::refusal::require;
use super::{Change, Refusal, Tournament, limits};
use crate::player::{LinkSecret, PlayerId, PlayerName};
use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Organiser {
    pub player: PlayerId,
    pub by_link: bool,
}

impl Tournament {
    pub fn is_organiser(&self, player: Option<PlayerId>) -> bool {
        self.organisers.iter().any(|organiser| Some(organiser.player) == player)
    }

    pub fn organiser_count(&self) -> usize {
        self.organisers.len()
    }

    pub const fn has_organiser_link(&self) -> bool {
        self.organiser_link.is_some()
    }

    pub fn is_organiser_link(&self, secret: LinkSecret) -> bool {
        self.organiser_link == Some(secret.hash())
    }

    pub(super) fn become_organiser(
        &mut self,
        player: PlayerId,
        secret: LinkSecret,
    ) -> Result<(), Refusal> {
        if !self.is_organiser(Some(player)) {
            require(self.is_organiser_link(secret), Refusal::BadLink)?;
            require(self.organisers.len() < limits::ORGANISERS, Refusal::TooManyOrganisers)?;
            self.organisers.push(Organiser { player, by_link: true });
            self.log(Change::OrganiserJoined);
        }
        Ok(())
    }

    pub(super) fn replace_link(&mut self, by: PlayerId, secret: LinkSecret, dismiss: bool) {
        if self.is_organiser_link(secret) {
            return;
        }
        self.organiser_link = Some(secret.hash());
        let before = self.organisers.len();
        self.organisers.retain(|it| !dismiss || !it.by_link || it.player == by);
        if self.organisers.len() < before {
            self.log(Change::OrganisersRemoved);
        }
    }

    /// The tournament with a player's name gone, and their results still standing.
    pub fn without(&self, player: PlayerId, now: Moment) -> Option<Self> {
        self.rewrite(now, |next| {
            next.organisers.retain(|organiser| organiser.player != player);
            for entrant in next.entrants.iter_mut().filter(|it| it.player == Some(player)) {
                entrant.vacate();
                (entrant.name, entrant.federation) = (None, None);
            }
        })
    }

    /// Hands one player's part in it to another. If both have a place, the first is left empty.
    pub fn reassign(&self, from: PlayerId, to: PlayerId, now: Moment) -> Option<Self> {
        self.rewrite(now, |next| {
            if let Some(place) = self.place_of(Some(from)) {
                match self.place_of(Some(to)) {
                    Some(_) => next.entrants[place.index()].vacate(),
                    None => next.entrants[place.index()].player = Some(to),
                }
            }
            let theirs = |it: &mut Organiser| it.player == from || it.player == to;
            let parts: Vec<_> = next.organisers.extract_if(.., theirs).collect();
            let by_link = parts.iter().map(|organiser| organiser.by_link).min();
            next.organisers.extend(by_link.map(|by_link| Organiser { player: to, by_link }));
        })
    }

    /// The tournament with an account's new name.
    pub fn renamed(&self, player: PlayerId, new: &PlayerName, now: Moment) -> Option<Self> {
        self.rewrite(now, |next| {
            let theirs = next.entrants.iter_mut().filter(|it| it.player == Some(player));
            let names = theirs.filter_map(|entrant| entrant.name.as_mut());
            names.filter(|name| name.username().is_some()).for_each(|name| *name = new.clone());
        })
    }

    /// A change that does not make it any younger.
    fn rewrite(&self, now: Moment, change: impl FnOnce(&mut Self)) -> Option<Self> {
        let Ok(next) = self.revise::<Infallible>(now, |next| {
            change(next);
            Ok(())
        });
        next.map(|next| Self { updated: self.updated, ..next })
    }
}
