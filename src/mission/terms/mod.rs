//! The small types that the rest is written in. They depend on nothing else of a mission.

mod air;
mod alert;
mod attack;
mod clock;
mod identity;
mod kinds;
mod ledger;
mod points;
mod reaction;
mod stance;
mod status;

pub use air::{Air, Atmosphere};
pub use alert::{SecurityCause, SecurityStage, Sound};
pub use attack::{AimFactor, Attack, Block, Peril};
pub use clock::{Side, TurnClock};
pub use identity::{Label, Role, UnitId, UnitSet};
pub use kinds::{Difficulty, MissionType, SiteKind};
pub use ledger::Ledger;
pub use points::{Ap, MovePoints};
pub use reaction::{ReactionTrigger, StandingOrder, Timing, TriggerKind};
pub use stance::{Awareness, Gait, Life, Place, Posture};
pub use status::{Status, Statuses};
