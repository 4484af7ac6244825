//! A newcomer's first mission. It is drawn at random like any other, and then whatever would need
//! explaining first is taken out of it.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{
    CampaignSpec, LeaderPresence, Preference, Spec, Squad, generate_for_campaign, tables::SITES,
};
use crate::{
    dice::Dice,
    grid::{Facing, Grid, Paths, Pos, Region},
    mission::{
        Class, Difficulty, Duty, Floorplan, Foe, Health, ItemKind, MissionType, Place, Posture,
        Role, Setup, Side, SiteKind, TUNING, Terrain, Unit,
    },
};

/// With more rows than this, the coach would leave too little of the map on the smallest screen.
const MOST_ROWS: i16 = 12;
const GUARDS: RangeInclusive<usize> = 3..=4;
/// A guard has this percent of the health that it would usually have.
const HEALTH_OF_A_GUARD: i32 = 70;

pub fn first_mission(seed: u64) -> Setup {
    // These are settled first, or those that most often suit would come up more than their share.
    let dice = &mut Dice::new(seed, "first mission");
    let wanted = Spec {
        kind: dice.pick(MissionType::GENERATED).copied(),
        site: Preference::Exactly(Preference::Random.resolve(SiteKind::VARIANTS, dice)),
        foe: Preference::Exactly(Preference::Random.resolve(Foe::VARIANTS, dice)),
        squad: Some(basic_squad(dice)),
        difficulty: Difficulty::Easy,
        ..Spec::training(seed)
    };
    let campaign = CampaignSpec { leader: LeaderPresence::Absent, ..CampaignSpec::default() };
    let seeds = std::iter::successors(Some(seed), |seed| Some(seed.wrapping_add(1)));
    let mut missions = seeds.map(|seed| generate_for_campaign(&Spec { seed, ..wanted }, &campaign));
    missions.find_map(simplified).expect("the seeds never run out")
}

/// There is always a rifle, a medikit and someone quiet enough for a takedown.
fn basic_squad(dice: &mut Dice) -> Squad {
    let second = dice.pick(&Class::basic()).copied().unwrap_or(Class::AUXILIARY);
    Squad::Chosen([Class::SOLDIER, second, Class::MEDIC, Class::SCOUT])
}

/// Returns `None` for a mission that cannot be made gentle enough.
fn simplified(mut setup: Setup) -> Option<Setup> {
    if setup.terrain.size().height > MOST_ROWS {
        return None;
    }
    setup.dark = Region::empty(setup.terrain.size());
    setup.terrain = setup
        .terrain
        .map(|ground| if ground == Terrain::LOCKED_DOOR { Terrain::CLOSED_DOOR } else { ground });
    setup.units.retain(|unit| unit.role != Role::Fixture && unit.place == Place::OnSite);
    let dice = &mut Dice::new(setup.seed(), "plain guards");
    for guard in setup.units.iter_mut().filter(|unit| unit.side() == Side::Enemy) {
        make_plain(guard, setup.brief.foe, dice);
    }
    let is_the_objective = |unit: &&Unit| matches!(unit.role, Role::Target | Role::Hostage);
    setup.tip_offs = setup.units.iter().filter(is_the_objective).map(|unit| unit.pos).collect();

    thin_out(&mut setup);
    while let Some(index) = first_guard_to_spoil_the_opening(&mut setup) {
        if setup.units[index].role == Role::Target {
            return None;
        }
        setup.units.remove(index);
    }
    let guards = setup.units.iter().filter(|unit| unit.side() == Side::Enemy).count();
    (GUARDS.contains(&guards) && has_a_door_to_listen_at(&setup)).then_some(setup)
}

/// Makes a guard an ordinary gunman, who stands still until something disturbs it.
fn make_plain(guard: &mut Unit, foe: Foe, dice: &mut Dice) {
    let is_plain = guard.class == foe.gunman() || Class::basic().contains(&guard.class);
    if !is_plain {
        let mut gunman = Unit::recruit(guard.role, foe.gunman(), 1, guard.pos, dice);
        gunman.health = Health::full(gunman.health.max() - SITES.forces[Difficulty::Easy].frailty);
        *guard = Unit {
            name: guard.name.clone(),
            watch: guard.watch.clone(),
            duty: guard.duty,
            ..gunman
        };
    }
    guard.health = Health::full(guard.health.max() * HEALTH_OF_A_GUARD / 100);
    let without_grenades: Vec<ItemKind> =
        guard.kit.kinds().into_iter().filter(|kind| kind.thrown().is_none()).collect();
    guard.issue(without_grenades);
    if let Duty::Patrol(..) = guard.duty {
        guard.duty = Duty::Post(guard.pos);
    }
    guard.watch.is_still = true;
}

/// Keeps a few guards, of whom none can see another, so that each can be taken down in silence. The
/// generator lists the guards of the objective first, so those are the ones who stay.
fn thin_out(setup: &mut Setup) {
    let mut kept: Vec<Pos> = Vec::new();
    setup.units.retain(|unit| {
        if unit.side() == Side::Squad {
            return true;
        }
        let is_in_company =
            |&other: &Pos| setup.terrain.in_sight(unit.eyes(), (other, Posture::Standing));
        let stays = kept.len() < *GUARDS.end() && !kept.iter().any(is_in_company);
        if stays {
            kept.push(unit.pos);
        }
        stays
    });
}

/// Turns away each guard that could be the first to be met. Returns one that cannot be turned away,
/// or that is too near the squad to leave it time for its first lessons.
fn first_guard_to_spoil_the_opening(setup: &mut Setup) -> Option<usize> {
    let approach = ground_before_contact(setup);
    let start = starting_room(setup);
    let mut opened = setup.terrain.clone();
    for pos in approach.iter().filter(|&pos| setup.terrain[pos].is_shut()) {
        opened[pos] = Terrain::OPEN_DOOR;
    }
    for (index, guard) in
        setup.units.iter_mut().enumerate().filter(|(_, unit)| unit.side() == Side::Enemy)
    {
        let has_in_sight =
            |terrain: &Grid<Terrain>, pos| terrain.in_sight(guard.eyes(), (pos, Posture::Standing));
        let is_too_near = |pos: Pos| {
            pos.distance(guard.pos) <= TUNING.noise.footsteps || has_in_sight(&setup.terrain, pos)
        };
        if start.iter().any(is_too_near) {
            return Some(index);
        }
        let seen_from: Vec<Pos> =
            approach.iter().filter(|&pos| has_in_sight(&opened, pos)).collect();
        let looks_away =
            |facing: &Facing| !seen_from.iter().any(|&pos| facing.covers(guard.pos, pos));
        match [guard.watch.facing].iter().chain(Facing::VARIANTS).copied().find(looks_away) {
            Some(facing) => guard.watch.facing = facing,
            None => return Some(index),
        }
    }
    None
}

/// Returns the squares that a trooper can get to before it is sure to have seen a guard.
fn ground_before_contact(setup: &Setup) -> Region {
    let terrain = &setup.terrain;
    let guards: Vec<&Unit> = setup.units.iter().filter(|unit| unit.side() == Side::Enemy).collect();
    let sees_a_guard = |pos: Pos| {
        // Whoever stands in a doorway has opened the door.
        let mut terrain = terrain.clone();
        if terrain[pos].is_shut() {
            terrain[pos] = Terrain::OPEN_DOOR;
        }
        guards.iter().any(|guard| terrain.in_sight(guard.eyes(), (pos, Posture::Standing)))
    };
    let contact = Region::of(
        terrain.size(),
        terrain.size().squares().filter(|&pos| terrain.is_passable(pos) && sees_a_guard(pos)),
    );
    let step =
        |from: Pos, dir| (!contact.contains(from) && terrain.allows_step(from, dir)).then_some(1);
    let paths = Paths::flood(terrain.size(), squad_squares(setup), step);
    Region::of(terrain.size(), paths.reached().map(|(pos, _)| pos))
}

fn starting_room(setup: &Setup) -> Region {
    setup.terrain.room_around(squad_squares(setup), u16::MAX)
}

fn has_a_door_to_listen_at(setup: &Setup) -> bool {
    ground_before_contact(setup).iter().any(|pos| setup.terrain[pos].is_shut())
}

fn squad_squares(setup: &Setup) -> impl Iterator<Item = Pos> {
    setup.units.iter().filter(|unit| unit.role == Role::Trooper).map(|unit| unit.pos)
}
