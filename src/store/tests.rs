//! Each test runs on SQLite, and on the PostgreSQL named by `OUTFLANK_TEST_POSTGRES`.

use std::sync::Arc;

use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use super::*;
use crate::game::testing::{at, made, online, played, player, random_history};
use crate::game::{Action, Game, GameId, Opponent, PlayerId, PlayerName, Status, Tally};
use crate::level::Level;
use crate::rules::Color::{Black, White};
use crate::rules::testing::WIPEOUT;

const DAY: i64 = 86_400_000;

async fn new_postgres() -> Database {
    let server =
        std::env::var("OUTFLANK_TEST_POSTGRES").expect("OUTFLANK_TEST_POSTGRES names a server");
    let name = format!("test_{}", uuid::Uuid::new_v4().simple());
    let mut admin = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    format!("{server}/{name}").parse().unwrap()
}

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                let database = super::Database::in_folder(&folder.path().join("a folder?#%"));
                super::$test(super::Store::serve(&database).await.unwrap()).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test(super::Store::serve(&super::new_postgres().await).await.unwrap()).await;
            })*
        }
    };
}

on_both!(
    a_reloaded_game_equals_the_one_in_memory,
    of_two_changes_from_one_revision_one_is_stored,
    a_result_is_recorded_once_and_outlives_its_game,
    lists_lead_with_games_waiting_on_the_player_and_page_without_gaps,
    expiry_spares_recent_games_and_running_clocks,
    expiry_erases_only_players_with_nothing_of_their_own,
    a_code_works_once_and_only_in_time,
    merging_keeps_the_records_and_devices_of_both,
    only_a_broken_promise_counts_as_downtime,
);

async fn create(store: &Store, game: &Game) {
    assert!(store.commit(Change::Create(Arc::new(game.clone()))).await.unwrap());
}

async fn update(store: &Store, before: &Game, after: &Game) -> bool {
    let (before, after) = (Arc::new(before.clone()), Arc::new(after.clone()));
    store.commit(Change::Update { before, after, rematch: None }).await.unwrap()
}

fn resigned(game: &Game, now: i64) -> Game {
    game.act(player(Black), Action::Resign, at(now)).unwrap().unwrap()
}

async fn a_reloaded_game_equals_the_one_in_memory(store: Store) {
    let follow = async |seed| {
        let history = random_history(seed);
        create(&store, &history[0].0).await;
        for [(before, _), (after, _)] in history.array_windows() {
            assert!(update(&store, before, after).await);
            assert_eq!(store.game(after.id).await.unwrap().as_ref(), Some(after));
        }
    };
    join_all((0..40).map(follow)).await;
}

async fn of_two_changes_from_one_revision_one_is_stored(store: Store) {
    let game = online("none");
    create(&store, &game).await;
    assert!(!store.commit(Change::Create(Arc::new(game.clone()))).await.unwrap());
    let rivals = ["f5", "d3"].map(|square| played(game.clone(), square, 0));
    let stored = join_all(rivals.iter().map(|rival| update(&store, &game, rival))).await;
    assert_ne!(stored[0], stored[1]);
    assert_eq!(store.game(game.id).await.unwrap().as_ref(), Some(&rivals[usize::from(stored[1])]));
    assert!(!store.commit(Change::Delete(Arc::new(game))).await.unwrap());
}

async fn a_result_is_recorded_once_and_outlives_its_game(store: Store) {
    store.add_device("device", player(Black), 0).await.unwrap();
    let game = made(Opponent::Computer(Level::Easy), "none");
    let won = played(game.clone(), WIPEOUT, 0);
    create(&store, &game).await;
    assert!(update(&store, &game, &won).await);
    assert!(!update(&store, &game, &won).await);
    assert!(
        update(&store, &won, &won.act(player(Black), Action::Rematch, at(0)).unwrap().unwrap())
            .await
    );
    assert_eq!(store.expire(false, 30, 31 * DAY).await.unwrap(), 1);
    let records = store.profile("device").await.unwrap().unwrap().records;
    assert_eq!(
        records,
        [(Level::Easy, Tally { wins: 1, best_margin: 13, ..Tally::default() })].into()
    );
}

async fn lists_lead_with_games_waiting_on_the_player_and_page_without_gaps(store: Store) {
    let as_white = |now| resigned(&online("none").rematch(Default::default, at(0)), now);
    let games = [
        played(online("none"), "f5d6", 2),
        played(made(Opponent::Local, "none"), "f5", 1),
        played(online("none"), "f5", 9),
        resigned(&online("none"), 8),
        as_white(7),
        resigned(&online("none"), 6),
        as_white(5),
    ];
    for game in games.iter().rev() {
        create(&store, game).await;
    }
    for (page, expected) in games.chunks(2).enumerate() {
        let listing = store.games_of(player(Black), page as i64 * 2, 2).await.unwrap();
        assert_eq!((listing.games.as_slice(), listing.more), (expected, page < 3));
    }
    assert_eq!(store.unfinished_count(player(Black)).await.unwrap(), 3);
    assert_eq!(store.game_ids_of(player(White)).await.unwrap().len(), 6);
}

async fn expiry_spares_recent_games_and_running_clocks(store: Store) {
    let invitation =
        Game { status: Status::Waiting { listed: true }, ..made(Opponent::Online, "none") };
    let old = played(online("none"), "f5", 0);
    let kept = [played(online("none"), "f5", 2 * DAY), played(online("30d"), "f5d6", 0)];
    for game in kept.iter().chain([&invitation, &old]) {
        create(&store, game).await;
    }
    store
        .put_sightings(&[(invitation.id, Black, "page", 5), (old.id, Black, "page", 5)], true)
        .await
        .unwrap();
    assert_eq!(
        (store.listed(4).await.unwrap(), store.listed(5).await.unwrap()),
        (vec![invitation.id], vec![])
    );
    assert_eq!(store.expire(true, 7, 7 * DAY).await.unwrap(), 0);
    assert_eq!(store.expire(true, 7, 8 * DAY).await.unwrap(), 1);
    assert_eq!(store.expire(false, 7, 8 * DAY).await.unwrap(), 1);
    let mut left: Vec<GameId> = store.game_ids_of(player(Black)).await.unwrap();
    left.sort_by_key(|&id| id != kept[0].id);
    assert_eq!(left, kept.each_ref().map(|game| game.id));
    assert_eq!(store.due(30 * DAY - 1).await.unwrap(), []);
    assert_eq!(store.due(30 * DAY).await.unwrap(), [kept[1].id]);
    assert!(store.size().await.unwrap() > 0);
}

async fn expiry_erases_only_players_with_nothing_of_their_own(store: Store) {
    let devices = ["plain", "named", "linked"];
    for device in devices {
        let id = PlayerId::derived(device);
        store.add_device(device, id, 0).await.unwrap();
        create(&store, &made(Opponent::Local, "none").reassign(player(Black), id, at(0))).await;
    }
    store
        .rename(PlayerId::derived("named"), PlayerName::parse("Name").unwrap().as_ref())
        .await
        .unwrap();
    store.add_device("second", PlayerId::derived("linked"), 0).await.unwrap();
    assert_eq!(store.expire(true, 7, 8 * DAY).await.unwrap(), 3);
    let kept =
        join_all(devices.map(async |device| store.profile(device).await.unwrap().is_some())).await;
    assert_eq!(kept, [false, true, true]);
}

async fn a_code_works_once_and_only_in_time(store: Store) {
    store.put_code(player(Black), "replaced", 100).await.unwrap();
    store.put_code(player(Black), "code", 100).await.unwrap();
    assert_eq!(store.take_code("replaced", None, 0).await.unwrap(), None);
    assert_eq!(store.take_code("code", Some(player(Black)), 0).await.unwrap(), None);
    assert_eq!(store.take_code("code", None, 100).await.unwrap(), None);
    assert_eq!(store.take_code("code", None, 99).await.unwrap(), Some(player(Black)));
    assert_eq!(store.take_code("code", None, 99).await.unwrap(), None);
}

async fn merging_keeps_the_records_and_devices_of_both(store: Store) {
    let other = PlayerId::derived("other");
    for (device, id) in [("phone", player(Black)), ("desk", other)] {
        store.add_device(device, id, 0).await.unwrap();
        let game = made(Opponent::Computer(Level::Easy), "none").reassign(player(Black), id, at(0));
        create(&store, &game).await;
        assert!(update(&store, &game, &played(game.clone(), WIPEOUT, 0)).await);
    }
    store.merge_players(other, player(Black)).await.unwrap();
    let merged = store.profile("desk").await.unwrap().unwrap();
    assert_eq!(
        merged.records[&Level::Easy],
        Tally { wins: 2, best_margin: 13, ..Tally::default() }
    );
    assert_eq!(store.profile("phone").await.unwrap(), Some(merged));
    store.delete_player(player(Black)).await.unwrap();
    assert_eq!(store.profile("desk").await.unwrap(), None);
}

async fn only_a_broken_promise_counts_as_downtime(store: Store) {
    assert_eq!(store.beat(1000, 4000, true).await.unwrap(), 0);
    assert_eq!(store.beat(4000, 7000, false).await.unwrap(), 0);
    assert_eq!(store.beat(9000, 12_000, false).await.unwrap(), 5000);
    assert_eq!(store.beat(9500, 12_500, true).await.unwrap(), 5500);
}
