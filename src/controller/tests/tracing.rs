//! The stored types, traced: their schema, and a made-up value of each variant.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_reflection::{Registry, Samples, Tracer, TracerConfig};

use super::*;
use crate::{
    ai::{Job, Phase},
    arena::{self, Team},
    controller::{
        archive::StoredNotes,
        archive::record::{MatchEnding, PostedResult, RankedGame},
        archive::{Origin, SaveFile},
        club::{Commit, Presence},
        games::GameInHand,
        games::RunningGame,
        history::{Caption, GameTitle, StoredFrame},
        transfer::{ExportedProfile, FileRole},
    },
    grid::{Dir, Facing},
    mission::*,
    store::{Folder, Format, testing::read_any_by_name},
    tour,
};

/// The tracer makes up values, and these are ones that maps, dice and talents accept.
pub fn tracer() -> Tracer {
    let config = TracerConfig::default()
        .default_u8_value(1)
        .default_char_value('#')
        .default_i16_value(1)
        .default_u64_value(1)
        .default_byte_buf_value(b"#".into())
        .default_string_value("swing".into());
    Tracer::new(config)
}

pub struct Traced {
    /// In bincode, one for each variant.
    pub values: Vec<Vec<u8>>,
    /// Reads a value of this type in some format, and gives its bincode now.
    pub read: fn(Format, &str, &[u8]) -> Vec<u8>,
}

pub fn trace<T: DeserializeOwned + Serialize>(tracer: &mut Tracer) -> (String, Traced) {
    match tracer.trace_type::<T>(&Samples::new()) {
        Ok((serde_reflection::Format::TypeName(name), values)) => {
            let read = |format, name: &str, payload: &[u8]| {
                bytes(&read_any_by_name::<T>(format, name, payload))
            };
            (name, Traced { values: values.iter().map(bytes).collect(), read })
        }
        other => panic!("{:?}. Do two stored types share a name?", other.err()),
    }
}

/// Every enum must be listed, after any that it holds. The tracer names one that is not.
pub fn trace_all() -> (Registry, BTreeMap<String, Traced>) {
    macro_rules! trace_all {
        ($($type:ty),* $(,)?) => {{
            let mut tracer = tracer();
            let types = [$(trace::<$type>(&mut tracer)),*].into();
            (tracer.registry().unwrap(), types)
        }};
    }
    trace_all! {
        Deed, DrillStep, Mishap,
        Dir, Facing, Leg, Waves, Call, Job, Phase, MissionType, Difficulty, Side, Role, Label, Skill, Trait, Life,
        Air, ViewArc, Peril, SiteKind, Foe, BonusKind, GoalStatus,
        Adrenaline, Place, Posture, Gait, ApFactor, Readiness, FirstContact, StandingOrder, Duty, Vigilance,
        Awareness, Status, Alarm, Defeat, Verdict, TriggerKind, Attack, Action, Trace, Sound, MarkKind,
        crate::mission::Phase, SecondAct, Cue, Effect, TriggerStage,
        Scoring, tour::Seeding, tour::Risk, tour::Sabotage, tour::Prize, tour::TrooperState, tour::Fate, tour::TourEnding, tour::TourStage,
        tour::Plight, crate::scenario::strongholds::Stage,
        Attendance, Phrase, arena::MoveClock, arena::Goal, arena::Player, arena::Condition, arena::Outcome, arena::Role, Who, MatchEnding,
        Game, Tone, Weight, Flash, AttackLook, Ending, Origin, RankedGame, GamePicture, RunningGame,
        GameInHand, SaveFile, GameTitle, StoredFrame, Caption, Record, StoredNotes, Team, Commit, PostedResult, Presence,
        Folder, FileRole, ExportedProfile,
    }
}
