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
    #[error("a reaction must be answered first")]
    ReactionPending,
    #[error("only a mission of a tour is finished by an order")]
    NotOnTour,
    #[error("that needs the job done, and no enemy on the site or about to come")]
    NotClear,
    #[error("there is nothing to react to")]
    NothingToReactTo,
    #[error("that unit cannot react now")]
    CannotReact,
    #[error("not a unit under your orders")]
    NotYours,
    #[error("out of action")]
    OutOfAction,
    #[error("on overwatch until next turn")]
    OnOverwatch,
    #[error("panicked, and can only move")]
    Panicked,
    #[error("stunned, and can only move or recover")]
    Stunned,
    #[error("suppressed until next turn")]
    Suppressed,
    #[error("suppressed until the end of next turn")]
    JustSuppressed,
    #[error("locked down as a turret")]
    LockedDown,
    #[error("a hostage cannot do that")]
    NotForAHostage,
    #[error("needs {needs} AP, has {has}")]
    NeedsAp { needs: Ap, has: Ap },
    #[error("has no AP left")]
    NoApLeft,
    #[error("has too little move to get past the friend or the door in the way")]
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
    #[error("that friend cannot change places")]
    CannotSwap,
    #[error("no way there is known")]
    NoRoute,
    #[error("the door is locked: it needs a keycard, a Technician or a charge")]
    Locked,
    #[error("must be crouching in a vent")]
    MustCrawl,
    #[error("does not fit a vent")]
    TooBulky,
    #[error("the garrison does not leave")]
    MustStay,
    #[error("no {0} within reach")]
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
    #[error("no {} within reach", .0.name())]
    NoSuchItem(ItemKind),
    #[error("needs a free hand, and the pack is full")]
    HandsFull,
    #[error("the pack is full")]
    PackFull,

    #[error("no target in sight")]
    NoTarget,
    #[error("that is a friend")]
    OnOurSide,
    #[error("has already attacked this turn")]
    AlreadyAttacked,
    #[error("needs a gun in hand")]
    NoGun,
    #[error("a rifle cannot hit an adjacent target")]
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
    #[error("there is nothing there to work")]
    NothingToWork,
    #[error("the console has no use just now")]
    ConsoleIdle,
    #[error("only one turn of that work can be done in a turn")]
    WorkedThisTurn,
    #[error("it is locked down, and has to be worked free first")]
    NeedsWork,
    #[error("cannot do that")]
    Incapable,
    #[error("needs to reload")]
    NeedsReload,
    #[error("has nothing to reload")]
    NothingToReload,
    #[error("must be adjacent")]
    NotAdjacent,
    #[error("that is not for throwing")]
    NotAGrenade,
    #[error("can throw {0} squares at most")]
    TooFar(i32),
    #[error("there is no clear throw to that square")]
    NoLineOfThrow,

    #[error("no such friend in sight")]
    NoFriend,
    #[error("no bound hostage within reach")]
    NoHostage,
    #[error("that unit needs no treatment")]
    Unhurt,
    #[error("all is clear, so wounds are left to the surgeon")]
    NoTreatmentWhenClear,
    #[error("that unit is beyond help")]
    BeyondHelp,
    #[error("that unit has been treated this turn")]
    AlreadyTreated,
    #[error("morale is already full")]
    MoraleFull,
    #[error("AP are already at their limit")]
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
    #[error("only the last of the rank and file gives up")]
    MustFightOn,
}
