//! The floor plan in words, as far as it is known.

use crate::{
    grid::{Dir, Paths, Pos, Region},
    mission::{Air, Floorplan, Item, Terrain, View},
    plain::strung,
    text::mission::situation::from_the_squad,
};

pub struct Room {
    squares: Region,
    /// The free square nearest its centre.
    pub middle: Pos,
}

/// In reading order. They are numbered from 1.
pub fn rooms(view: &View) -> Vec<Room> {
    let is_inside = |pos: Pos| view.is_charted(pos) && view.terrain(pos).on_floor_plan().is_none();
    let mut rooms: Vec<Room> = Vec::new();
    for start in view.extent().squares().filter(|&pos| is_inside(pos)) {
        if rooms.iter().any(|room| room.squares.contains(start)) {
            continue;
        }
        let step = |from: Pos, dir: Dir| {
            // Caves open on one another with no door between.
            let is_the_same =
                view.room_at(from + dir).is_none_or(|name| view.room_at(start) == Some(name));
            (!dir.is_diagonal() && is_inside(from + dir) && is_the_same).then_some(1)
        };
        let squares = Region::of(
            view.extent(),
            Paths::flood(view.extent(), [start], step).reached().map(|it| it.0),
        );
        rooms.push(Room { middle: middle(view, &squares).unwrap_or(start), squares });
    }
    rooms
}

pub fn middle(view: &View, squares: &Region) -> Option<Pos> {
    let (first, last) = corners(squares);
    let centre = Pos::new((first.x + last.x) / 2, (first.y + last.y) / 2);
    squares.iter().min_by_key(|&pos| (!view.terrain(pos).is_walkable(), pos.distance(centre)))
}

fn corners(squares: &Region) -> (Pos, Pos) {
    let bounds = |of: fn(Pos) -> i16| {
        squares.iter().map(of).fold((i16::MAX, 0), |(low, high), it| (low.min(it), high.max(it)))
    };
    let ((west, east), (north, south)) = (bounds(|pos| pos.x), bounds(|pos| pos.y));
    (Pos::new(west, north), Pos::new(east, south))
}

pub fn describe_rooms(view: &View) -> Vec<String> {
    let rooms = rooms(view);
    let describe = |(room, number): (&Room, usize)| {
        let (first, last) = corners(&room.squares);
        let seen = match room.squares.iter().filter(|&pos| view.known.seen.contains(pos)).count() {
            0 => "not seen",
            count if count < room.squares.iter().count() => "partly seen",
            _ => "seen",
        };
        let ways_out = doors(view)
            .filter(|door| door.sides().any(|pos| room.squares.contains(pos)))
            .map(|door| {
                let beyond = door
                    .sides()
                    .filter(|&pos| !room.squares.contains(pos))
                    .find_map(|pos| number_of(&rooms, pos));
                format!(
                    "{} at {door}{}",
                    view.terrain(door),
                    beyond.map_or_else(String::new, |it| format!(" to room {it}"))
                )
            });
        let ways_out = ways_out.chain(openings(room, &rooms, view));
        let people = view.active().map(|it| (it.id, it.pos)).chain(
            view.in_view()
                .map(|it| it.figure)
                .filter(|it| it.is_conscious())
                .map(|it| (it.id, it.pos)),
        );
        let people =
            people.filter(|&(_, pos)| room.squares.contains(pos)).map(|(id, _)| view.name(id));
        let leads = view
            .known
            .leads
            .iter()
            .filter(|&&pos| room.squares.contains(pos))
            .map(|pos| format!("a marked cabinet at {pos}"));
        let piles = view.known.items.iter().filter(|(pos, _)| room.squares.contains(**pos));
        let piles = piles.map(|(pos, pile)| {
            let names: Vec<_> = pile.iter().rev().map(Item::to_string).collect();
            format!("{} at {pos}", names.join(", "))
        });
        let name =
            view.room_at(room.middle).map_or_else(String::new, |name| format!(", the {name}"));
        let dark = if view.air(room.middle) == Air::Dark { ", dark" } else { "" };
        format!(
            "Room {number}{name}, from {first} to {last}, {seen}{dark}.{}{}",
            headed("In it", people.chain(leads).chain(piles)),
            headed("Ways out", ways_out)
        )
    };
    rooms.iter().zip(1..).map(describe).collect()
}

/// Where it meets each other room with no door between, as caves do.
fn openings(room: &Room, rooms: &[Room], view: &View) -> Vec<String> {
    let is_free = |pos: &Pos| view.terrain(*pos).is_walkable();
    let is_at_the_edge =
        |pos: &Pos| pos.sides().filter(is_free).any(|side| room.squares.contains(side));
    let opening = |(other, number): (&Room, usize)| {
        let pos = other.squares.iter().filter(is_free).find(is_at_the_edge)?;
        (other.middle != room.middle).then(|| format!("an opening at {pos} to room {number}"))
    };
    rooms.iter().zip(1..).filter_map(opening).collect()
}

/// Nearest the squad first.
pub fn describe_doors(view: &View) -> Vec<String> {
    let (rooms, mut doors) = (rooms(view), doors(view).collect::<Vec<_>>());
    doors.sort_by_key(|door| view.active().map(|unit| unit.pos.distance(*door)).min());
    let describe = |&door: &Pos| {
        let sides = door
            .sides()
            .filter_map(|pos| number_of(&rooms, pos))
            .map(|number| format!("room {number}"));
        format!(
            "At {door}, {}: {}.{}",
            from_the_squad(view, door),
            view.terrain(door),
            headed("It opens on", sides)
        )
    };
    if doors.is_empty() {
        vec!["No door is known.".into()]
    } else {
        doors.iter().map(describe).collect()
    }
}

fn doors(view: &View) -> impl Iterator<Item = Pos> {
    let others = Terrain::all().filter(|&kind| kind.is_doorway() && kind != Terrain::EXIT);
    [Terrain::EXIT].into_iter().chain(others).flat_map(|kind| view.squares_of(kind))
}

pub fn number_of(rooms: &[Room], pos: Pos) -> Option<usize> {
    rooms.iter().position(|room| room.squares.contains(pos)).map(|index| index + 1)
}

fn headed(heading: &str, things: impl Iterator<Item = String>) -> String {
    strung(things, "; ").map_or_else(String::new, |all| format!(" {heading}: {all}."))
}
