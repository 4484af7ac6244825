//! Where the squad comes in, and where the objectives and the loot go.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{
    places::PLACES,
    reach::{can_block, steps_from},
    sites::{RoomKind, Site},
    tables::{Furnishing, RoomPurpose, SITES},
};
use crate::{
    dice::Dice,
    grid::{Paths, Pos},
    mission::{Brief, Item, ItemKind, MissionType, Terrain},
};

/// The squad starts in a room with this many squares.
const START_ROOM_AREA: RangeInclusive<usize> = 6..=21;
const SMALLEST_OBJECTIVE_ROOM: usize = 6;
/// A layout is refused if its farthest room is fewer steps than this from the way in.
const SHALLOWEST_SITE: u16 = 13;
const USUAL_PURPOSES: [RoomPurpose; 4] =
    [RoomPurpose::Office, RoomPurpose::Mess, RoomPurpose::Store, RoomPurpose::Hall];

/// Where the parts of a mission are on its site. Rooms are indices into [`Site::rooms`].
pub struct Positions {
    pub start_room: usize,
    /// The troopers' squares. The last is the way in.
    pub squad: Vec<Pos>,
    /// The steps to each square from the way in.
    pub depth: Paths,
    /// The squares of the hostages, the cards or the target.
    pub objectives: Vec<Pos>,
    /// The cabinets that the briefing marks as places to look for a card.
    pub leads: Vec<Pos>,
    pub items: BTreeMap<Pos, Vec<Item>>,
    /// The rooms that are worth locking.
    pub strongrooms: Vec<usize>,
}

/// Fits a mission into a bare site and furnishes it. Returns `None` if it does not fit.
pub fn place(site: &mut Site, brief: &Brief, dice: &mut Dice) -> Option<Positions> {
    let kind = brief.kind;
    let (start_room, entry) = make_way_in(site, brief, dice)?;
    let objective_rooms = pick_objective_rooms(site, kind, entry, dice)?;
    if objective_rooms.contains(&start_room) {
        return None;
    }
    let mut objectives = Vec::new();
    for &room in &objective_rooms {
        objectives.push(place_objective(site, kind, room, dice)?);
    }

    let taken_rooms = [&objective_rooms[..], &[start_room]].concat();
    let set_pieces = site.add_set_pieces(&taken_rooms, dice);
    let purposes = PLACES.site(site.kind).purposes.as_deref().unwrap_or(&USUAL_PURPOSES);
    let people: &[Pos] = if kind.has_cards() { &[] } else { &objectives };
    for room in 0..site.rooms.len() {
        if room != start_room && site.rooms[room].kind == RoomKind::Ordinary {
            let purpose = if !objective_rooms.contains(&room) {
                *dice.pick(purposes)?
            } else if kind.has_hostages() {
                RoomPurpose::Cell
            } else {
                RoomPurpose::Office
            };
            site.furnish(room, purpose, people, dice);
        }
    }

    let mut items = stock_cabinets(site, dice);
    items.extend(set_pieces.loot);
    let mut leads = Vec::new();
    if kind.has_cards() {
        leads = objectives.clone();
        if kind == MissionType::Retrieval {
            objectives = vec![*dice.pick(&leads)?];
        }
        for &cabinet in &objectives {
            items.entry(cabinet).or_default().push(ItemKind::CARD.into());
        }
    }
    let depth = steps_from(&site.terrain, [entry]);
    let squad = squad_squares(&site.rooms[start_room].squares, &depth);
    let strongrooms = set_pieces.strongrooms;
    Some(Positions { start_room, squad, depth, objectives, leads, items, strongrooms })
}

/// Picks the squad's room toward one end of the site, shuts its doors, and gives it the exit.
/// Returns the room, and the square of it that is beside the outer wall.
fn make_way_in(site: &mut Site, brief: &Brief, dice: &mut Dice) -> Option<(usize, Pos)> {
    let size = site.terrain.size();
    let least_distance = i32::from(size.width.max(size.height)) / 2 - 3;
    let mut candidates = Vec::new();
    for (index, room) in site.rooms.iter().enumerate() {
        if room.kind != RoomKind::Ordinary || !START_ROOM_AREA.contains(&room.squares.len()) {
            continue;
        }
        for &entry in &room.squares {
            if entry.distance(site.centre()) >= least_distance
                && let Some(exit) = entry.sides().find(|&side| size.is_border(side))
            {
                candidates.push((index, entry, exit));
            }
        }
    }
    let &(room, entry, exit) = dice.pick(&candidates)?;
    for door in site.squares_around(room, |ground| ground == Terrain::OPEN_DOOR) {
        site.terrain[door] = Terrain::CLOSED_DOOR;
    }
    if brief.kind.ends_by_leaving() || brief.rules.everyone_out {
        site.terrain[exit] = Terrain::EXIT;
    }
    Some((room, entry))
}

/// Picks rooms deep in the site, each as far as can be from those already picked.
fn pick_objective_rooms(
    site: &Site,
    kind: MissionType,
    entry: Pos,
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let count = match kind {
        MissionType::Annihilation | MissionType::Raid => 0,
        MissionType::Assassination | MissionType::Hostage => 1,
        MissionType::Rescue => SITES.hostages,
        MissionType::Retrieval | MissionType::Heist => SITES.leads,
    };
    let percent = match PLACES.site(site.kind).depth_of_several {
        Some(percent) if count > 1 => percent,
        _ => SITES.depth[&kind],
    };
    let mut candidates = deep_rooms(site, entry, percent)?;
    dice.shuffle(&mut candidates);

    let gap = |a: usize, b: usize| site.rooms[a].squares[0].distance(site.rooms[b].squares[0]);
    let mut picked: Vec<usize> = Vec::new();
    for _ in 0..count {
        let gap_to_nearest = |room: usize| picked.iter().map(|&other| gap(room, other)).min();
        let best = (0..candidates.len()).max_by_key(|&index| gap_to_nearest(candidates[index]))?;
        picked.push(candidates.swap_remove(best));
    }
    Some(picked)
}

/// Returns the rooms that could hold an objective and are at least `percent` of the way to the
/// farthest of them, or `None` if the site is too shallow.
fn deep_rooms(site: &Site, entry: Pos, percent: u16) -> Option<Vec<usize>> {
    let paths = steps_from(&site.terrain, [entry]);
    let mut depths = Vec::new();
    for (index, room) in site.rooms.iter().enumerate() {
        if room.kind == RoomKind::Ordinary
            && room.squares.len() >= SMALLEST_OBJECTIVE_ROOM
            && let Some(steps) = room.squares.iter().filter_map(|&pos| paths.cost(pos)).min()
        {
            depths.push((index, steps));
        }
    }
    let deepest = depths.iter().map(|&(_, steps)| steps).max()?;
    if deepest < SHALLOWEST_SITE {
        return None;
    }
    depths.retain(|&(_, steps)| steps >= deepest * percent / 100);
    Some(depths.into_iter().map(|(index, _)| index).collect())
}

/// Puts a cabinet for a card in the room, or finds a square for a person.
fn place_objective(
    site: &mut Site,
    kind: MissionType,
    room: usize,
    dice: &mut Dice,
) -> Option<Pos> {
    if kind.has_cards() {
        return site.put_furniture(room, Furnishing::Cabinet, &[], dice);
    }
    let mut squares = site.rooms[room].squares.clone();
    squares.retain(|&pos| can_block(&site.terrain, pos));
    dice.pick(&squares).copied()
}

fn stock_cabinets(site: &Site, dice: &mut Dice) -> BTreeMap<Pos, Vec<Item>> {
    let loot = PLACES.site(site.kind).loot.as_ref().unwrap_or(&PLACES.loot);
    let mut items = BTreeMap::new();
    for cabinet in site.terrain.squares_where(|ground| ground == Terrain::CABINET) {
        if dice.percent(SITES.loot_chance) {
            items.insert(cabinet, vec![loot.draw(dice).into()]);
        }
    }
    items
}

/// Returns the four squares of the room that are nearest to the way in, with the first trooper's
/// farthest from it.
fn squad_squares(room: &[Pos], depth: &Paths) -> Vec<Pos> {
    let nearest_first = depth.reached().map(|(pos, _)| pos);
    let mut squares: Vec<Pos> = nearest_first.filter(|pos| room.contains(pos)).take(4).collect();
    squares.reverse();
    squares
}
