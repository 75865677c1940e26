//! Whether so many games are changing that work nobody waits for should stand aside.

use std::time::Duration;

use parking_lot::Mutex;

use crate::time::WallTime;

/// Commits in a second. At this rate they want every core that the engine would take.
const HEAVY: u32 = 2000;
const SPAN: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Traffic(Mutex<Count>);

#[derive(Default)]
struct Count {
    since: WallTime,
    commits: u32,
    heavy_until: WallTime,
}

impl Traffic {
    pub fn note_commit(&self, now: WallTime) {
        let mut count = self.0.lock();
        if now.since(count.since) >= SPAN {
            count.since = now;
            count.commits = 0;
        }
        count.commits += 1;
        if count.commits >= HEAVY {
            count.heavy_until = now + SPAN;
        }
    }

    pub fn is_heavy(&self, now: WallTime) -> bool {
        now < self.0.lock().heavy_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn traffic_is_heavy_only_for_a_second_after_a_flood() {
        let traffic = Traffic::default();
        let at = WallTime::from_millis;
        (0..5000).for_each(|millis| traffic.note_commit(at(millis)));
        assert!(!traffic.is_heavy(at(5000)));
        (0..HEAVY).for_each(|_| traffic.note_commit(at(6000)));
        assert_eq!([6999, 7000].map(|millis| traffic.is_heavy(at(millis))), [true, false]);
    }
}
