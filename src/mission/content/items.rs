//! Items, from `assets/items.toml`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Blast, PerkEffect, Skill};
use crate::catalogue::{Catalogue, Code, Entry, code, content};
use crate::dice::Span;
use crate::plain::capitalised;

content! {
    /// A kind of item. It displays as its id, and [`ItemKind::name`] is for sentences.
    ItemKind: ItemSpec = "items.toml"
}

impl ItemKind {
    pub const MEDIKIT: Self = Self(code(9));
    pub const GRENADE: Self = Self(code(10));
    pub const SCANNER: Self = Self(code(12));
    pub const STIMULANT: Self = Self(code(13));
    pub const AMPLIFIER: Self = Self(code(14));
    pub const CARD: Self = Self(code(15));
    pub const KEYCARD: Self = Self(code(23));

    pub fn name(self) -> &'static str {
        &self.spec().name
    }

    /// Returns the kinds that a trooper could carry.
    pub fn portable() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|kind| !kind.spec().built_in)
    }

    /// Reads an id or a full name, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let is_a_gap = |letter: char| letter.is_whitespace() || letter == '-';
        let id = text.trim().to_lowercase().replace(is_a_gap, "_").replace("armor", "armour");
        let by_name = |kind: &Self| kind.name().replace(' ', "_") == id;
        id.parse().ok().or_else(|| Self::all().find(by_name))
    }

    /// Gives its name and what it does, as in "Flare: Lights a wide area."
    pub fn describe(self) -> String {
        format!("{}: {}", capitalised(self.name()), self.spec().about)
    }

    /// Puts its most important numbers into words.
    pub fn describe_numbers(self) -> String {
        let spec = self.spec();
        if let Some(weapon) = &spec.weapon {
            format!("damage {}, needs {} skill {}", weapon.damage, weapon.skill, weapon.needs)
        } else if let Some(armour) = &spec.armour
            && armour.absorb > 0
        {
            format!("absorbs {} damage", armour.absorb)
        } else if let Some(blast) = &spec.blast {
            blast.describe_numbers()
        } else if self.is_gear() {
            "gear: it works from the pack".into()
        } else {
            format!("weight {}", spec.weight)
        }
    }

    pub fn weapon(self) -> Option<&'static Weapon> {
        self.spec().weapon.as_ref()
    }

    pub fn is_gear(self) -> bool {
        !self.spec().effects.is_empty()
    }

    pub fn is_gun(self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.skill != Skill::Blade)
    }

    pub fn is_blade(self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.skill == Skill::Blade)
    }

    pub fn is_two_handed(self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.two_handed)
    }

    pub fn is_dart_gun(self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.sedates)
    }

    pub fn is_loud_gun(self) -> bool {
        self.is_gun() && !self.is_dart_gun()
    }

    /// Returns what it does when it is thrown, if it is meant to be.
    pub fn thrown(self) -> Option<&'static Blast> {
        let spec = self.spec();
        if spec.set.is_some() { None } else { spec.blast.as_ref() }
    }

    /// Returns a key that sorts the best weapon to fight with first.
    pub fn preference(self) -> impl Ord {
        (!self.is_gun(), self.is_dart_gun(), self)
    }
}

impl fmt::Display for ItemKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    /// The number of shells that are gone from its magazine, if it has one.
    #[serde(default)]
    pub fired: i32,
}

impl Item {
    pub fn is_card(&self) -> bool {
        self.kind == ItemKind::CARD
    }

    pub fn can_be_reloaded(self) -> bool {
        self.fired > 0 && !self.kind.is_dart_gun()
    }

    /// Counts the shells that are left, if it needs any.
    pub fn shells(self) -> Option<i32> {
        Some(self.kind.spec().weapon.as_ref()?.magazine? - self.fired)
    }
}

impl From<ItemKind> for Item {
    fn from(kind: ItemKind) -> Self {
        Self { kind, fired: 0 }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shells() {
            Some(shells) => write!(f, "{} ({shells})", self.kind.name()),
            None => f.write_str(self.kind.name()),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemSpec {
    code: Code,
    pub name: String,
    pub about: String,
    pub weight: i32,
    pub weapon: Option<Weapon>,
    pub armour: Option<Armour>,
    pub blast: Option<Blast>,
    pub set: Option<Placement>,
    /// In hand, it stops shots from the front.
    #[serde(default)]
    pub shield: bool,
    /// It is part of its bearer, and is never dropped.
    #[serde(default)]
    pub built_in: bool,
    /// An item that has any of these is gear. They work from the pack.
    #[serde(default)]
    pub effects: Vec<PerkEffect>,
}

impl Entry for ItemSpec {
    fn code(&self) -> Code {
        self.code
    }
}

/// Where an item is set, and what it then waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    /// It is set underfoot, and goes off when an opponent steps there.
    Trap,
    /// It is set on an inner wall or a door, and goes off in its side's next turn.
    Charge,
    /// It is set under a closed door, and holds until it is forced.
    Wedge,
}

impl Placement {
    /// Says where it goes, as the end of a sentence.
    pub fn place(self) -> &'static str {
        match self {
            Self::Trap => "goes underfoot, one to a square",
            Self::Charge => "goes on an inner wall or a shut door alongside",
            Self::Wedge => "goes under a closed door alongside",
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub skill: Skill,
    /// Below this level of the skill, a careful attack takes twice as long.
    pub needs: i32,
    pub damage: Span,
    pub range: i32,
    /// It loses this much aim for each square past its range.
    #[serde(default)]
    pub falloff: i32,
    /// It loses this much damage for each square past its range.
    #[serde(default)]
    pub spread: i32,
    /// It adds this to the odds in a round when its holder has moved.
    #[serde(default)]
    pub after_moving: i32,
    pub magazine: Option<i32>,
    /// It needs the other hand empty, and cannot hit an adjacent target.
    #[serde(default)]
    pub two_handed: bool,
    /// It fires only aimed shots, only in a round without moving, and cover is no help against it.
    #[serde(default)]
    pub braced: bool,
    /// It is silent, and is never reloaded. It puts out the unwary, and stuns anyone else.
    #[serde(default)]
    pub sedates: bool,
    /// Nothing absorbs any of it.
    #[serde(default)]
    pub pierces: bool,
    #[serde(default)]
    pub look: AttackLook,
}

/// What an attack looks like on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttackLook {
    #[default]
    Bolt,
    Beam,
    Spread,
    Dart,
    Needles,
    Shell,
    /// This is for a blade, a bite or a fist.
    Blow,
    Mind,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armour {
    pub absorb: i32,
    /// This is taken from its wearer's agility, as the next is from Speed.
    pub agility: i32,
    pub speed: i32,
    /// This is added to the chance of being knocked out, as the next is to that of being surprised.
    pub knockout: i32,
    pub surprise: i32,
    /// It foils takedowns and darts, and fits no vent.
    pub bulky: bool,
    pub on_the_head: bool,
    pub night_vision: bool,
}
