//! A second game that differs from the first in everything that the squad cannot know.

use std::cell::RefCell;

use crate::{
    dice::Dice,
    grid::{Pos, Region, sight},
    mission::{
        rules::{listening::room_beyond, world::World},
        *,
    },
};

const FURNITURE: [Terrain; 5] =
    [Terrain::TABLE, Terrain::CRATE, Terrain::CABINET, Terrain::RUBBLE, Terrain::CHAIR];
const PARTITIONS: [Terrain; 4] =
    [Terrain::WALL, Terrain::CLOSED_DOOR, Terrain::LOCKED_DOOR, Terrain::GLASS];

impl Mission {
    /// Returns the squares that bear on what the squad now sees or overhears. That includes those which
    /// its sight only crosses, since a wall there would be seen.
    pub fn squares_sensed(&self) -> Region {
        let size = self.terrain.size();
        let sensed = RefCell::new(Region::empty(size));
        for unit in self.view(Side::Squad).active() {
            sight::field(size, unit.pos, |pos| {
                sensed.borrow_mut().insert(pos);
                self.terrain.is_opaque(pos, Posture::Standing)
            });
            let mut sensed = sensed.borrow_mut();
            sensed.insert(unit.pos);
            for door in unit.pos.neighbours() {
                if unit.is_stealthy() && self.terrain.terrain(door).is_shut() {
                    let room = room_beyond(&*self.terrain, door, unit.pos);
                    sensed.unite(&room);
                    sensed.unite(&Region::of(size, room.iter().flat_map(Pos::sides)));
                }
            }
        }
        sensed.into_inner()
    }

    /// Returns the same game on the `sensed` squares and on the floor plan, and another everywhere else.
    pub fn twin_beyond(&self, sensed: &Region, dice: &mut Dice) -> Self {
        let size = self.terrain.size();
        let is_hidden = |pos: &Pos| !sensed.contains(*pos) && !size.is_border(*pos);
        let hidden = Region::of(size, size.squares().filter(is_hidden));
        let mut twin = self.clone();
        twin.change_world_in_passing(|world| {
            world.vary_ground(&hidden, dice);
            world.vary_items(&hidden, dice);
        });
        twin.vary_enemies(&hidden, dice);
        if !self.brief.has_floor_plan() {
            twin.vary_rooms(sensed, dice);
        }
        twin.sight.forget_everything();
        assert!(twin.is_sound());
        twin
    }

    fn vary_enemies(&mut self, hidden: &Region, dice: &mut Dice) {
        let is_free =
            |&pos: &Pos| self.terrain[pos] == Terrain::FLOOR && self.standing_at(pos).is_none();
        let mut squares: Vec<_> = hidden.iter().filter(is_free).collect();
        dice.shuffle(&mut squares);
        // A power can be felt from out of sight, and the briefing may name an Officer, so those stay.
        let can_vary = |unit: &Unit| {
            unit.side() == Side::Enemy
                && unit.is_active()
                && hidden.contains(unit.pos)
                && unit.class.power().is_none()
                && unit.class != Class::OFFICER
        };
        for (index, id) in self.ids_where(can_vary).into_iter().enumerate() {
            let unit = self.unit_mut(id);
            unit.pos = squares.pop().unwrap_or(unit.pos);
            unit.class = *dice.pick(&Class::basic()).unwrap();
            unit.kit = Inventory::default();
            unit.health = Health::full(dice.between(5, 30));
            unit.watch.next_move = None;
            if index % 2 == 1 && unit.role != Role::Target {
                unit.place = Place::Left;
            }
        }
    }

    /// Each unseen square goes to a room that has been seen, to a new one or to none.
    fn vary_rooms(&mut self, sensed: &Region, dice: &mut Dice) {
        let size = self.terrain.size();
        let mut charted = self.knowledge[Side::Squad].seen.clone();
        charted.unite(sensed);
        let mut rooms = self.brief.rooms.all().to_vec();
        for room in &mut rooms {
            room.squares =
                Region::of(size, room.squares.iter().filter(|&pos| charted.contains(pos)));
        }
        rooms.retain(|room| !room.squares.is_empty());
        rooms.push(Room { name: "oubliette".into(), squares: Region::empty(size) });
        dice.shuffle(&mut rooms);
        for pos in size.squares().filter(|&pos| !charted.contains(pos)) {
            let index = dice.between(0, rooms.len() as i32) as usize;
            if let Some(room) = rooms.get_mut(index) {
                room.squares.insert(pos);
            }
        }
        self.brief.rooms = rooms.into_iter().collect();
    }
}

impl World<'_> {
    fn vary_ground(&mut self, hidden: &Region, dice: &mut Dice) {
        let has_plan = self.brief.has_floor_plan();
        for pos in hidden.iter() {
            let is_on_the_plan = has_plan && self.terrain[pos].on_floor_plan().is_some();
            if is_on_the_plan || self.units.iter().any(|unit| unit.pos == pos) {
                continue;
            }
            let terrain = match dice.between(0, 3) {
                0 => *dice.pick(&FURNITURE).unwrap(),
                1 if !has_plan => *dice.pick(&PARTITIONS).unwrap(),
                _ => Terrain::FLOOR,
            };
            self.set_terrain(pos, terrain);
        }
        let mut dark: Vec<_> = self.unlit.iter().filter(|&pos| !hidden.contains(pos)).collect();
        for pos in hidden.iter() {
            if dice.percent(30) {
                dark.push(pos);
            }
        }
        self.unlit = Region::of(hidden.size(), dark);
        self.derive_air();
    }

    fn vary_items(&mut self, hidden: &Region, dice: &mut Dice) {
        for pos in hidden.iter() {
            self.change_pile(pos, Vec::clear);
            if dice.percent(10) {
                let kind = *dice.pick(&[ItemKind::CARD, ItemKind::GRENADE]).unwrap();
                self.change_pile(pos, |pile| pile.push(kind.into()));
            }
        }
    }
}
