//! The twelve trees, from `assets/talents.toml`.

pub mod effects;
mod kit;
mod role;
mod wording;

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::{Display, VariantArray};

pub use kit::{Action, Kit};
pub use role::Role;

use self::effects::{ActionSpec, Improvement, Reflex, StatModifier, Wind};
use crate::{asset::asset, plain::printable};

asset!(TREES: BTreeMap<Tree, Vec<TalentSpec>> = "talents.toml");

/// A [`Talent`] is an index into this list.
static ALL: LazyLock<Vec<(Tree, &TalentSpec)>> = LazyLock::new(|| {
    TREES.iter().flat_map(|(&tree, specs)| specs.iter().map(move |spec| (tree, spec))).collect()
});

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Tree {
    Sword,
    Knife,
    Shield,
    Spear,
    Bow,
    Club,
    Fire,
    Frost,
    Ether,
    Water,
    Air,
    Earth,
}

impl Tree {
    /// Lists the tree's talents depth first, so that each comes after its parent.
    pub fn talents(self) -> Vec<Talent> {
        let mut talents: Vec<_> = Talent::all().filter(|talent| talent.tree() == self).collect();
        talents.sort_by_key(|talent| talent.lineage());
        talents
    }
}

/// A talent's entry in the data.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TalentSpec {
    pub name: String,
    needs: Option<String>,
    pub action: Option<ActionSpec>,
    pub improves: Option<Improvement>,
    pub wind: Option<Wind>,
    #[serde(default)]
    pub modifiers: Vec<StatModifier>,
    #[serde(default)]
    pub reflexes: Vec<Reflex>,
}

/// What one token buys. It is an index in memory, and a name on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub struct Talent(u8);

impl Talent {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ALL.len() as u8).map(Self)
    }

    pub fn spec(self) -> &'static TalentSpec {
        ALL[usize::from(self.0)].1
    }

    pub fn tree(self) -> Tree {
        ALL[usize::from(self.0)].0
    }

    /// Returns the talent that gives the action which this one gives or improves.
    pub fn base_action(self) -> Option<Self> {
        match self.spec() {
            TalentSpec { action: Some(_), .. } => Some(self),
            TalentSpec { improves: Some(_), .. } => self.parent()?.base_action(),
            _ => None,
        }
    }

    pub fn parent(self) -> Option<Self> {
        let parent = self.spec().needs.as_ref()?;
        Self::all().find(|talent| talent.spec().name == *parent)
    }

    /// Lists the talents from the root of this one's branch down to itself.
    pub fn lineage(self) -> Vec<Self> {
        let mut line: Vec<_> =
            std::iter::successors(Some(self), |talent| talent.parent()).collect();
        line.reverse();
        line
    }

    /// Returns the name as one word, for commands and files.
    pub fn id(self) -> String {
        self.spec().name.to_lowercase().replace(' ', "_")
    }
}

impl FromStr for Talent {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let spaced = name.replace('_', " ");
        let found = Self::all().find(|talent| talent.spec().name.eq_ignore_ascii_case(&spaced));
        found.ok_or_else(|| format!("there is no talent \"{}\"", printable(&spaced, 30)))
    }
}

impl<'de> Deserialize<'de> for Talent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        id.parse().map_err(|_| D::Error::unknown_variant(&id, &[]))
    }
}

impl From<Talent> for String {
    fn from(talent: Talent) -> Self {
        talent.id()
    }
}

impl fmt::Display for Talent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spec().name)
    }
}
