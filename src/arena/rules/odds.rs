//! What a player is told of an action before taking it.

use super::{ArenaRefusal, Match, Prospect, encounter::Encounter};
use crate::{
    arena::{Action, Fighter, FighterId},
    dice::Span,
    grid::Pos,
};

/// For one unit that an action would touch, with every talent on both sides counted.
pub struct Odds {
    pub unit: FighterId,
    pub chance: i32,
    /// The HP that a hit takes from it, with any impact. Healing is below 0.
    pub damage: Span,
    /// The chance that it falls.
    pub fatal: i32,
    /// The most HP that the attacker can lose to it.
    pub backlash: i32,
    /// Where a hit would push it to, if anywhere.
    pub landing: Option<Pos>,
}

impl Match {
    pub fn odds(
        &self,
        unit: &Fighter,
        action: &Action,
        at: Pos,
    ) -> Result<Vec<Odds>, ArenaRefusal> {
        let area = self.aim(unit, action, at)?;
        let odds = |other| self.odds_of(&self.encounter(unit, action, other, at));
        Ok(self.touched(unit, action, &area).map(odds).collect())
    }

    fn odds_of(&self, encounter: &Encounter) -> Odds {
        let Encounter { unit, action: Action { act, .. }, other, .. } = *encounter;
        let (landing, impact) = self.landing(other, unit.pos, act.push);
        let (mut low, mut high, mut fatal, mut backlash) = (i32::MAX, i32::MIN, 0, 0);
        encounter.foresee(|Prospect { weight, hit, own, other: change, .. }| {
            backlash = backlash.max(-own.hp);
            if hit {
                let healing = other.after(change).hp - other.hp;
                let damage = if act.is_attack() { impact - change.hp } else { -healing };
                (low, high) = (low.min(damage), high.max(damage));
                fatal += if damage >= other.hp { weight } else { 0 };
            }
        });
        Odds {
            unit: other.id,
            chance: encounter.chance(),
            damage: Span { low, high },
            fatal: (100 * fatal + Prospect::CERTAIN / 2) / Prospect::CERTAIN,
            backlash,
            landing: Some(landing).filter(|&landing| landing != other.pos),
        }
    }
}
