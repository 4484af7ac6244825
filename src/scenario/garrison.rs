//! A generated garrison: who stands where, and the reserves.

use std::ops::RangeInclusive;

use super::{
    Posting, Spec,
    placement::Posts,
    sites::Site,
    steps_from,
    tables::{Force, PLACES, SITES},
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{
        Brief, Class, Duty, Floorplan, Foe, Health, Label, MissionType, Place, Posture, Role, Side,
        SiteKind, Terrain, Unit,
    },
};

/// How many steps the nearest enemy starts from the squad's way in.
const BREATHING_SPACE: u16 = 7;

pub struct Garrison<'a> {
    site: &'a Site,
    posts: &'a Posts,
    force: &'static Force,
    dice: Dice,
    /// Squares where an enemy may yet be put, in random order.
    vacant: Vec<Pos>,
}

impl<'a> Garrison<'a> {
    pub fn new(spec: &Spec, site: &'a Site, posts: &'a Posts) -> Self {
        let mut dice = Dice::new(spec.seed, "garrison");
        let rooms = site.rooms.iter().enumerate().filter(|&(room, _)| room != posts.start_room);
        let mut vacant: Vec<_> = rooms.flat_map(|(_, room)| room.squares.iter().copied()).collect();
        vacant.retain(|&pos| {
            site.terrain[pos] == Terrain::FLOOR
                && posts.depth.cost(pos) >= Some(BREATHING_SPACE)
                && !posts.objectives.contains(&pos)
                && !pos.sides().any(|side| site.terrain[side].is_doorway())
        });
        dice.shuffle(&mut vacant);
        Self { site, posts, force: &SITES.forces[spec.difficulty], dice, vacant }
    }

    pub fn target(&mut self, pos: Pos, name: String) -> Unit {
        let mut officer = Unit::recruit(Role::Target, Class::OFFICER, 2, pos, &mut self.dice);
        officer.watch.facing = self.site.terrain.facing_a_door(pos);
        Unit { name, duty: Duty::Guard(pos), ..officer }
    }

    pub fn deploy(mut self, spec: &Spec, posting: &Posting, brief: &Brief, units: &mut Vec<Unit>) {
        let (scale, kind) = (&SITES.scales[spec.size], brief.kind);
        let percentages = [
            Some(scale.garrison * (100 + posting.garrison) / 100),
            (brief.site != SiteKind::Mockup).then(|| PLACES.of(brief.site).garrison),
            (brief.foe != Foe::Mutineers)
                .then(|| PLACES.foes[&brief.foe].garrison[spec.difficulty]),
            (brief.site != SiteKind::Mockup)
                .then_some(self.force.on_real_sites * scale.on_real_sites / 100),
            brief.twist.map(|twist| twist.spec().garrison),
        ];
        let tenths = percentages
            .into_iter()
            .flatten()
            .fold(self.force.enemies[kind], |tenths, by| tenths * by / 100);
        let count = ((tenths + self.dice.between(0, 9)) / 10) as usize;
        // A letter is kept for a target.
        let count = count.min(Label::LETTERS.count() - 1);
        let mut garrison = self.guard_the_prizes(kind, count, scale.pairs);
        while garrison.len() < count
            && let Some(guard) = self.post_or_patrol(garrison.len())
        {
            garrison.push(guard);
        }
        units.extend(garrison);
        let on_site = units.iter().filter(|unit| unit.side() == Side::Enemy).count();
        for index in
            (0..Label::LETTERS.count().saturating_sub(on_site)).filter(|_| self.force.has_waves)
        {
            let pos = self.dice.pick(&self.vacant).copied().unwrap_or(self.posts.squad[0]);
            let is_late = index >= SITES.assault.after;
            units.push(if is_late {
                assault_trooper(pos, &mut self.dice)
            } else {
                reserve(self.force, pos, &mut self.dice)
            });
        }
    }

    /// A guard for each, and partners for some, leaving at least one of `count` for the rest of the site.
    fn guard_the_prizes(&mut self, kind: MissionType, count: usize, pairs: usize) -> Vec<Unit> {
        let mut prizes =
            if kind.has_cards() { &self.posts.leads } else { &self.posts.objectives }.clone();
        // With no prize to guard, some hold the far end, so that not all come to the squad.
        if prizes.is_empty() {
            prizes.extend(self.posts.depth.last());
        }
        let mut guards = Vec::new();
        for prize in prizes {
            let near = steps_from(&self.site.terrain, [prize]);
            if let Some(pos) =
                self.claim(|pos| near.cost(pos).map_or(u16::MAX, |steps| steps.max(2)))
            {
                guards.push(Unit { duty: Duty::Guard(pos), ..self.recruit(pos) });
            }
        }
        let room = count.saturating_sub(guards.len() + 1).max(1);
        for index in 0..pairs.min(guards.len()).min(room) {
            let partner = self.partner(&mut guards[index]);
            guards.extend(partner);
        }
        guards
    }

    /// It starts face to face with the guard, so that each sees the other's back, and now and then
    /// steps away.
    fn partner(&mut self, guard: &mut Unit) -> Option<Unit> {
        let (post, field) = (guard.pos, self.site.terrain.field(guard.pos, Posture::Standing));
        let pos = self.claim(|pos| {
            u16::from(!field.contains(pos)) * 100 + post.distance(pos).abs_diff(2) as u16
        })?;
        let mut partner = self.recruit(pos);
        partner.duty =
            self.walk_from(pos, 3..=4).map_or(Duty::Guard(pos), |end| Duty::Patrol(pos, end));
        partner.watch.facing = partner.watch.facing.turned_to(pos, post);
        guard.watch.facing = guard.watch.facing.turned_to(post, pos);
        Some(partner)
    }

    fn post_or_patrol(&mut self, index: usize) -> Option<Unit> {
        let pos = self.claim(|_| 0)?;
        let end = self.walk_from(pos, 6..=14).filter(|_| index.is_multiple_of(2));
        Some(Unit {
            duty: end.map_or(Duty::Post(pos), |end| Duty::Patrol(pos, end)),
            ..self.recruit(pos)
        })
    }

    fn walk_from(&self, start: Pos, steps: RangeInclusive<u16>) -> Option<Pos> {
        let around = steps_from(&self.site.terrain, [start]);
        self.vacant
            .iter()
            .copied()
            .find(|&end| around.cost(end).is_some_and(|it| steps.contains(&it)))
    }

    /// Takes the vacant square that is least bad.
    fn claim(&mut self, badness: impl Fn(Pos) -> u16) -> Option<Pos> {
        let index = (0..self.vacant.len()).min_by_key(|&index| badness(self.vacant[index]))?;
        Some(self.vacant.remove(index))
    }

    fn recruit(&mut self, pos: Pos) -> Unit {
        let mut guard = enemy(self.force, pos, &mut self.dice);
        guard.watch.facing = self.site.terrain.facing_a_door(pos);
        guard
    }
}

/// A reinforcement, which hunts wherever it has to.
pub fn reserve(force: &Force, pos: Pos, dice: &mut Dice) -> Unit {
    in_reserve(enemy(force, pos, dice))
}

/// As hardy and as well equipped as one of the squad.
fn assault_trooper(pos: Pos, dice: &mut Dice) -> Unit {
    in_reserve(Unit::recruit(Role::Enemy, SITES.assault.classes.draw(dice), 2, pos, dice))
}

fn in_reserve(unit: Unit) -> Unit {
    Unit {
        role: Role::Reinforcement,
        place: Place::Reserve,
        duty: Duty::Patrol(unit.pos, unit.pos),
        ..unit
    }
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
    if unit.class == Class::AUXILIARY && dice.percent(force.shotgun_chance) {
        kit.iter_mut().filter(|kind| kind.is_gun()).for_each(|gun| *gun = SITES.shotgun);
    }
    unit.issue(kit);
    unit.health = Health::full(unit.health.max() - force.frailty);
    unit
}
