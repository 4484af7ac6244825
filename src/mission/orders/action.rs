//! What one unit can be told to do.

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Dir, Pos},
    mission::{Ap, Attack, Gait, ItemKind, Posture, StandingOrder, Status, UnitId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// Into a closed door, a cabinet or a bound hostage, this does the obvious thing.
    Step(Dir),
    /// Walks toward a square for as long as AP last and nothing happens.
    Go(Pos),
    Pose(Posture),
    Pace(Gait),
    Open(Pos),
    Close(Pos),
    Search(Pos),
    Untie(UnitId),
    /// From the floor or a cabinet into the pack.
    Take(ItemKind, Pos),
    /// From the floor or a cabinet to where it works.
    Equip(ItemKind, Pos),
    /// From the pack to where it works, stowing whatever is in the way.
    Ready(ItemKind),
    Stow(ItemKind),
    Drop(ItemKind),
    Put(ItemKind, Pos),
    Attack(UnitId, Attack),
    Throw(ItemKind, Pos),
    /// At glass, a canister or the like.
    Shoot(Pos),
    /// Sets a mine, a charge or a wedge.
    Place(ItemKind, Pos),
    /// Works a switch, a panel, a safe or a relay, or forces a wedged door.
    Work(Pos),
    /// An enemy uses the power of its kind.
    Invoke(Pos),
    Heal(UnitId),
    Scan,
    Inject,
    Reload,
    Overwatch,
    Rest,
    Rally(UnitId),
    Transform,
    Hack(Pos),
    Carry(UnitId),
    SetDown,
    Recover,
    SetOrder(StandingOrder),
    /// An enemy shouts its part of the plan.
    Call(Call),
    /// The last of the enemy lays down its arms.
    GiveUp,
}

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
    /// The AP that it takes a unit with the right skill, if that is a fixed number.
    pub fn usual_cost(self) -> Option<Ap> {
        use Action::*;
        Some(match self {
            Attack(_, attack) => attack.usual_cost(),
            Throw(..) | Shoot(_) | Place(..) | Heal(_) | Scan | Inject | Reload | Carry(_) => Ap(1),
            Overwatch | Rest | Hack(_) => Ap(2),
            Transform => Ap(3),
            Rally(_) => Ap(4),
            _ => return None,
        })
    }

    /// What menus and help call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Step(_) | Self::Go(_) => "Move",
            Self::Pose(Posture::Crouching) => "Crouch",
            Self::Pose(Posture::Standing) => "Stand up",
            Self::Pace(Gait::Sneaking) => "Sneak",
            Self::Pace(Gait::Running) => "Stop sneaking",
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
            Self::Shoot(_) => "Shoot a thing",
            Self::Place(..) => "Set a device",
            Self::Work(_) => "Work",
            Self::Invoke(_) => "Use power",
            Self::Heal(_) => "Use medikit",
            Self::Scan => "Use scanner",
            Self::Inject => "Take stimulant",
            Self::Reload => "Reload",
            Self::Overwatch => "Overwatch",
            Self::Rest => "Rest",
            Self::Rally(_) => "Rally",
            Self::Transform => "Transform",
            Self::Hack(_) => "Hack",
            Self::Carry(_) => "Rescue ally",
            Self::SetDown => "Set friend down",
            Self::Recover => "Recover",
            Self::SetOrder(_) => "Standing order",
            Self::Call(_) => "Call out",
            Self::GiveUp => "Give up",
        }
    }

    /// What it is for, where its name does not say.
    pub fn about(self) -> &'static str {
        match self {
            Self::Attack(_, Attack::Aimed) => "one careful bolt; a watching enemy may strike first",
            Self::Attack(_, Attack::Snap) => {
                "two hasty bolts that draw no reaction and may suppress"
            }
            Self::Attack(_, Attack::Melee) => "blade or bare hands; a takedown on the unwary",
            Self::Attack(_, Attack::Dread) => "drains morale and sanity",
            Self::Attack(_, Attack::Shock) => "drains morale and sanity, and stuns",
            Self::Pose(Posture::Crouching) => Status::Crouching.about(),
            Self::Pace(Gait::Sneaking) => Status::Sneaking.about(),
            Self::Recover => "ends a stun, as the turn's first action, for all AP",
            Self::Throw(..) => "a blast, which takes in friends too",
            Self::Shoot(_) => "a sure, loud shot at glass, a canister or a relay",
            Self::Place(..) => "a mine underfoot, a charge on a wall, or a wedge under a door",
            Self::Heal(_) => "heals a little, and wakes the unconscious",
            Self::Scan => "marks nearby units through walls",
            Self::Inject => "one more AP, at a cost in sanity and a risk to health",
            Self::Overwatch => "ends the unit's turn, for a good reaction",
            Self::Rest => "+1 morale",
            Self::Rally(_) => "+2 morale to a friend in sight",
            Self::Reload => "refills a shotgun",
            Self::Transform => "a Juggernaut locks down as a turret, or unlocks",
            Self::Hack(_) => "a terminal shows every enemy and objective; a machine is shut down",
            Self::Carry(_) => "shoulders an unconscious friend, at half Speed",
            _ => "",
        }
    }

    /// Paid for in move points or free, and with no dice of its own.
    pub fn is_small(self) -> bool {
        use Action::*;
        self.is_moving()
            || self.busies_hands() && !matches!(self, Heal(_))
            || matches!(self, Pose(_) | SetDown | SetOrder(_))
    }

    /// What a stunned or panicked unit can still do.
    pub fn is_moving(self) -> bool {
        use Action::*;
        matches!(self, Step(_) | Go(_) | Open(_) | Close(_) | Pace(_) | Pose(Posture::Standing))
    }

    /// What a hostage can do.
    pub fn is_civil(self) -> bool {
        self.is_moving() || matches!(self, Self::Pose(_) | Self::Rest | Self::Recover)
    }

    /// Leaves the unit easier to surprise.
    pub fn busies_hands(self) -> bool {
        use Action::*;
        self.moves_items() || matches!(self, Open(_) | Close(_) | Search(_) | Untie(_) | Heal(_))
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Attack(..) | Self::Throw(..) | Self::Shoot(_) | Self::Invoke(_))
    }

    pub fn moves_items(self) -> bool {
        use Action::*;
        matches!(self, Take(..) | Equip(..) | Ready(_) | Stow(_) | Drop(_) | Put(..))
    }
}
