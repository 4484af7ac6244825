//! What one side has observed. The rules keep it up to date at every event.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Grid, Pos, Region},
    mission::{Clock, Figure, Item, Label, Side, Sound, Status, TUNING, Terrain, UnitId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// The floor plan, and each square as it was last seen.
    pub map: Grid<Option<Terrain>>,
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
}

impl Knowledge {
    pub fn new(map: Grid<Option<Terrain>>, leads: Vec<Pos>) -> Self {
        let nothing = Region::empty(map.size());
        Self {
            map,
            seen: nothing.clone(),
            visible: nothing.clone(),
            swept: nothing,
            items: BTreeMap::new(),
            searched: BTreeSet::new(),
            leads,
            contacts: Vec::new(),
            marks: Vec::new(),
            last_contact: 1,
        }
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
            if contact.trace == Trace::LastSeen && contact.is_threat() && stale {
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
}

impl Contact {
    /// On its feet and free to act.
    pub fn is_threat(&self) -> bool {
        self.figure.is_conscious() && !self.figure.is(Status::Bound)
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
    /// Within a square of where the sound was made.
    Noise(Sound),
    /// Exactly where a scanner found someone.
    Blip,
    /// Within a square of where command placed an enemy.
    Bearing,
    /// Where one of this side was shot.
    Ambush,
}

impl MarkKind {
    fn lasts(self) -> u32 {
        match self {
            Self::Noise(_) | Self::Blip => TUNING.noise.mark_turns,
            Self::Bearing => 1,
            Self::Ambush => 2 * TUNING.noise.mark_turns,
        }
    }
}
