//! How many wrong passwords may be tried, so that nobody can use them to lock anybody else out.
//!
//! An address has a few tries at each account, and enough in all for a class. Tries at one account
//! from everywhere only make each address's few fewer. A device that has signed in to the account
//! before also has tries that only such devices can use up.

use std::net::IpAddr;
use std::time::Duration;

use parking_lot::Mutex;
use quick_cache::unsync::Cache;

use crate::player::PlayerId;
use crate::time::{MINUTE, WallTime};

const KEPT: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counter {
    Address(IpAddr),
    AddressAtAccount(IpAddr, PlayerId),
    Account(PlayerId),
    KnownDevices(PlayerId),
}

#[derive(Clone, Copy)]
pub struct Guesser {
    pub address: IpAddr,
    /// None if there is no such account, or the secret is too long to guess.
    pub account: Option<PlayerId>,
    pub is_known: bool,
}

/// For each counter, when the last of its failures will be forgiven.
pub struct Guesses(Mutex<Cache<Counter, WallTime>>);

impl Counter {
    /// How long each failure counts for, one after another.
    const fn cost(self) -> Duration {
        match self {
            Self::Address(_) => Duration::from_secs(2),
            Self::AddressAtAccount(..) | Self::Account(_) | Self::KnownDevices(_) => MINUTE,
        }
    }
}

impl Guesser {
    fn counters(self) -> Vec<Counter> {
        match self.account {
            Some(account) if self.is_known => vec![Counter::KnownDevices(account)],
            Some(account) => vec![
                Counter::Address(self.address),
                Counter::AddressAtAccount(self.address, account),
                Counter::Account(account),
            ],
            None => vec![Counter::Address(self.address)],
        }
    }
}

impl Guesses {
    pub fn new() -> Self {
        Self(Mutex::new(Cache::new(KEPT)))
    }

    /// Counts a try as failed, before it is made, and says as whose; or says how long it must wait.
    pub fn take(&self, guesser: Guesser, now: WallTime) -> Result<Guesser, Duration> {
        match self.charge(guesser, now) {
            Ok(()) => Ok(guesser),
            // A shared computer is known too, and must not lock out the one at home.
            Err(_) if guesser.is_known => self.take(Guesser { is_known: false, ..guesser }, now),
            Err(wait) => Err(wait),
        }
    }

    fn charge(&self, guesser: Guesser, now: WallTime) -> Result<(), Duration> {
        let mut forgiven = self.0.lock();
        let owed = |counter| forgiven.get(&counter).map_or(Duration::ZERO, |at| at.since(now));
        let is_besieged =
            guesser.account.is_some_and(|it| owed(Counter::Account(it)) > MINUTE * 50);
        let mut charges = Vec::new();
        for counter in guesser.counters() {
            let (tries, cost) = match counter {
                Counter::Address(_) => (300, counter.cost()),
                Counter::AddressAtAccount(..) if is_besieged => (3, counter.cost() * 20),
                Counter::AddressAtAccount(..) | Counter::KnownDevices(_) => (10, counter.cost()),
                // It refuses nobody, and a siege is over two hours after its last try.
                Counter::Account(_) => {
                    charges
                        .push((counter, now + (owed(counter) + counter.cost()).min(MINUTE * 170)));
                    continue;
                }
            };
            match owed(counter).checked_sub(cost * (tries - 1)) {
                Some(wait) if !wait.is_zero() => return Err(wait),
                _ => charges.push((counter, now + owed(counter) + cost)),
            }
        }
        charges.into_iter().for_each(|(counter, at)| forgiven.insert(counter, at));
        Ok(())
    }

    /// For a try that was right, or was never made.
    pub fn give_back(&self, guesser: Guesser) {
        let mut forgiven = self.0.lock();
        for counter in guesser.counters() {
            if let Some(mut at) = forgiven.get_mut(&counter) {
                *at = *at - counter.cost();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: WallTime = WallTime::from_millis(0);

    fn guesser(address: u8, account: usize) -> Guesser {
        let account = Some(PlayerId::derived(&account.to_string()));
        Guesser { address: [127, 0, 0, address].into(), account, is_known: false }
    }

    fn tries(guesses: &Guesses, guesser: Guesser) -> usize {
        (0..1000).take_while(|_| guesses.take(guesser, NOW).is_ok()).count()
    }

    #[test]
    fn a_stranger_locks_out_neither_the_owner_elsewhere_nor_a_known_device_beside_them() {
        let guesses = Guesses::new();
        assert_eq!(tries(&guesses, guesser(1, 0)), 10);
        assert_eq!(guesses.take(guesser(1, 0), NOW).err(), Some(MINUTE));
        assert_eq!(tries(&guesses, Guesser { is_known: true, ..guesser(1, 0) }), 10);
        assert_eq!(tries(&guesses, Guesser { is_known: true, ..guesser(99, 0) }), 10);
        let besieging: Vec<_> =
            (2..20).map(|address| tries(&guesses, guesser(address, 0))).collect();
        assert_eq!((besieging[0], besieging[17]), (10, 3));
    }

    #[test]
    fn a_class_with_many_slips_still_gets_in_and_right_passwords_cost_nothing() {
        let guesses = Guesses::new();
        for _ in 0..1000 {
            guesses.take(guesser(1, 0), NOW).unwrap();
            guesses.give_back(guesser(1, 0));
        }
        let tries: Vec<_> = (0..31).map(|pupil| tries(&guesses, guesser(1, pupil))).collect();
        assert_eq!(tries, [[10; 30].as_slice(), &[0]].concat());
    }
}
