use super::{all_read_as, all_refused, game, games};
use crate::notation::replay::turns;
use crate::notation::{Ending, Format, Record, read_line, write};
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line, random_game};
use crate::rules::{Color, Line, Position, Square};

pub fn spellings(line: &Line) -> Vec<String> {
    let code = |square: &Square| (10 * square.row() + square.column() + 11).to_string();
    let codes: Vec<_> = line.moves().iter().map(code).collect();
    let reversed = line.moves().iter().map(|it| it.name().chars().rev().collect::<String>() + " ");
    let worded = |sides: [&str; 2], pass, gap: &str| -> String {
        let turn = |(side, square): (Color, Option<Square>)| {
            format!("{}{}{gap}", sides[side as usize], square.map_or(pass, Square::name))
        };
        turns(line).map(turn).collect()
    };
    let moves = line.transcript();
    vec![
        codes.join(" "),
        codes.concat(),
        codes.join("\n"),
        format!("棋譜は{}です。", worded(["", ""], "パス", "")),
        codes.chunks(8).map(|row| row.join(", ") + "\n").collect(),
        reversed.collect(),
        worded(["", ""], "パス", ""),
        worded(["黒", "白"], "パス", "、"),
        worded(["黒：", "白："], "パス", "\n"),
        worded(["Noir ", "Blanc "], "passe", ", "),
        format!("See https://example.org/hamlite/?kifu={moves}&start_move=7."),
        format!("<https://example.org/analysis/review?moves={moves}&amp;black=Ann>"),
        format!("{moves}\nRound: 3\nBlack: f5d6\nWhite: c4\nNotes: or\nf5f6e6\nnext time"),
        format!("gr8 game m8 {moves}"),
        format!("gr8 game m8\n{moves} B3 W6"),
    ]
}

#[test]
fn moves_are_read_in_every_spelling() {
    for line in (0..30).map(random_game).chain([line(MANY_PASSES)]) {
        let texts = spellings(&line);
        all_read_as(&line.transcript(), &texts.iter().map(String::as_str).collect::<Vec<_>>());
    }
    all_read_as(WIPEOUT, &[&format!("{WIPEOUT} B32 W32"), &format!("{WIPEOUT} X13 O0 gr8")]);
    all_read_as("f5d6c3", &["gr8 game m8 f5d6c3"]);
    all_refused(&[("56 64 39 34", "move 3"), ("12 34 56 78", "no game"), ("34-30", "no game")]);
}

#[test]
fn a_link_and_a_file_of_sensei_keep_what_they_say_of_the_game() {
    let link = "/analysis/review?moves=f5d6&black=A+B&event=Club&round=3&date=2025&end=40-24";
    let sensei = "f5d6\nRound: 3\nBlack: A B\nWhite: \nTournament: Club\nYear: 2025\n\
                  Black disks: 40\nWhite disks: 24\nNotes: \n";
    let record = game(link);
    assert_eq!(
        (record.round.as_deref(), record.ending),
        (Some("3"), Some(Ending::Score { black: 40 }))
    );
    assert_eq!(game(sensei), record);
    assert_eq!(games(sensei.repeat(2)), ["f5d6"; 2]);
    assert_eq!(games("f5\nWhite: d6\nBlack: c3"), ["f5d6c3"]);
}

#[test]
fn the_side_to_move_is_found_beside_any_row_and_in_japanese_and_french() {
    for position in [*line("f5d6c3").position(), line("f5d6c3").position().passed()] {
        let cells = position.cells();
        let is_white = position.turn() == Color::White;
        let phrases = [
            "White's turn (O)",
            "O to move",
            "白番",
            "白の手番です",
            "手番：白",
            "黒がf5に打って白番",
            "Trait aux Blancs",
            "Blanc joue et gagne",
            "Noir vient de jouer, au tour de Blanc",
        ];
        let for_black =
            ["Black's turn (*)", "X to move", "黒番", "白石が多いが黒の番", "Aux Noirs de jouer"];
        for phrase in if is_white { &phrases[..] } else { &for_black } {
            for beside in 0..8 {
                let row = |at: usize| {
                    let spaced: String =
                        cells[at * 8..][..8].chars().flat_map(|c| [' ', c]).collect();
                    format!("{}{spaced}   {}\n", at + 1, if at == beside { phrase } else { "" })
                };
                let text: String = (0..8).map(row).collect();
                if beside < 7 || !phrase.contains("f5") {
                    assert_eq!(game(&text).line, Line::new(position), "{text}");
                }
            }
        }
    }
    let position = *line("f5d6c3").position();
    for text in [
        "{}\n白番",
        "{}\n○番",
        "{}\n手番 ○",
        "Trait aux Blancs :\n{}",
        "{}\nTrait : O",
        "{}\nNoir doit passer, Blanc joue",
        "Noir joue un coin. Trait aux Blancs\n{}",
        "{} 白",
        "{} Blanc",
    ] {
        assert_eq!(game(text.replace("{}", &position.cells())).line, Line::new(position), "{text}");
    }
}

#[test]
fn edax_is_read_with_its_fen_its_two_dates_and_its_unfinished_result() {
    let fen = "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1";
    let position = *line("f5").position();
    let pgn = format!(
        "[Event \"?\"]\n[Date \"2025.??.??\"]\n[Date \"0.0.0\"]\n[FEN \"{fen}\"]\n\n1. d6 *\n\n"
    );
    assert_eq!(games(pgn.repeat(2)), ["d6"; 2]);
    assert_eq!((*game(&pgn).line.start(), game(&pgn).date), (position, "2025".parse().ok()));
    assert_eq!(game(fen).line, Line::new(position));
    assert_eq!(read_line(Some(fen), None), Ok(Line::new(position)));
    all_refused(&[(&fen.replace("ppp2", "ppp1"), "this one has 63")]);
    let passing = write(&Record::new(line(MANY_PASSES)), Format::Sgf).replace("B[]", "B[PA]");
    assert_eq!(games(passing), [MANY_PASSES]);
    assert_eq!(game("(;GM[othello]RE[-127.000]B[F5];)").ending, None);
}

#[test]
fn a_game_from_the_mirrored_start_opens_from_it_in_any_format() {
    for moves in [2, 3, 60] {
        let mirrored = line(MANY_PASSES).prefix(moves).symmetry(1);
        let sgf: String = turns(&mirrored)
            .map(|(side, square)| {
                format!(";{}[{}]", ["B", "W"][side as usize], square.map_or("", Square::name))
            })
            .collect();
        let transcript = mirrored.transcript();
        for text in [format!("(;GM[2]{sgf})"), format!("[Event \"?\"] {transcript}"), transcript] {
            assert_eq!(game(&text).line, mirrored, "{text}");
        }
        assert_eq!(game(super::wthor::wthor(std::slice::from_ref(&mirrored))).line, mirrored);
        assert_ne!(*mirrored.start(), Position::START);
    }
    all_refused(&[("f4 d6 c3", "move 1, f4"), ("f4d3c4f5e6a1", "move 6, a1")]);
}

#[test]
fn what_is_written_for_other_programs_is_spelt_their_way() {
    let edax = write(&Record::new(line(MANY_PASSES)), Format::SgfEdax);
    assert!(edax.contains(";B[f5];W[d6]") && edax.contains(";W[e8];W[h8]"), "{edax}");
    let drawn = Record { ending: Some(Ending::Draw), ..Record::new(line("f5")) };
    assert!(write(&drawn, Format::Ggf).contains("RE[+0.000]"));
}
