//! Mission files: a TOML document with a map drawn in it.

mod map;
mod schema;
mod units;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::{map::Drawing, schema::Document};
use super::{steps_from, upsets};
use crate::{
    grid::{Pos, Region},
    mission::{
        BonusKind, Brief, Difficulty, Floorplan, Item, ItemKind, Label, MissionType, Role, Room,
        Rules, Security, Setup, Terrain, TwistEffect, Waves,
    },
    plain::{Fault, decode, printable, with_plain_spaces},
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

/// Reads a mission. `fallback_seed` is used if neither the file nor the overrides give one.
pub fn read(bytes: &[u8], overrides: Overrides, fallback_seed: u64) -> Result<Setup, Fault> {
    let text = &with_plain_spaces(&decode(bytes)?);
    let document = Document::parse(text)?;
    if let Some(format) = document.format.as_ref().filter(|it| *it.get_ref() != FORMAT) {
        let cause =
            format!("format {} is not one that this version reads ({FORMAT})", format.get_ref());
        return Err(Fault::at(text, format.span().start, cause));
    }
    let drawing = Drawing::read(text, &document.map)?;
    let kind = document.kind.get_ref().0;
    let seed = overrides.seed.or(document.seed).unwrap_or(fallback_seed);
    let difficulty =
        overrides.difficulty.or(document.difficulty.map(|it| it.0)).unwrap_or_default();

    let items = piles(text, &document, &drawing)?;
    let cards = items.iter().flat_map(|(&pos, pile)| pile.iter().map(move |item| (pos, item.kind)));
    let cards: Vec<_> =
        cards.filter(|&(_, kind)| kind == ItemKind::CARD).map(|(pos, _)| pos).collect();
    let units = units::enlist(text, &document, &drawing, (seed, difficulty))?;
    let carried = units.iter().filter(|unit| unit.kit.has(ItemKind::CARD)).map(|unit| unit.pos);
    let goals = match kind {
        MissionType::Annihilation => {
            units.iter().filter(|unit| unit.role == Role::Enemy).map(|unit| unit.pos).collect()
        }
        MissionType::Assassination => {
            let targets = units.iter().filter(|unit| unit.role == Role::Target && unit.is_active());
            targets.map(|unit| unit.pos).collect()
        }
        MissionType::Hostage | MissionType::Rescue => {
            drawing.places(|it| matches!(it, Label::Hostage(_)))
        }
        MissionType::Retrieval | MissionType::Heist => {
            cards.iter().copied().chain(carried).collect()
        }
    };
    let lacks = |what| {
        Fault::at(text, document.kind.span().start, format!("this type of mission needs {what}"))
    };
    check_winnable(&drawing, kind, &goals, lacks)?;

    let mut leads: Vec<_> =
        cards.into_iter().filter(|&pos| drawing.terrain[pos] == Terrain::CABINET).collect();
    leads.dedup();
    let name =
        document.name.as_deref().map(|name| printable(name, 60)).filter(|name| !name.is_empty());
    let brief = Brief {
        name: name.unwrap_or_else(|| "Unnamed site".into()),
        story: printable(&document.briefing, 2000),
        prizes: goals.len(),
        kind,
        difficulty,
        seed,
        leads,
        waves: document
            .waves
            .as_ref()
            .map_or(Waves::Steady, |every| Waves::Growing { every: every.get_ref().0 as u8 }),
        site: document.site.map(|it| it.0).unwrap_or_default(),
        foe: document.foe.map(|it| it.0).unwrap_or_default(),
        twist: None,
        bonus: None,
        rules: Rules::default(),
        rooms: Default::default(),
        recipe: None,
        is_secret: false,
    };
    let security = document.security.map(|limit| Security::up_to(limit.0 as u8));
    let (tip_offs, dark, fires) = Default::default();
    let mut setup = Setup {
        brief,
        alarm: document.alarm,
        tip_offs,
        security,
        terrain: drawing.terrain,
        dark,
        fires,
        items,
        units,
    };
    set_the_scene(text, &document, &mut setup)?;
    complicate(text, &document, &mut setup)?;
    Ok(setup)
}

/// Its rooms' names, its darkness and its fires.
fn set_the_scene(text: &str, document: &Document, setup: &mut Setup) -> Result<(), Fault> {
    let inside = |at: &toml::Spanned<Pos>| {
        let pos = *at.get_ref();
        let is_inside = setup.terrain.terrain(pos).on_floor_plan().is_none();
        is_inside
            .then_some(pos)
            .ok_or_else(|| Fault::at(text, at.span().start, format!("square {pos} is in no room")))
    };
    if let Some(extra) = document.rooms.get(MOST_ROOMS) {
        return Err(Fault::at(
            text,
            extra.at.span().start,
            format!("a map may have {MOST_ROOMS} rooms listed at most"),
        ));
    }
    for sheet in &document.rooms {
        let squares = setup.terrain.room_around([inside(&sheet.at)?], u16::MAX);
        if sheet.dark {
            setup.dark = Region::of(squares.size(), setup.dark.iter().chain(squares.iter()));
        }
        let name =
            sheet.name.as_deref().map(|name| printable(name, 24)).filter(|name| !name.is_empty());
        setup.brief.rooms.extend(name.map(|name| Room { name, squares }));
    }
    let fires = document.fires.iter().map(inside).collect::<Result<Vec<_>, _>>()?;
    setup.fires = Region::of(setup.terrain.size(), fires).iter().collect();
    Ok(())
}

fn complicate(text: &str, document: &Document, setup: &mut Setup) -> Result<(), Fault> {
    if let Some(twist) = document.twist {
        upsets::twist(setup, twist.0);
        if twist.0.spec().effects.iter().any(|upset| matches!(upset, TwistEffect::Locks(_))) {
            upsets::hand_out_keys(setup);
        }
    }
    let Some(bonus) = &document.bonus else { return Ok(()) };
    if !bonus.get_ref().0.suits(setup.brief.twist) {
        return Err(Fault::at(text, bonus.span().start, "this twist starts with the alarm up"));
    }
    upsets::set_errand(setup, bonus.get_ref().0);
    let lack = if bonus.get_ref().0 == BonusKind::Officer {
        "an enemy to be the Officer"
    } else {
        "a B or an R on the map"
    };
    let goal = setup.brief.bonus.as_mut();
    let goal = goal
        .ok_or_else(|| Fault::at(text, bonus.span().start, format!("this bonus needs {lack}")))?;
    goal.by_turn = document.deadline.map_or(goal.by_turn, |turn| turn.0 as u32);
    Ok(())
}

fn piles(
    text: &str,
    document: &Document,
    drawing: &Drawing,
) -> Result<BTreeMap<Pos, Vec<Item>>, Fault> {
    let mut piles: BTreeMap<_, Vec<Item>> =
        drawing.cards.iter().map(|&pos| (pos, vec![ItemKind::CARD.into()])).collect();
    for pile in &document.piles {
        let pos = *pile.at.get_ref();
        let holds = |square: Terrain| {
            matches!(square, Terrain::CABINET | Terrain::SAFE)
                || (square.is_walkable() && square != Terrain::EXIT)
        };
        if !drawing.terrain.get(pos).is_some_and(holds) {
            let cause = format!("square {pos} is neither floor nor a cabinet");
            return Err(Fault::at(text, pile.at.span().start, cause));
        }
        piles.entry(pos).or_default().extend(pile.items.iter().map(|item| Item::from(item.0)));
    }
    piles.retain(|_, pile| !pile.is_empty());
    Ok(piles)
}

fn check_winnable(
    drawing: &Drawing,
    kind: MissionType,
    goals: &[Pos],
    lacks: impl Fn(&'static str) -> Fault,
) -> Result<(), Fault> {
    let squad = drawing.places(|label| matches!(label, Label::Trooper(_)));
    let (goal, symbol) = match kind {
        MissionType::Annihilation => ("enemy", "an enemy (a to z)"),
        MissionType::Assassination => ("target", "a target (a) who is conscious"),
        MissionType::Hostage | MissionType::Rescue => ("hostage", "a hostage (H)"),
        MissionType::Retrieval | MissionType::Heist => ("data card", "a data card ($)"),
    };
    if squad.is_empty() {
        return Err(drawing.fault(0, "the map has no squad member (1 to 9)"));
    }
    if goals.is_empty() {
        return Err(lacks(symbol));
    }
    // A file may mean its way in to be a vent, a pane to shoot out, or a lock with a keycard to find.
    let opened = drawing.terrain.map(|ground| {
        let gives_way = ground.is_doorway() && ground != Terrain::EXIT || ground.is_shootable();
        if gives_way { Terrain::OPEN_DOOR } else { ground }
    });
    let paths = steps_from(&opened, squad);
    let reached = |pos: Pos| paths.cost(pos).is_some();
    let within_reach = |pos: Pos| {
        reached(pos) || (drawing.terrain[pos] == Terrain::CABINET && pos.neighbours().any(reached))
    };
    if let Some(pos) = goals.iter().find(|&&pos| !within_reach(pos)) {
        return Err(drawing.fault(pos.y, format!("the {goal} at {pos} cannot be reached")));
    }
    let exits: Vec<_> = drawing.terrain.squares_where(|ground| ground == Terrain::EXIT).collect();
    match exits.first() {
        _ if !kind.ends_by_leaving() || exits.iter().copied().any(reached) => Ok(()),
        Some(exit) => Err(drawing.fault(exit.y, format!("the exit at {exit} cannot be reached"))),
        None => Err(lacks("an exit (>)")),
    }
}
