//! Second acts: what goes wrong in a generated mission, written as triggers.
//!
//! Each is a problem of a few turns with two answers or more. A squad runs far in a turn, so the obstacle
//! is always time, and never distance alone.

mod calls_for_help;
mod escapes;
mod slow_work;
mod stage;

#[cfg(test)]
mod tests;

use strum::VariantArray;

use self::stage::Stage;
use super::{Preference, Spec, tables::SITES};
use crate::{
    dice::Dice,
    mission::{Brief, Difficulty, Effect, Label, Place, SecondAct, Setup, UnitId},
};

/// Picks the second act of a mission. One on Easy has none, unless it is asked for.
pub fn choose(spec: &Spec, brief: &Brief) -> Option<SecondAct> {
    match spec.second_act {
        Preference::Exactly(act) => act.filter(|&act| why_inapplicable(act, brief).is_none()),
        Preference::Random if spec.difficulty == Difficulty::Easy => None,
        Preference::Random => {
            let mut acts = SecondAct::VARIANTS.to_vec();
            acts.retain(|&act| why_inapplicable(act, brief).is_none());
            Dice::new(spec.seed, "which second act").pick(&acts).copied()
        }
    }
}

pub fn why_inapplicable(act: SecondAct, brief: &Brief) -> Option<String> {
    let starts_alarmed = brief.twist.is_some_and(|twist| twist.spec().raises_the_alarm());
    if !act.suits(brief.kind) {
        Some(format!("it does not suit {}", brief.kind))
    } else if starts_alarmed && matches!(act, SecondAct::Runaway | SecondAct::DistressCall) {
        Some("this twist starts with the alarm up".into())
    } else {
        None
    }
}

/// Every enemy needs a letter for its label. This is how many are left for those who start on the site,
/// once the second act has its team.
pub fn letters_to_spare(brief: &Brief) -> usize {
    Label::LETTERS.count() - brief.second_act.map_or(0, |act| SITES.acts[act].team)
}

/// Adds the triggers of a second act to a mission that is otherwise ready, with whatever they need on
/// the site. Returns `None` if there is no room for that.
pub fn add(setup: &mut Setup, act: SecondAct) -> Option<()> {
    let stage = &mut Stage::new(setup);
    match act {
        SecondAct::SealedExit => escapes::sealed_exit(stage),
        SecondAct::CutOff => escapes::cut_off(stage),
        SecondAct::Runaway => escapes::runaway(stage),
        SecondAct::SlowWork => slow_work::slow_work(stage),
        SecondAct::CounterAttack => calls_for_help::counter_attack(stage),
        SecondAct::DistressCall => calls_for_help::distress_call(stage),
    }?;
    dismiss_spare_reserves(setup);
    Some(())
}

/// Where no waves come, reserves were only rolled for the second act to draw on.
fn dismiss_spare_reserves(setup: &mut Setup) {
    if SITES.forces[setup.brief.difficulty].has_waves {
        return;
    }
    let is_spare = |&index: &usize| {
        setup.units[index].place == Place::Reserve && !setup.script.brings(UnitId::of_nth(index))
    };
    if let Some(first_spare) = (0..setup.units.len()).find(is_spare) {
        setup.units.truncate(first_spare);
    }
}

fn command_says(line: &str) -> Effect {
    Effect::Say(format!("Command: \"{line}\""))
}
