//! The highest settled ratings of active people.

use crate::player::PlayerName;
use crate::rating::Pool;
use crate::services::{ACTIVE_DAYS, Players};
use crate::web::parts::Choice;
use crate::web::prelude::*;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct LeaderboardQuery {
    pool: Field<Pool>,
}

#[derive(Template)]
#[template(path = "players/leaderboard.html")]
struct LeaderboardPage {
    t: Words,
    page: Page,
    url: Href,
    pools: Vec<Choice>,
    rows: Vec<LeaderRow>,
}

struct LeaderRow {
    name: Html,
    link: Href,
    rating: i64,
    games: i64,
}

pub async fn show(
    _: at::Leaderboard,
    players: State<Arc<Players>>,
    frame: State<Frame>,
    viewer: Current,
    Query(query): Query<LeaderboardQuery>,
) -> Reply {
    viewer.site.require_lobby()?;
    let t = viewer.words;
    let shown = query.pool.value().unwrap_or_default();
    let link =
        |pool| viewer.link(at::Leaderboard).with(&LeaderboardQuery { pool: Field::Value(pool) });
    let choice = |&pool: &Pool| Choice {
        label: t.choice("pool", pool.name()).html(),
        link: link(pool),
        current: pool == shown,
    };
    let rows = players.leaders(shown).await?.into_iter().map(|(username, standing)| LeaderRow {
        link: viewer.link(at::Player::named(&username)),
        name: t.name(&PlayerName::Account(username)),
        rating: standing.rating.points(),
        games: standing.games,
    });
    let pools = Pool::VARIANTS.iter().map(choice).collect();
    let rows = rows.collect();
    let page = frame.page(&viewer, Section::Play).await;
    Ok(respond(&LeaderboardPage { t, page, url: link(shown), pools, rows }))
}
