use super::read;
use super::{ROWS, all_read_as, all_refused, game, games};
use crate::notation::Ending;
use crate::rules::Color::{Black, White};
use crate::rules::testing::{line, square};
use crate::rules::{Position, Square};

fn ggf(tags: &str, turn: char, moves: &str) -> String {
    format!("(;GM[Othello]{tags}BO[8 {} {turn}]{moves};)", ROWS.join(" ").replace('X', "*"))
}

#[test]
fn ggf_moves_are_read_past_evaluations_clocks_and_komi_bids() {
    all_read_as(
        "f5d6",
        &[
            &ggf("TY[8]", '*', "B[f5//0.01]W[D6/-2.39/20.97]"),
            &ggf("TY[8k]KB[e6//0.90]KW[c4/-1.00]KM[-0.5]", '*', "B[F5]W[D6]"),
            &ggf("PB[a\\]PW[b]", '*', "B[F5]\r\nW[D6]B[PA]"),
            &format!("1 {}", ggf("TY[s8r4]", '*', "B[F5]W[D6]")),
        ],
    );
}

#[test]
fn ggf_keeps_its_start_names_date_and_result() {
    let record = game(ggf("PB[ann]PW[bo]DT[947375357]RE[-64.00:r]", 'O', "W[f4]"));
    assert_eq!(record.line.start(), &Position::START.passed());
    assert_eq!(record.names.white.as_deref(), Some("bo"));
    assert_eq!(record.date.unwrap().to_string(), "2000-01-08");
    assert_eq!(record.ending, Some(Ending::Resignation { winner: White }));
}

#[test]
fn sgf_follows_the_main_line_in_either_spelling_of_squares() {
    all_read_as(
        "f5d6c3",
        &[
            "(;FF[4]GM[2]SZ[8];B[fe];W[df];B[cc])",
            "(;GM[2];B[F5];W[d6];B[c3];W[])",
            "(;SZ[8];B[fe];W[df];B[cc];W[resign])",
            "(\n;GaMe[2]SiZe[8:8]\n;Black[fe]\n;White [df]\n;Black[cc])",
            "(;GM[2]AB[e4][d5]AW[d4][e5];B[fe](;W[df](;B[cc])(;B[cd]))(;W[ff];B[ef]))",
            "(;GM[2]C[not \\];B[dc\\] (nor this)\n[Event \"x\"\\]];B[fe]BL[9]LB[cc:A][dc:B];W[df];B[cc])",
        ],
    );
}

#[test]
fn sgf_setup_may_use_rectangles_and_imply_the_side_to_move() {
    let record = game("(;GM[2]AE[aa:hh]AW[aa:ab]AB[ba]RE[B+Time];W[ca])");
    let disc = |at: Square| match at.name() {
        "a1" | "a2" => Some(White),
        "b1" => Some(Black),
        _ => None,
    };
    assert_eq!(record.line.start(), &Position::from_fn(White, disc));
    assert_eq!(record.line.moves(), [square("c1")]);
    assert_eq!(game("(;GM[2]RE[B+Time];B[fe])").ending, Some(Ending::Time { winner: Black }));
}

#[test]
fn other_sizes_games_and_variants_are_refused_by_name() {
    all_refused(&[
        (&ggf("TY[10]", '*', ""), "the board is 10x10"),
        ("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[A2];)", "the board is 4x4"),
        (&ggf("TY[8a]", '*', "B[F5]"), "anti-Reversi"),
        (&ggf("TY[s8ra20]", '*', "B[F5]"), "anti-Reversi"),
        ("(;GM[Amazons]TY[10];)", "\"Amazons\", not Reversi"),
        ("(;GM[1]SZ[19];B[pd])", "\"Go\", not Reversi"),
        ("(;FF[4];B[fe])", "\"Go\", not Reversi"),
        ("(;SZ[8];B[cc])", "\"Go\", not Reversi"),
        ("(;GM[2]SZ[6:8];B[cb])", "the board is 6x8"),
    ]);
}

#[test]
fn faults_in_the_moves_or_the_syntax_are_named() {
    all_refused(&[
        (&ggf("", '*', "B[F5]B[F6]"), "move 2, f6, is given to Black on White's turn"),
        (&ggf("", '*', "B[F5]W[pass]B[F6]"), "move 2 is a pass"),
        (&ggf("", '*', "B[F5]W[J9]"), "move 2, \"J9\""),
        (&ggf("", '?', ""), "the side to move"),
        ("(;GM[2];B[fe];W[zz])", "move 2, \"zz\""),
        ("(;GM[2];B[fe];AB[aa];W[df])", "in the middle of the game"),
        ("(;GM[2]AB[zz])", "off the board"),
        ("(;GM[2];B[fe];Wdf])", "outside its square brackets"),
        ("(;GM[2];B[fe];[df])", "a value with no name"),
        ("(;GM[2];B[fe];W[df]", "stops before its closing bracket"),
    ]);
}

#[test]
fn a_game_that_is_cut_short_does_not_cost_the_next() {
    let whole = ggf("", '*', "B[F5]W[D6]");
    for cut in [2, 5] {
        let text = format!("{whole}{}\n{whole}{whole}", &whole[..whole.len() - cut]);
        let cut_short = "!the record stops before its closing bracket";
        assert_eq!(games(text), ["f5d6", cut_short, "f5d6", "f5d6"]);
    }
    let read = read(b"(;GM[2];B[fe];W[d\n(;GM[2];B[dc])").unwrap();
    assert_eq!(read[0].clone().unwrap_err().partial.unwrap().line, line("f5"));
    assert_eq!(read[1].clone().unwrap().line, line("d3"));
}
