//! What a player, the computer or a bot can order.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Ap, Gait, ItemKind, Posture, UnitId};
use crate::grid::{Dir, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Act(UnitId, Action),
    React(Reaction),
    EndTurn,
}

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
    Order(StandingOrder),
}

impl Action {
    /// The AP that it takes a unit with the right skill, if that is a fixed number.
    pub fn usual_cost(self) -> Option<Ap> {
        use Action::*;
        Some(match self {
            Attack(_, attack) => attack.usual_cost(),
            Throw(..) | Heal(_) | Scan | Inject | Reload | Carry(_) => Ap(1),
            Overwatch | Rest | Hack(_) => Ap(2),
            Transform => Ap(3),
            Rally(_) => Ap(4),
            _ => return None,
        })
    }

    /// What it is for, where its name does not say.
    pub fn about(self) -> &'static str {
        match self {
            Self::Throw(..) => "a loud blast that hurts friends too",
            Self::Heal(_) => "heals a little, and wakes the unconscious",
            Self::Scan => "marks nearby units through walls",
            Self::Inject => "one more AP, at a cost in sanity and a risk to health",
            Self::Overwatch => "ends the unit's turn, for a good reaction; not after attacking",
            Self::Rest => "+1 morale",
            Self::Rally(_) => "+2 morale to a friend in sight",
            Self::Reload => "refills a shotgun",
            Self::Transform => "a Juggernaut locks down as a turret, or unlocks",
            Self::Hack(_) => "the cameras show every enemy and objective",
            Self::Carry(_) => "shoulders an unconscious friend, at half Speed",
            _ => "",
        }
    }

    /// Paid for in move points or free, and with no dice of its own.
    pub fn is_small(self) -> bool {
        use Action::*;
        self.is_moving()
            || self.busies_hands() && !matches!(self, Heal(_))
            || matches!(self, Pose(_) | SetDown | Order(_))
    }

    /// What a stunned or panicked unit can still do.
    pub fn is_moving(self) -> bool {
        use Action::*;
        matches!(self, Step(_) | Go(_) | Open(_) | Close(_) | Pace(_) | Pose(Posture::Standing))
    }

    /// Leaves the unit easier to surprise.
    pub fn busies_hands(self) -> bool {
        use Action::*;
        self.moves_items() || matches!(self, Open(_) | Close(_) | Search(_) | Untie(_) | Heal(_))
    }

    pub fn moves_items(self) -> bool {
        use Action::*;
        matches!(self, Take(..) | Equip(..) | Ready(_) | Stow(_) | Drop(_) | Put(..))
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Attack {
    Aimed,
    Snap,
    Melee,
    /// Psionic: morale and sanity.
    Dread,
    /// Psionic: morale and sanity, and a stun.
    Shock,
}

impl Attack {
    pub const PHYSICAL: [Self; 3] = [Self::Aimed, Self::Snap, Self::Melee];

    pub fn usual_cost(self) -> Ap {
        match self {
            Self::Aimed | Self::Melee => Ap(1),
            Self::Snap | Self::Dread => Ap(2),
            Self::Shock => Ap(3),
        }
    }

    pub fn is_shot(self) -> bool {
        matches!(self, Self::Aimed | Self::Snap)
    }

    pub fn is_psionic(self) -> bool {
        matches!(self, Self::Dread | Self::Shock)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Aimed => "Aimed shot",
            Self::Snap => "Snap shot",
            Self::Melee => "Melee",
            Self::Dread => "Psionic dread",
            Self::Shock => "Psionic shock",
        }
    }
}

/// What a unit does with an opportunity attack.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum StandingOrder {
    #[default]
    Ask,
    Aimed,
    Snap,
    Melee,
    Hold,
}

impl StandingOrder {
    pub fn allows(self) -> &'static [Attack] {
        match self {
            Self::Ask => &Attack::PHYSICAL,
            Self::Aimed => &[Attack::Aimed],
            Self::Snap => &[Attack::Snap],
            Self::Melee => &[Attack::Melee],
            Self::Hold => &[],
        }
    }
}

/// An answer to the question that pauses the other side's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// Everyone who was offered the chance attacks, until the target falls.
    Attack,
    /// Only this unit attacks; the others are asked again.
    AttackWith(UnitId),
    Wait,
    Hold,
}
