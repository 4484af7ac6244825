//! How a match went, seat by seat and unit by unit.

use crate::{
    arena::{Deeds, Event, FighterId, Match, Outcome, SeatId},
    plain::counted,
};

impl Match {
    /// Tells the result, if there is one yet.
    pub fn verdict(&self) -> Option<String> {
        let outcome = self.outcome()?;
        let rounds = counted(self.clock().round as usize, "round");
        let yours = match (outcome, &self.human_sides()[..]) {
            (Outcome::Won(side), [own]) if side == *own => "You have won",
            (Outcome::Won(_), [_]) => "You have lost",
            _ => "It ended",
        };
        Some(format!("{} {yours} in {rounds}.", self.tell(&Event::Ended(outcome))))
    }

    /// Lists every unit that a seat started with, and what each has done. Those that dealt most come first.
    pub fn ranked_deeds(&self, seat: SeatId) -> Vec<(FighterId, Deeds)> {
        let numbers = (1..=u8::MAX).take(self.seats[seat.index()].team.units.len());
        let mut units: Vec<_> = numbers
            .map(|number| FighterId { seat, number })
            .map(|id| (id, self.deeds(id)))
            .collect();
        units.sort_by_key(|(_, deeds)| std::cmp::Reverse((deeds.dealt, deeds.healed)));
        units
    }

    pub fn seat_summary(&self, seat: SeatId) -> String {
        let units = self.ranked_deeds(seat);
        let total = |count: fn(&Deeds) -> u16| {
            units.iter().map(|(_, deeds)| u32::from(count(deeds))).sum::<u32>()
        };
        let standing = units.iter().filter(|&&(id, _)| self.fighter(id).is_some()).count();
        let standing = if self.has_resigned(seat) {
            "resigned".into()
        } else {
            format!("{standing} of {} units left", units.len())
        };
        format!(
            "{}: {standing}; dealt {} damage, took {}, healed {}.",
            self.seat_name(seat),
            total(|deeds| deeds.dealt),
            total(|deeds| deeds.taken),
            total(|deeds| deeds.healed)
        )
    }

    /// Returns words such as "3 HP left" or "defeated in round 4".
    pub fn fate(&self, id: FighterId) -> String {
        match (self.fighter(id), self.deeds(id).fell) {
            (Some(unit), _) => format!("{} HP left", unit.hp),
            (None, Some(round)) => format!("defeated in round {round}"),
            (None, None) if self.has_resigned(id.seat) => "resigned".into(),
            (None, None) => "defeated".into(),
        }
    }
}
