//! The chance that blows kill or knock out whoever they are aimed at.

use std::collections::BTreeMap;

use super::Strike;
use crate::mission::{Figure, Health, Nature, Role, TUNING};

/// Chances are counted in millionths, so that many small ones still add up.
const CERTAIN: i64 = 1_000_000;

/// Returns the percent chance that a target is down after some strikes. It is 0 only if that cannot
/// happen, and 100 only if it must.
pub fn chance_to_fall<'a>(target: &Figure, strikes: impl IntoIterator<Item = &'a Strike>) -> i32 {
    if target.least_health() > 0 {
        return 0;
    }
    // This has the chance that the target is still standing with each amount of health.
    let mut standing = BTreeMap::from([(target.health.now(), CERTAIN)]);
    let mut can_fall = false;
    for strike in strikes.into_iter().filter(|strike| !strike.attack.is_psionic()) {
        for _ in 0..strike.unblocked_blows() {
            let outcome = after_a_blow(target, strike, &standing);
            standing = outcome.standing;
            can_fall |= outcome.can_fall;
        }
    }
    let percent = (100 * (CERTAIN - standing.values().sum::<i64>()) + CERTAIN / 2) / CERTAIN;
    if !can_fall {
        0
    } else if standing.is_empty() {
        100
    } else {
        percent.clamp(1, 99) as i32
    }
}

struct Outcome {
    standing: BTreeMap<i32, i64>,
    can_fall: bool,
}

fn after_a_blow(target: &Figure, strike: &Strike, before: &BTreeMap<i32, i64>) -> Outcome {
    let hit = i64::from(strike.chance());
    let forces = strike.force.low..=strike.force.high;
    let rolls = forces.clone().count() as i64;
    // A snap shot never kills an unhurt trooper.
    let must_survive =
        target.role == Role::Trooper && target.health.missing() == 0 && strike.blows > 1;
    let mut outcome = Outcome { standing: BTreeMap::new(), can_fall: false };
    for (&health, &chance) in before {
        if hit < 100 {
            *outcome.standing.entry(health).or_default() += chance * (100 - hit) / 100;
        }
        for force in forces.clone() {
            let left = (health - target.harm(force)).max(must_survive.into());
            let falls =
                if strike.knocks_out() || left <= 0 { 100 } else { knockout_chance(target, left) };
            outcome.can_fall |= falls > 0;
            if falls < 100 {
                *outcome.standing.entry(left).or_default() +=
                    chance * hit * (100 - falls) / (10_000 * rolls);
            }
        }
    }
    outcome
}

/// Returns the percent chance that a wound which leaves a target this much health knocks it out.
fn knockout_chance(target: &Figure, left: i32) -> i64 {
    let mut health = Health::full(target.health.max());
    health.change(left - health.max());
    let stays_awake = target.class.is(Nature::Machine) || target.is_a_boss();
    if stays_awake || !health.at_most(TUNING.body.knockout_below) {
        return 0;
    }
    let helmet = target.prowess.map_or(0, |prowess| prowess.knockout);
    (TUNING.body.knockout_chance + i32::from(helmet)).clamp(0, 100).into()
}
