//! One side's view of a mission: all that front ends, the AI and the checks are given.

mod knowledge;
mod lookouts;
mod objectives;
mod rooms;
mod scene;
mod script;

pub use knowledge::{Contact, Knowledge, KnownMap, Mark, MarkKind, Trace};
pub use lookouts::{KnownMove, Listening, Lookout};
pub use objectives::{Objective, Tally};
pub use rooms::{NamedRooms, Room};
pub use scene::{Piece, Scene, Scenes};
pub use script::{Countdown, Work};

use super::{
    Air, Brief, Figure, Floorplan, Label, Life, Nature, Place, Progress, ReactionTrigger, Script,
    Side, Status, Terrain, TurnClock, Unit, UnitId, UnitSet,
};
use crate::grid::{Pos, Size};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub side: Side,
    pub brief: &'a Brief,
    pub clock: TurnClock,
    pub progress: Progress,
    pub known: &'a Knowledge,
    /// What this side is being asked to react to.
    pub question: Option<ReactionTrigger>,
    private: Private<'a>,
}

/// What a view holds but does not hand out, since a side may know only a part of it.
#[derive(Clone, Copy)]
pub(super) struct Private<'a> {
    /// All the units of the side, with any hostages and bodies that are yet to be found.
    pub units: &'a [Unit],
    /// This is `None` for a side that is told of all its casualties.
    pub known_fallen: Option<UnitSet>,
    pub script: &'a Script,
}

impl<'a> View<'a> {
    pub(super) fn new(
        side: Side,
        brief: &'a Brief,
        clock: TurnClock,
        progress: Progress,
        known: &'a Knowledge,
        question: Option<ReactionTrigger>,
        private: Private<'a>,
    ) -> Self {
        Self { side, brief, clock, progress, known, question, private }
    }

    /// This side's own units, with the departed and whichever of the fallen it knows of.
    pub fn units(&self) -> impl DoubleEndedIterator<Item = &'a Unit> + Clone + use<'a> {
        let Private { units, known_fallen, .. } = self.private;
        let is_known = move |unit: &Unit| {
            unit.life == Life::Conscious
                || known_fallen.is_none_or(|fallen| fallen.contains(unit.id))
        };
        units.iter().filter(move |unit| {
            !unit.condition.bound && unit.place != Place::Reserve && is_known(unit)
        })
    }

    /// This side's units that can take orders.
    pub fn active(&self) -> impl DoubleEndedIterator<Item = &'a Unit> + Clone + use<'a> {
        self.private.units.iter().filter(|unit| unit.is_active())
    }

    /// This side's units, each with the number that selects it. Hostages follow the troopers.
    pub fn numbered(&self) -> impl Iterator<Item = (u8, &'a Unit)> + use<'a> {
        let mut number = 0_u8;
        self.units().map(move |unit| {
            number = match unit.label {
                Label::Trooper(own_number) => own_number,
                _ => number.saturating_add(1),
            };
            (number, unit)
        })
    }

    pub fn unit(&self, id: UnitId) -> Option<&'a Unit> {
        self.units().find(|unit| unit.id == id)
    }

    /// Whether a unit is on this side, be it under orders or still bound.
    pub fn is_friend(&self, id: UnitId) -> bool {
        self.unit(id).is_some()
            || self.known.contact(id).is_some_and(|contact| contact.side() == self.side)
    }

    pub fn friend_at(&self, pos: Pos) -> Option<&'a Unit> {
        self.active().find(|unit| unit.pos == pos)
    }

    /// Everyone in view who is not under orders, standing or fallen.
    pub fn in_view(&self) -> impl Iterator<Item = &'a Contact> + Clone + use<'a> {
        self.known.contacts.iter().filter(|contact| contact.trace == Trace::InView)
    }

    /// The opponents in view that are on their feet.
    pub fn threats(&self) -> impl Iterator<Item = &'a Contact> + Clone + use<'a> {
        self.in_view().filter(|contact| contact.is_threat())
    }

    /// The opponents that have gone out of view, and may well still be where they were last seen.
    pub fn lurkers(&self) -> impl Iterator<Item = &'a Figure> + use<'a> {
        let last_seen =
            self.known.contacts.iter().filter(|contact| contact.trace == Trace::LastSeen);
        last_seen.filter(|contact| contact.is_threat()).map(|contact| &contact.figure)
    }

    /// The threats, and any cameras.
    pub fn targets(&self) -> impl Iterator<Item = &'a Contact> + Clone + use<'a> {
        self.in_view().filter(|contact| contact.is_target())
    }

    /// The targets that one unit has in sight itself.
    pub fn noticed_by(&self, unit: &Unit) -> impl Iterator<Item = &'a Contact> + use<'a> {
        let notices = unit.notices;
        self.targets().filter(move |contact| notices.contains(contact.figure.id))
    }

    /// Whoever is known to stand on a square and is not under orders.
    pub fn stranger_at(&self, pos: Pos) -> Option<&'a Figure> {
        self.strangers().find(|figure| figure.pos == pos)
    }

    /// Everyone not under orders who is known to be standing somewhere: those in view, and those
    /// who cannot have moved since they were.
    pub fn strangers(&self) -> impl Iterator<Item = &'a Figure> + use<'a> {
        let is_placed = |Contact { figure, trace, .. }: &&Contact| match trace {
            Trace::InView => true,
            Trace::LastSeen => figure.is(Status::Bound) || figure.class.is(Nature::Fixed),
            Trace::Lost => false,
        };
        let placed = self.known.contacts.iter().filter(is_placed);
        placed.map(|contact| &contact.figure).filter(|figure| figure.is_conscious())
    }

    /// Lists everyone who is shown on a square, with those on their feet first.
    pub(in crate::mission) fn figures_at(&self, pos: Pos) -> Vec<Figure> {
        let own = self.units_on_site().map(Unit::own_figure);
        let others = self.contacts_on_the_map().map(|contact| contact.figure);
        let mut here: Vec<_> = own.chain(others).filter(|figure| figure.pos == pos).collect();
        here.sort_by_key(|figure| !figure.is_conscious());
        here
    }

    fn units_on_site(&self) -> impl Iterator<Item = &'a Unit> + Clone + use<'a> {
        self.units().filter(|unit| unit.place == Place::OnSite)
    }

    fn contacts_on_the_map(&self) -> impl Iterator<Item = &'a Contact> + use<'a> {
        self.known.contacts.iter().filter(|contact| contact.trace != Trace::Lost)
    }

    /// Finds the unit that this side knows by a label.
    pub fn labelled(&self, label: Label) -> Option<UnitId> {
        if let Some(unit) = self.units().find(|unit| unit.label == label) {
            return Some(unit.id);
        }
        let contact = self.known.contacts.iter().find(|contact| contact.label == label)?;
        Some(contact.figure.id)
    }

    pub fn label(&self, id: UnitId) -> Label {
        match self.unit(id) {
            Some(unit) => unit.label,
            None => self.known.contact(id).map_or(Label::Unsighted, |contact| contact.label),
        }
    }

    pub fn name(&self, id: UnitId) -> String {
        if let Some(unit) = self.unit(id) {
            return unit.name.clone();
        }
        let Some(contact) = self.known.contact(id) else { return "Someone".into() };
        if contact.name.is_empty() {
            format!("{} ({})", contact.figure.class.name_on(contact.side()), contact.label)
        } else if contact.side() == self.side {
            contact.name.clone()
        } else {
            format!("{} ({})", contact.name, contact.label)
        }
    }

    /// The map in the legend of mission files, with a space for the unknown.
    pub fn map_rows(&self) -> Vec<String> {
        let symbol = |square: &Option<Terrain>| square.map_or(' ', Terrain::symbol);
        self.known.map.rows().map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// Whether the side can tell where a square lies: it has seen it, or has the floor plan.
    pub fn is_charted(&self, pos: Pos) -> bool {
        self.known.seen.contains(pos) || self.brief.has_floor_plan()
    }

    /// Every mark that is shown on the map.
    pub fn marks(&self) -> impl Iterator<Item = (Pos, MarkKind)> + use<'a> {
        let Knowledge { marks, listening, perils, .. } = self.known;
        let guards = listening
            .guards
            .iter()
            .map(|guard| (guard.gaze.from, MarkKind::Overheard(guard.gaze.facing)));
        let hostages = listening.hostages.iter().map(|&pos| (pos, MarkKind::Captive));
        let placed = marks
            .iter()
            .filter(|mark| mark.kind != MarkKind::Ambush)
            .map(|mark| (mark.pos, mark.kind));
        let perils = perils.iter().map(|&(pos, peril)| (pos, MarkKind::Peril(peril)));
        placed.chain(hostages).chain(guards).chain(perils).chain(self.scripted_marks())
    }

    /// The squad's ways out that are known, with any that are open before any that are sealed.
    pub fn exits(&self) -> impl Iterator<Item = Pos> + use<'a> {
        self.squares_of(Terrain::EXIT).chain(self.squares_of(Terrain::SEALED_EXIT))
    }

    /// The known squares of one kind.
    pub fn squares_of(&self, kind: Terrain) -> impl Iterator<Item = Pos> + use<'a> {
        self.known.map.iter().filter(move |&(_, ground)| ground == Some(kind)).map(|(pos, _)| pos)
    }
}

impl Floorplan for View<'_> {
    fn extent(&self) -> Size {
        self.known.map.size()
    }

    fn terrain(&self, pos: Pos) -> Terrain {
        self.known.map.terrain(pos)
    }

    fn air(&self, pos: Pos) -> Air {
        self.known.air.at(pos)
    }

    /// The garrison has keys, and can force a wedge.
    fn is_passable(&self, pos: Pos) -> bool {
        let ground = self.terrain(pos);
        ground.is_passable()
            || ground == Terrain::WEDGED_DOOR
            || (ground.is_shut() && self.side == Side::Enemy)
    }
}
