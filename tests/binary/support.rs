//! What the tests of kills and other faults share.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use crate::player::Player;

/// This mission is won by `step 1 e`, `take 1 card` and `go 1 0 1`.
pub const VAULT: &str =
    "type = 'retrieval'\nmap = '''\n#######\n>1$.+a#\n#######\n'''\n[units.1]\nitems = []";

/// Either trooper wins this by taking the card, which is next to both, to the exit at 0 1.
pub const PAIR_IN_A_VAULT: &str =
    "type = 'retrieval'\nmap = '''\n#######\n>1$.+a#\n#2..###\n#######\n'''";

pub fn units(reply: &Value) -> impl Iterator<Item = &Value> {
    reply["units"].as_array().unwrap().iter()
}

/// Returns pauses to make before a kill. They range from nothing to far longer than any save takes,
/// and most are short.
pub fn pauses(count: usize) -> impl Iterator<Item = Duration> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let micros = (0..count).map(move |_| 2f64.powf(dice.random_range(7.0..16.0)) as u64);
    micros.chain([0, 1_000_000]).map(Duration::from_micros)
}

/// Checks that a profile has no half-written or damaged files, and no more journals than it needs.
#[track_caller]
pub fn assert_tidy(player: &Player, journals: usize) {
    let names = ["", "saves", "replays"].map(|folder| player.names_in(folder)).concat();
    assert!(
        !names.iter().any(|name| name.contains("draft") || name.contains("damaged")),
        "{names:?}"
    );
    assert_eq!(names.iter().filter(|name| name.ends_with(".journal")).count(), journals);
}
