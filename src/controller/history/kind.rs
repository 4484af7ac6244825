//! The kinds of event that a log can tell of.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

/// What an entry of the log is about. Saves and JSON both know a kind by its name in snake case, so
/// a variant that is renamed must keep the old name with `#[strum(serialize)]`.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumIter, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(from = "KindName", into = "KindName")]
pub enum EventKind {
    // These come from outside the rules.
    Answer,
    Notice,
    Tour,
    Undone,

    // These happen in a mission and in a match.
    Ended,
    Fell,
    Holding,
    TurnBegan,

    // These happen on a mission's site.
    AlarmRaised,
    Altered,
    Announced,
    Attacked,
    Bearing,
    Blast,
    Called,
    CardSeen,
    DoorClosed,
    DoorOpened,
    Halted,
    Heard,
    Listened,
    Observed,
    Recalled,
    SecurityRose,
    SecurityTightened,
    Speech,
    TargetDown,
    Threatened,
    WaveArrived,
    WaveMarked,

    // These happen between the players of a co-op mission.
    CrewChanged,
    SquareMarked,
    TurnEnded,

    // These are done by one unit of a mission, or to it.
    Bumped,
    Compelled,
    Dropped,
    Fled,
    Foiled,
    FoundBody,
    GaveUp,
    Hacked,
    Haunted,
    Healed,
    Hurt,
    MoraleChanged,
    Injected,
    Invoked,
    Left,
    Ordered,
    Placed,
    Rallied,
    Readied,
    Recovered,
    Reloaded,
    Rested,
    Scanned,
    Searched,
    Shot,
    Spared,
    Spotted,
    StatusBegan,
    StatusEnded,
    Stepped,
    Stirred,
    Stowed,
    Swapped,
    Threw,
    Took,
    Turned,
    Unnerved,
    Untied,
    UsedPerk,
    Vanished,
    Woke,
    Worked,

    // These happen in a match.
    Afflicted,
    AlsoTouched,
    Changed,
    Fought,
    Ignited,
    MatchBegan,
    Moved,
    Pushed,
    Resigned,
    SeatChanged,
    Shrank,
    Skipped,
    SummitTaken,
    TimedOut,
    Transform,

    /// A replay outlives the rules that made it, so it may hold a kind that this version lacks.
    #[strum(default)]
    Unknown(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Kind")]
struct KindName(String);

impl From<KindName> for EventKind {
    fn from(KindName(name): KindName) -> Self {
        Self::from(name.as_str())
    }
}

impl From<EventKind> for KindName {
    fn from(kind: EventKind) -> Self {
        Self(kind.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_is_stored_by_its_name_even_if_this_version_lacks_it() {
        for (name, kind) in [
            (r#""seat_changed""#, EventKind::SeatChanged),
            (r#""teleported""#, EventKind::Unknown("teleported".into())),
        ] {
            assert_eq!(serde_json::from_str::<EventKind>(name).unwrap(), kind);
            assert_eq!(serde_json::to_string(&kind).unwrap(), name);
        }
    }
}
