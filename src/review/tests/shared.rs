//! Reviews against values that other programs worked out.

use std::io::{BufRead, BufReader};

use super::{review, tail};
use crate::engine::Limits;
use crate::review::judged::for_black;
use crate::rules::testing::{line, square};
use crate::rules::{Line, Position};

#[test]
#[ignore = "needs the FFO positions in ../shared/data"]
fn shared_ffo_move_values_are_the_exact_losses() {
    let text = std::fs::read_to_string("../shared/data/endgames/fforum-1-19.obf").unwrap();
    let mut checked = 0;
    for (board, moves) in text.lines().filter_map(|row| row.split_once(';')) {
        let position: Position = board.parse().unwrap();
        let values: Vec<(_, f32)> = moves
            .split(';')
            .filter_map(|entry| entry.trim().split_once(':'))
            .map(|(name, value)| (square(name), value.parse().unwrap()))
            .collect();
        for &(played, worth) in &values {
            let mut line = Line::new(position);
            line.play(played).unwrap();
            let judged = review(&line, Limits::REVIEW).moves[0];
            assert!(judged.exact && values.contains(&(judged.best, judged.value)), "{board}");
            assert_eq!((judged.value, judged.loss), (values[0].1, values[0].1 - worth), "{board}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

/// The database gives the score from 24 empty squares, so these reviews are exact from there. The
/// sample is of games with few moves open at that point, which are the quickest to solve.
#[test]
#[ignore = "needs the WTHOR games in ../shared/data"]
fn shared_perfect_play_scores_are_the_result_plus_the_losses() {
    const SAMPLE: usize = 3;
    let file = std::fs::File::open("../shared/data/wthor-1977-2022.tsv.gz").unwrap();
    let rows = BufReader::new(flate2::read::GzDecoder::new(file)).lines().map(Result::unwrap);
    let endings = rows.skip(50_000).filter_map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        let ending = tail(&line(fields[1]), 36);
        let open = ending.start().legal().len() + ending.start().passed().legal().len();
        let perfect = 2.0 * fields[7].parse::<f32>().unwrap() - 64.0;
        (ending.moves().len() == 24 && open <= 10).then_some((ending, perfect))
    });
    let mut checked = 0;
    for (ending, perfect) in endings.take(SAMPLE) {
        let review = review(&ending, Limits { exact_empties: 26, ..Limits::REVIEW });
        let lost = review.moves.iter().map(|judged| for_black(judged.loss, judged.ply.mover()));
        assert_eq!(review.moves[0].value_for_black(), perfect, "{ending:?}");
        assert_eq!(review.advantage[23], perfect - lost.sum::<f32>(), "{ending:?}");
        checked += 1;
    }
    assert_eq!(checked, SAMPLE);
}
