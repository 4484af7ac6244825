//! The kind under which the log and JSON tell of each mission event.

use crate::{
    controller::EventKind,
    mission::{Deed, Event},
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
            Event::Recalled(..) => Self::Recalled,
            Event::Ended(..) => Self::Ended,
        }
    }
}

impl From<&Deed> for EventKind {
    fn from(deed: &Deed) -> Self {
        match deed {
            Deed::Stepped(..) => Self::Stepped,
            Deed::Turned(..) => Self::Turned,
            Deed::GaveUp => Self::GaveUp,
            Deed::Bumped => Self::Bumped,
            Deed::GaveWay(..) => Self::GaveWay,
            Deed::Left => Self::Left,
            Deed::Spotted => Self::Spotted,
            Deed::Vanished => Self::Vanished,
            Deed::Stirred(..) => Self::Stirred,
            Deed::FoundBody => Self::FoundBody,
            Deed::Searched(..) => Self::Searched,
            Deed::Untied(..) => Self::Untied,
            Deed::Took(..) => Self::Took,
            Deed::Readied(..) => Self::Readied,
            Deed::Stowed(..) => Self::Stowed,
            Deed::Dropped(..) => Self::Dropped,
            Deed::Threw(..) => Self::Threw,
            Deed::Shot(..) => Self::Shot,
            Deed::Placed(..) => Self::Placed,
            Deed::Invoked(..) => Self::Invoked,
            Deed::Foiled => Self::Foiled,
            Deed::Spared(..) => Self::Spared,
            Deed::Swapped(..) => Self::Swapped,
            Deed::Compelled => Self::Compelled,
            Deed::UsedPerk(..) => Self::UsedPerk,
            Deed::Healed { .. } => Self::Healed,
            Deed::Woke => Self::Woke,
            Deed::Scanned { .. } => Self::Scanned,
            Deed::Injected => Self::Injected,
            Deed::Reloaded => Self::Reloaded,
            Deed::Rested => Self::Rested,
            Deed::Recovered => Self::Recovered,
            Deed::Rallied(..) => Self::Rallied,
            Deed::Hacked => Self::Hacked,
            Deed::Ordered(..) => Self::Ordered,
            Deed::Hurt { .. } => Self::Hurt,
            Deed::Unnerved { .. } => Self::Unnerved,
            Deed::Haunted(..) => Self::Haunted,
            Deed::Fell(..) => Self::Fell,
            Deed::StatusBegan(..) => Self::StatusBegan,
            Deed::StatusEnded(..) => Self::StatusEnded,
        }
    }
}
