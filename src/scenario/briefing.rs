//! Names, and a story that fits the mission.

use enum_map::EnumMap;
use serde::Deserialize;

use super::{placement::Posts, sites::Site, tables::PLACES};
use crate::{
    asset::asset,
    dice::Dice,
    grid::Pos,
    mission::{Brief, Foe, MissionType, Role, SiteKind, Unit},
    plain::capitalised,
};

asset!(LORE: Lore = "briefings.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lore {
    surnames: Vec<String>,
    target_titles: Vec<String>,
    hostage_titles: Vec<String>,
    foes: Vec<String>,
    worlds: Vec<World>,
    stories: EnumMap<MissionType, Story>,
}

#[derive(Deserialize)]
struct World {
    name: String,
    world: String,
    sites: Vec<String>,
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

/// The mission's name and its story.
pub fn write(brief: &Brief, site: &Site, posts: &Posts, units: &[Unit]) -> (String, String) {
    let dice = &mut Dice::new(brief.seed, "story");
    let (world, story) = (one_of(&LORE.worlds, dice), &LORE.stories[brief.kind]);
    let (mut place, mut foe) =
        (one_of(&world.sites, dice), one_of(&LORE.foes, dice).to_lowercase());
    let (mut title, mut call_sign, mut whereabouts) = (place, &world.name, &world.world);
    if brief.site != SiteKind::Mockup {
        let real = PLACES.of(brief.site);
        (title, place) = (one_of(&real.names, dice), one_of(&real.nouns, dice));
        let (name, world) = one_of(&real.worlds, dice);
        (call_sign, whereabouts, foe) = (name, world, "mutineers".into());
    }
    if brief.foe != Foe::Mutineers {
        foe = one_of(&PLACES.foes[&brief.foe].names, dice).clone();
    }
    let subject = units.iter().find(|unit| matches!(unit.role, Role::Hostage | Role::Target));
    let size = site.terrain.size();
    let centre = Pos::new(size.width / 2, size.height / 2);
    let quarter = posts.objectives.first().and_then(|&pos| centre.bearing(pos));

    let text = format!("{} {}", one_of(&story.reasons, dice), one_of(&story.tasks, dice))
        .replace("{foe}", &foe)
        .replace("{site}", place)
        .replace("{world}", whereabouts)
        .replace("{name}", subject.map_or("", |unit| &unit.name))
        .replace("{count}", &posts.objectives.len().to_string())
        .replace("{quarter}", quarter.map_or("middle", |dir| dir.name()))
        .replace(" a o", " an o")
        .replace(" a a", " an a")
        .replace(" a i", " an i");
    let title: Vec<_> = title.split(' ').map(capitalised).collect();
    (format!("{call_sign} {}", title.join(" ")), capitalised(&text))
}

fn one_of<'a, T>(options: &'a [T], dice: &mut Dice) -> &'a T {
    dice.pick(options).expect("a list in the assets is not empty")
}
