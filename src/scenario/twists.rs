//! What a twist does to a mission that is otherwise ready.

use super::{
    garrison::mobile_guards,
    locks,
    reach::{most_steps, steps_from},
};
use crate::{
    dice::Dice,
    grid::{Pos, Region},
    mission::{
        Brief, Floorplan, Health, Place, Posture, Role, Setup, Side, Terrain, Twist, TwistEffect,
        Unit, Vigilance,
    },
};

/// The second half of a split squad starts at least this many squares from anyone else.
const SPLIT_CLEARANCE: i32 = 3;
/// A fire starts at least this many squares from the squad and the hostages.
const FIRE_CLEARANCE: i32 = 4;
/// A veteran guard has this many more levels in every skill.
const VETERAN_SKILL: i32 = 2;

pub fn apply(setup: &mut Setup, twist: Twist) {
    let dice = &mut Dice::new(setup.seed(), "twist");
    setup.brief.twist = Some(twist);
    setup.brief.rules = twist.spec().rules.and(setup.brief.rules);
    for &effect in &twist.spec().effects {
        match effect {
            TwistEffect::LightsOut => setup.dark = Region::everything(setup.terrain.size()),
            TwistEffect::Locks(chance) => {
                locks::lock_at_random(&mut setup.terrain, chance, setup.units[0].pos, dice);
            }
            TwistEffect::Asleep(chance) => {
                for guard in mobile_guards(&mut setup.units) {
                    guard.condition.asleep |= dice.percent(chance);
                }
            }
            TwistEffect::Alarm => {
                setup.alarm = true;
                for guard in mobile_guards(&mut setup.units) {
                    guard.vigilance = Vigilance::Alerted;
                }
                forbid_first_turn_attacks(setup);
            }
            TwistEffect::Split => {
                split_squad(setup);
                forbid_first_turn_attacks(setup);
            }
            TwistEffect::FarExit => move_exit(setup),
            TwistEffect::Fires(count) => light_fires(setup, count, dice),
            TwistEffect::Veteran(rank, extra_health) => promote_a_guard(setup, rank, extra_health),
        }
    }
}

/// Says why a twist would have nothing to work on, if that is so.
pub fn why_inapplicable(twist: Twist, brief: &Brief) -> Option<String> {
    let spec = twist.spec();
    let has_exit = brief.kind.ends_by_leaving() || brief.rules.everyone_out;
    if spec.effects.contains(&TwistEffect::FarExit) && !has_exit {
        Some(format!("{} does not end at the exit", brief.kind))
    } else if spec.rules.no_floor_plan && !brief.has_floor_plan() {
        Some(format!("{} has no floor plan anyway", brief.difficulty))
    } else {
        None
    }
}

/// The garrison may reach the squad in its first turn, so like a wave it may not attack in that turn.
fn forbid_first_turn_attacks(setup: &mut Setup) {
    for unit in &mut setup.units {
        if unit.side() == Side::Enemy && unit.is_active() {
            unit.round.arriving = true;
        }
    }
}

fn promote_a_guard(setup: &mut Setup, rank: u8, extra_health: i32) {
    let Some(guard) = mobile_guards(&mut setup.units).find(|guard| guard.kit.holds_a_gun()) else {
        return;
    };
    for level in guard.skills.values_mut() {
        *level += VETERAN_SKILL;
    }
    guard.rank = rank;
    guard.name = format!("Veteran {}", guard.class.name_on(guard.side()));
    guard.health = Health::full(guard.health.max() + extra_health);
}

/// Moves the last two troopers to about halfway across the site, out of every guard's sight.
fn split_squad(setup: &mut Setup) {
    let watched = watched_squares(setup);
    let is_safe = |pos: Pos| is_empty_floor(setup, pos) && !watched.contains(pos);
    let paths = steps_from(&setup.terrain, [setup.units[0].pos]);
    let halfway = most_steps(&paths) / 2;

    let mut pairs = Vec::new();
    for (pos, steps) in paths.reached() {
        if is_safe(pos)
            && let Some(beside) = pos.sides().find(|&side| is_safe(side))
        {
            pairs.push((steps.abs_diff(halfway), [pos, beside]));
        }
    }
    let Some((_, squares)) = pairs.into_iter().min() else { return };
    let troopers = setup.units.iter_mut().filter(|unit| unit.role == Role::Trooper);
    for (trooper, pos) in troopers.skip(2).zip(squares) {
        trooper.pos = pos;
    }
}

/// Returns the squares that anyone but a trooper can see, or is close to.
fn watched_squares(setup: &Setup) -> Region {
    let size = setup.terrain.size();
    let mut watched = Region::empty(size);
    for unit in &setup.units {
        if unit.role != Role::Trooper && unit.place == Place::OnSite {
            watched.unite(&setup.terrain.field(unit.pos, Posture::Standing));
            for pos in size.squares().filter(|pos| pos.distance(unit.pos) < SPLIT_CLEARANCE) {
                watched.insert(pos);
            }
        }
    }
    watched
}

fn is_empty_floor(setup: &Setup, pos: Pos) -> bool {
    setup.terrain.terrain(pos) == Terrain::FLOOR && setup.units.iter().all(|unit| unit.pos != pos)
}

/// Moves the exit as far as it can be from both the squad and the objectives.
fn move_exit(setup: &mut Setup) {
    let old_exits: Vec<Pos> =
        setup.terrain.squares_where(|ground| ground == Terrain::EXIT).collect();
    if old_exits.is_empty() {
        return;
    }
    let people =
        setup.units.iter().filter(|unit| matches!(unit.role, Role::Hostage | Role::Target));
    let objectives = people.map(|unit| unit.pos).chain(setup.brief.leads.iter().copied());
    let from_objectives = steps_from(&setup.terrain, objectives);
    let from_squad = steps_from(&setup.terrain, [setup.units[0].pos]);

    let mut candidates = Vec::new();
    for (pos, steps) in from_squad.reached() {
        if is_empty_floor(setup, pos)
            && let Some(wall) = pos.sides().find(|&side| setup.terrain.size().is_border(side))
        {
            let remoteness = from_objectives.cost(pos).map_or(steps, |other| other.min(steps));
            candidates.push((remoteness, wall));
        }
    }
    let Some((_, exit)) = candidates.into_iter().max() else { return };
    for pos in old_exits {
        setup.terrain[pos] = Terrain::WALL;
    }
    setup.terrain[exit] = Terrain::EXIT;
}

fn light_fires(setup: &mut Setup, count: usize, dice: &mut Dice) {
    let clearance = |unit: &Unit| if unit.side() == Side::Squad { FIRE_CLEARANCE } else { 1 };
    let mut fuel: Vec<Pos> = setup.terrain.squares_where(|ground| ground.spec().burns).collect();
    fuel.retain(|&pos| setup.units.iter().all(|unit| unit.pos.distance(pos) >= clearance(unit)));
    dice.shuffle(&mut fuel);
    setup.fires.extend(fuel.into_iter().take(count));
}
