//! `outflank archive`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use indicatif::{HumanBytes, HumanCount, ProgressBar};

use super::source;
use crate::archive::{Archive, ArchiveError, Builder, LAST_MOVE};
use crate::notation::{Cause, ReadError, WthorNames};

/// How many of one file's faults are printed.
const FAULTS_PRINTED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Folders or files of WTHOR with its name files, or of anything that `convert` reads
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The index to write. One that is there is replaced, once the new one is whole
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
}

impl Args {
    /// Leaves out what cannot be read, and fails only if that is everything.
    pub fn run(self) -> anyhow::Result<()> {
        let is_foreign = fs::metadata(&self.to).is_ok_and(|it| it.len() > 0)
            && matches!(
                Archive::open(&self.to),
                Err(ArchiveError::Foreign | ArchiveError::Unreadable(_))
            );
        ensure!(
            !is_foreign,
            "{} is there and is not an index; choose another name",
            self.to.display()
        );
        let mut files = Vec::new();
        let mut seen: BTreeSet<_> = self.to.canonicalize().into_iter().collect();
        self.sources.iter().try_for_each(|source| gather(source, &mut seen, &mut files))?;
        let mut names = WthorNames::default();
        files
            .extract_if(.., |file| source::is_of_names(file))
            .for_each(|it| source::add_names(&mut names, &it));

        let mut builder = Builder::default();
        let mut progress = Progress::new();
        let mut left_out = 0;
        for (number, file) in (1..).zip(&files) {
            let tell = |games| {
                format!(
                    "Reading file {number} of {}: {} games",
                    files.len(),
                    HumanCount(games as u64)
                )
            };
            builder.begin_file();
            left_out += read(file, &names, &mut builder, &mut progress, tell)?;
        }
        let games = builder.games() as u64;
        let repeats = builder.repeats();
        ensure!(games > 0, "no game was found, so no index was written");
        let tell = |moves| progress.show(|| format!("Indexing move {moves} of {LAST_MOVE}"));
        let bytes = write(builder, &self.to, tell)
            .with_context(|| format!("cannot write {}", self.to.display()))?;
        progress.bar.finish_and_clear();
        println!("Indexed {games} games in {} ({}).", self.to.display(), HumanBytes(bytes));
        if left_out > 0 {
            println!("Left out {left_out} that had no moves or could not be read.");
        }
        if repeats > 0 {
            println!("Left out {repeats} that were also in an earlier file.");
        }
        println!("To explore them: outflank serve --archive {}", self.to.display());
        Ok(())
    }
}

/// Adds a file, or those under a folder by name, each only once and none that is hidden.
fn gather(
    path: &Path,
    seen: &mut BTreeSet<PathBuf>,
    files: &mut Vec<PathBuf>,
) -> anyhow::Result<()> {
    let failure = || format!("cannot read {}", path.display());
    if path != "-" && !seen.insert(path.canonicalize().with_context(failure)?) {
        return Ok(());
    }
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let shown = entries
        .with_context(failure)?
        .into_iter()
        .filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let inside: BTreeSet<_> =
        shown.map(|entry| entry.path()).filter(|it| it.is_dir() || it.is_file()).collect();
    inside.iter().try_for_each(|path| gather(path, seen, files))
}

/// Gives the number of games that were left out.
fn read(
    file: &Path,
    names: &WthorNames,
    builder: &mut Builder,
    progress: &mut Progress,
    tell: impl Fn(usize) -> String,
) -> anyhow::Result<usize> {
    let mut number = 0;
    let mut faults = 0;
    let mut left_out = 0;
    let bar = progress.bar.clone();
    let warn = |text: String| bar.suspend(|| eprintln!("{}: {text}", file.display()));
    let found = source::read_each(file, names, |game| {
        number += 1;
        match game {
            Ok(record) => left_out += usize::from(!builder.add(record)),
            Err(bad) => {
                faults += 1;
                left_out += bad.games();
                if faults <= FAULTS_PRINTED || matches!(bad.cause, Cause::Missing(_)) {
                    warn(format!("game {number}: {bad}"));
                }
            }
        }
        progress.show(|| tell(builder.games()));
    });
    match found {
        Err(error) if error.is::<ReadError>() => warn(format!("left out: {error}")),
        Err(error) => bail!(error),
        Ok(_) => {}
    }
    Ok(left_out)
}

/// Writes a temporary file and renames it, so that a running server keeps the old index.
fn write(builder: Builder, to: &Path, progress: impl FnMut(usize)) -> io::Result<u64> {
    let staged = to.with_added_extension(format!("{}.partial", std::process::id()));
    let mut file = File::create(&staged)?;
    let written = builder.write(&mut file, progress).and_then(|()| file.sync_all());
    written
        .and_then(|()| fs::rename(&staged, to))
        .inspect_err(|_| drop(fs::remove_file(&staged)))?;
    Ok(file.metadata()?.len())
}

/// A line on standard error: redrawn on a terminal, and otherwise logged every two seconds.
struct Progress {
    bar: ProgressBar,
    next: Instant,
}

impl Progress {
    fn new() -> Self {
        Self { bar: ProgressBar::new_spinner(), next: Instant::now() }
    }

    fn show(&mut self, text: impl FnOnce() -> String) {
        if Instant::now() < self.next {
            return;
        }
        if io::stderr().is_terminal() {
            self.bar.set_message(text());
            self.next = Instant::now() + Duration::from_millis(100);
        } else {
            eprintln!("{}", text());
            self.next = Instant::now() + Duration::from_secs(2);
        }
    }
}
