//! Making a garrison of mutineers into one of another foe, and hanging its cameras.

use super::{
    Leader,
    dressing::STANDARD_AREA,
    placement::Posts,
    sites::{Site, can_block},
    tables::{FoeSpec, PLACES},
};
use crate::{
    dice::Dice,
    grid::{Grid, Pos},
    mission::{Class, Duty, Floorplan, Foe, Health, Nature, Place, Role, Side, Terrain, Unit},
};

/// How many steps from the squad's way in a camera is at least.
const UNWATCHED: u16 = 6;
/// What a fixed unit counts as: it is in the way, and must not be walled in.
pub const FIXED: Terrain = Terrain::TERMINAL;

/// The foe's kinds on one site.
pub struct FoeRoster {
    foe: Foe,
    host: &'static FoeSpec,
    kinds: Vec<Class>,
    /// The site's area, in standard sites.
    scale: usize,
    dice: Dice,
}

impl FoeRoster {
    /// Two or three of its own kinds, unless it has none.
    pub fn of(foe: Foe, terrain: &Grid<Terrain>, seed: u64) -> Option<Self> {
        let host = (foe != Foe::Mutineers).then(|| PLACES.foes.get(&foe))??;
        let (mut dice, mut kinds) = (
            Dice::new(seed, "kinds"),
            Vec::from_iter(foe.kinds().filter(|&it| it != foe.leader() && it != foe.gunman())),
        );
        dice.shuffle(&mut kinds);
        kinds.sort_by_key(|&kind| Some(kind) != host.always);
        kinds.truncate(dice.between(2, 3) as usize);
        let scale = (terrain.size().area() / STANDARD_AREA as usize).max(1);
        Some(Self { foe, host, kinds, scale, dice })
    }

    /// Each of its kinds takes the place of one guard at least, and the rest are plain gunmen.
    pub fn take_over(mut self, units: &mut [Unit], terrain: &Grid<Terrain>, leader: Leader) {
        let mut order: Vec<_> =
            (0..units.len()).filter(|&index| units[index].side() == Side::Enemy).collect();
        self.dice.shuffle(&mut order);
        order.sort_by_key(|&index| {
            (units[index].place == Place::Reserve, units[index].role != Role::Target)
        });
        let (mut fielded, mut blocked) = (Vec::new(), terrain.clone());
        let has_a_leader = self.dice.percent(self.host.leader) && leader == Leader::About;
        for (turn, index) in order.into_iter().enumerate() {
            let unit = &mut units[index];
            let class = match unit.role {
                Role::Target if leader == Leader::Away => self.foe.gunman(),
                Role::Target => self.foe.leader(),
                Role::Enemy if turn == 0 && has_a_leader => self.foe.leader(),
                _ => self.pick(unit, &fielded, &blocked),
            };
            if class.is(Nature::Fixed) {
                blocked[unit.pos] = FIXED;
            }
            fielded.push(class);
            self.replace(unit, class);
        }
    }

    fn pick(&mut self, unit: &Unit, fielded: &[Class], terrain: &Grid<Terrain>) -> Class {
        let count = |class: Class| fielded.iter().filter(|&&it| it == class).count();
        let suits = |class: &Class| {
            let is_capped = self
                .host
                .most
                .iter()
                .any(|&(it, most)| it == *class && count(it) >= most * self.scale);
            let has_room = unit.place == Place::OnSite && can_block(terrain, unit.pos);
            !is_capped
                && (has_room || !class.is(Nature::Fixed))
                && (unit.place == Place::OnSite || !class.is(Nature::Peaceful))
        };
        let open: Vec<_> = self.kinds.iter().copied().filter(suits).collect();
        let missing = open.iter().copied().find(|&class| count(class) == 0);
        let own =
            missing.or(self.dice.pick(&open).copied().filter(|_| self.dice.percent(self.host.own)));
        own.unwrap_or(self.foe.gunman())
    }

    fn replace(&mut self, unit: &mut Unit, class: Class) {
        let mut new = Unit::recruit(unit.role, class, unit.rank, unit.pos, &mut self.dice);
        if class.spec().health.is_none() && class != self.foe.leader() {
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

/// In corners, or failing that along walls, each in a room of its own.
pub fn cameras(site: &Site, posts: &Posts, units: &[Unit], dice: &mut Dice) -> Vec<Unit> {
    let wanted =
        PLACES.of(site.kind).cameras * (site.terrain.size().area() as i32 / STANDARD_AREA).max(1);
    let mut terrain = site.terrain.clone();
    let is_taken = |pos: Pos| {
        units.iter().any(|unit| {
            unit.pos.distance(pos) <= 1 || matches!(unit.duty, Duty::Patrol(_, end) if end == pos)
        })
    };
    let walls =
        |pos: Pos| pos.sides().filter(|&side| site.terrain.terrain(side).is_partition()).count();
    let mut rooms: Vec<_> = site.rooms.iter().collect();
    dice.shuffle(&mut rooms);
    rooms.sort_by_key(|room| room.used_as != super::sites::Use::Hub);
    let hang = |room: &super::sites::Room| {
        let is_spare = |&pos: &Pos| {
            posts.depth.cost(pos) >= Some(UNWATCHED) && !is_taken(pos) && can_block(&terrain, pos)
        };
        let pos = room.squares.iter().copied().filter(is_spare).max_by_key(|&pos| walls(pos))?;
        terrain[pos] = FIXED;
        let mut camera = Unit::recruit(Role::Enemy, Class::CAMERA, 1, pos, dice);
        camera.watch.facing = site.terrain.facing_a_door(pos);
        Some(camera)
    };
    rooms.into_iter().filter_map(hang).take(wanted as usize).collect()
}
