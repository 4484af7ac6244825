//! Mission files: a TOML document with a map drawn in it.

mod lots;
mod map;
mod schema;
mod trigger_sheet;
mod triggers;
mod units;
mod winnable;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use toml::Spanned;

use self::{
    lots::Posts,
    map::Drawing,
    schema::{Document, fault_at, tidy_name},
};
use super::{CampaignSpec, bonuses, locks, twists};
use crate::{
    grid::{Pos, Region},
    mission::{
        BonusKind, Brief, Difficulty, Floorplan, Foe, Item, ItemKind, NamedRooms, Room, Setup,
        Terrain, TwistEffect, Waves,
    },
    plain::{LineError, Named, decode, printable, with_plain_spaces},
};

pub const MOST_BYTES: u64 = 256 * 1024;
const FORMAT: u32 = 1;
const MOST_ROOMS: usize = 100;

/// What the command line may put in place of the file's own choices.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
}

/// What is settled for one reading of a file.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub campaign: &'a CampaignSpec,
}

/// Reads a mission. `fallback_seed` is used if neither the file nor the overrides give one.
pub fn read(bytes: &[u8], overrides: Overrides, fallback_seed: u64) -> Result<Setup, LineError> {
    let text = &with_plain_spaces(&decode(bytes)?);
    let document = Document::parse(text)?;
    check_format(text, &document)?;
    let seed = overrides.seed.or(document.seed).unwrap_or(fallback_seed);
    let own_difficulty = document.difficulty.map(|difficulty| difficulty.0);
    let difficulty = overrides.difficulty.or(own_difficulty).unwrap_or_default();
    build(text, document, Reading { seed, difficulty, campaign: &CampaignSpec::default() })
}

/// Reads a mission that a campaign has its own squad and its own foe for.
pub(super) fn read_for_campaign(
    text: &str,
    foe: Foe,
    reading: Reading,
) -> Result<Setup, LineError> {
    build(text, Document { foe: Some(Named(foe)), ..Document::parse(text)? }, reading)
}

fn build(text: &str, mut document: Document, reading: Reading) -> Result<Setup, LineError> {
    let Reading { seed, difficulty, campaign } = reading;
    document.alarm |= campaign.alarm;
    let mut drawing = Drawing::read(text, &document.map)?;
    lots::cut_doors(text, &document, &mut drawing, seed)?;
    let posts = Posts::draw_lots(&document, &mut drawing, campaign.extra_garrison, seed);
    drawing.people.retain(|&(label, _)| !campaign.has_lost(label));

    let mut items = read_piles(text, &document, &drawing)?;
    lots::add_loot(&document, &drawing, &mut items, seed);
    let mut units = units::read(text, &document, &drawing, seed, difficulty)?;
    posts.man(&mut units, &document, &drawing, (seed, difficulty));
    campaign.apply_to(&mut units);
    let script = triggers::read(text, &document.triggers, &drawing, &mut units)?;
    let cards = card_squares(&items);
    let objectives = winnable::objectives(document.mission_type(), &units, &cards, &script);
    winnable::check(text, &document, &drawing, &script, &objectives)?;

    let mut leads = cards;
    leads.retain(|&pos| drawing.terrain[pos] == Terrain::CABINET);
    leads.dedup();
    let brief = Brief {
        name: tidy_name(document.name.as_deref(), 60).unwrap_or_else(|| "Unnamed site".into()),
        story: printable(&document.briefing, 2000),
        prizes: objectives.len(),
        kind: document.mission_type(),
        difficulty,
        seed: seed.into(),
        leads,
        waves: match &document.waves {
            Some(turns) => {
                Waves::Growing { every: campaign.turns_between_waves(turns.get_ref().0 as u8) }
            }
            None => Waves::Steady,
        },
        site: document.site.map(|site| site.0).unwrap_or_default(),
        foe: document.foe(),
        twist: None,
        second_act: None,
        bonus: None,
        rules: campaign.rules,
        rooms: NamedRooms::default(),
        recipe: None,
        is_secret: false,
    };
    let mut setup = Setup {
        brief,
        alarm: document.alarm,
        tip_offs: Vec::new(),
        security: document.security.map(|limit| campaign.security(limit.0)),
        terrain: drawing.terrain,
        dark: Region::default(),
        fires: Vec::new(),
        items,
        units,
        script,
    };
    add_rooms(text, &document, &mut setup)?;
    add_fires(text, &document, &mut setup)?;
    add_twist(text, &document, &mut setup)?;
    add_bonus(text, &document, &mut setup)?;
    Ok(setup)
}

fn check_format(text: &str, document: &Document) -> Result<(), LineError> {
    if let Some(format) = &document.format
        && *format.get_ref() != FORMAT
    {
        let number = format.get_ref();
        let cause = format!("this version of Cadre reads format {FORMAT}, not format {number}");
        return Err(fault_at(text, format, cause));
    }
    Ok(())
}

fn read_piles(
    text: &str,
    document: &Document,
    drawing: &Drawing,
) -> Result<BTreeMap<Pos, Vec<Item>>, LineError> {
    let mut piles: BTreeMap<Pos, Vec<Item>> =
        drawing.cards.iter().map(|&pos| (pos, vec![ItemKind::CARD.into()])).collect();
    for pile in &document.piles {
        let pos = *pile.at.get_ref();
        if !drawing.terrain.get(pos).is_some_and(can_hold_items) {
            let cause = format!("square {pos} is neither floor nor a cabinet");
            return Err(fault_at(text, &pile.at, cause));
        }
        piles.entry(pos).or_default().extend(pile.items.iter().map(|item| Item::from(item.0)));
    }
    piles.retain(|_, pile| !pile.is_empty());
    Ok(piles)
}

fn can_hold_items(ground: Terrain) -> bool {
    matches!(ground, Terrain::CABINET | Terrain::SAFE)
        || (ground.is_walkable() && ground != Terrain::EXIT)
}

/// Lists a square once for each card that is on it.
fn card_squares(piles: &BTreeMap<Pos, Vec<Item>>) -> Vec<Pos> {
    let mut squares = Vec::new();
    for (&pos, pile) in piles {
        let cards = pile.iter().filter(|item| item.kind == ItemKind::CARD);
        squares.extend(cards.map(|_| pos));
    }
    squares
}

fn add_rooms(text: &str, document: &Document, setup: &mut Setup) -> Result<(), LineError> {
    if let Some(extra) = document.rooms.get(MOST_ROOMS) {
        let cause = format!("a map can list at most {MOST_ROOMS} rooms");
        return Err(fault_at(text, &extra.at, cause));
    }
    for room in &document.rooms {
        let pos = square_in_a_room(text, setup, &room.at)?;
        let squares = setup.terrain.room_around([pos], u16::MAX);
        if room.dark {
            setup.dark = Region::of(squares.size(), setup.dark.iter().chain(squares.iter()));
        }
        if let Some(name) = tidy_name(room.name.as_deref(), 24) {
            setup.brief.rooms.extend([Room { name, squares }]);
        }
    }
    Ok(())
}

fn add_fires(text: &str, document: &Document, setup: &mut Setup) -> Result<(), LineError> {
    let mut fires = Region::empty(setup.terrain.size());
    for fire in &document.fires {
        fires.insert(square_in_a_room(text, setup, fire)?);
    }
    setup.fires = fires.iter().collect();
    Ok(())
}

/// Refuses a wall, a doorway, or a square that is off the map.
fn square_in_a_room(text: &str, setup: &Setup, at: &Spanned<Pos>) -> Result<Pos, LineError> {
    let pos = *at.get_ref();
    if setup.terrain.terrain(pos).on_floor_plan().is_some() {
        return Err(fault_at(text, at, format!("square {pos} is not in any room")));
    }
    Ok(pos)
}

fn add_twist(text: &str, document: &Document, setup: &mut Setup) -> Result<(), LineError> {
    let Some(field) = &document.twist else { return Ok(()) };
    let twist = field.get_ref().0;
    if twist.spec().effects.contains(&TwistEffect::FarExit) {
        if setup.terrain.squares_where(|ground| ground == Terrain::EXIT).next().is_none() {
            return Err(fault_at(text, field, "this twist needs an exit (>) to move"));
        }
        if !document.triggers.is_empty() {
            return Err(fault_at(
                text,
                field,
                "this twist moves the exit, which the triggers depend on",
            ));
        }
    }
    twists::apply(setup, twist);
    // The keycards for locks that the file draws itself are left to its author.
    if twist.spec().effects.iter().any(|effect| matches!(effect, TwistEffect::Locks(_))) {
        locks::hand_out_keycards(setup);
    }
    Ok(())
}

fn add_bonus(text: &str, document: &Document, setup: &mut Setup) -> Result<(), LineError> {
    let Some(field) = &document.bonus else { return Ok(()) };
    let kind = field.get_ref().0;
    if !kind.suits(setup.brief.twist) {
        return Err(fault_at(text, field, "this twist starts with the alarm already raised"));
    }
    bonuses::add(setup, kind);
    let Some(bonus) = &mut setup.brief.bonus else {
        let needed = match kind {
            BonusKind::Officer => "an enemy to be the Officer",
            _ => "a B or an R on the map",
        };
        return Err(fault_at(text, field, format!("this bonus objective needs {needed}")));
    };
    if let Some(deadline) = document.deadline {
        bonus.by_turn = deadline.0 as u32;
    }
    Ok(())
}
