//! Where the squad is believed to be, what it covers from there, and the ways in.

use serde::{Deserialize, Serialize};

use crate::{
    ai::belief::within_steps,
    grid::{Dir, Paths, Pos, Region},
    mission::{Floorplan, MarkKind, Posture, Sound, Terrain, Trace, View},
};

/// How many steps from a trooper its room is taken to go on.
const ROOM_RADIUS: u16 = 6;
/// How many steps a trooper can take and still shoot.
const STEP_OUT: u16 = 3;

// A guard that is going round the squad adds these to the move points of a square.
const THROUGH_THE_ROOM: u16 = 40;
const UNDER_THEIR_GUNS: u16 = 6;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SquadEstimate {
    /// Where the troopers were last seen, or heard.
    pub squares: Vec<Pos>,
    /// The squares around them, as far as the doors and including those.
    pub room: Region,
    /// The squares that are in their sight now.
    pub watched: Region,
    /// The squares that would be in their sight, were one of them to step out.
    pub threatened: Region,
}

/// A door or a breach of the squad's room.
pub struct Entrance {
    pub door: Pos,
    /// The move points to it from every square, by [`SquadEstimate::way_round`].
    pub distances: Paths,
}

impl SquadEstimate {
    /// Goes by the latest news, or failing that by the `earlier` squares that have not been found empty.
    pub fn locate(view: &View, earlier: &[Pos]) -> Self {
        let squares = whereabouts(view, earlier);
        let firing_positions = within_steps(view, squares.iter().copied(), STEP_OUT);
        Self {
            room: room_around(view, &squares),
            watched: seen_from(view, squares.iter().copied()),
            threatened: seen_from(view, firing_positions.iter()),
            squares,
        }
    }

    pub fn is_known(&self) -> bool {
        !self.squares.is_empty()
    }

    pub fn entrances(&self, view: &View) -> Vec<Entrance> {
        let is_an_entrance = |&pos: &Pos| {
            let terrain = view.terrain(pos);
            terrain.is_shut() || terrain == Terrain::OPEN_DOOR || is_a_breach(view, pos)
        };
        self.room
            .iter()
            .filter(is_an_entrance)
            .map(|door| Entrance { door, distances: self.way_round(view, door) })
            .collect()
    }

    /// Returns the move points to a square, by ways that keep out of the squad's room and sight.
    pub fn way_round(&self, view: &View, goal: Pos) -> Paths {
        view.distances_to([goal], |pos| {
            if pos == goal {
                0
            } else if self.room.contains(pos) {
                THROUGH_THE_ROOM
            } else if self.watched.contains(pos) {
                UNDER_THEIR_GUNS
            } else {
                0
            }
        })
    }
}

/// Whether a square is a hole in a wall, which serves as a door.
pub fn is_a_breach(view: &View, pos: Pos) -> bool {
    let is_walled = |dir: Dir| view.terrain(pos + dir).is_partition();
    let is_in_a_wall = (is_walled(Dir::North) && is_walled(Dir::South))
        || (is_walled(Dir::East) && is_walled(Dir::West));
    view.terrain(pos) == Terrain::RUBBLE && is_in_a_wall
}

fn room_around(view: &View, troopers: &[Pos]) -> Region {
    let step = |from: Pos, dir: Dir| {
        let is_threshold = view.terrain(from).is_doorway() || is_a_breach(view, from);
        // A trooper in a doorway is in the rooms on both sides.
        let goes_on = !is_threshold || troopers.contains(&from);
        (goes_on && view.allows_step(from, dir)).then_some(1)
    };
    let starts = troopers.iter().copied();
    let paths = Paths::search(view.extent(), starts, step, |_, cost| cost > ROOM_RADIUS);
    Region::of(view.extent(), paths.reached().map(|(pos, _)| pos))
}

fn seen_from(view: &View, squares: impl Iterator<Item = Pos>) -> Region {
    let mut seen = Region::empty(view.extent());
    for pos in squares {
        seen.unite(&view.field(pos, Posture::Standing));
    }
    seen
}

fn whereabouts(view: &View, earlier: &[Pos]) -> Vec<Pos> {
    let seen: Vec<_> = view
        .known
        .contacts
        .iter()
        .filter(|contact| contact.is_threat() && contact.trace != Trace::Lost)
        .map(|contact| contact.figure.pos)
        .collect();
    if !seen.is_empty() {
        return seen;
    }
    let remembered: Vec<_> =
        earlier.iter().copied().filter(|&pos| could_hide_someone(view, pos)).collect();
    // A noise is placed only roughly, so one that is close to what is remembered is no news.
    let is_news =
        |heard: Pos| remembered.iter().all(|old| old.distance(heard) > i32::from(STEP_OUT));
    match last_heard(view) {
        Some(heard) if is_news(heard) => vec![heard],
        _ => remembered,
    }
}

/// Returns a square that the squad's latest noise may have come from.
fn last_heard(view: &View) -> Option<Pos> {
    let noise = view.known.marks.iter().rfind(|mark| {
        matches!(mark.kind, MarkKind::Blip | MarkKind::Noise(Sound::Gunfire | Sound::Footsteps))
    })?;
    [noise.pos].into_iter().chain(noise.pos.neighbours()).find(|&pos| could_hide_someone(view, pos))
}

fn could_hide_someone(view: &View, pos: Pos) -> bool {
    view.terrain(pos).is_walkable() && !view.known.swept.contains(pos)
}
