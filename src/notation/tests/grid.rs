use super::{all_read_as, all_refused, game, games};
use crate::notation::{Format, Record, write};
use crate::rules::testing::{MANY_PASSES, line, random_game};
use crate::rules::{Color, Line, Position, Square};

/// The cells of each row, with these symbols for an empty square, Black and White.
fn rows(line: &Line, [empty, black, white]: [&str; 3]) -> Vec<Vec<String>> {
    let cell = |square: Square| match line.start().disc(square) {
        Some(Color::Black) => black.to_owned(),
        Some(Color::White) => white.to_owned(),
        None => line
            .moves()
            .iter()
            .position(|&it| it == square)
            .map_or(empty.to_owned(), |at| (at + 1).to_string()),
    };
    Square::all().map(cell).collect::<Vec<_>>().chunks(8).map(<[_]>::to_vec).collect()
}

pub fn layouts(line: &Line) -> Vec<String> {
    let drawn = |symbols, row: &dyn Fn(usize, &[String]) -> String| -> String {
        (1..).zip(rows(line, symbols)).map(|(number, cells)| row(number, &cells) + "\n").collect()
    };
    vec![
        drawn(["", "##", "()"], &|n, cells| format!("{n} |{}| {n}", cells.join("|"))),
        drawn([" ", "00", "00"], &|_, cells| {
            format!("|{}|\n+--+--+--+--+--+--+--+--+", cells.join("|"))
        }),
        drawn([".", "●", "○"], &|n, cells| format!("{n}  {}", cells.join("  "))),
        drawn(["--", "00", "00"], &|_, cells| cells.join(" ")),
        drawn(["", "X", "O"], &|_, cells| cells.join("\t")),
        drawn(["", "", ""], &|n, cells| format!("{n},{}", cells.join(","))),
        drawn(["", "##", "()"], &|n, cells| format!("> │ {n} │ {} │\r", cells.join(" │ "))),
    ]
}

#[test]
fn a_grid_is_read_in_any_layout_whole_or_unfinished() {
    let random = (0..60).map(|seed| random_game(seed).prefix(seed as usize + 1));
    for line in random.chain([line(MANY_PASSES)]) {
        let texts = layouts(&line);
        all_read_as(&line.transcript(), &texts.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn labelled_lines_above_or_below_belong_to_their_grid() {
    let [first, second] = ["f5d6", "d3c5"].map(|moves| layouts(&line(moves)).remove(0));
    for text in [
        format!("Black: Ann\n{first}\nBlack: f5d6c3\n{second}"),
        format!("Our games\n{first}Black: Ann\n\n{second}Black: f5d6c3\n"),
    ] {
        let read = super::read(text.as_bytes()).unwrap();
        let names: Vec<_> =
            read.into_iter().map(|game| game.unwrap().names.black.unwrap()).collect();
        assert_eq!(names, ["Ann", "f5d6c3"]);
    }
}

#[test]
fn a_grid_of_an_ending_goes_on_from_its_discs() {
    let mut ending = Line::new(*line("f5d6c3").position());
    ending.play("d3".parse().unwrap()).unwrap();
    assert_eq!(game(layouts(&ending)[0].replace("|1|", "|4|")).line, ending);
    assert_ne!(*ending.start(), Position::START);
}

#[test]
fn a_damaged_grid_is_refused_by_its_fault() {
    let grid = write(&Record::new(line("f5d6c3d3c4")), Format::Grid);
    let without_a_row: String =
        grid.split_inclusive('\n').filter(|row| !row.starts_with('8')).collect();
    all_refused(&[
        (&grid.replace("| 3|", "|  |"), "no move 3"),
        (&grid.replace("| 4|", "| 3|"), "move 3 on two squares"),
        (&grid.replace("| 3| 4|", "| 4| 3|"), "move 3, d3, flips no discs"),
        (&grid.replace("| 3|", "|"), "row 3 of this one has 7"),
        (&without_a_row, "this one has 56"),
    ]);
}

#[test]
fn a_table_of_wzebra_is_read_once_with_or_without_its_grid() {
    let table = "History: <move> [<eval> <analysis> <eval> <lookahead>]\n  \
                 1: f5  f5  book   2: f4  -6.00  d6 +0.00  12\n  3: e3  e3  book\n";
    assert_eq!(games(table), ["f5f4e3"]);
    assert_eq!(games(format!("{table}\n{}", layouts(&line("f5f4e3"))[0])), ["f5f4e3"]);
}
