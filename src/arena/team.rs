//! What a seat's tokens have bought.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use super::{ARENA, Fighter, FighterId, MOST_TOKENS, SeatId, Talent, Tree};
use crate::{
    dice::Dice,
    grid::Pos,
    plain::{is_same_name, printable},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    pub units: Vec<Build>,
}

/// One unit of a team.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub name: Option<String>,
    pub talents: Vec<Talent>,
}

impl Build {
    pub const LONGEST_NAME: usize = 12;

    pub fn of(talents: Vec<Talent>) -> Self {
        Self { name: None, talents }
    }

    /// Nothing but spaces takes its name away.
    pub fn rename(&mut self, text: &str) -> Result<(), String> {
        let name = printable(text, usize::MAX);
        if name.width().max(name.chars().count()) > Self::LONGEST_NAME {
            return Err(format!("a unit's name is {} letters at most", Self::LONGEST_NAME));
        }
        self.name = Some(name).filter(|name| !name.is_empty());
        Ok(())
    }

    /// As it would start a match.
    pub fn fresh(&self) -> Fighter {
        Fighter::new(
            FighterId { seat: SeatId(0), number: 1 },
            self.talents.clone().into(),
            Pos::default(),
        )
    }

    /// The talents that it could buy next.
    pub fn open_talents(&self) -> impl Iterator<Item = Talent> + Clone {
        let has = |talent: Talent| self.talents.contains(&talent);
        Talent::all().filter(move |&talent| !has(talent) && talent.parent().is_none_or(has))
    }

    /// It can attack, and keeps mostly to one tree.
    pub fn random(tokens: usize, dice: &mut Dice) -> Self {
        let mut build = Self::default();
        for _ in 0..tokens {
            let weight = |talent: Talent| match (build.talents.first(), talent.spec().action) {
                (None, act) => i32::from(act.is_some_and(|act| act.damage.is_some())),
                (Some(first), _) if first.tree() == talent.tree() => 8,
                (Some(_), act) => i32::from(act.is_none()),
            };
            let bought = dice.weighted(build.open_talents().map(|talent| (talent, weight(talent))));
            build.talents.extend(bought);
        }
        build
    }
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
    /// The word that asks for a random team, wherever a team can be named.
    pub const RANDOM: &str = "random";

    pub fn ready_made() -> Vec<Self> {
        let units = |lines: &[(usize, Vec<Talent>)]| {
            lines.iter().flat_map(|(count, it)| vec![Build::of(it.clone()); *count]).collect()
        };
        ARENA
            .teams
            .iter()
            .map(|it| Self { name: it.name.clone(), units: units(&it.units) })
            .collect()
    }

    /// How it fights, if it is ready-made.
    pub fn about(&self) -> Option<&'static str> {
        let index = Self::ready_made().iter().position(|team| team == self)?;
        Some(&ARENA.teams[index].about)
    }

    /// A legal team in which every unit can attack.
    pub fn random(bank: usize, room: usize, dice: &mut Dice) -> Self {
        let (mut units, mut left) = (Vec::new(), bank);
        while left > 0 && units.len() < room {
            let least = left.div_ceil(room - units.len()).min(MOST_TOKENS);
            let tokens = dice.between(least as i32, left.min(MOST_TOKENS) as i32) as usize;
            units.push(Build::random(tokens, dice));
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
        match team.units.get_mut(unit).map(|build| &mut build.talents) {
            Some(held) if held.contains(&talent) => {
                held.retain(|it| !it.lineage().contains(&talent));
                team.units.retain(|build| !build.talents.is_empty());
                return Ok(team);
            }
            Some(held) => held.push(talent),
            None => team.units.push(Build::of(vec![talent])),
        }
        team.check(bank, room).map(|()| team)
    }

    /// The one that is spelt so, or failing that one that has the same name spelt another way.
    pub fn named<'a>(name: &str, among: &'a [Self]) -> Option<&'a Self> {
        let exact = among.iter().find(|team| team.name == name.trim());
        exact.or_else(|| among.iter().find(|team| is_same_name(&team.name, name)))
    }

    /// Whether a name means something already, and so is not given to a player's own team.
    pub fn is_reserved(name: &str) -> bool {
        is_same_name(name, Self::RANDOM)
            || ARENA.teams.iter().any(|team| is_same_name(&team.name, name))
    }

    /// What a saved team is listed as. Older versions saved teams under reserved names too. No
    /// file's name has brackets, so the result is never another team's.
    pub fn listed_name(file_name: &str) -> String {
        if Self::is_reserved(file_name) { format!("{file_name} (saved)") } else { file_name.into() }
    }

    pub fn blank() -> Self {
        Self { name: "Custom".into(), units: Vec::new() }
    }

    pub fn spent(&self) -> usize {
        self.units.iter().map(|build| build.talents.len()).sum()
    }

    pub fn spent_in(&self, tree: Tree) -> usize {
        self.units
            .iter()
            .flat_map(|build| &build.talents)
            .filter(|talent| talent.tree() == tree)
            .count()
    }

    /// Each different unit and how many there are of it: "3 x Swing, Veteran".
    pub fn outline(&self) -> Vec<String> {
        let line = |alike: &[Build]| format!("{} x {}", alike.len(), alike[0]);
        self.units.chunk_by(Build::eq).map(line).collect()
    }

    /// "4x5" if its units are all of a size.
    pub fn shape(&self) -> String {
        let size = self.units.first().map(|build| build.talents.len());
        match size.filter(|&size| self.units.iter().all(|build| build.talents.len() == size)) {
            Some(size) => format!("{}x{size}", self.units.len()),
            None => format!("{} units", self.units.len()),
        }
    }

    /// The first unit that has nothing to do on its turn, which is legal but unwise.
    pub fn idler(&self) -> Option<usize> {
        self.units
            .iter()
            .position(|build| build.talents.iter().all(|talent| talent.origin().is_none()))
            .map(|index| index + 1)
    }

    pub fn check(&self, bank: usize, room: usize) -> Result<(), TeamFault> {
        self.units
            .iter()
            .zip(1..)
            .try_for_each(|(build, number)| Self::check_unit(&build.talents, number))?;
        match (self.units.len(), self.spent()) {
            (0, _) => Err(TeamFault::Empty),
            (_, spent) if spent > bank => Err(TeamFault::Overspent { spent, bank }),
            (units, _) if units > room => Err(TeamFault::Crowded { units, room }),
            _ => Ok(()),
        }
    }

    fn check_unit(unit: &[Talent], number: usize) -> Result<(), TeamFault> {
        if !(1..=MOST_TOKENS).contains(&unit.len()) {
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
