//! A trigger, as data: when something happens, do something.

use serde::{Deserialize, Serialize};

use crate::{
    grid::Pos,
    mission::{Deed, Side, Terrain, UnitId},
};

/// A trigger's place in its script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriggerId(pub usize);

/// A trigger fires once at most, so those that set each other off cannot loop.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "ScriptedTrigger")]
pub struct Trigger {
    /// It is armed once this other has fired, or else from the start.
    pub after: Option<TriggerId>,
    /// It is called off if any of these fires first.
    pub unless: Vec<TriggerId>,
    /// It fires at the first of these. With none, it fires as soon as it is armed, unless it has an
    /// instruction, which then stays until the mission ends.
    pub cues: Vec<Cue>,
    pub effects: Vec<Effect>,
    /// This is on the squad's list of objectives once the trigger is armed, and is done when it fires.
    pub objective: Option<String>,
    /// While the trigger is armed, the squad is shown this with the turns that are left.
    pub countdown: Option<String>,
    /// While the trigger is armed, the coach asks for this.
    pub instruction: Option<Instruction>,
    /// The mission is lost if the trigger is called off, or if the job is finished before it fires.
    pub is_required: bool,
}

/// One step of a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instruction {
    /// A front end puts its own keys or commands in place of any verbs in braces.
    pub text: String,
    pub point: Option<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// This turn has begun.
    Turn(u32),
    /// This many turns have begun since the trigger was armed.
    Wait(u32),
    Alarm,
    /// The squad has done this, at any time in the mission.
    Did(Deed),
    /// The unit, or with none any of the squad, stands on one of the squares.
    Reach {
        who: Option<UnitId>,
        squares: Vec<Pos>,
    },
    /// The squad knows of a card or a bound hostage on this square.
    Found(Pos),
    /// The squad has a card, has freed a hostage or has put the target out.
    Prize,
    /// The unit has this much health, or less.
    Hurt {
        who: UnitId,
        health: i32,
    },
    /// The unit is dead or unconscious.
    Falls(UnitId),
    /// This many of the garrison are out.
    Thinned(usize),
    /// No enemy is left on the site, or about to enter it by a trigger.
    Clear,
    /// Every trigger that the mission requires has fired.
    Done,
    /// Troopers have spent this many turns working on a square. Until then, a card or a hostage there
    /// cannot be taken.
    Work {
        at: Pos,
        turns: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Say(String),
    /// A square becomes other ground, which is also how a way is sealed or opened.
    Ground(Pos, #[serde(with = "by_symbol")] Terrain),
    /// An enemy that has been held back is marked on a square, and enters as the enemy's turn begins.
    Enter(UnitId, Pos),
    /// An enemy goes to a square, and holds it.
    Send(UnitId, Pos),
    /// An enemy leaves the site for good.
    Withdraw(UnitId),
    Alarm,
    /// These squares are marked, and catch fire as the enemy's turn begins.
    Burn(Vec<Pos>),
    /// A sentry gun goes over to a side.
    HandOver(UnitId, Side),
    /// Nothing can harm an enemy from now until it is exposed.
    Protect(UnitId),
    Expose(UnitId),
}

impl Trigger {
    /// Lists the enemies that it brings in, each with its square.
    pub fn entrants(&self) -> impl Iterator<Item = (UnitId, Pos)> {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Enter(who, at) => Some((who, at)),
            _ => None,
        })
    }

    /// Whether it marks squares for enemies to enter on, or for fire.
    pub fn marks_something(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Enter(..) | Effect::Burn(_)))
    }

    /// Lists the units that it speaks of.
    pub fn units(&self) -> Vec<UnitId> {
        let of_cues = self.cues.iter().filter_map(|cue| match *cue {
            Cue::Reach { who, .. } => who,
            Cue::Hurt { who, .. } | Cue::Falls(who) => Some(who),
            _ => None,
        });
        let of_effects = self.effects.iter().filter_map(|effect| match *effect {
            Effect::Enter(who, _)
            | Effect::Send(who, _)
            | Effect::Withdraw(who)
            | Effect::HandOver(who, _)
            | Effect::Protect(who)
            | Effect::Expose(who) => Some(who),
            _ => None,
        });
        of_cues.chain(of_effects).collect()
    }

    /// Lists the squares that it works on, changes, points at or sends anyone to.
    pub fn squares(&self) -> Vec<Pos> {
        let of_cues = self.cues.iter().filter_map(|cue| match *cue {
            Cue::Work { at, .. } => Some(at),
            _ => None,
        });
        let of_effects = self.effects.iter().filter_map(|effect| match *effect {
            Effect::Ground(at, _) | Effect::Enter(_, at) | Effect::Send(_, at) => Some(at),
            _ => None,
        });
        let pointed_at = self.instruction.as_ref().and_then(|instruction| instruction.point);
        let burnt = self.effects.iter().flat_map(|effect| match effect {
            Effect::Burn(squares) => squares.clone(),
            _ => Vec::new(),
        });
        of_cues.chain(of_effects).chain(burnt).chain(pointed_at).collect()
    }
}

/// Stores ground as the character that a mission file has for it.
mod by_symbol {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::{grid::Packed, mission::Terrain};

    pub fn serialize<S: Serializer>(ground: &Terrain, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(ground.symbol())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Terrain, D::Error> {
        let symbol = char::deserialize(deserializer)?;
        let ground = u8::try_from(symbol).ok().and_then(Terrain::unpack);
        ground.ok_or_else(|| D::Error::unknown_variant(&symbol.to_string(), &[]))
    }
}
