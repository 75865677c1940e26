//! Reading the `FILE` argument of a subcommand.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};

/// Reads a file, or standard input for `-`, refusing more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let failure = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(failure)?)
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).with_context(failure)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "{} is larger than the limit of {} MiB",
        path.display(),
        limit >> 20
    );
    Ok(bytes)
}
