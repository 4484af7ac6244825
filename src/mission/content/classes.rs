//! Classes and foes, from `assets/classes.toml` and `assets/foes.toml`.

use std::{collections::BTreeMap, fmt};

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Blast, Boss, ItemKind, Nature, Power, Senses, Skill, Station, Trait};
use crate::catalogue::{Catalogue, Code, Entry, code, content};
use crate::dice::Span;
use crate::mission::Side;

content! {
    /// A trooper's class, or an enemy's kind.
    Class: ClassSpec = "classes.toml", "foes.toml"
}

impl Class {
    pub const MEDIC: Self = Self(code(1));
    pub const SCOUT: Self = Self(code(2));
    pub const AUXILIARY: Self = Self(code(3));
    pub const SOLDIER: Self = Self(code(4));
    pub const OFFICER: Self = Self(code(5));
    pub const CIVILIAN: Self = Self(code(9));
    pub const CAMERA: Self = Self(code(20));

    /// Lists the classes that a trooper can have.
    pub fn fighting() -> Vec<Self> {
        Self::all().filter(|class| class.is_fighting()).collect()
    }

    pub fn is_fighting(self) -> bool {
        self.spec().training.is_some()
    }

    pub fn basic() -> Vec<Self> {
        Self::all().filter(|class| class.spec().training == Some(Training::Basic)).collect()
    }

    pub fn specialists() -> Vec<Self> {
        Self::all().filter(|class| class.spec().training == Some(Training::Specialist)).collect()
    }

    /// Whether it is a foe's own kind or a camera, and so nothing that the squad could be.
    pub fn is_exotic(self) -> bool {
        self.spec().foe.is_some() || self == Self::CAMERA
    }

    pub fn is(self, nature: Nature) -> bool {
        self.spec().nature.contains(&nature)
    }

    pub fn name(self) -> &'static str {
        &self.spec().name
    }

    /// An enemy never goes by the name of one of the squad's classes.
    pub fn name_on(self, side: Side) -> &'static str {
        self.alias_on(side).map_or(self.name(), |alias| &alias.name)
    }

    pub fn tag_on(self, side: Side) -> &'static str {
        self.alias_on(side).map_or(&self.spec().tag, |alias| &alias.tag)
    }

    fn alias_on(self, side: Side) -> Option<&'static Alias> {
        if side == Side::Enemy { self.spec().as_enemy.as_ref() } else { None }
    }

    pub fn power(self) -> Option<&'static Power> {
        self.spec().power.as_ref()
    }
}

impl Blast {
    pub fn affects(&self, class: Class) -> bool {
        self.is_harmful() || (self.machines_only && class.is(Nature::Machine))
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Who holds a site.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    Enum,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Foe {
    #[default]
    Mutineers,
    Raiders,
    Combine,
    Choir,
}

impl Foe {
    pub fn about(self) -> &'static str {
        match self {
            Self::Mutineers => {
                "Troopers who have turned traitor. They are trained and equipped as you are."
            }
            Self::Raiders => {
                "Pirates who move fast and fight at close range. Pistols work better on them than rifles."
            }
            Self::Combine => {
                "Machines that never panic. Blades and hacking work better on them than guns."
            }
            Self::Choir => {
                "A psionic cult whose members share one mind, so a Psion can strike many at once."
            }
        }
    }

    /// Returns the foe's own kinds, with its gunman first.
    pub fn kinds(self) -> impl Iterator<Item = Class> + Clone {
        Class::all().filter(move |class| class.spec().foe == Some(self))
    }

    pub fn gunman(self) -> Class {
        self.kinds().next().unwrap_or(Class::AUXILIARY)
    }

    pub fn leader(self) -> Class {
        self.kinds().find(|class| class.spec().is_leader).unwrap_or(Class::OFFICER)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Training {
    Basic,
    Specialist,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    code: Code,
    name: String,
    /// The map writes these three letters under the unit's label.
    pub tag: String,
    as_enemy: Option<Alias>,
    /// This says in a few words what it does in a fight, for the list beside the map.
    pub habit: String,
    pub about: String,
    /// This tells the squad how to deal with it.
    pub answer: Option<String>,
    /// This line is shown when the squad first meets it.
    pub hint: Option<String>,
    /// This is what is heard of it through a door.
    pub sound: Option<String>,
    training: Option<Training>,
    pub foe: Option<Foe>,
    #[serde(default)]
    is_leader: bool,
    pub strength: Span,
    pub agility: Span,
    pub endurance: Span,
    #[serde(default = "usual_morale")]
    pub morale: Span,
    #[serde(default)]
    pub traits: Vec<Trait>,
    pub skills: BTreeMap<Skill, Span>,
    pub kit: Vec<KitLine>,
    /// If they are given, these two replace what its statistics would come to.
    pub health: Option<i32>,
    pub speed: Option<i32>,
    /// It absorbs this much more of anything but a blast, unless that comes from behind.
    #[serde(default)]
    pub plating: i32,
    /// It absorbs this much more of a shot, from any side.
    #[serde(default)]
    pub deflects: i32,
    #[serde(default)]
    pub nature: Vec<Nature>,
    #[serde(default)]
    pub senses: Senses,
    power: Option<Power>,
    pub station: Option<Station>,
    pub boss: Option<Boss>,
    /// This goes off when it is shot dead.
    pub bursts: Option<Blast>,
}

/// What one of the squad's classes is called when an enemy has it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Alias {
    name: String,
    tag: String,
}

impl Entry for ClassSpec {
    fn code(&self) -> Code {
        self.code
    }
}

/// One item of a class's kit, which is picked at random.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitLine {
    pub one_of: Vec<ItemKind>,
    /// The percent chance of having the item at all, if that is not certain.
    pub chance: Option<i32>,
}

fn usual_morale() -> Span {
    Span { low: 6, high: 8 }
}
