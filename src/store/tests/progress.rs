//! A player's strength, and their days of practice.

use super::*;
use crate::rating::{Belief, CountedGame, GameResult};
use crate::training::{PracticeDay, PracticeStep};

on_both!(
    a_game_that_was_left_counts_anew_at_its_end_and_never_the_other_way,
    games_that_end_at_once_all_count,
    a_days_practice_keeps_its_plan_and_only_moves_on,
);

const LOST: CountedGame = CountedGame { opponent: 250, result: GameResult::Loss, moves: None };
const WON: CountedGame = CountedGame {
    opponent: 250,
    result: GameResult::Win,
    moves: Some(Belief { mean: 1200.0, deviation: 200.0 }),
};

async fn start(store: &Store) -> Game {
    let game = made(Opponent::default(), "none");
    create(store, &game).await;
    game
}

async fn end(store: &Store, game: &Game, counted: CountedGame) {
    let commit = GameCommit::update(Arc::new(game.clone()), Arc::new(resigned(game, 5)));
    store.commits.commit(commit.with([Effect::Strength(player(Black), counted)])).await.unwrap();
}

async fn a_game_that_was_left_counts_anew_at_its_end_and_never_the_other_way(store: Store) {
    let you = player(Black);
    let game = start(&store).await;
    assert_eq!(store.games.last_counted(you).await, Ok(None));
    store.games.count_left_game(you, &game, LOST).await.unwrap();
    let left = store.games.strength(you).await.unwrap().unwrap();
    end(&store, &game, WON).await;
    store.games.count_left_game(you, &game, LOST).await.unwrap();

    let ended = store.players.profile(&you.to_string()).await.unwrap().unwrap().strength.unwrap();
    assert!(left.rating < 250 && ended.rating > 1000, "{left:?}, {ended:?}");
    assert_eq!(store.profiles.strengths(you).await, Ok(vec![(game.id(), ended)]));
    assert_eq!(store.games.last_counted(you).await, Ok(Some(at(5).wall)));
}

async fn games_that_end_at_once_all_count(store: Store) {
    let mut games = Vec::new();
    for _ in 0..8 {
        games.push(start(&store).await);
    }
    let (ending, leaving) = games.split_at(4);
    let leave = |game| store.games.count_left_game(player(Black), game, LOST);
    let (_, left) = tokio::join!(
        join_all(ending.iter().map(|game| end(&store, game, WON))),
        join_all(leaving.iter().map(leave))
    );
    assert!(left.iter().all(Result::is_ok));
    assert_eq!(store.games.strength(player(Black)).await.unwrap().unwrap().games, 8);
}

async fn a_days_practice_keeps_its_plan_and_only_moves_on(store: Store) {
    let you = player(Black);
    add_device(&store, "device", you).await;
    let plan = |lessons: &[&str], remaining| PracticeDay {
        steps: lessons.iter().map(|&id| PracticeStep::Lesson(id.to_owned())).collect(),
        remaining,
    };
    for put in [plan(&["a", "b"], 2), plan(&["a", "b"], 1), plan(&["a", "b"], 2), plan(&["c"], 0)] {
        store.training.put_practice_day(you, 7, &put).await.unwrap();
    }
    store.training.put_practice_day(you, 6, &plan(&["a"], 0)).await.unwrap();
    assert_eq!(store.training.practice_day(you, 7).await, Ok(Some(plan(&["a", "b"], 1))));
    assert_eq!(store.training.practised_days(you).await, Ok(vec![6]));
}
