//! Which shared matches can count on the club's board.

use std::collections::BTreeSet;

use crate::arena::Match;

/// Each seat is a different member's, and the sides have equal tokens. The challenger picks every
/// team and could hand out a helpless one, so the teams are all ready-made or all the same.
pub fn is_fair(game: &Match) -> bool {
    let seats = &game.seats;
    let members: BTreeSet<_> = seats.iter().filter_map(|seat| seat.member.as_ref()).collect();
    let spent = |side| -> usize {
        seats.iter().filter(|seat| seat.side == side).map(|seat| seat.team.spent()).sum()
    };
    members.len() == seats.len()
        && seats.iter().all(|seat| spent(seat.side) == spent(game.home_side()))
        && (seats.iter().all(|seat| seat.team.is_ready_made())
            || seats.iter().all(|seat| seat.team == seats[0].team))
}
