//! A generated garrison: how many guards there are, where they stand, and the reserves.

use std::ops::RangeInclusive;

use super::{
    CampaignSpec, Spec, acts,
    placement::Positions,
    places::PLACES,
    reach::steps_from,
    sites::Site,
    tables::{EnemyForce, SITES},
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{
        Brief, Class, Duty, Floorplan, Health, ItemKind, Label, MissionType, Nature, Place,
        Posture, Role, Side, Terrain, Unit,
    },
};

/// No enemy starts fewer steps than this from the squad's way in.
const FEWEST_STEPS_FROM_SQUAD: u16 = 7;
/// A patrol's two ends are this many steps apart.
pub const PATROL_STEPS: RangeInclusive<u16> = 6..=14;
/// The partner of an objective's guard strays only this many steps.
const PARTNER_PATROL_STEPS: RangeInclusive<u16> = 5..=8;

pub struct Garrison<'a> {
    site: &'a Site,
    positions: &'a Positions,
    force: &'static EnemyForce,
    dice: Dice,
    /// Squares where an enemy may yet be put, in random order.
    vacant: Vec<Pos>,
}

impl<'a> Garrison<'a> {
    pub fn new(spec: &Spec, site: &'a Site, positions: &'a Positions) -> Self {
        let mut vacant: Vec<Pos> = Vec::new();
        for (index, room) in site.rooms.iter().enumerate() {
            if index != positions.start_room {
                vacant.extend(&room.squares);
            }
        }
        vacant.retain(|&pos| {
            site.terrain[pos] == Terrain::FLOOR
                && positions.depth.cost(pos) >= Some(FEWEST_STEPS_FROM_SQUAD)
                && !positions.objectives.contains(&pos)
                && !pos.sides().any(|side| site.terrain[side].is_doorway())
        });
        let mut dice = Dice::new(spec.seed, "garrison");
        dice.shuffle(&mut vacant);
        Self { site, positions, force: &SITES.forces[spec.difficulty], dice, vacant }
    }

    /// Rolls the target of an assassination.
    pub fn target(&mut self, pos: Pos, name: String) -> Unit {
        let mut officer = Unit::recruit(Role::Target, Class::OFFICER, 2, pos, &mut self.dice);
        officer.watch.facing = self.site.terrain.facing_a_door(pos);
        Unit { name, duty: Duty::Guard(pos), ..officer }
    }

    /// Adds the guards to `units`, and then the reserves.
    pub fn deploy(
        mut self,
        spec: &Spec,
        campaign: &CampaignSpec,
        brief: &Brief,
        units: &mut Vec<Unit>,
    ) {
        let count = self.roll_size(spec, campaign, brief);
        let mut guards = self.guard_objectives(brief.kind, count, SITES.scales[spec.size].pairs);
        while guards.len() < count
            && let Some(guard) = self.post_or_patrol(guards.len())
        {
            guards.push(guard);
        }
        units.extend(guards);
        if self.force.has_waves || brief.second_act.is_some() {
            let on_site = units.iter().filter(|unit| unit.side() == Side::Enemy).count();
            for index in 0..Label::LETTERS.count().saturating_sub(on_site) {
                units.push(self.nth_reserve(index));
            }
        }
    }

    /// The size is worked out in tenths of a guard, and the fraction is the chance of one more.
    fn roll_size(&mut self, spec: &Spec, campaign: &CampaignSpec, brief: &Brief) -> usize {
        let scale = &SITES.scales[spec.size];
        let mut tenths = self.force.enemies[&brief.kind];
        let mut scale_by = |percent: i32| tenths = tenths * percent / 100;
        scale_by(scale.garrison * (100 + campaign.extra_garrison) / 100);
        let place = PLACES.site(brief.site);
        scale_by(place.garrison);
        scale_by(PLACES.foe(brief.foe).garrison[spec.difficulty]);
        if place.open_plan {
            scale_by(self.force.on_open_plan * scale.on_open_plan / 100);
        }
        if let Some(twist) = brief.twist {
            scale_by(twist.spec().garrison);
        }
        let count = ((tenths + self.dice.between(0, 9)) / 10) as usize;
        // One letter is kept for a target.
        count.min(acts::letters_to_spare(brief) - 1)
    }

    /// Posts a guard at each objective, and gives up to `pairs` of them a partner. It tries to leave
    /// one of the `total` for the rest of the site.
    fn guard_objectives(&mut self, kind: MissionType, total: usize, pairs: usize) -> Vec<Unit> {
        let Positions { leads, objectives, depth, .. } = self.positions;
        let mut guarded = if kind.has_cards() { leads.clone() } else { objectives.clone() };
        // With nothing to guard, some hold the far end, so that not all of them come to the squad.
        if guarded.is_empty() {
            guarded.extend(depth.last());
        }
        let mut guards = Vec::new();
        for objective in guarded {
            let paths = steps_from(&self.site.terrain, [objective]);
            // A target's guard stands outside, or neither could ever be taken down unseen.
            let in_sight = self.site.terrain.field(objective, Posture::Standing);
            let is_too_close = |pos| kind == MissionType::Assassination && in_sight.contains(pos);
            let distance =
                |pos| (is_too_close(pos), paths.cost(pos).map_or(u16::MAX, |steps| steps.max(2)));
            if let Some(pos) = self.claim_square(distance) {
                guards.push(Unit { duty: Duty::Guard(pos), ..self.roll_guard(pos) });
            }
        }
        let to_spare = total.saturating_sub(guards.len() + 1).max(1);
        for index in 0..pairs.min(guards.len()).min(to_spare) {
            let partner = self.partner_for(&mut guards[index]);
            guards.extend(partner);
        }
        guards
    }

    /// A partner starts face to face with the guard, so that each watches the other's back, and now
    /// and then steps away.
    fn partner_for(&mut self, guard: &mut Unit) -> Option<Unit> {
        let post = guard.pos;
        let in_sight = self.site.terrain.field(post, Posture::Standing);
        let pos =
            self.claim_square(|pos| (!in_sight.contains(pos), post.distance(pos).abs_diff(2)))?;
        let mut partner = self.roll_guard(pos);
        partner.duty = match self.patrol_end(pos, PARTNER_PATROL_STEPS) {
            Some(end) => Duty::Patrol(pos, end),
            None => Duty::Guard(pos),
        };
        partner.watch.facing = partner.watch.facing.turned_to(pos, post);
        guard.watch.facing = guard.watch.facing.turned_to(post, pos);
        Some(partner)
    }

    /// Every second guard patrols, if it has somewhere to walk to.
    fn post_or_patrol(&mut self, index: usize) -> Option<Unit> {
        if self.vacant.is_empty() {
            return None;
        }
        let pos = self.vacant.remove(0);
        let duty = if index.is_multiple_of(2)
            && let Some(end) = self.patrol_end(pos, PATROL_STEPS)
        {
            Duty::Patrol(pos, end)
        } else {
            Duty::Post(pos)
        };
        Some(Unit { duty, ..self.roll_guard(pos) })
    }

    fn patrol_end(&self, start: Pos, wanted: RangeInclusive<u16>) -> Option<Pos> {
        let paths = steps_from(&self.site.terrain, [start]);
        let is_in_range = |&end: &Pos| paths.cost(end).is_some_and(|steps| wanted.contains(&steps));
        self.vacant.iter().copied().find(is_in_range)
    }

    /// Takes the vacant square with the lowest cost.
    fn claim_square<C: Ord>(&mut self, cost: impl Fn(Pos) -> C) -> Option<Pos> {
        let index = (0..self.vacant.len()).min_by_key(|&index| cost(self.vacant[index]))?;
        Some(self.vacant.remove(index))
    }

    fn roll_guard(&mut self, pos: Pos) -> Unit {
        let mut guard = roll_enemy(self.force, pos, &mut self.dice);
        guard.watch.facing = self.site.terrain.facing_a_door(pos);
        guard
    }

    /// The first reserves are like the guards. Later ones are as hardy and well equipped as the squad.
    fn nth_reserve(&mut self, index: usize) -> Unit {
        let dice = &mut self.dice;
        let pos = dice.pick(&self.vacant).copied().unwrap_or(self.positions.squad[0]);
        if index < SITES.assault.after {
            return roll_reserve(self.force, pos, dice);
        }
        let class = SITES.assault.classes.draw(dice);
        held_in_reserve(Unit::recruit(Role::Enemy, class, 2, pos, dice))
    }
}

/// Rolls a reinforcement, which will enter by the outer wall near `pos`.
pub fn roll_reserve(force: &EnemyForce, pos: Pos, dice: &mut Dice) -> Unit {
    held_in_reserve(roll_enemy(force, pos, dice))
}

fn held_in_reserve(unit: Unit) -> Unit {
    Unit {
        role: Role::Reinforcement,
        place: Place::Reserve,
        duty: Duty::Patrol(unit.pos, unit.pos),
        ..unit
    }
}

pub fn roll_enemy(force: &EnemyForce, pos: Pos, dice: &mut Dice) -> Unit {
    let rank = if dice.percent(force.veteran_chance) { 2 } else { 1 };
    let mut unit = Unit::recruit(Role::Enemy, force.classes.draw(dice), rank, pos, dice);
    let mut kit: Vec<ItemKind> = unit.kit.all().map(|item| item.kind).collect();
    kit.retain(|kind| {
        if kind.spec().armour.is_some() {
            dice.percent(force.armour_chance)
        } else if kind.spec().blast.is_some() {
            dice.percent(force.grenade_chance)
        } else {
            true
        }
    });
    if unit.class == Class::AUXILIARY && dice.percent(force.shotgun_chance) {
        for gun in kit.iter_mut().filter(|kind| kind.is_gun()) {
            *gun = SITES.shotgun;
        }
    }
    unit.issue(kit);
    unit.health = Health::full(unit.health.max() - force.frailty);
    unit
}

/// Returns the ordinary guards who are on the site, conscious, and able to walk about it.
pub fn mobile_guards(units: &mut [Unit]) -> impl Iterator<Item = &mut Unit> {
    units.iter_mut().filter(|unit| {
        unit.role == Role::Enemy && unit.is_active() && !unit.class.is(Nature::Fixed)
    })
}
