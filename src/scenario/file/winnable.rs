//! Whether the mission in a file can be won at all.

use super::{
    map::Drawing,
    schema::{Document, fault_at},
};
use crate::{
    grid::{Grid, Pos},
    mission::{Cue, Effect, ItemKind, Label, MissionType, Place, Role, Script, Terrain, Unit},
    plain::LineError,
    scenario::reach::steps_from,
};

/// Returns the square of each thing that the mission is about. `cards` are those that nobody carries.
pub fn objectives(kind: MissionType, units: &[Unit], cards: &[Pos], script: &Script) -> Vec<Pos> {
    let squares_of = |is_wanted: fn(&Unit) -> bool| -> Vec<Pos> {
        units.iter().filter(|unit| is_wanted(unit)).map(|unit| unit.pos).collect()
    };
    match kind {
        MissionType::Annihilation => {
            squares_of(|unit| unit.role == Role::Enemy && unit.place == Place::OnSite)
        }
        MissionType::Assassination => {
            squares_of(|unit| unit.role == Role::Target && unit.is_active())
        }
        MissionType::Hostage | MissionType::Rescue => {
            squares_of(|unit| matches!(unit.label, Label::Hostage(_)))
        }
        MissionType::Retrieval | MissionType::Heist => {
            [cards, &squares_of(|unit| unit.kit.has(ItemKind::CARD))].concat()
        }
        MissionType::Raid => {
            let required = script.triggers().filter(|trigger| trigger.is_required);
            let square_of = |cue: &Cue| match *cue {
                Cue::Work { at, .. } => Some(at),
                _ => None,
            };
            required.flat_map(|trigger| &trigger.cues).filter_map(square_of).collect()
        }
    }
}

/// Checks that there is a squad, and that it can reach every objective and, if it needs one, an exit.
pub fn check(
    text: &str,
    document: &Document,
    drawing: &Drawing,
    script: &Script,
    objectives: &[Pos],
) -> Result<(), LineError> {
    let kind = document.mission_type();
    let lacks = |what| fault_at(text, &document.kind, format!("this type of mission needs {what}"));
    let (objective, how_to_draw_it) = match kind {
        MissionType::Annihilation => ("enemy", "an enemy (a to z)"),
        MissionType::Assassination => ("target", "a target (a) who is conscious"),
        MissionType::Hostage | MissionType::Rescue => ("hostage", "a hostage (H)"),
        MissionType::Retrieval | MissionType::Heist => ("data card", "a data card ($)"),
        MissionType::Raid => ("work", "a trigger with `required = true`"),
    };
    let squad = drawing.squares_of(|label| matches!(label, Label::Trooper(_)));
    if squad.is_empty() {
        return Err(drawing.fault(0, "the map has no squad member (1 to 9)"));
    }
    let is_a_raid_with_a_job =
        kind == MissionType::Raid && script.triggers().any(|trigger| trigger.is_required);
    if objectives.is_empty() && !is_a_raid_with_a_job {
        return Err(lacks(how_to_draw_it));
    }

    let terrain = with_every_way_opened(&drawing.terrain, script);
    let paths = steps_from(&terrain, squad);
    let is_reached = |pos: Pos| paths.cost(pos).is_some();
    for &pos in objectives {
        let is_used_from_beside =
            drawing.terrain[pos] == Terrain::CABINET || kind == MissionType::Raid;
        let is_in_reach =
            is_reached(pos) || (is_used_from_beside && pos.neighbours().any(is_reached));
        if !is_in_reach {
            return Err(drawing.fault(pos.y, format!("the {objective} at {pos} cannot be reached")));
        }
    }

    let exits: Vec<Pos> = terrain.squares_where(|ground| ground == Terrain::EXIT).collect();
    if !kind.ends_by_leaving() || exits.iter().copied().any(is_reached) {
        return Ok(());
    }
    Err(match exits.first() {
        Some(exit) => drawing.fault(exit.y, format!("the exit at {exit} cannot be reached")),
        None => lacks("an exit (>), or a trigger that opens one"),
    })
}

/// Returns the terrain as it is if every trigger that opens a way has fired, and none that shuts one.
fn with_every_way_opened(drawn: &Grid<Terrain>, script: &Script) -> Grid<Terrain> {
    let mut terrain = drawn.map(forced_open);
    for effect in script.triggers().flat_map(|trigger| &trigger.effects) {
        if let Effect::Ground(at, ground) = *effect
            && forced_open(ground).is_walkable()
        {
            terrain[at] = forced_open(ground);
        }
    }
    terrain
}

/// A file may mean its way in to be a vent, a pane to shoot out, or a lock with a keycard to find.
fn forced_open(ground: Terrain) -> Terrain {
    let gives_way = (ground.is_doorway() && ground != Terrain::EXIT) || ground.is_shootable();
    if gives_way { Terrain::OPEN_DOOR } else { ground }
}
