use super::{all_read_as, all_refused, game, games};
use crate::notation::{Ending, Format, Record, write};
use crate::rules::Color::White;
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line};

fn numbered(moves: &str) -> String {
    let names: Vec<_> = line(moves).moves().iter().map(|square| square.name()).collect();
    (1..).zip(names.chunks(2)).map(|(n, pair)| format!("{n}. {}\n", pair.join(" "))).collect()
}

#[test]
fn a_column_does_not_tell_the_colour_once_a_pass_is_left_out() {
    assert_eq!(games(format!("[Event \"?\"]\n{}", numbered(MANY_PASSES))), [MANY_PASSES]);
}

#[test]
fn squares_in_tags_comments_and_variations_are_not_moves() {
    all_read_as(
        "f5d6c3",
        &[
            "[Event \"d3 c5 open\"]\n[Black \"e6\"]\n\n1. f5 d6 2. c3 *",
            "[Event \"?\"]1.f5{f6 (or f4}d6 2.c3",
            "[Event \"?\"]\n1. f5 {[%clk 0:03:00]\n[Note \"e6\"]} 1... d6 2. c3",
            "[Event \"?\"]\n1. f5 d6 (1... f6 2. e6 (2. c4 {)}) f4) 2. c3",
            "[Event \"?\"]\n1. f5 $1 d6!? ; or f6\n% f4\n2. c3 0-1 and then d3 c4",
            "[Event \"(;GM[2];B[d3])\"]\r1. F5 D6\r2. C3",
            "Here is the game from room c4:\n\n[Event “Club”]\n1. f5 d6 2. c3 1/2-1/2\nThanks!",
            "> [Event \"?\"]\n> [Variant \"Othello\"]\n>\n> f5d6c3",
            "[Event \"?\"]\n１．ｆ５　ｄ６ 2. c3",
            "[Event \"?\"]\n1. f5-d6 2. c3 1-0",
        ],
    );
}

#[test]
fn names_dates_and_results_are_kept() {
    let record = game(
        "[White \"Ann \"the Ox\" Lee\"]\n[Black \"C:\\\"]\n[Date \"1977.??.??\"]\n\
         [Result \"0-1\"]\n[Termination \"Time forfeit\"]\n1. f5",
    );
    assert_eq!(record.names.white.as_deref(), Some("Ann \"the Ox\" Lee"));
    assert_eq!(record.names.black.as_deref(), Some("C:\\"));
    assert_eq!(record.date.unwrap().to_string(), "1977");
    assert_eq!(record.ending, Some(Ending::Time { winner: White }));
    assert_eq!(game("[Event \"?\"] 1. f5 40-24").ending, Some(Ending::Score { black: 40 }));
    assert_eq!(game("[Date \"01/02/2024\"] 1. f5").date, None);
    assert_eq!(game(format!("[Result \"0-1\"] {WIPEOUT}")).ending, None);
    assert_eq!(game(format!("[Result \"10-54\"] {WIPEOUT}")).ending, None);
    let awarded = Record { ending: Some(Ending::Score { black: 10 }), ..game(WIPEOUT) };
    assert_eq!(game(write(&awarded, Format::Pgn)).result(), awarded.ending);
}

#[test]
fn other_games_and_damage_are_refused_by_name() {
    all_refused(&[
        ("[Event \"?\"]\n1. e4 e5 2. Nf3 Nc6 1-0", "\"chess\", not Reversi"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n1. Kd2", "\"chess\", not Reversi"),
        ("[Event \"?\"]\n1. c4 c5 2. Nc3 1-0", "\"chess\", not Reversi"),
        ("[Variant \"Anti-Othello\"]\n1. f5 d6", "anti-Reversi"),
        ("[Variant \"Gomoku\"]\n1. f5 d6", "\"Gomoku\", not Reversi"),
        ("[FEN \"-----OX--XO----- X\"]\n1. a2", "4x4"),
        ("[Event \"?\"]\n1. f5 d6 2. k3 d3", "move 3, \"k3\""),
        ("[Event \"?\"]\n1. f5 -- 2. f6", "move 2 is a pass"),
        ("[Event \"?\"]\n1. f5 d6 2. 33 d3", "move 3"),
        ("[Event \"?\"]\n1. f5 (d6 2. c3", "variation that is never closed"),
        ("[Event \"?\"]\n[FEN \"---\n1. f5", "tag that is never closed"),
    ]);
}

#[test]
fn one_bad_game_does_not_cost_the_rest() {
    let bodies =
        ["1. f5 d6", "1. f5 a1 2. c3", "1. f5 {oops", "", "1. f5 ((", "1. d3 1-0\n1. c4 *"];
    let read = games(bodies.map(|body| format!("[Event \"?\"]\n\n{body}\n\n")).concat());
    let shapes: Vec<_> =
        read.iter().map(|game| if game.starts_with('!') { "!" } else { game }).collect();
    assert_eq!(shapes, ["f5d6", "!", "!", "", "!", "d3", "c4"]);
}
