use std::collections::HashMap;
use std::fs;

use tempfile::NamedTempFile;

use super::layout::hash;
use super::*;
use crate::notation::{Date, Ending, Record};
use crate::rules::testing::{line, random_game, square};
use crate::rules::{ByColor, Color, Line};

fn build(records: &[Record]) -> NamedTempFile {
    let mut builder = Builder::default();
    let mut file = NamedTempFile::new().unwrap();
    assert!(records.iter().all(|record| builder.add(record.clone())));
    builder.write(&mut file, |_| {}).unwrap();
    file
}

fn open(records: &[Record]) -> Archive {
    Archive::open(build(records).path()).unwrap()
}

/// Oldest first, in every orientation, some twice, some cut short and some from a later start.
fn games() -> Vec<Record> {
    let game = |n: u64| {
        let whole = random_game(n % 150).symmetry(n as u8 % 8);
        let mut line = whole.prefix(if n.is_multiple_of(5) { 1 + n as usize % 50 } else { 60 });
        if n % 50 == 1 {
            line = Line::new(*whole.prefix(6).position());
            whole.moves()[6..].iter().for_each(|&square| line.play(square).unwrap());
        }
        let name =
            |n: u64| ["René Roy", "Ann", "Ann Lee"].get(n as usize % 4).map(|&it| it.to_owned());
        Record {
            names: ByColor { black: name(n), white: name(n / 4) },
            event: Some(format!("Open {}", n % 3)),
            date: Date::of_year(1990 + n as u16 / 20).filter(|_| n >= 20),
            ending: (n % 10 == 5 && line.turn().is_some()).then_some(Ending::Score { black: 32 }),
            ..Record::new(line)
        }
    };
    (0..200).map(game).collect()
}

#[test]
fn a_game_of_named_players_in_two_files_counts_once() {
    let nameless = Record::new(line("f5d6"));
    let names = ByColor { black: Some("Ann".to_owned()), white: Some("René".to_owned()) };
    let named = Record { names, ..nameless.clone() };
    let elsewhere = Record { event: Some("Open".to_owned()), ..named.clone() };
    let next_year = Record { date: Date::of_year(2001), ..named.clone() };
    let mut builder = Builder::default();
    for file in [[named.clone(), named, nameless.clone()], [elsewhere, next_year, nameless]] {
        builder.begin_file();
        assert!(file.into_iter().all(|record| builder.add(record)));
    }
    assert_eq!([builder.games(), builder.repeats()], [5, 1]);
}

#[test]
fn the_index_finds_what_going_through_every_game_finds() {
    let records = games();
    let player = |name: &str| Some(name.to_owned());
    let archive = open(&records);
    let list: Vec<_> =
        records.iter().rev().map(|it| Listed { record: it.clone(), side: None }).collect();
    let filters = [
        GameFilter::default(),
        GameFilter { from: Some(1993), to: Some(1996), ..GameFilter::default() },
        GameFilter { to: Some(1992), player: player("ann"), ..GameFilter::default() },
        GameFilter {
            player: player("roy rene"),
            side: Some(Color::White),
            ..GameFilter::default()
        },
        GameFilter { from: Some(1999), to: Some(1991), ..GameFilter::default() },
    ];
    let unnumbered = |mut explored: Explored| {
        explored.latest.iter_mut().for_each(|game| game.number = 0);
        explored
    };
    for (seed, moves) in
        (0..60).chain(300..305).flat_map(|seed| [(seed, seed % 4), (seed, seed % 61)])
    {
        let asked = random_game(seed).prefix(moves as usize).symmetry(seed as u8 % 7);
        for filter in &filters {
            let slow = explore_list(&list, asked.position(), filter);
            assert_eq!(unnumbered(archive.explore(&asked, filter).unwrap()), unnumbered(slow));
        }
        assert!(
            seed >= 300 || seed % 5 < 2 || archive.explore(&asked, &filters[0]).unwrap().games > 0
        );
    }
}

#[test]
fn transpositions_and_symmetries_are_one_position_in_the_orientation_asked_for() {
    let won =
        |moves, black| Record { ending: Some(Ending::Score { black }), ..Record::new(line(moves)) };
    let archive = open(&[
        won("f5d6c3d3c4f4", 40),
        won("f5d6c4d3c3f4", 20),
        won("c4e3f6e6f5g6", 32),
        won("f5", 9),
    ]);
    let explore = |moves| archive.explore(&line(moves), &GameFilter::default()).unwrap();
    let results = |games, black, draws, white| Results { games, black, draws, white };
    let tiger = explore("c4e3f6e6f5");
    assert_eq!(
        tiger.moves,
        [(square("c5"), results(2, 1, 0, 1)), (square("g6"), results(1, 0, 1, 0))]
    );
    assert!(tiger.latest.iter().all(|game| game.record.line.transcript().starts_with("c4e3")));
    assert_eq!(explore("").moves, [(square("f5"), results(4, 1, 1, 2))]);
    assert_eq!((explore("d3").games, explore("d3").moves[0].1.games), (4, 3));
    assert_eq!(results(5, 1, 1, 2).percent(Color::White), Some(63));
}

#[test]
fn a_move_is_named_for_where_most_of_its_games_lead_or_not_at_all() {
    let name = |games: &[&str], before: &str, next: &str| {
        let records: Vec<_> = games.iter().map(|moves| Record::new(line(moves))).collect();
        let before = line(before);
        let indexed = open(&records).explore(&before, &GameFilter::default()).unwrap();
        let list: Vec<_> =
            records.into_iter().map(|record| Listed { record, side: None }).collect();
        let listed = explore_list(&list, before.position(), &GameFilter::default());
        assert_eq!(indexed.openings, listed.openings);
        indexed.name_of(before.position(), square(next))
    };
    let games = ["f5d6c3g5", "f5d6c3d3c4f4f6", "c4e3f6e6f5", "f5d6c4d3c3"];
    assert_eq!(name(&games, "f5d6", "c3"), Some("Tiger"));
    assert_eq!(name(&games, "f5d6", "c4"), Some("Tiger"));
    assert_eq!(name(&games, "", "f5"), Some("Perpendicular"));
    assert_eq!(name(&games[..1], "f5d6", "c3"), Some("Bent Ganglion"));
    assert_eq!(name(&games[..2], "f5d6", "c3"), None);
    assert_eq!(name(&["f5d6c3g5", "f5d6c3f4", "f5d6c3f4"], "f5d6", "c3"), None);
    assert_eq!(name(&["f5f6"], "f5d6", "c3"), None);
    assert_eq!(name(&["f5f6"], "f5d6c3", "g5"), Some("Bent Ganglion"));
}

#[test]
fn positions_with_the_same_hash_stay_apart() {
    let mut seen = HashMap::new();
    let lines = (0..).flat_map(|seed| {
        let line = random_game(seed).prefix(11);
        let after = |square| {
            let mut line = line.clone();
            line.play(square).map(|()| line).unwrap()
        };
        line.position().legal().iter().map(after).collect::<Vec<_>>()
    });
    let clash = |line: Line| {
        let (canonical, _) = line.position().canonical();
        let other = seen.insert(hash(&canonical), line.clone())?;
        (other.position().canonical().0 != canonical).then_some([line, other])
    };
    let [first, second] = { lines }.find_map(clash).unwrap().map(Record::new);
    let games = |archive: &Archive| {
        [&first, &second].map(|it| archive.explore(&it.line, &GameFilter::default()).unwrap().games)
    };
    assert_eq!(games(&open(&[first.clone(), second.clone(), second.clone()])), [1, 2]);
    assert_eq!(games(&open(std::slice::from_ref(&first))), [1, 0]);
}

#[test]
fn a_damaged_or_newer_index_is_refused() {
    let file = build(&games()[..3]);
    let whole = fs::read(&file).unwrap();
    let refusal = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        Archive::open(file.path()).err().expect("it is refused")
    };
    for at in (0..40).chain((40..whole.len()).step_by(37)) {
        let mut changed = whole.clone();
        changed[at] ^= 4;
        match at {
            ..16 => assert!(matches!(refusal(&changed), ArchiveError::Foreign)),
            16..20 => assert!(matches!(refusal(&changed), ArchiveError::Newer)),
            _ => assert!(
                [&changed, &whole[..at]]
                    .iter()
                    .all(|it| matches!(refusal(it), ArchiveError::Damaged)),
                "{at}"
            ),
        }
    }
}
