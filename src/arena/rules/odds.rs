//! What a player is told of an action before taking it.

use super::{ArenaRefusal, Match, Possibility, encounter::Encounter};
use crate::{
    arena::{Action, Fighter, FighterId},
    dice::Span,
    grid::Pos,
};

/// The odds against one unit that an action would touch, with every talent on both sides counted.
pub struct Odds {
    pub unit: FighterId,
    pub chance: i32,
    /// A hit takes this many HP, including any impact. Healing is negative.
    pub damage: Span,
    /// The unit falls with this chance.
    pub fatal: i32,
    /// The attacker can lose at most this many HP to the unit's reflexes.
    pub backlash: i32,
    /// A hit would push the unit to this square.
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
        let Encounter { unit, action: Action { spec, .. }, other, .. } = *encounter;
        let landing = self.landing(other, unit.pos, spec.push);
        let mut span = Span { low: i32::MAX, high: i32::MIN };
        let mut fatal_weight = 0;
        let mut backlash = 0;
        encounter.for_each_possibility(|possibility| {
            backlash = backlash.max(-possibility.own.hp);
            if !possibility.hit {
                return;
            }
            let damage = if spec.is_attack() {
                landing.damage - possibility.other.hp
            } else {
                other.hp - other.after(possibility.other).hp
            };
            span.low = span.low.min(damage);
            span.high = span.high.max(damage);
            if damage >= other.hp {
                fatal_weight += possibility.weight;
            }
        });
        Odds {
            unit: other.id,
            chance: encounter.chance(),
            damage: span,
            fatal: (100 * fatal_weight + Possibility::CERTAIN / 2) / Possibility::CERTAIN,
            backlash,
            landing: (landing.pos != other.pos).then_some(landing.pos),
        }
    }
}
