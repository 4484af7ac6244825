//! The computer against itself, in bulk. Each game depends on its seed alone, so the results do
//! not depend on how many cores share the work.

pub mod arena;
mod contest;
pub mod missions;
mod teamwork;
pub mod tours;
mod uses;

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

/// Plays games `0..count` on all cores. Returns their results in order, and the seconds taken.
fn in_bulk<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> (Vec<T>, f64) {
    let (bar, start) = (ProgressBar::new(count), Instant::now());
    let results = (0..count).into_par_iter().map(&play).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    (results, start.elapsed().as_secs_f64())
}

fn percentile<T: Ord + Copy + Default>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() * percent / 100).copied().unwrap_or_default()
}

fn p99_in_ms(times: impl Iterator<Item = Duration>) -> f64 {
    percentile(times, 99).as_micros() as f64 / 1000.0
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}
