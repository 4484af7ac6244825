//! Playing many games at once, and the statistics that sum them up.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

pub struct Batch<T> {
    /// The result of each game, in the order of their numbers.
    pub results: Vec<T>,
    pub games_per_second: f64,
}

/// Plays the games numbered `0..count` on all cores.
pub fn play_in_bulk<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Batch<T> {
    let bar = ProgressBar::new(count);
    let start = Instant::now();
    let results = (0..count).into_par_iter().map(&play).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    Batch { results, games_per_second: count as f64 / start.elapsed().as_secs_f64() }
}

pub fn median<T: Ord + Copy + Default>(values: impl Iterator<Item = T>) -> T {
    percentile(values, 50)
}

/// Returns the 99th percentile of some times, in milliseconds.
pub fn p99_in_ms(times: impl Iterator<Item = Duration>) -> f64 {
    percentile(times, 99).as_micros() as f64 / 1000.0
}

fn percentile<T: Ord + Copy + Default>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() * percent / 100).copied().unwrap_or_default()
}

/// Returns `part` as a percentage of `whole`. None out of none is 0%.
pub fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

pub fn to_one_decimal(value: f64) -> f64 {
    (10.0 * value).round() / 10.0
}
