//! The types of `assets/story.toml`.

use enum_map::EnumMap;
use serde::Deserialize;

use crate::{asset::asset, mission::Foe};

asset!(pub STORY: Story = "story.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub names: Vec<String>,
    pub backgrounds: Vec<String>,
    pub won: String,
    pub recalled: String,
    pub repulsed: String,
    /// This is added to the briefing of the last mission.
    pub last_stand: String,
    pub fronts: EnumMap<Foe, Chapter>,
}

/// The story of the front against one foe.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub opening: String,
    /// The briefing for its stronghold, with `{name}` in place of the leader's name.
    #[serde(default)]
    pub stronghold: String,
    pub won: String,
    pub lost: String,
}
