//! The drills: short missions that each teach one thing.

use super::file;
use crate::mission::Setup;

/// Returns the drills in the order that they are best taken. They are ordinary mission files, but
/// their briefings have verbs in braces, for `fill_in_verbs` to turn into keys or commands.
pub fn drills(fill_in_verbs: impl Fn(&str) -> String) -> Vec<Setup> {
    let files: [&[u8]; 13] = [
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
        include_bytes!("../../assets/drills/raiders.toml"),
        include_bytes!("../../assets/drills/combine.toml"),
        include_bytes!("../../assets/drills/choir.toml"),
    ];
    let read = |bytes| {
        let mut drill = file::read(bytes, file::Overrides::default(), 0).expect("a drill is valid");
        drill.brief.story = fill_in_verbs(&drill.brief.story);
        drill
    };
    files.map(read).into()
}
