//! Where missions come from: the generator, and mission files.

mod briefing;
pub mod file;
mod furnish;
mod layout;
mod muster;
mod placement;
mod spec;
mod tables;

#[cfg(test)]
mod tests;

use strum::VariantArray;

pub use spec::{Disposition, SiteSize, Spec, Squad};

use self::tables::SITES;
use crate::{
    dice::Dice,
    grid::{Grid, Paths, Pos},
    mission::{Brief, Floorplan, MissionType, Security, Setup, Terrain, Waves},
};

/// The same spec always gives the same mission.
pub fn generate(spec: &Spec) -> Setup {
    let drawn = Dice::new(spec.seed, "type").pick(MissionType::VARIANTS).copied();
    let kind = spec.kind.or(drawn).unwrap_or(MissionType::Annihilation);
    let mut dice = Dice::new(spec.seed, "site");
    // Now and then a layout has no room for the objectives, and another is tried.
    let (site, posts) = loop {
        let mut site = layout::Site::lay_out(spec.pick_shape(&mut dice), &mut dice);
        if let Some(posts) = placement::place(&mut site, kind, &mut dice) {
            break (site, posts);
        }
    };
    let mut names = briefing::Names::new(spec.seed);
    let units = muster::muster(spec, kind, &site, &posts, &mut names);
    let (name, story) = briefing::write(spec.seed, kind, &site, &posts, &units);
    let scale = &SITES.scales[spec.size];
    let security = Some(Security::up_to((u16::from(SITES.gauge[kind]) * scale.gauge / 100) as u8));
    let brief = Brief {
        name,
        kind,
        difficulty: spec.difficulty,
        seed: spec.seed,
        story,
        leads: posts.leads,
        prizes: posts.objectives.len(),
        waves: Waves::Growing { every: scale.wave_every },
    };
    let is_tipped_off = spec.size != SiteSize::Standard && !kind.has_cards();
    let tip_offs = if is_tipped_off { posts.objectives } else { Vec::new() };
    Setup { brief, security, tip_offs, terrain: site.terrain, items: posts.items, units }
}

/// The lessons, in the order that they are best taken. They are ordinary mission files, but
/// their briefings have verbs in braces, for `word` to turn into keys or commands.
pub fn drills(word: impl Fn(&str) -> String) -> Vec<Setup> {
    let files: [&[u8]; 10] = [
        include_bytes!("../../assets/drills/moving.toml"),
        include_bytes!("../../assets/drills/cover.toml"),
        include_bytes!("../../assets/drills/opportunity.toml"),
        include_bytes!("../../assets/drills/stealth.toml"),
        include_bytes!("../../assets/drills/medicine.toml"),
        include_bytes!("../../assets/drills/hostages.toml"),
        include_bytes!("../../assets/drills/morale.toml"),
        include_bytes!("../../assets/drills/specialists.toml"),
        include_bytes!("../../assets/drills/security.toml"),
        include_bytes!("../../assets/drills/breach.toml"),
    ];
    let read = |bytes| {
        let mut drill = file::read(bytes, file::Overrides::default(), 0).expect("a drill is valid");
        drill.brief.story = word(&drill.brief.story);
        drill
    };
    files.map(read).into()
}

/// How many steps each square is from the nearest of `starts`, by the movement rules.
fn steps_from(terrain: &Grid<Terrain>, starts: impl IntoIterator<Item = Pos>) -> Paths {
    Paths::flood(terrain.size(), starts, |from, dir| terrain.allows_step(from, dir).then_some(1))
}
