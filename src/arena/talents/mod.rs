//! The twelve trees, from `assets/talents.toml`.

pub mod blocks;
mod kit;
mod role;
mod wording;

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::{Display, VariantArray};

pub use kit::{Action, Kit};
pub use role::Role;

use self::blocks::{Act, Bonus, Improvement, Reflex, Wind};
use crate::{asset::asset, plain::printable};

asset!(TREES: BTreeMap<Tree, Vec<Spec>> = "talents.toml");

static ALL: LazyLock<Vec<(Tree, &Spec)>> = LazyLock::new(|| {
    TREES.iter().flat_map(|(&tree, specs)| specs.iter().map(move |it| (tree, it))).collect()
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
    /// Its talents, each after its parent and before its parent's next child.
    pub fn talents(self) -> Vec<Talent> {
        let mut talents: Vec<_> = Talent::all().filter(|it| it.tree() == self).collect();
        talents.sort_by_key(|it| it.lineage());
        talents
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub name: String,
    needs: Option<String>,
    pub action: Option<Act>,
    pub improves: Option<Improvement>,
    pub wind: Option<Wind>,
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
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

    pub fn spec(self) -> &'static Spec {
        ALL[usize::from(self.0)].1
    }

    pub fn tree(self) -> Tree {
        ALL[usize::from(self.0)].0
    }

    /// The talent whose action it is, or improves.
    pub fn origin(self) -> Option<Self> {
        match self.spec() {
            Spec { action: Some(_), .. } => Some(self),
            Spec { improves: Some(_), .. } => self.parent()?.origin(),
            _ => None,
        }
    }

    pub fn parent(self) -> Option<Self> {
        let parent = self.spec().needs.as_ref()?;
        Self::all().find(|it| it.spec().name == *parent)
    }

    /// From the root of its branch down to itself.
    pub fn lineage(self) -> Vec<Self> {
        let mut line: Vec<_> = std::iter::successors(Some(self), |it| it.parent()).collect();
        line.reverse();
        line
    }

    /// Its name as one word, for commands and files.
    pub fn id(self) -> String {
        self.spec().name.to_lowercase().replace(' ', "_")
    }
}

impl FromStr for Talent {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let spaced = name.replace('_', " ");
        let found = Self::all().find(|it| it.spec().name.eq_ignore_ascii_case(&spaced));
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
