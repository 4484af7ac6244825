//! What the squad is told has happened.

use std::fmt;

use strum::Display;

use super::{
    Attack, Awareness, Block, Call, Class, Edge, ItemKind, Life, Peril, Security, SecurityCause,
    SecurityStage, Sound, StandingOrder, Status, Terrain, Timing, TurnClock, UnitId, Verdict,
};
use crate::grid::{Facing, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
pub enum Event {
    TurnBegan(TurnClock),
    /// A unit that the squad can see did something, or had something done to it.
    Unit(UnitId, UnitEvent),
    DoorOpened {
        at: Pos,
        by: Option<UnitId>,
    },
    DoorClosed {
        at: Pos,
        by: Option<UnitId>,
    },
    Attacked(AttackResult),
    Blast {
        cause: HarmSource,
        squares: Vec<Pos>,
    },
    /// A shot, a blast or a hand has changed a square that the squad can see.
    Altered {
        at: Pos,
        change: Alteration,
    },
    /// Some squares have come under threat from someone whom the squad cannot see.
    Threatened {
        peril: Peril,
        at: Pos,
    },
    /// A camera or a Seer has found one of the squad.
    Observed {
        by: Class,
        whom: UnitId,
    },
    Heard {
        sound: Sound,
        near: Pos,
    },
    CardSeen(Pos),
    /// A trooper has heard who is behind a door.
    Listened {
        by: UnitId,
        door: Pos,
        guards: Vec<Class>,
        hostages: usize,
    },
    Called {
        call: Call,
        by: Option<UnitId>,
        near: Pos,
    },
    SecurityRose(SecurityCause, Security),
    SecurityTightened(SecurityStage),
    AlarmRaised,
    WaveMarked {
        at: Pos,
        count: usize,
    },
    WaveArrived,
    /// Command has said roughly where an enemy is.
    Bearing {
        near: Pos,
    },
    TargetDown,
    /// A trigger has a line to say.
    Announced(String),
    Recalled(RecallReason),
    Ended(Verdict),
}

#[cfg(test)]
impl Event {
    /// Returns the name by which a test of the rules expects this event.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Unit(_, deed) => deed.into(),
            _ => self.into(),
        }
    }
}

/// What one unit did, or had done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
pub enum UnitEvent {
    Stepped(Pos),
    Turned(Facing),
    GaveUp,
    Fled,
    Bumped,
    Left,
    Spotted,
    Vanished,
    /// Its awareness has changed. The id is of whoever it has noticed, if anyone.
    Stirred(Awareness, Option<UnitId>),
    FoundBody,
    Searched(Vec<ItemKind>),
    Untied(UnitId),
    Took(ItemKind),
    Readied(ItemKind),
    Stowed(ItemKind),
    Dropped(ItemKind),
    Threw(ItemKind),
    Shot(Terrain),
    Placed(ItemKind),
    Invoked(Class),
    /// Its telegraphed attack has come to nothing.
    Foiled,
    /// A shield, a ward or a pane has stopped a blow that was meant for it.
    Spared(Block),
    Swapped(UnitId),
    /// It has walked toward a Puppeteer.
    Compelled,
    UsedPerk(Edge),
    /// A boss has marked its next attack, and this is what it was seen to do.
    Prepared(&'static str),
    Regained(i32),
    Healed {
        patient: UnitId,
        amount: i32,
    },
    Woke,
    Scanned {
        blips: usize,
    },
    Injected,
    Reloaded,
    Rested,
    Recovered,
    Rallied(UnitId),
    Hacked,
    Worked {
        turns_left: u8,
    },
    Ordered(StandingOrder),
    Hurt {
        harm: i32,
        cause: HarmSource,
        left: i32,
    },
    /// It has lost this much morale and sanity.
    Unnerved {
        morale: i32,
        sanity: i32,
        cause: SanityCause,
    },
    /// One of the squad has gained or lost morale, other than by a rest, a rally or a psionic attack.
    MoraleChanged {
        by: i32,
        cause: MoraleCause,
    },
    /// It has lost this much sanity by seeing a death close by.
    Haunted(i32),
    Fell(Life),
    StatusBegan(Status),
    StatusEnded(Status),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum MoraleCause {
    #[strum(to_string = "from the wound")]
    Wound,
    #[strum(to_string = "on seeing a friend fall")]
    FriendFell,
    #[strum(to_string = "for defeating an enemy")]
    EnemyFell,
    #[strum(to_string = "with no enemy in sight")]
    Respite,
    #[strum(to_string = "on waking")]
    Woken,
    #[strum(to_string = "from a good example")]
    Example,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum SanityCause {
    #[strum(to_string = "from the psionic attack")]
    PsionicAttack,
    #[strum(to_string = "from the strain of using psionics")]
    Strain,
    #[strum(to_string = "from the stimulant")]
    Stimulant,
}

/// What has gone off, or hurt someone other than by an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HarmSource {
    Item(ItemKind),
    Ground(Terrain),
    /// A unit of this class has blown itself up.
    Unit(Class),
    Fire,
    Torch,
    Tank,
    LongShot,
    /// A bolt has carried on through somebody else.
    SameBolt,
    TurnedGun,
    /// This is the name of a boss's attack.
    Onslaught(&'static str),
}

impl fmt::Display for HarmSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Item(kind) => kind.name(),
            Self::Ground(ground) => &ground.spec().name,
            Self::Unit(class) => class.name(),
            Self::Fire => "fire",
            Self::Torch => "torch",
            Self::Tank => "tank",
            Self::LongShot => "long shot",
            Self::SameBolt => "shot that passed through",
            Self::TurnedGun => "hacked gun",
            Self::Onslaught(name) => name,
        })
    }
}

/// Why command wants the squad home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum RecallReason {
    #[strum(to_string = "Every guard is down. Get to the exit.")]
    GarrisonOut,
    #[strum(to_string = "No hostage is left alive. Get everyone out.")]
    HostagesDead,
    #[strum(to_string = "The target has escaped. Get everyone out.")]
    TargetEscaped,
    #[strum(to_string = "All clear. You can finish now, and everyone still alive gets out.")]
    AllClear,
}

/// A change to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alteration {
    Broken(Terrain),
    LightsOn,
    LightsOff,
    PanelDisabled,
    PanelSounded,
    SafeOpened,
    Locked,
    Forced,
    FireSpread,
    /// A trigger has changed it.
    Became {
        before: Terrain,
        now: Terrain,
    },
}

/// One bolt, cut, punch or psionic attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackResult {
    pub attacker: UnitId,
    pub target: UnitId,
    pub from: Pos,
    pub to: Pos,
    pub attack: Attack,
    pub weapon: Option<ItemKind>,
    pub timing: Timing,
    pub takedown: bool,
    pub chance: i32,
    /// The damage done, or `None` for a miss.
    pub harm: Option<i32>,
    /// The target's health afterwards.
    pub left: i32,
}
