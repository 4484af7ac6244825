//! A still picture of the site: what the map draws, and what replays are made of. It holds none of
//! the state that the rules run on, so that can change without disturbing a replay.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{KnownMap, MarkKind, Trace, View};
use crate::{
    grid::{Facing, Pos, Region},
    mission::{
        Atmosphere, Awareness, Class, Figure, Health, Item, ItemKind, Label, Life, Place, Role,
        Side, SiteKind, Statuses, Unit, UnitId,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub map: KnownMap,
    pub seen: Region,
    pub visible: Region,
    /// The top item of each pile.
    pub piles: Vec<(Pos, ItemKind)>,
    pub searched: Vec<Pos>,
    pub leads: Vec<Pos>,
    pub marks: Vec<(Pos, MarkKind)>,
    pub pieces: Vec<Piece>,
    #[serde(default)]
    pub air: Atmosphere,
    #[serde(default)]
    pub site: SiteKind,
}

/// A unit, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    pub id: UnitId,
    pub label: Label,
    pub role: Role,
    pub class: Class,
    pub pos: Pos,
    pub life: Life,
    pub health: Health,
    pub awareness: Awareness,
    pub statuses: Statuses,
    pub trace: Trace,
    #[serde(default)]
    pub facing: Option<Facing>,
}

impl Piece {
    pub fn new(label: Label, figure: Figure, trace: Trace) -> Self {
        let Figure { id, role, class, pos, life, health, awareness, statuses, .. } = figure;
        let facing = figure.facing.or(figure.front);
        Self { id, label, role, class, pos, life, health, awareness, statuses, trace, facing }
    }

    /// A unit as its own side sees it.
    pub fn of(unit: &Unit) -> Self {
        let Unit { id, label, role, class, pos, life, health, .. } = *unit;
        let (awareness, statuses) = (unit.vigilance.awareness(), unit.statuses());
        let (trace, facing) = (Trace::InView, unit.facing().or(unit.front()));
        Self { id, label, role, class, pos, life, health, awareness, statuses, trace, facing }
    }

    pub fn is_conscious(&self) -> bool {
        self.life == Life::Conscious
    }
}

/// One moment, pictured twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenes {
    pub seen: Scene,
    /// With the fog lifted, for replays alone.
    pub unveiled: Scene,
}

impl Scene {
    pub fn piece(&self, id: UnitId) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.id == id)
    }

    /// The enemies in view that are on their feet.
    pub fn threats(&self) -> impl Iterator<Item = &Piece> {
        let in_view = self.pieces.iter().filter(|piece| piece.trace == Trace::InView);
        in_view.filter(|piece| piece.is_conscious() && piece.role.side() == Side::Enemy)
    }

    pub(in crate::mission) fn tops(piles: &BTreeMap<Pos, Vec<Item>>) -> Vec<(Pos, ItemKind)> {
        piles.iter().filter_map(|(&pos, pile)| Some((pos, pile.last()?.kind))).collect()
    }
}

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let known = self.known;
        let own = self.units().filter(|unit| unit.place == Place::OnSite).map(Piece::of);
        let others = known.contacts.iter().filter(|contact| contact.trace != Trace::Lost);
        let others = others.map(|it| Piece::new(it.label, it.figure, it.trace));

        Scene {
            map: known.map.clone(),
            seen: known.seen.clone(),
            visible: known.visible.clone(),
            piles: Scene::tops(&known.items),
            searched: known.searched.iter().copied().collect(),
            leads: known.leads.clone(),
            marks: self.marks().collect(),
            pieces: own.chain(others).collect(),
            air: known.air.clone(),
            site: self.brief.site,
        }
    }
}
