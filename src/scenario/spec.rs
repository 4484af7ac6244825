//! What a player can ask of the generator.

use std::{fmt, str::FromStr};

use enum_map::Enum;
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::tables::SITES;
use crate::{
    dice::Dice,
    grid::Size,
    mission::{Class, Difficulty, MissionType},
};

/// Whatever is `None` is left to the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    pub seed: u64,
    pub kind: Option<MissionType>,
    pub difficulty: Difficulty,
    pub size: SiteSize,
    pub squad: Option<Squad>,
    /// The most rows that the map may have.
    pub tallest: Option<i16>,
}

impl Spec {
    /// A newcomer's first mission: the four basic classes, on a map that needs no scrolling.
    pub fn first(seed: u64) -> Self {
        let squad = Some(Squad::Preset(Disposition::Balanced));
        Self { seed, squad, tallest: Some(16), ..Self::default() }
    }

    pub(super) fn pick_shape(&self, dice: &mut Dice) -> Size {
        let shapes =
            SITES.shapes[self.size].iter().map(|&(width, height)| Size::new(width, height));
        let fitting: Vec<_> =
            shapes.filter(|it| self.tallest.is_none_or(|most| it.height <= most)).collect();
        dice.pick(&fitting).copied().unwrap_or(Size::new(16, 16))
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, Enum, EnumString, VariantArray, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum SiteSize {
    #[default]
    Standard,
    Large,
    Huge,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, Enum, EnumString, VariantArray, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Disposition {
    Balanced,
    Assault,
    Stealth,
    Support,
}

impl Disposition {
    pub fn classes(self) -> [Class; 4] {
        SITES.squads[self]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Squad {
    Preset(Disposition),
    Random,
    Chosen([Class; 4]),
}

impl FromStr for Squad {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        let class = |name: &str| name.trim().parse().ok().filter(|it| Class::FIGHTING.contains(it));
        let chosen = || text.split(',').map(class).collect::<Option<Vec<_>>>()?.try_into().ok();
        text.parse().map(Self::Preset).ok().or_else(|| chosen().map(Self::Chosen)).ok_or_else(|| {
            let classes = Class::FIGHTING.map(|class| class.to_string().to_lowercase()).join(", ");
            format!("give balanced, assault, stealth, support, random, or four of these with commas: {classes}")
        })
    }
}

impl fmt::Display for Squad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Preset(disposition) => disposition.fmt(f),
            Self::Random => f.write_str("Random"),
            Self::Chosen(_) => f.write_str("Chosen"),
        }
    }
}
