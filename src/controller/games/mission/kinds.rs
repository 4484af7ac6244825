//! The kind under which the log and JSON tell of each mission event.

use crate::{
    controller::EventKind,
    mission::{Event, UnitEvent},
};

impl From<&Event> for EventKind {
    fn from(event: &Event) -> Self {
        match event {
            Event::TurnBegan(..) => Self::TurnBegan,
            Event::Unit(_, deed) => deed.into(),
            Event::DoorOpened { .. } => Self::DoorOpened,
            Event::DoorClosed { .. } => Self::DoorClosed,
            Event::Attacked(..) => Self::Attacked,
            Event::Blast { .. } => Self::Blast,
            Event::Altered { .. } => Self::Altered,
            Event::Threatened { .. } => Self::Threatened,
            Event::Observed { .. } => Self::Observed,
            Event::Heard { .. } => Self::Heard,
            Event::CardSeen(..) => Self::CardSeen,
            Event::Listened { .. } => Self::Listened,
            Event::Called { .. } => Self::Called,
            Event::SecurityRose(..) => Self::SecurityRose,
            Event::SecurityTightened(..) => Self::SecurityTightened,
            Event::AlarmRaised => Self::AlarmRaised,
            Event::WaveMarked { .. } => Self::WaveMarked,
            Event::WaveArrived => Self::WaveArrived,
            Event::Bearing { .. } => Self::Bearing,
            Event::TargetDown => Self::TargetDown,
            Event::Announced(..) => Self::Announced,
            Event::Recalled(..) => Self::Recalled,
            Event::Ended(..) => Self::Ended,
        }
    }
}

impl From<&UnitEvent> for EventKind {
    fn from(deed: &UnitEvent) -> Self {
        match deed {
            UnitEvent::Stepped(..) => Self::Stepped,
            UnitEvent::Turned(..) => Self::Turned,
            UnitEvent::GaveUp => Self::GaveUp,
            UnitEvent::Fled => Self::Fled,
            UnitEvent::Worked { .. } => Self::Worked,
            UnitEvent::Bumped => Self::Bumped,
            UnitEvent::Left => Self::Left,
            UnitEvent::Spotted => Self::Spotted,
            UnitEvent::Vanished => Self::Vanished,
            UnitEvent::Stirred(..) => Self::Stirred,
            UnitEvent::FoundBody => Self::FoundBody,
            UnitEvent::Searched(..) => Self::Searched,
            UnitEvent::Untied(..) => Self::Untied,
            UnitEvent::Took(..) => Self::Took,
            UnitEvent::Readied(..) => Self::Readied,
            UnitEvent::Stowed(..) => Self::Stowed,
            UnitEvent::Dropped(..) => Self::Dropped,
            UnitEvent::Threw(..) => Self::Threw,
            UnitEvent::Shot(..) => Self::Shot,
            UnitEvent::Placed(..) => Self::Placed,
            UnitEvent::Invoked(..) | UnitEvent::Prepared(_) => Self::Invoked,
            UnitEvent::Foiled => Self::Foiled,
            UnitEvent::Spared(..) => Self::Spared,
            UnitEvent::Swapped(..) => Self::Swapped,
            UnitEvent::Compelled => Self::Compelled,
            UnitEvent::UsedPerk(..) | UnitEvent::Regained(_) => Self::UsedPerk,
            UnitEvent::Healed { .. } => Self::Healed,
            UnitEvent::Woke => Self::Woke,
            UnitEvent::Scanned { .. } => Self::Scanned,
            UnitEvent::Injected => Self::Injected,
            UnitEvent::Reloaded => Self::Reloaded,
            UnitEvent::Rested => Self::Rested,
            UnitEvent::Recovered => Self::Recovered,
            UnitEvent::Rallied(..) => Self::Rallied,
            UnitEvent::Hacked => Self::Hacked,
            UnitEvent::Ordered(..) => Self::Ordered,
            UnitEvent::Hurt { .. } => Self::Hurt,
            UnitEvent::Unnerved { .. } => Self::Unnerved,
            UnitEvent::MoraleChanged { .. } => Self::MoraleChanged,
            UnitEvent::Haunted(..) => Self::Haunted,
            UnitEvent::Fell(..) => Self::Fell,
            UnitEvent::StatusBegan(..) => Self::StatusBegan,
            UnitEvent::StatusEnded(..) => Self::StatusEnded,
        }
    }
}
