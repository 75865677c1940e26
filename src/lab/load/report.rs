use std::time::Duration;

use anyhow::Context;

use super::players::Run;

pub fn print(run: &Run) {
    println!(
        "{:<36}{:>9}{:>10}{:>10}{:>10}{:>10}",
        "", "count", "a second", "p50 ms", "p99 ms", "max ms"
    );
    for (what, times) in run.samples.lock().iter_mut() {
        times.sort_unstable();
        let at = |percent: usize| {
            times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
        };
        let rate = times.len() as f64 / (run.end - run.start).as_secs_f64();
        println!(
            "{what:<36}{:>9}{rate:>10.1}{:>10.1}{:>10.1}{:>10.1}",
            times.len(),
            at(50),
            at(99),
            at(100)
        );
    }
    println!("Every state agreed with the referee.");
}

/// What a process has used, as Linux reports it.
pub struct Usage {
    pid: u32,
    peak_kilobytes: u64,
    cpu: Duration,
}

impl Usage {
    pub fn read(pid: u32) -> anyhow::Result<Self> {
        let read = |name| {
            std::fs::read_to_string(format!("/proc/{pid}/{name}"))
                .with_context(|| format!("cannot read process {pid}"))
        };
        let status = read("status")?;
        let stat = read("stat")?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        // After the name come eleven other fields, then user and system time in hundredths of a second.
        let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
        let hundredths = times.map(str::parse::<u64>).sum::<Result<u64, _>>()?;
        Ok(Self {
            pid,
            peak_kilobytes: peak.context("no peak memory")?.parse()?,
            cpu: Duration::from_millis(hundredths * 10),
        })
    }

    pub fn print_since(&self, elapsed: Duration) -> anyhow::Result<()> {
        let now = Self::read(self.pid)?;
        let cores = (now.cpu - self.cpu).div_duration_f64(elapsed);
        println!("The server used {cores:.2} cores, and at most {} MB.", now.peak_kilobytes / 1000);
        Ok(())
    }
}
