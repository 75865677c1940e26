//! Practice at a line, over days.

use super::Site;
use super::analysis::{follow, link};
use super::client::{Answer, Client};
use super::pseudo::assert_disguised;
use crate::time::DAY;

fn add(you: &Client, form: &str) -> String {
    link(&follow(you, you.post("/lines", form)), "/lines/")
}

fn play(you: &Client, line: &str, step: usize, square: &str) -> Answer {
    follow(you, you.post(&format!("{line}?step={step}"), &format!("square={square}")))
}

#[test]
fn a_line_comes_back_later_each_time_and_tomorrow_after_a_slip() {
    let site = Site::start();
    let [you, stranger] = site.visitors();
    you.get("/explorer?moves=f5d6c3d3").expect(200, "Practise this line");
    let line = add(&you, "moves=f5d6c3d3&side=black");
    assert_eq!(add(&you, "moves=f5d6c3d3&side=black"), line);
    you.get("/learn").expect(200, "1 line to play through today");
    assert_eq!(you.get("/practice").header("location"), line);
    stranger.get(&line).expect(404, "not one of your lines");
    for days in [3, 7] {
        // At the start, every move is the same move.
        play(&you, &line, 0, "e6").expect(200, "Move 3 of 4");
        play(&you, &line, 1, "c3").expect(200, &format!("comes back in {days} days"));
        play(&you, &line, 1, "c3").expect(200, &format!("comes back in {days} days"));
        site.pass(DAY * days);
    }
    you.post(&line, "square=a1").expect(422, "flips no discs");
    play(&you, &line, 1, "c5").expect(200, "the marked square, c3");
    play(&you, &line, 1, "c3").expect(200, "comes back tomorrow");
    let page = follow(&you, you.post("/lines", &format!("remove={}", &line["/lines/".len()..])));
    assert!(!page.body.contains(&line));
    you.post("/lines", "moves=f5&side=white").expect(422, "at least one move");
}

#[test]
fn a_starter_is_offered_until_it_is_added() {
    let site = Site::start();
    let [you] = site.visitors();
    let offered = || you.get("/lines").body.matches("name=\"moves\"").count();
    assert_eq!(offered(), 6);
    you.post("/lines", "moves=f5f4e3f6d3&side=black").expect(303, "");
    assert_eq!(offered(), 5);
}

#[test]
fn the_move_of_another_of_ones_lines_is_no_slip() {
    let site = Site::start();
    let [you] = site.visitors();
    let line = add(&you, "moves=f5d6&side=white");
    add(&you, "moves=f5f6&side=white");
    play(&you, &line, 0, "f6").expect(200, "another of your lines");
    play(&you, &line, 0, "d6").expect(200, "comes back in 3 days").expect(200, "Next line");
    for query in ["", "&square=f6", "&square=f4", "&help=solution", "&step=2"] {
        assert_disguised(&you.get(&format!("{line}?lang=qps{query}")), &["Perpendicular"]);
    }
    let starters = ["Bill", "Comp", "Oth", "Parallel", "Rose", "Tiger", "Toth", "v"];
    let names = [&starters[..], &["Perpendicular", "Diagonal"]].concat();
    for page in ["/lines", "/learn"] {
        assert_disguised(&you.get(page), &names);
    }
}
