//! A still picture of the site: what the map draws, and what replays are made of. It holds none of
//! the state that the rules run on, so that can change without disturbing a replay.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{KnownMap, MarkKind, Trace, View};
use crate::{
    grid::{Facing, Pos, Region},
    mission::{
        Atmosphere, Awareness, Class, Figure, Health, Item, ItemKind, Label, Life, Role, Side,
        SiteKind, Statuses, Unit, UnitId,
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
    #[serde(default)]
    pub is_alarm_raised: bool,
}

/// A unit, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Draws a unit as its own side sees it.
    pub fn of(unit: &Unit) -> Self {
        let Unit { id, label, role, class, pos, life, health, .. } = *unit;
        Self {
            id,
            label,
            role,
            class,
            pos,
            life,
            health,
            awareness: unit.vigilance.awareness(),
            statuses: unit.statuses(),
            trace: Trace::InView,
            facing: unit.facing().or(unit.front()),
        }
    }

    pub fn is_conscious(&self) -> bool {
        self.life == Life::Conscious
    }
}

/// One moment, pictured twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenes {
    /// This is what the squad saw.
    pub seen: Scene,
    /// This has the fog lifted, and is for replays alone.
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

    pub(in crate::mission) fn tops_of_piles(
        piles: &BTreeMap<Pos, Vec<Item>>,
    ) -> Vec<(Pos, ItemKind)> {
        piles.iter().filter_map(|(&pos, pile)| Some((pos, pile.last()?.kind))).collect()
    }
}

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let known = self.known;
        let own = self.units_on_site().map(Piece::of);
        let others = self
            .contacts_on_the_map()
            .map(|contact| Piece::new(contact.label, contact.figure, contact.trace));

        Scene {
            map: known.map.clone(),
            seen: known.seen.clone(),
            visible: known.visible.clone(),
            piles: Scene::tops_of_piles(&known.items),
            searched: known.searched.iter().copied().collect(),
            leads: known.leads.clone(),
            marks: self.marks().collect(),
            pieces: own.chain(others).collect(),
            air: known.air.clone(),
            site: self.brief.site,
            is_alarm_raised: self.progress.alarm.is_raised(),
        }
    }
}
