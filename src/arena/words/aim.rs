//! The aim line: an action's real range, damage and chances against what it is aimed at.

use super::grouped;
use crate::{
    arena::{Action, ArenaRefusal, Fighter, Match, Odds, talents::effects::Shape},
    grid::Pos,
};

pub struct AimLine {
    pub text: String,
    /// This says that the action would touch the wrong units.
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
        let results = grouped(odds.iter().map(|odds| (odds.unit, describe_odds(action, odds))));
        let results =
            if results.is_empty() { "nobody is there".into() } else { results.join("; ") };
        let mut text = format!("{}: {results}.", self.name_and_range(unit, action, at));
        let extras = self.extras(unit, action, at, &odds);
        if !extras.is_empty() {
            text += &format!(" Also, {}.", extras.join("; "));
        }
        Ok(AimLine { text, warning: self.warning(unit, action, at, &odds) })
    }

    /// Returns words such as "Arrow, range 6+2 downhill".
    pub fn name_and_range(&self, unit: &Fighter, action: &Action, at: Pos) -> String {
        let level = format!("{}, range {}", action.name, unit.range(action));
        match self.downhill(unit.pos, &action.spec, at) {
            0 => level,
            more => format!("{level}+{more} downhill"),
        }
    }

    /// Lists what does not show in the damage, or has a chance of its own.
    fn extras(&self, unit: &Fighter, action: &Action, at: Pos, odds: &[Odds]) -> Vec<String> {
        let spec = &action.spec;
        let mut extras = Vec::new();
        if !odds.is_empty()
            && let Some((condition, chance)) = spec.inflict
        {
            extras.push(format!("{chance}% of hits leave the target {condition}"));
        }
        for other in odds.iter().filter_map(|odds| self.fighter(odds.unit)) {
            for (talent, chance, reflex) in
                self.encounter(unit, action, other, at).chance_reflexes()
            {
                let extra = match reflex.inflict {
                    Some(condition) => {
                        format!("{chance}% of hits leave the target {condition} ({talent})")
                    }
                    None => {
                        let extra = -reflex.other.hp;
                        format!("that damage includes {extra:+} on {chance}% of hits ({talent})")
                    }
                };
                if !extras.contains(&extra) {
                    extras.push(extra);
                }
            }
        }
        if !spec.is_attack() && spec.target_inertia != 0 {
            extras.push(format!("the target gets {:+} inertia", spec.target_inertia));
        }
        if !spec.is_attack() && spec.cure {
            extras.push("it removes any condition".into());
        }
        if let Some(verb) = spec.ground {
            extras.push(format!("it {verb} the ground"));
        }
        let backlash: i32 = odds.iter().map(|odds| odds.backlash).sum();
        if backlash > 0 {
            extras.push(format!("{} may lose {backlash} HP", unit.id));
        }
        extras
    }

    fn warning(&self, unit: &Fighter, action: &Action, at: Pos, odds: &[Odds]) -> Option<String> {
        let own = odds.iter().filter(|odds| self.side(odds.unit) == self.side(unit.id));
        let own: Vec<_> = own.map(|odds| odds.unit.to_string()).collect();
        match self.interceptor(unit, &action.spec, at) {
            Some(other) => Some(format!("{} is in the way, and would be hit instead.", other.id)),
            None if action.spec.shape == Shape::Touch || own.is_empty() => None,
            None => Some(format!("This could hurt your own side: {}.", own.join(" "))),
        }
    }
}

/// Returns words such as "75% to hit for 2-3 damage, 52% to defeat".
fn describe_odds(action: &Action, odds: &Odds) -> String {
    let Odds { chance, damage, fatal, landing, .. } = *odds;
    let mut text = if !action.spec.is_attack() {
        match -damage.high {
            0 => "gains no HP".into(),
            healed => format!("gains {healed} HP"),
        }
    } else if action.spec.damage.is_none() {
        format!("{chance}% to hit")
    } else {
        format!("{chance}% to hit for {} damage", damage.map(|hp| hp.max(0)))
    };
    if fatal > 0 {
        text += &format!(", {fatal}% to defeat");
    }
    if let Some(to) = landing {
        text += &format!(", pushed to {to}");
    }
    text
}
