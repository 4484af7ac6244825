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
    #[error("it is player {0}'s turn, not yours")]
    NotYours(SeatId),
    /// A move in a shared match cannot be taken back.
    #[error("you cannot undo in a shared match, because others have already seen the move")]
    Final,
    #[error("this unit has already moved this turn")]
    Moved,
    #[error("this unit has already acted this turn")]
    Acted,
    #[error("you can only undo a move, and only before the unit acts")]
    NothingToUndo,
    #[error("{0} is off the board")]
    OffBoard(Pos),
    #[error("{0} is standing there")]
    Occupied(FighterId),
    #[error("there is {} there", .0.obstacle_name())]
    Solid(Square),
    #[error("that is too far: it needs a move of {cost}, and this unit can move {has}")]
    TooFar { cost: u16, has: i32 },
    #[error(
        "there is no path: in one step this unit can climb {} or drop {}, and it cannot pass opponents", .0, .0 + 1
    )]
    /// No path leads there for a unit that climbs this many levels a step.
    NoWay(i32),
    #[error("this unit is hampered, so it can move but not act")]
    Hampered,
    #[error("this unit does not have {0}")]
    Lacks(Talent),
    #[error("{0} works automatically, so you cannot use it as an action")]
    NotAnAction(Talent),
    /// The unit has too little inertia for the action.
    #[error("{talent} needs inertia {} or more, and this unit has {inertia}", .band.span().low)]
    TooSlow { talent: Talent, band: Band, inertia: i32 },
    /// The unit has too much inertia for the action.
    #[error("{talent} needs inertia {} or less, and this unit has {inertia}; a turn without moving lowers inertia", .band.span().high)]
    TooFast { talent: Talent, band: Band, inertia: i32 },
    #[error("{0} needs at least {1} HP")]
    TooWeak(Talent, i32),
    #[error("that is {distance} squares away, and the range is {range}")]
    OutOfRange { distance: i32, range: i32 },
    #[error("a melee attack cannot reach a square that is {0} levels higher or lower")]
    TooSteep(i32),
    #[error("{} at {at} blocks the line of fire", .square.obstacle_name())]
    Blocked { at: Pos, square: Square },
    #[error("there is nobody there to use it on")]
    NoTarget,
    #[error("no opponent is within range {0}")]
    NobodyNear(i32),
    #[error("{0} can only be used on this unit or a friend")]
    NotAFriend(Talent),
    #[error("this is a drill, so follow the coach's instruction first")]
    NotTaughtYet,
}
