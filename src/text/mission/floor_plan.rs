//! The floor plan in words, as far as it is known.

use super::situation::from_the_squad;
use crate::{
    grid::{Dir, Paths, Pos, Region},
    mission::{Air, Floorplan, Item, Terrain, View},
    plain::joined_by,
};

pub struct Room {
    squares: Region,
    /// The free square nearest the room's centre.
    pub middle: Pos,
}

/// Finds the known rooms, in reading order. A listener knows them by their numbers, from 1.
pub fn rooms(view: &View) -> Vec<Room> {
    let is_inside = |pos: Pos| view.is_charted(pos) && view.terrain(pos).on_floor_plan().is_none();
    let mut rooms: Vec<Room> = Vec::new();
    for start in view.extent().squares().filter(|&pos| is_inside(pos)) {
        if number_of(&rooms, start).is_some() {
            continue;
        }
        let step = |from: Pos, dir: Dir| {
            // Caves open on one another with no door between, so only their names divide them.
            let is_the_same =
                view.room_at(from + dir).is_none_or(|name| view.room_at(start) == Some(name));
            (!dir.is_diagonal() && is_inside(from + dir) && is_the_same).then_some(1)
        };
        let flood = Paths::flood(view.extent(), [start], step);
        let squares = Region::of(view.extent(), flood.reached().map(|(pos, _)| pos));
        rooms.push(Room { middle: middle(view, &squares).unwrap_or(start), squares });
    }
    rooms
}

/// Returns the number of the room that a square is in.
pub fn number_of(rooms: &[Room], pos: Pos) -> Option<usize> {
    rooms.iter().position(|room| room.squares.contains(pos)).map(|index| index + 1)
}

/// Returns the square nearest the centre of a region, preferring one that can be stood on.
pub fn middle(view: &View, squares: &Region) -> Option<Pos> {
    let (first, last) = corners(squares);
    let centre = Pos::new((first.x + last.x) / 2, (first.y + last.y) / 2);
    squares.iter().min_by_key(|&pos| (!view.terrain(pos).is_walkable(), pos.distance(centre)))
}

/// Returns the north-west and south-east corners of the box around a region.
fn corners(squares: &Region) -> (Pos, Pos) {
    let mut north_west = Pos::new(i16::MAX, i16::MAX);
    let mut south_east = Pos::new(0, 0);
    for Pos { x, y } in squares.iter() {
        north_west = Pos::new(north_west.x.min(x), north_west.y.min(y));
        south_east = Pos::new(south_east.x.max(x), south_east.y.max(y));
    }
    (north_west, south_east)
}

pub fn describe_rooms(view: &View) -> Vec<String> {
    let rooms = rooms(view);
    let mut lines = Vec::new();
    for (room, number) in rooms.iter().zip(1..) {
        let mut line = format!("Room {number}");
        if let Some(name) = view.room_at(room.middle) {
            line += &format!(", the {name}");
        }
        let (first, last) = corners(&room.squares);
        line += &format!(", from {first} to {last}, {}", how_much_is_seen(view, room));
        if view.air(room.middle) == Air::Dark {
            line += ", dark";
        }
        line += ".";
        add_list(&mut line, "In it", contents(view, room));
        let ways_out = [doors_out(view, room, &rooms), openings(view, room, &rooms)].concat();
        add_list(&mut line, "Ways out", ways_out);
        lines.push(line);
    }
    lines
}

fn how_much_is_seen(view: &View, room: &Room) -> &'static str {
    let seen = room.squares.iter().filter(|&pos| view.known.seen.contains(pos)).count();
    if seen == 0 {
        "not seen"
    } else if seen < room.squares.iter().count() {
        "partly seen"
    } else {
        "seen"
    }
}

/// Lists the people, the marked cabinets and the piles that are known to be in a room.
fn contents(view: &View, room: &Room) -> Vec<String> {
    let mut things = Vec::new();
    for unit in view.active().filter(|unit| room.squares.contains(unit.pos)) {
        things.push(view.name(unit.id));
    }
    for figure in view.in_view().map(|contact| contact.figure) {
        if figure.is_conscious() && room.squares.contains(figure.pos) {
            things.push(view.name(figure.id));
        }
    }
    for pos in view.known.leads.iter().filter(|&&pos| room.squares.contains(pos)) {
        things.push(format!("a marked cabinet at {pos}"));
    }
    for (&pos, pile) in &view.known.items {
        if room.squares.contains(pos) {
            let names: Vec<_> = pile.iter().rev().map(Item::to_string).collect();
            things.push(format!("{} at {pos}", names.join(", ")));
        }
    }
    things
}

fn doors_out(view: &View, room: &Room, rooms: &[Room]) -> Vec<String> {
    let mut ways = Vec::new();
    for door in doors(view).filter(|door| door.sides().any(|pos| room.squares.contains(pos))) {
        let mut way = format!("{} at {door}", view.terrain(door));
        let mut far_sides = door.sides().filter(|&pos| !room.squares.contains(pos));
        if let Some(number) = far_sides.find_map(|pos| number_of(rooms, pos)) {
            way += &format!(" to room {number}");
        }
        ways.push(way);
    }
    ways
}

/// Lists where a room meets each other room with no door between, as caves do.
fn openings(view: &View, room: &Room, rooms: &[Room]) -> Vec<String> {
    let is_free = |pos: &Pos| view.terrain(*pos).is_walkable();
    let is_beside_the_room =
        |pos: &Pos| pos.sides().filter(is_free).any(|side| room.squares.contains(side));
    let mut ways = Vec::new();
    for (other, number) in rooms.iter().zip(1..) {
        if other.middle != room.middle
            && let Some(pos) = other.squares.iter().filter(is_free).find(is_beside_the_room)
        {
            ways.push(format!("an opening at {pos} to room {number}"));
        }
    }
    ways
}

/// Describes each known door, with the nearest to the squad first.
pub fn describe_doors(view: &View) -> Vec<String> {
    let rooms = rooms(view);
    let mut doors: Vec<_> = doors(view).collect();
    if doors.is_empty() {
        return vec!["No door is known.".into()];
    }
    doors.sort_by_key(|door| view.active().map(|unit| unit.pos.distance(*door)).min());
    let describe = |door: Pos| {
        let mut line =
            format!("At {door}, {}: {}.", from_the_squad(view, door), view.terrain(door));
        let sides = door.sides().filter_map(|pos| number_of(&rooms, pos));
        add_list(&mut line, "It opens on", sides.map(|number| format!("room {number}")));
        line
    };
    doors.into_iter().map(describe).collect()
}

/// Returns every known doorway, with the exits first.
fn doors(view: &View) -> impl Iterator<Item = Pos> {
    let others = Terrain::all().filter(|&kind| kind.is_doorway() && kind != Terrain::EXIT);
    [Terrain::EXIT].into_iter().chain(others).flat_map(|kind| view.squares_of(kind))
}

/// Adds a sentence that lists some things under a heading, unless there are none.
fn add_list(line: &mut String, heading: &str, things: impl IntoIterator<Item = String>) {
    if let Some(list) = joined_by(things, "; ") {
        *line += &format!(" {heading}: {list}.");
    }
}
