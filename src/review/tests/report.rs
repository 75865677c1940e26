use serde_json::{Value, json};

use super::{QUICK, review};
use crate::review::{Choices, Judged, Report, Review};
use crate::rules::testing::{WIPEOUT, line, square};

fn to_json(moves: &str, review: &Review) -> Value {
    serde_json::to_value(Report::new(&line(moves), None, review, &Choices::of(&line(moves)), None))
        .unwrap()
}

#[test]
fn a_graded_move_has_a_reason_and_two_lines_unless_it_was_given() {
    let whole = review(&line(WIPEOUT), QUICK);
    let report = to_json(WIPEOUT, &whole);
    let fatal = &report["moves"][7];
    let last = &report["moves"][8];
    assert_eq!((&fatal["reason"], &fatal["lines"]["played"]), (&json!("wipe_out"), &json!("f5c5")));
    assert!(fatal["lines"]["best"].as_str().unwrap().starts_with(fatal["best"].as_str().unwrap()));
    assert_eq!((&last["reason"], &last["lines"]), (&Value::Null, &Value::Null));
    assert!(report["key_moments"]["white"].as_array().unwrap().contains(&json!(8)));
    assert_eq!(fatal["squares"], json!([]));

    let report = to_json(WIPEOUT, &whole.with_given(8));
    assert_eq!(report["given"], 8);
    assert_eq!(report["key_moments"], json!({"black": [], "white": []}));
    assert_eq!(report["average_loss"], json!({"black": 0, "white": null}));
    for field in ["grade", "explanation", "reason", "squares", "lines"] {
        assert_eq!(report["moves"][7][field], Value::Null);
    }
}

#[test]
fn a_changed_result_is_no_reason_but_does_not_hide_one() {
    let moves = "e6f6g6g7d3h6";
    let reason = |best| {
        let ply = line(moves).plies().last().unwrap();
        let judged = Judged::new(ply, -4.0, square(best), 4.0, true, 1).followed_by(&[], &[]);
        to_json(moves, &Review::new(vec![judged], 4.0))["moves"][0]["reason"].clone()
    };
    assert_eq!([reason("c3"), reason("e3")], [json!("loses_corner"), Value::Null]);
}

#[test]
fn a_fragment_has_no_deciding_move_and_a_reason_has_its_squares() {
    let moves = "e6f6g6g7d3h6";
    let ply = line(moves).plies().last().unwrap();
    let judged = Judged::new(ply, -20.0, square("c3"), 0.0, false, 1).followed_by(&[], &[]);
    let report = to_json(moves, &Review::new(vec![judged], 20.0));
    assert_eq!((&report["decided"], &report["conclusion"]), (&Value::Null, &json!("unfinished")));
    assert_eq!(report["summary"], "The game is not over. So far Black is ahead by about 20 discs.");
    assert_eq!(report["moves"][0]["squares"], json!(["h8"]));
}
