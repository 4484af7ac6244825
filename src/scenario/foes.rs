//! A garrison is first rolled from the squad's own classes. This turns it into one of another foe.

use super::{
    LeaderPresence,
    places::{FoeSpec, PLACES},
    reach::{FIXED_UNIT, can_block},
    tables::standard_sites_in,
};
use crate::{
    dice::Dice,
    grid::Grid,
    mission::{Class, Foe, Health, Nature, Place, Role, Side, Terrain, Unit},
};

/// The kinds of unit that a foe has on one site.
pub struct FoeRoster {
    foe: Foe,
    spec: &'static FoeSpec,
    /// Two or three of the foe's kinds, other than its gunman and its leader.
    specials: Vec<Class>,
    /// The site's area, in standard sites.
    scale: usize,
    dice: Dice,
}

impl FoeRoster {
    /// Returns `None` for a foe that has no kinds of its own.
    pub fn roll(foe: Foe, terrain: &Grid<Terrain>, seed: u64) -> Option<Self> {
        if foe.kinds().count() == 0 {
            return None;
        }
        let spec = PLACES.foe(foe);
        let mut dice = Dice::new(seed, "kinds");
        let mut specials: Vec<Class> =
            foe.kinds().filter(|&kind| kind != foe.leader() && kind != foe.gunman()).collect();
        dice.shuffle(&mut specials);
        specials.sort_by_key(|&kind| Some(kind) != spec.always);
        specials.truncate(dice.between(2, 3) as usize);
        Some(Self { foe, spec, specials, scale: standard_sites_in(terrain.size()), dice })
    }

    /// Each special kind takes the place of at least one enemy, and most of the rest become gunmen.
    pub fn replace_enemies(
        mut self,
        units: &mut [Unit],
        terrain: &Grid<Terrain>,
        leader: LeaderPresence,
    ) {
        let mut enemies: Vec<&mut Unit> =
            units.iter_mut().filter(|unit| unit.side() == Side::Enemy).collect();
        self.dice.shuffle(&mut enemies);
        // Any target comes first, and the reserves come last.
        enemies.sort_by_key(|unit| (unit.place == Place::Reserve, unit.role != Role::Target));
        let leader_stands_guard =
            self.dice.percent(self.spec.leader_chance) && leader == LeaderPresence::Possible;

        let mut terrain = terrain.clone();
        let mut fielded = Vec::new();
        for unit in enemies {
            let class = match unit.role {
                Role::Target if leader == LeaderPresence::Absent => self.foe.gunman(),
                Role::Target => self.foe.leader(),
                Role::Enemy if fielded.is_empty() && leader_stands_guard => self.foe.leader(),
                _ => self.pick_class(unit, &fielded, &terrain),
            };
            if class.is(Nature::Fixed) {
                terrain[unit.pos] = FIXED_UNIT;
            }
            fielded.push(class);
            self.replace(unit, class);
        }
    }

    fn pick_class(&mut self, unit: &Unit, fielded: &[Class], terrain: &Grid<Terrain>) -> Class {
        let mut allowed = self.specials.clone();
        allowed.retain(|&class| {
            !self.is_at_limit(class, fielded) && can_take_place_of(class, unit, terrain)
        });
        let missing = allowed.iter().copied().find(|class| !fielded.contains(class));
        let by_chance = match self.dice.pick(&allowed) {
            Some(&special) if self.dice.percent(self.spec.special_chance) => special,
            _ => self.foe.gunman(),
        };
        missing.unwrap_or(by_chance)
    }

    fn is_at_limit(&self, class: Class, fielded: &[Class]) -> bool {
        let count = fielded.iter().filter(|&&other| other == class).count();
        self.spec.most.iter().any(|&(limited, most)| limited == class && count >= most * self.scale)
    }

    fn replace(&mut self, unit: &mut Unit, class: Class) {
        let mut new = Unit::recruit(unit.role, class, unit.rank, unit.pos, &mut self.dice);
        // Only gunmen are frail, so that the other kinds live long enough to use their powers.
        if class == self.foe.gunman() {
            let frailty = unit.stats.full_health() - unit.health.max();
            new.health = Health::full(new.health.max() - frailty);
        }
        let duty = if class.is(Nature::Fixed) { new.duty } else { unit.duty };
        *unit = Unit {
            name: unit.name.clone(),
            place: unit.place,
            watch: unit.watch.clone(),
            duty,
            ..new
        };
    }
}

/// A kind that never moves must not block the way, and a reinforcement must both move and fight.
fn can_take_place_of(class: Class, unit: &Unit, terrain: &Grid<Terrain>) -> bool {
    if unit.place == Place::OnSite {
        !class.is(Nature::Fixed) || can_block(terrain, unit.pos)
    } else {
        !class.is(Nature::Fixed) && !class.is(Nature::Peaceful)
    }
}
