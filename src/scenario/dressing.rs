//! What a real site is known for: its glass, crates, locks, panels and darkness, and names for its rooms.

use super::{
    placement::Posts,
    sites::{Site, Use, can_block},
    steps_from,
    tables::{PLACES, SiteSpec},
};
use crate::{
    dice::Dice,
    grid::{Grid, Pos, Region},
    mission::{Floorplan, Terrain},
};

/// The squares of a standard site, which counts of things are given for.
pub const STANDARD_AREA: i32 = 250;

impl Site {
    pub fn dress(&mut self, posts: &mut Posts, dice: &mut Dice) {
        let place = PLACES.of(self.kind);
        self.stack_crates(place, dice);
        self.clutter(place, posts, dice);
        self.glaze(place, posts, dice);
        self.open_doorways(place, posts, dice);
        for room in 0..self.rooms.len() {
            if self.rooms[room].used_as != Use::Hub
                && room != posts.start_room
                && dice.percent(place.dark)
            {
                self.darken(room, dice);
            }
        }
        self.hang_panels(place, posts, dice);
        self.lock_up(place, posts, dice);
        self.name_rooms(place, dice);
        posts.depth = steps_from(&self.terrain, posts.squad.last().copied());
    }

    /// In rows down the hall, with lanes between.
    fn stack_crates(&mut self, place: &SiteSpec, dice: &mut Dice) {
        let hubs = self.rooms.iter().filter(|room| room.used_as == Use::Hub);
        for &pos in hubs.flat_map(|hub| &hub.squares).filter(|pos| pos.y % 2 == 0 && pos.x % 4 != 1)
        {
            if dice.percent(place.stacks) && can_block(&self.terrain, pos) {
                self.terrain[pos] = Terrain::CRATE;
            }
        }
    }

    fn clutter(&mut self, place: &SiteSpec, posts: &Posts, dice: &mut Dice) {
        let rooms = self.rooms.iter().enumerate().filter(|&(index, _)| index != posts.start_room);
        for (_, room) in rooms.filter(|(_, room)| room.used_as != Use::SetPiece) {
            let pieces = if room.used_as == Use::Hub { &place.hub_clutter } else { &place.clutter };
            for (&pos, &(ground, chance)) in
                room.squares.iter().flat_map(|pos| pieces.iter().map(move |it| (pos, it)))
            {
                let is_clear = posts.objectives.iter().all(|objective| objective.distance(pos) > 1);
                if dice.percent(chance) && is_clear && can_block(&self.terrain, pos) {
                    self.terrain[pos] = ground;
                }
            }
        }
    }

    /// The walls between the hub and some of its rooms.
    fn glaze(&mut self, place: &SiteSpec, posts: &Posts, dice: &mut Dice) {
        for (rooms, squares) in self.shared_walls() {
            let is_a_front = rooms.iter().any(|&room| self.rooms[room].used_as == Use::Hub);
            if is_a_front && !rooms.contains(&posts.start_room) && dice.percent(place.glass) {
                squares.into_iter().for_each(|pos| self.terrain[pos] = Terrain::GLASS);
            }
        }
    }

    fn open_doorways(&mut self, place: &SiteSpec, posts: &Posts, dice: &mut Dice) {
        let kept = self.around(posts.start_room, Terrain::is_doorway);
        for door in
            Vec::from_iter(self.terrain.squares_where(|ground| ground == Terrain::CLOSED_DOOR))
        {
            if !kept.contains(&door) && dice.percent(place.open_doorways) {
                self.terrain[door] = Terrain::FLOOR;
            }
        }
    }

    fn darken(&mut self, room: usize, dice: &mut Dice) {
        let squares =
            self.rooms[room].squares.iter().copied().chain(self.around(room, Terrain::is_walkable));
        self.dark = Region::of(self.terrain.size(), self.dark.iter().chain(squares));
        self.mount(room, Terrain::SWITCH, dice);
    }

    fn hang_panels(&mut self, place: &SiteSpec, posts: &Posts, dice: &mut Dice) {
        let mut rooms: Vec<_> =
            (0..self.rooms.len()).filter(|&room| room != posts.start_room).collect();
        dice.shuffle(&mut rooms);
        let count = place.panels * (self.terrain.size().area() as i32 / STANDARD_AREA).max(1);
        rooms
            .into_iter()
            .take(count as usize)
            .for_each(|room| self.mount(room, Terrain::PANEL, dice));
    }

    /// Puts a fixture in an inner wall of a room, where it can be reached.
    fn mount(&mut self, room: usize, fixture: Terrain, dice: &mut Dice) {
        let mut walls = self.around(room, |ground| ground == Terrain::WALL);
        let is_faced = |side: Pos| {
            self.rooms[room].squares.contains(&side) && self.terrain[side].is_walkable()
        };
        walls.retain(|&pos| !self.terrain.size().is_border(pos) && pos.sides().any(is_faced));
        if let Some(&pos) = dice.pick(&walls) {
            self.terrain[pos] = fixture;
        }
    }

    fn lock_up(&mut self, place: &SiteSpec, posts: &Posts, dice: &mut Dice) {
        let Some(&start) = posts.squad.last() else { return };
        for &room in &posts.strongrooms {
            let doors = self.around(room, |ground| ground == Terrain::CLOSED_DOOR);
            lock(&mut self.terrain, &doors, start, &self.rooms[room].squares);
        }
        lock_some(&mut self.terrain, place.locks, start, dice);
    }

    fn name_rooms(&mut self, place: &SiteSpec, dice: &mut Dice) {
        let mut names = place.rooms.clone();
        dice.shuffle(&mut names);
        let numbered = (1..).flat_map(|round| {
            names
                .iter()
                .map(move |name| if round == 1 { name.clone() } else { format!("{name} {round}") })
        });
        let (hubs, rest): (Vec<_>, Vec<_>) =
            self.rooms.iter_mut().partition(|room| room.used_as == Use::Hub);
        hubs.into_iter().for_each(|hub| hub.name = place.hub.clone());
        rest.into_iter()
            .filter(|room| room.name.is_none())
            .zip(numbered)
            .for_each(|(room, name)| room.name = Some(name));
    }
}

/// Locks some doors, each only if there is another way round it.
pub fn lock_some(terrain: &mut Grid<Terrain>, chance: i32, start: Pos, dice: &mut Dice) {
    for door in Vec::from_iter(terrain.squares_where(|ground| ground == Terrain::CLOSED_DOOR)) {
        if dice.percent(chance) {
            lock(terrain, &[door], start, &[]);
        }
    }
}

/// Locks some doors, unless that cuts off anything but what is `optional`.
fn lock(terrain: &mut Grid<Terrain>, doors: &[Pos], start: Pos, optional: &[Pos]) {
    let (before, mut locked) = (steps_from(terrain, [start]), terrain.clone());
    doors.iter().for_each(|&door| locked[door] = Terrain::LOCKED_DOOR);
    let after = steps_from(&locked, [start]);
    let is_kept = |(pos, _): (Pos, u16)| {
        after.cost(pos).is_some() || !locked.is_passable(pos) || optional.contains(&pos)
    };
    if before.reached().all(is_kept) {
        *terrain = locked;
    }
}
