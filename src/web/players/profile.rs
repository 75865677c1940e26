//! An account's page. It shows only rated games.

use std::collections::BTreeMap;

use serde_json::json;

use super::challenge_link;
use crate::notation::Date;
use crate::player::PlayerName;
use crate::rating::{GameResult, Pool};
use crate::services::{Account, AccountError, Accounts, Players, RatedGame, Standing};
use crate::tournament::Points;
use crate::web::parts::RatingGraph;
use crate::web::prelude::*;

const GAMES_A_PAGE: usize = 30;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct ProfileQuery {
    /// From 1.
    page: Field<usize>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct BlockForm {
    /// Lifts the block.
    undo: Flag,
}

#[derive(Template)]
#[template(path = "players/profile.html")]
struct ProfilePage {
    t: Words,
    page: Page,
    url: Href,
    name: Html,
    joined: Html,
    is_closed: bool,
    challenge: Option<Href>,
    /// With whether they are blocked now.
    block: Option<(Target, bool)>,
    /// The viewer's score against them.
    score: Option<Html>,
    pools: Vec<PoolView>,
    games: Vec<HistoryRow>,
    previous: Option<Href>,
    next: Option<Href>,
}

struct PoolView {
    name: &'static str,
    rating: Html,
    games: i64,
    graph: Option<RatingGraph>,
}

struct HistoryRow {
    link: Href,
    date: Html,
    opponent: Option<(Html, Href)>,
    score: &'static str,
    pool: &'static str,
    rating: i64,
    gain: i64,
}

async fn find(accounts: &Accounts, username: &str) -> Result<Account, Problem> {
    Ok(accounts.find(&username.parse().map_err(|_| AccountError::Unknown)?).await?)
}

pub async fn show(
    at::Player { username }: at::Player,
    accounts: State<Arc<Accounts>>,
    players: State<Arc<Players>>,
    queue: State<Arc<EngineQueue>>,
    frame: State<Frame>,
    viewer: Current,
    Query(query): Query<ProfileQuery>,
) -> Reply {
    let t = viewer.words;
    let account = find(&accounts, &username).await?;
    let standings = players.standings(account.player).await?;
    if viewer.wants_json {
        return Ok(to_json(&account, &standings));
    }
    let _turn = queue.turn_to_read(viewer.asker()).await;
    let is_other = viewer.player() != Some(account.player);
    let block = match viewer.session.owner().ok().filter(|_| is_other) {
        Some((you, _)) => Some(players.blocked_by(you).await?.contains(&account.name())),
        None => None,
    };
    let block_form = |undo| {
        let path = at::Block { username: account.username.to_string() };
        (Target::new(viewer.link(path)).with(&BlockForm { undo: Flag::when(undo) }), undo)
    };
    let mut pools = Vec::new();
    for (&pool, standing) in &standings {
        let latest =
            players.rated_games(account.player, Some(pool), 0, RatingGraph::MOST_POINTS).await?;
        let first = latest.last().map(|game| game.rating - game.gain);
        let ratings = first.into_iter().chain(latest.iter().rev().map(|game| game.rating));
        pools.push(PoolView {
            name: pool.name(),
            rating: t.rating(standing.rating.points(), standing.rating.is_provisional()),
            games: standing.games,
            graph: RatingGraph::of(t, &Vec::from_iter(ratings)),
        });
    }
    let scores = match viewer.session.owner() {
        Ok((you, _)) => players.scores_against(account.player, you).await?,
        Err(_) => Vec::new(),
    };
    let pages = players.rated_count(account.player).await?.div_ceil(GAMES_A_PAGE).max(1);
    let number = query.page.value().unwrap_or(1).clamp(1, pages);
    let link = |page: usize| {
        viewer
            .link(at::Player::named(&account.username))
            .with(&ProfileQuery { page: (page > 1).then_some(page).into() })
    };
    let skipped = (number - 1) * GAMES_A_PAGE;
    let shown = players.rated_games(account.player, None, skipped, GAMES_A_PAGE).await?;
    Ok(respond(&ProfilePage {
        t,
        page: frame.page(&viewer, if is_other { Section::Play } else { Section::You }).await,
        url: link(number),
        name: t.name(&account.name()),
        joined: Date::on(account.created).map(|date| t.date(date)).unwrap_or_default(),
        is_closed: account.is_closed,
        challenge: (is_other && !account.is_closed).then(|| {
            match viewer.username().is_some() || account.is_bot {
                true => challenge_link(&viewer, &account.username),
                false => viewer.links.sign_in(&link(1)),
            }
        }),
        block: block.map(block_form),
        score: score_against(t, &scores),
        pools,
        games: shown.iter().map(|game| HistoryRow::new(&viewer, game)).collect(),
        previous: (number > 1).then(|| link(number - 1)),
        next: (number < pages).then(|| link(number + 1)),
    }))
}

pub async fn block(
    at::Block { username }: at::Block,
    accounts: State<Arc<Accounts>>,
    players: State<Arc<Players>>,
    viewer: Current,
    Form(form): Form<BlockForm>,
) -> Reply {
    let (you, _) = viewer.session.owner()?;
    let account = find(&accounts, &username).await?;
    players.set_block(you, account.player, !form.undo.is_given()).await?;
    Ok(match viewer.wants_json {
        true => to_json(&account, &players.standings(account.player).await?),
        false => viewer.link(at::Player::named(&account.username)).redirect(),
    })
}

/// A reload or a bookmark of the form's address leads to its page.
pub async fn revisit(at::Block { username }: at::Block, viewer: Current) -> Response {
    viewer.link(at::Player { username }).redirect()
}

/// Programs rely on this: fields may be added, but never changed or removed.
fn to_json(account: &Account, standings: &BTreeMap<Pool, Standing>) -> Response {
    let pool = |(pool, &Standing { rating, games }): (&Pool, &Standing)| {
        (
            pool.name(),
            json!({ "rating": rating.points(), "deviation": rating.deviation.round() as i64, "games": games }),
        )
    };
    let ratings: BTreeMap<_, _> = standings.iter().map(pool).collect();
    let username = &account.username;
    let bot = account.is_bot;
    let closed = account.is_closed;
    Json(json!({ "username": username, "bot": bot, "closed": closed, "ratings": ratings }))
        .into_response()
}

/// `scores` are the other player's against the viewer.
fn score_against(t: Words, scores: &[(GameResult, u32)]) -> Option<Html> {
    let points = |of: fn(GameResult) -> GameResult| {
        let halves = scores.iter().map(|&(score, games)| match of(score) {
            GameResult::Win => 2 * games,
            GameResult::Draw => games,
            GameResult::Loss => 0,
        });
        Points { halves: halves.sum() }.to_string()
    };
    let score = t.say("score-against").with("yours", points(GameResult::reversed));
    (!scores.is_empty()).then(|| score.with("theirs", points(|score| score)).html())
}

impl HistoryRow {
    fn new(viewer: &Viewer, game: &RatedGame) -> Self {
        let t = viewer.words;
        let opponent = |name: &PlayerName| {
            Some((t.name(name), viewer.link(at::Player::named(name.username()?))))
        };
        Self {
            link: viewer.link(at::Game { id: game.game }),
            date: Date::on(game.finished).map(|date| t.date(date)).unwrap_or_default(),
            opponent: game.opponent.as_ref().and_then(opponent),
            score: game.score.into(),
            pool: game.pool.name(),
            rating: game.rating,
            gain: game.gain,
        }
    }
}
