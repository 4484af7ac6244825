//! The fields of a trigger in a mission file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::schema::Within;
use crate::{
    grid::Pos,
    mission::{Deed, Label, Terrain},
    plain::Named,
};

pub type Name = Spanned<String>;
pub type Square = Spanned<Pos>;

/// What a file says about one trigger.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct TriggerSheet {
    pub name: Option<Name>,
    pub after: Option<Name>,
    pub unless: Vec<Name>,
    pub when: Option<Spanned<When>>,
    pub objective: Option<Spanned<String>>,
    pub countdown: Option<Spanned<String>>,
    pub instruction: Option<Spanned<String>>,
    pub point: Option<Square>,
    pub required: bool,
    pub say: Option<Spanned<String>>,
    pub seal: Vec<Square>,
    pub open: Vec<Square>,
    pub ground: Vec<GroundChange>,
    pub wave: Vec<Name>,
    pub send: BTreeMap<Name, Square>,
    pub withdraw: Vec<Name>,
    pub burn: Vec<Square>,
    pub hack: Vec<Name>,
    pub reclaim: Vec<Name>,
    pub protect: Vec<Name>,
    pub expose: Vec<Name>,
    pub alarm: bool,
}

impl TriggerSheet {
    /// Whether it brings this enemy in.
    pub fn brings(&self, label: Label) -> bool {
        self.wave.iter().any(|name| name.get_ref().parse() == Ok(label))
    }

    /// Whether it speaks of this unit at all.
    pub fn mentions(&self, label: Label) -> bool {
        let when = self.when.iter().map(Spanned::get_ref);
        let awaited =
            when.flat_map(|when| [&when.by, &when.hurt, &when.half, &when.falls]).flatten();
        let acted_on =
            [&self.wave, &self.withdraw, &self.hack, &self.reclaim, &self.protect, &self.expose]
                .into_iter()
                .flatten();
        let mut names = awaited.chain(acted_on).chain(self.send.keys());
        names.any(|name| name.get_ref().parse() == Ok(label))
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct When {
    pub turn: Option<Within<1, 999>>,
    pub wait: Option<Within<1, 99>>,
    pub alarm: bool,
    pub did: Option<Named<Deed>>,
    pub reach: Vec<Square>,
    pub by: Option<Name>,
    pub found: Option<Square>,
    pub prize: bool,
    pub hurt: Option<Name>,
    pub health: Option<Spanned<Within<0, 99>>>,
    pub half: Option<Name>,
    pub falls: Option<Name>,
    pub out: Option<Spanned<Within<1, 26>>>,
    pub clear: bool,
    pub done: bool,
    pub work: Option<Square>,
    pub turns: Option<Spanned<Within<1, 20>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundChange {
    pub at: Square,
    pub to: Named<Terrain>,
}
