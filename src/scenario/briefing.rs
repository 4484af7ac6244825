//! Names, and a story that fits the mission.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{placement::Positions, places::PLACES, sites::Site};
use crate::{
    asset::asset,
    dice::Dice,
    mission::{Brief, MissionType, Role, Unit},
    plain::capitalised,
};

asset!(LORE: Lore = "briefings.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lore {
    surnames: Vec<String>,
    target_titles: Vec<String>,
    hostage_titles: Vec<String>,
    stories: BTreeMap<MissionType, Story>,
}

#[derive(Deserialize)]
struct Story {
    reasons: Vec<String>,
    tasks: Vec<String>,
}

/// Hands out names, never the same one twice.
pub struct Names {
    unused: Vec<&'static str>,
    dice: Dice,
}

impl Names {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed, "names");
        let mut unused: Vec<_> = LORE.surnames.iter().map(String::as_str).collect();
        dice.shuffle(&mut unused);
        Self { unused, dice }
    }

    pub fn trooper(&mut self) -> String {
        self.unused.pop().unwrap_or("Doe").into()
    }

    pub fn hostage(&mut self) -> String {
        format!("{} {}", one_of(&LORE.hostage_titles, &mut self.dice), self.trooper())
    }

    pub fn target(&mut self) -> String {
        format!("{} {}", one_of(&LORE.target_titles, &mut self.dice), self.trooper())
    }
}

/// Fills in the mission's name and its story.
pub fn write(brief: &mut Brief, seed: u64, site: &Site, positions: &Positions, units: &[Unit]) {
    let dice = &mut Dice::new(seed, "story");
    let place = PLACES.site(brief.site);
    let title = one_of(&place.names, dice);
    let noun = one_of(&place.nouns, dice);
    let (call_sign, world) = one_of(&place.worlds, dice);
    let foe = one_of(&PLACES.foe(brief.foe).names, dice);
    let subject = units.iter().find(|unit| matches!(unit.role, Role::Hostage | Role::Target));
    let bearing = positions.objectives.first().and_then(|&pos| site.centre().bearing(pos));

    let story = &LORE.stories[&brief.kind];
    let text = format!("{} {}", one_of(&story.reasons, dice), one_of(&story.tasks, dice))
        .replace("{foe}", foe)
        .replace("{site}", noun)
        .replace("{world}", world)
        .replace("{name}", subject.map_or("", |unit| &unit.name))
        .replace("{count}", &positions.objectives.len().to_string())
        .replace("{quarter}", bearing.map_or("middle", |dir| dir.name()))
        .replace(" a o", " an o")
        .replace(" a a", " an a")
        .replace(" a i", " an i");
    brief.name = format!("{call_sign} {title}");
    brief.story = capitalised(&text);
}

fn one_of<'a, T>(options: &'a [T], dice: &mut Dice) -> &'a T {
    dice.pick(options).expect("a list in the assets is not empty")
}
