//! The units of a mission file. Whatever the file does not say about one is rolled.

use std::collections::BTreeMap;

use super::{
    map::Drawing,
    schema::{Document, UnitSheet, fault_at, tidy_name},
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{
        Class, Difficulty, Duty, Floorplan, Gait, Health, Inventory, Label, Life, Morale, Nature,
        Posture, Role, Sanity, Side, Stats, TUNING, Trait, Unit, Vigilance,
    },
    plain::LineError,
    scenario::{LeaderPresence, briefing::Names, foes::FoeRoster, garrison, tables::SITES},
};

/// Returns the units on the map, followed by the reserves.
pub fn read(
    text: &str,
    document: &Document,
    drawing: &Drawing,
    seed: u64,
    difficulty: Difficulty,
) -> Result<Vec<Unit>, LineError> {
    let sheets = sheets_by_label(text, document, drawing)?;
    let blank = UnitSheet::default();
    let mut names = Names::new(seed);
    let mut units = Vec::new();
    for &(label, pos) in &drawing.people {
        let sheet = sheets.get(&label).copied().unwrap_or(&blank);
        let (role, name) = role_and_name(label, document, &mut names);
        // Each unit has its own stream, so that changing one leaves the others as they were.
        let dice = &mut Dice::new(seed, &label.to_string());
        let mut unit = Unit { label, name, ..roll(sheet, role, pos, dice) };
        set_abilities(&mut unit, sheet);
        set_state(&mut unit, sheet, drawing);
        check_class(text, &unit, sheet)?;
        set_health(text, &mut unit, sheet)?;
        set_kit_and_perks(text, &mut unit, sheet)?;
        make_a_boss(text, &mut unit, sheet)?;
        set_patrol(text, &mut unit, sheet, drawing)?;
        if document.alarm && unit.role != Role::Fixture {
            unit.vigilance = Vigilance::Alerted;
        }
        units.push(unit);
    }
    units.extend(reserves(text, document, drawing, seed, difficulty)?);
    Ok(units)
}

fn sheets_by_label<'a>(
    text: &str,
    document: &'a Document,
    drawing: &Drawing,
) -> Result<BTreeMap<Label, &'a UnitSheet>, LineError> {
    let is_drawn = |label: &Label| drawing.people.iter().any(|(drawn, _)| drawn == label);
    let mut sheets = BTreeMap::new();
    for (key, sheet) in &document.units {
        let Some(label) = key.get_ref().parse().ok().filter(is_drawn) else {
            let cause = format!("there is no unit {:?} on the map", key.get_ref());
            return Err(fault_at(text, key, cause));
        };
        sheets.entry(label).or_insert(sheet);
    }
    Ok(sheets)
}

fn role_and_name(label: Label, document: &Document, names: &mut Names) -> (Role, String) {
    match label {
        Label::Trooper(_) => (Role::Trooper, names.trooper()),
        Label::Hostage(_) => (Role::Hostage, names.hostage()),
        _ if document.is_the_target(label) => (Role::Target, names.target()),
        _ => (Role::Enemy, String::new()),
    }
}

fn roll(sheet: &UnitSheet, role: Role, pos: Pos, dice: &mut Dice) -> Unit {
    let drawn = dice.pick(&Class::basic()).copied();
    let class = match (&sheet.class, drawn) {
        (Some(given), _) => given.get_ref().0,
        (None, Some(drawn)) if role != Role::Hostage => drawn,
        (None, _) => Class::CIVILIAN,
    };
    // Agile does nothing below rank 2, and a file that asks for it means it.
    let is_agile = sheet.traits.iter().flatten().any(|given| given.0 == Trait::Agile);
    let least_rank = if is_agile { 2 } else { 1 };
    let rank = sheet.rank.map_or(least_rank, |rank| rank.0 as u8);
    Unit::recruit(role, class, rank, pos, dice)
}

/// Sets the statistics, skills and traits.
fn set_abilities(unit: &mut Unit, sheet: &UnitSheet) {
    let stats = &mut unit.stats;
    stats.strength = sheet.strength.map_or(stats.strength, |given| given.0);
    stats.agility = sheet.agility.map_or(stats.agility, |given| given.0);
    stats.endurance = sheet.endurance.map_or(stats.endurance, |given| given.0);
    let natural_speed = unit.class.spec().speed.unwrap_or(Stats::speed_for(stats.agility));
    stats.speed = sheet.speed.map_or(natural_speed, |given| given.0);
    unit.skills.extend(sheet.skills.iter().map(|(&skill, level)| (skill, level.0)));
    unit.settle_agility();
    if let Some(traits) = &sheet.traits {
        unit.traits = traits.iter().map(|given| given.0).collect();
    }
}

/// Sets the name, and how the unit is when the mission starts.
fn set_state(unit: &mut Unit, sheet: &UnitSheet, drawing: &Drawing) {
    if let Some(name) = tidy_name(sheet.name.as_deref(), 24) {
        unit.name = name;
    }
    unit.morale = sheet.morale.map_or(unit.morale, |given| Morale::new(given.0));
    unit.sanity = sheet.sanity.map_or(unit.sanity, |given| Sanity::new(given.0));
    unit.order = sheet.order.map_or(unit.order, |given| given.0);
    unit.condition.stunned_for = if sheet.stunned { TUNING.body.stun_turns } else { 0 };
    unit.condition.asleep = sheet.asleep && unit.side() == Side::Enemy;
    unit.life = if sheet.unconscious { Life::Unconscious } else { Life::Conscious };
    unit.posture = if sheet.crouching { Posture::Crouching } else { Posture::Standing };
    unit.gait = if sheet.sneaking { Gait::Sneaking } else { Gait::Running };
    unit.watch.facing = match sheet.facing {
        Some(given) => given.0,
        None => drawing.terrain.facing_a_door(unit.pos),
    };
    unit.watch.is_still = sheet.still;
    if sheet.guard {
        unit.duty = Duty::Guard(unit.pos);
    }
}

fn check_class(text: &str, unit: &Unit, sheet: &UnitSheet) -> Result<(), LineError> {
    if let Some(class) = &sheet.class
        && unit.class.is_exotic()
        && !matches!(unit.label, Label::Enemy(_))
    {
        let choices: Vec<_> = Class::fighting().into_iter().map(Class::id).collect();
        let cause =
            format!("only an enemy can be a {}: choose from {}", unit.class, choices.join(", "));
        return Err(fault_at(text, class, cause));
    }
    Ok(())
}

fn set_health(text: &str, unit: &mut Unit, sheet: &UnitSheet) -> Result<(), LineError> {
    let given = sheet.health.as_ref().map(|health| health.get_ref().0);
    let natural = unit.class.spec().health.unwrap_or(unit.stats.full_health());
    let max = sheet.max_health.map_or(natural.max(given.unwrap_or(0)), |max| max.0);
    if let Some(health) = &sheet.health
        && health.get_ref().0 > max
    {
        return Err(fault_at(text, health, format!("health is above max_health ({max})")));
    }
    unit.health = Health::full(max);
    unit.health.change(given.unwrap_or(max) - max);
    Ok(())
}

/// Perks come after the kit and the health, since they can add to either.
fn set_kit_and_perks(text: &str, unit: &mut Unit, sheet: &UnitSheet) -> Result<(), LineError> {
    if let Some(items) = &sheet.items {
        let kinds = items.get_ref().iter().map(|item| item.0);
        unit.kit = Inventory::issue(kinds).map_err(|extra| {
            fault_at(text, items, format!("there is no room for the {}", extra.name()))
        })?;
    }
    let perks: Vec<_> = sheet.perks.iter().map(|perk| perk.0).collect();
    unit.learn(&perks);
    Ok(())
}

/// A boss has the health of its kind, unless the file gives another.
fn make_a_boss(text: &str, unit: &mut Unit, sheet: &UnitSheet) -> Result<(), LineError> {
    let Some(field) = sheet.boss.as_ref().filter(|field| *field.get_ref()) else { return Ok(()) };
    let given_health = unit.health;
    if !unit.become_a_boss() {
        return Err(fault_at(
            text,
            field,
            "only a Warlord, an Overseer or a Prophet can be a boss",
        ));
    }
    if sheet.max_health.is_some() || sheet.health.is_some() {
        unit.health = given_health;
    }
    if unit.health.max() < 2 || unit.health.now() <= unit.health.max() / 2 {
        return Err(fault_at(
            text,
            field,
            "a boss must start with more than half of its health, and at least 2",
        ));
    }
    Ok(())
}

fn set_patrol(
    text: &str,
    unit: &mut Unit,
    sheet: &UnitSheet,
    drawing: &Drawing,
) -> Result<(), LineError> {
    if let Some(patrol) = &sheet.patrol
        && !unit.class.is(Nature::Fixed)
    {
        let end = *patrol.get_ref();
        if !drawing.terrain.terrain(end).is_walkable() {
            return Err(fault_at(text, patrol, format!("a patrol cannot go to {end}")));
        }
        unit.duty = Duty::Patrol(unit.pos, end);
    }
    Ok(())
}

fn reserves(
    text: &str,
    document: &Document,
    drawing: &Drawing,
    seed: u64,
    difficulty: Difficulty,
) -> Result<Vec<Unit>, LineError> {
    let posts = drawing.squares_of(|label| matches!(label, Label::Enemy(_)));
    let count = count_reserves(text, document, posts.len())?;
    let dice = &mut Dice::new(seed, "reserves");
    let roll = |&pos: &Pos| garrison::roll_reserve(&SITES.forces[difficulty], pos, dice);
    let mut reserves: Vec<Unit> = posts.iter().cycle().take(count).map(roll).collect();
    if let Some(roster) = FoeRoster::roll(document.foe(), &drawing.terrain, seed) {
        roster.replace_enemies(&mut reserves, &drawing.terrain, LeaderPresence::Possible);
    }
    Ok(reserves)
}

/// There are as many as the file says, or for `waves` as many as there are letters left.
fn count_reserves(text: &str, document: &Document, on_the_map: usize) -> Result<usize, LineError> {
    let letters_left = Label::LETTERS.count() - on_the_map;
    let (count, offset) = match (&document.reinforcements, &document.waves) {
        (Some(wanted), _) => (wanted.get_ref().0 as usize, wanted.span().start),
        (None, Some(waves)) => (letters_left, waves.span().start),
        (None, None) => return Ok(0),
    };
    if count > letters_left {
        Err(LineError::at(
            text,
            offset,
            "a mission can have at most 26 enemies, including reinforcements",
        ))
    } else if on_the_map == 0 && count > 0 {
        let cause = "reinforcements enter near the enemies on the map, but the map has no enemies";
        Err(LineError::at(text, offset, cause))
    } else {
        Ok(count)
    }
}
