//! The simulated people.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tokio::time::{Instant, sleep_until};

use super::client::{Events, Person, Site};
use super::referee::{State, check_event};
use crate::level::Level;
use crate::rules::{ByColor, Line, Square};

pub struct Run {
    pub site: Arc<Site>,
    pub start: Instant,
    pub end: Instant,
    pub samples: Mutex<BTreeMap<String, Vec<Duration>>>,
}

impl Run {
    pub fn note(&self, what: &str, since: Instant) {
        let mut samples = self.samples.lock();
        samples.entry(what.to_owned()).or_default().push(since.elapsed());
    }

    /// Waits for `next` and moves it on by `pace`. None once the test is over.
    pub async fn turn(&self, next: &mut Instant, pace: Duration) -> Option<Instant> {
        if !pace.is_zero() {
            sleep_until(self.end.min(*next)).await;
        }
        let now = Instant::now();
        *next = now.max(*next + pace);
        (now < self.end).then_some(now)
    }
}

pub fn random_move(line: &mut Line, rng: &mut Xoshiro256PlusPlus) -> Option<Square> {
    let square = line.position().legal().iter().choose(rng)?;
    line.play(square).ok().map(|()| square)
}

pub fn move_form(state: &State, square: Square) -> (String, String) {
    (format!("/games/{}/move", state.id), format!("rev={}&square={square}", state.rev))
}

pub struct OnlineGame {
    people: ByColor<Person>,
    streams: ByColor<Events>,
    state: State,
    line: Line,
    rng: Xoshiro256PlusPlus,
    html: bool,
}

impl OnlineGame {
    pub async fn open(site: &Site, seed: u64, html: bool) -> Result<Self> {
        Self::between(site, ByColor::default(), Xoshiro256PlusPlus::seed_from_u64(seed), html).await
    }

    async fn between(
        site: &Site,
        mut people: ByColor<Person>,
        rng: Xoshiro256PlusPlus,
        html: bool,
    ) -> Result<Self> {
        let id = site
            .post::<State>(&mut people.black, "/games", "opponent=online&clock=1800%2B10".into())
            .await?
            .id;
        let path = format!("/games/{id}");
        let state: State =
            site.post(&mut people.white, &format!("{path}/join"), String::new()).await?;
        let mut streams = ByColor {
            black: site.events(&people.black, &path, html).await?,
            white: site.events(&people.white, &path, html).await?,
        };
        let line = Line::default();
        check_event(&streams.black.state().await?, state.rev, &line)?;
        check_event(&streams.white.state().await?, state.rev, &line)?;
        Ok(Self { people, streams, state, line, rng, html })
    }

    async fn step(&mut self, run: &Run, sent: Instant) -> Result<()> {
        let mover = self.line.position().turn();
        let (path, form) = move_form(
            &self.state,
            random_move(&mut self.line, &mut self.rng).context("the game is over")?,
        );
        let acknowledged = async {
            let state = run.site.post::<State>(&mut self.people[mover], &path, form).await;
            run.note("online move acknowledged", sent);
            if self.line.turn().is_none() {
                run.note("last move of an online game acknowledged", sent);
            }
            state
        };
        let seen = async {
            let event = self.streams[mover.opponent()].state().await;
            run.note("online move seen by the opponent", sent);
            event
        };
        let (state, event) = tokio::try_join!(acknowledged, seen)?;
        state.check(&self.line)?;
        check_event(&event, state.rev, &self.line)?;
        check_event(&self.streams[mover].state().await?, state.rev, &self.line)?;
        self.state = state;
        Ok(())
    }

    pub async fn play(mut self, run: Arc<Run>, pace: Duration, delay: Duration) -> Result<()> {
        let mut next = run.start + delay;
        while let Some(sent) = run.turn(&mut next, pace).await {
            self.step(&run, sent).await?;
            if self.line.turn().is_none() {
                self = Self::between(&run.site, self.people, self.rng, self.html).await?;
            }
        }
        Ok(())
    }

    /// Plays to the middle of the game, and gives a line of its path and the mover's cookies.
    pub async fn into_page(mut self, run: &Run) -> Result<String> {
        while self.line.moves().len() < 30 && self.line.turn().is_some() {
            self.step(run, Instant::now()).await?;
        }
        Ok(format!(
            "/games/{} {}\n",
            self.state.id,
            self.people[self.line.position().turn()].cookie
        ))
    }
}

pub async fn play_computer(
    run: Arc<Run>,
    level: Level,
    seed: u64,
    pace: Duration,
    delay: Duration,
) -> Result<()> {
    let mut person = Person::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut next = run.start + delay;
    // Games start at every stage, so that a short test meets endgames too.
    let mut skipped = seed % 25 * 2;
    loop {
        let mut line = Line::default();
        for _ in 0..std::mem::take(&mut skipped) {
            random_move(&mut line, &mut rng);
        }
        let Some(side) = line.turn() else { continue };
        let setup =
            format!("difficulty={}&side={}&moves={}", level.name(), side.name(), line.transcript());
        let mut state: State = run.site.post(&mut person, "/games", setup).await?;
        while line.turn().is_some() {
            let Some(sent) = run.turn(&mut next, pace).await else { return Ok(()) };
            let (path, form) =
                move_form(&state, random_move(&mut line, &mut rng).context("the game is over")?);
            // Repeating a move changes nothing, and waits again for a reply that is late.
            loop {
                state = run.site.post(&mut person, &path, form.clone()).await?;
                for at in (line.moves().len() * 2..state.moves.len()).step_by(2) {
                    line.play(state.moves[at..at + 2].parse()?)?;
                }
                state.check(&line)?;
                if line.turn() != Some(side.opponent()) {
                    break;
                }
            }
            run.note(&format!("{} reply", level.name()), sent);
        }
    }
}

pub async fn review(run: Arc<Run>, seed: u64) -> Result<()> {
    let mut person = Person::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ rand::random::<u64>());
    loop {
        let mut line = Line::default();
        let asked = Instant::now();
        while random_move(&mut line, &mut rng).is_some() {}
        let path = format!("/analysis/review?moves={}", line.transcript());
        while String::from_utf8_lossy(&run.site.fetch(&mut person, &path, None).await?)
            .contains("<progress")
        {
            if Instant::now() >= run.end {
                return Ok(());
            }
        }
        run.note("review, with its time in the queue", asked);
    }
}

/// Somebody who keeps opening a game and their list of games.
pub async fn browse(run: Arc<Run>) -> Result<()> {
    let mut person = Person::default();
    let mut next = run.start;
    let game: State = run
        .site
        .post(&mut person, "/games", "opponent=local&moves=f5d6c3d3c4f4c5b3c2e6".into())
        .await?;
    let pages = [("game page", format!("/games/{}", game.id)), ("Your games", "/games".to_owned())];
    for (what, path) in pages.iter().cycle() {
        let Some(sent) = run.turn(&mut next, Duration::from_millis(50)).await else { break };
        run.site.fetch(&mut person, path, None).await?;
        run.note(what, sent);
    }
    Ok(())
}
