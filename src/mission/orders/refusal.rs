//! Every reason for refusing an order.

use thiserror::Error;

use crate::{
    grid::Pos,
    mission::{Ap, ItemKind, Placement, Skill, Terrain},
};

/// Why an order cannot be carried out. It only ever tells a side what that side already knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MissionRefusal {
    #[error("the mission is over")]
    MissionOver,
    #[error("first decide whether to attack the enemy who is moving")]
    ReactionPending,
    #[error("only a mission of a tour can be finished early")]
    NotOnTour,
    #[error("you can finish only when the job is done, and no enemy is here or about to come")]
    NotClear,
    #[error("there is nothing to react to")]
    NothingToReactTo,
    #[error("that unit cannot react now")]
    CannotReact,
    #[error("that is not one of your units")]
    NotYours,
    #[error("is unconscious, dead or gone")]
    OutOfAction,
    #[error("is on overwatch until next turn")]
    OnOverwatch,
    #[error("has panicked, and can only move")]
    Panicked,
    #[error("is stunned, and can only move or recover")]
    Stunned,
    #[error("is suppressed until next turn")]
    Suppressed,
    #[error("is suppressed until the end of next turn")]
    JustSuppressed,
    #[error("is locked down as a turret")]
    LockedDown,
    #[error("a hostage cannot do that")]
    NotForAHostage,
    #[error("needs {needs} AP, and has only {has}")]
    NeedsAp { needs: Ap, has: Ap },
    #[error("has no action points left")]
    NoApLeft,
    #[error("has too few steps left to get past the friend or the door in the way")]
    ShortOfMove,
    #[error("cannot pass the {0} at {1}, which is the nearest way")]
    Barred(Terrain, Pos),
    #[error("that is a wall")]
    Wall,
    #[error("is beside it already")]
    Alongside,
    #[error("there is no room to set them on their feet")]
    NoRoom,
    #[error("there is nothing here to pick up")]
    NothingHere,
    #[error("needs {0} skill")]
    NeedsSkill(Skill),
    #[error("nothing would change")]
    NoChange,

    #[error("a {0} is in the way")]
    Obstacle(Terrain),
    #[error("cannot step diagonally round a corner or through a doorway")]
    DiagonalBlocked,
    #[error("someone is in the way")]
    Occupied,
    #[error("that friend cannot swap places now")]
    CannotSwap,
    #[error("the squad knows no way to get there")]
    NoRoute,
    #[error("the door is locked: it needs a keycard, a Technician or a breaching charge")]
    Locked,
    #[error("must be crouching in a vent")]
    MustCrawl,
    #[error("is too bulky to fit in a vent")]
    TooBulky,
    #[error("guards cannot use the exit")]
    MustStay,
    #[error("there is no {0} within reach")]
    NotInReach(Terrain),
    #[error("the door will not close on a unit or an item")]
    DoorObstructed,
    #[error("that cabinet is already open")]
    AlreadySearched,
    #[error("the cabinet must be searched first")]
    NotSearched,

    #[error("has no {}", .0.name())]
    Lacks(ItemKind),
    #[error("needs the {} in hand", .0.name())]
    NotInHand(ItemKind),
    #[error("there is no {} within reach", .0.name())]
    NoSuchItem(ItemKind),
    #[error("needs a free hand, and the pack is full")]
    HandsFull,
    #[error("the pack is full")]
    PackFull,

    #[error("has no enemy in sight")]
    NoTarget,
    #[error("that is a friend")]
    OnOurSide,
    #[error("has already attacked this turn")]
    AlreadyAttacked,
    #[error("needs a gun in hand")]
    NoGun,
    #[error("a rifle cannot hit an enemy on the next square")]
    TooClose,
    #[error("a rifle needs the other hand empty")]
    RifleNeedsBothHands,
    #[error("the {} fires only aimed shots", .0.name())]
    AimedOnly(ItemKind),
    #[error("the {} cannot fire after a move", .0.name())]
    CannotFireAfterMoving(ItemKind),
    #[error("has no darts left")]
    NoDarts,
    #[error("a machine has no mind")]
    ImmuneToPsionics,
    #[error("there is no glass, canister or relay there in its sight")]
    NothingToShoot,
    #[error("the {} {}", .0.name(), .0.spec().set.map_or("cannot be set", Placement::place))]
    CannotSet(ItemKind),
    #[error("the outer wall cannot be breached")]
    OuterWall,
    #[error("there is nothing there to use")]
    NothingToWork,
    #[error("the console has no use just now")]
    ConsoleIdle,
    #[error("someone has already worked on that this turn")]
    WorkedThisTurn,
    #[error("it is locked down. Step into it to work on the lock first")]
    NeedsWork,
    #[error("cannot do that")]
    Incapable,
    #[error("needs to reload")]
    NeedsReload,
    #[error("has nothing to reload")]
    NothingToReload,
    #[error("must be on the next square")]
    NotAdjacent,
    #[error("that cannot be thrown")]
    NotAGrenade,
    #[error("can throw {0} squares at most")]
    TooFar(i32),
    #[error("something is in the way of that throw")]
    NoLineOfThrow,

    #[error("that friend is not in sight")]
    NoFriend,
    #[error("there is no tied-up hostage within reach")]
    NoHostage,
    #[error("that unit needs no treatment")]
    Unhurt,
    #[error("the site is all clear, so a medikit can now only wake the unconscious")]
    NoTreatmentWhenClear,
    #[error("that unit is dead")]
    BeyondHelp,
    #[error("that unit has been treated this turn")]
    AlreadyTreated,
    #[error("morale is already full")]
    MoraleFull,
    #[error("already has the most action points allowed")]
    ApFull,
    #[error("only a Juggernaut can transform")]
    CannotTransform,
    #[error("needs an unconscious friend")]
    NotUnconscious,
    #[error("is carrying someone")]
    CarryingSomeone,
    #[error("is carrying nobody")]
    NoPassenger,
    #[error("is not stunned")]
    NotStunned,
    #[error("recovering must be the turn's first action")]
    NotFirstAction,
    #[error("has only just arrived")]
    Arriving,
    #[error("only the enemy does that")]
    NotForTheSquad,
    #[error("only the last ordinary guard can surrender")]
    MustFightOn,
}
