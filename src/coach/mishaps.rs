//! Explaining what has gone wrong: at once, and again after a defeat.

use std::cmp::Reverse;

use strum::VariantArray;

use crate::{
    controller::{Mishap, RunningMission},
    mission::{Defeat, Verdict},
};

const MOST_PIECES_OF_ADVICE: usize = 2;

/// Explains each mishap that the latest order has brought for the first time.
pub fn surprises(mission: &RunningMission) -> impl Iterator<Item = &'static str> {
    let is_told = |mishap: &Mishap| mission.is_coached && mission.notebook.is_new(*mishap);
    Mishap::VARIANTS.iter().copied().filter(is_told).map(explain)
}

/// Says why it happened, and what to do next time. Verbs in braces are for a front end to fill in.
pub fn explain(mishap: Mishap) -> &'static str {
    match mishap {
        Mishap::AttackedInOwnTurn => {
            "An enemy with action points left can attack in your turn, when you move or aim in its sight. Shoot first with a snap shot, or come from behind."
        }
        Mishap::KnockedOut => {
            "A badly wounded trooper can be knocked out. A friend alongside can wake them with a medikit {heal}, or carry them {interact}."
        }
        Mishap::Panicked => {
            "Wounds and fallen friends cost morale. With none left, a trooper panics and can only move. Get them out of the enemy's sight to recover."
        }
        Mishap::Stunned => {
            "A stunned trooper cannot attack. Move them out of danger, or spend their turn recovering {rest}."
        }
        Mishap::Suppressed => {
            "Rapid fire has suppressed a trooper, who cannot shoot for a turn. They can still move into cover, or strike with a blade."
        }
        Mishap::CaughtOffGuard => {
            "A trooper who is caught off guard cannot react, and is easier to hit. Troopers on overwatch {overwatch} are never surprised."
        }
        Mishap::AlarmByNoise => {
            "Gunfire and explosions raise the alarm, and then every guard comes looking. A takedown on a guard who has not noticed you is silent."
        }
        Mishap::AlarmBySighting => {
            "A guard who had seen you raised the alarm. Next time, sneak {sneak} behind it, or defeat it before you end the turn."
        }
        Mishap::AlarmByTime => {
            "The guards grow warier each turn and with each body that they find, until they raise the alarm. Next time, keep the squad moving."
        }
        Mishap::Blasted => {
            "A blast hurts everyone near it, on both sides. Keep your troopers two squares apart, and away from canisters."
        }
        Mishap::ShotInTheOpen => {
            "That trooper was shot in the open. End your move with furniture between you and the enemy, and crouch {crouch} behind it."
        }
        Mishap::Heard => {
            "A guard has heard or glimpsed something, and will come to look. Troopers who sneak {sneak} make no sound."
        }
        Mishap::MissedAPoorShot => {
            "That attack had a poor chance. Get round the enemy's cover, or crouch {crouch} to steady your aim."
        }
    }
}

/// Names the one or two things that would have helped most, if the mission was lost.
pub fn advice_after_defeat(mission: &RunningMission) -> Vec<String> {
    let view = mission.view();
    let Some(Verdict::Lost(defeat)) = view.progress.verdict else { return Vec::new() };
    if defeat == Defeat::StepMissed {
        let missed = view.missed_instruction();
        return missed.map(|step| format!("The step was: {}", step.text)).into_iter().collect();
    }
    let harm_done =
        |mishap: &Mishap| mission.notebook.count(*mishap).saturating_mul(remedy(*mishap).weight);
    let mut mishaps: Vec<Mishap> =
        Mishap::VARIANTS.iter().copied().filter(|mishap| harm_done(mishap) > 0).collect();
    mishaps.sort_by_key(|mishap| Reverse(harm_done(mishap)));
    let remedies = mishaps.into_iter().map(|mishap| remedy(mishap).advice);
    let mut advice: Vec<&str> = remedy_for_the_ending(defeat).into_iter().chain(remedies).collect();
    advice.dedup();
    if advice.is_empty() {
        advice.push("Keep the squad together, so that all four attack the same enemy.");
    }
    advice.into_iter().take(MOST_PIECES_OF_ADVICE).map(String::from).collect()
}

fn remedy_for_the_ending(defeat: Defeat) -> Option<&'static str> {
    match defeat {
        Defeat::Withdrew => {
            Some("Nobody comes back from the exit, so do the job in the briefing first.")
        }
        Defeat::HostagesDead => {
            Some("Defeat the guards before you untie a hostage, and keep grenades away from them.")
        }
        Defeat::TargetEscaped => {
            Some("Put a trooper between the target and its hatch before you raise the alarm.")
        }
        Defeat::NobodyGotAway => Some("Once the target is down, leave at once."),
        Defeat::SquadDown | Defeat::FellTogether | Defeat::NoWayOut | Defeat::StepMissed => None,
    }
}

struct Remedy {
    /// This is roughly how much harm the mishap does each time.
    weight: u32,
    advice: &'static str,
}

fn remedy(mishap: Mishap) -> Remedy {
    let (weight, advice) = match mishap {
        Mishap::AttackedInOwnTurn => (
            3,
            "Enemies attacked as you moved or aimed. Use snap shots, which they cannot react to.",
        ),
        Mishap::ShotInTheOpen => {
            (2, "You were shot in the open. End each move behind furniture, and crouch {crouch}.")
        }
        Mishap::Blasted => (3, "Blasts caught your troopers. Keep them two squares apart."),
        Mishap::AlarmByNoise | Mishap::AlarmBySighting | Mishap::Heard => (
            4,
            "The guards found you. Sneak {sneak}, listen at doors, and take guards down from behind.",
        ),
        Mishap::AlarmByTime => (4, "Time raised the alarm. Move the whole squad at once {march}."),
        Mishap::KnockedOut => {
            (1, "Pull wounded troopers back, and treat them with a medikit {heal}.")
        }
        Mishap::Panicked => {
            (2, "Troopers panicked. Rest {rest} out of sight when their morale is low.")
        }
        Mishap::MissedAPoorShot => {
            (1, "Your attacks had poor chances. Get round the enemy's cover first.")
        }
        Mishap::Stunned | Mishap::Suppressed | Mishap::CaughtOffGuard => {
            (1, "Go on overwatch {overwatch} before the enemy arrives, so that you shoot first.")
        }
    };
    Remedy { weight, advice }
}
