//! Lessons, puzzles and practice, over HTTP and over days.

use serde_json::{Value, json};

use super::analysis::{follow, link};
use super::client::{Answer, Client, JSON, eventually, pair, path};
use super::pseudo::assert_disguised;
use super::{SECOND, Site};
use crate::engine::Engine;
use crate::review::{Reviewer, SIDES};
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line};
use crate::rules::{Color, Line, Square};
use crate::time::DAY;
use crate::training::lesson::{Lesson, Step};
use crate::training::puzzle::{Goal, Puzzle};

fn a_move(step: &Step, right: bool) -> Option<Square> {
    let engine = Engine::new(1);
    step.position().legal().iter().find(|&it| step.answer(it, &engine).unwrap().right == right)
}

#[test]
fn a_lesson_is_completed_by_solving_every_step() {
    let site = Site::start();
    let [you] = site.visitors();
    let lesson = Lesson::named("flipping").unwrap();
    let address = |number: usize| format!("/lessons/flipping?step={number}");
    let answer = |number: usize, right| {
        let square = a_move(&lesson.steps()[number - 1], right).unwrap();
        follow(&you, you.post(&address(number), &format!("square={square}")))
    };
    you.get("/").expect(200, "href=\"/lessons/flipping\"");
    you.post(&address(4), "square=h8").expect(422, "flips no discs");
    let page = answer(4, true).expect(200, "solved the earlier ones");
    assert_eq!(link(&page, "Continue"), address(1));
    assert_eq!(link(&answer(1, true), "Continue"), address(2));
    answer(2, true);
    answer(3, false).expect(200, "Not that one");
    you.get(&format!("{}&square=f6", address(3))).expect(200, "Continue");
    assert_eq!(link(&answer(4, true), "Continue"), address(3));
    assert!(!you.get("/lessons").body.contains("You have completed"));
    answer(3, true);
    you.get("/lessons").expect(200, "You have completed 1 of");
    answer(4, true).expect(200, "Lesson complete").expect(200, "Next lesson");
    you.get("/learn").expect(200, "/lessons/passing\"");
    you.get(&address(5)).expect(404, "");
}

#[test]
fn a_lesson_that_is_stored_whole_is_complete_without_its_steps() {
    let done = ["passing".to_owned()].into();
    assert_eq!(Lesson::named("passing").unwrap().first_unsolved(&done), None);
    assert_eq!(Lesson::named("corners").unwrap().first_unsolved(&done), Some(1));
}

#[test]
fn a_lesson_gives_the_counts_of_its_board_in_every_language() {
    let site = Site::start();
    let [you] = site.visitors();
    for (language, quiet, loud) in [
        ("en", "9 moves, where there were 8.", "from 8 moves to 13."),
        ("fr", "9 coups au lieu de 8", "de 8 coups à 13."),
        ("ja", "8か所から9か所", "8か所から13か所"),
    ] {
        you.get(&format!("/lessons/quiet-moves?square=e3&lang={language}")).expect(200, quiet);
        you.get(&format!("/lessons/quiet-moves?square=c2&lang={language}")).expect(200, loud);
    }
}

#[test]
fn every_step_of_every_lesson_can_be_shown_and_answered() {
    let site = Site::start();
    let [you] = site.visitors();
    you.get("/?lang=qps");
    for lesson in Lesson::all() {
        for (number, step) in (1..).zip(lesson.steps()) {
            let address = format!("/lessons/{}?step={number}", lesson.id());
            assert_disguised(&you.get(&address).expect(200, ""), &[]);
            for square in step.position().legal().iter() {
                let answer = you.get(&format!("{address}&square={square}"));
                assert_disguised(&answer.expect(200, ""), &[]);
            }
        }
    }
}

fn address(puzzle: &Puzzle) -> String {
    format!("/puzzles/{}", puzzle.id())
}

fn send(you: &Client, puzzle: &Puzzle, moves: &str) -> Answer {
    you.post_with(&address(puzzle), &format!("moves={moves}"), &[JSON])
}

/// Plays the solution as a program would, and gives every verdict.
fn solve(you: &Client, puzzle: &Puzzle) -> Vec<Value> {
    let solution = puzzle.solution(&Engine::new(1));
    let mut moves = String::new();
    let mut verdicts = Vec::new();
    while verdicts.last().is_none_or(|verdict| verdict == "right") {
        moves += solution.moves()[moves.len() / 2].name();
        let answer = send(you, puzzle, &moves).expect(200, "").json();
        moves += answer["reply"].as_str().unwrap();
        verdicts.push(answer["verdict"].clone());
    }
    verdicts
}

fn wrong_move(puzzle: &Puzzle) -> Square {
    let right = puzzle.solution(&Engine::new(1)).moves()[0];
    puzzle.position().legal().iter().find(|&it| it != right).unwrap()
}

fn endgames() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(|puzzle| puzzle.goal() == Goal::Win && puzzle.empties() == 8)
}

fn rating(you: &Client) -> Option<u32> {
    let page = you.get("/learn").body;
    page.split("rating is about ").nth(1)?.split(',').next()?.parse().ok()
}

#[test]
fn only_a_first_attempt_moves_the_ratings() {
    let site = Site::start();
    let [you] = site.visitors();
    let mut puzzles = endgames();
    let [solved, missed, hinted] = [(); 3].map(|()| puzzles.next().unwrap());
    let object = |puzzle| you.send(&address(puzzle), &[JSON], None).unwrap().json();
    assert_eq!(
        object(solved),
        json!({"id": solved.id().to_string(), "board": solved.position().cells(), "goal": "win",
               "turn": solved.position().turn().name(), "rating": solved.rating(),
               "themes": solved.themes().iter().map(|it| it.code()).collect::<Vec<_>>()})
    );
    assert_eq!(solve(&you, solved).last().unwrap(), "solved");
    let after_solving = rating(&you).unwrap();
    assert!(after_solving > 1500);
    solve(&you, solved);
    send(&you, solved, wrong_move(solved).name()).expect(200, "wrong");
    assert_eq!(rating(&you), Some(after_solving));

    send(&you, missed, wrong_move(missed).name()).expect(200, "wrong");
    let after_missing = rating(&you).unwrap();
    solve(&you, missed);
    assert!(after_missing < after_solving && rating(&you) == Some(after_missing));
    follow(&you, you.post(&address(hinted), "help=hint")).expect(200, "flips the marked disc");
    assert!(rating(&you).unwrap() < after_missing);

    site.pass(2 * crate::time::MINUTE);
    let moved = |puzzle: &'static Puzzle| {
        object(puzzle)["rating"].as_i64().unwrap() - i64::from(puzzle.rating())
    };
    assert!(moved(solved) < 0 && moved(missed) > 0);
}

#[test]
fn the_solution_goes_on_from_where_the_solver_is_and_its_address_spoils_nothing() {
    let site = Site::start();
    let [you, friend] = site.visitors();
    let solved = |puzzle: &'static Puzzle| (puzzle, puzzle.solution(&Engine::new(1)));
    let alternates = |(_, line): &(_, Line)| line.plies().take(2).all(|ply| !ply.forces_pass());
    let (puzzle, line) = endgames().map(solved).find(alternates).unwrap();
    let asked =
        you.post(&address(puzzle), &format!("moves={}&help=solution", line.prefix(2).transcript()));
    let shared = asked.header("location").split('#').next().unwrap();
    you.get(shared).expect(200, &format!("The move is {}.", line.moves()[2]));
    friend.get(shared).expect(200, "only one first move works");
    friend.get(&format!("{}?moves=a", address(puzzle))).expect(422, "only one first move works");
}

#[test]
fn an_imported_ending_is_told_and_a_side_can_be_chosen() {
    let site = Site::start();
    let [black, white] = site.visitors();
    let game = white.act(&pair(&black, &white, "none", &squares(MANY_PASSES)[..22]), "resign");
    let file = white.get(&format!("{}/export?format=ggf", path(&game))).body;
    let imported = white.send("/import", &[], Some(file.as_bytes())).unwrap();
    let page = white.get(&format!("{}&wait=1&side=white", imported.header("location")));
    let page = page.expect(200, "White resigned").body;
    let moments = page.split("id=\"moments\"").nth(1).unwrap().split("</section>").next().unwrap();
    assert!(moments.contains(": White ") && !moments.contains(": Black "), "{moments}");
}

#[test]
fn a_line_with_other_replies_is_refused() {
    let site = Site::start();
    let [you] = site.visitors();
    let other_reply = |puzzle: &'static Puzzle| {
        let solution = puzzle.solution(&Engine::new(1));
        let mut line: Line = solution.prefix(1);
        (line.turn() == Some(puzzle.position().turn().opponent())).then_some(())?;
        line.play(line.position().legal().iter().find(|&it| it != solution.moves()[1])?).ok()?;
        line.play(line.position().legal().iter().next()?).ok().map(|()| (puzzle, line.transcript()))
    };
    let (puzzle, moves) = endgames().find_map(other_reply).unwrap();
    assert_eq!(send(&you, puzzle, &moves).expect(422, "not the reply").json()["code"], "bad_line");
    send(&you, puzzle, "").expect(422, "new move");
    you.get("/puzzles/next?theme=unheard_of").expect(422, "parity");
    assert_eq!(rating(&you), None);
}

#[test]
fn the_next_puzzle_is_new_and_of_the_kind_chosen_and_few_are_tactics() {
    let site = Site::start();
    let [you] = site.visitors();
    let next = |query: &str| {
        let object = you.send(&format!("/puzzles/next{query}"), &[JSON], None).unwrap().json();
        Puzzle::listed(object["id"].as_str().unwrap().parse().unwrap()).unwrap()
    };
    let mut served = Vec::new();
    for _ in 0..12 {
        let puzzle = next("");
        assert!(!served.contains(&puzzle));
        you.post(&address(puzzle), "help=solution").expect(303, "");
        served.push(puzzle);
    }
    assert_eq!(served.iter().filter(|puzzle| puzzle.goal() == Goal::Best).count(), 4);
    assert!((6..=8).contains(&next("?size=6-8").empties()));
    assert_eq!(next("?theme=PARITY").themes()[0].code(), "parity");
}

#[test]
fn the_daily_puzzle_keeps_a_streak_and_its_preview_has_no_answer() {
    let site = Site::start();
    let [you] = site.visitors();
    let daily = || Puzzle::daily(site.services.runtime.clock.now().wall.day() as u32);
    let head = you.get("/puzzles/daily").body.split("</head>").next().unwrap().to_owned();
    let answer = daily().solution(&Engine::new(1)).moves()[0];
    assert!(head.contains("og:description") && !head.contains(&format!(" {answer}")));
    for expected in ["streak is 1 day", "streak is 2 days"] {
        solve(&you, daily());
        you.get("/learn").expect(200, expected);
        site.pass(DAY);
    }
    you.get("/learn").expect(200, "streak is 2 days");
    site.pass(DAY);
    assert!(!you.get("/learn").body.contains("streak"));
}

fn squares(transcript: &str) -> Vec<&str> {
    (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]).collect()
}

/// White has lost a short game, and it has been reviewed with nobody asking.
fn lose_a_game(site: &Site) -> (Client, Value) {
    let [black, white] = site.visitors();
    let game = pair(&black, &white, "none", &squares(WIPEOUT));
    site.pass(2 * SECOND);
    eventually(|| white.get("/learn").body.contains("comes back tomorrow").then_some(()));
    (white, game)
}

#[test]
fn a_mistake_comes_back_turned_and_later_each_time_it_is_put_right() {
    let site = Site::start();
    let (you, game) = lose_a_game(&site);
    assert_eq!(you.get("/practice").header("location"), "/learn");
    site.pass(DAY);
    you.get("/learn").expect(200, "ready to try again");
    let card = format!("/practice/{}/8", game["id"].as_str().unwrap());
    site.visitors::<1>()[0].get(&card).expect(404, "not among the mistakes");
    for days in [3, 7] {
        let page = you.get(&card).expect(200, "Find a better move").body;
        let asked = page.split("data-url=\"").nth(1).unwrap().split('"').next().unwrap();
        assert!(!asked.ends_with("view=0"));
        let solution = you.get(&format!("{asked}&help=solution")).body;
        let best = solution.split(" is the best move").next().unwrap();
        let form = format!("square={}", &best[best.len() - 2..]);
        for _ in 0..2 {
            follow(&you, you.post(asked, &form)).expect(200, &format!("comes back in {days} days"));
        }
        site.pass(DAY * days);
    }
    follow(&you, you.post(&card, "help=solution")).expect(200, "comes back tomorrow");
}

#[test]
fn a_days_practice_leads_through_its_exercises_to_an_end_and_a_streak() {
    let site = Site::start();
    let (you, game) = lose_a_game(&site);
    let go_on = |form: &str| you.post("/learn", form).header("location").replace("#board", "");
    assert_eq!(go_on(""), "/lessons/flipping");
    assert!(go_on("done=1").starts_with("/puzzles/"));
    assert_eq!(go_on("done=2"), "/learn");
    you.get("/learn").expect(200, "Done for today").expect(200, "1 day of practice");

    site.pass(DAY);
    you.get("/learn").expect(200, "About five minutes").expect(200, "1 day of practice");
    go_on("");
    let mistake = go_on("done=1");
    assert!(mistake.starts_with(&format!("/practice/{}/", game["id"].as_str().unwrap())));
    assert_eq!([go_on("done=1"), go_on("done=7"), go_on("")], [(); 3].map(|()| mistake.clone()));
    assert!(!you.get(&mistake).expect(200, "Today: 2 of").body.contains("id=\"go-on\""));
    let answered =
        follow(&you, you.post(&mistake, "help=solution")).expect(200, "name=\"done\" value=\"2\"");
    assert_eq!(answered.body.matches("primary").count(), 1);
    let last = (2..9).find(|done| go_on(&format!("done={done}")) == "/learn");
    assert!(last.is_some());
    you.get("/learn").expect(200, "2 days of practice in a row");
    site.pass(2 * DAY);
    assert!(!you.get("/learn").body.contains("id=\"streak\""));
}

#[test]
fn a_days_practice_outlasts_midnight_and_a_mistake_that_has_gone() {
    let site = Site::start();
    let (you, _) = lose_a_game(&site);
    site.pass(DAY);
    let day = site.services.runtime.clock.now().wall.day();
    let go_on = |done| {
        you.post("/learn", &format!("day={day}&done={done}"))
            .header("location")
            .replace("#board", "")
    };
    assert_eq!(go_on(0), "/lessons/flipping");
    site.runtime.block_on(site.services.store.results.run_sql("DELETE FROM mistakes"));
    site.pass(DAY);
    let puzzle = go_on(1);
    let page =
        follow(&you, you.post(&puzzle, "help=solution")).expect(200, &format!("value=\"{day}\""));
    let done = page.body.split("name=\"done\" value=\"").nth(1).unwrap()[..1].parse().unwrap();
    assert_eq!(go_on(done), "/learn");
    you.get("/learn").expect(200, "1 day of practice").expect(200, "About five minutes");
}

#[test]
fn practice_gives_the_reason_of_the_review_in_every_view_and_one_when_the_game_is_gone() {
    let site = Site::start();
    let [black, white] = site.visitors();
    let game = white.act(&pair(&black, &white, "none", &squares(MANY_PASSES)[..22]), "resign");
    white.get(&format!("{}/review?wait=1", path(&game))).expect(200, "White resigned");
    let id = game["id"].as_str().unwrap();
    let review = Reviewer::new().review(&line(&MANY_PASSES[..44]));
    let solution = |index: usize, view| {
        white.get(&format!("/practice/{id}/{}?view={view}&help=solution", index + 1))
    };
    let moments = review.key_moments(Color::White);
    for &index in &moments {
        for view in 0..8 {
            let said = review.moves[index].symmetry(view).explanation(SIDES).unwrap();
            solution(index, view).expect(200, &said);
        }
    }
    site.runtime.block_on(site.services.games.delete(id.parse().unwrap())).unwrap();
    solution(moments[0], 3).expect(200, "is the best move");
}

#[test]
fn a_puzzle_says_why_a_try_fails_and_why_its_answer_works() {
    let site = Site::start();
    let [you] = site.visitors();
    let puzzle = endgames().next().unwrap();
    let wrong = wrong_move(puzzle);
    let page = follow(&you, you.post(&address(puzzle), &format!("square={wrong}")));
    let page = page.expect(200, &format!("{wrong} turned a won endgame into a"));
    assert!(!page.body.contains("Why not"));
    follow(&you, you.post(&address(puzzle), "help=solution"))
        .expect(200, "Why not")
        .expect(200, "turned a won endgame into a");
}

#[test]
fn a_stored_review_is_served_without_the_engine_and_goes_with_its_game() {
    let site = Site::start();
    let (you, game) = lose_a_game(&site);
    let store = &site.services.store;
    let queue = &site.services.runtime.queue;
    let from =
        |last| crate::runtime::Asker { address: Some([192, 0, 2, last].into()), player: None };
    let _every_thread: Vec<_> =
        (0..=255).map(|it| queue.join(crate::runtime::Class::Review, from(it))).collect();
    let review = |query| you.get(&format!("{}/review?{query}", path(&game)));
    review("").expect(200, "Your key moments").expect(200, "Move 8: White f5");
    let asking = review("at=8").expect(200, "class=\"blank\"").expect(200, "See the lesson");
    assert!(!asking.body.contains("The star marks") && !asking.body.contains("line=best"));
    let answered = review("at=8&answer=1").expect(200, "The star marks");
    assert!(!answered.body.contains("class=\"blank\""));
    assert!(
        !review("at=8&line=played&step=2")
            .expect(200, "Black played c5")
            .body
            .contains("<td class=\"white")
    );
    assert_eq!(review("table=white").body.matches("table=white#board").count(), 4);
    let id = game["id"].as_str().unwrap().parse().unwrap();
    site.runtime.block_on(site.services.games.delete(id)).unwrap();
    assert_eq!(site.runtime.block_on(store.reviews.review(id)), Ok(None));
    you.get("/learn").expect(200, "comes back tomorrow");
}

#[test]
fn progress_follows_a_player_to_another_device_and_goes_with_forget_me() {
    let site = Site::start();
    let (phone, _) = lose_a_game(&site);
    let [desk] = site.visitors();
    solve(&phone, endgames().next().unwrap());
    // What comes before it has a form, whose key is new each time.
    let progress =
        |who: &Client| who.get("/learn").body.split_once("id=\"strength\"").unwrap().1.to_owned();
    let before = progress(&phone);
    assert!(before.contains("Your puzzle rating"));
    let issued = desk.post("/settings/code", "").body;
    let code = &issued.split("id=\"issued\">").nth(1).unwrap()[..9];
    phone.post("/settings/link", &format!("code={code}")).expect(303, "");
    assert_eq!(progress(&desk), before);
    desk.post("/settings/forget", "");
    assert_eq!(progress(&phone), progress(&site.visitors::<1>()[0]));
}

#[test]
fn progress_says_only_what_the_games_support() {
    let site = Site::start();
    let [black, white] = site.visitors();
    for games in 1..=3 {
        let game = white.act(&pair(&black, &white, "none", &squares(MANY_PASSES)[..22]), "resign");
        white.get(&format!("{}/review?wait=1", path(&game))).expect(200, "White resigned");
        assert_eq!(white.get("/learn").body.contains("Lower is better"), games == 3);
    }
    assert_disguised(&white.get("/learn?lang=qps"), &[]);
}
