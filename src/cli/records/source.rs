//! A file of games, with the WTHOR names that lie beside it.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use crate::cli::input;
use crate::notation::{self, BadGame, Record, WthorNames};

/// The largest file that a subcommand reads: room for every tournament game ever recorded.
const LARGEST_FILE: u64 = 256 << 20;

pub fn has_extension(file: &Path, any: &[&str]) -> bool {
    file.extension().is_some_and(|found| any.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

pub fn is_of_names(file: &Path) -> bool {
    has_extension(file, &["jou", "trn"])
}

pub fn add_names(names: &mut WthorNames, file: &Path) {
    if !input::read(file, LARGEST_FILE).is_ok_and(|bytes| names.add(&bytes)) {
        eprintln!("{} is not a WTHOR file of names, and is left out", file.display());
    }
}

/// Hands over the games of a file, and returns their number. Name files beside a WTHOR file take
/// the place of `names`.
pub fn read_each(
    file: &Path,
    names: &WthorNames,
    take: impl FnMut(Result<Record, BadGame>),
) -> anyhow::Result<usize> {
    let bytes = input::read(file, LARGEST_FILE)?;
    let mut names = Cow::Borrowed(names);
    if has_extension(file, &["wtb"]) {
        let folder = fs::read_dir(file.with_file_name(".")).into_iter().flatten().flatten();
        for beside in folder.map(|entry| entry.path()).filter(|path| is_of_names(path)) {
            add_names(names.to_mut(), &beside);
        }
    }
    Ok(notation::read_each_with(&bytes, &names, take)?)
}
