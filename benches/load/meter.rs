//! What is measured. CPU and memory come from Linux's `/proc`, and are not a number elsewhere.

use std::fmt;
use std::time::Duration;

use crate::support::bot::Bot;

fn proc_file(bot: &Bot, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", bot.process.id().unwrap())).unwrap_or_default()
}

/// User and system time of all threads.
pub fn cpu_seconds(bot: &Bot) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = proc_file(bot, "stat");
    let ticks = |field| stat.split(' ').nth(field).map_or(f64::NAN, |ticks: &str| ticks.parse().unwrap());
    (ticks(13) + ticks(14)) / TICKS_A_SECOND
}

pub fn resident_mib(bot: &Bot) -> f64 {
    status_mib(bot, "VmRSS:")
}

/// The most that has ever been resident.
pub fn peak_mib(bot: &Bot) -> f64 {
    status_mib(bot, "VmHWM:")
}

fn status_mib(bot: &Bot, field: &str) -> f64 {
    let status = proc_file(bot, "status");
    let kib = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB")?.trim().parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

pub struct Latencies(Vec<Duration>);

impl Latencies {
    pub fn new(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        Self(times)
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| self.0[(self.0.len() - 1) * percent / 100].as_secs_f64() * 1000.0);
        write!(f, "median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms")
    }
}
