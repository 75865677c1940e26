//! Whole tournaments with spectators. Everybody tries again after a failure, so the server may be
//! killed and started again meanwhile.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::de::IgnoredAny;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::client::Person;
use super::players::{Run, move_form, random_move};
use super::referee::{State, data_of};
use super::standings::Tournament;

/// How long each player thinks.
const THINK_TIME: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(30);
const SWISS_ROUNDS: u32 = 4;

#[derive(Clone, Copy, clap::Args)]
#[group(id = "tournaments")]
pub struct Args {
    /// Players in a Swiss of four rounds, which takes about a minute
    #[arg(long, default_value_t = 0)]
    swiss: u32,
    /// Players in an arena of one minute
    #[arg(long, default_value_t = 0)]
    arena: u32,
    /// People watching each of those
    #[arg(long, default_value_t = 0)]
    spectators: u32,
    /// Players in a Swiss over the board, whose rounds are paired one after another
    #[arg(long, default_value_t = 0)]
    field: u32,
}

impl Args {
    pub const fn are_wanted(self) -> bool {
        self.swiss + self.arena + self.field > 0
    }

    pub async fn run(self, run: Arc<Run>) -> Result<()> {
        let swiss = format!("format=swiss&rounds={SWISS_ROUNDS}&break=1");
        let formats = [(swiss, self.swiss), ("format=arena&minutes=1".to_owned(), self.arena)];
        let wanted = formats.into_iter().filter(|&(_, players)| players > 0);
        let online = wanted.map(|(format, players)| online(&run, format, players, self.spectators));
        tokio::try_join!(try_join_all(online), over_the_board(&run, self.field)).map(drop)
    }
}

/// Tries until it succeeds, or has failed for too long.
async fn with_retries<T, F: Future<Output = Result<T>>>(
    mut attempt: impl FnMut() -> F,
) -> Result<T> {
    let give_up = Instant::now() + PATIENCE;
    loop {
        match attempt().await {
            Err(_) if Instant::now() < give_up => sleep(THINK_TIME).await,
            done => return done,
        }
    }
}

async fn create(run: &Run, organiser: &mut Person, rules: &str) -> Result<String> {
    let made: Tournament = run
        .site
        .post(organiser, "/tournaments", format!("name={}&{rules}", Uuid::new_v4()))
        .await?;
    Ok(format!("/tournaments/{}", made.id))
}

async fn online(run: &Arc<Run>, format: String, players: u32, spectators: u32) -> Result<()> {
    let mut organiser = Person::default();
    let path = create(run, &mut organiser, &format!("{format}&clock=300%2B0")).await?;
    let mut people = JoinSet::new();
    for number in 0..players + spectators {
        let mut person = Person::default();
        if number < players {
            run.site
                .post::<IgnoredAny>(&mut person, &format!("{path}/join"), format!("name={number}"))
                .await?;
        }
        people.spawn(take_part(Arc::clone(run), path.clone(), person, number.into()));
    }
    run.site
        .post::<IgnoredAny>(&mut organiser, &format!("{path}/rounds"), "round=1".into())
        .await?;
    people.join_all().await.into_iter().collect::<Result<()>>()?;
    let over: Tournament = run.site.read(&mut organiser, &path).await?;
    ensure!(over.status == "over", "{path} is not over");
    println!("The standings of {format} agree with its {} games.", over.check(&run.site).await?);
    Ok(())
}

/// Follows the tournament's page as a browser does, and plays each game that it leads to.
async fn take_part(run: Arc<Run>, path: String, person: Person, seed: u64) -> Result<()> {
    let mut finished = String::new();
    loop {
        let mut events = with_retries(|| run.site.events(&person, &path, true)).await?;
        while let Ok(page) = events.state().await {
            let next = page.split("data-next=\"").nth(1).and_then(|rest| rest.split('"').next());
            if let Some(game) = next.filter(|&next| next != finished) {
                drop(events);
                play(&run, game, &person, seed).await?;
                finished = game.to_owned();
                break;
            } else if page.contains("data-over") {
                return Ok(());
            }
        }
    }
}

async fn play(run: &Run, path: &str, person: &Person, seed: u64) -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let mut events = with_retries(|| run.site.events(person, path, false)).await?;
        while let Ok(event) = events.state().await {
            let state: State = serde_json::from_str(data_of(&event)?)?;
            let mut line = state.line()?;
            if state.result.is_some() {
                return Ok(());
            }
            state.check(&line)?;
            if state.turn != state.you {
                continue;
            }
            sleep(THINK_TIME.mul_f32(rand::random_range(0.5..1.5))).await;
            let (path, form) =
                move_form(&state, random_move(&mut line, &mut rng).context("no move")?);
            let sent = Instant::now();
            let Ok(after) = run.site.post::<State>(&mut person.clone(), &path, form).await else {
                break;
            };
            run.note("tournament move acknowledged", sent);
            after.check(&line)?;
        }
    }
}

async fn over_the_board(run: &Run, players: u32) -> Result<()> {
    if players == 0 {
        return Ok(());
    }
    let mut organiser = Person::default();
    let path = create(run, &mut organiser, "venue=board&rounds=7").await?;
    let names: String = (0..players).map(|number| format!("P{number}%0A")).collect();
    run.site
        .post::<IgnoredAny>(&mut organiser, &format!("{path}/players"), format!("names={names}"))
        .await?;
    for round in 1..=7 {
        let asked = Instant::now();
        run.site
            .post::<IgnoredAny>(&mut organiser, &format!("{path}/rounds"), format!("round={round}"))
            .await?;
        run.note("round paired", asked);
        for board in 1..=players / 2 {
            let form = format!("round={round}&board={board}&black={}", rand::random_range(0..=64));
            run.site.post::<IgnoredAny>(&mut organiser, &format!("{path}/results"), form).await?;
        }
    }
    Ok(())
}
