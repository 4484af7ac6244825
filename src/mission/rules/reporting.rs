//! Telling the squad what it witnesses.

use enum_map::EnumMap;
use strum::VariantArray;

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{
        Ap, ApRule, Deed, Difficulty, Event, Label, Life, Morale, Nature, Piece, Place, Sanity,
        Scene, Scenes, Side, Status, Unit, UnitId, UnitSet,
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
    /// The site just after the event.
    pub scenes: Option<Box<Scenes>>,
}

/// What the command in hand has brought about so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Outbox {
    pictures: Pictures,
    reports: Vec<Report>,
    pub news: EnumMap<Side, News>,
    /// The troopers who had all their health before it.
    pub unhurt: UnitSet,
    /// The hiding places that the squad could see into before it.
    pub hiding_places_in_view: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct News {
    /// Something new was observed, so there is no going back.
    pub learned: bool,
    /// It was urgent enough to stop a long move.
    pub startled: bool,
}

impl Outbox {
    pub fn new(pictures: Pictures) -> Self {
        Self { pictures, ..Self::default() }
    }

    pub fn drain(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    pub fn restore(&mut self, reports: Vec<Report>) {
        self.reports.extend(reports);
    }

    pub fn startle(&mut self, side: Side) {
        self.news[side] = News { learned: true, startled: true };
    }

    pub fn startle_both(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.startle(side));
    }
}

impl Mission {
    pub(super) fn report(&mut self, event: Event) {
        let pictured = self.outbox.pictures == Pictures::On;
        let scenes = pictured.then(|| Box::new(self.scenes()));
        self.outbox.reports.push(Report { event, scenes });
    }

    pub fn scenes(&self) -> Scenes {
        Scenes { seen: self.view(Side::Squad).scene(), unveiled: self.unveiled() }
    }

    /// Reports a deed if the squad has the doer in view.
    pub(super) fn tell(&mut self, id: UnitId, deed: Deed) {
        if self.squad_sees(id) {
            self.report(Event::Unit(id, deed));
        }
    }

    pub(super) fn squad_sees(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        (unit.side() == Side::Squad && !unit.condition.bound)
            || self.knowledge[Side::Squad].has_in_view(id)
    }

    /// Changes a unit, and tells of every status that begins or ends by it.
    pub(super) fn change(&mut self, id: UnitId, alter: impl FnOnce(&mut Unit)) {
        let rule = self.ap_rule(self.unit(id).side());
        let unit = self.unit_mut(id);
        let before = unit.statuses();
        alter(unit);
        if unit.class.is(Nature::Machine) {
            (unit.morale, unit.sanity) = (Morale::FULL, Sanity::FULL);
        }
        unit.condition.panicked = rule.is_panicking(unit) && unit.is_active();
        if unit.condition.panicked {
            unit.budget.ap = unit.budget.ap.min(Ap(1));
            unit.condition.turret = false;
        }
        let (after, own) = (unit.statuses(), unit.side() == Side::Squad);
        if before == after || unit.life != Life::Conscious {
            return;
        }
        self.refresh_contact(id);
        for &status in Status::VARIANTS
            .iter()
            .filter(|&&status| !matches!(status, Status::Poised | Status::Shielding))
            .filter(|&&status| own || status.shows() && status != Status::Winded)
        {
            match (before.contains(status), after.contains(status)) {
                (false, true) => self.tell(id, Deed::StatusBegan(status)),
                (true, false) => self.tell(id, Deed::StatusEnded(status)),
                _ => {}
            }
        }
    }

    /// The difficulty column is the squad's alone.
    pub(super) fn ap_rule(&self, side: Side) -> ApRule {
        ApRule::of(if side == Side::Squad { self.brief.difficulty } else { Difficulty::Normal })
    }

    fn unveiled(&self) -> Scene {
        let known = &self.knowledge[Side::Squad];
        let label =
            |unit: &Unit| -> Label { known.contact(unit.id).map_or(unit.label, |it| it.label) };
        let piece = |unit| Piece { label: label(unit), ..Piece::of(unit) };

        let size = self.terrain.size();
        Scene {
            map: self.terrain.map(Some).into(),
            seen: Region::everything(size),
            visible: Region::everything(size),
            piles: Scene::tops(&self.items),
            searched: known.searched.iter().copied().collect(),
            leads: known.leads.clone(),
            marks: Vec::new(),
            air: self.air.clone(),
            site: self.brief.site,
            pieces: self.units.iter().filter(|it| it.place == Place::OnSite).map(piece).collect(),
        }
    }
}
