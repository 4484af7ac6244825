//! What a site is known for: its crates, glass, darkness, panels and locks, and names for its rooms.

use super::{
    locks,
    placement::Positions,
    places::{PLACES, SiteSpec},
    reach::{can_block, steps_from},
    sites::{RoomKind, Site},
    tables::{SITES, standard_sites_in},
};
use crate::{
    dice::Dice,
    grid::{Pos, Region},
    mission::Terrain,
};

/// Barriers in a passage are at least this many squares apart.
const APART_IN_A_PASSAGE: i32 = 4;

impl Site {
    /// Adds the finishing touches, and measures the depth of the site again with them in place.
    pub fn dress(&mut self, positions: &mut Positions, dice: &mut Dice) {
        let spec = PLACES.site(self.kind);
        self.stack_crates(spec, dice);
        self.scatter_clutter(spec, positions, dice);
        self.put_up_barriers(positions, dice);
        self.fit_glass(spec, positions, dice);
        self.remove_doors(spec, positions, dice);
        self.turn_off_lights(spec, positions, dice);
        self.hang_alarm_panels(spec, positions, dice);
        self.lock_doors(spec, positions, dice);
        self.name_rooms(spec, dice);
        positions.depth = steps_from(&self.terrain, positions.squad.last().copied());
    }

    /// Crates stand in rows down the hub, with lanes between and across them.
    fn stack_crates(&mut self, spec: &SiteSpec, dice: &mut Dice) {
        for hub in self.rooms.iter().filter(|room| room.is_hub()) {
            for &pos in &hub.squares {
                let is_in_a_row = pos.y % 2 == 0 && pos.x % 4 != 1;
                if is_in_a_row && dice.percent(spec.crates) && can_block(&self.terrain, pos) {
                    self.terrain[pos] = Terrain::CRATE;
                }
            }
        }
    }

    fn scatter_clutter(&mut self, spec: &SiteSpec, positions: &Positions, dice: &mut Dice) {
        for (index, room) in self.rooms.iter().enumerate() {
            if index == positions.start_room || room.kind == RoomKind::SetPiece {
                continue;
            }
            let clutter = if room.is_hub() { &spec.hub_clutter } else { &spec.clutter };
            for &pos in &room.squares {
                let is_clear = positions.objectives.iter().all(|other| other.distance(pos) > 1);
                for &(obstacle, chance) in clutter {
                    if dice.percent(chance) && is_clear && can_block(&self.terrain, pos) {
                        self.terrain[pos] = obstacle;
                    }
                }
            }
        }
    }

    /// Leaves no stretch of open floor without cover. A barrier can be climbed, so it cuts nothing off.
    fn put_up_barriers(&mut self, positions: &Positions, dice: &mut Dice) {
        let mut floor: Vec<Pos> =
            self.terrain.squares_where(|ground| ground == Terrain::FLOOR).collect();
        floor.retain(|pos| !positions.squad.contains(pos) && !positions.objectives.contains(pos));
        dice.shuffle(&mut floor);
        let mut barriers: Vec<Pos> = Vec::new();
        for pos in floor {
            let is_by_a_door = pos.sides().any(|side| self.terrain[side].is_doorway());
            // Nobody can go round a barrier in a passage, so there they are farther apart.
            let is_in_a_passage =
                pos.sides().filter(|&side| self.terrain[side].is_tall()).count() > 1;
            let has_cover = pos.neighbours().any(|other| self.terrain[other].gives_cover())
                || (is_in_a_passage
                    && barriers.iter().any(|other| other.distance(pos) < APART_IN_A_PASSAGE));
            if !is_by_a_door && !has_cover && dice.percent(SITES.barrier_chance) {
                self.terrain[pos] = Terrain::BARRIER;
                barriers.push(pos);
            }
        }
    }

    /// Turns the walls between the hub and some of its rooms into glass.
    fn fit_glass(&mut self, spec: &SiteSpec, positions: &Positions, dice: &mut Dice) {
        for (rooms, wall) in self.shared_walls() {
            if self.includes_hub(rooms)
                && !rooms.contains(&positions.start_room)
                && dice.percent(spec.glass)
            {
                for pos in wall {
                    self.terrain[pos] = Terrain::GLASS;
                }
            }
        }
    }

    /// The squad's room keeps its doors, so that the squad starts unseen.
    fn remove_doors(&mut self, spec: &SiteSpec, positions: &Positions, dice: &mut Dice) {
        let kept = self.squares_around(positions.start_room, Terrain::is_doorway);
        let doors: Vec<Pos> =
            self.terrain.squares_where(|ground| ground == Terrain::CLOSED_DOOR).collect();
        for door in doors {
            if !kept.contains(&door) && dice.percent(spec.open_doorways) {
                self.terrain[door] = Terrain::FLOOR;
            }
        }
    }

    fn turn_off_lights(&mut self, spec: &SiteSpec, positions: &Positions, dice: &mut Dice) {
        for room in 0..self.rooms.len() {
            if !self.rooms[room].is_hub() && room != positions.start_room && dice.percent(spec.dark)
            {
                let floor = self.rooms[room].squares.iter().copied();
                let openings = self.squares_around(room, Terrain::is_walkable);
                self.dark =
                    Region::of(self.terrain.size(), self.dark.iter().chain(floor).chain(openings));
                self.mount_on_wall(room, Terrain::SWITCH, dice);
            }
        }
    }

    fn hang_alarm_panels(&mut self, spec: &SiteSpec, positions: &Positions, dice: &mut Dice) {
        let mut rooms: Vec<usize> =
            (0..self.rooms.len()).filter(|&room| room != positions.start_room).collect();
        dice.shuffle(&mut rooms);
        rooms.truncate(spec.panels * standard_sites_in(self.terrain.size()));
        for room in rooms {
            self.mount_on_wall(room, Terrain::PANEL, dice);
        }
    }

    /// Puts a fixture in an inner wall of a room, where it can be reached.
    fn mount_on_wall(&mut self, room: usize, fixture: Terrain, dice: &mut Dice) {
        let can_stand_at =
            |pos: Pos| self.rooms[room].squares.contains(&pos) && self.terrain[pos].is_walkable();
        let mut walls = self.squares_around(room, |ground| ground == Terrain::WALL);
        walls.retain(|&pos| !self.terrain.size().is_border(pos) && pos.sides().any(can_stand_at));
        if let Some(&pos) = dice.pick(&walls) {
            self.terrain[pos] = fixture;
        }
    }

    fn lock_doors(&mut self, spec: &SiteSpec, positions: &Positions, dice: &mut Dice) {
        let Some(&start) = positions.squad.last() else { return };
        for &room in &positions.strongrooms {
            let doors = self.squares_around(room, |ground| ground == Terrain::CLOSED_DOOR);
            locks::try_locking(&mut self.terrain, &doors, start, &self.rooms[room].squares);
        }
        locks::lock_at_random(&mut self.terrain, spec.locks, start, dice);
    }

    /// When the names run out they are used again with a number, as in "hold 2".
    fn name_rooms(&mut self, spec: &SiteSpec, dice: &mut Dice) {
        let mut names = spec.rooms.clone();
        dice.shuffle(&mut names);
        let mut next_names = names.iter().cycle().enumerate();
        for room in &mut self.rooms {
            if room.is_hub() {
                room.name = spec.hub.clone();
            } else if room.name.is_none()
                && let Some((used, name)) = next_names.next()
            {
                let round = used / names.len() + 1;
                room.name = Some(if round == 1 { name.clone() } else { format!("{name} {round}") });
            }
        }
    }
}
