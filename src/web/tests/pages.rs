//! What pages say as time passes.

use serde_json::json;

use super::Site;
use super::client::{JSON, eventually, pair, path};
use crate::runtime::{Asker, Class};
use crate::time::{DAY, MINUTE};

#[test]
fn an_invitation_counts_down_and_then_says_that_it_expired() {
    let site = Site::start();
    let [maker, guest] = site.visitors();
    let game = maker.create("opponent=online&clock=300");
    site.pass(DAY - MINUTE);
    maker.page(&game).expect(200, "The invitation expires in").expect(200, "data-running>1:00<");
    site.pass(MINUTE);
    maker.until(&game, |game| game["status"] == "over");
    assert!(!guest.page(&game).expect(200, "Invitation expired").body.contains("Game aborted"));
    maker.get("/games").expect(200, "Nobody joined it in time.");
}

#[test]
fn a_first_move_has_a_deadline_on_the_page() {
    let site = Site::start();
    let [black, white] = site.visitors();
    let game = pair(&black, &white, "180", &[]);
    site.pass(MINUTE);
    black.page(&game).expect(200, "Time left for the first move").expect(200, "data-running>2:00<");
    site.pass(2 * MINUTE);
    black.until(&game, |game| game["status"] == "over");
    black.page(&game).expect(200, "A first move did not come in time");
}

#[test]
fn a_game_with_no_clock_can_be_ended_after_a_day_with_no_result() {
    let site = Site::start();
    let [black, white] = site.visitors();
    let game = pair(&black, &white, "none", &["f5", "d6"]);
    drop(black.events(&game));
    eventually(|| {
        site.pass(MINUTE);
        white.page(&game).body.contains("After a day with no move").then_some(())
    });
    assert_eq!(white.refusal(&game, "claim", ""), 409);
    site.pass(DAY);
    // A server that has forgotten a game's players takes them to have only just left.
    eventually(|| {
        site.pass(MINUTE);
        white.page(&game).body.contains("End with no result").then_some(())
    });
    let result = json!({"winner": null, "reason": "aborted", "score": null});
    assert_eq!(white.act(&game, "claim")["result"], result);
    black.page(&game).expect(200, "A player was gone for a day");
}

#[test]
fn leaving_a_timed_game_by_new_game_stops_its_clock_and_a_plain_post_does_not() {
    let site = Site::start();
    let [you] = site.visitors();
    let answered = |game| you.until(&game, |game| game["turn"] == "black");
    let left = answered(you.create("clock=60&square=f5"));
    you.page(&left).expect(200, "name=\"leave\"");
    let running = answered(you.create("clock=60&square=f5"));
    for _ in 0..2 {
        let answer = you.post(&format!("{}/pause", path(&left)), "leave=1").expect(303, "");
        assert!(answer.header("location").starts_with("/?opponent=computer"));
    }
    you.create("");
    site.pass(2 * MINUTE);
    you.until(&running, |game| game["result"]["reason"] == "time");
    assert_eq!(you.game(&left)["status"], "paused");
}

#[test]
fn start_from_a_form_of_a_while_ago_makes_a_new_invitation() {
    let site = Site::start();
    let [you] = site.visitors();
    let form = format!("opponent=online&key={}", uuid::Uuid::new_v4());
    let first = you.create(&form);
    assert_eq!(you.create(&form)["id"], first["id"]);
    site.pass(MINUTE);
    assert_ne!(you.create(&form)["id"], first["id"]);
}

#[test]
fn a_review_that_waits_tells_its_place_in_the_queue() {
    let site = Site::start();
    let [you] = site.visitors();
    let queue = &site.services.runtime.queue;
    let asker = Asker { address: Some([127, 0, 0, 1].into()), player: None };
    let ahead: Vec<_> =
        (0..queue.threads() + 2).map(|_| queue.join(Class::Review, asker)).collect();
    let ask = |address: &str, headers: &[_]| {
        std::thread::scope(|scope| {
            let asking = scope.spawn(|| you.send(address, headers, None).unwrap());
            eventually(|| {
                site.pass(super::SECOND / 10);
                asking.is_finished().then_some(())
            });
            asking.join().unwrap()
        })
    };
    let address = "/analysis/review?moves=f5&at=1";
    let waiting = ask(address, &[JSON]);
    assert_eq!((waiting.status, waiting.header("retry-after")), (202, "1"));
    assert_eq!(waiting.json(), json!({"status": "queued", "place": 3}));
    // A browser would only scroll to a fragment of the address that it is at.
    ask(address, &[]).expect(200, "number 3 in the queue").expect(200, "&#38;at=1&#38;t=1\"");
    ask(&format!("{address}&t=1"), &[]).expect(200, "&#38;at=1&#38;t=2\"");
    drop(ahead);
    assert_eq!(ask(&format!("{address}&wait=1"), &[JSON]).json()["moves"][0]["move"], "f5");
}
