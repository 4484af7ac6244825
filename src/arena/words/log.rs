//! Events as sentences: who did what to whom, for how much, and the HP left.

use strum::{Display, VariantArray};

use super::grouped_as;
use crate::arena::{
    Cause, Event, Fight, FighterId, Match, Outcome, SeatId,
    fight::{Exchange, Row, VitalsChange},
};

/// What an action did to one unit. A sentence tells of them in this order.
#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Verb {
    Hits,
    Heals,
    Helps,
    Misses,
}

impl Match {
    pub fn tell(&self, event: &Event) -> String {
        let called = |unit: &FighterId| self.unit_label(*unit);
        match event {
            Event::TurnBegan(unit) => format!("{}'s turn.", called(unit)),
            Event::Moved { unit, to } => format!("{} moves to {to}.", called(unit)),
            Event::Fought(fight) => self.tell_fight(fight),
            Event::Changed(change, cause) => self.tell_change(change, *cause),
            Event::Pushed { unit, to } => format!("{} is pushed to {to}.", called(unit)),
            Event::Afflicted(unit, condition) => format!("{} is {condition}.", called(unit)),
            Event::Skipped(unit) => format!("{} loses its turn.", called(unit)),
            Event::Holding(unit) => format!("{} waits until an opponent comes near.", called(unit)),
            Event::Fell(unit) if !self.is_captain(*unit) && self.is_leaderless(unit.seat) => {
                format!("{} is defeated along with its captain.", called(unit))
            }
            Event::Fell(unit) => format!("{} is defeated.", called(unit)),
            Event::Resigned(seat) => format!("{} resigns.", self.seat_name(*seat)),
            Event::Ignited => "A fire starts.".into(),
            Event::SummitTaken(side) => format!("{} takes the summit.", self.side_name(*side)),
            Event::Shrank => "The board shrinks.".into(),
            Event::Ended(Outcome::Won(side)) => format!("Victory for {}.", self.side_name(*side)),
            Event::Ended(Outcome::Draw) => {
                "The last units are defeated together, so the match is a draw.".into()
            }
        }
    }

    fn is_leaderless(&self, seat: SeatId) -> bool {
        let first = FighterId { seat, number: 1 };
        self.is_captain(first) && self.fighter(first).is_none()
    }

    fn tell_change(&self, change: &VitalsChange, cause: Cause) -> String {
        let unit = self.unit_label(change.unit);
        let left = change.after.hp;
        match change.hp_gained() {
            0 => {
                format!("{unit}'s inertia changes to {} because of {cause}.", change.after.inertia)
            }
            gain @ 1.. => format!("{unit} regains {gain} HP from {cause} ({left} HP left)."),
            loss => format!("{unit} takes {} damage from {cause} ({left} HP left).", -loss),
        }
    }

    fn tell_fight(&self, fight: &Fight) -> String {
        let mut clauses = Vec::new();
        for &verb in Verb::VARIANTS {
            let exchanges = fight.exchanges.iter().filter(|exchange| fight.verb(exchange) == verb);
            let results = exchanges
                .map(|exchange| (self.unit_label(exchange.unit), fight.describe_result(exchange)));
            let groups = grouped_as(results, " and ");
            if !groups.is_empty() {
                clauses.push(format!("{verb} {}", groups.join(", ")));
            }
        }
        let clauses = if clauses.is_empty() { "affects nobody".into() } else { clauses.join("; ") };
        let backlash = self.tell_backlash(fight).unwrap_or_default();
        format!("{}'s {} {clauses}.{backlash}", self.unit_label(fight.attacker), fight.action)
    }

    /// Tells what talents did to the attacker's own HP, if anything.
    fn tell_backlash(&self, fight: &Fight) -> Option<String> {
        let attacker = fight.attacker;
        let is_own_target = fight.exchanges.iter().any(|exchange| exchange.unit == attacker);
        let rows = fight.rows_for(attacker).filter(|row| !is_own_target || row.owner != attacker);
        let part = |(talent, hp): (String, i32)| match hp {
            1.. => format!("regains {hp} HP from {talent}"),
            _ => format!("takes {} damage from {talent}", -hp),
        };
        let parts: Vec<_> = hp_by_talent(rows).into_iter().map(part).collect();
        if parts.is_empty() {
            return None;
        }
        let left = fight.change_for(attacker)?.after.hp;
        Some(format!(" {} {} ({left} HP left).", self.unit_label(attacker), parts.join(" and ")))
    }
}

impl Fight {
    fn verb(&self, exchange: &Exchange) -> Verb {
        if !exchange.hit {
            Verb::Misses
        } else if !self.is_friendly {
            Verb::Hits
        } else if self.change_for(exchange.unit).is_some_and(|change| change.hp_gained() > 0) {
            Verb::Heals
        } else {
            Verb::Helps
        }
    }

    /// Returns words such as "for 2 damage (Shield saves 1 HP, 2 HP left)".
    fn describe_result(&self, exchange: &Exchange) -> String {
        let Exchange { unit, chance, hit, .. } = *exchange;
        let Some(change) = self.change_for(unit) else { return String::new() };
        let mut notes = Vec::new();
        // After a miss, what a talent gives to a unit that has all its HP is not news.
        if hit || change.hp_gained() != 0 {
            let own_rows =
                self.rows_for(unit).filter(|row| row.owner != self.attacker && row.owner == unit);
            for (talent, hp) in hp_by_talent(own_rows) {
                notes.push(if hp > 0 {
                    let verb = if hit { "saves" } else { "restores" };
                    format!("{talent} {verb} {hp} HP")
                } else {
                    format!("{talent} costs {} HP", -hp)
                });
            }
        }
        if hit || !notes.is_empty() {
            notes.push(format!("{} HP left", change.after.hp));
        } else {
            notes.push(format!("{chance}% chance to hit"));
        }
        let notes = notes.join(", ");
        let (amount, of_what) = if self.is_friendly {
            (change.hp_gained(), "HP")
        } else {
            (self.damage_to(unit), "damage")
        };
        if amount == 0 { format!("({notes})") } else { format!("for {amount} {of_what} ({notes})") }
    }
}

/// Sums the HP that each talent gave or took, and names the talent as the log does.
fn hp_by_talent<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(String, i32)> {
    let mut sums: Vec<(String, i32)> = Vec::new();
    for Row { source, owner, unit, delta } in rows.filter(|row| row.delta.hp != 0) {
        let name = if owner == unit { source.to_string() } else { format!("{owner}'s {source}") };
        match sums.iter_mut().find(|(known, _)| *known == name) {
            Some((_, sum)) => *sum += delta.hp,
            None => sums.push((name, delta.hp)),
        }
    }
    sums
}
