//! What one side has observed. The rules keep it up to date at every event.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{KnownMove, Listening};
use crate::{
    grid::{Facing, Grid, Pos, Region},
    mission::{
        Atmosphere, Clock, Figure, Item, Label, Nature, Peril, Role, Side, Sound, Status, TUNING,
        Terrain, UnitId,
    },
};

/// The floor plan, and each square as it was last seen. Scenes share it until it changes, as a step
/// would otherwise copy and compare it several times.
pub type KnownMap = Arc<Grid<Option<Terrain>>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    pub map: KnownMap,
    pub seen: Region,
    pub visible: Region,
    /// Everything that has been in view since this side's turn began.
    pub swept: Region,
    /// Piles, and what is in searched cabinets, as last seen.
    pub items: BTreeMap<Pos, Vec<Item>>,
    pub searched: BTreeSet<Pos>,
    /// Cabinets that may still hold a card.
    pub leads: Vec<Pos>,
    /// Opponents and bound hostages, in order of first sighting.
    pub contacts: Vec<Contact>,
    pub marks: Vec<Mark>,
    /// The last turn in which an opponent on its feet was in view.
    pub last_contact: u32,
    #[serde(default)]
    pub listening: Listening,
    #[serde(default)]
    pub air: Atmosphere,
    /// The squares where it knows that something is about to land.
    #[serde(default)]
    pub perils: Vec<(Pos, Peril)>,
}

impl Knowledge {
    pub fn new(map: Grid<Option<Terrain>>, leads: Vec<Pos>) -> Self {
        let nothing = Region::empty(map.size());
        Self {
            map: map.into(),
            seen: nothing.clone(),
            visible: nothing.clone(),
            swept: nothing,
            items: BTreeMap::new(),
            searched: BTreeSet::new(),
            leads,
            contacts: Vec::new(),
            marks: Vec::new(),
            last_contact: 1,
            listening: Listening::default(),
            air: Atmosphere::default(),
            perils: Vec::new(),
        }
    }

    /// Puts a square on the map, and says whether that was news.
    pub fn chart(&mut self, pos: Pos, ground: Terrain) -> bool {
        let is_news = self.map[pos] != Some(ground);
        if is_news {
            Arc::make_mut(&mut self.map)[pos] = Some(ground);
        }
        is_news
    }

    pub fn contact(&self, id: UnitId) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.figure.id == id)
    }

    pub fn has_in_view(&self, id: UnitId) -> bool {
        self.contact(id).is_some_and(|contact| contact.trace == Trace::InView)
    }

    pub fn items_at(&self, pos: Pos) -> &[Item] {
        self.items.get(&pos).map_or(&[], Vec::as_slice)
    }

    /// Lets old marks and sightings fade.
    pub fn age(&mut self, now: Clock) {
        self.marks.retain(|mark| now.turns_since(mark.made) < mark.kind.lasts());
        for contact in &mut self.contacts {
            let stale = now.turns_since(contact.seen) > TUNING.noise.mark_turns;
            if contact.trace == Trace::LastSeen
                && contact.is_threat()
                && !contact.figure.class.is(Nature::Fixed)
                && stale
            {
                contact.trace = Trace::Lost;
            }
        }
    }
}

/// Someone who is not under this side's orders, as last seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub figure: Figure,
    pub label: Label,
    pub name: String,
    pub seen: Clock,
    pub trace: Trace,
    /// What a calm guard was about to do.
    #[serde(default)]
    pub next_move: Option<KnownMove>,
}

impl Contact {
    /// On its feet and free to act, or a camera that works.
    pub fn is_target(&self) -> bool {
        self.figure.is_conscious() && !self.figure.is(Status::Bound)
    }

    pub fn is_threat(&self) -> bool {
        self.is_target() && self.figure.role != Role::Fixture
    }

    pub fn side(&self) -> Side {
        self.figure.role.side()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Trace {
    InView,
    LastSeen,
    /// It is known not to be where it was last seen, or that was long ago.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub kind: MarkKind,
    pub pos: Pos,
    pub made: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    /// Within two squares of where the sound was made.
    Noise(Sound),
    /// Exactly where a scanner found someone.
    Blip,
    /// Within two squares of where command placed an enemy.
    Bearing,
    /// Within two squares of where the briefing puts a hostage or a target.
    Lead,
    /// Where one of this side was shot.
    Ambush,
    /// A guard behind a door, and any way that it faces.
    Overheard(Option<Facing>),
    /// A hostage behind a door.
    Captive,
    /// Where a reinforcement is about to enter.
    Wave,
    /// A door that the enemy is about to come through.
    Breach,
    Peril(Peril),
    /// One of this side's own.
    Mine,
}

impl MarkKind {
    /// It is on the very square of someone who is there now, or is about to be.
    pub fn is_exact(self) -> bool {
        self.is_telegraph() || matches!(self, Self::Overheard(_) | Self::Captive | Self::Mine)
    }

    /// It tells of something that lands in the enemy's next turn.
    pub fn is_telegraph(self) -> bool {
        matches!(self, Self::Wave | Self::Breach | Self::Peril(_))
    }

    fn lasts(self) -> u32 {
        match self {
            Self::Noise(_) | Self::Blip | Self::Breach => TUNING.noise.mark_turns,
            Self::Bearing | Self::Overheard(_) | Self::Captive | Self::Wave | Self::Peril(_) => 1,
            Self::Ambush => 2 * TUNING.noise.mark_turns,
            Self::Lead | Self::Mine => u32::MAX,
        }
    }
}
