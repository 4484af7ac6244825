//! Which shared matches can count on the club's board.

use std::collections::BTreeSet;

use strum::Display;

use crate::arena::{Player, Seat};

#[derive(Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Stakes {
    Ranked,
    Friendly,
}

impl Stakes {
    /// The challenger picks every team, and each team has another that it fears. So a match is
    /// ranked only if all have the same one, each seat is a different member's, and the sides are
    /// of a size.
    pub fn of(seats: &[Seat]) -> Self {
        let members: BTreeSet<_> = seats.iter().map(|seat| &seat.member).collect();
        let allies = |seat: &Seat| seats.iter().filter(|other| other.side == seat.side).count();
        let is_even = |seat: &Seat| {
            seat.player != Player::Computer
                && seat.team == seats[0].team
                && allies(seat) == allies(&seats[0])
        };
        if members.len() == seats.len() && seats.iter().all(is_even) {
            Self::Ranked
        } else {
            Self::Friendly
        }
    }
}
