use futures_util::FutureExt;

use super::*;

fn asker(address: u8, player: &str) -> Asker {
    Asker { address: Some([127, 0, 0, address].into()), player: Some(PlayerId::derived(player)) }
}

fn is_running(turn: &mut Turn) -> bool {
    turn.come().now_or_never().is_some()
}

fn join_many(queue: &Arc<EngineQueue>, class: Class, asker: Asker, count: usize) -> Vec<Turn> {
    (0..count).map(|_| queue.join(class, asker)).collect()
}

#[test]
fn one_address_gets_every_thread_until_another_comes() {
    let queue = Arc::new(EngineQueue::new(2));
    let mut flood = join_many(&queue, Class::Review, asker(1, "flood"), 40);
    assert_eq!(flood.iter_mut().map(is_running).filter(|&it| it).count(), 2);
    assert!(is_running(&mut queue.join(Class::Review, asker(2, "bystander"))));
}

#[test]
fn addresses_take_turns_and_so_do_the_players_of_one() {
    let queue = Arc::new(EngineQueue::new(1));
    let _running = [9, 8].map(|address| queue.join(Class::Page, asker(address, "earlier")));
    let waiting = [(1, "a"), (1, "a"), (1, "a"), (1, "b"), (2, "c"), (2, "c")]
        .map(|(address, player)| queue.join(Class::Page, asker(address, player)));
    let places = waiting.each_ref().map(|turn| queue.ahead_of(turn.place()).unwrap());
    assert_eq!(places, [0, 4, 5, 2, 1, 3]);
}

#[test]
fn a_reply_waits_for_no_review_and_reviews_are_not_shut_out_by_replies() {
    let queue = Arc::new(EngineQueue::new(2));
    let mut reviews = join_many(&queue, Class::Review, asker(1, "a"), 4);
    let mut replies = join_many(&queue, Class::TimedReply, asker(1, "a"), 3);
    assert_eq!(replies.iter_mut().map(is_running).collect::<Vec<_>>(), [true, true, false]);
    assert!(is_running(&mut queue.join(Class::QuickReply, asker(1, "a"))));
    reviews.drain(..2);
    assert_eq!(reviews.iter_mut().map(is_running).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn idle_work_takes_only_a_thread_that_nothing_else_wants() {
    let queue = Arc::new(EngineQueue::new(2));
    let mut reviews = join_many(&queue, Class::Review, asker(1, "a"), 3);
    let mut idle = queue.join(Class::Idle, asker(2, "b"));
    reviews.remove(0);
    assert!(!is_running(&mut idle));
    reviews.remove(0);
    assert!(is_running(&mut idle));
}

#[test]
fn a_job_that_leaves_while_waiting_gives_up_its_place() {
    let queue = Arc::new(EngineQueue::new(1));
    let mut jobs = join_many(&queue, Class::Page, asker(1, "a"), 3);
    jobs.remove(1);
    assert_eq!((queue.len(Class::Page), queue.ahead_of(jobs[1].place())), (2, Some(0)));
    jobs.remove(0);
    assert!(is_running(&mut jobs[0]));
}
