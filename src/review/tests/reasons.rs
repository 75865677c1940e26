//! Each reason and each merit, where it is true and where it is not.

use std::collections::BTreeSet;

use strum::VariantNames;

use crate::language::Language;
use crate::review::english::say;
use crate::review::{Branch, Judged, Merit, Reason, ReasonKind, Remark, SIDES, Scene, english};
use crate::rules::testing::squares;
use crate::rules::{Line, Position, Square, Squares};

struct Case {
    id: &'static str,
    board: Position,
    lines: Vec<Vec<Square>>,
    marked: Squares,
    sentence: &'static str,
}

/// The cases of a file, which must have one for each of `ids`.
fn cases(text: &'static str, ids: &[&str]) -> Vec<Case> {
    let rows: Vec<_> =
        text.lines().filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
    let case = |rows: &[&'static str]| {
        let read = |word: &str| squares(word.trim_matches('-')).collect();
        let mut lines: Vec<Vec<_>> = rows[2].split(' ').map(read).collect();
        let marked = lines.pop().unwrap().into_iter().collect();
        Case { id: rows[0], board: rows[1].parse().unwrap(), lines, marked, sentence: rows[3] }
    };
    let cases: Vec<_> = rows.chunks(4).map(case).collect();
    let covered: BTreeSet<_> = cases.iter().map(|case| case.id).collect();
    assert_eq!(covered, ids.iter().copied().collect());
    cases
}

fn reasons() -> Vec<Case> {
    cases(include_str!("reasons.txt"), Reason::VARIANTS)
}

impl Case {
    fn judged(&self) -> Judged {
        self.losing(10.0)
    }

    fn losing(&self, loss: f32) -> Judged {
        let played = &self.lines[0];
        let best = &self.lines[1];
        let mut line = Line::new(self.board);
        line.play(played[0]).unwrap();
        let ply = line.plies().next().unwrap();
        Judged::new(ply, -loss, best[0], 0.0, false, 1).followed_by(&played[1..], &best[1..])
    }

    fn assert_says(&self, remarks: &[Remark]) {
        let said = english(remarks, SIDES);
        assert!(said.contains(self.sentence), "{}: {said}", self.id);
        for language in Language::all() {
            for remark in remarks {
                let said = say(language, remark, SIDES);
                assert!(!said.contains('{'), "{language}: {said}");
            }
        }
    }
}

#[test]
fn each_reason_is_given_where_it_is_true_with_its_squares_and_its_sentence() {
    for case in reasons() {
        let judged = case.judged();
        let reason = judged.reason.expect(case.id);
        assert_eq!((<&str>::from(reason), reason.squares()), (case.id, case.marked));
        case.assert_says(&judged.remarks());
    }
}

#[test]
fn no_reason_holds_against_a_move_that_is_no_better_in_that_way_or_the_wrong_way_round() {
    for Case { id, board, lines, .. } in reasons() {
        for (blamed, other) in [(0, 2), (1, 0), (0, 0)] {
            let mut found = Reason::all_between(&board, &lines[blamed], &lines[other]);
            assert!(found.all(|reason| <&str>::from(reason) != id), "{id}: {blamed}, {other}");
        }
    }
}

#[test]
fn a_slight_reason_explains_a_mistake_but_never_a_blunder() {
    let cases = reasons();
    let quiet_reply = cases.iter().find(|case| case.id == "why-quiet-reply").unwrap();
    assert!(quiet_reply.judged().reason.unwrap().is_slight());
    for case in cases {
        let of_mistake = case.judged().reason.unwrap();
        let of_blunder = case.losing(28.0).reason;
        assert_eq!(of_blunder == Some(of_mistake), !of_mistake.is_slight(), "{}", case.id);
        assert!(!of_blunder.is_some_and(Reason::is_slight), "{}", case.id);
    }
}

#[test]
fn a_corner_that_is_not_taken_at_once_is_said_to_wait() {
    let case = reasons().into_iter().find(|case| case.id == "why-gave-corner").unwrap();
    let judged = case.judged();
    let Some(Reason::GaveCorner { corner }) = judged.reason else { panic!("{judged:?}") };
    let after = case.board.play(judged.ply.square).unwrap();
    let is_still_open = |&(wait, answer): &(Square, Square)| {
        after.play(wait).unwrap().play(answer).is_ok_and(|board| board.legal().contains(corner))
    };
    let waits = after.legal().iter().filter(|&wait| wait != corner);
    let mut pairs = waits.flat_map(|wait| after.empties().iter().map(move |answer| (wait, answer)));
    let (wait, answer) = pairs.find(is_still_open).unwrap();
    for (line, waits) in [(vec![corner], false), (vec![wait, answer, corner], true)] {
        let said = judged.followed_by(&line, &case.lines[1][1..]).explanation(SIDES).unwrap();
        assert_eq!(said.contains("need not hurry"), waits, "{said}");
    }
}

#[test]
fn an_empty_or_illegal_line_has_no_reason_and_no_merit() {
    let Case { board, lines, .. } = &reasons()[1];
    for bad in [vec![], vec![lines[0][0], lines[0][0]]] {
        assert_eq!(Reason::between(board, &bad, &lines[1]), None);
        assert_eq!(Reason::between(board, &lines[0], &bad), None);
        assert_eq!(Merit::of(board, &bad), None);
    }
}

#[test]
fn a_reason_is_shown_at_the_move_that_it_speaks_of() {
    let cases = reasons();
    let judged = |id| cases.iter().find(|case| case.id == id).unwrap().judged();
    let wedge = judged("why-wedge");
    let Scene { branch, moves } = wedge.scene().unwrap();
    assert_eq!((branch, wedge.played_line.moves()[moves - 1].name()), (Branch::Played, "f1"));
    assert_eq!(judged("why-missed-wedge").scene(), Some(Scene { branch: Branch::Best, moves: 1 }));
}

#[test]
fn every_kind_has_a_reason_and_a_code_that_parses_back() {
    let kinds = reasons().into_iter().map(|case| case.judged().reason.unwrap().kind());
    assert!(kinds.collect::<BTreeSet<_>>().iter().eq(ReasonKind::ALL));
    assert!(ReasonKind::ALL.iter().all(|&kind| kind.code().parse() == Ok(kind)));
}

#[test]
fn each_merit_is_given_where_it_is_true_and_not_to_another_move() {
    for case in cases(include_str!("merits.txt"), Merit::VARIANTS) {
        let good = &case.lines[0];
        let other = &case.lines[1];
        let merit = Merit::of(&case.board, good).expect(case.id);
        assert_eq!((<&str>::from(merit), merit.squares()), (case.id, case.marked));
        case.assert_says(&[merit.remark(case.board.turn(), good[0])]);
        let is_shared = Merit::of(&case.board, other).map(<&str>::from) == Some(case.id);
        assert_eq!(is_shared, case.board.legal().len() == 1, "{}", case.id);
    }
}
