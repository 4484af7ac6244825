//! Where the squad comes in, and where the objectives and the loot go.

use std::collections::BTreeMap;

use super::{
    set_pieces::Staged,
    sites::{Site, Use, can_block},
    steps_from,
    tables::{Furnishing, PLACES, Purpose, SITES},
};
use crate::{
    dice::Dice,
    grid::{Paths, Pos},
    mission::{Brief, Item, ItemKind, MissionType, SiteKind, Terrain},
};

/// The least floor that the squad's room or an objective's may have.
const ROOMY: usize = 6;
/// A real site has fewer rooms to choose from, so its objectives need lie only this deep, in percent.
const DEEP_ENOUGH: u16 = 55;
const USUAL: [Purpose; 4] = [Purpose::Office, Purpose::Mess, Purpose::Store, Purpose::Hall];

pub struct Posts {
    pub start_room: usize,
    pub squad: Vec<Pos>,
    /// Steps from where the squad starts.
    pub depth: Paths,
    /// The hostages, the cards or the target.
    pub objectives: Vec<Pos>,
    pub leads: Vec<Pos>,
    pub items: BTreeMap<Pos, Vec<Item>>,
    /// The rooms that are worth locking.
    pub strongrooms: Vec<usize>,
}

/// Fits a mission into a bare site and furnishes it, unless it does not fit.
pub fn place(site: &mut Site, brief: &Brief, dice: &mut Dice) -> Option<Posts> {
    let ((start_room, entry), kind) = (way_in(site, brief, dice)?, brief.kind);
    let wanted = match kind {
        MissionType::Annihilation => 0,
        MissionType::Assassination | MissionType::Hostage => 1,
        MissionType::Rescue => SITES.hostages,
        MissionType::Retrieval | MissionType::Heist => SITES.leads,
    };
    let is_real = site.kind != SiteKind::Mockup;
    let depth = if is_real && wanted > 1 { DEEP_ENOUGH } else { SITES.depth[kind] };
    let far_rooms =
        far_rooms(site, entry, (wanted, depth), dice).filter(|it| !it.contains(&start_room))?;
    let mut spots = Vec::new();
    for &room in &far_rooms {
        spots.push(if kind.has_cards() {
            site.put(room, Furnishing::Cabinet, &[], dice)?
        } else {
            let floor = site.rooms[room]
                .squares
                .iter()
                .copied()
                .filter(|&pos| can_block(&site.terrain, pos));
            *dice.pick(&floor.collect::<Vec<_>>())?
        });
    }
    let people = if kind.has_cards() { &[][..] } else { &spots };
    let taken = [&far_rooms[..], &[start_room]].concat();
    let staged = if is_real { site.stage(&taken, dice) } else { Staged::default() };
    let purposes = is_real.then(|| PLACES.of(site.kind).purposes.as_deref()).flatten();
    for room in 0..site.rooms.len() {
        if room == start_room || site.rooms[room].used_as != Use::Ordinary {
            continue;
        }
        let purpose = match far_rooms.contains(&room) {
            true if kind.has_hostages() => Purpose::Cell,
            true => Purpose::Office,
            false => *dice.pick(purposes.unwrap_or(&USUAL))?,
        };
        site.furnish(room, purpose, people, dice);
    }

    let mut items = stock_cabinets(site, dice);
    items.extend(staged.loot);
    let leads = if kind.has_cards() { spots.clone() } else { Vec::new() };
    if kind == MissionType::Retrieval {
        spots = vec![*dice.pick(&spots)?];
    }
    for &spot in spots.iter().filter(|_| kind.has_cards()) {
        items.entry(spot).or_default().push(ItemKind::CARD.into());
    }
    let depth = steps_from(&site.terrain, [entry]);
    let inside = depth
        .reached()
        .map(|(pos, _)| pos)
        .filter(|pos| site.rooms[start_room].squares.contains(pos));
    let mut squad: Vec<_> = inside.take(4).collect();
    squad.reverse();
    Some(Posts {
        start_room,
        squad,
        depth,
        objectives: spots,
        leads,
        items,
        strongrooms: staged.strongrooms,
    })
}

/// Picks the squad's room toward a corner, shuts its doors, and gives it the exit.
fn way_in(site: &mut Site, brief: &Brief, dice: &mut Dice) -> Option<(usize, Pos)> {
    let size = site.terrain.size();
    let centre = Pos::new(size.width / 2, size.height / 2);
    let remote = i32::from(size.width.max(size.height)) / 2 - 3;
    let rooms = site.rooms.iter().enumerate().filter(|(_, room)| room.used_as == Use::Ordinary);
    let rooms = rooms.filter(|(_, room)| (ROOMY..=21).contains(&room.squares.len()));
    let doors: Vec<_> = rooms
        .flat_map(|(index, room)| room.squares.iter().map(move |&pos| (index, pos)))
        .filter(|&(_, pos)| pos.distance(centre) >= remote)
        .filter_map(|(index, pos)| Some((index, pos, pos.sides().find(|&it| size.is_border(it))?)))
        .collect();
    let &(room, entry, exit) = dice.pick(&doors)?;
    for side in site.rooms[room].squares.iter().flat_map(|pos| pos.sides()) {
        if site.terrain[side] == Terrain::OPEN_DOOR {
            site.terrain[side] = Terrain::CLOSED_DOOR;
        }
    }
    if brief.kind.ends_by_leaving() || brief.rules.everyone_out {
        site.terrain[exit] = Terrain::EXIT;
    }
    Some((room, entry))
}

/// Rooms deep in the site, each as far as can be from those already picked.
fn far_rooms(
    site: &Site,
    entry: Pos,
    (wanted, percent): (usize, u16),
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let depth = steps_from(&site.terrain, [entry]);
    let depth_of =
        |room: usize| site.rooms[room].squares.iter().filter_map(|&pos| depth.cost(pos)).min();
    let roomy = (0..site.rooms.len()).filter(|&room| {
        site.rooms[room].squares.len() >= ROOMY && site.rooms[room].used_as == Use::Ordinary
    });
    let deepest = roomy.clone().filter_map(depth_of).max().filter(|&steps| steps >= 13)?;
    let least = deepest * percent / 100;
    let mut far: Vec<_> = roomy.filter(|&room| depth_of(room) >= Some(least)).collect();
    dice.shuffle(&mut far);
    let mut picked: Vec<usize> = Vec::new();
    for _ in 0..wanted {
        let gap = |a: usize, b: usize| site.rooms[a].squares[0].distance(site.rooms[b].squares[0]);
        let apart = |index: &usize| picked.iter().map(|&other| gap(far[*index], other)).min();
        let best = (0..far.len()).max_by_key(apart)?;
        picked.push(far.swap_remove(best));
    }
    Some(picked)
}

fn stock_cabinets(site: &Site, dice: &mut Dice) -> BTreeMap<Pos, Vec<Item>> {
    let cabinets = site.terrain.iter().filter(|&(_, square)| square == Terrain::CABINET);
    let mut items = BTreeMap::new();
    for (pos, _) in cabinets {
        if dice.percent(SITES.loot_chance) {
            let loot = if site.kind == SiteKind::Mockup { &SITES.loot } else { &PLACES.loot };
            items.insert(pos, vec![loot.draw(dice).into()]);
        }
    }
    items
}
