//! What a player can ask of the generator.

use std::{fmt, str::FromStr};

use super::tables::{SiteSize, SquadPreset};
use crate::{
    dice::Dice,
    mission::{
        BonusKind, Brief, Class, Difficulty, Foe, ItemKind, MissionType, SecondAct, SiteKind, Twist,
    },
    plain::{Choice, choose, printable},
};

/// The chance, in percent, that a twist or a bonus which is left to the seed is none at all.
const CHANCE_OF_NONE: i32 = 35;

/// A request for a mission. Whatever is `None` is left to the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub seed: u64,
    pub kind: Option<MissionType>,
    pub difficulty: Difficulty,
    pub size: SiteSize,
    pub squad: Option<Squad>,
    pub site: Preference<SiteKind>,
    pub foe: Preference<Foe>,
    pub twist: Preference<Option<Twist>>,
    pub bonus: Preference<Option<BonusKind>>,
    pub second_act: Preference<Option<SecondAct>>,
    pub kit: Kit,
}

impl Spec {
    /// Asks for a standard mission on Normal, and leaves everything else to the seed.
    pub fn anything(seed: u64) -> Self {
        Self {
            seed,
            kind: None,
            difficulty: Difficulty::default(),
            size: SiteSize::default(),
            squad: None,
            site: Preference::Random,
            foe: Preference::Random,
            twist: Preference::Random,
            bonus: Preference::Random,
            second_act: Preference::Random,
            kit: Kit::default(),
        }
    }

    /// Asks for the mission with the fewest rules: mutineers in a mock-up, with no twist, bonus or second act.
    pub fn training(seed: u64) -> Self {
        Self {
            site: Preference::Exactly(SiteKind::Mockup),
            foe: Preference::Exactly(Foe::Mutineers),
            twist: Preference::Exactly(None),
            bonus: Preference::Exactly(None),
            second_act: Preference::Exactly(None),
            ..Self::anything(seed)
        }
    }

    /// Returns the command that makes the same mission. It names what the seed chose, from `brief`.
    pub(super) fn command(&self, brief: &Brief) -> String {
        let mut command = format!("cadre new --seed {} --type {}", self.seed, brief.kind);
        if self.difficulty != Difficulty::default() {
            command += &format!(" --difficulty {}", self.difficulty);
        }
        if self.size != SiteSize::default() {
            command += &format!(" --size {}", self.size);
        }
        if let Some(squad) = self.squad {
            command += &format!(" --squad {}", squad.as_argument());
        }
        let twist = brief.twist.map_or("none", Twist::id);
        let bonus = brief.bonus.map_or("none".into(), |bonus| bonus.kind.to_string());
        command += &format!(" --site {} --foe {}", brief.site, brief.foe);
        let act = brief.second_act.map_or("none".into(), |act| act.to_string());
        command += &format!(" --twist {twist} --bonus {bonus} --act {act}");
        if self.kit != Kit::default() {
            command += &format!(" --kit {}", self.kit);
        }
        command.to_lowercase()
    }
}

/// A choice that a player makes, or leaves to the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preference<T> {
    #[default]
    Random,
    Exactly(T),
}

impl<T: Copy> Preference<T> {
    pub(super) fn resolve(self, choices: &[T], dice: &mut Dice) -> T {
        match self {
            Self::Random => *dice.pick(choices).expect("there is something to choose from"),
            Self::Exactly(choice) => choice,
        }
    }
}

impl<T: Copy> Preference<Option<T>> {
    pub(super) fn names_one(self) -> bool {
        matches!(self, Self::Exactly(Some(_)))
    }

    pub(super) fn resolve_or_none(self, choices: &[T], dice: &mut Dice) -> Option<T> {
        match self {
            Self::Random => {
                let choice = *dice.pick(choices)?;
                if dice.percent(CHANCE_OF_NONE) { None } else { Some(choice) }
            }
            Self::Exactly(choice) => choice,
        }
    }
}

impl<T: Choice> Preference<T> {
    /// Reads a name, or "random".
    pub fn read(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        choose(text).map(Self::Exactly).map_err(|choices| format!("{choices}, random"))
    }
}

impl<T: Choice> Preference<Option<T>> {
    /// Reads a name, "random" or "none".
    pub fn read_or_none(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::Exactly(None));
        }
        match Preference::<T>::read(text) {
            Ok(Preference::Random) => Ok(Self::Random),
            Ok(Preference::Exactly(choice)) => Ok(Self::Exactly(Some(choice))),
            Err(choices) => Err(format!("{choices}, none")),
        }
    }
}

/// One extra item for each trooper. The generator chooses for a trooper who has `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kit(pub [Option<ItemKind>; 4]);

impl Kit {
    pub fn choices() -> impl Iterator<Item = ItemKind> {
        ItemKind::portable().filter(|&kind| kind != ItemKind::CARD)
    }

    fn read_item(name: &str) -> Result<Option<ItemKind>, String> {
        if name.eq_ignore_ascii_case("any") {
            return Ok(None);
        }
        if let Some(kind) = ItemKind::named(name)
            && Self::choices().any(|choice| choice == kind)
        {
            return Ok(Some(kind));
        }
        let ids: Vec<_> = Self::choices().map(ItemKind::id).collect();
        Err(format!("\"{}\" is not one of: {}, any", printable(name, 40), ids.join(", ")))
    }
}

impl FromStr for Kit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names: Vec<&str> = text.split(',').map(str::trim).collect();
        let mut kit = Self::default();
        if names.len() > kit.0.len() {
            return Err("give one item for each trooper, so four at most".into());
        }
        for (slot, name) in kit.0.iter_mut().zip(names) {
            *slot = Self::read_item(name)?;
        }
        Ok(kit)
    }
}

impl fmt::Display for Kit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|kind| kind.map_or("any", ItemKind::id)).join(","))
    }
}

/// How the squad's four classes are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Squad {
    Preset(SquadPreset),
    Random,
    Chosen([Class; 4]),
}

impl Squad {
    /// Spells it as `--squad` takes it.
    fn as_argument(self) -> String {
        match self {
            Self::Chosen(classes) => classes.map(Class::id).join(","),
            Self::Preset(_) | Self::Random => self.to_string(),
        }
    }
}

impl FromStr for Squad {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("random") {
            Ok(Self::Random)
        } else if let Ok(preset) = text.parse() {
            Ok(Self::Preset(preset))
        } else if let Some(classes) = read_four_classes(text) {
            Ok(Self::Chosen(classes))
        } else {
            let classes: Vec<_> = Class::fighting().into_iter().map(Class::id).collect();
            Err(format!(
                "give balanced, assault, stealth, support, random, or four of these with commas: {}",
                classes.join(", ")
            ))
        }
    }
}

fn read_four_classes(text: &str) -> Option<[Class; 4]> {
    let read =
        |name: &str| name.trim().parse().ok().filter(|class| Class::fighting().contains(class));
    let classes: Vec<Class> = text.split(',').map(read).collect::<Option<_>>()?;
    classes.try_into().ok()
}

impl fmt::Display for Squad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Preset(preset) => preset.fmt(f),
            Self::Random => f.write_str("Random"),
            Self::Chosen(_) => f.write_str("Chosen"),
        }
    }
}
