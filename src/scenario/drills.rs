//! The drills: short missions that each teach one thing, a step at a time.

use super::file;
use crate::mission::Setup;

/// Returns the drills in the order that they are best taken. They are ordinary mission files.
pub fn drills() -> Vec<Setup> {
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
    files
        .map(|bytes| file::read(bytes, file::Overrides::default(), 0).expect("a drill is valid"))
        .into()
}
