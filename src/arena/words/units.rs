//! Units, sides and squares.

use std::fmt;

use crate::{
    arena::{Build, Fighter, FighterId, Match, Seat, SeatId, Side, Square, Talent, Team},
    grid::Pos,
    plain::printable,
};

impl Match {
    /// "A1", or "A1 Ada" if it has been named.
    pub fn called(&self, id: FighterId) -> String {
        self.name(id).map_or_else(|| id.to_string(), |name| format!("{id} {name}"))
    }

    pub fn name(&self, id: FighterId) -> Option<String> {
        let build = self.seat(id).team.units.get(usize::from(id.number).checked_sub(1)?)?;
        build.name.as_ref().map(|name| printable(name, Build::LONGEST_NAME))
    }

    /// "Paladins (A)", or "ada's Paladins (A)".
    pub fn seat_name(&self, seat: SeatId) -> String {
        let Seat { team, member, .. } = &self.seats[seat.index()];
        let owner = member.as_ref().map(|name| format!("{}'s ", printable(name, 40)));
        format!("{}{} ({seat})", owner.unwrap_or_default(), team.name)
    }

    pub fn side_name(&self, side: Side) -> String {
        let seats = self.seats.iter().zip(SeatId::all()).filter(|(seat, _)| seat.side == side);
        seats.map(|(_, seat)| self.seat_name(seat)).collect::<Vec<_>>().join(" and ")
    }

    pub fn describe(&self, unit: &Fighter) -> String {
        let Fighter { id, hp, max_hp, inertia, pos, .. } = *unit;
        let talents: Vec<_> = unit.kit.talents().iter().map(Talent::to_string).collect();
        let condition = unit.condition.map_or_else(String::new, |it| format!(", {it}"));
        let captain = if self.is_captain(id) { " captain" } else { "" };
        format!(
            "{}, {}{captain} at {pos}: {hp}/{max_hp} HP, inertia {inertia} ({}), move {}{condition}. {}.",
            self.called(id),
            unit.kit.role(),
            unit.band(),
            self.movement(unit),
            talents.join(", ")
        )
    }

    pub fn describe_ground(&self, pos: Pos) -> String {
        let Some(Square { height, feature }) = self.board().get(pos) else {
            return "That is off the board.".into();
        };
        let summit = if self.board().is_summit(pos) { "; the summit" } else { "" };
        format!("Square {pos}: height {height}, {feature} ({}){summit}.", feature.about())
    }
}

impl Fighter {
    /// Its actions as they stand with every improvement, and then what its other talents do.
    pub fn abilities(&self) -> Vec<(Talent, String)> {
        let actions = self.kit.actions().iter().map(|action| {
            let mut act = action.act;
            act.range = self.range(action);
            (action.name, [act.to_string(), action.name.side_effects()].join(" ").trim_end().into())
        });
        let others = self
            .kit
            .talents()
            .iter()
            .filter(|&&talent| self.kit.actions().iter().all(|it| it.name != talent));
        let about = |&talent: &Talent| match talent.origin().and_then(|it| self.kit.action(it)) {
            Some(action) => (
                talent,
                format!("Part of {}. {}", action.name, talent.side_effects()).trim_end().into(),
            ),
            None => (talent, talent.about()),
        };
        actions.chain(others.map(about)).collect()
    }
}

impl Team {
    pub fn describe_idler(&self) -> Option<String> {
        self.idler().map(|number| format!("Unit {number} has no action, so it can only move."))
    }
}

impl Build {
    /// "striker: HP 5, move 4, pace 16", as it would start a match.
    pub fn figures(&self) -> String {
        let unit = self.fresh();
        format!(
            "{}: HP {}, move {}, pace {}",
            unit.kit.role(),
            unit.hp,
            unit.own_move(),
            unit.pace()
        )
    }
}

/// Its name if it has one, and its talents.
impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            write!(f, "{}, with ", printable(name, Self::LONGEST_NAME))?;
        }
        f.write_str(&self.talents.iter().map(Talent::to_string).collect::<Vec<_>>().join(", "))
    }
}
