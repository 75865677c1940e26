use super::read;
use super::{ROWS, all_read_as, all_refused, game, games};
use crate::notation::read_line;
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line, random_game};
use crate::rules::{Line, Position};

#[test]
fn transcripts_are_read_as_people_type_them() {
    all_read_as(
        "f5d6c3d3c4",
        &[
            "F5D6C3D3C4",
            "F5d6C3d3C4\r\n",
            "f5 d6 c3 d3 c4",
            "f5, d6, c3, d3, c4.",
            "f5-d6-c3-d3-c4",
            "f5 – d6 – c3 → d3 → c4",
            "f5\nd6\nc3\nd3\nc4",
            "f5 d6\rc3 d3\rc4",
            "f5d6\n\nc3d3\n\nc4",
            "1. f5 d6 2. c3 d3 3. c4",
            "1.f5 2.d6 3.c3 4.d3 5.c4 1-0",
            "1) f5 d6\n2) c3 d3\n3) c4",
            "1\tf5\td6\n2\tc3\td3\n3\tc4",
            "1f5 2d6 3c3 4d3 5c4",
            "1. f5 Black\n2. d6 White\n3. c3 Black\n4. d3 White\n5. c4 Black",
            "Black f5, White d6, Black c3, White d3, Black c4",
            "1. f5! d6 (f6 is usual) 2. c3?! d3 3. c4",
            "1. f5 d6 {not f6,\nnor f4} 2. c3 d3 3. c4",
            "1. f5 d6 usual\n2. c3 d3 also usual\n3. c4 resigns",
            "ｆ５ｄ６　Ｃ３、ｄ３ｃ４",
            "①f5②d6③c3④d3⑤c4",
            "f5\u{200b}d6\u{a0}c3d3c4",
            "[\"f5\",\"d6\",\"c3\",\"d3\",\"c4\"]",
            "> f5 d6 c3\n> d3 c4",
            "f5d6c\n3d3c4",
        ],
    );
}

#[test]
fn passes_may_be_left_out_or_written_in_any_way() {
    for pass in ["", "--", "pa", "PA", "pp", "pass", "Pass", "(pass)"] {
        for gap in ["", " ", ", ", "\n"] {
            let turn = |ply: crate::rules::Ply| match ply.forces_pass() {
                true => format!("{}{gap}{pass}{gap}", ply.square),
                false => format!("{}{gap}", ply.square),
            };
            let text: String = line(MANY_PASSES).plies().map(turn).collect();
            assert_eq!(games(&text), [MANY_PASSES], "{text}");
        }
    }
}

#[test]
fn a_game_is_found_among_the_words_dates_and_links_of_a_message() {
    let whole = MANY_PASSES;
    let (head, tail) = whole.split_at(whole.len() - 4);
    all_read_as(
        whole,
        &[
            &format!("Room B2, 10 June 2018, 14:33\nMoves: {whole}\nFinal score 3:58\n-- \nAda"),
            &format!("I opened with f5: {whole}, h8 was my mistake"),
            &format!("See https://example.org/g/d3c5?x=f6 or example.org/e6f4.\n{whole}"),
            &format!(
                "From: c4e3@example.org\nAfter f5 d6 c4 it went wrong.\n\n{whole}\nNot g7 h8!"
            ),
            &format!("My game -- {whole} -- what now?"),
            &format!("[quote \"Ann\"]{whole}[/quote]"),
            &format!("棋譜は{whole}です。"),
            &format!("Game 3 (2018-06-10) v2 {whole} id 550e8400-e29b-41d4-a716"),
            &format!("Here it is: {head}\n{tail} and that was that"),
            &format!("Here it is: f5 d6\n{}", &whole[4..]),
            &format!("{whole}https://example.org/d3"),
            &format!("{}\n{whole}\n{}", "-".repeat(64), "*".repeat(64)),
            &format!("Look: https://example.org/play/analysis?moves={whole}."),
        ],
    );
    all_read_as(
        "f5d6c3d3c4",
        &["f5d6c3d3c4\nI think that f4 is next.", "My game: f5 d6 c3 d3 c4, see you on the 2nd"],
    );
}

#[test]
fn faults_are_named_and_never_skipped() {
    all_refused(&[
        ("d3d4d5", "move 2, d4, is on an occupied square"),
        ("My game: d3d4d5", "move 2, d4, is on an occupied square"),
        ("f5 a1", "move 2, a1, flips no discs"),
        ("a1 f5 d6", "move 1, a1, flips no discs"),
        ("f5 d6\nc3 d3\nf5 f6", "move 5, f5, is on an occupied square"),
        (&format!("{WIPEOUT}a1"), "move 10, a1, comes after the end"),
        ("f5 pass f6", "move 2 is a pass, but White has a legal move"),
        ("f5d6c9d3", "move 3, \"c9\", is not a square"),
        ("f5 d6 j10 d3", "move 3, \"j10\""),
        ("f5 d6 c10", "move 3, \"c10\""),
        ("f5 d6\nc3 3d", "move 4, \"3d\""),
        ("f5d6c3d", "move 4, \"d\""),
        ("f5 d6 c3 d", "move 4, \"d\""),
        ("f5 d6 c3 oops d3 c4", "unclear whether d3 is move 4"),
        ("f5d6c3d3c4\nf4 is what I would play", "unclear whether f4 is move 6"),
        ("f5d6c3\nPage two\nd3c4f4", "unclear whether d3 is move 4"),
        ("f5d6с3d3c4", "move 3"),
        ("f5, d6, c3, d3, c4, f4, oo, c2", "unclear whether c2 is move 7"),
        ("Lunch in room c4?", "no game was found"),
        ("", "no game was found"),
    ]);
}

#[test]
fn the_game_up_to_a_fault_can_be_opened() {
    let bad = read(b"f5d6c3a1d3").unwrap().remove(0).unwrap_err();
    assert_eq!(bad.partial.unwrap().line, line("f5d6c3"));
}

#[test]
fn each_line_of_a_list_is_a_game_and_a_bad_one_costs_only_itself() {
    let list = ["f5d6c3d3c4", WIPEOUT, "f5f6", MANY_PASSES, "f5d6c3d3c4", "d3c5f6f5"];
    assert_eq!(games(list.join("\n")), list);
    let numbered: String =
        (1..).zip(list).map(|(n, moves)| format!("Game {n}: {moves}\n")).collect();
    assert_eq!(games(numbered), list);
    assert_eq!(games("1. f5 d6\n2. c3\n1. f5 f6\n2. e6"), ["f5d6c3", "f5f6e6"]);
    assert_eq!(games(format!("{MANY_PASSES} {MANY_PASSES}")), [MANY_PASSES; 2]);

    let spoilt = MANY_PASSES.replace("d6", "a1");
    let read = games([WIPEOUT, &spoilt, &spoilt, "f5d6c3d3", &spoilt, WIPEOUT].join("\n"));
    let bad = "!move 2, a1, flips no discs";
    assert_eq!(read, [WIPEOUT, bad, bad, "f5d6c3d3", bad, WIPEOUT]);
}

#[test]
fn a_transcript_wrapped_at_any_width_is_one_game() {
    for (seed, width) in (0..400).zip((2..=80).cycle()) {
        let moves = random_game(seed).transcript();
        let rows: Vec<_> = moves.as_bytes().chunks(width).collect();
        assert_eq!(games(rows.join(&b'\n')), [moves], "at {width}");
    }
}

#[test]
fn boards_are_read_in_every_alphabet_and_layout() {
    let position = *line("f5d6c3").position();
    let cells = position.cells();
    let rows: Vec<_> = (0..8).map(|row| &cells[row * 8..][..8]).collect();
    let spaced = |row: &str| row.chars().flat_map(|c| [' ', c]).collect::<String>();
    let diagram: String =
        (1..).zip(&rows).map(|(n, row)| format!("{n}{} {n}\n", spaced(row))).collect();
    let rule = "+---+---+---+---+---+---+---+---+\n";
    let boxed: String =
        rows.iter().map(|row| format!("{} |\n{rule}", spaced(row).replace(' ', " | "))).collect();
    for text in [
        format!("{cells} O"),
        format!("{cells}O"),
        format!("{} o", cells.to_lowercase()),
        format!("{} O", cells.replace('X', "*").replace('-', ".")),
        format!("{} w", cells.replace('X', "b").replace('O', "w")),
        format!("{cells} O; D3:+2; F4:-4;"),
        format!("Position - {cells} white"),
        format!("{cells}\nWhite to move"),
        format!("White to play and win:\n{cells}"),
        format!("{cells} (to move: O)"),
        format!("{} O", rows.join(" ")),
        format!("{} O", rows.join("/")),
        format!("{} O", rows.join("\n")),
        format!("{}\r\nO\r\n", rows.join("\r\n")),
        format!("{}\n\nO", rows.join("\n\n")),
        format!("{} O", spaced(&cells)),
        format!("  a b c d e f g h\n{diagram}  a b c d e f g h\nWhite's turn"),
        format!("White to move\n  A B C D E F G H\n{diagram}"),
        format!("{rule}{boxed}O"),
        format!("{}\nO", rows.iter().map(|row| spaced(row)).collect::<Vec<_>>().join("\n")),
    ] {
        assert_eq!(game(&text).line, Line::new(position), "{text}");
    }
    assert_eq!(game(&cells).line, Line::new(position.passed()));
}

#[test]
fn the_side_to_move_is_found_in_captions_as_people_write_them() {
    let position = *line("f5d6c3").position();
    let cells = position.cells();
    let rows: Vec<_> = (0..8).map(|row| &cells[row * 8..][..8]).collect();
    let diagram = rows.join("\n");
    let numbered =
        |order: [usize; 8]| order.map(|row| format!("{row} {}\n", rows[row - 1])).concat();
    for text in [
        format!("{diagram}\nAfter Black's move, White to play"),
        format!("{diagram}\nBlack plays well here, White to move"),
        format!("{diagram}\nLast move: Black\nNext: White"),
        format!("{diagram}\nBlack: 5  White: 2\nTurn: White\n"),
        format!("White to move\nBlack 5, White 2\n{diagram}"),
        format!("{cells};O"),
        format!("{cells} - O"),
        format!("O {cells}"),
        numbered([8, 7, 6, 5, 4, 3, 2, 1]) + "O",
    ] {
        assert_eq!(game(&text).line, Line::new(position), "{text}");
    }
    all_refused(&[(&numbered([2, 1, 3, 4, 5, 6, 7, 8]), "out of order")]);
}

#[test]
fn legal_moves_are_never_cut_off_silently() {
    all_refused(&[
        ("f5 d6 c3 and then d3", "unclear"),
        ("f5 d6 c3 d3 c4\nthen f4 c5", "unclear"),
        ("Me: f5 d6 c3 d3 c4\nYou: f4 c5", "unclear"),
        ("[Event \"x\"]\n\n1. f5 d6 2-3 c3 d3", "after its result"),
    ]);
}

#[test]
fn moves_may_follow_a_board() {
    let start = *line("f5d6c3").position();
    let cells = start.cells();
    for text in [
        format!("{start} d3c4"),
        format!("{start}\nd3 c4"),
        format!("{start}; d3; c4"),
        format!("{cells}Od3c4"),
        format!("{cells}\nO d3c4"),
        format!("{start}\nMoves: 1. d3 2. c4"),
        format!("{cells} White to move: d3 c4"),
    ] {
        let line = game(&text).line;
        assert_eq!((line.start(), &*line.transcript()), (&start, "d3c4"), "{text}");
    }
    assert_eq!(games(format!("{start}\n{start} d3\n{WIPEOUT}\n{start}")), ["", "d3", WIPEOUT, ""]);
}

#[test]
fn a_damaged_board_is_refused_and_its_moves_are_not_read_without_it() {
    let cells = ROWS.concat();
    all_refused(&[
        (&format!("{} X f5d6", &cells[1..]), "this one has 63"),
        (&format!("{cells}- X f5d6"), "this one has 65"),
        (&format!("?{} X f5d6", &cells[1..]), "not '?'"),
        (&format!("*{} X", &cells[1..]), "both '*' and 'X'"),
        (&format!("{cells} X {cells} O"), "two boards on one line"),
        (&format!("{cells} 0"), "the side to move is X or O"),
        (&format!("{cells} O f5"), "move 1, f5, flips no discs"),
        (&ROWS[1..].join("\n"), "this one has 56"),
        (&ROWS.join("\n").replace("-OX", "OX"), "row 4 of this one has 7"),
        ("------\n------\n--OX--\n--XO--\n------\n------\nX", "the board is 6x6"),
        ("-----OX--XO----- X", "the board is 4x4"),
    ]);
}

#[test]
fn fields_forgive_layout_but_refuse_anything_that_is_not_a_move() {
    for moves in ["f5d6c3", " F5, D6-C3 ", "1. f5 d6 2. c3", "1 f5 2 d6 3 c3", "ｆ５ｄ６ｃ３"]
    {
        assert_eq!(read_line(Some(""), Some(moves)), Ok(line("f5d6c3")), "{moves}");
    }
    assert_eq!(read_line(None, Some(" ")), Ok(Line::default()));
    for (moves, named) in
        [("f5 zz d6", "zz"), ("f5 66 d6", "66"), ("f5d6 3", "3"), ("f5<d6", "<"), ("f5d", "d")]
    {
        let message = read_line(None, Some(moves)).unwrap_err().to_string();
        assert!(message.contains(&format!("{named:?}")), "{message}");
    }

    let white_first = Position::START.passed();
    for board in [white_first.to_string(), format!("{}\r\nwhite", ROWS.join("\r\n"))] {
        let line = read_line(Some(&board), Some("f4")).unwrap();
        assert_eq!((line.start(), line.moves().len()), (&white_first, 1));
    }
    for board in
        ["hello", "f5d6", "XO", &format!("{white_first} junk"), &format!("a {white_first}")]
    {
        assert!(read_line(Some(board), None).is_err(), "{board}");
    }
}
