//! What is settled before a tour begins: its tier and its detachment.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Tour,
    tables::{Effects, Modifier, TOUR},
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
    /// A tour is Easy or Normal, and never Hard.
    pub difficulty: Difficulty,
    pub seeding: Seeding,
}

/// Where a tour's seed came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seeding {
    /// The player chose the seed. Such a tour can be rehearsed, and so is not ranked.
    #[default]
    Chosen,
    Drawn,
    /// A host drew the seed, and it is not shown until the tour is over.
    Secret,
}

impl Tour {
    /// Returns a copy that shows its seed, for a tour that is being given up.
    pub fn declassified(&self) -> Self {
        let mut tour = self.clone();
        tour.terms.seeding = Seeding::Drawn;
        tour
    }

    pub fn shown_seed(&self) -> Option<u64> {
        let is_secret = self.terms.seeding == Seeding::Secret && self.ending().is_none();
        if is_secret { None } else { Some(self.terms.seed) }
    }
}

impl Terms {
    /// Says why there can be no such tour, if there cannot.
    pub fn check(&self) -> Result<(), &'static str> {
        match self.difficulty {
            Difficulty::Hard => Err(
                "a tour can only be easy or normal; for a harder tour, choose a higher difficulty tier",
            ),
            Difficulty::Easy if self.tier > Tier(0) => {
                Err("an easy tour cannot have a difficulty tier")
            }
            _ => Ok(()),
        }
    }

    /// Returns the tier that winning opens. It may be past [`Tier::HIGHEST`].
    pub fn next_tier(&self) -> Option<Tier> {
        self.counts().then(|| Tier(self.tier.0.saturating_add(1)))
    }

    /// Whether the tour can open tiers and detachments. An Easy one cannot.
    pub fn counts(self) -> bool {
        self.difficulty != Difficulty::Easy
    }

    pub(super) fn effects(self) -> impl Iterator<Item = &'static Effects> + Clone {
        let own = [&TOUR.effects, &self.detachment.spec().effects];
        own.into_iter().chain(self.tier.handicaps().iter().map(|handicap| &handicap.effects))
    }

    /// Adds up one number over all of the effects.
    pub(super) fn total(self, number: fn(&Effects) -> i32) -> i32 {
        self.effects().map(number).sum()
    }

    /// Returns the chance that a mortal blow only knocks a trooper out.
    pub fn mercy(self) -> i32 {
        self.total(|effects| effects.mercy).clamp(0, 100)
    }

    /// Returns the command that starts the same tour.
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

    /// Returns the handicap of each tier up to this one, whose own is the last.
    pub fn handicaps(self) -> &'static [Modifier] {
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
    /// The feat that opens it. One with none is open from the start.
    pub feat: Option<Feat>,
    pub(super) roster: [Class; 6],
    /// This many at the head of the roster start as veterans.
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

/// An achievement that opens a detachment. It must be done within one tour.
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
            Self::QuietWins(count) => {
                write!(f, "win {count} missions in one tour without raising the alarm")
            }
            Self::Rank(rank) => write!(f, "promote a trooper to rank {rank}"),
            Self::Bonuses(count) => write!(f, "complete {count} bonus objectives in one tour"),
            Self::Rescues(count) => write!(f, "rescue {count} of your captured troopers"),
        }
    }
}

impl Tour {
    /// Returns the detachments that this tour has opened so far.
    pub fn feats(&self) -> Vec<Detachment> {
        let wins = || self.history.iter().filter(|mission| mission.is_won);
        let is_done = |feat| match feat {
            Feat::QuietWins(count) => wins().filter(|mission| mission.was_quiet).count() >= count,
            Feat::Rank(rank) => self.roster.iter().any(|trooper| trooper.rank() >= rank),
            Feat::Bonuses(count) => wins().filter(|mission| mission.met_bonus).count() >= count,
            Feat::Rescues(count) => wins().flat_map(|mission| &mission.freed).count() >= count,
        };
        if !self.terms.counts() {
            return Vec::new();
        }
        Detachment::all().filter(|detachment| detachment.spec().feat.is_some_and(is_done)).collect()
    }
}
