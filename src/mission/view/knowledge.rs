//! What one side has observed. The rules bring it up to date after every change to the world.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{KnownMove, Listening};
use crate::{
    grid::{Facing, Grid, Pos, Region},
    mission::{
        Atmosphere, Figure, Item, Label, Nature, Peril, Role, Side, Sound, Status, TUNING, Terrain,
        TurnClock, UnitId,
    },
};

/// The floor plan, and each square as it was last seen. Every picture of a game holds one, so they
/// share it until it changes.
pub type KnownMap = Arc<Grid<Option<Terrain>>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    pub map: KnownMap,
    /// The squares that have ever been in view.
    pub seen: Region,
    /// The squares that are in view now.
    pub visible: Region,
    /// The squares that have been in view since this side's turn began.
    pub swept: Region,
    /// The piles, and what is in searched cabinets, as they were last seen.
    pub items: BTreeMap<Pos, Vec<Item>>,
    pub searched: BTreeSet<Pos>,
    /// The cabinets that may still hold a card.
    pub leads: Vec<Pos>,
    /// The opponents and bound hostages that it has met, in order of first sighting.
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

    /// Puts a square on the map.
    pub fn chart(&mut self, pos: Pos, ground: Terrain) {
        if self.map[pos] != Some(ground) {
            Arc::make_mut(&mut self.map)[pos] = Some(ground);
        }
    }

    pub fn contact(&self, id: UnitId) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.figure.id == id)
    }

    pub(in crate::mission) fn contact_mut(&mut self, id: UnitId) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.figure.id == id)
    }

    pub(in crate::mission) fn forget_contact(&mut self, id: UnitId) {
        self.contacts.retain(|contact| contact.figure.id != id);
    }

    pub(in crate::mission) fn remove_marks(&mut self, kind: MarkKind) {
        self.marks.retain(|mark| mark.kind != kind);
    }

    pub fn has_in_view(&self, id: UnitId) -> bool {
        self.contact(id).is_some_and(|contact| contact.trace == Trace::InView)
    }

    pub fn items_at(&self, pos: Pos) -> &[Item] {
        self.items.get(&pos).map_or(&[], Vec::as_slice)
    }

    /// Lets old marks and sightings fade.
    pub fn age(&mut self, now: TurnClock) {
        self.marks.retain(|mark| now.turns_since(mark.made) < mark.kind.lifetime_in_turns());
        for contact in &mut self.contacts {
            let is_stale = now.turns_since(contact.seen) > TUNING.noise.mark_turns;
            if contact.trace == Trace::LastSeen
                && contact.is_threat()
                && !contact.figure.class.is(Nature::Fixed)
                && is_stale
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
    /// When it was last seen.
    pub seen: TurnClock,
    pub trace: Trace,
    /// What a calm guard was about to do.
    #[serde(default)]
    pub next_move: Option<KnownMove>,
}

impl Contact {
    /// Whether it is on its feet and free to act, or is a camera that works.
    pub fn is_target(&self) -> bool {
        self.figure.is_conscious() && !self.figure.is(Status::Bound)
    }

    /// Whether it is a target, and more than a camera.
    pub fn is_threat(&self) -> bool {
        self.is_target() && self.figure.role != Role::Fixture
    }

    pub fn side(&self) -> Side {
        self.figure.role.side()
    }
}

/// How fresh a contact is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trace {
    InView,
    LastSeen,
    /// It is known not to be where it was last seen, or that was long ago.
    Lost,
}

/// A note on a side's map of something that it cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub kind: MarkKind,
    pub pos: Pos,
    pub made: TurnClock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    /// A sound was made within two squares of here.
    Noise(Sound),
    /// A scanner found someone exactly here.
    Blip,
    /// Command says that an enemy is within two squares of here.
    Bearing,
    /// The briefing puts a hostage or a target within two squares of here.
    Lead,
    /// One of this side was shot here.
    Ambush,
    /// A guard has been heard through a door, and may be known to face one way.
    Overheard(Option<Facing>),
    /// A hostage has been heard through a door.
    Captive,
    /// A reinforcement is about to enter here.
    Wave,
    /// The enemy is about to come through this door.
    Breach,
    Peril(Peril),
    /// This side has laid a mine here.
    Mine,
    /// A trooper has to work here.
    Work,
}

impl MarkKind {
    /// Whether it is on the very square of someone who is there now, or is about to be.
    pub fn is_exact(self) -> bool {
        self.is_telegraph()
            || matches!(self, Self::Overheard(_) | Self::Captive | Self::Mine | Self::Work)
    }

    /// Whether it tells of something that lands in the enemy's next turn.
    pub fn is_telegraph(self) -> bool {
        matches!(self, Self::Wave | Self::Breach | Self::Peril(_))
    }

    fn lifetime_in_turns(self) -> u32 {
        match self {
            Self::Noise(_) | Self::Blip | Self::Breach => TUNING.noise.mark_turns,
            Self::Bearing | Self::Overheard(_) | Self::Captive | Self::Wave | Self::Peril(_) => 1,
            Self::Ambush => 2 * TUNING.noise.mark_turns,
            Self::Lead | Self::Mine | Self::Work => u32::MAX,
        }
    }
}
