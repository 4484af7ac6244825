//! The people of a generated mission: squad, hostages, garrison and reserves.

use super::{
    Disposition, Spec, Squad,
    briefing::Names,
    layout::Site,
    placement::Posts,
    steps_from,
    tables::{Force, SITES},
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{Class, Duty, Health, ItemKind, Label, MissionType, Place, Role, Terrain, Unit},
};

/// How many steps the nearest enemy starts from the squad's way in.
const BREATHING_SPACE: u16 = 7;

pub fn muster(
    spec: &Spec,
    kind: MissionType,
    site: &Site,
    posts: &Posts,
    names: &mut Names,
) -> Vec<Unit> {
    let mut dice = Dice::new(spec.seed, "troopers");
    let mut units = Vec::new();
    for ((class, &pos), number) in
        classes(spec.squad, &mut dice).into_iter().zip(&posts.squad).zip(1..)
    {
        let rank = SITES.ranks.draw(&mut dice);
        let trooper = Unit::recruit(Role::Trooper, class, rank, pos, &mut dice);
        units.push(Unit { label: Label::Trooper(number), name: names.trooper(), ..trooper });
    }
    for (&pos, number) in posts.objectives.iter().filter(|_| kind.has_hostages()).zip(1..) {
        let hostage = Unit::recruit(Role::Hostage, Class::Civilian, 1, pos, &mut dice);
        units.push(Unit { label: Label::Hostage(number), name: names.hostage(), ..hostage });
    }
    let mut garrison = Garrison::new(spec, site, posts);
    if kind == MissionType::Assassination {
        units.push(garrison.target(posts.objectives[0], names.target()));
    }
    garrison.deploy(spec, kind, &mut units);
    units
}

fn classes(squad: Option<Squad>, dice: &mut Dice) -> [Class; 4] {
    let any = |from: &[Class], dice: &mut Dice| dice.pick(from).copied().unwrap_or(Class::Soldier);
    match squad {
        Some(Squad::Preset(disposition)) => disposition.classes(),
        Some(Squad::Chosen(classes)) => classes,
        Some(Squad::Random) => [(); 4].map(|()| any(&Class::FIGHTING, dice)),
        None => {
            let mut classes = Disposition::Balanced.classes();
            if dice.percent(SITES.specialist_chance) {
                classes[dice.between(1, 3) as usize] = any(&Class::SPECIALISTS, dice);
            }
            classes
        }
    }
}

struct Garrison<'a> {
    site: &'a Site,
    posts: &'a Posts,
    force: &'static Force,
    dice: Dice,
    /// Squares where an enemy may yet be put, in random order.
    vacant: Vec<Pos>,
}

impl<'a> Garrison<'a> {
    fn new(spec: &Spec, site: &'a Site, posts: &'a Posts) -> Self {
        let mut dice = Dice::new(spec.seed, "garrison");
        let rooms = site.rooms.iter().enumerate().filter(|&(room, _)| room != posts.start_room);
        let mut vacant: Vec<_> = rooms.flat_map(|(_, squares)| squares.iter().copied()).collect();
        vacant.retain(|&pos| {
            site.terrain[pos] == Terrain::Floor
                && posts.depth.cost(pos) >= Some(BREATHING_SPACE)
                && !posts.objectives.contains(&pos)
                && !pos.sides().any(|side| site.terrain[side].is_doorway())
        });
        dice.shuffle(&mut vacant);
        Self { site, posts, force: &SITES.forces[spec.difficulty], dice, vacant }
    }

    fn target(&mut self, pos: Pos, name: String) -> Unit {
        let officer = Unit::recruit(Role::Target, Class::Officer, 2, pos, &mut self.dice);
        Unit { name, duty: Duty::Guard(pos), ..officer }
    }

    fn deploy(mut self, spec: &Spec, kind: MissionType, units: &mut Vec<Unit>) {
        let tenths = self.force.enemies[kind] * SITES.garrison[spec.size] / 100;
        let letters = Label::LETTERS.count() - self.force.reserves - 1;
        let count = (((tenths + self.dice.between(0, 9)) / 10) as usize).min(letters);
        let mut prizes =
            if kind.has_cards() { &self.posts.leads } else { &self.posts.objectives }.clone();
        // With no prize to guard, some hold the far end, so that not all come to the squad.
        if prizes.is_empty() {
            prizes.extend(self.posts.depth.last());
        }
        let guarded = prizes.iter().copied().cycle().take(prizes.len().max(2).min(count));
        let mut guards = 0;
        for prize in guarded {
            let near = steps_from(&self.site.terrain, [prize]);
            if let Some(pos) =
                self.claim(|pos| near.cost(pos).map_or(u16::MAX, |steps| steps.max(2)))
            {
                units.push(Unit { duty: Duty::Guard(pos), ..self.recruit(pos) });
                guards += 1;
            }
        }
        for index in guards..count {
            let Some(pos) = self.claim(|_| 0) else { break };
            let around = steps_from(&self.site.terrain, [pos]);
            let is_a_walk =
                |end: &&Pos| around.cost(**end).is_some_and(|steps| (6..=14).contains(&steps));
            let beat = self.vacant.iter().find(is_a_walk).filter(|_| index % 2 == 0);
            let duty = beat.map_or(Duty::Post(pos), |&end| Duty::Patrol(pos, end));
            units.push(Unit { duty, ..self.recruit(pos) });
        }
        for _ in 0..self.force.reserves {
            let pos = self.dice.pick(&self.vacant).copied().unwrap_or(self.posts.squad[0]);
            units.push(reserve(self.force, pos, &mut self.dice));
        }
    }

    /// Takes the vacant square that is least bad.
    fn claim(&mut self, badness: impl Fn(Pos) -> u16) -> Option<Pos> {
        let index = (0..self.vacant.len()).min_by_key(|&index| badness(self.vacant[index]))?;
        Some(self.vacant.remove(index))
    }

    fn recruit(&mut self, pos: Pos) -> Unit {
        enemy(self.force, pos, &mut self.dice)
    }
}

/// A reinforcement, which hunts wherever it has to.
pub fn reserve(force: &Force, pos: Pos, dice: &mut Dice) -> Unit {
    Unit { place: Place::Reserve, duty: Duty::Patrol(pos, pos), ..enemy(force, pos, dice) }
}

fn enemy(force: &Force, pos: Pos, dice: &mut Dice) -> Unit {
    let rank = 1 + u8::from(dice.percent(force.veteran_chance));
    let mut unit = Unit::recruit(Role::Enemy, force.classes.draw(dice), rank, pos, dice);
    let mut kit: Vec<_> = unit.kit.all().map(|item| item.kind).collect();
    kit.retain(|kind| match kind.spec() {
        spec if spec.armour.is_some() => dice.percent(force.armour_chance),
        spec if spec.blast.is_some() => dice.percent(force.grenade_chance),
        _ => true,
    });
    if unit.class == Class::Auxiliary && dice.percent(force.shotgun_chance) {
        kit.iter_mut().filter(|kind| kind.is_gun()).for_each(|gun| *gun = ItemKind::Shotgun);
    }
    unit.issue(kit);
    unit.health = Health::full(unit.health.max() - force.frailty);
    unit
}
