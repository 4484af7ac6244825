//! What a player can ask of the generator.

use std::{fmt, str::FromStr};

use enum_map::Enum;
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::tables::{PLACES, SITES};
use crate::{
    dice::Dice,
    grid::Size,
    mission::{BonusKind, Brief, Class, Difficulty, Foe, ItemKind, MissionType, SiteKind, Twist},
    plain::{Choice, choose, printable},
};

/// Whatever is `None` is left to the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    pub seed: u64,
    pub kind: Option<MissionType>,
    pub difficulty: Difficulty,
    pub size: SiteSize,
    pub squad: Option<Squad>,
    pub site: Preference<SiteKind>,
    pub foe: Preference<Foe>,
    pub twist: Preference<Twist>,
    pub bonus: Preference<BonusKind>,
    pub kit: Kit,
}

impl Spec {
    /// Any site, foe, twist and side objective.
    pub fn anything(seed: u64) -> Self {
        Self {
            seed,
            site: Preference::Random,
            foe: Preference::Random,
            twist: Preference::Random,
            bonus: Preference::Random,
            ..Self::default()
        }
    }

    pub(super) fn pick_shape(&self, site: SiteKind, dice: &mut Dice) -> Size {
        let shapes = if site == SiteKind::Mockup { &SITES.shapes } else { &PLACES.of(site).shapes };
        dice.pick(&shapes[self.size])
            .map_or(Size::new(16, 16), |&(width, height)| Size::new(width, height))
    }

    /// The command that makes the same mission, given what the seed has made of it.
    pub(super) fn recipe(&self, brief: &Brief) -> String {
        let options = [
            Some(format!("seed {}", self.seed)),
            Some(format!("type {}", brief.kind)),
            (self.difficulty != Difficulty::default())
                .then(|| format!("difficulty {}", self.difficulty)),
            (self.size != SiteSize::default()).then(|| format!("size {}", self.size)),
            self.squad.map(|squad| format!("squad {}", squad.spelt())),
            (brief.site != SiteKind::default()).then(|| format!("site {}", brief.site)),
            (brief.foe != Foe::default()).then(|| format!("foe {}", brief.foe)),
            brief.twist.map(|twist| format!("twist {}", twist.id())),
            brief.bonus.map(|goal| format!("bonus {}", goal.kind)),
            (self.kit != Kit::default()).then(|| format!("kit {}", self.kit)),
        ];
        options
            .into_iter()
            .flatten()
            .fold("cadre new".into(), |all, next| format!("{all} --{}", next.to_lowercase()))
    }
}

/// What is asked for, of something that a plain mission does without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preference<T> {
    #[default]
    Plain,
    Random,
    Exactly(T),
}

impl<T: Copy> Preference<T> {
    /// `Random` is plain so many times in a hundred, and otherwise any of the `choices`.
    pub(super) fn resolve(self, choices: &[T], plain: i32, mut dice: Dice) -> Option<T> {
        match self {
            Self::Plain => None,
            Self::Random => dice.pick(choices).copied().filter(|_| !dice.percent(plain)),
            Self::Exactly(choice) => Some(choice),
        }
    }
}

impl<T: Choice> Preference<T> {
    pub fn read(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "random" => Ok(Self::Random),
            _ => choose(text).map(Self::Exactly).map_err(|why| format!("{why}, random")),
        }
    }

    pub fn read_or_none(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "none" => Ok(Self::Plain),
            _ => Self::read(text).map_err(|why| format!("{why}, none")),
        }
    }
}

/// An item for each trooper, besides its class's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit(pub [Option<ItemKind>; 4]);

impl Kit {
    pub fn choices() -> impl Iterator<Item = ItemKind> {
        ItemKind::portable().filter(|&kind| kind != ItemKind::CARD)
    }
}

impl FromStr for Kit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut kit, names) = (Self::default(), Vec::from_iter(text.split(',').map(str::trim)));
        if names.len() > kit.0.len() {
            return Err("give one item for each trooper, so four at most".into());
        }
        for (slot, name) in
            kit.0.iter_mut().zip(names).filter(|(_, name)| !name.eq_ignore_ascii_case("any"))
        {
            let unknown = || {
                let ids: Vec<_> = Self::choices().map(ItemKind::id).collect();
                format!("\"{}\" is not one of: {}, any", printable(name, 40), ids.join(", "))
            };
            *slot = Some(
                ItemKind::named(name)
                    .filter(|&kind| Self::choices().any(|it| it == kind))
                    .ok_or_else(unknown)?,
            );
        }
        Ok(kit)
    }
}

impl fmt::Display for Kit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|kind| kind.map_or("any", ItemKind::id)).join(","))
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

impl Squad {
    fn spelt(self) -> String {
        if let Self::Chosen(classes) = self {
            classes.map(Class::id).join(",")
        } else {
            self.to_string()
        }
    }
}

impl FromStr for Squad {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        let class =
            |name: &str| name.trim().parse().ok().filter(|it| Class::fighting().contains(it));
        let chosen = || text.split(',').map(class).collect::<Option<Vec<_>>>()?.try_into().ok();
        text.parse().map(Self::Preset).ok().or_else(|| chosen().map(Self::Chosen)).ok_or_else(|| {
            let classes = Vec::from_iter(Class::fighting().into_iter().map(Class::id)).join(", ");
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
