//! The units of a mission file: what it says of them, and dice for the rest.

use super::{
    map::Drawing,
    schema::{Document, UnitSheet},
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::*,
    plain::{Fault, printable},
    scenario::{Leader, briefing::Names, foes::FoeRoster, garrison, tables::SITES},
};

pub fn enlist(
    text: &str,
    document: &Document,
    drawing: &Drawing,
    (seed, difficulty): (u64, Difficulty),
) -> Result<Vec<Unit>, Fault> {
    let mut sheets = Vec::new();
    for (key, sheet) in &document.units {
        let label = key.get_ref().parse::<Label>().ok();
        let label = label.filter(|&label| !drawing.places(|it| it == label).is_empty());
        let absent = || {
            Fault::at(
                text,
                key.span().start,
                format!("there is no unit {:?} on the map", key.get_ref()),
            )
        };
        sheets.push((label.ok_or_else(absent)?, sheet));
    }
    let (blank, mut names) = (UnitSheet::default(), Names::new(seed));
    let mut units = Vec::new();
    for &(label, pos) in &drawing.people {
        let sheet =
            sheets.iter().find(|(whose, _)| *whose == label).map_or(&blank, |(_, sheet)| sheet);
        let (role, name) = match label {
            Label::Trooper(_) => (Role::Trooper, names.trooper()),
            Label::Hostage(_) => (Role::Hostage, names.hostage()),
            Label::Enemy('a') if document.kind.get_ref().0 == MissionType::Assassination => {
                (Role::Target, names.target())
            }
            _ => (Role::Enemy, String::new()),
        };
        // A stream each, so that changing one unit leaves the others as they were.
        let mut unit = Unit {
            label,
            name,
            ..roll(sheet, role, pos, &mut Dice::new(seed, &label.to_string()))
        };
        describe(&mut unit, sheet);
        unit.watch.facing =
            sheet.facing.map_or_else(|| drawing.terrain.facing_a_door(pos), |it| it.0);
        outfit(&mut unit, sheet, drawing)
            .map_err(|(offset, cause)| Fault::at(text, offset, cause))?;
        if document.alarm && unit.role != Role::Fixture {
            unit.vigilance = Vigilance::Alerted;
        }
        units.push(unit);
    }
    let posts = drawing.places(|label| matches!(label, Label::Enemy(_)));
    let dice = &mut Dice::new(seed, "reserves");
    let count = count_reserves(document, posts.len())
        .map_err(|(offset, cause)| Fault::at(text, offset, cause))?;
    for &pos in posts.iter().cycle().take(count) {
        units.push(garrison::reserve(&SITES.forces[difficulty], pos, dice));
    }
    let (foe, reserves) = (document.foe.map(|it| it.0).unwrap_or_default(), units.len() - count);
    if let Some(roster) = FoeRoster::of(foe, &drawing.terrain, seed) {
        roster.take_over(&mut units[reserves..], &drawing.terrain, Leader::About);
    }
    Ok(units)
}

/// As many as the file says, or for `waves` as many as there are letters left.
fn count_reserves(document: &Document, on_the_map: usize) -> Result<usize, (usize, &'static str)> {
    let room = Label::LETTERS.count() - on_the_map;
    let (count, offset) = match (&document.reinforcements, &document.waves) {
        (Some(wanted), _) => (wanted.get_ref().0 as usize, wanted.span().start),
        (None, Some(waves)) => (room, waves.span().start),
        (None, None) => return Ok(0),
    };
    if count > room {
        Err((offset, "enemies and reinforcements may number 26 at most"))
    } else if on_the_map == 0 && count > 0 {
        Err((offset, "reinforcements enter near the enemies on the map, and it has none"))
    } else {
        Ok(count)
    }
}

fn roll(sheet: &UnitSheet, role: Role, pos: Pos, dice: &mut Dice) -> Unit {
    let drawn = dice.pick(&Class::basic()).copied().filter(|_| role != Role::Hostage);
    let class = sheet.class.as_ref().map(|it| it.get_ref().0).or(drawn).unwrap_or(Class::CIVILIAN);
    // Agile does nothing below rank 2, and a file that asks for it means it.
    let agile = sheet.traits.iter().flatten().any(|it| it.0 == Trait::Agile);
    let rank = sheet.rank.map_or(1 + u8::from(agile), |it| it.0 as u8);
    Unit::recruit(role, class, rank, pos, dice)
}

/// Applies the fields that cannot be wrong.
fn describe(unit: &mut Unit, sheet: &UnitSheet) {
    let stats = &mut unit.stats;
    for (stat, given) in [
        (&mut stats.strength, sheet.strength),
        (&mut stats.agility, sheet.agility),
        (&mut stats.endurance, sheet.endurance),
    ] {
        *stat = given.map_or(*stat, |it| it.0);
    }
    let natural = unit.class.spec().speed.unwrap_or(Stats::speed_for(stats.agility));
    stats.speed = sheet.speed.map_or(natural, |it| it.0);
    unit.skills.extend(sheet.skills.iter().map(|(&skill, level)| (skill, level.0)));
    unit.morale = sheet.morale.map_or(unit.morale, |it| Morale::new(it.0));
    unit.sanity = sheet.sanity.map_or(unit.sanity, |it| Sanity::new(it.0));
    unit.order = sheet.order.map_or(unit.order, |it| it.0);
    unit.condition.stunned_for = if sheet.stunned { TUNING.body.stun_turns } else { 0 };
    unit.condition.asleep = sheet.asleep && unit.side() == Side::Enemy;
    unit.life = if sheet.unconscious { Life::Unconscious } else { Life::Conscious };
    unit.posture = if sheet.crouching { Posture::Crouching } else { Posture::Standing };
    unit.gait = if sheet.sneaking { Gait::Sneaking } else { Gait::Running };
    if let Some(name) =
        sheet.name.as_deref().map(|name| printable(name, 24)).filter(|name| !name.is_empty())
    {
        unit.name = name;
    }
    unit.settle_agility();
    if let Some(traits) = &sheet.traits {
        unit.traits = traits.iter().map(|it| it.0).collect();
    }
    if sheet.guard {
        unit.duty = Duty::Guard(unit.pos);
    }
}

/// Applies the fields that can be, giving the place in the file and the cause if one is.
fn outfit(unit: &mut Unit, sheet: &UnitSheet, drawing: &Drawing) -> Result<(), (usize, String)> {
    let given = sheet.health.as_ref().map(|it| it.get_ref().0);
    let natural = unit.class.spec().health.unwrap_or(unit.stats.full_health());
    let max = sheet.max_health.map_or(natural.max(given.unwrap_or(0)), |it| it.0);
    let is_an_enemy = matches!(unit.label, Label::Enemy(_));
    if let Some(class) = sheet.class.as_ref().filter(|_| unit.class.is_exotic() && !is_an_enemy) {
        let classes = Vec::from_iter(Class::fighting().into_iter().map(Class::id)).join(", ");
        return Err((
            class.span().start,
            format!("only an enemy can be a {}: choose from {classes}", unit.class),
        ));
    }
    unit.health = Health::full(max);
    unit.health.change(given.unwrap_or(max) - max);
    if let Some(health) = sheet.health.as_ref().filter(|it| it.get_ref().0 > max) {
        return Err((health.span().start, format!("health is above max_health ({max})")));
    }
    if let Some(items) = &sheet.items {
        unit.kit = Inventory::issue(items.get_ref().iter().map(|it| it.0)).map_err(|extra| {
            (items.span().start, format!("there is no room for the {}", extra.name()))
        })?;
    }
    unit.learn(&Vec::from_iter(sheet.perks.iter().map(|it| it.0)));
    if let Some(patrol) = sheet.patrol.as_ref().filter(|_| !unit.class.is(Nature::Fixed)) {
        let end = *patrol.get_ref();
        if !drawing.terrain.terrain(end).is_walkable() {
            return Err((patrol.span().start, format!("a patrol cannot go to {end}")));
        }
        unit.duty = Duty::Patrol(unit.pos, end);
    }
    Ok(())
}
