//! Progress of a long job, on standard error.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on a terminal, and elsewhere a line now and then.
pub struct JobProgress {
    bar: ProgressBar,
    logged: Instant,
}

impl JobProgress {
    pub fn new(job: &str, total: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
        let bar = ProgressBar::new(total as u64).with_style(style.expect("the template is valid"));
        Self { bar: bar.with_message(job.to_owned()), logged: Instant::now() }
    }

    pub fn advance(&mut self, done: usize) {
        self.bar.inc(done as u64);
        if self.bar.is_hidden() && self.logged.elapsed() > Duration::from_secs(30) {
            self.logged = Instant::now();
            let total = self.bar.length().unwrap_or_default();
            eprintln!("{}: {} of {total}", self.bar.message(), self.bar.position());
        }
    }
}

impl Drop for JobProgress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
