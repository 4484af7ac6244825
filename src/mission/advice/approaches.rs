//! The squares that a unit could walk to and attack from in one turn.

use std::cmp::Reverse;

use crate::{
    grid::{Grid, Pos},
    mission::{
        Ap, Attack, Awareness, Figure, Floorplan, Reach, Role, Strike, Timing, Unit, UnitSet, View,
    },
};

// An approach is scored in hundredths of a point of damage, and so are these.
const SPARE_AP_BONUS: i32 = 130;
const ONLOOKER_PENALTY: i32 = 150;
const NOTICED_PENALTY: i32 = 1000;

/// A square that a unit can reach with AP to spare. None of this depends on the target, so it is
/// worked out once for them all.
pub struct Vantage {
    pos: Pos,
    ap_left: Ap,
    noticed: Noticed,
    /// The number of known enemies who have the square in sight.
    onlookers: i32,
}

/// Who would notice a unit on its way to a square.
#[derive(Clone, Copy, Default)]
struct Noticed {
    by: UnitSet,
    /// This counts guards who have only been overheard, and so have no id.
    by_anyone: bool,
}

struct Approach {
    pos: Pos,
    strike: Strike,
    score: i32,
}

impl View<'_> {
    /// Lists the unit's vantages, nearest first. It has none if it cannot both move and attack, or
    /// if there is no target.
    pub fn vantages(&self, unit: &Unit, reach: &Reach) -> Vec<Vantage> {
        let is_helpless =
            unit.is_stunned() || unit.condition.panicked || unit.role == Role::Hostage;
        let can_attack = !unit.round.attacked && !is_helpless && self.targets().next().is_some();
        if !can_attack || self.check_mobility(unit).is_err() {
            return Vec::new();
        }
        let noticed = self.noticed_on_each_way(unit, reach);
        let vantage = |(pos, ap_left): (Pos, Ap)| {
            let enemies = self.threats().map(|threat| &threat.figure).chain(self.lurkers());
            let onlookers =
                enemies.filter(|enemy| self.in_sight((pos, unit.posture), enemy.eyes()));
            Vantage { pos, ap_left, noticed: noticed[pos], onlookers: onlookers.count() as i32 }
        };
        self.places_to_stop(reach)
            .filter(|&(pos, ap_left)| pos != unit.pos && ap_left > Ap(0))
            .map(vantage)
            .collect()
    }

    /// Each way extends an earlier one by a step, so only that step has to be looked at.
    fn noticed_on_each_way(&self, unit: &Unit, reach: &Reach) -> Grid<Noticed> {
        let mut noticed = Grid::filled(self.extent(), Noticed::default());
        for (pos, _) in reach.paths.reached() {
            let is_within_this_turn = reach.left(pos).is_some() || self.friend_at(pos).is_some();
            if is_within_this_turn
                && let Some(before) = reach.paths.before(pos)
                && let Some(route) = reach.paths.to(pos)
            {
                let watchers = self.watchers_of_last_step(unit, &route);
                let known = watchers.iter().filter_map(|watcher| watcher.id).collect();
                noticed[pos] = Noticed {
                    by: noticed[before].by.union(known),
                    by_anyone: noticed[before].by_anyone || !watchers.is_empty(),
                };
            }
        }
        noticed
    }

    /// Finds the best square to attack from, and the attack from there.
    pub fn best_approach(
        &self,
        unit: &Unit,
        vantages: &[Vantage],
        target: &Figure,
    ) -> Option<(Pos, Strike)> {
        self.approaches(unit, vantages, target).into_iter().next()
    }

    /// Finds the best square for a shot and the best for melee, with the better of the two first.
    pub fn approaches(
        &self,
        unit: &Unit,
        vantages: &[Vantage],
        target: &Figure,
    ) -> Vec<(Pos, Strike)> {
        let in_sight: Vec<_> = vantages
            .iter()
            .filter(|vantage| self.in_sight((vantage.pos, unit.posture), target.eyes()))
            .collect();
        let best_for = |attack| {
            let rated =
                in_sight.iter().filter_map(|vantage| self.rate(unit, vantage, target, attack));
            // Unlike `max_by_key`, this takes the first of equals, which is the nearest.
            rated.min_by_key(|approach| Reverse(approach.score))
        };
        let mut best: Vec<_> =
            [Attack::Aimed, Attack::Melee].into_iter().filter_map(best_for).collect();
        best.sort_by_key(|approach| Reverse(approach.score));
        best.into_iter().map(|approach| (approach.pos, approach.strike)).collect()
    }

    /// Scores an attack from a square, if it can be made from there and could do harm.
    fn rate(
        &self,
        unit: &Unit,
        vantage: &Vantage,
        target: &Figure,
        attack: Attack,
    ) -> Option<Approach> {
        let mut on_arrival = *target;
        if vantage.noticed.by.contains(target.id) {
            on_arrival.awareness = Awareness::Alerted;
        }
        let from = (vantage.pos, unit.posture);
        let strike = self.forecast(unit, from, &on_arrival, attack, Timing::Chosen).ok()?;
        if strike.unblocked_blows() == 0 {
            return None;
        }
        let spare = vantage.ap_left.0.checked_sub(strike.ap.0)?;
        let is_noticed =
            !self.progress.alarm.is_raised() && (strike.is_loud() || vantage.noticed.by_anyone);
        let score = strike.expected(target).min(100 * target.health.now())
            + SPARE_AP_BONUS * i32::from(spare)
            - ONLOOKER_PENALTY * vantage.onlookers
            - if is_noticed { NOTICED_PENALTY } else { 0 };
        Some(Approach { pos: vantage.pos, strike, score })
    }
}
