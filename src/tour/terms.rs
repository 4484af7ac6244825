//! What is settled before a tour begins: its tier and its detachment.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Tour,
    tables::{Effects, Named, TOUR},
};
use crate::{
    catalogue::{Catalogue, Code, Entry, code, content},
    mission::{Class, Difficulty},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub seed: u64,
    pub tier: Tier,
    pub detachment: Detachment,
    /// Easy or Normal.
    pub difficulty: Difficulty,
    pub seeding: Seeding,
}

/// Where a tour's seed came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seeding {
    /// It can be rehearsed, and so is not ranked.
    #[default]
    Chosen,
    Drawn,
    /// Drawn by a host, and not shown until the tour is over.
    Secret,
}

impl Tour {
    /// For one that is given up, whose seed need be secret no longer.
    pub fn declassified(&self) -> Self {
        let mut tour = self.clone();
        tour.terms.seeding = Seeding::Drawn;
        tour
    }

    pub fn shown_seed(&self) -> Option<u64> {
        (self.terms.seeding != Seeding::Secret || self.ending().is_some())
            .then_some(self.terms.seed)
    }
}

impl Terms {
    /// Says why there can be no such tour, if there cannot.
    pub fn check(&self) -> Result<(), &'static str> {
        match self.difficulty {
            Difficulty::Hard => Err("a tour is easy or normal, and is made harder by its tier"),
            Difficulty::Easy if self.tier > Tier(0) => Err("an easy tour has no tier"),
            _ => Ok(()),
        }
    }

    /// The tier that winning opens, were there no highest.
    pub fn next_tier(&self) -> Option<Tier> {
        self.counts().then(|| Tier(self.tier.0.saturating_add(1)))
    }

    /// An Easy tour opens nothing.
    pub fn counts(self) -> bool {
        self.difficulty != Difficulty::Easy
    }

    pub(super) fn effects(self) -> impl Iterator<Item = &'static Effects> + Clone {
        let own = [&TOUR.effects, &self.detachment.spec().effects];
        own.into_iter().chain(self.tier.handicaps().iter().map(|it| &it.effects))
    }

    pub(super) fn total(self, of: fn(&Effects) -> i32) -> i32 {
        self.effects().map(of).sum()
    }

    /// The chance that a mortal blow only knocks a trooper out.
    pub fn mercy(self) -> i32 {
        self.total(|it| it.mercy).clamp(0, 100)
    }

    /// The command that starts the same tour.
    pub fn recipe(self) -> String {
        let Self { seed, tier, detachment, .. } = self;
        let level =
            if self.counts() { format!("--tier {}", tier.0) } else { "--difficulty easy".into() };
        format!("cadre tour --seed {seed} {level} --detachment {}", detachment.id())
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.counts() { self.tier.to_string() } else { "Easy".into() };
        write!(f, "{}, {level}", self.detachment)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tier(pub u8);

impl Tier {
    pub const HIGHEST: Self = Self(10);

    /// Its own, which is the last, and those of every tier below it.
    pub fn handicaps(self) -> &'static [Named] {
        &TOUR.tiers[..self.min(Self::HIGHEST).0.into()]
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "tier {}", self.0)
    }
}

content! {
    /// A starting roster, with a rule of its own.
    Detachment: DetachmentSpec = "detachments.toml"
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DetachmentSpec {
    code: Code,
    name: String,
    pub about: String,
    /// What opens it.
    pub feat: Option<Feat>,
    pub(super) roster: [Class; 6],
    #[serde(default)]
    pub(super) veterans: usize,
    #[serde(default)]
    effects: Effects,
}

impl Default for Detachment {
    fn default() -> Self {
        Self(code(1))
    }
}

impl Entry for DetachmentSpec {
    fn code(&self) -> Code {
        self.code
    }
}

impl fmt::Display for Detachment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.spec().name)
    }
}

/// Something done within one tour.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    QuietWins(usize),
    Rank(u8),
    Bonuses(usize),
    Rescues(usize),
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::QuietWins(count) => write!(f, "win {count} missions of a tour with no alarm"),
            Self::Rank(rank) => write!(f, "bring a trooper to rank {rank}"),
            Self::Bonuses(count) => write!(f, "meet {count} side objectives in a tour"),
            Self::Rescues(count) => write!(f, "free {count} of your own from captivity"),
        }
    }
}

impl Tour {
    /// The detachments that it has opened so far.
    pub fn feats(&self) -> Vec<Detachment> {
        let wins = || self.sorties.iter().filter(|sortie| sortie.is_won);
        let is_done = |feat| match feat {
            Feat::QuietWins(count) => wins().filter(|it| it.was_quiet).count() >= count,
            Feat::Rank(rank) => self.roster.iter().any(|trooper| trooper.rank() >= rank),
            Feat::Bonuses(count) => wins().filter(|it| it.met_bonus).count() >= count,
            Feat::Rescues(count) => wins().flat_map(|it| &it.freed).count() >= count,
        };
        let opens = |it: &Detachment| self.terms.counts() && it.spec().feat.is_some_and(is_done);
        Detachment::all().filter(opens).collect()
    }
}
