//! Units, sides and squares.

use crate::{
    arena::{
        Build, Fighter, FighterId, Match, Seat, SeatId, Side, Square, Talent,
        talents::effects::ActionSpec,
    },
    grid::Pos,
    plain::printable,
};

impl Match {
    /// Returns "A1", or "A1 Ada" if the unit has been named.
    pub fn unit_label(&self, id: FighterId) -> String {
        self.name(id).map_or_else(|| id.to_string(), |name| format!("{id} {name}"))
    }

    pub fn name(&self, id: FighterId) -> Option<String> {
        let build = self.seat(id).team.units.get(usize::from(id.number).checked_sub(1)?)?;
        build.name.as_ref().map(|name| printable(name, Build::LONGEST_NAME))
    }

    /// Returns words such as "Paladins (A)" or "ada's Paladins (A)".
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
        let condition =
            unit.condition.map_or_else(String::new, |condition| format!(", {condition}"));
        let captain = if self.is_captain(id) { " captain" } else { "" };
        format!(
            "{}, {}{captain} at {pos}: {hp}/{max_hp} HP, inertia {inertia} ({}), move {}{condition}. Talents: {}.",
            self.unit_label(id),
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
        let summit = if self.board().is_summit(pos) { ". It is part of the summit" } else { "" };
        format!("Square {pos}: height {height}, {feature} ({}){summit}.", feature.about())
    }
}

impl Fighter {
    /// Describes the unit's actions with every improvement, and then what its other talents do.
    pub fn abilities(&self) -> Vec<(Talent, String)> {
        let with_side_effects = |opening: String, talent: Talent| {
            let mut sentences = vec![opening];
            sentences.extend(talent.side_effects());
            (talent, sentences.join(" "))
        };
        let mut abilities = Vec::new();
        for action in self.kit.actions() {
            let spec = ActionSpec { range: self.range(action), ..action.spec };
            abilities.push(with_side_effects(spec.to_string(), action.name));
        }
        for &talent in self.kit.talents() {
            match self.kit.action(talent) {
                Some(action) if action.name == talent => {}
                Some(action) => abilities
                    .push(with_side_effects(format!("Included in {}.", action.name), talent)),
                None => abilities.push((talent, talent.about())),
            }
        }
        abilities
    }
}
