//! The sprites of ground and of people.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::Scale;
use crate::{
    asset::embed,
    ui::paint::{Pigment, Sprite},
};

static GROUND: LazyLock<BTreeMap<String, GroundArt>> =
    LazyLock::new(|| embed!("art/ground.toml").parse());
static FIGURES: LazyLock<BTreeMap<String, Sprite>> =
    LazyLock::new(|| embed!("art/figures.toml").parse());

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundArt {
    /// It is turned to lie along its wall.
    #[serde(default)]
    pub in_wall: bool,
    /// These characters are for a wall from west to east, and for one from north to south.
    pub small: Option<[String; 2]>,
    pub small_background: Option<Pigment>,
    medium: Sprite,
    large: Sprite,
}

impl GroundArt {
    /// Ground that has no art is shown by its sign.
    pub fn of(id: &str) -> Option<&'static Self> {
        GROUND.get(id)
    }

    pub fn sprite(&self, scale: Scale) -> Option<&Sprite> {
        match scale {
            Scale::Small => None,
            Scale::Medium => Some(&self.medium),
            Scale::Large => Some(&self.large),
        }
    }
}

pub fn figure(id: &str) -> &'static Sprite {
    FIGURES.get(id).unwrap_or_else(|| &FIGURES["civilian"])
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{
        arena::Role,
        mission::{Class, Terrain},
    };

    #[test]
    fn all_ground_has_art_of_the_right_size() {
        for terrain in Terrain::all() {
            let is_plain = [Terrain::FLOOR, Terrain::WALL].contains(&terrain);
            let has_art = GroundArt::of(terrain.id()).is_some();
            assert!(is_plain || has_art, "add {terrain:?} to assets/art/ground.toml");
        }
        for (id, GroundArt { medium, large, .. }) in GROUND.iter() {
            let sides = [medium.width(), medium.height(), large.width(), large.height()];
            assert_eq!(sides, [4, 4, 6, 6], "{id}");
        }
    }

    #[test]
    fn each_class_and_role_has_a_figure_of_its_own() {
        let roles = Role::VARIANTS.iter().filter(|&&role| role != Role::Bystander);
        let ids = Class::all().map(Class::id).chain(roles.map(<&str>::from));
        let mut seen = Vec::new();
        for id in ids {
            let figure = figure(id);
            assert_eq!([figure.width(), figure.height()], [5, 5], "{id}");
            assert!(!seen.contains(&figure), "give {id} a figure in assets/art/figures.toml");
            seen.push(figure);
        }
    }
}
