//! What each unit has done in a match, for its summary.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Event, Fight, FighterId, Seat, SeatId, event::Cause, fight::VitalsChange};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    /// Opponents lost this many HP to the unit.
    pub dealt: u16,
    pub taken: u16,
    /// The unit restored this many HP, its own included.
    pub healed: u16,
    /// The unit took the last HP of this many opponents.
    pub felled: u16,
    /// The unit fell in this round.
    pub fell: Option<u32>,
}

/// The running totals of a match, which outlast the units that they are about.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "ArenaLedger")]
pub struct Ledger {
    deeds: BTreeMap<FighterId, Deeds>,
    pub resigned: Vec<SeatId>,
}

impl Ledger {
    pub fn of(&self, unit: FighterId) -> Deeds {
        self.deeds.get(&unit).copied().unwrap_or_default()
    }

    pub fn note(&mut self, event: &Event, seats: &[Seat], round: u32) {
        match *event {
            Event::Fought(ref fight) => {
                for change in &fight.changes {
                    self.note_change(change, main_cause(fight, change), seats);
                }
            }
            Event::Changed(change, Cause::Impact(pusher)) => {
                self.note_change(&change, pusher, seats)
            }
            Event::Changed(change, _) => self.note_change(&change, change.unit, seats),
            Event::Fell(unit) => self.deeds.entry(unit).or_default().fell = Some(round),
            _ => {}
        }
    }

    fn note_change(&mut self, change: &VitalsChange, author: FighterId, seats: &[Seat]) {
        let hp_gained = change.hp_gained().max(0) as u16;
        let hp_lost = (-change.hp_gained()).max(0) as u16;

        let deeds = self.deeds.entry(change.unit).or_default();
        deeds.taken = deeds.taken.saturating_add(hp_lost);

        let deeds = self.deeds.entry(author).or_default();
        deeds.healed = deeds.healed.saturating_add(hp_gained);
        if seats[author.seat.index()].side != seats[change.unit.seat.index()].side {
            deeds.dealt = deeds.dealt.saturating_add(hp_lost);
            if change.after.hp == 0 {
                deeds.felled = deeds.felled.saturating_add(1);
            }
        }
    }
}

/// Returns the owner of the talent that did most to bring a change of HP about.
fn main_cause(fight: &Fight, change: &VitalsChange) -> FighterId {
    let strongest = fight.rows_for(change.unit).max_by_key(|row| row.delta.hp * change.hp_gained());
    strongest.map_or(change.unit, |row| row.owner)
}
