//! Events as sentences: who did what to whom, for how much, and the HP left.

use super::grouped_as;
use crate::arena::{
    Cause, Event, Fight, FighterId, Match, Outcome, SeatId,
    fight::{Exchange, Row, Shift},
};

impl Match {
    pub fn tell(&self, event: &Event) -> String {
        let called = |unit: &FighterId| self.called(*unit);
        match event {
            Event::TurnBegan(unit) => format!("{}'s turn.", called(unit)),
            Event::Moved { unit, to } => format!("{} moves to {to}.", called(unit)),
            Event::Fought(fight) => self.tell_fight(fight),
            Event::Changed(shift, cause) => self.tell_change(shift, *cause),
            Event::Pushed { unit, to } => format!("{} is swept to {to}.", called(unit)),
            Event::Afflicted(unit, condition) => format!("{} is {condition}.", called(unit)),
            Event::Skipped(unit) => format!("{} loses its turn.", called(unit)),
            Event::Holding(unit) => format!("{} holds until threatened.", called(unit)),
            Event::Fell(unit) if !self.is_captain(*unit) && self.is_leaderless(unit.seat) => {
                format!("{} falls with its captain.", called(unit))
            }
            Event::Fell(unit) => format!("{} falls.", called(unit)),
            Event::Resigned(seat) => format!("{} resigns.", self.seat_name(*seat)),
            Event::Ignited => "Fire takes hold.".into(),
            Event::SummitTaken(side) => format!("{} takes the summit.", self.side_name(*side)),
            Event::Shrank => "The board shrinks.".into(),
            Event::Ended(Outcome::Won(side)) => format!("Victory for {}.", self.side_name(*side)),
            Event::Ended(Outcome::Draw) => "The last units fall together: a draw.".into(),
        }
    }

    fn is_leaderless(&self, seat: SeatId) -> bool {
        let first = FighterId { seat, number: 1 };
        self.is_captain(first) && self.fighter(first).is_none()
    }

    fn tell_change(&self, shift: &Shift, cause: Cause) -> String {
        let (unit, left) = (self.called(shift.unit), shift.after.hp);
        match shift.hp_gained() {
            0 => format!("{unit}'s inertia goes to {} by {cause}.", shift.after.inertia),
            gain @ 1.. => format!("{unit} regains {gain} by {cause} ({left} HP left)."),
            loss => format!("{unit} takes {} from {cause} ({left} HP left).", -loss),
        }
    }

    fn tell_fight(&self, fight: &Fight) -> String {
        let mut clauses = Vec::new();
        for verb in ["hits", "heals", "helps", "misses"] {
            let those = fight.exchanges.iter().filter(|exchange| fight.verb(exchange) == verb);
            let parts = grouped_as(
                those.map(|exchange| (self.called(exchange.unit), fight.upshot(exchange))),
                " and ",
            );
            clauses.extend((!parts.is_empty()).then(|| format!("{verb} {}", parts.join(", "))));
        }
        let deeds = if clauses.is_empty() { "touches nobody".into() } else { clauses.join("; ") };
        let rebound = self.tell_rebound(fight).unwrap_or_default();
        format!("{}'s {} {deeds}.{rebound}", self.called(fight.attacker), fight.action)
    }

    /// What talents did to the attacker's own HP.
    fn tell_rebound(&self, fight: &Fight) -> Option<String> {
        let attacker = fight.attacker;
        let is_own_target = fight.exchanges.iter().any(|exchange| exchange.unit == attacker);
        let rows = fight.rows_for(attacker).filter(|row| !is_own_target || row.owner != attacker);
        let part = |(talent, hp): (String, i32)| match hp {
            1.. => format!("regains {hp} by {talent}"),
            _ => format!("takes {} from {talent}", -hp),
        };
        let parts: Vec<_> = by_talent(rows).into_iter().map(part).collect();
        let left = fight.shift(attacker).filter(|_| !parts.is_empty())?.after.hp;
        Some(format!(" {} {} ({left} HP left).", self.called(attacker), parts.join(" and ")))
    }
}

impl Fight {
    fn verb(&self, exchange: &Exchange) -> &'static str {
        match self.shift(exchange.unit).map(Shift::hp_gained) {
            _ if !exchange.hit => "misses",
            _ if !self.is_kind => "hits",
            Some(1..) => "heals",
            _ => "helps",
        }
    }

    /// "for 2 (Shield gives 1 back, 2 HP left)".
    fn upshot(&self, &Exchange { unit, chance, hit, .. }: &Exchange) -> String {
        let Some(shift) = self.shift(unit) else { return String::new() };
        let own = by_talent(
            self.rows_for(unit).filter(|row| row.owner != self.attacker && row.owner == unit),
        );
        let note = |(talent, hp): (String, i32)| match hp {
            1.. => format!("{talent} gives {hp} back"),
            _ => format!("{talent} costs {}", -hp),
        };
        let mut notes: Vec<_> = own.into_iter().map(note).collect();
        // What a talent gives to a unit that has all its HP is not news.
        notes.retain(|_| hit || shift.hp_gained() != 0);
        if hit || !notes.is_empty() {
            notes.push(format!("{} HP left", shift.after.hp));
        }
        let notes = if notes.is_empty() { format!("{chance}% chance") } else { notes.join(", ") };
        match if self.is_kind { shift.hp_gained() } else { self.damage_to(unit) } {
            0 => format!("({notes})"),
            amount => format!("for {amount} ({notes})"),
        }
    }
}

/// The HP that each talent gave or took, where that is any.
fn by_talent<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(String, i32)> {
    let mut sums: Vec<(String, i32)> = Vec::new();
    for Row { source, owner, unit, change } in rows.filter(|row| row.change.hp != 0) {
        let name = if owner == unit { source.to_string() } else { format!("{owner}'s {source}") };
        match sums.iter_mut().find(|(known, _)| *known == name) {
            Some((_, sum)) => *sum += change.hp,
            None => sums.push((name, change.hp)),
        }
    }
    sums
}
