use super::{games, read};
use crate::notation::{Ending, ReadError, WthorNames, read_each_with};
use crate::rules::Line;
use crate::rules::testing::{MANY_PASSES, line};

fn header(games: u8, names: u8) -> Vec<u8> {
    vec![20, 25, 3, 1, games, 0, 0, 0, names, 0, 0xd4, 0x07, 8, 0, 24, 0]
}

pub fn wthor(lines: &[Line]) -> Vec<u8> {
    let mut bytes = header(lines.len() as u8, 0);
    for line in lines {
        bytes.extend([1, 0, 1, 0, 0, 0, 40, 32]);
        let codes = line.moves().iter().map(|square| 10 * square.row() + square.column() + 11);
        bytes.extend(codes.chain([0; 60]).take(60));
    }
    bytes
}

fn names(second: &[u8], width: usize) -> Vec<u8> {
    let padded = |name: &[u8]| [name, &vec![0; width - name.len()]].concat();
    [header(0, 2), padded(b"???"), padded(second)].concat()
}

#[test]
fn games_have_their_year_their_names_and_the_score_of_moves_that_stop_early() {
    let mut known = WthorNames::default();
    let mut found = Vec::new();
    assert!(known.add(&names(b"Ren\xe9", 20)) && known.add(&names(b"Open", 26)));
    let file = wthor(&[line(MANY_PASSES), line("f5d6")]);
    assert!(!known.add(&file));
    read_each_with(&file, &known, |game| found.push(game.unwrap())).unwrap();
    assert_eq!((&found[0].line, found[0].ending), (&line(MANY_PASSES), None));
    let short = &found[1];
    assert_eq!((short.names.black.as_deref(), &short.names.white), (Some("René"), &None));
    assert_eq!((short.event.as_deref(), short.date), (Some("Open"), "2004".parse().ok()));
    assert_eq!(short.ending, Some(Ending::Score { black: 40 }));
}

#[test]
fn damage_costs_only_the_games_that_it_touches() {
    let mut file = wthor(&[line("f5d6c3"), line("f5f6"), line("f5f4")]);
    file[16 + 9] = 0;
    file.pop();
    let found = games(file);
    assert_eq!(found[..2], ["!move 2, \"0\", is not a square from a1 to h8", "f5f6"]);
    assert!(found[2].contains("lacks 1 of the games"));
    let whole = wthor(&vec![line("f5d6c3"); 9]);
    let mut zeroed = whole[..16 + 2 * 68].to_vec();
    assert!(games(&zeroed)[2].contains("lacks 7 of the games"));
    zeroed.resize(whole.len(), 0);
    assert!(games(&zeroed)[2].contains("lacks 7 of the games"));
    assert_eq!(read(&names(b"Ann", 20)), Err(ReadError::NamesAlone));
}
