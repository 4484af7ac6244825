//! What an action is likely to gain. A whole unit is worth 100 for each of its tokens.

use std::{cmp::Ordering, collections::BTreeMap};

use crate::{
    arena::{
        ARENA, Action, Band, Condition, Fighter, FighterId, Match,
        rules::Possibility,
        talents::effects::{Delta, Shape, TerrainEffect},
    },
    grid::Pos,
};

/// A captain is valued as if it held this many tokens.
const CAPTAIN_TOKENS: i32 = 20;

/// Returns what a unit is worth with so many HP. The last HP count for most, and so a side gangs up
/// on the wounded.
pub fn unit_value(game: &Match, unit: &Fighter, hp: i32) -> i32 {
    let percent = (10_000 * hp.clamp(0, unit.max_hp) / unit.max_hp).isqrt();
    let tokens = if game.is_captain(unit.id) { CAPTAIN_TOKENS } else { unit.kit.tokens().max(1) };
    percent * tokens
}

/// Returns the percentage of its actions that a unit could not use at some inertia.
pub fn percent_barred(unit: &Fighter, inertia: i32) -> i32 {
    let actions = unit.kit.actions();
    let barred = actions.iter().filter(|action| !action.spec.allows(Band::of(inertia))).count();
    (100 * barred / actions.len().max(1)) as i32
}

/// What the gain from an encounter mostly depends on. Many squares give the same matchup.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Matchup {
    target: FighterId,
    band: Band,
    relative_height: Ordering,
    is_splash: bool,
}

/// Weighs one unit's action from many squares, and works out each matchup only once.
pub struct Appraiser<'a> {
    game: &'a Match,
    action: &'a Action,
    gains: BTreeMap<Matchup, i32>,
}

impl<'a> Appraiser<'a> {
    pub fn new(game: &'a Match, action: &'a Action) -> Self {
        Self { game, action, gains: BTreeMap::new() }
    }

    /// Returns the action's worth and the square to aim at, if that worth is above `threshold`. With
    /// no target, the action is centred on the unit itself.
    pub fn worth_if_over(
        &mut self,
        threshold: i32,
        unit: &Fighter,
        target: Option<&Fighter>,
    ) -> Option<(i32, Pos)> {
        unit.can_use(self.action).ok()?;
        let at = match target {
            Some(other) => {
                // Most plans fail here, before the dearer question of what is in the way.
                if !self.action.spec.is_wide() && self.gain(unit, other, other.pos) <= threshold {
                    return None;
                }
                other.pos
            }
            None if self.action.spec.shape == Shape::Burst => self.burst_target(unit)?,
            None => unit.pos,
        };
        let worth = self.worth(unit, at)?;
        (worth > threshold).then_some((worth, at))
    }

    /// Returns the square of an opponent that a burst would touch. Aiming at any of them is the same.
    fn burst_target(&self, unit: &Fighter) -> Option<Pos> {
        let Self { game, action, .. } = *self;
        game.opponents(unit).map(|other| other.pos).find(|&pos| {
            pos.distance(unit.pos) <= action.spec.range && game.reaches(unit, action, pos).is_ok()
        })
    }

    /// Returns the worth of aiming at a square, or `None` if the rules would refuse it.
    pub fn worth(&mut self, unit: &Fighter, at: Pos) -> Option<i32> {
        let Self { game, action, .. } = *self;
        let area = game.aim(unit, action, at).ok()?;
        let gain: i32 =
            game.touched(unit, action, &area).map(|other| self.gain(unit, other, at)).sum();
        Some(gain - self.inertia_cost(unit))
    }

    /// Returns the cost of being too fast to act next turn. A unit that has not moved can wait it off.
    fn inertia_cost(&self, unit: &Fighter) -> i32 {
        let has_moved = self.game.fighter(unit.id).is_some_and(|real| real.pos != unit.pos);
        let decay = if has_moved { 0 } else { ARENA.inertia_decay };
        let exertion: Delta = unit.exertion(self.action).map(|row| row.delta).sum();
        let inertia = unit.after(exertion).inertia - decay;
        percent_barred(unit, inertia) * ARENA.computer.stifled * unit.kit.tokens() / 100
    }

    fn gain(&mut self, unit: &Fighter, other: &Fighter, at: Pos) -> i32 {
        // Where a push ends depends on the very square that it comes from.
        if self.action.spec.push != 0 && unit.id != other.id {
            return self.expected_gain(unit, other, at);
        }
        let board = self.game.board();
        let matchup = Matchup {
            target: other.id,
            band: unit.band(),
            relative_height: board.height(unit.pos).cmp(&board.height(other.pos)),
            is_splash: self.action.spec.shape == Shape::Thrown && other.pos != at,
        };
        if let Some(&gain) = self.gains.get(&matchup) {
            return gain;
        }
        let gain = self.expected_gain(unit, other, at);
        self.gains.insert(matchup, gain);
        gain
    }

    /// Averages what the unit's side gains over every way that one encounter can go.
    fn expected_gain(&self, unit: &Fighter, other: &Fighter, at: Pos) -> i32 {
        let Self { game, action, .. } = *self;
        let spec = &action.spec;
        let sign = if game.are_friends(unit, other) { 1 } else { -1 };
        let impact =
            if spec.is_attack() { game.landing(other, unit.pos, spec.push).damage } else { 0 };
        let mut total = 0;
        game.encounter(unit, action, other, at).for_each_possibility(|possibility| {
            let mut to_other = possibility.other;
            if possibility.hit {
                to_other.hp -= impact;
            }
            let gain = sign * self.benefit(other, to_other, possibility.other_condition)
                + self.benefit(unit, possibility.own, possibility.own_condition);
            total += i64::from(possibility.weight) * i64::from(gain);
        });
        let cure = if spec.cure { condition_cost(other, other.condition) } else { 0 };
        let lift = match spec.ground {
            Some(TerrainEffect::Raise) => ARENA.computer.height,
            Some(TerrainEffect::Lower | TerrainEffect::Flood) => -ARENA.computer.height,
            Some(TerrainEffect::Ignite) | None => 0,
        };
        (total / i64::from(Possibility::CERTAIN)) as i32 + sign * (cure + lift)
    }

    /// Returns how much better off a change and a condition leave a unit.
    fn benefit(&self, unit: &Fighter, delta: Delta, condition: Option<Condition>) -> i32 {
        let after = unit.after(delta);
        let health = unit_value(self.game, unit, after.hp) - unit_value(self.game, unit, unit.hp);
        if after.hp == 0 {
            return health;
        }
        let is_acting = self.game.turn().unit == unit.id;
        let haste =
            if is_acting { 0 } else { ARENA.computer.haste * (after.inertia - unit.inertia) };
        let newly_barred = percent_barred(unit, after.inertia) - percent_barred(unit, unit.inertia);
        let stifled = newly_barred * ARENA.computer.stifled / 100;
        let worsening = condition_cost(unit, condition.max(unit.condition))
            - condition_cost(unit, unit.condition);
        health + (haste - stifled) * unit.kit.tokens() - worsening
    }
}

fn condition_cost(unit: &Fighter, condition: Option<Condition>) -> i32 {
    let per_token = match condition {
        Some(Condition::Incapacitated) => ARENA.computer.incapacitated,
        Some(Condition::Hampered) => ARENA.computer.hampered,
        None => 0,
    };
    per_token * unit.kit.tokens()
}
