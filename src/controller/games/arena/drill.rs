//! The Arena's drill: a small match in which only the step that is being taught is allowed.

use serde::{Deserialize, Serialize};

use super::ArenaOrder;
use crate::arena::{BoardSize, Build, Command, Player, Seat, Setup, Side, Talent, Team};

pub const ARENA_DRILL: &str = "The Arena";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrillStep {
    Move,
    EndTurn,
    KeepStill,
    Attack,
    Win,
}

impl DrillStep {
    pub fn allows(self, order: ArenaOrder) -> bool {
        match (self, order) {
            (Self::Win, _) | (_, ArenaOrder::Resign) => true,
            (Self::Move, ArenaOrder::Command(command)) => matches!(command, Command::Move(_)),
            (Self::EndTurn | Self::KeepStill, ArenaOrder::Command(command)) => {
                command == Command::End
            }
            (Self::Attack, order) => {
                !matches!(order, ArenaOrder::Advance | ArenaOrder::Command(Command::Hold))
            }
            _ => false,
        }
    }

    /// Returns the step that follows an order which was allowed and carried out.
    pub(super) fn after(self, order: ArenaOrder) -> Self {
        match (self, order) {
            (Self::Move, ArenaOrder::Command(_)) => Self::EndTurn,
            (Self::EndTurn, ArenaOrder::Command(_)) => Self::KeepStill,
            (Self::KeepStill, ArenaOrder::Command(_)) => Self::Attack,
            (Self::Attack, ArenaOrder::Command(Command::Use(..))) => Self::Win,
            _ => self,
        }
    }

    /// The opponent waits until there is a reason for it to fight.
    pub(super) fn is_opponent_waiting(self) -> bool {
        !matches!(self, Self::Attack | Self::Win)
    }
}

pub fn setup() -> Setup {
    let team = |name: &str, talents: &[&str]| {
        let talents: Vec<Talent> =
            talents.iter().map(|id| id.parse().expect("the drill's talents exist")).collect();
        Team { name: name.into(), units: vec![Build::of(talents)] }
    };
    let seats = vec![
        Seat::new(
            Player::Human,
            Side(1),
            team("Cadet", &["swing", "veteran", "keen_edge", "parry"]),
        ),
        Seat::new(Player::Computer, Side(2), team("Hologram", &["stab"])),
    ];
    Setup { size: BoardSize::square(10), seats, ..Setup::new(1) }
}
