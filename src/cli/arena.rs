//! A match as the command line asks for it.

use super::{Failure, args::ArenaOptions};
use crate::{
    arena::{Player, Setup, SetupFault, Side, Team},
    dice::{Dice, fresh_seed},
};

impl ArenaOptions {
    /// `teams` are those that can be asked for by name.
    pub(super) fn setup(&self, teams: &[Team]) -> Result<Setup, Failure> {
        let mut setup = Setup::new(self.seed.unwrap_or_else(fresh_seed));
        setup.size = self.size.unwrap_or(setup.size);
        setup.goal = self.goal.unwrap_or(setup.goal);
        setup.bank = self.tokens.unwrap_or(setup.bank);
        if !Setup::BANKS.contains(&setup.bank) {
            return Err(Failure::BadOption(format!("--tokens: {}", SetupFault::Bank(setup.bank))));
        }
        for &player in self.players()? {
            setup.seat(player);
        }
        for (seat, &side) in setup.seats.iter_mut().zip(&self.sides) {
            seat.side = Side(side);
        }
        let (bank, room, mut dice) = (setup.bank, setup.room(), Dice::new(setup.seed, "teams"));
        for (seat, name) in setup.seats.iter_mut().zip(&self.teams) {
            seat.team = match teams.iter().rfind(|team| team.name.eq_ignore_ascii_case(name)) {
                Some(team) => team.clone(),
                None if name.eq_ignore_ascii_case("random") => Team::random(bank, room, &mut dice),
                None => return Err(no_such_team(name, teams)),
            };
        }
        Ok(setup)
    }

    /// Who is in each seat, if the options agree on how many there are.
    fn players(&self) -> Result<&[Player], Failure> {
        let players = if self.seats.is_empty() {
            &[Player::Human, Player::Computer]
        } else {
            &self.seats[..]
        };
        let seats = players.len();
        if !Setup::SEATS.contains(&seats) {
            return Err(Failure::BadOption(format!("--seats: {}", SetupFault::Seats(seats))));
        }
        for (flag, given) in [("--sides", self.sides.len()), ("--teams", self.teams.len())] {
            if given != 0 && given != seats {
                let why = format!("{flag} gives {given}, and there are {seats} seats");
                return Err(Failure::BadOption(why));
            }
        }
        Ok(players)
    }
}

fn no_such_team(name: &str, teams: &[Team]) -> Failure {
    let names = teams.iter().map(|team| team.name.as_str()).collect::<Vec<_>>().join(", ");
    Failure::BadOption(format!("there is no team \"{name}\": choose from {names}, or random"))
}
