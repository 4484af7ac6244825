//! A line for each of the squad.

use super::{glyphs, vitals::ap_pips};
use crate::{
    mission::{Label, Life, Piece, Place, Role, Unit},
    ui::style::{Ink, Row, fitted, gauge, inked, joined, label},
};

/// A line leaves this many columns for everything but the name.
const BESIDES_THE_NAME: usize = 13;
const LONGEST_NAME: usize = 13;

pub struct RosterLine<'a> {
    pub unit: &'a Unit,
    /// The number whose key selects the unit.
    pub number: u8,
    pub piece: Piece,
    pub is_selected: bool,
    pub is_holding: bool,
}

impl RosterLine<'_> {
    pub fn row(&self, width: u16) -> Row {
        joined([self.who(width), self.state()])
    }

    fn who(&self, width: u16) -> Row {
        let unit = self.unit;
        let mut symbol = unit.label.symbol();
        let mut name = unit.name.as_str();
        // A hostage is listed by the number that selects it, and without its title.
        if unit.role == Role::Hostage && self.number <= 9 {
            symbol = Label::Trooper(self.number).symbol();
            name = name.rsplit(' ').next().unwrap_or(name);
        }
        let (mark, ink) = if self.is_selected {
            ('▸', Ink::Strong)
        } else if unit.round.attacked {
            ('×', Ink::Text)
        } else {
            (' ', Ink::Text)
        };
        let name_width = (usize::from(width) - BESIDES_THE_NAME).min(LONGEST_NAME);
        inked(format!("{symbol}{mark}"), glyphs::role_ink(unit.role))
            + inked(fitted(name, name_width) + " ", ink)
    }

    fn state(&self) -> Row {
        match (self.unit.place, self.piece.life) {
            (Place::Left, _) => inked("out", Ink::Good).into(),
            (Place::Carried, _) => inked("carried", Ink::Warning).into(),
            (_, Life::Dead) => inked("dead", Ink::Bad).into(),
            (_, Life::Unconscious) => inked("down", Ink::Warning).into(),
            _ => {
                let health = gauge(self.piece.health.now(), self.piece.health.max(), 4);
                joined([health + label(" "), self.readiness()])
            }
        }
    }

    fn readiness(&self) -> Row {
        if self.unit.round.overwatch {
            inked("watch", Ink::Accent).into()
        } else if self.is_holding {
            inked("hold", Ink::Accent).into()
        } else {
            ap_pips(self.unit)
        }
    }
}
