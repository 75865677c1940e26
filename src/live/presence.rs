//! Whether the players of an online game are there.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, watch};

use super::{Live, LiveError, Slot};
use crate::game::{Action, Game, GameId, Millis, PlayerId};
use crate::rules::{ByColor, Color};

/// How long a player must be gone before the opponent may claim the win.
const CLAIM_AFTER: Millis = 2 * 60 * 1000;

/// How often a node tells the others that its streams are still open.
const RENEWAL: Duration = Duration::from_secs(10);

/// A sign of life from a seat's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// An event stream is open.
    Stream,
    /// Their last stream closed.
    Left,
    /// A tab with no stream of its own asked for news.
    Poll,
    /// They moved, or the like.
    Action,
    /// They loaded a page, and no script has spoken since.
    Page,
}

impl Seen {
    const ALL: [Self; 5] = [Self::Stream, Self::Left, Self::Poll, Self::Action, Self::Page];

    const fn name(self) -> &'static str {
        match self {
            Self::Stream => "stream",
            Self::Left => "left",
            Self::Poll => "poll",
            Self::Action => "action",
            Self::Page => "page",
        }
    }

    /// How long it counts as being there. A reload closes a stream for a moment, and browsers let
    /// a hidden tab act only once a minute.
    pub(super) const fn lasts(self) -> Millis {
        match self {
            Self::Left => 4000,
            Self::Action | Self::Page => 20_000,
            Self::Stream => 25_000,
            Self::Poll => 70_000,
        }
    }
}

pub(super) type Sighting = (Seen, Millis);

/// What this node knows of one seat.
#[derive(Clone, Copy, Default)]
pub(super) struct SeatPresence {
    streams: u32,
    last: Option<Sighting>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    Here,
    Away,
    /// Away for long enough to lose by it.
    Gone,
    /// Without script, whose absence cannot be known.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub struct Attendance {
    pub seats: ByColor<Presence>,
    /// How soon this could change with no news at all.
    pub holds_for: Option<Duration>,
}

impl Attendance {
    /// The side that the other may claim the win against.
    pub fn forfeit(&self, game: &Game) -> Option<Color> {
        game.claimable().filter(|&color| self.seats[color] == Presence::Gone)
    }
}

/// One seat's presence, and the time at which it lapses into the next state.
fn judge(sightings: &[Sighting], now: Millis) -> (Presence, Option<Millis>) {
    let here_until =
        sightings.iter().map(|&(seen, at)| at + seen.lasts()).max().filter(|&until| until > now);
    match sightings.iter().max_by_key(|(_, at)| at) {
        _ if here_until.is_some() => (Presence::Here, here_until),
        None | Some((Seen::Page, _)) => (Presence::Unknown, None),
        Some(&(_, at)) if now < at + CLAIM_AFTER => (Presence::Away, Some(at + CLAIM_AFTER)),
        Some(_) => (Presence::Gone, None),
    }
}

/// Sightings that have yet to be stored.
#[derive(Default)]
pub(super) struct Outbox {
    pending: Mutex<HashMap<(GameId, Color), Sighting>>,
    filled: Notify,
}

/// Follows a game for one event stream, and counts its player as there meanwhile.
pub struct Watcher {
    live: Arc<Live>,
    pub slot: Arc<Slot>,
    seat: Option<Color>,
    state: watch::Receiver<Option<Arc<Game>>>,
    presence: watch::Receiver<ByColor<SeatPresence>>,
}

impl Watcher {
    /// Makes the next wait return at once, for news that came before this watcher did.
    pub fn look_again(&mut self) {
        self.presence.mark_changed();
    }

    /// Waits for news. True if it is of presence and not of the game itself.
    pub async fn changed(&mut self) -> bool {
        tokio::select! {
            _ = self.state.changed() => false,
            _ = self.presence.changed() => true,
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some(color) = self.seat {
            self.live.note(&self.slot, color, Seen::Left);
        }
    }
}

impl Slot {
    /// Whether this server has seen either player since a running time.
    pub(super) fn seen_after(&self, time: Millis) -> bool {
        let ByColor { black, white } = *self.presence.borrow();
        [black, white]
            .iter()
            .any(|seat| seat.streams > 0 || seat.last.is_some_and(|(_, at)| at > time))
    }

    pub(super) fn restore_presence(&self, recalled: ByColor<Option<Sighting>>) {
        self.presence.send_modify(|seats| {
            for color in Color::BOTH {
                seats[color].last = seats[color].last.or(recalled[color]);
            }
        });
    }
}

fn seat_of(slot: &Slot, player: Option<PlayerId>) -> Option<Color> {
    let game = slot.game().ok().filter(|game| game.is_online())?;
    Color::BOTH.into_iter().find(|&color| game.role(player).holds(color))
}

impl Live {
    pub fn watch(self: &Arc<Self>, slot: Arc<Slot>, player: Option<PlayerId>) -> Watcher {
        let seat = seat_of(&slot, player).inspect(|&color| self.note(&slot, color, Seen::Stream));
        Watcher {
            live: Arc::clone(self),
            seat,
            state: slot.state.subscribe(),
            presence: slot.presence.subscribe(),
            slot,
        }
    }

    /// Notes a request from somebody, if they have a seat in an online game.
    pub fn see(&self, slot: &Slot, player: Option<PlayerId>, seen: Seen) {
        if let Some(color) = seat_of(slot, player) {
            self.note(slot, color, seen);
        }
    }

    fn note(&self, slot: &Slot, color: Color, seen: Seen) {
        let now = self.now().running;
        slot.presence.send_if_modified(|seats| {
            let seat = &mut seats[color];
            seat.streams =
                seat.streams + u32::from(seen == Seen::Stream) - u32::from(seen == Seen::Left);
            let seen = match (seen, seat.last) {
                (Seen::Stream, _) => Seen::Stream,
                _ if seat.streams > 0 => return false,
                // An action does not tell whether there is a script.
                (Seen::Action, None | Some((Seen::Page, _))) => Seen::Page,
                _ => seen,
            };
            let repeated =
                seat.last.is_some_and(|(last, at)| last == seen && (0..1000).contains(&(now - at)));
            if !repeated {
                let had_script =
                    seat.last.replace((seen, now)).is_some_and(|(last, _)| last != Seen::Page);
                if self.store.is_shared() || had_script != (seen != Seen::Page) {
                    let mut pending =
                        self.outbox.pending.lock().unwrap_or_else(PoisonError::into_inner);
                    pending.insert((slot.id, color), (seen, now));
                    self.outbox.filled.notify_one();
                }
            }
            !repeated
        });
    }

    pub async fn attendance(&self, slot: &Slot) -> Result<Attendance, LiveError> {
        if !slot.game()?.is_online() {
            return Ok(Attendance::default());
        }
        let elsewhere =
            if self.store.is_shared() { self.store.sightings(slot.id).await? } else { Vec::new() };
        let (here, now) = (*slot.presence.borrow(), self.now().running);
        let judged = ByColor::from_fn(|color| {
            if here[color].streams > 0 {
                return (Presence::Here, None);
            }
            let theirs = elsewhere.iter().filter(|(seat, ..)| seat == color.name());
            let theirs = theirs.filter_map(|(_, kind, at)| {
                Some((Seen::ALL.into_iter().find(|it| it.name() == kind)?, *at))
            });
            judge(&theirs.chain(here[color].last).collect::<Vec<_>>(), now)
        });
        let lapses = judged.black.1.into_iter().chain(judged.white.1).min();
        Ok(Attendance {
            seats: ByColor::from_fn(|color| judged[color].0),
            holds_for: lapses.map(|at| Duration::from_millis((at - now) as u64)),
        })
    }

    /// Claims the win against an opponent who has gone.
    pub async fn claim(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        player: PlayerId,
    ) -> Result<(), LiveError> {
        let gone = self.attendance(slot).await?.forfeit(&*slot.game()?);
        self.act(slot, player, Action::Claim { gone }).await
    }

    /// Who was last seen with a script, in a game that a lone server is loading. They count as
    /// having just left.
    pub(super) async fn recall_presence(
        &self,
        game: &Game,
    ) -> Result<ByColor<Option<Sighting>>, LiveError> {
        let wanted = game.is_online() && game.outcome().is_none() && !self.store.is_shared();
        let seen = if wanted { self.store.sightings(game.id).await? } else { Vec::new() };
        let had_script = |color: Color| {
            seen.iter().any(|(seat, kind, _)| seat == color.name() && kind != Seen::Page.name())
        };
        Ok(ByColor::from_fn(|color| had_script(color).then(|| (Seen::Left, self.now().running))))
    }

    /// Stores sightings, and now and then tells any other nodes that open streams are still open.
    /// A report that is lost is made good by the next, or lapses by itself.
    pub(super) async fn share_presence(self: Arc<Self>) {
        let mut renewals = tokio::time::interval(RENEWAL);
        loop {
            let news = tokio::select! {
                () = self.outbox.filled.notified() => true,
                _ = renewals.tick(), if self.store.is_shared() => false,
            };
            let mut seen = Vec::new();
            if news {
                let pending = std::mem::take(
                    &mut *self.outbox.pending.lock().unwrap_or_else(PoisonError::into_inner),
                );
                seen.extend(
                    pending.into_iter().map(|((id, color), (how, at))| (id, color, how.name(), at)),
                );
            } else {
                for slot in &self.slots {
                    let open = Color::BOTH
                        .into_iter()
                        .filter(|&color| slot.presence.borrow()[color].streams > 0);
                    seen.extend(
                        open.map(|color| (slot.id, color, Seen::Stream.name(), self.now().running)),
                    );
                }
            }
            if !seen.is_empty()
                && let Err(error) = self.store.put_sightings(&seen, news).await
            {
                tracing::debug!("presence was not shared: {error}");
            }
        }
    }
}
