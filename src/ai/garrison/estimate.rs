//! Where the squad is believed to be, what it covers from there, and the ways in.

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Dir, Paths, Pos, Region},
    mission::{Floorplan, MarkKind, Posture, Sound, Terrain, Trace, View},
};

/// How many steps from a trooper its room is taken to go on.
const ROOM: u16 = 6;
/// How many steps a trooper can take and still shoot.
const STEP_OUT: u16 = 3;
/// What a square adds to a way round, in move points.
const THROUGH_THE_ROOM: u16 = 40;
const UNDER_THEIR_GUNS: u16 = 6;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SquadEstimate {
    /// Where its members were last seen, or heard.
    pub squares: Vec<Pos>,
    pub room: Region,
    /// In their sight now.
    pub watched: Region,
    /// In their sight, were one of them to step out.
    pub threatened: Region,
}

impl SquadEstimate {
    /// By the latest news, or failing that wherever it `was` that has not been found empty.
    pub fn locate(view: &View, was: &[Pos]) -> Self {
        let squares = whereabouts(view, was);
        let size = view.extent();
        let within = |steps: u16, may_leave: &dyn Fn(Pos) -> bool| {
            let step =
                |from: Pos, dir: Dir| (may_leave(from) && view.allows_step(from, dir)).then_some(1);
            let paths = Paths::search(size, squares.iter().copied(), step, |_, cost| cost > steps);
            paths.reached().map(|(pos, _)| pos).collect::<Vec<_>>()
        };
        let seen_from = |eyes: &[Pos]| {
            eyes.iter().fold(Region::empty(size), |mut all, &pos| {
                all.unite(&view.field(pos, Posture::Standing));
                all
            })
        };
        let room = within(ROOM, &|pos| {
            !view.terrain(pos).is_doorway() && !is_a_breach(view, pos) || squares.contains(&pos)
        });
        let (watched, threatened) = (seen_from(&squares), seen_from(&within(STEP_OUT, &|_| true)));
        Self { room: Region::of(size, room), watched, threatened, squares }
    }

    pub fn is_known(&self) -> bool {
        !self.squares.is_empty()
    }

    /// Each door or breach of the room, with the move points to it from outside.
    pub fn ways_in(&self, view: &View) -> Vec<(Pos, Paths)> {
        let is_door = |&pos: &Pos| {
            view.terrain(pos).is_shut()
                || view.terrain(pos) == Terrain::OPEN_DOOR
                || is_a_breach(view, pos)
        };
        self.room.iter().filter(is_door).map(|door| (door, self.way_round(view, door))).collect()
    }

    /// The move points to a square, keeping out of the squad's room and sight.
    pub fn way_round(&self, view: &View, goal: Pos) -> Paths {
        view.distances_to([goal], |pos| match pos {
            _ if pos == goal => 0,
            _ if self.room.contains(pos) => THROUGH_THE_ROOM,
            _ => UNDER_THEIR_GUNS * u16::from(self.watched.contains(pos)),
        })
    }
}

/// A hole in a wall, which serves as a door.
pub fn is_a_breach(view: &View, pos: Pos) -> bool {
    let is_walled = |dir: Dir| view.terrain(pos + dir).is_partition();
    view.terrain(pos) == Terrain::RUBBLE
        && ([Dir::North, Dir::South].into_iter().all(is_walled)
            || [Dir::East, Dir::West].into_iter().all(is_walled))
}

fn whereabouts(view: &View, was: &[Pos]) -> Vec<Pos> {
    let known = view.known;
    let sightings =
        known.contacts.iter().filter(|contact| contact.is_threat() && contact.trace != Trace::Lost);
    let seen: Vec<_> = sightings.map(|contact| contact.figure.pos).collect();
    let is_unchecked = |pos: &Pos| view.terrain(*pos).is_walkable() && !known.swept.contains(*pos);
    // A noise is placed only roughly.
    let is_telling =
        |kind| matches!(kind, MarkKind::Blip | MarkKind::Noise(Sound::Gunfire | Sound::Footsteps));
    let noise = known.marks.iter().rfind(|mark| is_telling(mark.kind));
    let heard = noise
        .and_then(|mark| [mark.pos].into_iter().chain(mark.pos.neighbours()).find(is_unchecked));
    let remembered: Vec<_> = was.iter().copied().filter(is_unchecked).collect();
    let is_news = |pos: &Pos| remembered.iter().all(|old| old.distance(*pos) > i32::from(STEP_OUT));
    match heard.filter(is_news) {
        _ if !seen.is_empty() => seen,
        Some(pos) => vec![pos],
        None => remembered,
    }
}
