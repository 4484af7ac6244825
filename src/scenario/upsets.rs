//! What twists and side objectives do to a mission that is otherwise ready.

use super::{dressing::lock_some, foes::FIXED, sites::can_block, steps_from, tables::PLACES};
use crate::{
    dice::Dice,
    grid::{Paths, Pos, Region},
    mission::{
        Bonus, BonusKind, Brief, Class, Floorplan, Health, Inventory, ItemKind, Nature, Place,
        Posture, Role, Setup, Side, Terrain, Twist, TwistEffect, TwistSpec, Unit, Vigilance,
    },
};

/// How many squares a second way in is from any guard, and a fire from anyone.
const SAFE_DISTANCE: i32 = 4;
/// A deadline is a turn for this many steps to the far end and back, and a few more.
const STEPS_A_TURN: u16 = 6;
const TURNS_TO_SPARE: u32 = 4;

pub fn twist(setup: &mut Setup, twist: Twist) {
    let dice = &mut Dice::new(setup.brief.seed, "twist");
    (setup.brief.twist, setup.brief.rules) =
        (Some(twist), twist.spec().rules.and(setup.brief.rules));
    for &upset in &twist.spec().effects {
        match upset {
            TwistEffect::LightsOut => setup.dark = Region::everything(setup.terrain.size()),
            TwistEffect::Locks(chance) => {
                lock_some(&mut setup.terrain, chance, setup.units[0].pos, dice)
            }
            TwistEffect::Asleep(chance) => {
                guards(setup).for_each(|guard| guard.condition.asleep |= dice.percent(chance))
            }
            TwistEffect::Alarm => {
                setup.alarm = true;
                guards(setup).for_each(|guard| guard.vigilance = Vigilance::Alerted);
                spare_the_first_turn(setup);
            }
            TwistEffect::Split => {
                split(setup);
                spare_the_first_turn(setup);
            }
            TwistEffect::FarExit => move_the_exit(setup),
            TwistEffect::Fires(count) => light_fires(setup, count, dice),
            TwistEffect::Veteran(rank, health) => {
                if let Some(guard) = guards(setup).find(|guard| guard.kit.holds_a_gun()) {
                    guard.skills.values_mut().for_each(|level| *level += 2);
                    (guard.rank, guard.name) = (rank, format!("Veteran {}", guard.class));
                    guard.health = Health::full(guard.health.max() + health);
                }
            }
        }
    }
}

/// The rank and file who are on the site, and can walk about it.
fn guards(setup: &mut Setup) -> impl Iterator<Item = &mut Unit> {
    setup.units.iter_mut().filter(|unit| {
        unit.role == Role::Enemy && unit.is_active() && !unit.class.is(Nature::Fixed)
    })
}

/// The garrison may reach the squad in its first turn, so like a wave it does not attack in it.
fn spare_the_first_turn(setup: &mut Setup) {
    let garrison =
        setup.units.iter_mut().filter(|unit| unit.side() == Side::Enemy && unit.is_active());
    garrison.for_each(|unit| unit.round.arriving = true);
}

/// Why a twist has nothing to work on, if it has not.
pub fn why_pointless(twist: Twist, brief: &Brief) -> Option<String> {
    let TwistSpec { effects: upsets, rules, .. } = twist.spec();
    let has_an_exit = brief.kind.ends_by_leaving() || brief.rules.everyone_out;
    if upsets.contains(&TwistEffect::FarExit) && !has_an_exit {
        Some(format!("{} does not end at the exit", brief.kind))
    } else if rules.no_floor_plan && !brief.has_floor_plan() {
        Some(format!("{} has no floor plan anyway", brief.difficulty))
    } else {
        None
    }
}

fn depths(setup: &Setup) -> Paths {
    steps_from(&setup.terrain, [setup.units[0].pos])
}

/// The last two troopers start as far from the rest as they can, out of every guard's sight.
fn split(setup: &mut Setup) {
    let others =
        setup.units.iter().filter(|unit| unit.role != Role::Trooper && unit.place == Place::OnSite);
    let unsafe_squares = others.fold(Region::empty(setup.terrain.size()), |mut all, unit| {
        all.unite(&setup.terrain.field(unit.pos, Posture::Standing));
        setup
            .terrain
            .size()
            .squares()
            .filter(|pos| pos.distance(unit.pos) < SAFE_DISTANCE - 1)
            .for_each(|pos| all.insert(pos));
        all
    });
    let is_free = |pos: Pos| {
        setup.terrain.terrain(pos) == Terrain::FLOOR
            && !unsafe_squares.contains(pos)
            && setup.units.iter().all(|it| it.pos != pos)
    };
    let depths = depths(setup);
    let halfway = depths.reached().last().map_or(0, |(_, steps)| steps / 2);
    let pairs = depths.reached().filter(|&(pos, _)| is_free(pos));
    let pairs = pairs.filter_map(|(pos, steps)| {
        Some((steps.abs_diff(halfway), [pos, pos.sides().find(|&it| is_free(it))?]))
    });
    let squares = pairs.min().into_iter().flat_map(|(_, squares)| squares);
    let troopers = setup.units.iter_mut().filter(|unit| unit.role == Role::Trooper).skip(2);
    troopers.zip(squares).for_each(|(trooper, pos)| trooper.pos = pos);
}

fn move_the_exit(setup: &mut Setup) {
    let (size, exits) = (
        setup.terrain.size(),
        Vec::from_iter(setup.terrain.squares_where(|it| it == Terrain::EXIT)),
    );
    let prizes = setup
        .units
        .iter()
        .filter(|it| matches!(it.role, Role::Hostage | Role::Target))
        .map(|it| it.pos);
    let (from_prizes, depths) = (
        steps_from(&setup.terrain, prizes.chain(setup.brief.leads.iter().copied())),
        depths(setup),
    );
    let doors = depths.reached().filter(|&(pos, _)| {
        setup.terrain[pos] == Terrain::FLOOR && setup.units.iter().all(|it| it.pos != pos)
    });
    let doors = doors.filter_map(|(pos, steps)| {
        Some((
            from_prizes.cost(pos).map_or(steps, |far| far.min(steps)),
            pos.sides().find(|&side| size.is_border(side))?,
        ))
    });
    if let Some((_, exit)) = doors.max().filter(|_| !exits.is_empty()) {
        exits.into_iter().for_each(|pos| setup.terrain[pos] = Terrain::WALL);
        setup.terrain[exit] = Terrain::EXIT;
    }
}

fn light_fires(setup: &mut Setup, count: usize, dice: &mut Dice) {
    let is_safe = |pos: &Pos| {
        let distance = |unit: &Unit| if unit.side() == Side::Squad { SAFE_DISTANCE } else { 1 };
        setup.units.iter().all(|unit| unit.pos.distance(*pos) >= distance(unit))
    };
    let mut fuel: Vec<_> =
        setup.terrain.squares_where(|ground| ground.spec().burns).filter(is_safe).collect();
    dice.shuffle(&mut fuel);
    setup.fires.extend(fuel.into_iter().take(count));
}

/// Gives it a side objective, and whatever that needs, if there is room.
pub fn set_errand(setup: &mut Setup, bonus: BonusKind) {
    let (depths, dice) = (depths(setup), &mut Dice::new(setup.brief.seed, "errand"));
    let farthest = depths.reached().last().map_or(0, |(_, steps)| steps);
    let thing = match bonus {
        BonusKind::Safe => Some(Terrain::SAFE),
        BonusKind::Relay => Some(Terrain::RELAY),
        _ => None,
    };
    if let Some(thing) =
        thing.filter(|&thing| setup.terrain.squares_where(|it| it == thing).next().is_none())
    {
        let mut blocked = setup.terrain.clone();
        let fixed = setup.units.iter().filter(|unit| unit.class.is(Nature::Fixed));
        fixed.for_each(|unit| blocked[unit.pos] = FIXED);
        let spare = |depth: u16, gap: i32| {
            let is_spare = |&(pos, steps): &(Pos, u16)| {
                steps >= depth
                    && can_block(&blocked, pos)
                    && setup.units.iter().all(|it| it.pos.distance(pos) > gap)
            };
            Some(Vec::from_iter(depths.reached().filter(is_spare))).filter(|all| !all.is_empty())
        };
        let squares =
            spare(farthest / 2, 1).or_else(|| spare(farthest / 2, 0)).or_else(|| spare(0, 0));
        let Some(&(pos, _)) = dice.pick(&squares.unwrap_or_default()) else { return };
        setup.terrain[pos] = thing;
        setup
            .items
            .extend((bonus == BonusKind::Safe).then(|| (pos, vec![PLACES.loot.draw(dice).into()])));
    }
    if bonus == BonusKind::Officer
        && setup.units.iter().all(|it| it.class != Class::OFFICER || it.role != Role::Enemy)
    {
        let Some(guard) = guards(setup).filter(|it| !it.kit.has(ItemKind::CARD)).last() else {
            return;
        };
        let officer = Unit::recruit(Role::Enemy, Class::OFFICER, 1, guard.pos, dice);
        *guard = Unit {
            duty: guard.duty,
            watch: guard.watch.clone(),
            label: guard.label,
            vigilance: guard.vigilance,
            condition: guard.condition,
            round: guard.round,
            ..officer
        };
    }
    let by_turn = u32::from(2 * farthest / STEPS_A_TURN) + TURNS_TO_SPARE;
    setup.brief.bonus = Some(Bonus { kind: bonus, by_turn });
}

/// Where a door is locked, the first two guards with pockets have keycards.
pub fn hand_out_keys(setup: &mut Setup) {
    let has_locks =
        setup.terrain.squares_where(|ground| ground == Terrain::LOCKED_DOOR).next().is_some();
    let has_pockets = |class: Class| !class.is(Nature::Beast) && !class.is(Nature::Flies);
    for guard in guards(setup).filter(|guard| has_locks && has_pockets(guard.class)).take(2) {
        let kinds = guard.kit.all().map(|item| item.kind).chain([ItemKind::KEYCARD]);
        guard.kit = Inventory::issue(kinds).unwrap_or(guard.kit.clone());
    }
}
