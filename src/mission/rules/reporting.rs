//! Telling the squad what it witnesses.

use strum::VariantArray;

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{
        Ap, ApRule, Difficulty, Event, HarmSource, Life, Morale, Nature, Piece, Place, Sanity,
        Scene, Scenes, Side, Status, Statuses, Unit, UnitEvent, UnitId,
    },
};

/// Whether reports come with pictures, which bots playing in bulk do without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pictures {
    #[default]
    Off,
    On,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub event: Event,
    /// These show the site just after the event.
    pub scenes: Option<Box<Scenes>>,
}

/// What the squad has witnessed so far of the command in hand.
#[derive(Clone, Debug, Default)]
pub(super) struct Outbox {
    pictures: Pictures,
    pub reports: Vec<Report>,
}

impl Outbox {
    pub fn new(pictures: Pictures) -> Self {
        Self { pictures, reports: Vec::new() }
    }

    pub fn take_all(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }
}

impl Mission {
    pub(super) fn report(&mut self, event: Event) {
        self.report_if(true, event);
    }

    /// Says that something has happened. The squad is told only if it is a witness, but the garrison
    /// may be startled in either case.
    pub(super) fn report_if(&mut self, is_witnessed: bool, event: Event) {
        self.count_event_as_news(&event, is_witnessed);
        self.note_deeds(&event);
        if !is_witnessed {
            return;
        }
        let scenes = match self.outbox.pictures {
            Pictures::On => Some(Box::new(self.scenes())),
            Pictures::Off => None,
        };
        self.outbox.reports.push(Report { event, scenes });
    }

    /// Reports a deed, which the squad witnesses if it has the doer in view.
    pub(super) fn tell(&mut self, id: UnitId, deed: UnitEvent) {
        self.report_if(self.squad_sees(id), Event::Unit(id, deed));
    }

    /// Reports as much of a blast as the squad can see.
    pub(super) fn report_blast(&mut self, cause: HarmSource, area: &[Pos]) {
        let squares: Vec<_> =
            area.iter().copied().filter(|&pos| self.squad_sees_square(pos)).collect();
        self.report_if(!squares.is_empty(), Event::Blast { cause, squares });
    }

    pub(super) fn squad_sees(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        let is_under_orders = unit.side() == Side::Squad && !unit.condition.bound;
        is_under_orders || self.knowledge[Side::Squad].has_in_view(id)
    }

    pub(super) fn squad_sees_square(&self, pos: Pos) -> bool {
        self.knowledge[Side::Squad].visible.contains(pos)
    }

    /// Returns the unit's id only if the squad can see who it is.
    pub(super) fn identify(&self, id: UnitId) -> Option<UnitId> {
        self.squad_sees(id).then_some(id)
    }

    /// Changes a unit, and tells of every status that begins or ends by it. If its eyes have moved,
    /// as when it crouches, that is a change to the world.
    pub(super) fn change_unit(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        let rule = self.ap_rule(self.unit(id).side());
        let unit = self.unit_mut(id);
        let statuses_before = unit.statuses();
        let eyes_before = unit.eyes();
        change(unit);
        settle_nerves(unit, &rule);
        let have_eyes_moved = unit.eyes() != eyes_before;
        self.tell_of_statuses(id, statuses_before);
        if have_eyes_moved {
            self.perceive();
        }
    }

    fn tell_of_statuses(&mut self, id: UnitId, before: Statuses) {
        let unit = self.unit(id);
        let after = unit.statuses();
        if before == after || unit.life != Life::Conscious {
            return;
        }
        let side = unit.side();
        self.refresh_contact(id);
        for &status in Status::VARIANTS.iter().filter(|&&status| is_announced(status, side)) {
            match (before.contains(status), after.contains(status)) {
                (false, true) => self.tell(id, UnitEvent::StatusBegan(status)),
                (true, false) => self.tell(id, UnitEvent::StatusEnded(status)),
                _ => {}
            }
        }
    }

    /// The difficulty changes only the squad's AP.
    pub(super) fn ap_rule(&self, side: Side) -> ApRule {
        ApRule::of(if side == Side::Squad { self.brief.difficulty } else { Difficulty::Normal })
    }

    pub fn scenes(&self) -> Scenes {
        Scenes { seen: self.view(Side::Squad).scene(), unveiled: self.scene_without_fog() }
    }

    fn scene_without_fog(&self) -> Scene {
        let known = &self.knowledge[Side::Squad];
        let piece = |unit: &Unit| {
            let label = known.contact(unit.id).map_or(unit.label, |contact| contact.label);
            Piece { label, ..Piece::of(unit) }
        };
        let size = self.terrain.size();
        Scene {
            map: self.terrain.map(Some).into(),
            seen: Region::everything(size),
            visible: Region::everything(size),
            piles: Scene::tops_of_piles(&self.items),
            searched: known.searched.iter().copied().collect(),
            leads: known.leads.clone(),
            marks: Vec::new(),
            air: (*self.air).clone(),
            site: self.brief.site,
            is_alarm_raised: self.progress.alarm.is_raised(),
            pieces: self
                .units
                .iter()
                .filter(|unit| unit.place == Place::OnSite)
                .map(piece)
                .collect(),
        }
    }
}

/// Starts or ends a unit's panic, to suit its morale and sanity. A machine or a boss never loses either.
fn settle_nerves(unit: &mut Unit, rule: &ApRule) {
    if unit.class.is(Nature::Machine) || unit.is_a_boss() {
        unit.morale = Morale::FULL;
        unit.sanity = Sanity::FULL;
    }
    unit.condition.panicked = rule.is_panicking(unit) && unit.is_active();
    if unit.condition.panicked {
        unit.budget.ap = unit.budget.ap.min(Ap(1));
        unit.condition.turret = false;
    }
}

/// Whether the squad is told when a unit of `side` gains or loses a status.
fn is_announced(status: Status, side: Side) -> bool {
    match status {
        Status::Poised | Status::Shielding | Status::StunProof | Status::Resolute => false,
        Status::Winded => side == Side::Squad,
        _ => side == Side::Squad || status.shows(),
    }
}
