//! Many people who seek a game at once, and a flood of sign-ins.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::client::{Events, Person};
use super::players::Run;
use super::referee::data_of;

#[derive(Deserialize)]
struct Me {
    playing: Vec<String>,
}

/// All seek at one moment, and each must be in one game with one other.
pub async fn seek(run: Arc<Run>, people: u32) -> Result<()> {
    let site = &run.site;
    let arrive = |_| async move {
        let mut person = Person::default();
        site.post::<IgnoredAny>(&mut person, "/games", "opponent=local".into()).await?;
        let mut events = site.events(&person, "/me", false).await?;
        events.state().await?;
        anyhow::Ok((person, events))
    };
    let people: Vec<_> = stream::iter(0..people.next_multiple_of(2))
        .map(arrive)
        .buffer_unordered(32)
        .try_collect()
        .await?;
    let asked = Instant::now();
    let seeking = people.into_iter().map(|(person, events)| seek_one(&run, person, events, asked));
    let mut seats: HashMap<String, u32> = HashMap::new();
    for mut person in try_join_all(seeking).await? {
        let Me { mut playing } = run.site.read(&mut person, "/me").await?;
        ensure!(playing.len() == 2, "somebody has {playing:?}, with their own game on one screen");
        *seats.entry(playing.swap_remove(0)).or_default() += 1;
    }
    ensure!(seats.values().all(|&seats| seats == 2), "a game has other than two seekers");
    Ok(())
}

async fn seek_one(
    run: &Run,
    mut person: Person,
    mut events: Events,
    asked: Instant,
) -> Result<Person> {
    let told = async {
        while serde_json::from_str::<Me>(data_of(&events.state().await?)?)?.playing.len() < 2 {}
        run.note("seeker told of their game", asked);
        anyhow::Ok(())
    };
    tokio::try_join!(
        run.site.post::<IgnoredAny>(&mut person, "/seeks", "clock=300%2B3".into()),
        told
    )?;
    Ok(person)
}

/// Each of `clients` keeps signing in to one account, or being refused.
pub async fn sign_in(run: Arc<Run>, clients: u32) -> Result<()> {
    let form = format!("username={:.12}&password=long+enough", Uuid::new_v4().simple().to_string());
    run.site
        .fetch(&mut Person::default(), "/account", Some(form.clone()))
        .await
        .context("cannot sign up")?;
    let run = &run;
    let form = &form;
    let keep_trying = |_| async move {
        while Instant::now() < run.end {
            let asked = Instant::now();
            match run.site.fetch(&mut Person::default(), "/login", Some(form.clone())).await {
                Ok(_) => run.note("sign-in", asked),
                Err(error) if error.to_string().contains("server_busy") => {
                    run.note("sign-in refused as busy", asked);
                    sleep(Duration::from_millis(100)).await;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    };
    try_join_all((0..clients).map(keep_trying)).await.map(drop)
}
