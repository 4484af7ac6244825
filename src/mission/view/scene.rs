//! A still picture of the site: what the map draws, and what replays are made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Mark, MarkKind, Trace, View};
use crate::{
    grid::{Grid, Pos, Region},
    mission::{Figure, Item, ItemKind, Label, Place, Side, Terrain, UnitId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub map: Grid<Option<Terrain>>,
    pub seen: Region,
    pub visible: Region,
    /// The top item of each pile.
    pub piles: Vec<(Pos, ItemKind)>,
    pub searched: Vec<Pos>,
    pub leads: Vec<Pos>,
    pub marks: Vec<Mark>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub label: Label,
    pub figure: Figure,
    pub trace: Trace,
}

/// One moment, pictured twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenes {
    pub seen: Scene,
    /// With the fog lifted, for replays alone.
    pub unveiled: Scene,
}

impl Scene {
    pub fn figure(&self, id: UnitId) -> Option<Figure> {
        self.pieces.iter().map(|piece| piece.figure).find(|figure| figure.id == id)
    }

    /// The enemies in view that are on their feet.
    pub fn threats(&self) -> impl Iterator<Item = &Piece> {
        let is_threat = |it: Figure| it.is_conscious() && it.role.side() == Side::Enemy;
        self.pieces.iter().filter(move |it| it.trace == Trace::InView && is_threat(it.figure))
    }

    pub(in crate::mission) fn tops(piles: &BTreeMap<Pos, Vec<Item>>) -> Vec<(Pos, ItemKind)> {
        piles.iter().filter_map(|(&pos, pile)| Some((pos, pile.last()?.kind))).collect()
    }
}

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let known = self.known;
        let own = self.units().filter(|unit| unit.place == Place::OnSite).map(|unit| Piece {
            label: unit.label,
            figure: unit.own_figure(),
            trace: Trace::InView,
        });
        let others = known.contacts.iter().filter(|contact| contact.trace != Trace::Lost);
        let others = others.map(|it| Piece { label: it.label, figure: it.figure, trace: it.trace });

        Scene {
            map: known.map.clone(),
            seen: known.seen.clone(),
            visible: known.visible.clone(),
            piles: Scene::tops(&known.items),
            searched: known.searched.iter().copied().collect(),
            leads: known.leads.clone(),
            marks: known.marks.iter().copied().filter(|it| it.kind != MarkKind::Ambush).collect(),
            pieces: own.chain(others).collect(),
        }
    }
}
