//! The order in which waiting jobs are served: round the addresses and, in each, round its players.

use std::collections::VecDeque;
use std::net::IpAddr;

use super::{Asker, JobId};
use crate::player::PlayerId;

type PlayerTurns = VecDeque<(Option<PlayerId>, VecDeque<JobId>)>;

/// No address or player is in it without a job.
#[derive(Clone, Default)]
pub struct Turns(VecDeque<(Option<IpAddr>, PlayerTurns)>);

fn entry<K: PartialEq, V: Default>(line: &mut VecDeque<(K, V)>, key: K) -> &mut V {
    let index = line.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
        line.push_back((key, V::default()));
        line.len() - 1
    });
    &mut line[index].1
}

impl Turns {
    pub fn push(&mut self, asker: Asker, job: JobId) {
        entry(entry(&mut self.0, asker.address), asker.player).push_back(job);
    }

    /// Takes the next job of the first address that `may_start`. Both go to the back.
    pub fn pop(&mut self, may_start: impl Fn(Option<IpAddr>) -> bool) -> Option<JobId> {
        let index = self.0.iter().position(|(address, _)| may_start(*address))?;
        let (address, mut players) = self.0.remove(index)?;
        let (player, mut jobs) = players.pop_front()?;
        let job = jobs.pop_front();
        if !jobs.is_empty() {
            players.push_back((player, jobs));
        }
        if !players.is_empty() {
            self.0.push_back((address, players));
        }
        job
    }

    pub fn remove(&mut self, job: JobId) {
        self.0.retain_mut(|(_, players)| {
            players.retain_mut(|(_, jobs)| {
                jobs.retain(|&other| other != job);
                !jobs.is_empty()
            });
            !players.is_empty()
        });
    }

    /// How many jobs come before this one, if it is waiting.
    pub fn ahead_of(&self, job: JobId) -> Option<usize> {
        let mut rest = self.clone();
        std::iter::from_fn(|| rest.pop(|_| true)).position(|next| next == job)
    }
}
