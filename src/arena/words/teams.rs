//! Teams and their units, before any match.

use std::fmt;

use crate::{
    arena::{Build, Talent, Team},
    plain::printable,
};

impl Team {
    /// Returns a line for each run of like units, such as "3 x Swing, Veteran".
    pub fn outline(&self) -> Vec<String> {
        let line = |alike: &[Build]| format!("{} x {}", alike.len(), alike[0]);
        self.units.chunk_by(Build::eq).map(line).collect()
    }

    /// Returns "4x5" for four units of five tokens, or "4 units" if their sizes differ.
    pub fn shape(&self) -> String {
        let count = self.units.len();
        if let Some(first) = self.units.first()
            && self.units.iter().all(|build| build.talents.len() == first.talents.len())
        {
            format!("{count}x{}", first.talents.len())
        } else {
            format!("{count} units")
        }
    }

    pub fn no_action_warning(&self) -> Option<String> {
        let number = self.first_unit_without_action()?;
        Some(format!("Unit {number} has no action, so it can only move."))
    }
}

impl Build {
    /// Describes the unit as it would start a match: "striker: HP 5, move 4, pace 16".
    pub fn stat_line(&self) -> String {
        let unit = self.starting_fighter();
        format!(
            "{}: HP {}, move {}, pace {}",
            unit.kit.role(),
            unit.hp,
            unit.own_move(),
            unit.pace()
        )
    }
}

/// Shows the unit's name, if it has one, and its talents.
impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            write!(f, "{}, with ", printable(name, Self::LONGEST_NAME))?;
        }
        f.write_str(&self.talents.iter().map(Talent::to_string).collect::<Vec<_>>().join(", "))
    }
}
