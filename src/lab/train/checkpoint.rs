//! The files of a training run.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::model::Model;
use super::samples::{self, Sample};

/// A run after some rounds.
pub struct Checkpoint {
    pub rounds: usize,
    pub model: Model,
    /// The running average of `model`, which plays the games and is the result.
    pub average: Model,
}

pub struct Folder(PathBuf);

impl Folder {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        std::fs::create_dir_all(path)
            .with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self(path.to_owned()))
    }

    /// None if no round has finished.
    pub fn checkpoint(&self) -> anyhow::Result<Option<Checkpoint>> {
        let path = self.0.join("checkpoint");
        let decode = |bytes: Vec<u8>| {
            let (rounds, models) = bytes.split_first_chunk().context("it is too short")?;
            let (model, average) = models.split_at(models.len() / 2);
            anyhow::Ok(Checkpoint {
                rounds: u32::from_le_bytes(*rounds) as usize,
                model: Model::decode(model)?,
                average: Model::decode(average)?,
            })
        };
        let checkpoint = path.exists().then(|| decode(read(&path)?)).transpose();
        checkpoint.with_context(|| format!("cannot resume from {}", path.display()))
    }

    /// Records a finished round and its weights, and drops the samples before the `oldest` round's.
    pub fn save(&self, state: &Checkpoint, weights: &[u8], oldest: usize) -> anyhow::Result<()> {
        self.save_weights(weights)?;
        let rounds = (state.rounds as u32).to_le_bytes().to_vec();
        let bytes = [rounds, state.model.encode(), state.average.encode()].concat();
        write(&self.0.join("checkpoint"), &bytes)?;
        for path in (0..oldest).map(|round| self.round(round)).filter(|path| path.exists()) {
            std::fs::remove_file(&path)
                .with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    pub fn save_weights(&self, weights: &[u8]) -> anyhow::Result<()> {
        write(&self.0.join("weights.bin"), weights)
    }

    pub fn samples(&self, round: usize) -> anyhow::Result<Vec<Sample>> {
        Ok(samples::decode(&read(&self.round(round))?).collect())
    }

    pub fn save_samples(&self, round: usize, samples: &[Sample]) -> anyhow::Result<()> {
        write(&self.round(round), &samples::encode(samples))
    }

    /// The held-out positions, which are solved the first time.
    pub fn held_out(&self, solve: impl FnOnce() -> Vec<Sample>) -> anyhow::Result<Vec<Sample>> {
        let path = self.0.join("held-out.samples");
        if !path.exists() {
            write(&path, &samples::encode(&solve()))?;
        }
        Ok(samples::decode(&read(&path)?).collect())
    }

    fn round(&self, round: usize) -> PathBuf {
        self.0.join(format!("round-{:03}.samples", round + 1))
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file whole or not at all, so that one that exists can be trusted.
fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    std::fs::write(&partial, bytes)
        .and_then(|()| std::fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
