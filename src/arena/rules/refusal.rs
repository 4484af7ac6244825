//! Why an order cannot be carried out.

use thiserror::Error;

use crate::{
    arena::{Band, FighterId, SeatId, Square, Talent},
    grid::Pos,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ArenaRefusal {
    #[error("the match is over")]
    Over,
    #[error("it is seat {0}'s move, and not yours")]
    NotYours(SeatId),
    /// A move in a shared match cannot be taken back.
    #[error("in a shared match, others have seen the move already")]
    Final,
    #[error("it has already moved this turn")]
    Moved,
    #[error("it has already acted this turn")]
    Acted,
    #[error("only a move can be taken back, and only before acting")]
    NothingToUndo,
    #[error("{0} is off the board")]
    OffBoard(Pos),
    #[error("{0} is standing there")]
    Occupied(FighterId),
    #[error("there is {} there", .0.obstacle_name())]
    Solid(Square),
    #[error("the way there takes a move of {cost}, and it has {has}")]
    TooFar { cost: u16, has: i32 },
    #[error(
        "there is no way there: it climbs {0} a step and drops one more, and cannot pass opponents"
    )]
    /// No path leads there for a unit that climbs this many levels a step.
    NoWay(i32),
    #[error("it is hampered, and may only move")]
    Hampered,
    #[error("it does not have {0}")]
    Lacks(Talent),
    #[error("{0} works by itself, and is not an action")]
    NotAnAction(Talent),
    /// The unit has too little inertia for the action.
    #[error("{talent} needs inertia {} or more, and it has {inertia}", .band.span().low)]
    TooSlow { talent: Talent, band: Band, inertia: i32 },
    /// The unit has too much inertia for the action.
    #[error("{talent} needs inertia {} or less, and it has {inertia}; a turn without moving lowers it", .band.span().high)]
    TooFast { talent: Talent, band: Band, inertia: i32 },
    #[error("{0} needs {1} HP")]
    TooWeak(Talent, i32),
    #[error("that is {distance} away, and the range is {range}")]
    OutOfRange { distance: i32, range: i32 },
    #[error("melee does not reach up or down a cliff of {0}")]
    TooSteep(i32),
    #[error("{} at {at} blocks the line", .square.obstacle_name())]
    Blocked { at: Pos, square: Square },
    #[error("there is nobody there to use it on")]
    NoTarget,
    #[error("no opponent is within {0}")]
    NobodyNear(i32),
    #[error("{0} is only for itself and its friends")]
    NotAFriend(Talent),
    #[error("this is a drill, so follow the coach's instruction first")]
    NotTaughtYet,
}
