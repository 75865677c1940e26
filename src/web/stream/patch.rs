//! A page as its difference from the one that was sent before. `static/script/stream.js` applies it.
//!
//! Each line of a patch is `+` and a new line, or `=start,count`, which copies lines of the old page,
//! counted from 0.

use std::collections::HashMap;
use std::ops::Range;

enum PatchStep<'a> {
    Copy(Range<usize>),
    Add(&'a str),
}

pub fn between(old: &[&str], new: &[&str]) -> String {
    // Only a line that occurs once, such as one with a name, says where in the old page we are.
    let mut places = HashMap::new();
    for (index, line) in old.iter().enumerate() {
        places.entry(line).and_modify(|place| *place = None).or_insert(Some(index));
    }
    let mut steps = Vec::new();
    let mut next = 0;
    for line in new {
        let in_order = (old.get(next) == Some(line)).then_some(next);
        let found = in_order.or_else(|| places.get(line).copied().flatten());
        match (found, steps.last_mut()) {
            (Some(index), Some(PatchStep::Copy(run))) if run.end == index => run.end += 1,
            (Some(index), _) => steps.push(PatchStep::Copy(index..index + 1)),
            (None, _) => steps.push(PatchStep::Add(line)),
        }
        next = found.unwrap_or(next) + 1;
    }
    let write = |step| match step {
        PatchStep::Copy(run) => format!("={},{}\n", run.start, run.len()),
        PatchStep::Add(line) => format!("+{line}\n"),
    };
    steps.into_iter().map(write).collect()
}

/// As the script does it.
#[cfg(test)]
pub fn apply(old: &[String], patch: &[&str]) -> Vec<String> {
    let lines = |step: &&str| match step.strip_prefix('=').and_then(|run| run.split_once(',')) {
        Some((start, count)) => old[start.parse().unwrap()..][..count.parse().unwrap()].to_vec(),
        None => vec![step[1..].to_owned()],
    };
    patch.iter().flat_map(lines).collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_patch_turns_any_page_into_any_other() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut page = || -> Vec<&str> {
            let lines = ["", "a", "b", "c", "d", "=0,1", "+a", " "];
            (0..rng.random_range(0..12)).map(|_| *lines.choose(&mut rng).unwrap()).collect()
        };
        for _ in 0..2000 {
            let old = page();
            let new = page();
            let patch = between(&old, &new);
            let old: Vec<_> = old.into_iter().map(String::from).collect();
            assert_eq!(apply(&old, &Vec::from_iter(patch.lines())), new);
        }
    }

    #[test]
    fn a_row_that_moves_is_not_sent_again() {
        let old = ["Ann", "</tr>", "Bob", "</tr>", "Cy", "</tr>"];
        let new = ["Cy", "</tr>", "Ann", "</tr>", "Bob", "</tr>", "Di"];
        assert_eq!(between(&old, &new), "=4,2\n=0,4\n+Di\n");
    }
}
