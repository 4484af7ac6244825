//! What one unit can be told to do.

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Dir, Pos},
    mission::{Ap, Attack, Gait, ItemKind, Posture, StandingOrder, Status, UnitId},
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumCount,
    strum::IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// Takes one step. A step into a closed door opens it, and likewise searches a cabinet or
    /// unties a hostage.
    Step(Dir),
    /// Walks toward a square for as long as AP last and nothing happens.
    Go(Pos),
    /// Crouches or stands up.
    #[serde(rename = "Pose")]
    #[strum(serialize = "pose")]
    SetPosture(Posture),
    /// Starts or stops sneaking.
    #[serde(rename = "Pace")]
    #[strum(serialize = "pace")]
    SetGait(Gait),
    Open(Pos),
    Close(Pos),
    Search(Pos),
    Untie(UnitId),
    /// Moves an item from the floor or a cabinet into the pack.
    Take(ItemKind, Pos),
    /// Moves an item from the floor or a cabinet into a hand, or puts it on.
    Equip(ItemKind, Pos),
    /// Moves an item from the pack into a hand, or puts it on, stowing whatever is in the way.
    Ready(ItemKind),
    Stow(ItemKind),
    Drop(ItemKind),
    /// Puts an item into an open cabinet.
    Put(ItemKind, Pos),
    Attack(UnitId, Attack),
    Throw(ItemKind, Pos),
    /// Shoots at glass, a canister or the like.
    Shoot(Pos),
    /// Sets a mine, a charge or a wedge.
    Place(ItemKind, Pos),
    /// Works a switch, a panel, a safe or a relay, or forces a wedged door.
    #[serde(rename = "Work")]
    #[strum(serialize = "work")]
    Operate(Pos),
    /// An enemy uses the power of its kind.
    #[serde(rename = "Invoke")]
    #[strum(serialize = "invoke")]
    UsePower(Pos),
    Heal(UnitId),
    Scan,
    /// Takes a stimulant.
    Inject,
    Reload,
    Overwatch,
    Rest,
    Rally(UnitId),
    /// Locks down as a turret, or unlocks.
    Transform,
    Hack(Pos),
    Carry(UnitId),
    SetDown,
    /// Spends the turn on ending a stun.
    Recover,
    SetOrder(StandingOrder),
    /// An enemy shouts its part of the plan.
    Call(Call),
    /// The last of the enemy lays down its arms.
    GiveUp,
}

/// A shout that gives away a part of the enemy's plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub enum Call {
    /// They come in by this door next turn.
    #[strum(to_string = "Stack up on that door!")]
    Breach(Pos),
    #[strum(to_string = "Go round, and take them from the side!")]
    Flank,
    #[strum(to_string = "Find them! Keep in pairs!")]
    Search,
    #[strum(to_string = "Cover the way out!")]
    HoldExit,
    #[strum(to_string = "Fall back!")]
    FallBack,
}

impl Action {
    /// Returns the AP that it takes a unit with the right skill, if that is a fixed number.
    pub fn usual_cost(self) -> Option<Ap> {
        match self {
            Self::Attack(_, attack) => Some(attack.usual_cost()),
            Self::Throw(..)
            | Self::Shoot(_)
            | Self::Place(..)
            | Self::Heal(_)
            | Self::Scan
            | Self::Inject
            | Self::Reload
            | Self::Carry(_) => Some(Ap(1)),
            Self::Overwatch | Self::Rest | Self::Hack(_) => Some(Ap(2)),
            Self::Transform => Some(Ap(3)),
            Self::Rally(_) => Some(Ap(4)),
            Self::Step(_)
            | Self::Go(_)
            | Self::SetPosture(_)
            | Self::SetGait(_)
            | Self::Open(_)
            | Self::Close(_)
            | Self::Search(_)
            | Self::Untie(_)
            | Self::Take(..)
            | Self::Equip(..)
            | Self::Ready(_)
            | Self::Stow(_)
            | Self::Drop(_)
            | Self::Put(..)
            | Self::Operate(_)
            | Self::UsePower(_)
            | Self::SetDown
            | Self::SetOrder(_)
            | Self::Call(_)
            | Self::GiveUp
            | Self::Recover => None,
        }
    }

    /// Returns what menus and help call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Step(_) | Self::Go(_) => "Move",
            Self::SetPosture(Posture::Crouching) => "Crouch",
            Self::SetPosture(Posture::Standing) => "Stand up",
            Self::SetGait(Gait::Sneaking) => "Sneak",
            Self::SetGait(Gait::Running) => "Stop sneaking",
            Self::Open(_) => "Open door",
            Self::Close(_) => "Close door",
            Self::Search(_) => "Search cabinet",
            Self::Untie(_) => "Untie",
            Self::Take(..) => "Take",
            Self::Equip(..) => "Equip",
            Self::Ready(_) => "Ready",
            Self::Stow(_) => "Stow",
            Self::Drop(_) => "Drop",
            Self::Put(..) => "Put away",
            Self::Attack(_, attack) => attack.name(),
            Self::Throw(..) => "Throw grenade",
            Self::Shoot(_) => "Shoot an object",
            Self::Place(..) => "Set a device",
            Self::Operate(_) => "Work",
            Self::UsePower(_) => "Use power",
            Self::Heal(_) => "Use medikit",
            Self::Scan => "Use scanner",
            Self::Inject => "Take stimulant",
            Self::Reload => "Reload",
            Self::Overwatch => "Overwatch",
            Self::Rest => "Rest",
            Self::Rally(_) => "Rally",
            Self::Transform => "Transform",
            Self::Hack(_) => "Hack",
            Self::Carry(_) => "Carry a friend",
            Self::SetDown => "Set friend down",
            Self::Recover => "Recover",
            Self::SetOrder(_) => "Standing order",
            Self::Call(_) => "Call out",
            Self::GiveUp => "Give up",
        }
    }

    /// Says what it is for, or nothing if its name is enough.
    pub fn about(self) -> &'static str {
        match self {
            Self::Attack(_, Attack::Aimed) => {
                "Fires one careful shot. An enemy who sees you take aim may attack first."
            }
            Self::Attack(_, Attack::Snap) => {
                "Fires two quick shots. Enemies cannot react to them, and may be suppressed."
            }
            Self::Attack(_, Attack::Melee) => {
                "Strikes with a blade or bare hands. On a guard who has not noticed you, it is a silent takedown."
            }
            Self::Attack(_, Attack::Dread) => "Lowers an enemy's morale and sanity.",
            Self::Attack(_, Attack::Shock) => "Stuns an enemy, and lowers its morale and sanity.",
            Self::SetPosture(Posture::Crouching) => Status::Crouching.about(),
            Self::SetGait(Gait::Sneaking) => Status::Sneaking.about(),
            Self::Recover => {
                "Ends a stun. It must be the turn's first action, and takes every action point."
            }
            Self::Throw(..) => "Throws a grenade, a flare or a decoy. A blast hurts friends too.",
            Self::Shoot(_) => "Shoots glass, a canister or a relay. It is loud, and cannot miss.",
            Self::Place(..) => {
                "Sets a mine on this square, a charge on a wall, or a wedge under a door."
            }
            Self::Heal(_) => "Heals a little, and wakes someone who is unconscious.",
            Self::Scan => "Shows everyone nearby, even through walls.",
            Self::Inject => "Gives one more action point. It costs sanity, and may cost health.",
            Self::Overwatch => {
                "Ends this trooper's turn. They get a free, accurate attack on the first enemy to move in their sight."
            }
            Self::Rest => "Regains 1 morale.",
            Self::Rally(_) => "Gives 2 morale to a friend in sight.",
            Self::Reload => "Refills a shotgun.",
            Self::Transform => "Locks a Juggernaut down as a turret, or unlocks it.",
            Self::Hack(_) => {
                "At a terminal, shows every enemy and objective. On a machine, shuts it down."
            }
            Self::Carry(_) => "Picks up an unconscious friend, and moves at half speed.",
            Self::Step(_)
            | Self::Go(_)
            | Self::SetPosture(Posture::Standing)
            | Self::SetGait(Gait::Running)
            | Self::Open(_)
            | Self::Close(_)
            | Self::Search(_)
            | Self::Untie(_)
            | Self::Take(..)
            | Self::Equip(..)
            | Self::Ready(_)
            | Self::Stow(_)
            | Self::Drop(_)
            | Self::Put(..)
            | Self::Operate(_)
            | Self::UsePower(_)
            | Self::SetDown
            | Self::SetOrder(_)
            | Self::Call(_)
            | Self::GiveUp => "",
        }
    }

    /// Whether it is free or paid for in move points, and rolls no dice of its own.
    pub fn is_small(self) -> bool {
        self.is_moving()
            || self.moves_items()
            || matches!(
                self,
                Self::Search(_)
                    | Self::Untie(_)
                    | Self::SetPosture(_)
                    | Self::SetDown
                    | Self::SetOrder(_)
            )
    }

    /// Whether it is a part of getting about, which even a stunned or panicked unit can do.
    pub fn is_moving(self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Go(_)
                | Self::Open(_)
                | Self::Close(_)
                | Self::SetGait(_)
                | Self::SetPosture(Posture::Standing)
        )
    }

    pub fn is_open_to_hostages(self) -> bool {
        self.is_moving() || matches!(self, Self::SetPosture(_) | Self::Rest | Self::Recover)
    }

    /// Whether it leaves the unit easier to surprise.
    pub fn busies_hands(self) -> bool {
        self.moves_items()
            || matches!(
                self,
                Self::Open(_) | Self::Close(_) | Self::Search(_) | Self::Untie(_) | Self::Heal(_)
            )
    }

    /// Doors do not count, since a machine with a built-in weapon can still work one.
    pub fn needs_hands(self) -> bool {
        self.moves_items()
            || matches!(self, Self::Search(_) | Self::Untie(_) | Self::Heal(_) | Self::Carry(_))
    }

    pub fn needs_legs(self) -> bool {
        matches!(
            self,
            Self::Step(_) | Self::Go(_) | Self::SetPosture(_) | Self::SetGait(_) | Self::Carry(_)
        )
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Attack(..) | Self::Throw(..) | Self::Shoot(_) | Self::UsePower(_))
    }

    pub fn moves_items(self) -> bool {
        matches!(
            self,
            Self::Take(..)
                | Self::Equip(..)
                | Self::Ready(_)
                | Self::Stow(_)
                | Self::Drop(_)
                | Self::Put(..)
        )
    }
}
