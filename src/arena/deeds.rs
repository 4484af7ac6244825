//! What each unit has done in a match, for its summary.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Event, Fight, FighterId, Seat, SeatId, event::Cause, fight::Shift};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    /// HP that opponents lost to it.
    pub dealt: u16,
    pub taken: u16,
    /// HP that it gave back, to itself too.
    pub healed: u16,
    pub felled: u16,
    /// The round in which it fell.
    pub fell: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "ArenaLedger")]
pub struct DeedBook {
    deeds: BTreeMap<FighterId, Deeds>,
    pub resigned: Vec<SeatId>,
}

impl DeedBook {
    pub fn of(&self, unit: FighterId) -> Deeds {
        self.deeds.get(&unit).copied().unwrap_or_default()
    }

    pub fn note(&mut self, event: &Event, seats: &[Seat], round: u32) {
        match *event {
            Event::Fought(ref fight) => {
                for shift in &fight.shifts {
                    self.note_shift(shift, chiefly_responsible(fight, shift), seats);
                }
            }
            Event::Changed(shift, Cause::Impact(by)) => self.note_shift(&shift, by, seats),
            Event::Changed(shift, _) => self.note_shift(&shift, shift.unit, seats),
            Event::Fell(unit) => self.deeds.entry(unit).or_default().fell = Some(round),
            _ => {}
        }
    }

    fn note_shift(&mut self, shift: &Shift, by: FighterId, seats: &[Seat]) {
        let add = |count: &mut u16, more: i32| *count = count.saturating_add(more.max(0) as u16);
        let gain = shift.hp_gained();
        add(&mut self.deeds.entry(shift.unit).or_default().taken, -gain);
        let doer = self.deeds.entry(by).or_default();
        add(&mut doer.healed, gain);
        if seats[by.seat.index()].side != seats[shift.unit.seat.index()].side {
            add(&mut doer.dealt, -gain);
            add(&mut doer.felled, i32::from(shift.after.hp == 0));
        }
    }
}

/// The owner of the talent that did most to bring a change of HP about.
fn chiefly_responsible(fight: &Fight, shift: &Shift) -> FighterId {
    let rows = fight.rows_for(shift.unit);
    rows.max_by_key(|row| row.change.hp * shift.hp_gained()).map_or(shift.unit, |row| row.owner)
}
