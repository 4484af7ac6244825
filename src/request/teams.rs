//! The team builder's changes to an arena team.

use crate::{
    arena::{BoardSize, Setup, Talent, Team, TeamError},
    dice::{Dice, entropy},
};

/// A team has to stay within these while it is built.
#[derive(Clone, Copy)]
pub struct TeamLimits {
    /// The number of tokens that may be spent.
    bank: usize,
    /// The number of units that fit in a start area.
    room: usize,
}

impl TeamLimits {
    pub fn of(setup: &Setup) -> Self {
        Self { bank: setup.bank, room: setup.room() }
    }

    /// Returns the limits of a match in which neither the bank nor the board has been changed.
    pub fn usual() -> Self {
        Self { bank: Setup::USUAL_BANK, room: BoardSize::default().room() }
    }

    /// Returns the limits for a team that is being built for no match in particular.
    pub fn widest() -> Self {
        Self { bank: *Setup::BANKS.end(), room: BoardSize::largest().room() }
    }

    pub fn random_team(self) -> Team {
        Team::random(self.bank, self.room, &mut Dice::new(entropy(), "team"))
    }
}

/// A change to one unit of a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeamEdit {
    /// Buys a talent. Buying for the place after the last unit adds a unit.
    Buy(Talent),
    /// Sells a talent and all that need it. A unit with no talent left is removed.
    Sell(Talent),
    /// Adds a copy of the unit at the end of the team.
    Copy,
    Remove,
    /// Names the unit. An empty name takes its name away.
    Rename(String),
}

#[derive(Debug, PartialEq, Eq)]
pub enum TeamRefusal {
    NoSuchUnit,
    AlreadyHas(Talent),
    DoesNotHave(Talent),
    /// The edit would leave the team with this fault.
    Illegal(TeamError),
    /// The rules refuse the name, and this says why.
    BadName(String),
}

impl TeamEdit {
    /// Sells the talent if the unit has it, and otherwise buys it.
    pub fn toggle(team: &Team, unit: usize, talent: Talent) -> Self {
        if has_talent(team, unit, talent) { Self::Sell(talent) } else { Self::Buy(talent) }
    }

    /// Returns the team as it is after this edit to the unit at an index.
    pub fn apply(&self, team: &Team, unit: usize, limits: TeamLimits) -> Result<Team, TeamRefusal> {
        let TeamLimits { bank, room } = limits;
        let mut edited = team.clone();
        match *self {
            Self::Buy(talent) if has_talent(team, unit, talent) => {
                return Err(TeamRefusal::AlreadyHas(talent));
            }
            Self::Sell(talent) if !has_talent(team, unit, talent) => {
                return Err(TeamRefusal::DoesNotHave(talent));
            }
            Self::Copy | Self::Remove | Self::Rename(_) if unit >= team.units.len() => {
                return Err(TeamRefusal::NoSuchUnit);
            }
            Self::Buy(talent) | Self::Sell(talent) => {
                edited = team.toggled(unit, talent, bank, room).map_err(TeamRefusal::Illegal)?;
            }
            Self::Copy => {
                edited.units.push(team.units[unit].clone());
                edited.check(bank, room).map_err(TeamRefusal::Illegal)?;
            }
            Self::Remove => {
                edited.units.remove(unit);
            }
            Self::Rename(ref name) => {
                edited.units[unit].rename(name).map_err(TeamRefusal::BadName)?;
            }
        }
        Ok(edited)
    }
}

fn has_talent(team: &Team, unit: usize, talent: Talent) -> bool {
    team.units.get(unit).is_some_and(|build| build.talents.contains(&talent))
}
