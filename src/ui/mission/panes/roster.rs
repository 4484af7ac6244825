//! A line for each of the squad.

use ratatui::macros::line;

use super::signs;
use crate::{
    mission::{Ap, Label, Life, Piece, Place, Role, Status, Unit},
    ui::style::{Ink, Row, Wash, abridged, fitted, gauge, health_ink, inked, label, spread},
};

/// A line keeps this many columns for its number and for what the unit has left.
const BESIDES_THE_NAME: usize = 9;
const LONGEST_NAME: usize = 14;
const LONGEST_FRIEND: usize = 5;

pub struct RosterLine<'a> {
    pub unit: &'a Unit,
    /// The number whose key selects the unit.
    pub number: u8,
    /// In a co-op mission, this other player commands the unit.
    pub friend: Option<&'a str>,
    pub piece: Piece,
    pub is_selected: bool,
    pub is_holding: bool,
}

impl RosterLine<'_> {
    pub fn name(unit: &Unit, friend: Option<&str>) -> String {
        // A hostage is listed without its title.
        let surname = unit.name.rsplit(' ').next().unwrap_or_default();
        let name = if unit.role == Role::Hostage { surname } else { &unit.name };
        match friend {
            Some(friend) => format!("{}: {name}", abridged(friend, LONGEST_FRIEND)),
            None => name.into(),
        }
    }

    /// Names get `name_width` columns if there are that many, and the gauge what is left.
    pub fn row(&self, name_width: usize, width: u16) -> Row {
        let unit = self.unit;
        let is_listed_by_number = unit.role == Role::Hostage && self.number <= 9;
        let symbol =
            if is_listed_by_number { Label::Trooper(self.number) } else { unit.label }.symbol();
        let (plate, pointer, ink) = if self.is_selected {
            (Ink::Strong, "►", Ink::Strong)
        } else if self.friend.is_some() {
            (Ink::Faint, " ", Ink::Faint)
        } else {
            (signs::role_ink(unit.role), " ", Ink::Text)
        };
        let name_width = name_width.min(LONGEST_NAME).min(usize::from(width) - BESIDES_THE_NAME);
        let mut row = line![
            inked(symbol.to_string(), plate.plate()),
            inked(format!("{pointer}{} ", fitted(&Self::name(unit, self.friend), name_width)), ink),
        ];
        let is_up = unit.place == Place::OnSite && self.piece.is_conscious();
        if is_up {
            row.extend(health(self.piece, usize::from(width) - row.width() - 6));
        }
        let row = spread(row, self.state(), width);
        if self.is_selected { row.style(Wash::Bar) } else { row }
    }

    fn state(&self) -> Row {
        match (self.unit.place, self.piece.life) {
            (Place::Left, _) => inked("left", Ink::Good).into(),
            (Place::Carried, _) => inked("carried", Ink::Warning).into(),
            (_, Life::Dead) => inked("dead", Ink::Bad).into(),
            (_, Life::Unconscious) => inked("down", Ink::Warning).into(),
            _ if self.unit.round.overwatch => inked("watch", Ink::Accent).into(),
            _ if self.is_holding => inked("waits", Ink::Accent).into(),
            _ => {
                let pips = ap_pips(self.unit);
                let is_done = self.unit.round.attacked || self.unit.is(Status::Suppressed);
                let pips = if is_done { Row::from(label(pips.to_string())) } else { pips };
                spread(pips, Row::default(), Ap::MAX.0.into())
            }
        }
    }
}

/// Shows health as a gauge, with its numbers too if there is room.
pub fn health(piece: Piece, room: usize) -> Row {
    let (now, most) = (piece.health.now(), piece.health.max());
    // So short a gauge would look the same at any health.
    if room < 4 {
        return inked(format!("{now:2}"), health_ink(now, most)).into();
    }
    if room < 9 {
        return gauge(now, most, room as i32);
    }
    let numbers = format!("{:>6}", piece.health.to_string());
    gauge(now, most, (room as i32 - 6).min(12)) + inked(numbers, Ink::Text)
}

/// Draws a full pip for each AP that is left, and a hollow one for each that is spent.
pub fn ap_pips(unit: &Unit) -> Row {
    let left = usize::from(unit.budget.ap.0);
    let spent = usize::from(unit.full_ap().0).saturating_sub(left);
    inked("●".repeat(left), Ink::Accent) + inked("○".repeat(spent), Ink::Frame)
}
