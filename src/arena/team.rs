//! What a seat's tokens have bought.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{ARENA, Talent};
use crate::dice::Dice;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    pub units: Vec<Vec<Talent>>,
}

/// Units are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum TeamFault {
    #[error("the team has no units")]
    Empty,
    #[error("unit {0} has {1} tokens, and must have 1 to 5")]
    Tokens(usize, usize),
    #[error("unit {0} has {1} twice")]
    Twice(usize, Talent),
    #[error("unit {0} has {1} without {2}, which it needs")]
    Orphan(usize, Talent, Talent),
    #[error("{spent} tokens are spent, and the bank has {bank}")]
    Overspent { spent: usize, bank: usize },
    #[error("{units} units do not fit a start area that holds {room}")]
    Crowded { units: usize, room: usize },
}

impl Team {
    pub const MOST_TOKENS: usize = 5;

    pub fn ready_made() -> Vec<Self> {
        let units = |lines: &[(usize, Vec<Talent>)]| {
            lines.iter().flat_map(|(count, it)| vec![it.clone(); *count]).collect()
        };
        ARENA
            .teams
            .iter()
            .map(|it| Self { name: it.name.clone(), units: units(&it.units) })
            .collect()
    }

    /// A legal team in which every unit can attack.
    pub fn random(bank: usize, room: usize, dice: &mut Dice) -> Self {
        let (mut units, mut left) = (Vec::new(), bank);
        while left > 0 && units.len() < room {
            let least = left.div_ceil(room - units.len()).min(Self::MOST_TOKENS);
            let tokens = dice.between(least as i32, left.min(Self::MOST_TOKENS) as i32) as usize;
            units.push(random_unit(tokens, dice));
            left -= tokens;
        }
        Self { name: "Irregulars".into(), units }
    }

    /// Buys a talent for a unit, or sells it along with all that needs it. A `unit` past the last
    /// is a new one, and a unit left with nothing goes.
    pub fn toggled(
        &self,
        unit: usize,
        talent: Talent,
        bank: usize,
        room: usize,
    ) -> Result<Self, TeamFault> {
        let mut team = Self { units: self.units.clone(), ..Self::blank() };
        match team.units.get_mut(unit) {
            Some(held) if held.contains(&talent) => {
                held.retain(|it| !it.lineage().contains(&talent));
                team.units.retain(|it| !it.is_empty());
                return Ok(team);
            }
            Some(held) => held.push(talent),
            None => team.units.push(vec![talent]),
        }
        team.check(bank, room).map(|()| team)
    }

    pub fn blank() -> Self {
        Self { name: "Custom".into(), units: Vec::new() }
    }

    pub fn spent(&self) -> usize {
        self.units.iter().map(Vec::len).sum()
    }

    /// "4x5" if its units are all of a size.
    pub fn shape(&self) -> String {
        let size = self.units.first().map(Vec::len);
        match size.filter(|&size| self.units.iter().all(|it| it.len() == size)) {
            Some(size) => format!("{}x{size}", self.units.len()),
            None => format!("{} units", self.units.len()),
        }
    }

    /// The first unit that has nothing to do on its turn, which is legal but unwise.
    pub fn idler(&self) -> Option<usize> {
        self.units
            .iter()
            .position(|unit| unit.iter().all(|it| it.action().is_none()))
            .map(|index| index + 1)
    }

    pub fn check(&self, bank: usize, room: usize) -> Result<(), TeamFault> {
        self.units.iter().zip(1..).try_for_each(|(unit, number)| Self::check_unit(unit, number))?;
        match (self.units.len(), self.spent()) {
            (0, _) => Err(TeamFault::Empty),
            (_, spent) if spent > bank => Err(TeamFault::Overspent { spent, bank }),
            (units, _) if units > room => Err(TeamFault::Crowded { units, room }),
            _ => Ok(()),
        }
    }

    fn check_unit(unit: &[Talent], number: usize) -> Result<(), TeamFault> {
        if !(1..=Self::MOST_TOKENS).contains(&unit.len()) {
            return Err(TeamFault::Tokens(number, unit.len()));
        }
        unit.iter().enumerate().try_for_each(|(index, &talent)| match talent.parent() {
            Some(parent) if !unit.contains(&parent) => {
                Err(TeamFault::Orphan(number, talent, parent))
            }
            _ if unit[..index].contains(&talent) => Err(TeamFault::Twice(number, talent)),
            _ => Ok(()),
        })
    }
}

fn random_unit(tokens: usize, dice: &mut Dice) -> Vec<Talent> {
    let mut unit: Vec<Talent> = Vec::new();
    for _ in 0..tokens {
        let open = Talent::all()
            .filter(|it| !unit.contains(it) && it.parent().is_none_or(|it| unit.contains(&it)));
        let weight = |talent: Talent| match unit.first() {
            None => i32::from(talent.action().is_some_and(|it| it.damage.is_some())),
            Some(first) if first.tree() == talent.tree() => 8,
            Some(_) => i32::from(talent.action().is_none()),
        };
        let options: Vec<_> = open.map(|it| (it, weight(it))).collect();
        unit.extend(dice.weighted(options.into_iter()));
    }
    unit
}
