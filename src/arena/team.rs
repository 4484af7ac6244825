//! What a seat's tokens have bought.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use super::{ARENA, Fighter, FighterId, MAX_TOKENS, SeatId, Talent, Tree};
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

    /// Names the unit. Blank text takes its name away.
    pub fn rename(&mut self, text: &str) -> Result<(), String> {
        let name = printable(text, usize::MAX);
        if name.width().max(name.chars().count()) > Self::LONGEST_NAME {
            return Err(format!("a unit's name can have at most {} letters", Self::LONGEST_NAME));
        }
        self.name = Some(name).filter(|name| !name.is_empty());
        Ok(())
    }

    /// Returns the unit as it would start a match.
    pub fn starting_fighter(&self) -> Fighter {
        let id = FighterId { seat: SeatId(0), number: 1 };
        Fighter::new(id, self.talents.clone().into(), Pos::default())
    }

    /// Returns the talents that the unit could buy next.
    pub fn open_talents(&self) -> impl Iterator<Item = Talent> + Clone {
        let has = |talent: Talent| self.talents.contains(&talent);
        Talent::all().filter(move |&talent| !has(talent) && talent.parent().is_none_or(has))
    }

    /// Makes a unit that can attack, and that keeps mostly to one tree.
    pub fn random(tokens: usize, dice: &mut Dice) -> Self {
        let mut build = Self::default();
        for _ in 0..tokens {
            let choices = build.open_talents().map(|talent| (talent, build.draw_weight(talent)));
            if let Some(talent) = dice.weighted(choices) {
                build.talents.push(talent);
            }
        }
        build
    }

    /// Says how likely a random unit is to buy a talent next. Its first is an attack, and it buys no
    /// action from any other tree.
    fn draw_weight(&self, talent: Talent) -> i32 {
        let action = talent.spec().action;
        match self.talents.first() {
            None => i32::from(action.is_some_and(|action| action.damage.is_some())),
            Some(first) if first.tree() == talent.tree() => 8,
            Some(_) => i32::from(action.is_none()),
        }
    }

    /// Checks the unit's talents. `number` is what a fault calls the unit.
    fn check(&self, number: usize) -> Result<(), TeamError> {
        let talents = &self.talents;
        if !(1..=MAX_TOKENS).contains(&talents.len()) {
            return Err(TeamError::Tokens(number, talents.len()));
        }
        for (index, &talent) in talents.iter().enumerate() {
            if let Some(parent) = talent.parent()
                && !talents.contains(&parent)
            {
                return Err(TeamError::Orphan(number, talent, parent));
            }
            if talents[..index].contains(&talent) {
                return Err(TeamError::Twice(number, talent));
            }
        }
        Ok(())
    }
}

/// Why a team is not legal. Units are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum TeamError {
    #[error("the team has no units")]
    Empty,
    #[error("unit {0} has {1} talents, but must have 1 to 5")]
    Tokens(usize, usize),
    #[error("unit {0} has {1} twice")]
    Twice(usize, Talent),
    #[error("unit {0} has {1}, which needs {2} first")]
    Orphan(usize, Talent, Talent),
    #[error("the team costs {spent} tokens, but the limit is {bank}")]
    Overspent { spent: usize, bank: usize },
    #[error("the team has {units} units, but the starting area holds only {room}")]
    Crowded { units: usize, room: usize },
}

impl Team {
    /// This word asks for a random team, wherever a team can be named.
    pub const RANDOM: &str = "random";

    pub fn ready_made() -> Vec<Self> {
        let mut teams = Vec::new();
        for team in &ARENA.teams {
            let mut units = Vec::new();
            for (count, talents) in &team.units {
                units.extend(vec![Build::of(talents.clone()); *count]);
            }
            teams.push(Self { name: team.name.clone(), units });
        }
        teams
    }

    /// Describes how the team fights, if it is a ready-made one.
    pub fn about(&self) -> Option<&'static str> {
        let index = Self::ready_made().iter().position(|team| team == self)?;
        Some(&ARENA.teams[index].about)
    }

    /// Makes a legal team of at most `room` units, each of which can attack.
    pub fn random(bank: usize, room: usize, dice: &mut Dice) -> Self {
        let mut units = Vec::new();
        let mut left = bank;
        while left > 0 && units.len() < room {
            let least = left.div_ceil(room - units.len()).min(MAX_TOKENS);
            let tokens = dice.between(least as i32, left.min(MAX_TOKENS) as i32) as usize;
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
    ) -> Result<Self, TeamError> {
        let mut team = Self { units: self.units.clone(), ..Self::blank() };
        match team.units.get_mut(unit).map(|build| &mut build.talents) {
            Some(held) if held.contains(&talent) => {
                held.retain(|other| !other.lineage().contains(&talent));
                team.units.retain(|build| !build.talents.is_empty());
                return Ok(team);
            }
            Some(held) => held.push(talent),
            None => team.units.push(Build::of(vec![talent])),
        }
        team.check(bank, room)?;
        Ok(team)
    }

    /// Finds the team with exactly this name, or else one whose name differs only in case or spacing.
    pub fn named<'a>(name: &str, among: &'a [Self]) -> Option<&'a Self> {
        let exact = among.iter().find(|team| team.name == name.trim());
        exact.or_else(|| among.iter().find(|team| is_same_name(&team.name, name)))
    }

    /// Says whether a name means something already, and so cannot be given to a player's own team.
    pub fn is_reserved(name: &str) -> bool {
        is_same_name(name, Self::RANDOM)
            || ARENA.teams.iter().any(|team| is_same_name(&team.name, name))
    }

    /// Returns what a saved team is listed as. Older versions saved teams under reserved names too. No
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

    /// Returns the number of the first unit that can only move, which is legal but unwise.
    pub fn first_unit_without_action(&self) -> Option<usize> {
        let has_action =
            |build: &Build| build.talents.iter().any(|talent| talent.base_action().is_some());
        let index = self.units.iter().position(|build| !has_action(build))?;
        Some(index + 1)
    }

    pub fn check(&self, bank: usize, room: usize) -> Result<(), TeamError> {
        for (build, number) in self.units.iter().zip(1..) {
            build.check(number)?;
        }
        if self.units.is_empty() {
            Err(TeamError::Empty)
        } else if self.spent() > bank {
            Err(TeamError::Overspent { spent: self.spent(), bank })
        } else if self.units.len() > room {
            Err(TeamError::Crowded { units: self.units.len(), room })
        } else {
            Ok(())
        }
    }
}
