//! The members of a club who share one squad in a co-op mission, and who commands whom.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::SquareMark;
use crate::{
    clock::Timestamp,
    mission::{Life, Unit, UnitId, UnitSet, View},
    plain::{is_same_name, listed_with_and},
};

/// A partner who keeps another waiting this long can have their troopers taken over.
const PATIENCE: Duration = Duration::from_secs(120);
/// A partner has this long to answer a reaction, after which the best shot is taken.
pub const TIME_TO_REACT: Duration = Duration::from_secs(20);

/// A partner's place in the order of the invitation, in which the host comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartnerId(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Invited,
    Playing,
    Declined,
    Left,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Partner {
    pub name: String,
    pub attendance: Attendance,
    pub(super) troopers: UnitSet,
    /// This partner commands those troopers until their owner returns.
    pub stand_in: Option<PartnerId>,
    pub(super) ended_turn_at: Option<Timestamp>,
    pub mark: Option<SquareMark>,
    pub(super) marks_this_turn: u8,
}

impl Partner {
    pub fn has_ended_turn(&self) -> bool {
        self.ended_turn_at.is_some()
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.attendance, Attendance::Declined | Attendance::Left)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Crew {
    /// How many changes the club's log has had.
    pub(in crate::controller) changes: u32,
    pub(in crate::controller) invited_at: Timestamp,
    pub(super) partners: Vec<Partner>,
    /// This copy of the mission is that partner's.
    pub own: PartnerId,
    /// When the turn began, or a reaction was last asked or answered.
    pub(super) prompted_at: Timestamp,
}

/// What the club knows at the moment of an order, and the mission does not.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Occasion {
    pub now: Timestamp,
    /// These partners do not have the mission open.
    pub away: Vec<PartnerId>,
}

impl Crew {
    /// Deals the troopers out in runs, so that the host has the first and any that is left over.
    pub(in crate::controller) fn new(
        names: Vec<String>,
        troopers: &[UnitId],
        now: Timestamp,
    ) -> Self {
        let count = names.len();
        let mut partners = Vec::new();
        for (index, name) in names.into_iter().enumerate() {
            let share = |before: usize| (before * troopers.len()).div_ceil(count);
            partners.push(Partner {
                name,
                attendance: if index == 0 { Attendance::Playing } else { Attendance::Invited },
                troopers: troopers[share(index)..share(index + 1)].iter().copied().collect(),
                stand_in: None,
                ended_turn_at: None,
                mark: None,
                marks_this_turn: 0,
            });
        }
        Self { changes: 0, invited_at: now, partners, own: PartnerId(0), prompted_at: now }
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_known = |id: PartnerId| usize::from(id.0) < self.partners.len();
        self.partners.len() <= usize::from(u8::MAX)
            && is_known(self.own)
            && self.partners.iter().all(|partner| partner.stand_in.is_none_or(is_known))
    }

    pub fn partners(&self) -> impl Iterator<Item = (PartnerId, &Partner)> + Clone {
        (0..).map(PartnerId).zip(&self.partners)
    }

    /// Lists the others who are playing, or who have yet to answer.
    pub fn others(&self) -> impl Iterator<Item = (PartnerId, &Partner)> + Clone {
        self.partners().filter(|&(id, partner)| id != self.own && !partner.is_gone())
    }

    pub fn partner(&self, id: PartnerId) -> &Partner {
        &self.partners[usize::from(id.0)]
    }

    pub(super) fn partner_mut(&mut self, id: PartnerId) -> &mut Partner {
        &mut self.partners[usize::from(id.0)]
    }

    pub fn host(&self) -> &Partner {
        &self.partners[0]
    }

    pub fn own_partner(&self) -> &Partner {
        self.partner(self.own)
    }

    /// Finds a partner by a name as it is spelt, or failing that in any letter case.
    pub fn named(&self, name: &str) -> Option<PartnerId> {
        let exact = self.partners().find(|(_, partner)| partner.name == name);
        let alike = || self.partners().find(|(_, partner)| is_same_name(&partner.name, name));
        exact.or_else(alike).map(|(id, _)| id)
    }

    /// Says whether everyone who had joined has left.
    pub fn is_disbanded(&self) -> bool {
        self.partners.iter().all(|partner| partner.attendance != Attendance::Playing)
    }

    /// Lists the others who have joined at any time.
    pub fn companions(&self) -> impl Iterator<Item = &str> {
        let has_joined = |&(id, partner): &(PartnerId, &Partner)| {
            id != self.own && matches!(partner.attendance, Attendance::Playing | Attendance::Left)
        };
        self.partners().filter(has_joined).map(|(_, partner)| partner.name.as_str())
    }

    /// Returns the units that take a partner's orders, with any that they have taken over.
    pub fn units_of(&self, commander: PartnerId) -> UnitSet {
        let commanded =
            self.partners().filter(|&(id, partner)| partner.stand_in.unwrap_or(id) == commander);
        commanded.fold(UnitSet::default(), |units, (_, partner)| units.union(partner.troopers))
    }

    pub fn commander_of(&self, unit: UnitId) -> Option<&Partner> {
        self.partners()
            .find(|&(id, _)| self.units_of(id).contains(unit))
            .map(|(_, partner)| partner)
    }

    /// Lists those who must answer the reaction in hand, or else who must still end the turn.
    pub fn awaited(&self, view: &View) -> Vec<PartnerId> {
        if view.progress.verdict.is_some() {
            return Vec::new();
        }
        let is_asking = view.question.is_some();
        let needed: UnitSet = if is_asking {
            view.offers().iter().map(|offer| offer.unit).collect()
        } else {
            view.active().map(|unit| unit.id).collect()
        };
        let is_awaited = |&(id, partner): &(PartnerId, &Partner)| {
            !self.units_of(id).intersection(needed).is_empty()
                && (is_asking || !partner.has_ended_turn())
        };
        self.partners().filter(is_awaited).map(|(id, _)| id).collect()
    }

    /// Says whether there is nothing for this player to do until another has moved.
    pub fn is_waiting(&self, view: &View) -> bool {
        let awaited = self.awaited(view);
        !awaited.is_empty() && !awaited.contains(&self.own)
    }

    /// Returns when this player will have been kept waiting too long, if they are waiting.
    pub fn end_of_patience(&self, view: &View) -> Option<Timestamp> {
        if !self.is_waiting(view) || self.own_partner().stand_in.is_some() {
            None
        } else if view.question.is_some() {
            Some(self.prompted_at + TIME_TO_REACT)
        } else {
            Some(self.own_partner().ended_turn_at.unwrap_or(self.prompted_at) + PATIENCE)
        }
    }

    /// Says whether a partner is away, or has kept this player waiting too long.
    pub fn is_missed(&self, id: PartnerId, view: &View, occasion: &Occasion) -> bool {
        let is_late = self.end_of_patience(view).is_some_and(|end| occasion.now >= end);
        occasion.away.contains(&id) || (is_late && self.awaited(view).contains(&id))
    }

    pub fn can_take_over(&self, id: PartnerId, view: &View, occasion: &Occasion) -> bool {
        let units = self.units_of(id);
        id != self.own
            && self.own_partner().stand_in.is_none()
            && view.question.is_none()
            && view.active().any(|unit| units.contains(unit.id))
            && self.is_missed(id, view, occasion)
    }

    /// A mark lasts through the enemy's turn and the squad's next, so that one made late is still seen.
    pub(super) fn begin_turn(&mut self, now: Timestamp) {
        self.prompted_at = now;
        for partner in &mut self.partners {
            partner.ended_turn_at = None;
            if std::mem::take(&mut partner.marks_this_turn) == 0 {
                partner.mark = None;
            }
        }
    }

    /// Gives this player any of these units that has no owner, or if they have gone, gives it to another.
    pub(super) fn adopt(&mut self, units: UnitSet) {
        let strays =
            self.partners.iter().fold(units, |strays, partner| strays.without(partner.troopers));
        let heir = if self.own_partner().is_gone() { self.heir() } else { Some(self.own) };
        if let Some(heir) = heir {
            let heir = self.partner_mut(heir);
            heir.troopers = heir.troopers.union(strays);
        }
    }

    pub(super) fn replace_stand_in(&mut self, old: PartnerId, new: Option<PartnerId>) {
        for partner in self.partners.iter_mut().filter(|partner| partner.stand_in == Some(old)) {
            partner.stand_in = new;
        }
    }

    /// Returns whoever has the fewest troopers of those who are playing.
    pub(super) fn heir(&self) -> Option<PartnerId> {
        let playing =
            self.partners().filter(|(_, partner)| partner.attendance == Attendance::Playing);
        playing.min_by_key(|(_, partner)| partner.troopers.len()).map(|(id, _)| id)
    }

    /// Says whom this player is waiting for, as in "Waiting for bo (away) and cy."
    pub fn describe_waiting(&self, view: &View, occasion: &Occasion) -> Option<String> {
        if !self.is_waiting(view) {
            return None;
        }
        let name = |id| match self.state_of(id, view, occasion) {
            PartnerState::Moving => self.partner(id).name.clone(),
            state => format!("{} ({state})", self.partner(id).name),
        };
        let names = listed_with_and(self.awaited(view).into_iter().map(name))?;
        let purpose =
            if view.question.is_some() { "decide whether to react" } else { "end the turn" };
        Some(format!("Waiting for {names} to {purpose}."))
    }

    /// Tells who a partner is and what they have, as in "bo: moving, with Kanu and Petrov."
    pub fn describe(&self, id: PartnerId, view: &View, occasion: &Occasion) -> String {
        let you = if id == self.own { " (you)" } else { "" };
        let is_theirs =
            |unit: &&Unit| self.units_of(id).contains(unit.id) && unit.life != Life::Dead;
        let units = view.units().filter(is_theirs);
        let units = listed_with_and(units.map(|unit| format!("{} {}", unit.label, unit.name)));
        let with = units.map(|units| format!(", with {units}")).unwrap_or_default();
        format!("{}{you}: {}{with}.", self.partner(id).name, self.state_of(id, view, occasion))
    }

    /// Says in a word or two what a partner is doing.
    pub fn state_of(&self, id: PartnerId, view: &View, occasion: &Occasion) -> PartnerState {
        let partner = self.partner(id);
        match partner.attendance {
            Attendance::Declined => PartnerState::Declined,
            Attendance::Left => PartnerState::Left,
            _ if partner.stand_in.is_some() => PartnerState::TakenOver,
            Attendance::Invited => PartnerState::Invited,
            _ if occasion.away.contains(&id) => PartnerState::Away,
            _ if self.awaited(view).contains(&id) => PartnerState::Moving,
            _ => PartnerState::Waiting,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum PartnerState {
    #[strum(to_string = "not joined yet")]
    Invited,
    Moving,
    Waiting,
    Away,
    #[strum(to_string = "taken over")]
    TakenOver,
    Declined,
    Left,
}
