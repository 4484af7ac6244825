//! The types of `assets/story.toml`.

use enum_map::EnumMap;
use serde::Deserialize;

use crate::{
    asset::asset,
    mission::{Foe, SiteKind},
};

asset!(pub STORY: Story = "story.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub names: Vec<String>,
    pub backgrounds: Vec<String>,
    pub won: String,
    pub recalled: String,
    pub repulsed: String,
    /// This tells of the stage that the last stronghold adds.
    pub last_stand: String,
    pub fronts: EnumMap<Foe, Chapter>,
}

/// The story of the front against one foe.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub opening: String,
    /// Its stronghold is pictured as a site of this kind.
    #[serde(default)]
    pub site: SiteKind,
    /// These tell of the two stages of its stronghold.
    #[serde(default)]
    pub approach: String,
    #[serde(default)]
    pub lair: String,
    /// This tells what help the last stand gets if the foe's leader has fallen.
    #[serde(default)]
    pub help: String,
    pub won: String,
    pub lost: String,
}
