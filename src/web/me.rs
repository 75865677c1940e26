//! `/me`: what waits for the viewer, once or as a stream.

use super::address::EventsQuery;
use super::agenda::MeJson;
use super::prelude::*;
use super::stream::Streams;
use crate::services::{Games, Presence};

pub async fn show(_: at::Me, games: State<Arc<Games>>, viewer: Current) -> Reply {
    Ok(match viewer.wants_json {
        true => {
            Json(MeJson::load(&games, viewer.session.profile.as_deref()).await?).into_response()
        }
        false => viewer.link(at::Games).redirect(),
    })
}

/// A bot is listed in the lobby for as long as it follows this as JSON.
pub async fn stream(
    _: at::MyEvents,
    presence: State<Arc<Presence>>,
    streams: State<Streams>,
    viewer: Current,
    Query(query): Query<EventsQuery>,
) -> Reply {
    let listener = streams.admit(&viewer)?;
    let bot = viewer.session.profile.as_deref().filter(|it| it.is_bot() && !query.is_for_a_page());
    let listed = bot.map(|bot| presence.attend_as_bot(bot.id));
    Ok(listener.send_agenda(&query, listed))
}
