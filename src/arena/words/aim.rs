//! The aim line: an action's real range, damage and chances against what it is aimed at.

use super::grouped;
use crate::{
    arena::{Action, ArenaRefusal, Fighter, Match, Odds, talents::blocks::Shape},
    grid::Pos,
};

pub struct AimLine {
    pub text: String,
    /// That it would touch the wrong units.
    pub warning: Option<String>,
}

impl Match {
    pub fn aim_line(
        &self,
        unit: &Fighter,
        action: &Action,
        at: Pos,
    ) -> Result<AimLine, ArenaRefusal> {
        let odds = self.odds(unit, action, at)?;
        let results = grouped(odds.iter().map(|odds| (odds.unit, result(action, odds))));
        let results =
            if results.is_empty() { "nobody is there".into() } else { results.join("; ") };
        let mut text = format!("{}: {results}.", self.name_and_range(unit, action, at));
        let extras = self.extras(unit, action, at, &odds);
        if !extras.is_empty() {
            text += &format!(" Also {}.", extras.join("; "));
        }
        Ok(AimLine { text, warning: self.warning(unit, action, at, &odds) })
    }

    /// "Arrow, range 6+2 downhill".
    pub fn name_and_range(&self, unit: &Fighter, action: &Action, at: Pos) -> String {
        let level = format!("{}, range {}", action.name, unit.range(action));
        match self.downhill(unit.pos, &action.act, at) {
            0 => level,
            more => format!("{level}+{more} downhill"),
        }
    }

    /// What does not show in the damage, or has a chance of its own.
    fn extras(&self, unit: &Fighter, action: &Action, at: Pos, odds: &[Odds]) -> Vec<String> {
        let (act, mut extras) = (&action.act, Vec::new());
        if !odds.is_empty() {
            extras.extend(
                act.inflict
                    .map(|(condition, chance)| format!("{chance}% of hits leave it {condition}")),
            );
        }
        for other in odds.iter().filter_map(|odds| self.fighter(odds.unit)) {
            for (talent, chance, reflex) in self.encounter(unit, action, other, at).gambles() {
                let gamble = match reflex.inflict {
                    Some(condition) => format!("{chance}% of hits leave it {condition} ({talent})"),
                    None => format!("{chance}% of hits have {talent}'s {:+}", -reflex.other.hp),
                };
                extras.extend(Some(gamble).filter(|gamble| !extras.contains(gamble)));
            }
        }
        if !act.is_attack() {
            extras.extend((act.jolt != 0).then(|| format!("inertia {:+}", act.jolt)));
            extras.extend(act.cure.then(|| "it cures".into()));
        }
        extras.extend(act.ground.map(|work| format!("it {work} the ground")));
        let backlash: i32 = odds.iter().map(|odds| odds.backlash).sum();
        extras.extend((backlash > 0).then(|| format!("{} may lose {backlash} HP", unit.id)));
        extras
    }

    fn warning(&self, unit: &Fighter, action: &Action, at: Pos, odds: &[Odds]) -> Option<String> {
        let own = odds.iter().filter(|odds| self.side(odds.unit) == self.side(unit.id));
        let own: Vec<_> = own.map(|odds| odds.unit.to_string()).collect();
        match self.interceptor(unit, &action.act, at) {
            Some(other) => Some(format!("{} is in the way, and would take the shot.", other.id)),
            None if action.act.shape == Shape::Touch || own.is_empty() => None,
            None => Some(format!("It would hurt your own side: {}.", own.join(" "))),
        }
    }
}

/// "75% for 2-3, 52% to fell".
fn result(action: &Action, Odds { chance, damage, fatal, landing, .. }: &Odds) -> String {
    let mut parts = vec![match damage.high {
        0 if !action.act.is_attack() => "gains no HP".into(),
        healed if !action.act.is_attack() => format!("gains {} HP", -healed),
        _ if action.act.damage.is_none() => format!("{chance}% to hit"),
        _ => format!("{chance}% for {} damage", damage.map(|hp| hp.max(0))),
    }];
    parts.extend((*fatal > 0).then(|| format!("{fatal}% to fell")));
    parts.extend(landing.map(|to| format!("swept to {to}")));
    parts.join(", ")
}
